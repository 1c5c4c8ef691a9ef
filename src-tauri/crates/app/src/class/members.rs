//! Which class each pupil is in.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use record::ProfileId;
use serde::{Deserialize, Serialize};
use specta::Type;
use store::{Document, Millis, Tables};

use crate::family::{Roster, plain_name};

/// One document for each pupil, under their id, so that backups merge pupil by pupil.
pub const KIND: &str = "pupil";

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Pupil {
    /// Empty for one who was moved out of every class.
    class: String,
    /// A move outranks a list, which may be an old one that another computer was given later.
    moved_at: Option<Millis>,
}

#[derive(Debug, PartialEq, Serialize, Type)]
pub struct Class {
    pub name: String,
    pub pupils: BTreeSet<ProfileId>,
}

fn moved_at(document: &Document) -> Option<Millis> {
    document.read::<Pupil>()?.moved_at
}

pub fn outranks(document: &Document, other: &Document) -> bool {
    (moved_at(document), document.changed) > (moved_at(other), other.changed)
}

fn last_move(tables: &Tables, pupil: ProfileId) -> store::Result<Option<Millis>> {
    Ok(tables.document(KIND, &pupil.to_string())?.as_ref().and_then(moved_at))
}

pub fn enrol(tables: &Tables, pupil: ProfileId, class: &str) -> store::Result<()> {
    if plain_name(class).is_empty() || last_move(tables, pupil)?.is_some() {
        return Ok(());
    }
    tables.put_document(
        KIND,
        &pupil.to_string(),
        &Pupil { class: class.trim().into(), moved_at: None },
    )
}

pub fn move_to(tables: &Tables, pupil: ProfileId, class: &str) -> store::Result<()> {
    // The last move may be from a computer whose clock is ahead.
    let after_the_last = last_move(tables, pupil)?.map(|time| time.saturating_add(1));
    let moved_at = after_the_last.max(Some(tables.now()));
    tables.put_document(KIND, &pupil.to_string(), &Pupil { class: class.trim().into(), moved_at })
}

pub fn forget(tables: &Tables, pupil: ProfileId) -> store::Result<()> {
    let key = pupil.to_string();
    tables.document(KIND, &key)?.map_or(Ok(()), |_| tables.remove_document(KIND, &key))
}

/// The plain name of each pupil's class, a deleted pupil's too. One who was merged from two classes
/// is in that of their last move, or else the newer.
pub fn places(tables: &Tables, roster: &Roster) -> store::Result<BTreeMap<ProfileId, String>> {
    Ok(places_in(tables.documents(Some(KIND))?, roster))
}

fn places_in(mut documents: Vec<Document>, roster: &Roster) -> BTreeMap<ProfileId, String> {
    let mut places = BTreeMap::new();
    documents.sort_by_cached_key(|it| Reverse(moved_at(it)));
    for document in documents {
        let owner = document.key.parse().ok().and_then(|id| roster.owner(id));
        if let (Some(Pupil { class, .. }), Some(id)) = (document.read(), owner) {
            places.entry(id).or_insert(plain_name(&class));
        }
    }
    places
}

/// Those that still have a pupil, each spelled as it was last typed.
pub fn all(tables: &Tables, roster: &Roster) -> store::Result<Vec<Class>> {
    let (documents, mut classes) = (tables.documents(Some(KIND))?, BTreeMap::new());
    for Pupil { class: name, .. } in documents.iter().filter_map(Document::read) {
        classes.entry(plain_name(&name)).or_insert(Class { name, pupils: BTreeSet::new() });
    }
    classes.remove("");
    for (id, class) in places_in(documents, roster) {
        if let Some(class) = classes.get_mut(&class) {
            class.pupils.extend(roster.id(Some(id)));
        }
    }
    Ok(classes.into_values().filter(|it| !it.pupils.is_empty()).collect())
}
