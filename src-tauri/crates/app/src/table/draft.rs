//! What each change to the seats in New game does to the others.

use record::{Character, Colour, ProfileId};
use rules::Setup;
use serde::Deserialize;
use specta::Type;

use super::Plan;
use crate::error::{AppError, Result};
use crate::family::{Profile, Roster};
use crate::seat::Seat;

#[derive(Clone, Debug, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum SeatEdit {
    /// Typing a profile's name seats that profile.
    Name {
        seat: u8,
        name: String,
    },
    /// A person, or one of the computers.
    Kind {
        seat: u8,
        character: Option<Character>,
    },
    Colour {
        seat: u8,
        colour: Colour,
    },
    /// Seats a profile, or frees the seat that it has.
    Toggle {
        profile: ProfileId,
    },
    Add,
    Remove {
        seat: u8,
    },
}

impl Plan {
    pub(crate) fn edit(&mut self, edit: SeatEdit, roster: &Roster) -> Result<()> {
        let count = self.players.len();
        let index = |seat: u8| (usize::from(seat) < count).then_some(seat.into());
        let index = |seat| index(seat).ok_or(AppError::Stale);
        match edit {
            SeatEdit::Name { seat, name } => {
                let seat: &mut Seat = &mut self.players[index(seat)?];
                *seat = Seat { name, symbol: String::new(), profile: None, ..*seat };
            }
            SeatEdit::Kind { seat, character } => {
                let seat: &mut Seat = &mut self.players[index(seat)?];
                if seat.plays_as() != character {
                    *seat = character.map_or(Seat::unnamed(seat.colour), |it| {
                        Seat::for_character(it, seat.colour)
                    });
                }
            }
            SeatEdit::Colour { seat, colour } => self.recolour(index(seat)?, colour),
            SeatEdit::Toggle { profile } => {
                self.toggle(roster.find(Some(profile)).ok_or(AppError::Stale)?);
            }
            SeatEdit::Add => drop(self.add()),
            SeatEdit::Remove { seat } => self.remove(index(seat)?),
        }
        self.recognise(roster);
        Ok(())
    }

    /// A guest with exactly one profile's name is that profile.
    pub(crate) fn recognise(&mut self, roster: &Roster) {
        for index in 0..self.players.len() {
            let Seat { computer: None, profile: None, name, .. } = &self.players[index] else {
                continue;
            };
            let Some(profile) = roster.named(name) else { continue };
            if self.seat_of(profile).is_none() {
                let seat = &mut self.players[index];
                (seat.profile, seat.symbol) = (Some(profile.id), profile.persona.symbol.clone());
            }
        }
    }

    fn seat_of(&self, profile: &Profile) -> Option<usize> {
        self.players.iter().position(|seat| seat.profile == Some(profile.id))
    }

    /// Nobody with a name loses a seat while there is another way.
    fn toggle(&mut self, profile: &Profile) {
        if let Some(own) = self.seat_of(profile) {
            return self.seat(own, None);
        }
        let is_guest = |seat: &Seat| seat.computer.is_none() && seat.profile.is_none();
        let free = self.players.iter().position(|seat| is_guest(seat) && seat.name.trim() == "");
        let computer = self.players.iter().rposition(|seat| seat.computer.is_some());
        if free.is_none() && computer.is_some() {
            // It was agreed against the computer.
            self.ways.head_starts.clear();
        }
        let guest = self.players.iter().rposition(is_guest);
        let index = free.or(computer).or_else(|| self.add()).or(guest);
        self.seat(index.unwrap_or(self.players.len() - 1), Some(profile));
    }

    fn add(&mut self) -> Option<usize> {
        if self.players.len() >= (*Setup::PLAYERS.end()).into() {
            return None;
        }
        let is_free = |colour: &Colour| self.players.iter().all(|seat| seat.colour != *colour);
        self.players.push(Seat::unnamed(Colour::ALL.into_iter().find(is_free)?));
        Some(self.players.len() - 1)
    }

    fn remove(&mut self, index: usize) {
        if self.players.len() <= (*Setup::PLAYERS.start()).into() {
            return;
        }
        self.players.remove(index);
        let index = index as u8;
        if self.starter >= index {
            self.starter = self.starter.saturating_sub(1);
        }
        if usize::from(index) < self.ways.head_starts.len() {
            self.ways.head_starts.remove(index.into());
        }
    }
}
