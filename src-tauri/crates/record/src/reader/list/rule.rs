//! The words that say how a game differs from the plain one.

use rules::{Line, Shape, Start};

use super::tokens::line;
use super::words::Word;
use crate::LoadError;
use crate::notation::parse_shape;

#[derive(Clone, PartialEq)]
pub enum Rule {
    Shape(Shape),
    Players(usize),
    First(u8),
    Start(Start),
    Drawn(Vec<Line>),
    Handicap(Vec<u32>),
    MustTake,
    Misere,
}

/// The rule that the words start with, and how many of them it takes.
pub fn rule(words: &[Word]) -> Option<(Result<Rule, LoadError>, usize)> {
    let (name, values) = (words[0], &words[1..]);
    let value = values.first().map_or("", |word| word.text);
    let taking = |count: usize| words.len().min(1 + count);
    Some(match name.text {
        "swedish" => (Ok(Rule::Start(Start::Swedish)), 1),
        "icelandic" => (Ok(Rule::Start(Start::Icelandic)), 1),
        "misere" => (Ok(Rule::Misere), 1),
        "musttake" => (Ok(Rule::MustTake), 1),
        "must" if value == "take" => (Ok(Rule::MustTake), 2),
        _ if !name.after.trim_start().starts_with('=') => return None,
        "players" => (value.parse().map(Rule::Players).or(Err(LoadError::PlayerCount)), taking(1)),
        "first" => (value.parse().map(Rule::First).or(Err(LoadError::Starter)), taking(1)),
        "handicap" => {
            let count = handicap_length(values);
            let boxes = values.iter().take(count).map(|word| word.text.parse().ok());
            let is_given = name.precedes("=") && !values.is_empty();
            let boxes = if is_given { boxes.collect() } else { None };
            (boxes.map(Rule::Handicap).ok_or(LoadError::Handicap), taking(count))
        }
        "shape" => {
            let is_row = |word: &&Word| word.follows("/") && word.is_number();
            let count = 1 + values.iter().skip(1).take_while(is_row).count();
            let rows: Vec<&str> = values.iter().take(count).map(|word| word.text).collect();
            (parse_shape(&rows.join("/")).map(Rule::Shape), taking(count))
        }
        "drawn" => match drawn(values) {
            Some((lines, count)) => (Ok(Rule::Drawn(lines)), 1 + count),
            None => (Err(LoadError::Field { field: "drawn".into() }), 1),
        },
        _ => return None,
    })
}

/// The numbers are joined by one sign throughout, which tells them from a move's number.
fn handicap_length(values: &[Word]) -> usize {
    let is_used = |sign: &&str| values.first().is_some_and(|first| first.precedes(sign));
    let Some(sign) = ["/", ":", ","].into_iter().find(is_used) else { return 1 };
    1 + values[1..].iter().take_while(|word| word.follows(sign) && word.is_number()).count()
}

fn drawn(values: &[Word]) -> Option<(Vec<Line>, usize)> {
    let (mut lines, mut count) = (Vec::new(), 0);
    loop {
        let (next, length) = line(&values[count..])?;
        lines.push(next.ok()?);
        count += length;
        if !values[count - 1].after.contains('+') {
            return Some((lines, count));
        }
    }
}
