//! A table as a CSV file, in which text stays text.

use serde::Deserialize;
use specta::Type;

#[derive(Clone, Debug, Deserialize, Type)]
#[serde(untagged)]
pub enum Cell {
    Number(u32),
    Text(String),
}

/// Excel takes a file for UTF-8 only if it begins with this.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub fn to_csv(rows: &[Vec<Cell>]) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new()
        .flexible(true)
        .terminator(csv::Terminator::CRLF)
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    for row in rows {
        writer.write_record(row.iter().map(field)).expect("memory takes any row");
    }
    writer.into_inner().expect("memory needs no flush")
}

/// A spreadsheet runs a cell that starts like a formula, and makes a number or a date of one that
/// starts with a digit. An apostrophe stops both.
fn field(cell: &Cell) -> String {
    let is_at_risk = |first: char| first.is_ascii_digit() || "=+-@＝＋－＠".contains(first);
    match cell {
        Cell::Number(number) => number.to_string(),
        Cell::Text(text) if text.trim_start().starts_with(is_at_risk) => format!("'{text}"),
        Cell::Text(text) => text.clone(),
    }
}
