//! Head starts that should make a game close.

use std::ops::ControlFlow;

use record::{ProfileId, Record};
use store::{Summary, Tables};

use super::{Career, Roster, career};
use crate::seat::Seat;

/// By how much of the board a player beats one who is a level weaker, in games between characters.
const SHARE_PER_LEVEL: f64 = 0.35;
/// Where someone with no rated game is taken to be: between Snail and Rabbit.
const UNKNOWN_STRENGTH: f64 = 1.5;
/// Children improve quickly, so only the latest games between two of them count.
const MEETINGS: usize = 5;

/// The head start of each seat on a board of so many boxes. The strongest has none.
pub fn propose(tables: &Tables, seats: &[Seat], boxes: u32) -> store::Result<Vec<u32>> {
    let strengths: Vec<f64> =
        seats.iter().map(|seat| strength(tables, seat)).collect::<store::Result<_>>()?;
    let mut shortfalls = Vec::new();
    for (own, own_strength) in seats.iter().zip(&strengths) {
        let mut total = 0.0;
        for (other, other_strength) in seats.iter().zip(&strengths) {
            let by_rating = SHARE_PER_LEVEL * (other_strength - own_strength);
            total += lead_in_meetings(tables, other, own)?.unwrap_or(by_rating);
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

fn strength(tables: &Tables, seat: &Seat) -> store::Result<f64> {
    match (seat.plays_as(), seat.profile) {
        (Some(character), _) => Ok(career::mark_of(character)),
        (None, Some(id)) => Ok(Career::read(tables, id)?.rating().unwrap_or(UNKNOWN_STRENGTH)),
        (None, None) => Ok(UNKNOWN_STRENGTH),
    }
}

/// The mean share of the board by which `one` has out-taken `other`, if they have met.
fn lead_in_meetings(tables: &Tables, one: &Seat, other: &Seat) -> store::Result<Option<f64>> {
    let Some(profile) = one.profile.or(other.profile).filter(|_| one != other) else {
        return Ok(None);
    };
    let (roster, mut leads) = (Roster::read(tables)?, Vec::new());
    tables.visit_results(Some(&roster.ids_of(profile)), |result| {
        let game = roster.resolve(result.summary);
        if let (Some(ahead), Some(behind)) = (earned(&game, one), earned(&game, other)) {
            let at_stake = game.boxes as f64 * 2.0 / game.players.len() as f64;
            leads.push(f64::from(ahead - behind) / at_stake);
        }
        if leads.len() < MEETINGS { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    Ok((!leads.is_empty()).then(|| leads.iter().sum::<f64>() / leads.len() as f64))
}

/// What this seat's player made in a game without any head start, if they were in it.
fn earned(game: &Summary, seat: &Seat) -> Option<i32> {
    let is_theirs = |profile: Option<ProfileId>, character| match seat.plays_as() {
        Some(own) => character == Some(own),
        None => profile.is_some() && profile == seat.profile,
    };
    game.players.iter().find(|it| is_theirs(it.profile, it.character)).map(|it| it.earned)
}
