//! The tournaments in the database.

use std::collections::BTreeSet;

use store::{Document, GameKey, Millis, Tables};

use super::{MOST_ENTRANTS, Slot, System, Tournament};

pub const KIND: &str = "tournament";

pub fn get(tables: &Tables, id: &str) -> store::Result<Option<Tournament>> {
    Ok(tables.document(KIND, id)?.as_ref().and_then(read))
}

/// From the latest changed, each with its id and that time.
pub fn all(tables: &Tables) -> store::Result<Vec<(String, Tournament, Millis)>> {
    changed_since(tables, Millis::MIN)
}

pub fn changed_since(
    tables: &Tables,
    since: Millis,
) -> store::Result<Vec<(String, Tournament, Millis)>> {
    let documents = tables.documents_since(KIND, since)?.into_iter();
    Ok(documents.filter_map(|it| read(&it).map(|found| (it.key, found, it.changed))).collect())
}

/// The tournament that a game was set out for.
pub fn of_game(
    tables: &Tables,
    game: GameKey,
) -> store::Result<Option<(String, Tournament, Slot)>> {
    Ok(tables.documents_holding(KIND, &game.to_string())?.into_iter().find_map(|document| {
        let tournament = read(&document)?;
        let (slot, _) = tournament.slots().find(|(_, pairing)| pairing.game == Some(game))?;
        Some((document.key, tournament, slot))
    }))
}

/// Takes in another computer's copy. The one that has come further stands, with the other's results.
pub fn merge(tables: &Tables, own: &Document, arrival: &Document) -> store::Result<()> {
    let (Some(ours), Some(theirs)) = (read(own), read(arrival)) else { return Ok(()) };
    let is_further = (theirs.rounds.len(), arrival.changed) > (ours.rounds.len(), own.changed);
    let (mut merged, other) = if is_further { (theirs, &ours) } else { (ours.clone(), &theirs) };
    merged.take_in(other);
    if merged == ours { Ok(()) } else { tables.put_document(KIND, &own.key, &merged) }
}

/// A backup is a file that anyone may have edited, so what the code relies on is checked.
fn read(document: &Document) -> Option<Tournament> {
    document.read().filter(|tournament: &Tournament| {
        let count = tournament.entrants.len();
        let Tournament { rounds, draw, set_aside, .. } = tournament;
        let games = tournament.pairings().chain(set_aside).flat_map(|it| &it.players);
        let mut named =
            games.chain(rounds.iter().flat_map(|it| &it.byes)).chain(draw.iter().flatten());
        let drawn: Vec<usize> = draw.iter().flatten().copied().collect();
        let has_its_draw = match tournament.system {
            System::Knockout => {
                BTreeSet::from_iter(&drawn).len() == drawn.len()
                    && draw.len().is_power_of_two()
                    && (2..=MOST_ENTRANTS).contains(&draw.len())
            }
            _ => draw.is_empty(),
        };
        (2..=MOST_ENTRANTS).contains(&count) && has_its_draw && named.all(|&it| it < count)
    })
}
