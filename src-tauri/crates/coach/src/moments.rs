//! The few moves that decided a game.

use std::cmp::Reverse;

use rules::{Game, Player, Position};

use crate::insight::has_reasons;
use crate::scene::{Scene, is_duel, is_safe, opens_long};
use crate::{Fact, Grade, MoveReview};

const MOST_MOMENTS: usize = 5;

/// How easily a person could have seen a fault. Its weight is this, times the boxes that it cost.
const OBSCURE: u32 = 1;
const SUBTLE: u32 = 2;
const COUNTABLE: u32 = 3;
const PLAIN: u32 = 5;

/// A fault of less weight is a key moment only if it decided the game or changed its outcome.
const LEAST_WEIGHT: u32 = 3;

/// Bounds the look for the first forced opening, which passes over the board for each long one.
const MOST_CELLS_EXAMINED: usize = 1_000_000;

/// The key moments in order, and the decisive one.
pub fn pick(moves: &[MoveReview], end: &Position) -> (Vec<u32>, Option<u32>) {
    let winners = end.winners();
    let lost = |player: Player| !winners.is_empty() && !winners.contains(&player);
    let matters = |it: &&MoveReview| match it.grade {
        Grade::Blunder => true,
        _ => weight(it) >= LEAST_WEIGHT && winners != [it.player],
    };
    let mut faults: Vec<&MoveReview> = moves.iter().filter(matters).collect();
    faults.sort_by_key(|it| (!lost(it.player), Reverse(weight(it))));

    let losing: Vec<&MoveReview> = moves.iter().filter(|verdict| lost(verdict.player)).collect();
    let last_blunder = losing.iter().copied().rfind(|verdict| verdict.grade == Grade::Blunder);
    let decisive = if has_reasons(end) { reason(&losing, last_blunder, end) } else { last_blunder };

    let finest = moves.iter().filter_map(|verdict| match &verdict.fact {
        // A long chain given up by a player who goes on to lose is seldom meant as a sacrifice.
        Some(Fact::GoodSacrifice { boxes, .. }) if boxes.len() > 2 && lost(verdict.player) => None,
        Some(Fact::GoodSacrifice { gain, .. }) => Some(((true, *gain), verdict)),
        Some(Fact::GoodDoubleDeal { gain, .. }) => Some(((false, *gain), verdict)),
        _ => None,
    });
    let finest = finest.max_by_key(|&(merit, _)| merit).map(|(_, verdict)| verdict);
    let mut picked: Vec<&MoveReview> =
        [decisive, last_blunder, finest].into_iter().flatten().collect();
    picked.dedup();
    // One of each kind of fault teaches more than the same one five times.
    for most_alike in [1, 2] {
        for &fault in &faults {
            let alike = |it: &&&MoveReview| (it.player, it.lesson) == (fault.player, fault.lesson);
            if picked.len() < MOST_MOMENTS
                && picked.iter().filter(alike).count() < most_alike
                && !picked.contains(&fault)
            {
                picked.push(fault);
            }
        }
    }
    let mut indices: Vec<u32> = picked.iter().map(|verdict| verdict.index).collect();
    indices.sort_unstable();
    (indices, decisive.map(|verdict| verdict.index))
}

/// Which of the losers' moves best explains the result.
fn reason<'a>(
    losing: &[&'a MoveReview],
    last_blunder: Option<&'a MoveReview>,
    end: &Position,
) -> Option<&'a MoveReview> {
    let faults = || losing.iter().copied().filter(|verdict| verdict.cost > 0);
    let weightiest = |fits: fn(&&MoveReview) -> bool| {
        faults().filter(fits).min_by_key(|verdict| Reverse(weight(verdict)))
    };
    // A game can be lost before the proofs begin. Early gifts explain that if they are half of it.
    let first_proved = losing.iter().find(|verdict| verdict.proved).and_then(|it| it.before);
    let deficit = first_proved.map_or(0, |margin| margin.boxes.unsigned_abs());
    let thrown_early: u32 = faults().filter(|verdict| !verdict.proved).map(|it| it.loss).sum();
    let thrown: u32 = faults().map(|verdict| verdict.loss).sum();
    let gap = end.scores().iter().max()? - end.scores().iter().min()?;
    let forced = losing.iter().find(|it| matches!(it.fact, Some(Fact::HadToOpen { .. })));

    (last_blunder.filter(|verdict| plainness(verdict) > OBSCURE))
        .or(weightiest(|verdict| !verdict.proved).filter(|_| 2 * thrown_early >= deficit))
        .or(weightiest(|verdict| plainness(verdict) > SUBTLE).filter(|_| 2 * thrown >= gap))
        .or(forced.copied())
        .or(last_blunder)
        .or(weightiest(|_| true))
}

fn weight(verdict: &MoveReview) -> u32 {
    plainness(verdict) * verdict.cost
}

fn plainness(verdict: &MoveReview) -> u32 {
    match verdict.fact {
        Some(Fact::WeakerSafeLine) => OBSCURE,
        Some(Fact::MissedSacrifice { .. } | Fact::OpenedWrong { .. }) => SUBTLE,
        Some(Fact::LostChainFight { .. }) => COUNTABLE,
        _ => PLAIN,
    }
}

/// The first move of a two-player game that had to open a long chain or a loop, if others remained.
pub fn first_long_opening(game: &Game) -> Option<(usize, Fact)> {
    let mut position = Some(Position::new(game.setup())).filter(is_duel).filter(has_reasons)?;
    let last_safe = last_safe_move(game);
    let mut looks = MOST_CELLS_EXAMINED / position.grid().square_count();
    for (index, played) in game.moves().iter().enumerate() {
        if Some(index) > last_safe && opens_long(&position, played.line()) {
            looks = looks.checked_sub(1)?;
            let scene = Scene::of(&position);
            if scene.only_long_left() {
                let runs = scene.structure.chains();
                let chains = runs.iter().filter(|chain| chain.is_long()).count() as u32;
                let (boxes, loops) = (scene.given(played.line()), runs.len() as u32 - chains);
                return (runs.len() > 1)
                    .then_some((index, Fact::HadToOpen { boxes, chains, loops }));
            }
        }
        position.play(played.line()).ok()?;
    }
    None
}

fn last_safe_move(game: &Game) -> Option<usize> {
    let (mut position, mut last) = (Position::new(game.setup()), None);
    for (index, played) in game.moves().iter().enumerate() {
        if is_safe(&position, played.line()) {
            last = Some(index);
        }
        position.play(played.line()).ok()?;
    }
    last
}
