//! The shaped boards to choose from: those that come with the game, and those that were painted.

use rules::Shape;
use serde::Serialize;
use specta::Type;
use store::Tables;

use crate::view::Size;

/// Each painted shape is a setting of its own, so that they travel in backups and merge.
const PAINTED: &str = "shape/";

#[derive(Debug, PartialEq, Serialize, Type)]
pub struct ShapeEntry {
    /// None for a painted one.
    pub name: Option<String>,
    pub boxes: Size,
}

/// The painted ones come first.
pub(crate) fn list(tables: &Tables) -> store::Result<Vec<ShapeEntry>> {
    let settings = tables.settings()?;
    let painted =
        settings.iter().filter(|(_, is_kept)| **is_kept == true).filter_map(|(name, _)| {
            let rows: Vec<&str> = name.strip_prefix(PAINTED)?.split('/').collect();
            Some(ShapeEntry { name: None, boxes: (&Shape::from_rows(&rows).ok()?).into() })
        });
    let built_in = Shape::built_in().iter();
    let built_in =
        built_in.map(|(name, it)| ShapeEntry { name: Some((*name).into()), boxes: it.into() });
    Ok(painted.chain(built_in).collect())
}

pub(crate) fn set_kept(tables: &Tables, shape: &Shape, is_kept: bool) -> store::Result<()> {
    tables.set_setting(&format!("{PAINTED}{}", shape.rows().join("/")), &is_kept)
}

/// Without the empty rows and columns around it.
pub(crate) fn trimmed(shape: &Shape) -> Shape {
    let span = |places: Vec<u8>| {
        let places = || places.iter().copied().map(usize::from);
        places().min().unwrap_or(0)..=places().max().unwrap_or(0)
    };
    let columns = span(shape.squares().map(|square| square.column).collect());
    let rows = span(shape.squares().map(|square| square.row).collect());
    let cut: Vec<String> =
        shape.rows()[rows].iter().map(|row| row[columns.clone()].into()).collect();
    Shape::from_rows(&cut).expect("it still has every box")
}
