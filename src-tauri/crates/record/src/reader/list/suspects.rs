//! Words that may be prose, or may be a part of the game that went wrong.

use super::tokens::{Kind, Token};
use super::words::{Word, is_dot};

const RULES: [&str; 5] = ["swedish", "icelandic", "misere", "musttake", "handicap"];
const SETTINGS: [&str; 4] = ["players", "first", "drawn", "shape"];

/// No prose has these: half a move, such as `b1-b`, or a word such as `handicp=0`.
pub fn is_mistyped(token: &Token) -> bool {
    let words = token.words;
    let has_dash = words.len() > 1 && words[1].before == "-";
    let is_setting = words.len() > 1 && words[1].before == "=" && words[1].is_number();
    has_dash && words.iter().any(|word| is_dot(word.text)) || is_setting
}

/// Right beside a move these are one too, such as `b2`, `a1b3` or `bl-bz`. Elsewhere they may be a
/// postcode. Numbers alone, such as `13-12`, are a score or a telephone's.
pub fn is_like_a_move(token: &Token) -> bool {
    let all = |test: fn(&Word) -> bool| token.words.iter().all(test);
    let is_short = all(|word| {
        let mut runs = word.text.split(|c: char| c.is_ascii_digit());
        word.text.is_ascii() && runs.all(|letters| letters.len() <= 2)
    });
    let has_digit = token.words[0].text.contains(|c: char| c.is_ascii_digit());
    is_short && !all(|word| word.is_number()) && (has_digit || token.words.len() > 1)
}

/// A rule with a slip in it, such as `swedsh`, or without its sign, such as `3 players`.
pub fn is_like_a_rule(tokens: &[Token], at: usize) -> bool {
    let word: String = tokens[at].words.iter().map(|word| word.text).collect();
    let is_near = |rule: &&str| word.len() < 12 && strsim::osa_distance(&word, rule) <= 1;
    let is_count = |token: &Token| matches!(token.kind, Kind::Number) && token.label().is_none();
    let has_count_after = tokens.get(at + 1).is_some_and(|it| is_count(it) && !it.starts_line());
    let has_count_before = tokens[..at].last().is_some_and(is_count) && !tokens[at].starts_line();
    RULES.iter().any(is_near)
        || SETTINGS.contains(&word.as_str()) && (has_count_before || has_count_after)
}

/// Two small numbers that may be a size, such as `3/2`, and are no date or time.
pub fn unclear_size(tokens: &[Token]) -> Option<String> {
    let words: Vec<&Word> = tokens.iter().flat_map(|token| token.words).collect();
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
