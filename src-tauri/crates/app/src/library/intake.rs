//! Takes in what a backup or a released data folder holds. It loses no game or progress.

use std::collections::HashMap;

use record::{Character, Level, ProfileId};
use serde::{Deserialize, Serialize};
use serde_json::json;
use specta::Type;
use store::{Contents, Document, Note, Place, ProfileState, StoredProfile, Tables};

use super::{files, merging};
use crate::class::members;
use crate::family::{habits, profiles, survivor};
use crate::settings::{CLASSROOM, OPPONENT, PROFILE};
use crate::study::notebook::shelf;
use crate::tournament;

#[derive(Clone, Copy, PartialEq)]
pub enum Intake {
    /// A person asked for it. It takes the settings, and brings back what was deleted since.
    Restore,
    /// The app found it. It only adds.
    Import,
}

/// What a backup holds, or what a restore added.
#[derive(Debug, Default, PartialEq, Serialize, Type)]
pub struct Tally {
    pub games: u32,
    pub profiles: u32,
}

pub fn take_in(tables: &Tables, contents: &Contents, intake: Intake) -> store::Result<Tally> {
    let tables = &if intake == Intake::Import { tables.quietly() } else { *tables };
    take_settings(tables, contents, intake)?;
    if files::recent(tables)?.is_empty() && !contents.recent.is_empty() {
        tables.set_note(Note::Recent, &contents.recent)?;
    }
    tables.add_progress(None, &contents.guest_progress)?;
    let mut tally = Tally { games: 0, profiles: take_profiles(tables, contents, intake)? };
    // A match's games need the ones before them, and a deleted version must not hide a kept one.
    let mut games: Vec<_> = contents.games.iter().collect();
    games.sort_by_key(|game| (game.round, game.place == Place::Deleted, game.played_at));
    for game in games {
        tally.games += u32::from(merging::take_game(tables, game, intake)?);
    }
    contents.documents.iter().try_for_each(|document| take_document(tables, document, intake))?;
    if intake == Intake::Import {
        contents.marks.iter().try_for_each(|&mark| tables.add_mark(mark))?;
    }
    Ok(tally)
}

fn take_settings(tables: &Tables, contents: &Contents, intake: Intake) -> store::Result<()> {
    let (own, mut settings) = (tables.settings()?, contents.settings.clone());
    // The first release had one opponent for everyone, which was the chosen profile's.
    if let Some(Ok(level)) = settings.get(OPPONENT).map(Level::deserialize)
        && !settings.keys().any(|name| habits::is_one(name))
    {
        let chosen = settings.get(PROFILE).and_then(|id| ProfileId::deserialize(id).ok());
        settings.insert(habits::name(habits::OPPONENT, chosen), json!(Character::from(level)));
    }
    for (name, value) in &settings {
        let keeps_own = match own.get(name) {
            None => false,
            // A pupil's backup from home must not lift the classroom's rules.
            Some(own) => intake == Intake::Import || name == CLASSROOM && *own == true,
        };
        if !keeps_own {
            tables.set_setting(name, value)?;
        }
    }
    Ok(())
}

fn take_document(tables: &Tables, arrival: &Document, intake: Intake) -> store::Result<()> {
    let is_wanted = match tables.document(&arrival.kind, &arrival.key)? {
        None => true,
        Some(own) if own.value.is_null() => intake == Intake::Restore,
        Some(own) if own.kind == shelf::KIND => return shelf::merge(tables, &own, arrival),
        Some(own) if own.kind == tournament::shelf::KIND => {
            return tournament::shelf::merge(tables, &own, arrival);
        }
        Some(own) if own.kind == members::KIND => members::outranks(arrival, &own),
        Some(own) => own.changed < arrival.changed,
    };
    if is_wanted { tables.copy_document(arrival) } else { Ok(()) }
}

/// Returns how many were added or brought back.
fn take_profiles(tables: &Tables, contents: &Contents, intake: Intake) -> store::Result<u32> {
    use ProfileState::{Active, Deleted, Erased, MergedInto};
    let read_states = || -> store::Result<HashMap<_, _>> {
        Ok(tables.profiles()?.iter().map(|profile| (profile.id, profile.state)).collect())
    };
    let (mut states, mut added) = (read_states()?, 0);
    for (profile, progress) in &contents.profiles {
        let is_wanted_back = intake == Intake::Restore && profile.state == Active;
        let own = states.get(&profile.id);
        if own.is_none() || is_wanted_back && matches!(own, Some(Deleted | Erased)) {
            // A merge is made afresh below, where it can form no circle.
            let state = if let MergedInto(_) = profile.state { Active } else { profile.state };
            tables.put_profile(&StoredProfile { state, ..profile.clone() })?;
            states.insert(profile.id, state);
            added += u32::from(profile.state == Active);
        }
        let owner = survivor(&states, profile.id);
        if states.get(&owner) != Some(&Erased) {
            tables.add_progress(Some(owner), progress)?;
        }
    }
    for (profile, _) in &contents.profiles {
        if let MergedInto(kept) = profile.state {
            profiles::merge(tables, profile.id, survivor(&read_states()?, kept))?;
        }
    }
    Ok(added)
}
