//! Telling a game from the words around it.
//!
//! Prose may stand before a game and after it, between its size and its moves, and between turns
//! that are numbered. Anywhere else, and wherever it may be a part of the game that was mistyped,
//! the text is refused.

use super::List;
use super::gap::Gap;
use super::suspects::is_mistyped;
use super::tokens::{Kind, Token, tokens};
use super::words::{tidy, words};
use crate::LoadError;

pub fn parse(text: &str) -> Result<List, LoadError> {
    let text = tidy(text);
    read(without_signature(&tokens(&words(&text))))
}

/// For programs, which write no prose and always give the board.
pub fn parse_bare(text: &str) -> Result<List, LoadError> {
    let text = tidy(text);
    let words = words(&text);
    let tokens = tokens(&words);
    if let Some(at) = tokens.iter().position(|it| matches!(it.kind, Kind::Other | Kind::Filler)) {
        return Err(tokens[at].not_a_line(tokens[..at].iter().filter(|it| it.is_move()).count()));
    }
    let list = read(&tokens)?;
    if list.has_board() { Ok(list) } else { Err(LoadError::BoardSize) }
}

/// Whether the text lists moves, rather than mentions one.
pub fn has_list(text: &str) -> bool {
    let text = tidy(text);
    let words = words(&text);
    let leads_to_moves = |token: &Token| token.is_of_game() || token.label().is_some();
    tokens(&words).windows(2).any(|pair| leads_to_moves(&pair[0]) && pair[1].is_move())
}

/// What follows a line of `--` may say anything, unless some of the game is there too.
fn without_signature<'a>(tokens: &'a [Token<'a>]) -> &'a [Token<'a>] {
    let is_part = |at: usize| match tokens[at].kind {
        Kind::Rule(_) => !starts_a_sentence(&tokens[at..]),
        _ => tokens[at].is_move() || is_mistyped(&tokens[at]),
    };
    let Some(last) = (0..tokens.len()).rfind(|&at| is_part(at)) else { return tokens };
    let signs_off = |at: &usize| tokens[*at].before().lines().skip(1).any(|it| it.trim() == "--");
    &tokens[..(last + 1..tokens.len()).find(signs_off).unwrap_or(tokens.len())]
}

fn read(tokens: &[Token]) -> Result<List, LoadError> {
    if !tokens.iter().any(Token::is_move)
        && let Some(first) = tokens.iter().find(|token| token.is_prose() || token.is_of_game())
        && first.is_prose()
    {
        return Err(if is_mistyped(first) { first.not_a_line(0) } else { LoadError::Foreign });
    }
    // Each with the text that it starts with.
    let mut lists: Vec<(String, List)> = Vec::new();
    let mut gap_start = 0;
    for (at, token) in tokens.iter().enumerate().filter(|(_, token)| token.is_of_game()) {
        let gap = Gap(&tokens[gap_start..at]);
        gap_start = at + 1;
        let is_new = match lists.last() {
            Some((_, list)) => {
                gap.check_after(list, Some(token))?;
                starts_another(list, &gap, token)?
            }
            None => gap.check_before(token).map(|()| true)?,
        };
        if is_new {
            lists.push((token.text(), List::default()));
        }
        let (_, list) = lists.last_mut().expect("the first token starts a list");
        match &token.kind {
            Kind::Size(size) => list.size = Some(size.clone()),
            // As in a signature from the Swedish Chess Club.
            Kind::Rule(_) if !list.moves.is_empty() && starts_a_sentence(&tokens[at..]) => {
                return Err(LoadError::stray(&token.text()));
            }
            Kind::Rule(rule) => list.rules.push(rule.clone()?),
            Kind::Move(line) => {
                list.moves.push((token.text(), *line));
                // It may number lines, turns or pairs of turns, but none of these outruns the lines.
                if let Some(number) = gap.label().filter(|&it| it as usize > list.moves.len()) {
                    return Err(LoadError::MissingMoves { number });
                }
                list.label = gap.label().or(list.label);
            }
            _ => {}
        }
    }
    if let Some((_, list)) = lists.last() {
        Gap(&tokens[gap_start..]).check_after(list, None)?;
    }
    choose(lists, tokens)
}

/// Fails if the token is neither a part of the list nor the start of another.
fn starts_another(list: &List, gap: &Gap, token: &Token) -> Result<bool, LoadError> {
    let (has_moves, first_word) = (!list.moves.is_empty(), gap.prose().next());
    match (&token.kind, first_word) {
        (Kind::Size(_), _) if has_moves => Ok(true),
        (Kind::Size(_), Some(_)) if list.size.is_some() => Ok(true),
        (Kind::Size(size), None) => match &list.size {
            Some(own) if own != size => Err(LoadError::unclear_size(&token.text())),
            _ => Ok(false),
        },
        (Kind::Move(_), None) if !has_moves && !list.has_board() => {
            gap.check_numbers().map(|()| false)
        }
        (_, None) => Ok(false),
        (Kind::Move(_), Some(word)) => {
            let is_next_turn = list.label.is_some_and(|last| gap.label() == last.checked_add(1));
            let is_introduced = !has_moves && list.has_board() && gap.introduces(token);
            match gap.prose().count() {
                _ if is_next_turn || is_introduced => Ok(false),
                1 => Err(word.not_a_line(list.moves.len())),
                _ => Err(LoadError::stray(&token.text())),
            }
        }
        (_, Some(_)) => Err(LoadError::stray(&token.text())),
    }
}

/// A reply may quote the game as it was before, and a subject may give its size.
fn choose(mut lists: Vec<(String, List)>, tokens: &[Token]) -> Result<List, LoadError> {
    let longest = (0..lists.len()).max_by_key(|&at| lists[at].1.moves.len());
    let (start, list) = lists.swap_remove(longest.ok_or(LoadError::Foreign)?);
    let has_prose = tokens.iter().any(|token| token.is_prose());
    if list.moves.is_empty() && has_prose {
        return Err(LoadError::Foreign);
    }
    for (other_start, other) in &lists {
        match (list.has_board(), other.has_board()) {
            (false, _) if other.moves.is_empty() => return Err(LoadError::stray(other_start)),
            (false, _) => return Err(LoadError::stray(&start)),
            (true, false) => return Err(LoadError::stray(other_start)),
            _ if other.moves.is_empty() || list.continues(other) => {}
            _ => return Err(LoadError::SeveralGames),
        }
    }
    Ok(list)
}

fn starts_a_sentence(tokens: &[Token]) -> bool {
    tokens.get(1).is_some_and(|next| next.is_prose() && !next.starts_line())
}
