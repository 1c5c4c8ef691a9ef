use record::{Level, ProfileId};
use serde::{Deserialize, Serialize};
use specta::Type;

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
    /// Who "Play the computer" starts a game with.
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
    /// Keeps hints and take-backs off, whatever a game allows.
    pub classroom: bool,
    /// Offers to draw the rest of a game once its result is certain.
    pub offer_finish: bool,
    pub text_size: TextSize,
    /// Who is at the computer; none for a guest.
    pub profile: Option<ProfileId>,
}
