//! Taking in what happened to another computer's copy of a tournament.

use store::Millis;

use super::{Entrant, Pairing, System, Tournament};

impl Tournament {
    /// The copies may have had other absences and late entries, so a game is known by its round
    /// and its players, and never by its place in a list.
    pub(crate) fn take_in(&mut self, other: &Tournament) {
        let before = self.entrants.clone();
        let own: Vec<Option<usize>> =
            other.entrants.iter().map(|it| self.take_entrant(it)).collect();
        let mut needs_mending = self.entrants != before;
        let games = other.slots().filter_map(|((round, index), theirs)| {
            let [first, second] = theirs.players.map(|it| own[it]);
            let earlier = &other.rounds[round].pairings[..index];
            let replays = earlier.iter().filter(|it| it.is_between(theirs.players)).count();
            Some((round, replays, Pairing { players: [first?, second?], ..theirs.clone() }))
        });
        if self.system == System::Knockout {
            if needs_mending {
                self.draw_for_attendance();
            }
            return self.take_into_draw(games);
        }
        for (round, replays, theirs) in games {
            let games = self.rounds.get(round).into_iter().flat_map(|it| &it.pairings).enumerate();
            match games.filter(|(_, it)| it.is_between(theirs.players)).nth(replays) {
                Some((index, ours)) => self.replace((round, index), later_of(ours.clone(), theirs)),
                None => needs_mending |= self.make_room_for(round, theirs),
            }
        }
        if needs_mending {
            self.follow_attendance();
        }
    }

    /// Their index here. None if they can't join.
    fn take_entrant(&mut self, theirs: &Entrant) -> Option<usize> {
        let Some(index) = self.entrants.iter().position(|it| it.who == theirs.who) else {
            let can_join = self.takes_entries() && self.enter(theirs.clone()).is_ok();
            return can_join.then(|| self.entrants.len() - 1);
        };
        if theirs.marked > self.entrants[index].marked {
            self.entrants[index] = theirs.clone();
        }
        Some(index)
    }

    /// A game that was played there takes the place of those that are only planned here.
    fn make_room_for(&mut self, number: usize, game: Pairing) -> bool {
        let Some(round) = self.rounds.get_mut(number) else { return false };
        let clashes = |it: &Pairing| it.players.iter().any(|player| game.players.contains(player));
        let is_free = !round.pairings.iter().any(|it| clashes(it) && it.result.is_some());
        if game.result.is_none() || !is_free {
            return false;
        }
        let displaced = round.pairings.extract_if(.., |it| clashes(it)).flat_map(|it| it.players);
        let left_over: Vec<usize> = displaced.filter(|it| !game.players.contains(it)).collect();
        let (added, round) = (self.round_for(&left_over), &mut self.rounds[number]);
        round.byes.retain(|it| !game.players.contains(it));
        round.byes.extend(added.byes);
        round.pairings.extend(added.pairings.into_iter().chain([Pairing::new(game.players)]));
        let slot = (number, round.pairings.len() - 1);
        self.replace(slot, game);
        true
    }

    /// All at once, since a round that ended half way would turn games into walkovers. The draw gives
    /// way to a game of the first round. A later one counts only if its players meet here too.
    fn take_into_draw(&mut self, games: impl Iterator<Item = (usize, usize, Pairing)>) {
        let is_first_round = self.is_in_first_round();
        self.set_all_aside();
        for (round, replays, theirs) in games {
            let pair = theirs.players;
            let mut between = self.set_aside.iter_mut().filter(|it| it.is_between(pair));
            if let Some(ours) = between.nth(replays) {
                *ours = later_of(ours.clone(), theirs);
                continue;
            }
            let is_forfeit = pair.iter().any(|&it| self.forfeits.contains(&(round, it)));
            let clashes = |it: &Pairing| {
                it.result.is_some()
                    && !it.is_between(pair)
                    && pair.iter().any(|one| it.players.contains(one))
            };
            let fits = round > 0 || is_first_round && !self.set_aside.iter().any(clashes);
            if theirs.result.is_some() && !is_forfeit && fits {
                if round == 0 {
                    self.draw_together(pair);
                }
                self.set_aside.push(theirs);
            }
        }
        self.follow_draw();
    }
}

fn later_of(ours: Pairing, theirs: Pairing) -> Pairing {
    let changed = |it: &Pairing| -> (Millis, bool, bool) {
        (it.result.map_or(it.cleared, |result| result.at), it.result.is_some(), it.game.is_some())
    };
    if changed(&theirs) > changed(&ours) { theirs } else { ours }
}
