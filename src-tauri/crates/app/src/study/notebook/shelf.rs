//! The studies in the database.

use rules::Line;
use serde_json::Value;
use store::{Document, Note, Tables, fingerprint};

use super::{Study, StudyCard};

pub const KIND: &str = "study";

pub fn get(tables: &Tables, id: &str) -> store::Result<Option<Study>> {
    Ok(tables.document(KIND, id)?.and_then(|document| read(&document.value)))
}

/// From the latest changed. An empty board is not worth listing.
pub fn list(tables: &Tables) -> store::Result<Vec<StudyCard>> {
    let card = |Document { key, value, changed, .. }| {
        read(&value).filter(|study| !study.is_blank())?.card(key, changed).ok()
    };
    Ok(tables.documents(Some(KIND))?.into_iter().filter_map(card).collect())
}

/// The id of a kept study with just these moves and comments, such as the one a file was saved from.
pub fn find_same(tables: &Tables, study: &Study) -> store::Result<Option<String>> {
    let is_same = |own: Study| own.contains(study) && study.contains(&own);
    let mut documents = tables.documents(Some(KIND))?.into_iter();
    Ok(documents.find(|it| read(&it.value).is_some_and(is_same)).map(|it| it.key))
}

pub fn last_open(tables: &Tables) -> store::Result<Option<(String, Vec<Line>)>> {
    tables.note(Note::Study)
}

pub fn note_open(tables: &Tables, id: &str, place: &[Line]) -> store::Result<()> {
    tables.set_note(Note::Study, &(id, place))
}

/// Stores a study that is new here, and returns its id. That follows from what it holds, so bringing
/// the same again finds it, with whatever has been added since if `may_have_grown`.
pub fn bring(tables: &Tables, save: &Value, may_have_grown: bool) -> store::Result<String> {
    let (mut id, study) = (id_of(&save.to_string()), read(save));
    while let Some(own) = tables.document(KIND, &id)?.filter(|it| !it.value.is_null()) {
        let has_it_all =
            read(&own.value).zip(study.as_ref()).is_some_and(|(own, new)| own.contains(new));
        if own.value == *save || may_have_grown && has_it_all {
            return Ok(id);
        }
        id = id_of(&id);
    }
    tables.put_document(KIND, &id, save).map(|()| id)
}

/// Takes in another version of a study. One that has all of the other stands for both.
pub fn merge(tables: &Tables, own: &Document, arrival: &Document) -> store::Result<()> {
    match read(&own.value).zip(read(&arrival.value)) {
        Some((own, other)) if own.contains(&other) => Ok(()),
        Some((own, other)) if other.contains(&own) => tables.copy_document(arrival),
        _ => bring(tables, &arrival.value, true).map(drop),
    }
}

fn read(save: &Value) -> Option<Study> {
    Study::from_json(save).ok()?
}

fn id_of(text: &str) -> String {
    format!("{:016x}", fingerprint(text.as_bytes()))
}
