use super::*;

#[test]
fn a_knockout_leaves_one_unbeaten_and_replays_each_tie_the_other_way_round() {
    for count in 2..=40 {
        let played = begin(System::Knockout, count).finish(&mut Rng::with_seed(count as u64));
        assert_eq!(played.rounds.len() as u32, count.next_power_of_two().ilog2());
        assert!(played.rounds[1..].iter().all(|round| round.byes.is_empty()));
        let table = played.standings();
        assert_eq!([table[0].place, table[1].place], [1, 2]);
        assert!(
            (0..count).all(|it| played.losses(it) == usize::from(it as u32 != table[0].entrant))
        );
        for ((round, index), tie) in played.slots().filter(|(_, it)| it.winner().is_none()) {
            assert_eq!(
                played.rounds[round].pairings[index + 1].players,
                [tie.players[1], tie.players[0]]
            );
        }
    }
}

#[test]
fn another_winner_in_a_knockout_takes_the_old_ones_place_and_other_results_stay() {
    let mut played = begin(System::Knockout, 8);
    while let Some(slot) = played.next_game() {
        played.enter_result(slot, GameOutcome::FirstWon);
    }
    let other_half = played.rounds[1].pairings[1].clone();
    played.enter_result((0, 0), GameOutcome::SecondWon);
    assert_eq!((played.rounds.len(), played.next_game()), (2, Some((1, 0))));
    assert_eq!(pair(&played.rounds[1].pairings[0]), [1, 2].into());
    assert_eq!(played.rounds[1].pairings[1], other_half);
}

fn won_by_starters(count: usize) -> Tournament {
    let mut played = begin(System::Knockout, count);
    while let Some(slot) = played.next_game() {
        played.enter_result(slot, GameOutcome::FirstWon);
    }
    played
}

#[test]
fn a_knockout_result_that_is_cleared_and_entered_again_loses_no_later_game() {
    let mut played = won_by_starters(8);
    let before = played.rounds[1..].to_vec();
    played.set_absent(before[0].pairings[1].players[1], true, 1).unwrap();
    played.clear_result((0, 0), 1);
    assert_eq!((played.rounds.len(), played.next_game()), (1, Some((0, 0))));
    played.enter_result((0, 0), GameOutcome::FirstWon);
    assert_eq!(played.rounds[1..], before);
}

#[test]
fn a_finalist_who_is_away_comes_second_until_they_are_back() {
    let mut played = won_by_starters(4);
    played.clear_result((1, 0), 1);
    let [away, other] = played.rounds[1].pairings[0].players;
    played.set_absent(away, true, 1).unwrap();
    let places: Vec<_> = played.standings().iter().map(|it| (it.place, it.entrant)).collect();
    assert_eq!(places[..2], [(1, other as u32), (2, away as u32)]);
    let last = played.bracket().pop().unwrap();
    assert_eq!((last.round, last.winner, last.away), (1, Some(other as u32), vec![away as u32]));
    played.set_absent(away, false, 2).unwrap();
    assert_eq!(played.next_game(), Some((1, 0)));
}

#[test]
fn the_bracket_of_five_is_as_drawn_by_hand() {
    let shown = |played: &Tournament| -> Vec<_> {
        let meetings = played.bracket().into_iter();
        meetings.map(|it| (it.round, it.row, it.rows, it.players, it.winner, it.next)).collect()
    };
    let mut played = begin(System::Knockout, 5);
    let mut expected = [
        (1, 0, 1, vec![Some(0), Some(1)], None, Some(3)),
        (0, 1, 1, vec![Some(3), Some(4)], None, Some(2)),
        (1, 1, 1, vec![Some(2), None], None, Some(3)),
        (2, 0, 2, vec![None, None], None, None),
    ];
    assert_eq!(shown(&played), expected);
    played.enter_result((0, 0), GameOutcome::Tie);
    assert_eq!(shown(&played), expected);
    played.enter_result((0, 1), GameOutcome::FirstWon);
    (expected[1].4, expected[2].3[1]) = (Some(4), Some(4));
    assert_eq!(shown(&played), expected);
}

#[test]
fn once_a_game_is_played_nothing_but_a_late_entry_changes_the_lines_of_a_bracket() {
    let lines = |played: &Tournament| -> Vec<_> {
        played.bracket().iter().map(|it| (it.round, it.row, it.rows, it.next)).collect()
    };
    for count in (2..=20).chain([40, 64]) {
        let random = &mut Rng::with_seed(count as u64);
        let mut played = begin(System::Knockout, count);
        let drawn = lines(&played);
        assert_eq!(drawn.len(), count - 1);
        while let Some(slot) = played.next_game() {
            played.enter_result(slot, random.choice(OUTCOMES).unwrap());
            played.set_absent(random.usize(..count), random.u8(..3) == 0, 1).unwrap();
            assert_eq!(lines(&played), drawn, "{count}");
            check_bracket(&played);
        }
    }
}

#[test]
fn whoever_is_away_gives_their_own_opponent_the_round_and_is_out_once_it_is_over() {
    let mut played = begin(System::Knockout, 8);
    played.enter_result((0, 0), GameOutcome::FirstWon);
    let before = played.rounds.clone();
    played.set_absent(2, true, 1).unwrap();
    assert_eq!(played.rounds[0].byes, [3]);
    played.set_absent(2, false, 2).unwrap();
    assert_eq!(played.rounds, before);

    played.set_absent(2, true, 3).unwrap();
    played.enter_result((0, 1), GameOutcome::FirstWon);
    played.enter_result((0, 2), GameOutcome::FirstWon);
    played.set_absent(2, false, 4).unwrap();
    let pairs: Vec<_> = played.rounds[1].pairings.iter().map(pair).collect();
    assert_eq!(pairs, [[0, 3].into(), [4, 6].into()]);
}

#[test]
fn a_correction_keeps_the_games_of_others_and_changing_it_back_restores_all() {
    for seed in 0..200 {
        let random = &mut Rng::with_seed(seed);
        let count = random.usize(4..30);
        let mut played = begin(System::Knockout, count);
        while let Some(slot) = played.next_game() {
            played.enter_result(slot, GameOutcome::FirstWon);
            match random.u8(..8) {
                0 => played.set_absent(random.usize(..count), true, 1).unwrap(),
                1 => drop(played.join(guest(played.entrants.len()))),
                _ => {}
            }
        }
        let before = played.clone();
        let (slot, game) = random.choice(before.slots().collect::<Vec<_>>()).unwrap();
        played.enter_result(slot, GameOutcome::SecondWon);
        let mut redone = played.clone();
        while let Some(slot) = redone.next_game() {
            redone.enter_result(slot, GameOutcome::FirstWon);
        }
        let place = |player| before.draw.iter().position(|&it| it == Some(player)).unwrap();
        for ((round, _), other) in before.slots() {
            let branch = |it: &Pairing| place(it.players[0]) >> (round + 1);
            let is_on_its_way = round >= slot.0 && branch(other) == branch(game);
            assert!(is_on_its_way || redone.pairings().any(|it| it == other), "{seed}");
        }
        for mut changed in [played, redone] {
            changed.enter_result(slot, GameOutcome::FirstWon);
            assert_eq!(changed.rounds, before.rounds, "{seed}");
        }
    }
}

#[test]
fn a_late_entry_meets_someone_who_had_a_bye_or_else_adds_a_round() {
    let mut played = begin(System::Knockout, 7);
    played.enter_result((0, 0), GameOutcome::FirstWon);
    played.join(guest(7)).unwrap();
    assert_eq!(pair(&played.rounds[0].pairings[0]), [0, 7].into());

    let first_round = played.rounds[0].pairings.clone();
    played.join(guest(8)).unwrap();
    assert_eq!(played.rounds[0], Round { pairings: first_round, byes: vec![8] });
    let played = played.finish(&mut Rng::with_seed(1));
    assert_eq!(played.rounds.len(), 4);
    assert_eq!((0..9).filter(|&it| played.losses(it) == 0).count(), 1);
}

#[test]
fn copies_that_were_drawn_for_other_players_keep_every_result() {
    let mut desk = begin(System::Knockout, 8);
    let mut laptop = desk.clone();
    desk.enter_result((0, 0), GameOutcome::FirstWon);
    laptop.set_absent(2, true, 1).unwrap();
    laptop.join(guest(8)).unwrap();
    laptop.enter_result((0, 1), GameOutcome::Tie);
    laptop.enter_result((0, 2), GameOutcome::FirstWon);
    laptop.enter_result((0, 4), GameOutcome::FirstWon);
    for (mut merged, other) in [(desk.clone(), &laptop), (laptop.clone(), &desk)] {
        merged.take_in(other);
        let finished = merged.pairings().filter(|it| it.result.is_some());
        let mut pairs: Vec<_> = finished.map(|it| it.players).collect();
        pairs.sort_unstable();
        assert_eq!(pairs, [[0, 1], [3, 4], [4, 3], [7, 8]]);
        check_bracket(&merged);
        let once = merged.clone();
        merged.take_in(other);
        assert_eq!(merged, once);
    }
}

#[test]
fn a_result_that_is_cleared_after_its_players_have_left_can_be_entered_again() {
    let mut played = won_by_starters(8);
    played.take_attendance(&[0, 1], &[], 1).unwrap();
    let before = played.rounds.clone();
    played.clear_result((0, 0), 2);
    assert_eq!(played.next_game(), Some((0, 0)));
    assert!(played.join(guest(8)).is_err());
    played.enter_result((0, 0), GameOutcome::FirstWon);
    assert_eq!(played.rounds[1..], before[1..]);
}

#[test]
fn a_forfeit_stands_whoever_else_comes_and_goes_unless_its_round_is_opened_for_them() {
    let mut played = begin(System::Knockout, 4);
    played.enter_result((0, 0), GameOutcome::FirstWon);
    for (entrant, is_absent) in [(3, true), (3, false), (0, true), (0, false)] {
        played.set_absent(entrant, is_absent, 1).unwrap();
    }
    assert_eq!(pair(&played.rounds[1].pairings[0]), [0, 2].into());

    played.set_absent(3, true, 2).unwrap();
    played.clear_result((0, 0), 3);
    played.set_absent(3, false, 4).unwrap();
    assert_eq!(pair(&played.rounds[0].pairings[1]), [2, 3].into());
}

#[test]
fn a_merge_keeps_the_games_of_those_who_left_after_playing_them() {
    let mut desk = begin(System::Knockout, 4);
    let mut laptop = desk.clone();
    desk.enter_result((0, 0), GameOutcome::FirstWon);
    laptop.enter_result((0, 1), GameOutcome::Tie);
    laptop.enter_result((0, 2), GameOutcome::SecondWon);
    laptop.set_absent(3, true, 2).unwrap();
    desk.take_in(&laptop);
    let winners: Vec<_> = desk.rounds[0].pairings.iter().map(Pairing::winner).collect();
    assert_eq!(winners, [Some(0), None, Some(2)]);
}

#[test]
fn a_merge_gives_a_late_entry_its_game_before_the_round_can_end() {
    let mut desk = begin(System::Knockout, 7);
    desk.enter_result((0, 0), GameOutcome::FirstWon);
    let mut laptop = desk.clone();
    desk.enter_result((0, 1), GameOutcome::FirstWon);
    laptop.enter_result((0, 2), GameOutcome::FirstWon);
    laptop.join(guest(7)).unwrap();
    desk.take_in(&laptop);
    assert_eq!(pair(desk.pairing(desk.next_game().unwrap()).unwrap()), [0, 7].into());
}

/// No two meetings of a round share a row, every game is there, each line leads its winner on, and
/// the last winner leads the table.
pub fn check_bracket(played: &Tournament) {
    let bracket = played.bracket();
    let cells: Vec<_> = (bracket.iter())
        .flat_map(|it| (it.row..it.row + it.rows).map(|row| (it.round, row)))
        .collect();
    assert_eq!(cells.len(), BTreeSet::from_iter(&cells).len());
    for ((round, _), game) in played.slots() {
        let players = game.players.map(|it| Some(it as u32));
        let mut meetings = bracket.iter().filter(|it| it.round as usize == round);
        assert!(meetings.any(|it| players.iter().all(|player| it.players.contains(player))));
    }
    for meeting in bracket.iter().filter(|it| it.winner.is_some()) {
        match meeting.next {
            Some(next) => assert!(bracket[next as usize].players.contains(&meeting.winner)),
            None if played.rounds.is_empty() => {}
            None => {
                let table = played.standings();
                assert_eq!((Some(table[0].entrant), table[1].place), (meeting.winner, 2));
                assert_eq!(played.next_game(), None);
            }
        }
    }
}
