//! Random tournaments, checked against plain restatements of what each system promises.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::*;

mod knockout;

const OUTCOMES: [GameOutcome; 5] = [
    GameOutcome::FirstWon,
    GameOutcome::FirstWon,
    GameOutcome::SecondWon,
    GameOutcome::SecondWon,
    GameOutcome::Tie,
];

fn guest(number: usize) -> Entrant {
    Entrant {
        who: Who::Guest { name: number.to_string() },
        name: number.to_string(),
        is_absent: false,
        marked: 0,
    }
}

fn begin(system: System, count: usize) -> Tournament {
    let boxes = Size { columns: 3, rows: 3, shape: None };
    let plan =
        TournamentPlan { name: String::new(), system, boxes, fair: false, entrants: Vec::new() };
    Tournament::new(plan, (0..count).map(guest).collect()).unwrap()
}

impl Tournament {
    fn enter_result(&mut self, slot: Slot, outcome: GameOutcome) {
        self.set_result(slot, GameResult { outcome, scores: None, at: 1 });
    }

    fn set_absent(
        &mut self,
        entrant: usize,
        is_absent: bool,
        at: Millis,
    ) -> crate::error::Result<()> {
        let one = [entrant as u32];
        if is_absent {
            self.take_attendance(&one, &[], at)
        } else {
            self.take_attendance(&[], &one, at)
        }
    }

    fn finish(mut self, random: &mut Rng) -> Tournament {
        while let Some(slot) = self.next_game() {
            self.enter_result(slot, random.choice(OUTCOMES).unwrap());
        }
        assert!(self.is_over());
        self
    }

    fn losses(&self, entrant: usize) -> usize {
        self.pairings().filter(|it| it.score_of(entrant) == Some(0)).count()
    }
}

fn pair(pairing: &Pairing) -> BTreeSet<usize> {
    pairing.players.into()
}

/// The fewest pairs that have met before, over every way to pair these, with one left out if odd.
fn fewest_repeats(players: &[usize], met: &[BTreeSet<usize>]) -> usize {
    let [first, rest @ ..] = players else { return 0 };
    let with = |&other: &usize| {
        usize::from(met.contains(&[*first, other].into()))
            + fewest_repeats(&matching::without(rest, other), met)
    };
    let sitting_out = (players.len() % 2 == 1).then(|| fewest_repeats(rest, met));
    rest.iter().map(with).chain(sitting_out).min().unwrap()
}

#[test]
fn all_play_all_takes_the_fewest_rounds_and_shares_out_the_starts_and_byes() {
    for (count, twice) in
        (2..=13).chain([40]).flat_map(|count| [(count, false), (count, true)]).take(25)
    {
        let times = 1 + usize::from(twice);
        let played = begin(System::AllPlayAll { twice }, count).finish(&mut Rng::with_seed(1));
        assert_eq!(played.rounds.len(), times * (count - 1 + count % 2), "{count}");
        for one in 0..count {
            for other in 0..one {
                assert_eq!(
                    played.pairings().filter(|it| pair(it) == [one, other].into()).count(),
                    times
                );
            }
            let starts = played.pairings().filter(|it| it.players[0] == one).count();
            assert!((2 * starts).abs_diff(times * (count - 1)) <= 1, "{count}");
            assert_eq!(played.byes_of(one), times * (count % 2));
        }
    }
}

#[test]
fn a_swiss_repeats_no_more_pairings_than_it_must() {
    for seed in 0..150 {
        let (random, count) = (&mut Rng::with_seed(seed), 2 + seed as usize % 8);
        let played = begin(System::Swiss { rounds: random.u8(1..=9) }, count).finish(random);
        let mut met = Vec::new();
        for round in &played.rounds {
            assert_eq!((round.pairings.len(), round.byes.len()), (count / 2, count % 2));
            let repeats = round.pairings.iter().filter(|it| met.contains(&pair(it))).count();
            assert_eq!(repeats, fewest_repeats(&Vec::from_iter(0..count), &met), "{seed}");
            met.extend(round.pairings.iter().map(pair));
        }
    }
}

#[test]
fn a_swiss_for_a_club_pairs_equals_and_balances_starts_and_byes() {
    let (mut games, mut between_equals) = (0, 0);
    for seed in 0..30 {
        let count = 12 + seed as usize;
        let played = begin(System::Swiss { rounds: 6 }, count).finish(&mut Rng::with_seed(seed));
        assert_eq!(played.pairings().map(pair).collect::<BTreeSet<_>>().len(), 6 * (count / 2));
        assert!(
            (0..count).all(|it| played.byes_of(it) <= 1 && played.extra_starts(it).abs() <= 2),
            "{seed}"
        );
        for (number, round) in played.rounds.iter().enumerate() {
            let before = Tournament { rounds: played.rounds[..number].into(), ..played.clone() };
            for Pairing { players: [one, other], .. } in &round.pairings {
                games += 1;
                between_equals +=
                    usize::from(before.half_points(*one).abs_diff(before.half_points(*other)) <= 1);
            }
        }
    }
    assert!(100 * between_equals > 85 * games, "{between_equals} of {games}");
}

#[test]
fn copies_with_other_absences_and_late_entries_keep_every_result() {
    let names =
        |of: &Tournament, game: &Pairing| game.players.map(|it| of.entrants[it].name.clone());
    let results = |of: &Tournament| -> BTreeSet<_> {
        of.pairings().filter(|it| it.result.is_some()).map(|it| names(of, it)).collect()
    };
    let mut desk = begin(System::Swiss { rounds: 3 }, 8);
    let mut laptop = desk.clone();
    desk.enter_result((0, 1), GameOutcome::Tie);
    desk.set_absent(0, true, 1).unwrap();
    desk.join(guest(20)).unwrap();
    desk.enter_result((0, 3), GameOutcome::FirstWon);
    laptop.enter_result((0, 2), GameOutcome::SecondWon);
    [30, 31].into_iter().for_each(|it| laptop.join(guest(it)).unwrap());
    laptop.enter_result((0, 4), GameOutcome::FirstWon);

    let all: BTreeSet<_> = results(&desk).union(&results(&laptop)).cloned().collect();
    assert_eq!(all.len(), 4);
    for (mut merged, other) in [(desk.clone(), &laptop), (laptop.clone(), &desk)] {
        merged.take_in(other);
        assert_eq!(results(&merged), all);
        assert_eq!((merged.entrants.len(), merged.present().len()), (11, 10));
        assert_eq!((merged.rounds.len(), merged.rounds[0].pairings.len()), (1, 5));
        let once = merged.clone();
        merged.take_in(other);
        assert_eq!(merged, once);
    }
}

#[test]
fn an_older_copy_brings_back_no_cleared_result_and_unlinks_no_game() {
    let mut desk = begin(System::Swiss { rounds: 3 }, 6);
    desk.enter_result((0, 0), GameOutcome::Tie);
    let mut laptop = desk.clone();
    desk.clear_result((0, 0), 2);
    desk.rounds[0].pairings[1].game = Some(store::key_from(7));
    let before = desk.clone();
    desk.take_in(&laptop);
    laptop.take_in(&before);
    assert_eq!([&desk, &laptop], [&before; 2]);
}

#[test]
fn absences_late_entries_and_corrections_never_seat_anyone_twice_or_move_a_game_under_way() {
    let systems =
        [System::AllPlayAll { twice: false }, System::Swiss { rounds: 5 }, System::Knockout];
    for seed in 0..300 {
        let (random, system) = (&mut Rng::with_seed(seed), systems[seed as usize % 3]);
        let mut played = begin(system, random.usize(2..12));
        for now in 1..=40 {
            let (before, anyone) = (played.clone(), random.usize(..played.entrants.len()));
            let any_game = random.choice(played.slots().map(|(slot, _)| slot).collect::<Vec<_>>());
            match random.u8(..10) {
                0 | 1 => played.set_absent(anyone, random.bool(), now).unwrap(),
                2 => drop(played.join(guest(played.entrants.len()))),
                3 => any_game
                    .into_iter()
                    .for_each(|it| played.enter_result(it, random.choice(OUTCOMES).unwrap())),
                4 if random.u8(..3) == 0 => {
                    any_game.into_iter().for_each(|it| played.clear_result(it, now))
                }
                _ => played
                    .next_game()
                    .into_iter()
                    .for_each(|it| played.enter_result(it, random.choice(OUTCOMES).unwrap())),
            }
            if system == System::Knockout {
                knockout::check_bracket(&played);
            }
            for round in &played.rounds {
                let settling = round.pairings.iter().filter(|it| {
                    system != System::Knockout
                        || it.result.is_none_or(|it| it.outcome != GameOutcome::Tie)
                });
                let seated: Vec<usize> =
                    settling.flat_map(|it| it.players).chain(round.byes.clone()).collect();
                assert_eq!(seated.len(), BTreeSet::from_iter(&seated).len(), "{seed}");
            }
            if played.entrants != before.entrants {
                let is_possible = |it: &Pairing| {
                    it.players.iter().map(|&player| &played.entrants[player]).all(|entrant| {
                        !entrant.is_absent
                            || system == System::Knockout && entrant.marked < it.cleared
                    })
                };
                let last = played.rounds.last().into_iter().flat_map(|round| &round.pairings);
                assert!(last.filter(|it| it.result.is_none()).all(is_possible), "{seed}");
                let begun = before
                    .rounds
                    .iter()
                    .filter(|it| !it.is_untouched())
                    .flat_map(|it| &it.pairings);
                let mut standing = begun.filter(|it| it.result.is_some() || is_possible(it));
                assert!(standing.all(|it| played.pairings().any(|now| now == it)), "{seed}");
            }
        }
        (0..played.entrants.len()).for_each(|it| played.set_absent(it, false, 41).unwrap());
        let (played, count) = (played.finish(random), |it: &Tournament| it.entrants.len());
        match system {
            System::AllPlayAll { .. } => {
                let pairs: Vec<_> = played.pairings().map(pair).collect();
                assert_eq!(
                    [pairs.len(), BTreeSet::from_iter(pairs).len()],
                    [count(&played) * (count(&played) - 1) / 2; 2]
                );
            }
            System::Swiss { .. } => assert_eq!(played.rounds.len(), 5),
            System::Knockout => {
                assert!((0..count(&played)).all(|it| played.losses(it) <= 1), "{seed}")
            }
        }
    }
}

#[test]
fn the_table_is_as_worked_out_by_hand() {
    let table = |system, games: &[([usize; 2], GameOutcome)], byes: &[usize]| {
        let game = |&(players, outcome)| Pairing {
            result: Some(GameResult { outcome, scores: None, at: 0 }),
            ..Pairing::new(players)
        };
        let rounds = vec![Round { pairings: games.iter().map(game).collect(), byes: byes.into() }];
        let rows = Tournament { rounds, ..begin(system, 4) }.standings();
        rows.iter()
            .map(|it| [it.place, it.entrant, it.half_points, it.tie_break])
            .collect::<Vec<_>>()
    };
    use GameOutcome::{FirstWon, SecondWon, Tie};
    // 1 and 0 have two points each, and 1 won their game. 2 and 3 tied theirs.
    let games = [
        ([0, 1], SecondWon),
        ([0, 2], FirstWon),
        ([3, 0], SecondWon),
        ([1, 2], Tie),
        ([1, 3], Tie),
        ([2, 3], Tie),
    ];
    let league = table(System::AllPlayAll { twice: false }, &games, &[]);
    assert_eq!(league, [[1, 1, 4, 2], [2, 0, 4, 0], [3, 2, 2, 1], [3, 3, 2, 1]]);
    // 0, 1 and 3 have a point each. 0 beat someone with a point, 1 met both 0 and 2, and 3 had a bye.
    let swiss = table(System::Swiss { rounds: 1 }, &[([0, 1], FirstWon), ([1, 2], FirstWon)], &[3]);
    assert_eq!(swiss, [[1, 0, 2, 2], [1, 1, 2, 2], [3, 3, 2, 0], [4, 2, 0, 2]]);
}

#[test]
fn a_bye_scores_only_once_its_round_is_over() {
    let mut played = begin(System::Swiss { rounds: 2 }, 3);
    let points = |it: &Tournament| it.standings().iter().map(|row| row.half_points).sum::<u32>();
    assert_eq!(points(&played), 0);
    played.enter_result((0, 0), GameOutcome::FirstWon);
    assert_eq!(points(&played), 4);
    played.enter_result((1, 0), GameOutcome::Tie);
    assert_eq!(points(&played), 8);
}
