//! Little Golem's records: tags like PGN's, then `;b[haa];r[vabhcc]`, with a turn in each bracket.

use rules::{Dot, Grid, Line, Player};

use super::{mail, play_as, seat, usual_grid};
use crate::notation::parse_grid;
use crate::{Colour, LoadError, MoveFault, Record};

/// Bounds the search for the end of a tag that has none.
const MOST_TAG_LENGTH: usize = 500;

/// None if the text is no such record.
pub fn read(text: &str) -> Result<Option<Record>, LoadError> {
    let (tags, untagged) = split_tags(text);
    let tag = |wanted: &str| {
        let mut found = tags.iter().filter(|(name, _)| name.eq_ignore_ascii_case(wanted));
        found.next().map(|(_, value)| value.as_str())
    };
    let untagged = mail::fold(&untagged);
    let is_unplayed = untagged.trim().is_empty() && tag("Size").or(tag("Yellow")).is_some();
    let Some(start) = first_turn(&untagged).or(is_unplayed.then_some(0)) else { return Ok(None) };
    if tags.iter().filter(|(name, _)| name.eq_ignore_ascii_case("Size")).count() > 1 {
        return Err(LoadError::SeveralGames);
    }
    let (before, turns) = untagged.split_at(start);
    let name = |key| tag(key).unwrap_or_default();
    let seats = vec![seat(name("Yellow"), Colour::Blue), seat(name("Red"), Colour::Orange)];
    let mut record = Record::new(grid(tag("Size"), before)?, seats, 0)?;
    play_turns(&mut record, turns)?;
    Ok(Some(record))
}

fn grid(tag: Option<&str>, before: &str) -> Result<Grid, LoadError> {
    // SGF's way to say it.
    let property = || Some(before.split_once("sz[")?.1.split_once(']')?.0);
    if let Some(size) = tag.or_else(property).map(mail::fold) {
        return size.parse().map_or_else(|_| parse_grid(&size), |side| Ok(Grid::new(side, side)?));
    }
    // A size that is written in another way must not leave the game on the usual board.
    let is_a_size =
        |word: &&str| *word == "size" || parse_grid(word).is_ok_and(|grid| grid != usual_grid());
    match before.split(|c: char| !c.is_alphanumeric()).find(is_a_size) {
        Some(_) => Err(LoadError::Field { field: "Size".into() }),
        None => Ok(usual_grid()),
    }
}

/// The tags, as names and values, and the text without them.
fn split_tags(text: &str) -> (Vec<(&str, String)>, String) {
    let (mut tags, mut untagged, mut rest) = (Vec::new(), String::new(), text);
    while let Some((before, after)) = rest.split_once('[') {
        untagged += before;
        rest = after;
        match tag(after) {
            Some((name, value, after)) => {
                tags.push((name, value.lines().map(str::trim).collect::<Vec<_>>().join(" ")));
                rest = after;
            }
            None => untagged.push('['),
        }
    }
    (tags, untagged + rest)
}

/// From `Red "Ben"]…`: the name, the value and what follows.
fn tag(text: &str) -> Option<(&str, &str, &str)> {
    let is_quote = |c| mail::plain(c) == Some('"');
    let (name, after) = text.split_at(text.find(|c: char| !c.is_ascii_alphanumeric())?);
    let quoted = after.trim_start().strip_prefix(is_quote)?;
    let mut ends = quoted.char_indices().take(MOST_TAG_LENGTH).filter(|&(_, c)| is_quote(c));
    ends.find_map(|(at, quote)| {
        let after = quoted[at + quote.len_utf8()..].trim_start().strip_prefix(']')?;
        Some((name, &quoted[..at], after))
    })
}

fn first_turn(text: &str) -> Option<usize> {
    let starts_a_turn = |&at: &usize| {
        let has_line = |(_, lines): (_, &str)| {
            lines.trim_start().starts_with(['h', 'v']) || text[..at].ends_with(';')
        };
        !text[..at].ends_with(char::is_alphanumeric) && open_turn(&text[at..]).is_some_and(has_line)
    };
    text.match_indices(['b', 'r']).map(|(at, _)| at).find(starts_a_turn)
}

/// From `r[hba]…`: the player, and what follows the opening bracket.
fn open_turn(text: &str) -> Option<(Player, &str)> {
    let rest = text.strip_prefix(['b', 'r'])?.trim_start().strip_prefix('[')?;
    Some((text.starts_with('r').into(), rest))
}

fn play_turns(record: &mut Record, mut rest: &str) -> Result<(), LoadError> {
    let is_gap = |c: char| c == ';' || c.is_whitespace();
    while let Some((player, opened)) = open_turn(rest.trim_start_matches(is_gap)) {
        let (turn, after) = opened.split_once(']').ok_or(LoadError::CutShort)?;
        rest = after;
        let letters: Vec<char> = turn.chars().filter(|c| !c.is_whitespace()).collect();
        if turn.trim() == "resign" {
            break;
        }
        for name in letters.chunks(3) {
            let index = record.game().moves().len();
            (parse_line(name).ok_or(MoveFault::NotALine))
                .and_then(|line| play_as(record, player, Some(line)))
                .map_err(|fault| LoadError::bad_move(index, &String::from_iter(name), fault))?;
        }
    }
    // What is left may be a signature, but not a turn that was mistyped.
    let word = rest.trim_start_matches(is_gap).split(is_gap).next().unwrap_or_default();
    let follows_semicolon =
        rest.trim_start().strip_prefix(';').is_some_and(|it| it.starts_with(word));
    let is_turn_like = word.contains(['[', ']']) || follows_semicolon;
    if is_turn_like && word.contains(char::is_alphabetic) {
        return Err(LoadError::bad_move(record.game().moves().len(), word, MoveFault::NotALine));
    }
    if first_turn(rest).is_some() { Err(LoadError::SeveralGames) } else { Ok(()) }
}

/// The direction, then the row from the top, then the column.
fn parse_line(name: &[char]) -> Option<Line> {
    let &[way @ ('h' | 'v'), row @ 'a'..='z', column @ 'a'..='z'] = name else { return None };
    let (row, column) = (row as u8 - b'a', column as u8 - b'a');
    let end = Dot { column: column + u8::from(way == 'h'), row: row + u8::from(way == 'v') };
    Line::between(Dot { column, row }, end)
}
