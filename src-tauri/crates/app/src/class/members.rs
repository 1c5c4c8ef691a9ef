//! Which class each pupil was added to.

use std::collections::{BTreeMap, BTreeSet};

use record::ProfileId;
use serde::{Deserialize, Serialize};
use specta::Type;
use store::Tables;

use crate::family::{Roster, plain_name};

/// One document for each pupil, under their id, so that backups merge pupil by pupil.
const KIND: &str = "pupil";

#[derive(Serialize, Deserialize)]
struct Pupil {
    class: String,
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
    tables.put_document(KIND, &pupil.to_string(), &Pupil { class: class.trim().into() })
}

pub fn forget(tables: &Tables, pupil: ProfileId) -> store::Result<()> {
    let key = pupil.to_string();
    tables.document(KIND, &key)?.map_or(Ok(()), |_| tables.remove_document(KIND, &key))
}

/// Those that still have a pupil, each spelled as it was last typed.
/// A pupil who was merged from two classes is in the one that they joined last.
pub fn all(tables: &Tables, roster: &Roster) -> store::Result<Vec<Class>> {
    let (mut classes, mut placed) = (BTreeMap::new(), BTreeSet::new());
    for document in tables.documents(Some(KIND))? {
        let (Some(Pupil { class: name }), Some(id)) =
            (document.read(), roster.id(document.key.parse().ok()))
        else {
            continue;
        };
        if placed.insert(id) {
            let class = classes.entry(plain_name(&name));
            class.or_insert(Class { name, pupils: BTreeSet::new() }).pupils.insert(id);
        }
    }
    Ok(classes.into_values().collect())
}
