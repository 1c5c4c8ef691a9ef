//! Diagrams: a position drawn in text, with owners and no history.

mod caption;
mod frame;
mod picture;
mod row;

use rules::{Game, Player, Setup, Shape, Square};

use self::caption::Caption;
use self::frame::Frame;
use self::picture::Picture;
use super::{Answers, Questions, list, seat};
use crate::{Colour, LoadError, Record};

pub struct Diagram {
    picture: Picture,
    owners: Vec<(Square, Player)>,
    names: Vec<String>,
    /// With the rules that the words around it give.
    setup: Setup,
    turn: Option<Player>,
    /// Those words.
    caption: String,
    counts_from_bottom: bool,
}

impl Diagram {
    /// None if the text has none.
    pub fn find(text: &str) -> Result<Option<Diagram>, LoadError> {
        let lines: Vec<&str> = text.split('\n').collect();
        let is_shaped = text.contains(caption::SHAPED);
        let Some(frame) = Frame::find(&lines, is_shaped)? else { return Ok(None) };
        let picture = Picture::read(&frame, is_shaped)?;
        let around = [&lines[..frame.lines.start], &lines[frame.lines.end..]].concat();
        let caption = Caption::read(&around);
        if caption.lines_drawn.is_some_and(|counts| counts != picture.line_counts()) {
            return Err(frame::out_of_shape(frame.lines.start));
        }

        let mut names = players(&picture)?;
        let owners = picture.marks.iter().map(|&(square, mark)| (square, owner(&names, mark)));
        let owners: Vec<_> = owners.collect();
        if names.iter().all(String::is_empty) && caption.players.len() >= names.len() {
            names = caption.players.iter().map(|(name, _)| name.clone()).collect();
        }
        let shape = picture.shape.clone();
        let setup = Setup::new(shape.grid(), names.len(), 0)?.with_shape(shape);
        let setup = setup.with_variant(caption.variant.clone())?;
        caption.check_scores(&owners)?;
        let (turn, counts_from_bottom) = (caption.turn(&names), frame.counts_from_bottom);
        let caption = caption.rest;
        Ok(Some(Diagram { picture, owners, names, setup, turn, caption, counts_from_bottom }))
    }

    /// The game, if the text also lists the moves that lead to the diagram.
    pub fn history(&self) -> Result<Option<Record>, LoadError> {
        if !list::has_list(&self.caption) {
            return Ok(None);
        }
        let (list, shape) = (list::parse(&self.caption)?, &self.picture.shape);
        let leads_here = |record: &Record| {
            let end = record.game().position();
            let drawn = shape.lines().filter(|&line| end.is_drawn(line));
            end.shape() == shape && drawn.eq(self.picture.drawn.iter().copied())
        };
        let played = |flip| list.record(&Answers { board: Some(shape.clone()), flip, turn: None });
        let ways_up = [self.counts_from_bottom, !self.counts_from_bottom];
        ways_up
            .into_iter()
            .flat_map(played)
            .find(leads_here)
            .map(Some)
            .ok_or(LoadError::SeveralGames)
    }

    pub fn questions(&self) -> Questions {
        let turn = self.turn.is_none() && !self.is_over();
        Questions { turn, players: self.names.clone(), ..Questions::default() }
    }

    pub fn record(&self, turn: Option<Player>) -> Result<Record, LoadError> {
        let turn = turn.or(self.turn).or(self.is_over().then_some(0));
        let game =
            Game::reaching(&self.setup, &self.picture.drawn, &self.owners, turn.unwrap_or(0));
        // A fault of the diagram comes before any question about it.
        let game = match game.map_err(LoadError::from) {
            Ok(_) | Err(LoadError::Unreachable) if turn.is_none() => Err(LoadError::WhoseTurn),
            game => game,
        }?;
        let seats = self.names.iter().zip(Colour::ALL).map(|(name, colour)| {
            // `dab show` calls a player with no name by their colour.
            seat(if *name == format!("{colour:?}") { "" } else { name }, colour)
        });
        let mut record = Record::new(self.shape().grid(), seats.collect(), 0)?.for_practice();
        record.game = game;
        Ok(record)
    }

    fn shape(&self) -> &Shape {
        &self.picture.shape
    }

    fn is_over(&self) -> bool {
        self.picture.drawn.len() == self.shape().line_count()
    }
}

/// The digits 1 to 4 are seats. Any other marks are names, and sit in the order of the alphabet.
fn players(picture: &Picture) -> Result<Vec<String>, LoadError> {
    let mut marks: Vec<char> = picture.marks.iter().map(|&(_, mark)| mark).collect();
    marks.sort_unstable();
    marks.dedup();
    if marks.iter().all(|mark| ('1'..='4').contains(mark)) {
        let seats = marks.last().and_then(|mark| mark.to_digit(10)).unwrap_or(0);
        return Ok(vec![String::new(); seats.max(2) as usize]);
    }
    marks.sort_by_key(char::to_ascii_lowercase);
    marks.dedup_by_key(|mark| mark.to_ascii_lowercase());
    let names: Vec<String> = match marks[..] {
        ['a' | 'b'] => vec!["a".into(), "b".into()],
        ['A' | 'B'] => vec!["A".into(), "B".into()],
        [only] => vec![only.into(), String::new()],
        _ => marks.into_iter().map(String::from).collect(),
    };
    if names.len() > usize::from(*Setup::PLAYERS.end()) {
        Err(LoadError::PlayerCount)
    } else {
        Ok(names)
    }
}

fn owner(names: &[String], mark: char) -> Player {
    let named = names.iter().position(|name| name.eq_ignore_ascii_case(&mark.to_string()));
    named.map_or_else(|| mark as u8 - b'1', |seat| seat as Player)
}
