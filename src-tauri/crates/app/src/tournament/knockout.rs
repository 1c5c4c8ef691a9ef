//! The rounds of a knockout, and drawing them again after a correction.

use std::collections::BTreeSet;

use super::{GameOutcome, Pairing, Round, Slot, Tournament};

impl Tournament {
    /// The byes bring the next round down to a power of two.
    pub(super) fn knockout_round(&self) -> Round {
        let players = self.still_in();
        let mut byes = players.clone();
        byes.sort_by_key(|&it| self.byes_of(it));
        byes.truncate(players.len().next_power_of_two() - players.len());
        let playing: Vec<usize> = players.iter().copied().filter(|it| !byes.contains(it)).collect();
        Round { byes, ..self.round_for(&playing) }
    }

    /// Those present who came through the last round, with those who had a bye kept apart.
    fn still_in(&self) -> Vec<usize> {
        let Some(last) = self.rounds.last() else { return self.present() };
        let mut winners = last.pairings.iter().filter_map(Pairing::winner);
        let mut through = Vec::new();
        for &bye in &last.byes {
            through.extend([Some(bye), winners.next()].into_iter().flatten());
        }
        through.extend(winners);
        // Whoever played this round before a correction keeps their place in it, though away now.
        let before = self.set_aside.first().map_or(&[][..], |round| &round.pairings);
        let has_played = |it: usize| before.iter().any(|game| game.score_of(it).is_some());
        through.retain(|&it| !self.entrants[it].is_absent || has_played(it));
        through
    }

    /// A tie is played again, and another winner changes the later rounds.
    pub(super) fn redraw_after(&mut self, (number, index): Slot) {
        let later = self.rounds.split_off(number + 1);
        self.set_aside.splice(..0, later);
        let Round { pairings, byes } = &mut self.rounds[number];
        let changed = pairings[index].clone();
        // After a tie, its players may have met again, or had a bye or another opponent.
        let is_theirs = |it: &usize| changed.players.contains(it);
        let sequels = pairings.extract_if(index + 1.., |it| it.players.iter().any(is_theirs));
        let others: BTreeSet<usize> = sequels.flat_map(|it| it.players).collect();
        byes.extend(others);
        byes.retain(|it| !is_theirs(it));
        if changed.result.is_some_and(|it| it.outcome == GameOutcome::Tie) {
            pairings.insert(index + 1, Pairing::new([changed.players[1], changed.players[0]]));
        }
    }

    /// Those games of a round that was set aside which come about again are kept.
    pub(super) fn as_played_before(&mut self, round: Round) -> Round {
        if self.set_aside.is_empty() {
            return round;
        }
        let old = self.set_aside.remove(0);
        let as_played = |new: Pairing| {
            let played: Vec<_> =
                old.pairings.iter().filter(|it| it.is_between(new.players)).cloned().collect();
            let is_open =
                played.last().is_none_or(|it| it.result.is_some() && it.winner().is_none());
            played.into_iter().chain(is_open.then_some(new))
        };
        Round { pairings: round.pairings.into_iter().flat_map(as_played).collect(), ..round }
    }
}
