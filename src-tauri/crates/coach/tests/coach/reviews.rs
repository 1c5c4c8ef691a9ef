use std::collections::BTreeSet;
use std::time::Duration;

use coach::{Fact, Grade, Skill, Status, best_play, chances, lessons, review, try_again};
use engine::{Level, Limits};
use rules::{MoveError, Setup, Shape};

use crate::claims::facts::check_on_board;
use crate::claims::games::{Audit, Tally, generate, generate_variant, nodes, play, positions};
use crate::claims::naive::{given, lead, safe_lines};
use crate::claims::oracle::Oracle;
use crate::{engine, game, lines, setup};

#[test]
fn every_claim_holds_in_generated_games() {
    let mut audit =
        Audit { engine: engine(), limits: nodes(2000), exhaustive_lines: 17, tally: Tally::new() };
    for seed in 0..50 {
        assert_eq!(audit.check(&generate(seed)), Ok(()), "game {seed}");
    }
    for kind in ["GaveAway", "MissedBoxes", "OpenedLonger", "LostControl", "LostChainFight"] {
        assert!(audit.tally.contains_key(&format!("fact: {kind}, proved")), "{kind}");
    }
    for kind in [
        "control: Lost",
        "control: KeptTooDearly",
        "walkthrough: Count",
        "walkthrough: Control",
        "chance: DoubleDealing",
        "chance: ChainCount",
    ] {
        assert!(audit.tally.contains_key(&format!("{kind}, proved")), "{kind}");
    }
}

#[test]
fn every_claim_holds_on_shaped_boards() {
    let mut audit =
        Audit { engine: engine(), limits: nodes(1000), exhaustive_lines: 16, tally: Tally::new() };
    let names = ["ring", "key", "dog", "heart", "fish", "diamond", "mushroom"];
    for (seed, name) in (0..21).zip(names.iter().cycle()) {
        let shape = Shape::named(name).unwrap();
        let setup = Setup::two_players(shape.grid()).with_shape(shape);
        let game = play(setup, &[Level::ALL[seed as usize % 5], Level::Strong], seed);
        assert_eq!(audit.check(&game), Ok(()), "game {seed}");
    }
}

#[test]
fn every_claim_holds_under_other_rules() {
    let mut audit =
        Audit { engine: engine(), limits: nodes(1000), exhaustive_lines: 16, tally: Tally::new() };
    for seed in 0..66 {
        assert_eq!(audit.check(&generate_variant(seed)), Ok(()), "game {seed}");
    }
    for kind in [
        "fact: Unexplained, proved",
        "fact: LostChainFight, proved",
        "hint: MustTake, proved",
        "hint: Unexplained, proved",
        "hint: Unexplained, estimated",
    ] {
        assert!(audit.tally.contains_key(kind), "{kind}");
    }
}

#[test]
fn whoever_loses_to_strong_is_given_a_reason_and_a_lesson() {
    let (engine, mut losses) = (&mut engine(), 0);
    for seed in 0..30 {
        let game = play(setup(5, 5, 2), &[Level::ALL[seed % 3], Level::Strong], seed as u64);
        if game.position().winners() == [1] {
            let review = review(&game, engine, &nodes(5000), |_| ()).unwrap();
            assert_ne!(review.decisive.is_some(), review.lost_by.is_some());
            let advice = review.advice.iter().find(|it| it.player == 0).unwrap();
            assert!(lessons().iter().any(|lesson| lesson.id == advice.lesson));
            assert!(advice.example.is_none_or(|it| review.key_moments.contains(&it)));
            losses += 1;
        }
    }
    assert!(losses > 20);
}

#[test]
fn results_arrive_from_the_end_until_cancelled() {
    let game = play(setup(3, 3, 2), &[Level::Casual], 1);
    let mut arrived = Vec::new();
    let whole = review(&game, &mut engine(), &nodes(1000), |it| arrived.push(it.clone())).unwrap();
    assert!(arrived.iter().rev().eq(&whole.moves));

    let (limits, mut indices) = (nodes(1000), Vec::new());
    let cancelled = review(&game, &mut engine(), &limits, |verdict| {
        indices.push(verdict.index);
        if indices.len() == 3 {
            limits.cancel.cancel();
        }
    });
    assert_eq!((cancelled, indices), (None, vec![23, 22, 21]));
}

#[test]
fn without_time_every_move_is_still_reported_and_none_is_proved() {
    let limits = Limits { time: Some(Duration::ZERO), ..Limits::default() };
    for size in [1, 4, 20] {
        let game = play(setup(size, size, 2), &[Level::Beginner], 2);
        let review = review(&game, &mut engine(), &limits, |_| ()).unwrap();
        assert_eq!(review.moves.len(), game.moves().len());
        assert!(review.moves.iter().all(|verdict| !verdict.proved));
    }
}

#[test]
fn beyond_proof_greed_is_seen_to_lose_control() {
    let game = play(setup(16, 16, 2), &[Level::Careful], 3);
    let review = review(&game, &mut engine(), &nodes(0), |_| ()).unwrap();
    let mut greedy = 0;
    for (position, verdict) in positions(&game).iter().zip(&review.moves) {
        if let Some(fact @ Fact::LostControl { .. }) = &verdict.fact {
            assert_eq!(check_on_board(position, verdict.line, verdict.best, fact), Ok(()));
            greedy += u32::from(!verdict.proved);
        }
    }
    assert!(greedy > 0);
}

#[test]
fn an_estimated_moment_accepts_every_safe_line() {
    for players in 2..=4 {
        let game = game(setup(7, 7, players), "a1-b1 a1-a2 a2-b2");
        let review = review(&game, &mut engine(), &nodes(100), |_| ()).unwrap();
        let (moment, position) = (&review.moves[2], &positions(&game)[2]);
        assert_eq!((moment.grade, moment.proved, moment.cost), (Grade::Inaccuracy, false, 1));
        assert_eq!((review.key_moments.as_slice(), moment.lesson), (&[2][..], Some("thirdSide")));
        let engine = &mut engine();
        for line in position.free_lines() {
            let attempt = try_again(position, moment, line, engine, &nodes(100)).unwrap();
            assert_eq!(attempt.accepted, safe_lines(position).contains(&line));
            assert_eq!(
                (attempt.cost as usize, attempt.proved),
                (given(position, line).len(), false)
            );
        }
    }
}

#[test]
fn a_line_that_is_not_free_is_refused() {
    let (game, engine, limits) = (game(setup(2, 2, 2), "a1-b1 a1-a2"), &mut engine(), &nodes(100));
    let review = review(&game, engine, limits, |_| ()).unwrap();
    let position = &positions(&game)[1];
    for (line, fault) in
        lines("a1-b1 h8-h9").into_iter().zip([MoveError::AlreadyDrawn, MoveError::OffBoard])
    {
        assert_eq!(try_again(position, &review.moves[1], line, engine, limits), Err(fault));
        assert_eq!(best_play(position, Some(line), engine, limits), Err(fault));
    }
}

#[test]
fn best_play_reaches_the_known_value_of_3x3_and_only_estimates_for_three() {
    let play = |players| {
        let start = game(setup(3, 3, players), "");
        best_play(start.position(), None, &mut engine(), &nodes(1_000_000)).unwrap()
    };
    let (duel, three) = (play(2), play(3));
    assert_eq!((duel.scores, duel.proved), (vec![3, 6], true));
    assert_eq!((three.lines.len(), three.finished, three.proved), (24, true, false));
}

#[test]
fn a_gift_is_put_down_to_the_third_side_only_where_most_safe_lines_would_have_helped() {
    let mut seen = [0, 0];
    for seed in 0..40 {
        let game = play(setup(3, 3, 2), &[Level::Beginner], seed);
        let review = review(&game, &mut engine(), &Limits::default(), |_| ()).unwrap();
        let positions = positions(&game);
        let oracle = &mut Oracle::new(&positions[8], 16);
        for (position, verdict) in positions.iter().zip(&review.moves).skip(8) {
            let is_plain = match (&verdict.fact, verdict.grade) {
                (Some(Fact::GaveAway { .. }), Grade::Blunder) => true,
                (Some(Fact::WrongGift { .. }), Grade::Blunder) => false,
                _ => continue,
            };
            let safe = safe_lines(position);
            let wins = |&&line: &&_| lead(position) + oracle.value_of(position, line) > 0;
            assert_eq!(is_plain, 2 * safe.iter().filter(wins).count() >= safe.len(), "{seed}");
            seen[usize::from(is_plain)] += 1;
        }
    }
    assert!(seen.iter().all(|&count| count > 0), "{seen:?}");
}

#[test]
fn a_missed_chance_becomes_a_puzzle_that_its_own_line_fails_and_hints_solve() {
    let mut skills = BTreeSet::new();
    for seed in 0..24 {
        let levels = [Level::ALL[seed as usize % 3], Level::Casual];
        let game = play(setup(4 + 3 * u32::from(seed == 0), 4, 2), &levels, seed);
        for chance in chances(&game, &mut engine()).into_iter().filter(|it| it.cost > 0) {
            let (exercise, index) = (chance.exercise(&game).unwrap(), chance.index as usize);
            let own = positions(&game)[index].scores()[usize::from(chance.player)];
            assert_eq!(exercise.start.position().scores()[0], own);
            let again = exercise.assess(&[game.moves()[index].line()]).unwrap().status;
            assert!(matches!(again, Status::Failed { .. }), "{seed} {chance:?}");
            let mut played = Vec::new();
            while exercise.assess(&played).unwrap().status == Status::Open {
                played.push(exercise.hint(&played).unwrap().line);
            }
            assert_eq!(exercise.assess(&played).unwrap().status, Status::Solved);
            skills.insert(chance.skill);
        }
    }
    assert_eq!(skills, Skill::ALL.into());
}
