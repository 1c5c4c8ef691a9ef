//! Making, changing, merging and deleting profiles.

use record::{LoadError, MAX_NAME_LENGTH, ProfileId};
use serde_json::json;
use store::{ProfileState, StoredProfile, Tables};

use super::{Persona, Roster, habits};
use crate::chance;
use crate::error::{AppError, Result};

pub fn check(persona: &Persona) -> Result<()> {
    let too_long = |text: &String| text.chars().count() > MAX_NAME_LENGTH as usize;
    if too_long(&persona.name) || too_long(&persona.symbol) {
        let cause = LoadError::NameTooLong { player: 1, limit: MAX_NAME_LENGTH };
        return Err(AppError::BadSetup { cause });
    }
    Ok(())
}

/// The first profile is whoever has played as a guest so far, and inherits from them.
pub fn create(tables: &Tables, persona: &Persona) -> store::Result<ProfileId> {
    let roster = Roster::read(tables)?;
    let mut id = chance::number() as ProfileId;
    while roster.has_ever_had(id) {
        id = chance::number() as ProfileId;
    }
    if roster.active.is_empty() {
        tables.add_progress(Some(id), &tables.progress(None)?)?;
        habits::inherit(tables, id)?;
    }
    tables.put_profile(&stored(id, persona)).map(|()| id)
}

/// None if there is no such profile.
pub fn change(tables: &Tables, id: ProfileId, persona: &Persona) -> store::Result<Option<()>> {
    if find(tables, id, ProfileState::Active)?.is_none() {
        return Ok(None);
    }
    tables.put_profile(&stored(id, persona)).map(Some)
}

/// None unless the profile was in the state `from`.
pub fn set_state(
    tables: &Tables,
    id: ProfileId,
    from: ProfileState,
    state: ProfileState,
) -> store::Result<Option<()>> {
    let Some(mut profile) = find(tables, id, from)? else { return Ok(None) };
    if state == ProfileState::Erased {
        (profile.name, profile.symbol) = Default::default();
        tables.clear_progress(Some(id))?;
    }
    tables.put_profile(&StoredProfile { state, ..profile }).map(Some)
}

/// `kept` gains the games and the progress of `gone`. None unless they are two active profiles.
pub fn merge(tables: &Tables, gone: ProfileId, kept: ProfileId) -> store::Result<Option<()>> {
    if gone == kept || find(tables, kept, ProfileState::Active)?.is_none() {
        return Ok(None);
    }
    let merged = set_state(tables, gone, ProfileState::Active, ProfileState::MergedInto(kept))?;
    if merged.is_some() {
        tables.add_progress(Some(kept), &tables.progress(Some(gone))?)?;
        tables.clear_progress(Some(gone))?;
    }
    Ok(merged)
}

fn find(
    tables: &Tables,
    id: ProfileId,
    state: ProfileState,
) -> store::Result<Option<StoredProfile>> {
    Ok(tables.profiles()?.into_iter().find(|profile| (profile.id, profile.state) == (id, state)))
}

pub fn stored(id: ProfileId, persona: &Persona) -> StoredProfile {
    StoredProfile {
        id,
        name: persona.name.clone(),
        colour: json!(persona.colour).as_str().unwrap_or_default().to_owned(),
        symbol: persona.symbol.clone(),
        state: ProfileState::Active,
    }
}
