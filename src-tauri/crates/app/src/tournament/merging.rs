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
        for ((round, index), theirs) in other.slots() {
            let [Some(first), Some(second)] = theirs.players.map(|it| own[it]) else { continue };
            let earlier = &other.rounds[round].pairings[..index];
            let replays = earlier.iter().filter(|it| it.is_between(theirs.players)).count();
            let theirs = Pairing { players: [first, second], ..theirs.clone() };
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
        let is_last = number + 1 == self.rounds.len();
        let Some(round) = self.rounds.get_mut(number) else { return false };
        let clashes = |it: &Pairing| it.players.iter().any(|player| game.players.contains(player));
        let is_free = !round.pairings.iter().any(|it| clashes(it) && it.result.is_some());
        if game.result.is_none() || !is_free {
            return false;
        }
        if self.system == System::Knockout {
            if is_last {
                self.draw_in(game);
            }
            return is_last;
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

    /// The draw can give way in the first round. Later, the game counts only if its players meet here.
    fn draw_in(&mut self, game: Pairing) {
        if self.rounds.len() == 1 {
            self.draw_together(game.players);
        }
        self.set_aside.retain(|it| !it.is_between(game.players));
        self.set_aside.push(game);
        self.follow_draw();
    }
}

fn later_of(ours: Pairing, theirs: Pairing) -> Pairing {
    let changed = |it: &Pairing| -> (Millis, bool, bool) {
        (it.result.map_or(it.cleared, |result| result.at), it.result.is_some(), it.game.is_some())
    };
    if changed(&theirs) > changed(&ours) { theirs } else { ours }
}
