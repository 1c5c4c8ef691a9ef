//! The profiles as they are now, and whom an id in a game stands for.

use std::collections::HashMap;

use record::{Colour, MAX_NAME_LENGTH, ProfileId};
use store::{ProfileState, StoredProfile, Summary, Tables};

use super::{Persona, Profile};
use crate::seat::Seat;

#[derive(Default, PartialEq)]
pub struct Roster {
    pub active: Vec<Profile>,
    pub deleted: Vec<Profile>,
    states: HashMap<ProfileId, ProfileState>,
}

/// A merge rewrites no game, so a game's id may be of a profile that has become another.
pub fn survivor(states: &HashMap<ProfileId, ProfileState>, mut id: ProfileId) -> ProfileId {
    for _ in 0..states.len() {
        let Some(&ProfileState::MergedInto(next)) = states.get(&id) else { break };
        id = next;
    }
    id
}

impl Roster {
    pub fn read(tables: &Tables) -> store::Result<Roster> {
        let stored = tables.profiles()?;
        let those = |state| labelled(stored.iter().filter(|it| it.state == state).collect());
        Ok(Roster {
            active: those(ProfileState::Active),
            deleted: those(ProfileState::Deleted),
            states: stored.iter().map(|profile| (profile.id, profile.state)).collect(),
        })
    }

    /// None for a guest, a deleted profile, and another computer's.
    pub fn find(&self, id: Option<ProfileId>) -> Option<&Profile> {
        let id = survivor(&self.states, id?);
        self.active.iter().find(|profile| profile.id == id)
    }

    pub fn id(&self, id: Option<ProfileId>) -> Option<ProfileId> {
        self.find(id).map(|profile| profile.id)
    }

    /// Like `id`, but also for a deleted profile.
    pub fn owner(&self, id: ProfileId) -> Option<ProfileId> {
        let id = survivor(&self.states, id);
        self.active.iter().chain(&self.deleted).map(|profile| profile.id).find(|&own| own == id)
    }

    pub fn has_ever_had(&self, id: ProfileId) -> bool {
        self.states.contains_key(&id)
    }

    /// Its own, and those of the profiles merged into it.
    pub fn ids_of(&self, profile: ProfileId) -> Vec<ProfileId> {
        let merged = self.states.keys().filter(|&&id| survivor(&self.states, id) == profile);
        merged.copied().chain([profile]).collect()
    }

    /// The one profile that goes by this name, whatever its case and spacing.
    pub fn named(&self, name: &str) -> Option<&Profile> {
        let name = plain_name(name);
        let mut found = self.active.iter().filter(|profile| plain_name(&profile.label) == name);
        if name.is_empty() { None } else { found.next().xor(found.next()) }
    }

    /// Each seat as the screen shows it: under the name of the record that it goes to, or with no
    /// profile if it goes to none.
    pub fn shown(&self, seats: &[Seat]) -> Vec<Seat> {
        let mut shown: Vec<Seat> = Vec::new();
        for seat in seats {
            let mut next = Seat { profile: None, ..seat.clone() };
            if seat.computer.is_none()
                && let Some(profile) = self.find(seat.profile)
                && shown.iter().all(|earlier| earlier.profile != Some(profile.id))
            {
                profile.sit_in(&mut next);
            }
            shown.push(next);
        }
        shown
    }

    /// A result with the profiles that it counts for today.
    pub fn resolve(&self, mut summary: Summary) -> Summary {
        for player in &mut summary.players {
            player.profile = self.id(player.profile);
        }
        summary
    }
}

/// Whatever its case and spacing.
pub fn plain_name(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
}

/// Namesakes are numbered from the oldest.
fn labelled(stored: Vec<&StoredProfile>) -> Vec<Profile> {
    let mut namesakes: HashMap<String, Vec<ProfileId>> = HashMap::new();
    for profile in &stored {
        namesakes.entry(plain_name(&profile.name)).or_default().push(profile.id);
    }
    let label = |profile: &StoredProfile| {
        let ids = &namesakes[&plain_name(&profile.name)];
        let number = ids.iter().take_while(|&&id| id != profile.id).count() + 1;
        let suffix = if ids.len() > 1 { format!(" ({number})") } else { String::new() };
        fitted(profile.name.trim(), suffix.len()) + &suffix
    };
    let colour = |name: &str| serde_json::from_value(name.into()).unwrap_or(Colour::Blue);
    let profile = |stored: &&StoredProfile| Profile {
        id: stored.id,
        label: label(stored),
        persona: Persona {
            name: stored.name.clone(),
            colour: colour(&stored.colour),
            symbol: fitted(&stored.symbol, 0),
        },
    };
    stored.iter().map(profile).collect()
}

/// Short enough for a seat, with room for some characters more.
fn fitted(text: &str, room: usize) -> String {
    text.chars().take(MAX_NAME_LENGTH as usize - room).collect()
}
