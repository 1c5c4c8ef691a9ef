//! Whether one idea, and no other, wins a position.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use coach::{Chain, Difficulty, Overview, Parity, Theme, overview};
use engine::{Engine, Limits, LineValue, Structure};
use rules::{Line, Position};

use crate::plan::Batch;

type Lines = BTreeSet<Line>;

/// An easy double-deal needs at most one box taken first.
const EASY_OFFER: u32 = 3;

pub fn fits(batch: &Batch, position: &Position, engine: &mut Engine) -> bool {
    let view = overview(position);
    let about_taking = matches!(batch.theme, Theme::DoubleDeal | Theme::LeaveFour | Theme::TakeAll);
    if !batch.safe_lines.contains(&view.safe.len())
        || about_taking != (view.on_offer > 0)
        || (batch.difficulty == Difficulty::Easy && view.on_offer > EASY_OFFER)
    {
        return false;
    }
    if about_taking {
        return taking_theme(position, &view, engine) == Some(batch.theme);
    }
    let winning = winning_lines(position, engine);
    let is_choice = (1..=position.free_count() / 2).contains(&winning.len());
    is_choice
        && opening_theme(&view, &winning) == Some(batch.theme)
        && (batch.theme != Theme::ChainCount || count_decides(position, &view, &winning, engine))
}

fn opening_theme(view: &Overview, winning: &Lines) -> Option<Theme> {
    let safe: Lines = view.safe.iter().copied().collect();
    let lines_of = |wanted: fn(&Chain) -> bool| -> Lines {
        view.chains.iter().filter(|it| wanted(it)).flat_map(|it| it.lines.clone()).collect()
    };
    let in_one_chain = |it: &Chain| winning.iter().all(|line| it.lines.contains(line));
    let pairs = view.chains.iter().filter(|chain| chain.boxes.len() == 2);
    let middles: Lines = pairs.map(|pair| pair.lines[1]).collect();
    if *winning == safe {
        Some(Theme::SafeLine)
    } else if winning.is_subset(&safe) {
        (winning.len() <= 2).then_some(Theme::ChainCount)
    } else if !safe.is_empty() {
        let short = |chain: &&Chain| chain.boxes.len() <= 2;
        view.chains.iter().filter(short).any(in_one_chain).then_some(Theme::Sacrifice)
    } else if *winning == cheapest(view) {
        Some(Theme::GiveSmallest)
    } else if *winning == middles {
        Some(Theme::HardHearted)
    } else {
        winning.is_subset(&lines_of(|chain| chain.is_loop)).then_some(Theme::OpenLoop)
    }
}

/// Follows the turn, in which only captures may win until the last two or four boxes.
fn taking_theme(position: &Position, view: &Overview, engine: &mut Engine) -> Option<Theme> {
    if view.chains.iter().filter(|chain| chain.is_open).count() > 1 {
        return None;
    }
    let mut position = position.clone();
    let mut could_decline = false;
    loop {
        let (view, winning) = (overview(&position), winning_lines(&position, engine));
        if view.on_offer == 0 {
            let rest_is_plain = !view.gifts.is_empty() && cheapest(&view).is_subset(&winning);
            return (could_decline && view.safe.is_empty() && rest_is_plain)
                .then_some(Theme::TakeAll);
        }
        if let Some(handout) = Structure::of(&position).handout() {
            could_decline = true;
            if winning == Lines::from([handout.line]) {
                let is_pair = handout.boxes.len() == 2;
                return Some(if is_pair { Theme::DoubleDeal } else { Theme::LeaveFour });
            }
        }
        winning.iter().all(|line| view.captures.contains(line)).then_some(())?;
        position.play(*winning.first()?).ok()?;
    }
}

/// The winning safe lines get control by the long chain rule, and the other safe lines lose it.
fn count_decides(
    position: &Position,
    view: &Overview,
    winning: &Lines,
    engine: &mut Engine,
) -> bool {
    view.safe
        .iter()
        .all(|&line| gets_control(position, line, engine) == Some(winning.contains(&line)))
}

fn gets_control(start: &Position, first: Line, engine: &mut Engine) -> Option<bool> {
    let mover = start.turn()?;
    let wants_odd = overview(start).count?.wants[usize::from(mover)] == Parity::Odd;
    let mut position = start.clone();
    position.play(first).ok()?;
    let (mut opener, mut is_odd) = (None, false);
    while let Some(player) = position.turn() {
        let line = values(&position, engine).iter().min_by_key(|it| Reverse(it.value))?.line;
        let opened = |it: &Chain| !it.is_open && it.boxes.len() > 2 && it.lines.contains(&line);
        if let Some(chain) = overview(&position).chains.into_iter().find(opened) {
            opener = opener.or(Some(player));
            is_odd ^= chain.is_long;
        }
        position.play(line).ok()?;
    }
    Some(opener? != mover).filter(|&in_control| in_control == (is_odd == wants_odd))
}

fn cheapest(view: &Overview) -> Lines {
    let fewest = view.gifts.iter().map(|gift| gift.boxes).min();
    view.gifts.iter().filter(|gift| Some(gift.boxes) == fewest).map(|gift| gift.line).collect()
}

fn winning_lines(position: &Position, engine: &mut Engine) -> Lines {
    let (scores, mover) = (position.scores(), usize::from(position.turn().unwrap_or(0)));
    let lead = scores[mover] as i32 - scores[1 - mover] as i32;
    values(position, engine).iter().filter(|it| lead + it.value > 0).map(|it| it.line).collect()
}

fn values(position: &Position, engine: &mut Engine) -> Vec<LineValue> {
    let lines = engine.analyse(position, &Limits::default()).expect("there are two players").lines;
    assert!(lines.iter().all(|line| line.proved));
    lines
}
