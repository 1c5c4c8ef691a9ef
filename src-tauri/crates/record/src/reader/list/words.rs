//! Text as runs of letters and digits, with the punctuation between them.

use crate::reader::mail;

#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub before: &'a str,
    pub text: &'a str,
    pub after: &'a str,
}

impl Word<'_> {
    /// Whether this is all the punctuation before it, however that is spaced.
    pub fn follows(&self, sign: &str) -> bool {
        is_sign(self.before, sign)
    }

    pub fn precedes(&self, sign: &str) -> bool {
        is_sign(self.after, sign)
    }

    pub fn is_number(&self) -> bool {
        is_number(self.text)
    }
}

fn is_sign(gap: &str, sign: &str) -> bool {
    gap.chars().filter(|c| !c.is_whitespace()).eq(sign.chars())
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Letters and then digits, such as `b2`.
pub fn is_dot(text: &str) -> bool {
    let row = text.trim_start_matches(|c: char| c.is_ascii_lowercase());
    (1..=2).contains(&(text.len() - row.len())) && is_number(row)
}

pub fn tidy(text: &str) -> String {
    // Markdown puts a backslash before its own signs.
    let text = mail::fold(text).replace('\\', "");
    let text: String = text.split_inclusive(char::is_whitespace).map(unless_link).collect();
    let mut pieces = text.split("shape");
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |text, piece| text + "shape" + &shape_in_digits(piece))
}

/// An address can hold anything, such as `?game=a1-b1`.
fn unless_link(piece: &str) -> String {
    let is_address = piece.split_once('@').is_some_and(|(_, host)| host.contains('.'));
    if is_address || piece.contains("://") || piece.contains("www.") {
        return format!("link{}", &piece[piece.trim_end().len()..]);
    }
    piece.into()
}

/// The marks of a shape, as in `=#./##`, would pass for punctuation.
fn shape_in_digits(text: &str) -> String {
    let Some(rows) = text.trim_start().strip_prefix('=') else { return text.into() };
    let (mut digits, mut rest) = (String::from("="), rows.trim_start());
    while let Some(after) = rest.strip_prefix(['#', '.', '/']) {
        digits += &rest[..1].replace('#', "1").replace('.', "0");
        let is_wrapped = rest.starts_with('/') || after.trim_start().starts_with('/');
        rest = if is_wrapped { after.trim_start() } else { after };
    }
    digits + rest
}

pub fn words(text: &str) -> Vec<Word<'_>> {
    let (mut words, mut rest) = (Vec::new(), text.trim_start_matches(is_gap));
    let mut before = &text[..text.len() - rest.len()];
    while let Some(first) = rest.chars().next() {
        // Chinese has no spaces, so a word also ends where it meets ours.
        let ends = |c: char| is_gap(c) || is_chinese(c) != is_chinese(first);
        let (text, more) = rest.split_at(rest.find(ends).unwrap_or(rest.len()));
        rest = more.trim_start_matches(is_gap);
        let after = &more[..more.len() - rest.len()];
        words.push(Word { before, text, after });
        before = after;
    }
    words
}

fn is_gap(c: char) -> bool {
    !c.is_alphanumeric()
}

/// Or Japanese, or Korean.
fn is_chinese(c: char) -> bool {
    ('\u{2e80}'..='\u{d7ff}').contains(&c)
}
