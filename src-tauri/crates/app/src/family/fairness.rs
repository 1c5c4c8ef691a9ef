//! Head starts that should make a game close.

use std::ops::ControlFlow;

use record::{Character, ProfileId, Record};
use store::{Summary, Tables};

use super::Roster;
use super::career::mark_of;
use super::results::FEWEST_RATED_BOXES;
use crate::seat::Seat;

/// By how much of the board a player beats one who is a level weaker, in games between characters.
const SHARE_PER_LEVEL: f64 = 0.35;
/// Children improve quickly, so only their latest games count.
const GAMES: usize = 5;

/// The head start of each seat on a board of so many boxes. The strongest has none.
pub fn propose(tables: &Tables, seats: &[Seat], boxes: u32) -> store::Result<Vec<u32>> {
    let strengths: Vec<f64> =
        seats.iter().map(|seat| strength(tables, seat)).collect::<store::Result<_>>()?;
    let mut shortfalls = Vec::new();
    for (own, own_strength) in seats.iter().zip(&strengths) {
        let mut total = 0.0;
        for (other, other_strength) in seats.iter().zip(&strengths) {
            let by_rating = SHARE_PER_LEVEL * (other_strength - own_strength);
            total += expected_lead(tables, other, own, by_rating)?;
        }
        shortfalls.push(total / seats.len() as f64);
    }
    let least = shortfalls.iter().copied().fold(f64::INFINITY, f64::min);
    // With more players, each has a smaller part of the board to win or lose.
    let at_stake = f64::from(boxes) * 2.0 / seats.len() as f64;
    Ok(shortfalls.iter().map(|share| ((share - least) * at_stake).round() as u32).collect())
}

/// After a game with these head starts, everyone gains half of what they lost by. So a run of
/// games settles where they are close, and one lucky game does not swing it.
pub fn adjust(head_starts: &[u32], finished: &Record) -> Vec<u32> {
    let merits: Vec<i32> = Summary::of(finished).players.iter().map(|it| it.merit).collect();
    let best = merits.iter().copied().max().unwrap_or_default();
    let raised = |(seat, &merit): (usize, &i32)| {
        head_starts.get(seat).unwrap_or(&0) + best.abs_diff(merit).div_ceil(2)
    };
    let raised: Vec<u32> = merits.iter().enumerate().map(raised).collect();
    let least = raised.iter().copied().min().unwrap_or_default();
    raised.iter().map(|boxes| boxes - least).collect()
}

/// In levels. A person starts as Snail, and each game against a character takes them halfway to
/// what its margin suggests. The rating on their page does not see margins.
fn strength(tables: &Tables, seat: &Seat) -> store::Result<f64> {
    let start = mark_of(seat.plays_as().unwrap_or(Character::Snail));
    let against_character = |game: &Summary| {
        let [character] = game.players.iter().filter_map(|it| it.character).collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let lead = lead(game, seat, &Seat::for_character(character, seat.colour))?;
        Some((mark_of(character), lead))
    };
    let games = latest(tables, seat.profile, against_character)?;
    Ok(games.iter().rev().fold(start, |strength, &(mark, lead)| {
        let suggested = mark + lead / SHARE_PER_LEVEL;
        // A loss to Raven shows no strength, and a narrow win against Snail no weakness.
        let suggested = if lead > 0.0 { suggested.max(strength) } else { suggested.min(strength) };
        strength.midpoint(suggested)
    }))
}

/// The mean of their latest games together, with `by_rating` counted as one more.
fn expected_lead(tables: &Tables, one: &Seat, other: &Seat, by_rating: f64) -> store::Result<f64> {
    let leads = latest(tables, one.profile.or(other.profile), |game| lead(game, one, other))?;
    Ok((leads.iter().sum::<f64>() + by_rating) / (leads.len() + 1) as f64)
}

/// What `read` finds in a profile's games, from the latest. Tiny boards and other rules say little.
fn latest<T>(
    tables: &Tables,
    profile: Option<ProfileId>,
    read: impl Fn(&Summary) -> Option<T>,
) -> store::Result<Vec<T>> {
    let Some(profile) = profile else { return Ok(Vec::new()) };
    let (roster, mut found) = (Roster::read(tables)?, Vec::new());
    tables.visit_results(Some(&roster.ids_of(profile)), |result| {
        if result.summary.standard && result.summary.boxes >= FEWEST_RATED_BOXES {
            found.extend(read(&roster.resolve(result.summary)));
        }
        if found.len() < GAMES { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    Ok(found)
}

/// The share of the board by which `one` out-took `other`, if both were in this game.
fn lead(game: &Summary, one: &Seat, other: &Seat) -> Option<f64> {
    let at_stake = game.boxes as f64 * 2.0 / game.players.len() as f64;
    Some(f64::from(earned(game, one)? - earned(game, other)?) / at_stake)
}

/// What this seat's player made in a game without any head start, if they were in it.
fn earned(game: &Summary, seat: &Seat) -> Option<i32> {
    let is_theirs = |profile: Option<ProfileId>, character| match seat.plays_as() {
        Some(own) => character == Some(own),
        None => profile.is_some() && profile == seat.profile,
    };
    game.players.iter().find(|it| is_theirs(it.profile, it.character)).map(|it| it.earned)
}
