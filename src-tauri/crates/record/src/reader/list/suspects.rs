//! Words that may be prose, or may be a part of the game that went wrong.

use super::tokens::{Kind, Token};
use super::words::Word;

const RULES: [&str; 5] = ["swedish", "icelandic", "misere", "musttake", "handicap"];
const SETTINGS: [&str; 4] = ["players", "first", "drawn", "shape"];

/// No prose has these: half a move, such as `b1-b`, or one in letters that only look like ours.
pub fn is_mistyped(token: &Token) -> bool {
    let is_like_a_dot = |word: &&Word| {
        let row = word.text.trim_start_matches(char::is_alphabetic);
        is_short(word) && row != word.text && row.starts_with(char::is_numeric)
    };
    let (words, dots) = (token.words, token.words.iter().filter(is_like_a_dot).count());
    let has_dash = words.get(1).is_some_and(|word| word.before == "-");
    has_dash && (dots > 1 || dots == 1 && words.iter().all(is_short))
}

/// Right beside a move these are one too, such as `b2`, `a1b3` or `bl-bz`. Elsewhere they may be a
/// postcode. Numbers alone, such as `13-12`, are a score or a telephone's.
pub fn is_like_a_move(token: &Token) -> bool {
    let words = token.words;
    let has_digit = words[0].text.contains(char::is_numeric);
    words.iter().all(is_short)
        && !words.iter().all(Word::is_number)
        && (has_digit || words.len() > 1)
}

fn is_short(word: &Word) -> bool {
    word.text.split(char::is_numeric).all(|letters| letters.chars().count() <= 2)
}

/// A rule with a slip in it, such as `swedsh` or `plyers=3`, or without its sign, such as `3 players`.
pub fn is_like_a_rule(tokens: &[Token], at: usize) -> bool {
    let word: String = tokens[at].words.iter().map(|word| word.text).collect();
    let is_near = |rule: &&str| word.len() < 12 && strsim::osa_distance(&word, rule) <= 1;
    let is_count = |token: &Token| matches!(token.kind, Kind::Number) && token.label().is_none();
    let has_count_after = tokens.get(at + 1).is_some_and(|it| is_count(it) && !it.starts_line());
    let has_count_before = tokens[..at].last().is_some_and(is_count) && !tokens[at].starts_line();
    let is_set = tokens[at].words.get(1).is_some_and(|it| it.before == "=" && it.is_number());
    is_set
        || RULES.iter().any(is_near)
        || SETTINGS.contains(&word.as_str()) && (has_count_before || has_count_after)
}

/// Two small numbers that may be a size, such as `3/2`, and are no date or time; or `size 3`.
pub fn unclear_size(tokens: &[Token]) -> Option<String> {
    let words: Vec<&Word> = tokens.iter().flat_map(|token| token.words).collect();
    if let Some(pair) = words.windows(2).find(|pair| pair[0].text == "size" && pair[1].is_number())
    {
        return Some(pair[1].text.into());
    }
    let is_tight = |gap: &str| !gap.is_empty() && !gap.contains(char::is_whitespace);
    let is_small = |word: &Word| word.is_number() && word.text.len() <= 2;
    let mut runs = words.chunk_by(|a, b| a.is_number() && b.is_number() && is_tight(b.before));
    runs.find_map(|run| {
        let &[columns, rows] = run else { return None };
        let is_time = rows.before == ":" && rows.text.len() == 2;
        let is_size = is_small(columns) && is_small(rows) && !is_time;
        is_size.then(|| [columns.text, rows.before, rows.text].concat())
    })
}
