//! What each word of a list is, or each few words.

use rules::{Grid, Line};

use super::rule::{Rule, rule};
use super::words::{Word, is_dot, is_number};
use crate::{LoadError, MoveFault};

/// What the app itself writes after a size, in each of its languages, and the like.
const DOTS: [&str; 8] = ["dots", "points", "punkte", "puntos", "pontos", "点", "个点", "نقطة"];
const BOXES: [&str; 9] =
    ["boxes", "squares", "kästchen", "cajas", "carres", "caixas", "格", "个格子", "مربع"];
/// These say nothing, and may stand anywhere before the first move.
const FILLERS: [&str; 5] = ["position", "game", "board", "size", "moves"];

pub struct Token<'a> {
    pub kind: Kind,
    pub words: &'a [Word<'a>],
}

pub enum Kind {
    Size(Result<Grid, LoadError>),
    Rule(Result<Rule, LoadError>),
    Move(Result<Line, MoveFault>),
    Number,
    Filler,
    Other,
}

impl Token<'_> {
    pub fn text(&self) -> String {
        let spaced = self.words[1..].iter().flat_map(|word| [word.before, word.text]);
        let text: String = [self.words[0].text].into_iter().chain(spaced).collect();
        text.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    pub fn before(&self) -> &str {
        self.words[0].before
    }

    pub fn after(&self) -> &str {
        self.words[self.words.len() - 1].after
    }

    pub fn is_of_game(&self) -> bool {
        matches!(self.kind, Kind::Size(_) | Kind::Rule(_) | Kind::Move(_))
    }

    pub fn is_move(&self) -> bool {
        matches!(self.kind, Kind::Move(_))
    }

    pub fn is_prose(&self) -> bool {
        matches!(self.kind, Kind::Other)
    }

    pub fn not_a_line(&self, moves_before: usize) -> LoadError {
        LoadError::bad_move(moves_before, &self.text(), MoveFault::NotALine)
    }

    pub fn starts_line(&self) -> bool {
        self.before().contains('\n')
    }

    /// The number of a move or a turn, as in `4.` or `4)`.
    pub fn label(&self) -> Option<u32> {
        let is_one = matches!(self.kind, Kind::Number) && self.after().starts_with(['.', ')']);
        if is_one { self.words[0].text.parse().ok() } else { None }
    }
}

pub fn tokens<'a>(mut rest: &'a [Word<'a>]) -> Vec<Token<'a>> {
    let mut tokens = Vec::new();
    while !rest.is_empty() {
        let (kind, length) = (rule(rest).map(|(rule, length)| (Kind::Rule(rule), length)))
            .or_else(|| line(rest).map(|(line, length)| (Kind::Move(line), length)))
            .or_else(|| size(rest))
            .or_else(|| size_after_dots(rest))
            .unwrap_or_else(|| other(rest));
        let words;
        (words, rest) = rest.split_at(length);
        tokens.push(Token { kind, words });
    }
    tokens
}

/// Each of these gives what the words start with, and how many of them that takes.
pub fn line(words: &[Word]) -> Option<(Result<Line, MoveFault>, usize)> {
    let first = words.first()?.text;
    let parse = |a: &str, b: &str| format!("{a}-{b}").parse().map_err(MoveFault::from);
    if is_dot(first) {
        let is_joined = |next: &&Word| next.follows("-") || next.follows("--");
        let second = words.get(1).filter(is_joined).filter(|next| is_dot(next.text))?;
        return Some((parse(first, second.text), 2));
    }
    // With no dash it must be a line, so that R2D4 is a name.
    let is_cut =
        |&at: &usize| first.split_at_checked(at).is_some_and(|(a, b)| is_dot(a) && is_dot(b));
    let (a, b) = first.split_at((2..=5).find(is_cut)?);
    Some((Ok(parse(a, b).ok()?), 1))
}

fn size(words: &[Word]) -> Option<(Kind, usize)> {
    let text = |at: usize| words.get(at).map_or("", |word| word.text);
    let is_near = |at: usize| words.get(at).is_some_and(|word| word.follows(""));
    let is_bullet = words[0].after.trim_start_matches(' ').starts_with("\n* ");
    let is_starred = words[0].precedes("*") && !is_bullet;
    // The 5 of `5 x5-y5` is that move's number.
    let is_move_next = matches!(line(&words[1..]), Some((Ok(_), _)));
    let (columns, rows, length) = match text(0).split_once('x') {
        Some((columns, "")) if is_near(1) => (columns, text(1), 2),
        Some((columns, rows)) => (columns, rows, 1),
        None if is_starred => (text(0), text(1), 2),
        None if !is_near(1) || is_move_next => return None,
        None if ["x", "by"].contains(&text(1)) && is_near(2) => (text(0), text(2), 3),
        None => (text(0), text(1).strip_prefix('x')?, 2),
    };
    let unit = rows.trim_start_matches(|c: char| c.is_ascii_digit());
    let rows = &rows[..rows.len() - unit.len()];
    let is_unit = |word: &str| DOTS.contains(&word) || BOXES.contains(&word);
    if !is_number(columns) || !is_number(rows) || !(unit.is_empty() || is_unit(unit)) {
        return None;
    }
    let unit_follows = is_unit(text(length)) && title(&words[length..]).is_none();
    let is_in_dots = DOTS.contains(&if unit_follows { text(length) } else { unit });
    let side = |digits: &str| digits.parse().unwrap_or(0u32).saturating_sub(is_in_dots.into());
    let grid = Grid::new(side(columns), side(rows)).map_err(LoadError::from);
    Some((Kind::Size(grid), length + usize::from(unit_follows)))
}

/// In `Dots: 6x6`, the first word may be the unit or short for the name of the game.
fn size_after_dots(words: &[Word]) -> Option<(Kind, usize)> {
    let (dots, rest) = words.split_first().filter(|(_, rest)| !rest.is_empty())?;
    let is_near = dots.after.chars().all(|it| " :=()".contains(it));
    let (_, length) = size(rest).filter(|_| is_near && DOTS.contains(&dots.text))?;
    let texts: Vec<&str> = rest[..length].iter().map(|word| word.text).collect();
    let has_no_unit = texts[length - 1].ends_with(|it: char| it.is_ascii_digit());
    has_no_unit.then(|| (Kind::Size(Err(LoadError::unclear_size(&texts.join(" ")))), 1 + length))
}

/// The name of the game, whose first word is no unit.
fn title(words: &[Word]) -> Option<usize> {
    match words {
        [dots, and, boxes, ..] if [dots.text, and.text, boxes.text] == ["dots", "and", "boxes"] => {
            Some(3)
        }
        [dots, boxes, ..] if [dots.text, boxes.text] == ["dots", "boxes"] => Some(2),
        _ => None,
    }
}

/// Words with a dash between them are one, such as `b1-b`.
fn other(words: &[Word]) -> (Kind, usize) {
    if let Some(length) = title(words) {
        return (Kind::Filler, length);
    }
    let is_joined = |word: &Word| word.before == "-" || word.before == "=";
    let is_alone = !words.get(1).is_some_and(is_joined);
    if words[0].is_number() && (is_alone || line(&words[1..]).is_some()) {
        return (Kind::Number, 1);
    }
    if FILLERS.contains(&words[0].text) && (is_alone || words[0].after == "=") {
        return (Kind::Filler, 1);
    }
    (Kind::Other, 1 + words[1..].iter().take_while(|word| is_joined(word)).count())
}
