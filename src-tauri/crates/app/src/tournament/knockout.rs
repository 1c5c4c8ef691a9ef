//! A knockout's rounds, which follow from its draw, its results and who was away.

use std::mem;

use super::{Pairing, Round, Tournament};

/// One of the two who meet at some place of the tree.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Side {
    Nobody,
    Undecided,
    Player(usize),
}

impl Side {
    pub fn player(self) -> Option<usize> {
        if let Side::Player(player) = self { Some(player) } else { None }
    }
}

impl Tournament {
    /// Makes the rounds anew, as far as the first that has a game to play. A game stays as it is for
    /// as long as its players meet, and is set aside while they don't.
    pub(super) fn follow_draw(&mut self) {
        self.set_all_aside();
        let mut games = mem::take(&mut self.set_aside);
        let (mut field, mut missed) = (self.first_field(), Vec::new());
        while field.len() > 1 && !field.contains(&Side::Undecided) {
            let (number, mut pairings) = (self.rounds.len(), Vec::new());
            for &sides in field.as_chunks().0 {
                if let [Side::Player(one), Side::Player(other)] = sides {
                    pairings.extend(self.games_of([one, other], number, &mut games));
                }
            }
            self.rounds.push(Round { pairings, byes: Vec::new() });
            let away = field.as_chunks().0.iter().flat_map(|&it| self.away_from(it, number));
            missed.extend(away.map(|player| (number, player)));
            field = self.field_after(number, &field);
            let (through, round) =
                (field.iter().filter_map(|it| it.player()), &mut self.rounds[number]);
            round.byes = through.filter(|&it| !round.is_won_by(it)).collect();
        }
        // Until a later round has a game, whoever is away can still come back and play.
        while self.rounds.pop_if(|it| it.pairings.is_empty()).is_some() {}
        let count = self.rounds.len();
        self.forfeits.extend(missed.into_iter().filter(|(round, _)| round + 1 < count));
        games.retain(|it| *it != Pairing::new(it.players));
        self.set_aside = games;
    }

    /// The games of one pair stay in their order.
    pub(super) fn set_all_aside(&mut self) {
        self.set_aside.splice(..0, self.rounds.drain(..).flat_map(|it| it.pairings));
    }

    /// For someone who is back. It counts only if a correction has opened their round again.
    pub(super) fn undo_forfeit(&mut self, player: usize) {
        if let Some((round, _)) = self.next_game() {
            self.forfeits.remove(&(round, player));
        }
    }

    /// Who starts each round, in pairs, and last of all who wins.
    pub(super) fn fields(&self) -> Vec<Vec<Side>> {
        let mut fields = vec![self.first_field()];
        while let Some(field) = fields.last().filter(|it| it.len() > 1) {
            fields.push(self.field_after(fields.len() - 1, field));
        }
        fields
    }

    pub(super) fn champion(&self) -> Option<usize> {
        self.fields().last()?.first()?.player()
    }

    pub(super) fn is_final(&self, round: usize) -> bool {
        self.draw.len().checked_ilog2() == Some(round as u32 + 1)
    }

    /// Those of a pair who lose without a game.
    pub(super) fn away_from(&self, sides: [Side; 2], round: usize) -> Vec<usize> {
        let [Side::Player(one), Side::Player(other)] = sides else { return Vec::new() };
        let mut games = self.pairings().filter(|it| it.is_between([one, other]));
        if games.all(Pairing::is_tie) {
            self.unable_to_play([one, other], round)
        } else {
            Vec::new()
        }
    }

    fn first_field(&self) -> Vec<Side> {
        self.draw.iter().map(|place| place.map_or(Side::Nobody, Side::Player)).collect()
    }

    fn field_after(&self, round: usize, field: &[Side]) -> Vec<Side> {
        let goes_on = |&sides: &[Side; 2]| match sides {
            [Side::Nobody, side] | [side, Side::Nobody] => side,
            [Side::Player(one), Side::Player(other)] => match self.away_from(sides, round)[..] {
                [] => self.winner_of([one, other]).map_or(Side::Undecided, Side::Player),
                [away] => Side::Player(if away == one { other } else { one }),
                _ => Side::Nobody,
            },
            _ => Side::Undecided,
        };
        field.as_chunks().0.iter().map(goes_on).collect()
    }

    fn winner_of(&self, pair: [usize; 2]) -> Option<usize> {
        self.pairings().filter(|it| it.is_between(pair)).find_map(Pairing::winner)
    }

    /// Once a round is over, it counts who was away then, and not who is now.
    fn unable_to_play(&self, pair: [usize; 2], round: usize) -> Vec<usize> {
        let missed =
            Vec::from_iter(pair.into_iter().filter(|&it| self.forfeits.contains(&(round, it))));
        if missed.is_empty() {
            pair.into_iter().filter(|&it| self.entrants[it].is_absent).collect()
        } else {
            missed
        }
    }

    /// Takes a pair's games out of `games`: their ties, and then the one that decides if there can
    /// be one. Each tie is played again with the start changed.
    fn games_of(&self, pair: [usize; 2], round: usize, games: &mut Vec<Pairing>) -> Vec<Pairing> {
        let (mut own, mut next) = (Vec::new(), self.seated(pair));
        let away = self.unable_to_play(pair, round);
        // A result that was cleared after its players had left can still be entered again.
        let stays = |game: &Pairing| {
            game.result.is_some() || away.iter().all(|&it| self.entrants[it].marked < game.cleared)
        };
        loop {
            let index = games.iter().position(|it| it.is_between(pair));
            if !stays(index.map_or(&next, |it| &games[it])) {
                return own;
            }
            let game = index.map_or(next, |it| games.remove(it));
            let is_tie = game.is_tie();
            next = Pairing::new([game.players[1], game.players[0]]);
            own.push(game);
            if !is_tie {
                return own;
            }
        }
    }
}
