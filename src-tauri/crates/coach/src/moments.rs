//! The few moves that decided a game.

use std::cmp::Reverse;

use rules::{Game, Player, Position};

use crate::scene::{Scene, is_duel, is_safe, takes};
use crate::{Fact, Grade, MoveReview};

const MOST_MOMENTS: usize = 5;

/// How many openings are examined for the first forced one. Each costs a pass over the board.
const MOST_CELLS_EXAMINED: usize = 1_000_000;

/// The key moments in order, and the decisive one.
pub fn pick(moves: &[MoveReview], end: &Position) -> (Vec<u32>, Option<u32>) {
    let winners = end.winners();
    let lost = |player: Player| !winners.is_empty() && !winners.contains(&player);
    let losing = || moves.iter().filter(|verdict| lost(verdict.player));
    let mut faults: Vec<&MoveReview> = moves.iter().filter(|verdict| verdict.cost > 0).collect();
    faults.sort_by_key(|it| (!lost(it.player), it.grade != Grade::Blunder, Reverse(it.cost)));

    let last_blunder = losing().rfind(|verdict| verdict.grade == Grade::Blunder);
    let forced = losing().find(|verdict| matches!(verdict.fact, Some(Fact::HadToOpen { .. })));
    let dearest = faults.iter().copied().find(|verdict| lost(verdict.player));
    // Without a blunder the game was lost before the proofs begin. Boxes thrown away explain that
    // only if they would have closed the gap.
    let thrown: u32 = losing().map(|verdict| verdict.loss).sum();
    let gap = end.scores().iter().max().unwrap_or(&0) - end.scores().iter().min().unwrap_or(&0);
    let decisive = last_blunder.or(dearest.filter(|_| thrown >= gap)).or(forced).or(dearest);

    let praise = moves.iter().filter(|verdict| verdict.grade == Grade::Great);
    let finest = praise.min_by_key(|verdict| match verdict.fact {
        Some(Fact::GoodSacrifice { gain, .. }) => (0, Reverse(gain)),
        Some(Fact::GoodDoubleDeal { gain, .. }) => (1, Reverse(gain)),
        _ => (2, Reverse(0)),
    });
    let mut picked: Vec<&MoveReview> = decisive.into_iter().chain(finest).collect();
    // One of each kind of fault teaches more than the same one five times.
    for most_alike in [1, 2] {
        for &fault in &faults {
            let alike =
                |other: &&&MoveReview| (other.player, other.lesson) == (fault.player, fault.lesson);
            let matters = lost(fault.player) || winners.len() != 1 || fault.grade == Grade::Blunder;
            if picked.len() < MOST_MOMENTS
                && matters
                && picked.iter().filter(alike).count() < most_alike
                && picked.iter().all(|other| other.index != fault.index)
            {
                picked.push(fault);
            }
        }
    }
    let mut indices: Vec<u32> = picked.iter().map(|verdict| verdict.index).collect();
    indices.sort_unstable();
    (indices, decisive.map(|verdict| verdict.index))
}

/// The first move of a two-player game that had to open a long chain or a loop, if others remained.
pub fn first_long_opening(game: &Game) -> Option<(usize, Fact)> {
    let mut position = Some(Position::new(game.setup())).filter(is_duel)?;
    let last_safe = {
        let mut replay = position.clone();
        let was_safe = |played: &rules::Move| {
            let safe = is_safe(&replay, played.line());
            replay.play(played.line()).is_ok() && safe
        };
        game.moves().iter().map(was_safe).collect::<Vec<_>>().iter().rposition(|&safe| safe)?
    };
    let mut looks = MOST_CELLS_EXAMINED / position.grid().square_count();
    for (index, played) in game.moves().iter().enumerate() {
        if index > last_safe && !takes(&position, played.line()) {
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
