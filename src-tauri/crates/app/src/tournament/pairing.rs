//! Who meets whom in the next round of a Swiss or an all-play-all, and who starts.

use std::cmp::Reverse;

use super::matching::{most_pairs, pair_up, without};
use super::{Pairing, Round, System, Tournament};

impl Tournament {
    /// The round after those that there are, for whoever is present. None if there is to be none.
    pub(super) fn next_round(&self) -> Option<Round> {
        let round = match self.system {
            System::Swiss { rounds } if self.rounds.len() >= rounds.into() => return None,
            _ => self.round_for(&self.present()),
        };
        (!round.pairings.is_empty()).then_some(round)
    }

    pub(super) fn present(&self) -> Vec<usize> {
        (0..self.entrants.len()).filter(|&it| !self.entrants[it].is_absent).collect()
    }

    /// Pairs just these players, after the rounds that there are.
    pub(super) fn round_for(&self, players: &[usize]) -> Round {
        match self.system {
            System::AllPlayAll { twice } => self.league_round(players, 1 + usize::from(twice)),
            _ => self.swiss_round(players),
        }
    }

    pub(super) fn meetings(&self) -> Vec<Vec<usize>> {
        let mut meetings = vec![vec![0; self.entrants.len()]; self.entrants.len()];
        for &Pairing { players: [one, other], .. } in self.pairings() {
            meetings[one][other] += 1;
            meetings[other][one] += 1;
        }
        meetings
    }

    /// It follows the circle method, which needs the fewest rounds, for as far as it can.
    fn league_round(&self, players: &[usize], times: usize) -> Round {
        let (meetings, number) = (self.meetings(), self.rounds.len());
        // The last of an even number stands still. An odd number have a bye in that place.
        let circle = (self.entrants.len() - 1) | 1;
        let is_due = |one: usize, other: usize| match (one.min(other), one.max(other)) {
            (turning, still) if still == circle => 2 * turning % circle == number % circle,
            _ => (one + other) % circle == number % circle,
        };
        let mut players = players.to_vec();
        players.sort_by_key(|&one| {
            !(0..self.entrants.len()).any(|other| other != one && is_due(one, other))
        });
        let (pairs, byes) = pair_up(
            &players,
            |one, other| meetings[one][other] < times,
            |one, other| (meetings[one][other], !is_due(one, other)),
        );
        // So each starts against every second player, and the other way round the second time.
        let seat = |[one, other]: [usize; 2]| {
            let (low, high) = (one.min(other), one.max(other));
            Pairing::new(if (low + high + meetings[low][high]) % 2 == 1 {
                [low, high]
            } else {
                [high, low]
            })
        };
        Round { pairings: pairs.into_iter().map(seat).collect(), byes }
    }

    fn swiss_round(&self, players: &[usize]) -> Round {
        let (meetings, everyone) = (self.meetings(), 0..self.entrants.len());
        let points: Vec<u32> = everyone.clone().map(|it| self.half_points(it)).collect();
        let extra_starts: Vec<i32> = everyone.map(|it| self.extra_starts(it)).collect();
        let are_new = |one: usize, other: usize| meetings[one][other] == 0;
        let mut ranked = players.to_vec();
        ranked.sort_by_key(|&it| Reverse(points[it]));

        let mut byes = Vec::new();
        if ranked.len() % 2 == 1 {
            let most = most_pairs(&ranked, &are_new);
            let mut from_the_bottom: Vec<usize> = ranked.iter().rev().copied().collect();
            from_the_bottom.sort_by_key(|&it| self.byes_of(it));
            let can_be_spared = |it: &usize| most_pairs(&without(&ranked, *it), &are_new) == most;
            byes.extend(from_the_bottom.into_iter().find(can_be_spared));
            ranked.retain(|it| !byes.contains(it));
        }
        let distaste = |one: usize, other: usize| {
            // Of two who are both owed the start, or both owe it, one must go further out of balance.
            let (own, theirs) = (extra_starts[one], extra_starts[other]);
            let clash = if own * theirs > 0 { own.abs().min(theirs.abs()) } else { 0 };
            (meetings[one][other], clash > 1, points[one].abs_diff(points[other]), clash)
        };
        let (mut pairs, left) = pair_up(&ranked, are_new, distaste);
        pairs.extend(pair_up(&left, |_, _| true, distaste).0);
        Round { pairings: pairs.into_iter().map(|it| self.seated(it)).collect(), byes }
    }

    /// Whoever has started less often starts, or else whoever went second the later.
    pub(super) fn seated(&self, mut pair: [usize; 2]) -> Pairing {
        let last_second = |entrant| {
            self.rounds
                .iter()
                .rposition(|round| round.pairings.iter().any(|it| it.players[1] == entrant))
        };
        pair.sort_by_key(|&it| (self.extra_starts(it), Reverse(last_second(it))));
        Pairing::new(pair)
    }

    /// How many more games they have started than not.
    pub(super) fn extra_starts(&self, entrant: usize) -> i32 {
        let in_seat =
            |seat: usize| self.pairings().filter(|it| it.players[seat] == entrant).count();
        in_seat(0) as i32 - in_seat(1) as i32
    }
}
