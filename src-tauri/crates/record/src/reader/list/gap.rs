//! The words between two parts of a game, or before the first, or after the last.

use super::List;
use super::suspects::{is_like_a_move, is_like_a_rule, is_mistyped, unclear_size};
use super::tokens::{Kind, Token};
use crate::LoadError;

pub struct Gap<'a>(pub &'a [Token<'a>]);

impl Gap<'_> {
    pub fn prose(&self) -> impl DoubleEndedIterator<Item = &Token<'_>> {
        self.0.iter().filter(|token| token.is_prose())
    }

    /// That of the move which follows.
    pub fn label(&self) -> Option<u32> {
        self.0.last()?.label()
    }

    /// Whether its prose is a heading, which ends with its line or with a colon.
    pub fn introduces(&self, first_move: &Token) -> bool {
        let numbers = self.0.iter().rev().take_while(|token| !token.is_prose());
        let is_set_off = |token: &Token| token.before().contains(['\n', ':']);
        let is_whole = self.label().is_none_or(|label| label <= 1);
        is_whole && self.prose().count() > 1 && numbers.chain([first_move]).any(is_set_off)
    }

    pub fn check_before(&self, first: &Token) -> Result<(), LoadError> {
        self.check_words(0)?;
        if matches!(first.kind, Kind::Size(_)) {
            return Ok(());
        }
        if let Some(size) = unclear_size(self.0) {
            return Err(LoadError::unclear_size(&size));
        }
        if !first.is_move() {
            return Ok(());
        }
        let lacks_turns = self.label().is_some_and(|label| label > 1);
        match self.prose().next_back() {
            Some(word) if lacks_turns || is_like_a_move(word) && !word.after().contains(':') => {
                Err(word.not_a_line(0))
            }
            _ => self.check_numbers(),
        }
    }

    pub fn check_after(&self, list: &List, next: Option<&Token>) -> Result<(), LoadError> {
        self.check_words(list.moves.len())?;
        let is_word = |token: &Token| token.is_prose();
        let Some(at) = self.0.iter().position(is_word) else { return Ok(()) };
        let word = &self.0[at];
        let has_label = self.0[..at].last().is_some_and(|it| it.label().is_some());
        // Two words are a remark, and so is one that is set off from the game.
        let is_alone = self.0[at + 1..].first().is_none_or(|next| next.starts_line());
        let is_set_off = self.0[..=at].iter().any(|it| it.before().contains(['\n', '.', '!', '(']));
        let stands_for_a_move = has_label && !word.starts_line()
            || at == 0 && is_alone && !is_set_off && !word.after().starts_with(['!', '?']);
        let is_title = list.moves.is_empty() && next.is_some_and(|next| !next.is_move());
        let gives_up = word.text().starts_with("resign");
        let last = self.prose().next_back().filter(|_| next.is_some_and(Token::is_move));
        match [word].into_iter().chain(last).find(|word| is_like_a_move(word)) {
            Some(word) => Err(word.not_a_line(list.moves.len())),
            None if stands_for_a_move && !is_title && !gives_up => {
                Err(word.not_a_line(list.moves.len()))
            }
            None => Ok(()),
        }
    }

    fn check_words(&self, moves: usize) -> Result<(), LoadError> {
        for (at, word) in self.0.iter().enumerate().filter(|(_, it)| it.is_prose()) {
            if is_like_a_rule(self.0, at) {
                return Err(LoadError::stray(&word.text()));
            }
            if is_mistyped(word) {
                return Err(word.not_a_line(moves));
            }
        }
        Ok(())
    }

    /// Before the first move of a list with no size, two numbers on a line may have been that.
    pub fn check_numbers(&self) -> Result<(), LoadError> {
        let is_number = |token: &&Token| matches!(token.kind, Kind::Number);
        let count = self.0.iter().rev().take_while(is_number).count();
        let is_apart = |gap: &str| gap.contains(' ') && !gap.contains('\n');
        match (unclear_size(self.0), &self.0[self.0.len() - count..]) {
            (Some(size), _) => Err(LoadError::unclear_size(&size)),
            (None, [columns, rows, ..]) if is_apart(rows.before()) && rows.label().is_none() => {
                Err(LoadError::unclear_size(
                    &[&columns.text(), rows.before(), &rows.text()].concat(),
                ))
            }
            _ => Ok(()),
        }
    }
}
