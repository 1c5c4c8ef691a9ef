//! Which class each pupil is in.

use std::collections::{BTreeMap, BTreeSet};

use record::ProfileId;
use serde::{Deserialize, Serialize};
use specta::Type;
use store::{Document, Tables};

use crate::family::{Roster, plain_name};

/// One document for each pupil, under their id, so that backups merge pupil by pupil.
pub const KIND: &str = "pupil";

#[derive(Serialize, Deserialize)]
struct Pupil {
    /// Empty for one who was moved out of every class.
    class: String,
    /// A move outranks a list, which may be an old one that another computer was given later.
    #[serde(default)]
    moved: bool,
}

fn was_moved(document: &Document) -> bool {
    document.read().is_some_and(|pupil: Pupil| pupil.moved)
}

pub fn outranks(document: &Document, other: &Document) -> bool {
    (was_moved(document), document.changed) > (was_moved(other), other.changed)
}

#[derive(Debug, PartialEq, Serialize, Type)]
pub struct Class {
    pub name: String,
    pub pupils: BTreeSet<ProfileId>,
}

pub fn enrol(tables: &Tables, pupil: ProfileId, class: &str) -> store::Result<()> {
    if plain_name(class).is_empty() {
        return Ok(());
    }
    tables.put_document(
        KIND,
        &pupil.to_string(),
        &Pupil { class: class.trim().into(), moved: false },
    )
}

pub fn move_to(tables: &Tables, pupil: ProfileId, class: &str) -> store::Result<()> {
    tables.put_document(
        KIND,
        &pupil.to_string(),
        &Pupil { class: class.trim().into(), moved: true },
    )
}

pub fn forget(tables: &Tables, pupil: ProfileId) -> store::Result<()> {
    let key = pupil.to_string();
    tables.document(KIND, &key)?.map_or(Ok(()), |_| tables.remove_document(KIND, &key))
}

/// Those that still have a pupil, each spelled as it was last typed.
/// A pupil who was merged from two classes is in that of their last move, or else the newer.
pub fn all(tables: &Tables, roster: &Roster) -> store::Result<Vec<Class>> {
    let (mut classes, mut placed) = (BTreeMap::new(), BTreeSet::new());
    let mut documents = tables.documents(Some(KIND))?;
    documents.sort_by_cached_key(|it| !was_moved(it));
    for document in documents {
        let (Some(Pupil { class: name, .. }), Some(id)) =
            (document.read(), roster.id(document.key.parse().ok()))
        else {
            continue;
        };
        if placed.insert(id) && !name.is_empty() {
            let class = classes.entry(plain_name(&name));
            class.or_insert(Class { name, pupils: BTreeSet::new() }).pupils.insert(id);
        }
    }
    Ok(classes.into_values().collect())
}
