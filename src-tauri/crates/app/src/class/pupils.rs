//! Making a profile for each name of a list, and only once.

use record::{Colour, ProfileId};
use serde::Serialize;
use specta::Type;
use store::{Tables, fingerprint};

use super::{NameList, members};
use crate::family::{Persona, Roster, plain_name, profiles};

#[derive(Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct ClassPreview {
    pub list: NameList,
    /// For each name: it has a profile already, and gets no other.
    pub is_here: Vec<bool>,
}

pub fn preview(tables: &Tables, class: &str, list: NameList) -> store::Result<ClassPreview> {
    let missing = missing(tables, &Roster::read(tables)?, class, &list.names)?;
    Ok(ClassPreview { is_here: missing.iter().map(Option::is_none).collect(), list })
}

/// A deleted pupil comes back as they were. Returns how many were added.
pub fn add(tables: &Tables, class: &str, names: &[String]) -> store::Result<u32> {
    let (roster, mut added) = (Roster::read(tables)?, 0);
    for (index, id) in missing(tables, &roster, class, names)?.into_iter().enumerate() {
        let Some(id) = id else { continue };
        let colour = Colour::ALL[index % Colour::ALL.len()];
        let new = Persona { name: names[index].clone(), colour, symbol: String::new() };
        let deleted = roster.deleted.iter().find(|it| Some(it.id) == roster.owner(id));
        let (id, persona) = deleted.map_or((id, &new), |it| (it.id, &it.persona));
        tables.put_profile(&profiles::stored(id, persona))?;
        members::enrol(tables, id, class)?;
        added += 1;
    }
    Ok(added)
}

/// For each name, the id that its profile is to get, unless it has one.
fn missing(
    tables: &Tables,
    roster: &Roster,
    class: &str,
    names: &[String],
) -> store::Result<Vec<Option<ProfileId>>> {
    // "Li, Ben" loses its comma in a list that commas divide.
    let plain = |name: &String| plain_name(&name.replace(',', " "));
    let (class, names): (_, Vec<String>) = (plain_name(class), names.iter().map(plain).collect());
    let ids = ids_for(roster, &class, &names);
    let listed: Vec<_> = ids.iter().filter_map(|&id| roster.owner(id)).collect();
    let places = members::places(tables, roster)?;
    // One who was moved here, or made by hand where there is no class, is the same pupil.
    let belongs = |id| match class.as_str() {
        "" => roster.find(Some(id)).is_some(),
        _ => places.get(&id) == Some(&class),
    };
    let mut others: Vec<_> = (roster.active.iter().chain(&roster.deleted))
        .filter(|it| belongs(it.id) && !listed.contains(&it.id))
        .collect();
    let if_missing = |(mut id, name): (ProfileId, &String)| {
        if roster.owner(id).is_none()
            && let Some(at) = others.iter().position(|it| plain(&it.persona.name) == *name)
        {
            id = others.remove(at).id;
        }
        roster.find(Some(id)).is_none().then_some(id)
    };
    Ok(ids.into_iter().zip(&names).map(if_missing).collect())
}

/// An id follows from the class and the name, so a list that is pasted on several computers makes
/// the same players on each.
fn ids_for(roster: &Roster, class: &str, names: &[String]) -> Vec<ProfileId> {
    let id_for = |(index, name): (usize, &String)| {
        let namesakes_before = names[..index].iter().filter(|other| *other == name).count();
        let mut key = format!("{class}\n{name}\n{namesakes_before}");
        let id_of = |key: &str| fingerprint(key.as_bytes()) as ProfileId;
        // Last year's pupil of that name was erased, and leaves nothing to this year's.
        while roster.has_ever_had(id_of(&key)) && roster.owner(id_of(&key)).is_none() {
            key.push('\n');
        }
        id_of(&key)
    };
    names.iter().enumerate().map(id_for).collect()
}
