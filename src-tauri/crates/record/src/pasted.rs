//! Reading a game's one line after people and their programs have had their way with it.

use std::iter::Peekable;

use rules::{Shape, Start, Variant};

use crate::notation::{parse_grid, parse_shape, replay};
use crate::{Colour, LoadError, Record, Seat};

struct Word<'a> {
    /// The punctuation before it, without spaces.
    separator: &'a str,
    text: &'a str,
}

pub fn read(text: &str, usual: &Shape) -> Result<Record, LoadError> {
    // Blank text is an empty board. Any other must say something of a game.
    let mut is_game = text.trim().is_empty();
    let text = tidy(text);
    let mut words = words(&text).peekable();
    let (mut size, mut shape, mut players, mut first) = (None, None, 2, 1u8);
    let (mut variant, mut starts, mut moves) = (Variant::default(), Vec::new(), Vec::new());
    while let Some(Word { text: word, .. }) = words.next() {
        match word.split_once('=').unwrap_or((word, "")) {
            ("players", count) => players = count.parse().map_err(|_| LoadError::PlayerCount)?,
            ("first", number) => first = number.parse().map_err(|_| LoadError::Starter)?,
            ("handicap", boxes) => variant.handicap = handicap(boxes, &mut words)?,
            ("shape", top) => {
                let more = std::iter::from_fn(|| words.next_if(|word| word.separator == "/"));
                let rows: Vec<&str> = [top].into_iter().chain(more.map(|word| word.text)).collect();
                shape = Some(parse_shape(&rows.join("/"))?);
            }
            ("drawn", line) => {
                let more = std::iter::from_fn(|| words.next_if(|word| word.separator == "+"));
                for name in [line].into_iter().chain(more.map(|word| word.text)) {
                    let line = name.parse().map_err(|_| LoadError::Field { field: "drawn".into() });
                    variant.drawn.push(line?);
                }
            }
            ("swedish", "") => starts.push(Start::Swedish),
            ("icelandic", "") => starts.push(Start::Icelandic),
            ("must-take" | "musttake", "") => variant.must_take = true,
            ("must", "") if words.next_if(|word| word.text == "take").is_some() => {
                variant.must_take = true;
            }
            ("misere", "") => variant.misere = true,
            ("position", "") if moves.is_empty() => continue,
            _ if size.is_none() && moves.is_empty() && word.starts_with(char::is_numeric) => {
                match whole_size(word, &mut words) {
                    number if is_number(&number) => continue,
                    text => size = Some(parse_grid(&text)?),
                }
            }
            _ if is_number(word) => continue,
            _ => moves.push(word),
        }
        is_game = true;
    }
    if !is_game {
        return Err(LoadError::Foreign);
    }
    let shape = shape.or(size.map(Shape::from)).unwrap_or_else(|| usual.clone());
    for start in [Start::Swedish, Start::Icelandic].into_iter().filter(|it| starts.contains(it)) {
        variant.drawn.extend(start.lines_on(&shape, 0));
    }
    let seats = Colour::ALL.get(..players).ok_or(LoadError::PlayerCount)?;
    let seats = seats.iter().copied().map(Seat::unnamed).collect();
    let starter = first.checked_sub(1).ok_or(LoadError::Starter)?;
    let plain = Record::new(size.unwrap_or(shape.grid()), seats, starter)?;
    let mut record = plain.with_shape(shape)?.with_variant(variant)?;
    record.game = replay(record.game.setup().clone(), moves.into_iter())?;
    Ok(record)
}

fn tidy(text: &str) -> String {
    let mut text = (text.to_lowercase().replace(['–', '—', '−'], "-").replace('×', "x"))
        .replace(['è', 'é'], "e")
        .replace(['\u{300}', '\u{301}'], "");
    for joint in ["-", "="] {
        text = text.split(joint).map(str::trim).collect::<Vec<_>>().join(joint);
    }
    // The marks of a shape would pass for punctuation.
    if let Some((before, after)) = text.split_once("shape=") {
        let rows = after.split(|c| !"#./".contains(c)).next().unwrap_or_default();
        let digits = rows.replace('#', "1").replace('.', "0");
        text = format!("{before}shape={digits}{}", &after[rows.len()..]);
    }
    text
}

fn words(mut rest: &str) -> impl Iterator<Item = Word<'_>> {
    let in_word = |c: char| c.is_alphanumeric() || c == '-' || c == '=';
    std::iter::from_fn(move || {
        let (separator, after) = rest.split_at(rest.find(in_word)?);
        let text;
        (text, rest) = after.split_at(after.find(|c| !in_word(c)).unwrap_or(after.len()));
        Some(Word { separator: separator.trim(), text })
    })
}

/// Joins a size that spaces have split, such as `5 x5`, but not a number and the move `x5-y5`.
fn whole_size<'a>(first: &str, words: &mut Peekable<impl Iterator<Item = Word<'a>>>) -> String {
    let goes_on = |size: &str, next: &str| match is_number(size) {
        true => next.strip_prefix('x').is_some_and(is_number),
        false => size.ends_with('x') && is_number(next),
    };
    let mut size = first.to_owned();
    while let Some(word) = words.next_if(|it| it.separator.is_empty() && goes_on(&size, it.text)) {
        size.push_str(word.text);
    }
    size
}

/// The numbers are joined by one sign throughout, which tells them from a move's number.
fn handicap<'a>(
    first: &'a str,
    words: &mut Peekable<impl Iterator<Item = Word<'a>>>,
) -> Result<Vec<u32>, LoadError> {
    let sign = words.peek().map(|word| word.separator).filter(|it| ["/", ":", ","].contains(it));
    let belongs = |word: &Word| Some(word.separator) == sign && is_number(word.text);
    let more = std::iter::from_fn(|| words.next_if(belongs)).map(|word| word.text);
    [first].into_iter().chain(more).map(|it| it.parse().map_err(|_| LoadError::Handicap)).collect()
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}
