use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

/// What has been solved. Ids that this build does not know are kept.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The steps of each lesson.
    pub lessons: BTreeMap<String, BTreeSet<u32>>,
    pub puzzles: BTreeSet<String>,
    /// The most that each stop of the journey has earned.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub stars: BTreeMap<String, u8>,
    /// The extra head start that lost games at each stop have earned, and the wrong tries at an exercise.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub help: BTreeMap<String, u8>,
}
