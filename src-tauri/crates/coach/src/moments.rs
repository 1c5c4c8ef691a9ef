//! The few moves that decided a game.

use std::cmp::Reverse;

use rules::{Game, Player, Position};

use crate::insight::has_reasons;
use crate::scene::{Scene, is_duel, is_safe, opens_long};
use crate::{Advice, Fact, Grade, MoveReview};

const MOST_MOMENTS: usize = 5;

/// How easily a person could have seen a fault. Its weight is this, times the boxes that it cost.
const OBSCURE: u32 = 1;
const SUBTLE: u32 = 2;
const COUNTABLE: u32 = 3;
const PLAIN: u32 = 5;

/// A fault of less weight is a key moment only if it decided the game or changed its outcome.
pub const LEAST_WEIGHT: u32 = 3;

/// Bounds the look for the first forced opening, which passes over the board for each long one.
const MOST_CELLS_EXAMINED: usize = 1_000_000;

/// Between two players only a proof can name the move that lost the game.
pub fn decisive(moves: &[MoveReview], end: &Position) -> Option<u32> {
    let mut losing = moves.iter().filter(|it| has_lost(end, it.player));
    let verdict = if is_duel(end) {
        losing.rfind(|it| it.grade == Grade::Blunder)
    } else {
        losing.filter(|it| it.cost > 0).min_by_key(|it| Reverse(weight(it)))
    };
    verdict.map(|it| it.index)
}

/// The proofs run without a gap to the end, and a loser who was ever not lost in them has blundered.
pub fn lost_by(moves: &[MoveReview], end: &Position) -> Option<u32> {
    let is_open_question =
        is_duel(end) && end.winners().len() == 1 && decisive(moves, end).is_none();
    is_open_question.then(|| moves.iter().take_while(|it| !it.proved).count() as u32)
}

pub fn has_lost(end: &Position, player: Player) -> bool {
    let winners = end.winners();
    !winners.is_empty() && !winners.contains(&player)
}

/// The key moments, in order.
pub fn pick(
    moves: &[MoveReview],
    end: &Position,
    decisive: Option<u32>,
    advice: &[Advice],
) -> Vec<u32> {
    let (winners, lost) = (end.winners(), |player| has_lost(end, player));
    let matters = |it: &&MoveReview| match it.grade {
        Grade::Blunder => true,
        _ => weight(it) >= LEAST_WEIGHT && winners != [it.player],
    };
    let mut faults: Vec<&MoveReview> = moves.iter().filter(matters).collect();
    faults.sort_by_key(|it| (!lost(it.player), Reverse(weight(it))));

    let finest = moves.iter().filter_map(|verdict| match &verdict.fact {
        // A long chain given up by a player who goes on to lose is seldom meant as a sacrifice.
        Some(Fact::GoodSacrifice { boxes, .. }) if boxes.len() > 2 && lost(verdict.player) => None,
        Some(Fact::GoodSacrifice { gain, .. }) => Some(((true, *gain), verdict)),
        Some(Fact::GoodDoubleDeal { gain, .. }) => Some(((false, *gain), verdict)),
        _ => None,
    });
    let finest = finest.max_by_key(|&(merit, _)| merit).map(|(_, verdict)| verdict);
    let to_practise = advice.iter().filter(|it| lost(it.player)).filter_map(|it| it.example);
    let firsts = decisive.into_iter().chain(to_practise).map(|index| &moves[index as usize]);
    let mut picked: Vec<&MoveReview> = Vec::new();
    for verdict in firsts.chain(finest) {
        if !picked.contains(&verdict) {
            picked.push(verdict);
        }
    }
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
    indices
}

pub fn weight(verdict: &MoveReview) -> u32 {
    plainness(verdict) * verdict.cost
}

fn plainness(verdict: &MoveReview) -> u32 {
    match verdict.fact {
        Some(Fact::WeakerSafeLine) => OBSCURE,
        Some(Fact::MissedSacrifice { .. } | Fact::OpenedWrong { .. }) => SUBTLE,
        Some(Fact::LostChainFight { .. } | Fact::WrongGift { .. }) => COUNTABLE,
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
