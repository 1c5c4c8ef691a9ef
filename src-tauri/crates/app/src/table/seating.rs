//! Who is playing.
//!
//! The one rule: the player that the screen names sits at the game on the board, and that game
//! goes to their record. So choosing someone who has no seat there sets out another board.

use record::{Character, Colour, ProfileId};

use super::{Plan, Ways};
use crate::family::Profile;
use crate::family::habits::Habits;
use crate::seat::Seat;

pub fn people(seats: &[Seat]) -> impl Iterator<Item = &Seat> {
    seats.iter().filter(|seat| seat.computer.is_none())
}

/// With no profile, whether a guest is.
pub fn is_seated(seats: &[Seat], profile: Option<ProfileId>) -> bool {
    people(seats).any(|seat| seat.profile == profile)
}

/// Whoever last sat down if they are still here, or else the first profile at the table.
pub fn player(seats: &[Seat], last_seated: Option<ProfileId>) -> Option<ProfileId> {
    if is_seated(seats, last_seated) || people(seats).next().is_none() {
        return last_seated;
    }
    people(seats).find_map(|seat| seat.profile)
}

/// The person's seat, and the computer, in a game of one against the other.
pub fn duel(seats: &[Seat]) -> Option<(u8, Character)> {
    let [first, second] = seats else { return None };
    match (first.plays_as(), second.plays_as()) {
        (None, Some(character)) => Some((0, character)),
        (Some(character), None) => Some((1, character)),
        _ => None,
    }
}

impl Plan {
    /// Puts a profile or an unnamed guest in a seat. A profile brings its colour, unless another
    /// profile at the table has that.
    pub(crate) fn seat(&mut self, index: usize, profile: Option<&Profile>) {
        let colour = self.players[index].colour;
        self.players[index] = Seat::unnamed(colour);
        let Some(profile) = profile else { return };
        let wanted = profile.persona.colour;
        if !self.players.iter().any(|seat| seat.profile.is_some() && seat.colour == wanted) {
            self.recolour(index, wanted);
        }
        profile.sit_in(&mut self.players[index]);
    }

    /// Taking another player's colour swaps the two.
    pub(crate) fn recolour(&mut self, index: usize, colour: Colour) {
        let own = self.players[index].colour;
        for holder in self.players.iter_mut().filter(|seat| seat.colour == colour) {
            holder.colour = own;
        }
        self.players[index].colour = colour;
    }

    /// The table once someone else sits down in place of `leaving`, with ways of their own.
    /// Other people stay. Someone who played alone leaves, and so does their opponent.
    pub(crate) fn for_newcomer(
        mut self,
        leaving: Option<ProfileId>,
        newcomer: Option<&Profile>,
        habits: Habits,
    ) -> Plan {
        if people(&self.players).count() < 2 {
            return self.against_computer(newcomer, habits);
        }
        let is_leaving = |seat: &Seat| seat.computer.is_none() && seat.profile == leaving;
        self.seat(self.players.iter().position(is_leaving).unwrap_or(0), newcomer);
        let ways = Ways { head_starts: Vec::new(), ..habits.ways };
        Plan { boxes: habits.boxes.unwrap_or(self.boxes), ways, ..self }
    }

    /// A guest who is at this table keeps their name and colour.
    pub(crate) fn against_computer(self, profile: Option<&Profile>, habits: Habits) -> Plan {
        let guest = people(&self.players).find(|seat| seat.profile.is_none()).cloned();
        let mut person = guest.unwrap_or(Seat::unnamed(Colour::Blue));
        if person.name.is_empty() {
            person.symbol = habits.symbol;
        }
        if let Some(profile) = profile {
            person = Seat::unnamed(profile.persona.colour);
            profile.sit_in(&mut person);
        }
        let computers = self.players.iter().filter(|seat| seat.computer.is_some());
        let mut colours = computers.map(|seat| seat.colour).chain([Colour::Orange, Colour::Blue]);
        let colour = colours.find(|&colour| colour != person.colour).unwrap_or(Colour::Orange);
        let computer = Seat::for_character(habits.opponent, colour);
        let boxes = habits.boxes.unwrap_or(self.boxes);
        Plan { boxes, players: vec![person, computer], starter: 0, ways: habits.ways }
    }

    /// Its ways as they would be against the next computer, with the person in the first seat.
    pub(crate) fn ways_of_duel(&self) -> Ways {
        let of = |seat: u8| self.ways.head_starts.get(usize::from(seat)).copied().unwrap_or(0);
        let head_starts = match duel(&self.players) {
            Some((person, _)) if of(0) != of(1) => vec![of(person), of(1 - person)],
            _ => Vec::new(),
        };
        Ways { head_starts, ..self.ways }
    }
}
