//! A study as a `.dab` file: its main line as the game, and the rest in a field that older builds
//! pass over. See docs/save-format.md.

use std::collections::BTreeMap;

use record::reader::Reading;
use record::{LoadError, MAX_FILE_BYTES, Record};
use rules::Line;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::tree::{Branch, MAX_COMMENT_LENGTH, MOST_MOVES, Study};
use crate::error::{AppError, Result};

const FIELD: &str = "study";

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct SavedStudy {
    set_up: usize,
    variations: Vec<SavedVariation>,
    /// By the number of the node.
    comments: BTreeMap<usize, String>,
}

#[derive(Serialize, Deserialize)]
struct SavedVariation {
    from: usize,
    moves: Vec<String>,
}

impl Study {
    /// Refuses one that could not be opened again.
    pub(crate) fn to_json(&self) -> Result<Value> {
        let branches = self.branches();
        let numbered = [0].into_iter().chain(branches.iter().flat_map(Branch::nodes));
        let comments = numbered.map(|node| self.nodes[node].comment.clone()).enumerate();
        let variation = |branch: &Branch| SavedVariation {
            from: branch.from,
            moves: branch.moves.iter().map(|(line, _)| line.to_string()).collect(),
        };
        let saved = SavedStudy {
            set_up: self.base.game().moves().len(),
            variations: branches[1..].iter().map(variation).collect(),
            comments: comments.filter(|(_, text)| !text.is_empty()).collect(),
        };
        let game = self.record_at(&self.main_line())?.to_json();
        let mut save: Value = serde_json::from_str(&game).map_err(|_| AppError::Internal)?;
        save[FIELD] = json!(saved);
        let fits = format!("{save:#}").len() < MAX_FILE_BYTES as usize;
        if fits { Ok(save) } else { Err(AppError::StudyTooLarge) }
    }

    /// `None` for any text but a save that has a study.
    pub(crate) fn from_text(text: &str) -> std::result::Result<Option<Study>, LoadError> {
        let save = Reading::of(text).ok().and_then(|it| serde_json::from_str(it.save()?).ok());
        save.map_or(Ok(None), |save| Study::from_json(&save))
    }

    /// `None` for a save that is only a game.
    pub(crate) fn from_json(save: &Value) -> std::result::Result<Option<Study>, LoadError> {
        let Some(field) = save.get(FIELD) else { return Ok(None) };
        let record = Record::from_bytes(save.to_string().as_bytes())?;
        let study = SavedStudy::deserialize(field).ok().and_then(|saved| saved.unpack(&record));
        study.map(Some).ok_or(LoadError::Field { field: FIELD.into() })
    }
}

impl SavedStudy {
    fn unpack(self, record: &Record) -> Option<Study> {
        if self.set_up > record.game().moves().len() {
            return None;
        }
        let mut study = Study::new(record, self.set_up).ok()?;
        let mut numbered: Vec<usize> = (0..study.nodes.len()).collect();
        for SavedVariation { from, moves } in self.variations {
            let lines: Vec<Line> = moves.iter().map(|it| it.parse().ok()).collect::<Option<_>>()?;
            if numbered.len() + lines.len() > MOST_MOVES {
                return None;
            }
            let nodes = study.add(*numbered.get(from)?, lines);
            numbered.extend(nodes);
        }
        for (number, text) in self.comments {
            if text.chars().count() > MAX_COMMENT_LENGTH {
                return None;
            }
            study.nodes[*numbered.get(number)?].comment = text;
        }
        study.replay().ok().map(|_| study)
    }
}
