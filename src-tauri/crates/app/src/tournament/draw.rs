//! Who has which place in a knockout's first round.

use super::{Pairing, Tournament};

impl Tournament {
    /// Until a game has begun, the draw is made afresh for those present. After that nobody moves,
    /// and a newcomer takes a free place.
    pub(super) fn draw_for_attendance(&mut self) {
        if self.pairings().chain(&self.set_aside).all(Pairing::is_untouched) {
            self.draw = with_byes(&self.present());
        } else if self.takes_entries() {
            for player in self.present() {
                self.place_in_draw(player);
            }
        }
    }

    /// No later round has had a result, even one that a correction has since set aside.
    pub(super) fn is_in_first_round(&self) -> bool {
        let is_drawn = |game: &Pairing| {
            let pairs = self.draw.as_chunks().0.iter();
            pairs.filter_map(|&[one, other]| Some([one?, other?])).any(|pair| game.is_between(pair))
        };
        self.rounds.len() <= 1
            && self.set_aside.iter().filter(|it| it.result.is_some()).all(is_drawn)
    }

    /// Their opponents until now meet each other instead.
    pub(super) fn draw_together(&mut self, pair: [usize; 2]) {
        self.place_in_draw(pair[0]);
        let second = self.place_in_draw(pair[1]);
        // Placing the second may have moved the first.
        let first = self.place_in_draw(pair[0]);
        self.draw.swap(first ^ 1, second);
    }

    /// Returns their place. One who has none gets one, if possible against someone with a bye.
    fn place_in_draw(&mut self, player: usize) -> usize {
        if let Some(place) = self.draw.iter().position(|&it| it == Some(player)) {
            return place;
        }
        let free = (0..self.draw.len()).filter(|&it| self.draw[it].is_none());
        let has_no_game =
            |place: &usize| self.draw[place ^ 1].is_none_or(|it| self.entrants[it].is_absent);
        let place = free.min_by_key(has_no_game).unwrap_or_else(|| {
            // A round more, in which each first-round winner has a free place to meet.
            let pairs = self.draw.as_chunks().0.iter();
            self.draw = pairs.flat_map(|&[one, other]| [one, other, None, None]).collect();
            self.forfeits.retain(|&(round, _)| round == 0);
            2
        });
        self.draw[place] = Some(player);
        place
    }
}

/// A power of two places, with the games spread evenly among the byes.
fn with_byes(players: &[usize]) -> Vec<Option<usize>> {
    let pairs = players.len().max(2).next_power_of_two() / 2;
    let (games, mut players) = (players.len().saturating_sub(pairs), players.iter().copied());
    let pair = |index: usize| {
        let is_game = (index + 1) * games / pairs > index * games / pairs;
        [players.next(), if is_game { players.next() } else { None }]
    };
    (0..pairs).flat_map(pair).collect()
}
