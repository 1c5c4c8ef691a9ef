//! Finding the JSON in a message, and mending it.

use super::mail::plain;
use crate::LoadError;

/// Also true of a fragment, whose moves must not be taken for a list.
pub fn is_there(text: &str) -> bool {
    start(text).is_some() || text.contains(['{', '}']) && has_key(text)
}

/// The first object, with straight quotes and with no string wrapped. What was before it is blank,
/// so that a fault keeps its line and column.
pub fn mend(text: &str) -> Result<String, LoadError> {
    let (before, json) = text.split_at(start(text).unwrap_or(0));
    if has_key(before) {
        return Ok(text.into());
    }
    let mut mended = before.replace(|c| c != '\n', " ");
    let (mut rest, mut depth) = (json.chars(), 0usize);
    while let Some(typed) = rest.next() {
        let Some(c) = plain(typed) else { continue };
        mended.push(c);
        match c {
            '"' => copy_string(&mut rest, typed != '"', &mut mended),
            '{' => depth += 1,
            '}' if depth <= 1 => break,
            '}' => depth -= 1,
            _ => {}
        }
    }
    match rest.as_str() {
        after if start(after).is_some() => Err(LoadError::SeveralGames),
        // The object was closed too soon, which is for the parser to say.
        after if has_key(after) && after.contains('}') => Ok(mended + after),
        _ => Ok(mended),
    }
}

/// From after its opening quote, up to and with its closing one.
fn copy_string(rest: &mut std::str::Chars, is_curly: bool, mended: &mut String) {
    let start = mended.len();
    while let Some(c) = rest.next() {
        match c {
            '\\' => mended.extend([c].into_iter().chain(rest.next())),
            _ if c == '"' || is_curly && plain(c) == Some('"') => return mended.push('"'),
            '\n' => {
                *rest = rest.as_str().trim_start().chars();
                // A name was wrapped at a space, but a key or a move has none.
                let so_far = &mended[start..];
                let is_a_word_of_ours = so_far.starts_with(|c: char| c.is_ascii_lowercase());
                if !is_a_word_of_ours && !so_far.is_empty() && !so_far.ends_with(' ') {
                    mended.push(' ');
                }
            }
            _ => mended.push(c),
        }
    }
}

fn start(text: &str) -> Option<usize> {
    let opens = |&at: &usize| {
        let mut after = text[at + 1..].chars().filter_map(plain);
        after.find(|c| !c.is_whitespace()) == Some('"')
    };
    text.match_indices('{').map(|(at, _)| at).find(opens)
}

/// As in `"boxes": {`, and not as in `Re: "our game": your move`.
fn has_key(text: &str) -> bool {
    let is_value = |c: char| "{[\"“".contains(c) || c.is_ascii_digit();
    let ends = text.split(['"', '”', '“']).skip(1).filter_map(|after| after.strip_prefix(':'));
    ends.map(str::trim_start).any(|value| value.is_empty() || value.starts_with(is_value))
}
