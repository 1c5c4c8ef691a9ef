//! The settings, stored field by field, so that a strange value or a second instance costs no other.

use record::{Level, ProfileId};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use specta::Type;
use store::Tables;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Appearance {
    #[default]
    System,
    Light,
    Dark,
    Pencil,
    Chalkboard,
    Contrast,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum TextSize {
    #[default]
    Normal,
    Large,
    Double,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Type)]
#[serde(default, rename_all = "camelCase")]
pub struct Settings {
    pub appearance: Appearance,
    /// The computer that was last chosen. Changing it chooses for whoever is playing.
    pub opponent: Level,
    pub show_safe_lines: bool,
    pub warn_of_third_sides: bool,
    pub show_chains: bool,
    pub show_coins: bool,
    /// A language's two letters; none follows the system.
    pub language: Option<String>,
    pub mute: bool,
    pub reduce_motion: bool,
    pub show_menu_bar: bool,
    /// Letters and numbers along the board, so that a line can be called out.
    pub show_coordinates: bool,
    /// None follows the region.
    pub paper: Option<sheets::Paper>,
    /// Keeps hints and take-backs off, whatever a game allows.
    pub classroom: bool,
    /// Offers to draw the rest of a game once its result is certain.
    pub offer_finish: bool,
    pub text_size: TextSize,
    /// Who last sat down; none for a guest. The status says who is playing.
    pub profile: Option<ProfileId>,
}

pub(crate) const CLASSROOM: &str = "classroom";
pub(crate) const OPPONENT: &str = "opponent";
pub(crate) const PROFILE: &str = "profile";

impl Settings {
    /// A value that this build does not know takes its default, and stays stored.
    pub(crate) fn read(tables: &Tables) -> store::Result<Settings> {
        let mut stored = tables.settings()?;
        stored.retain(|name, value| Settings::deserialize(json!({ name: value })).is_ok());
        Ok(Settings::deserialize(Value::Object(stored)).unwrap_or_default())
    }

    /// Stores the fields that differ from `before`.
    pub(crate) fn write(&self, tables: &Tables, before: &Settings) -> store::Result<()> {
        let before = before.fields();
        for (name, value) in self.fields() {
            if before.get(&name) != Some(&value) {
                tables.set_setting(&name, &value)?;
            }
        }
        Ok(())
    }

    fn fields(&self) -> Map<String, Value> {
        if let Value::Object(fields) = json!(self) { fields } else { Map::new() }
    }
}
