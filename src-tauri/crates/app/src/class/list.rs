//! The names in a list, as it comes from a spreadsheet or a register.

use std::collections::BTreeSet;

use record::MAX_NAME_LENGTH;
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::error::{AppError, Result};

pub const MOST_NAMES: usize = 200;
const MOST_BYTES: usize = 200_000;
const TOO_LONG: AppError = AppError::ListTooLong { most: MOST_NAMES as u32 };

/// How a column of names is headed, in the app's languages, in lower case and without spaces.
const GIVEN_NAMES: &[&str] = &[
    "firstname",
    "first",
    "forename",
    "givenname",
    "vorname",
    "nombre",
    "nombres",
    "prénom",
    "prenom",
    "primeironome",
    "الاسمالأول",
    "名",
];
const OTHER_NAMES: &[&str] = &[
    "name",
    "names",
    "fullname",
    "lastname",
    "last",
    "surname",
    "familyname",
    "pupil",
    "pupils",
    "pupilname",
    "student",
    "students",
    "studentname",
    "child",
    "player",
    "players",
    "nachname",
    "familienname",
    "schüler",
    "schülerin",
    "apellido",
    "apellidos",
    "alumno",
    "alumnos",
    "alumna",
    "nom",
    "nomdefamille",
    "élève",
    "élèves",
    "nome",
    "sobrenome",
    "aluno",
    "alunos",
    "aluna",
    "الاسم",
    "اسمالطالب",
    "الطالب",
    "اللقب",
    "اسمالعائلة",
    "姓名",
    "姓",
    "名字",
    "学生",
];

/// What the teacher has said, where the guess was wrong.
#[derive(Clone, Debug, Default, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct ListChoices {
    pub has_heading: Option<bool>,
    /// Those that make up a name, in that order.
    pub columns: Option<Vec<u32>>,
    pub each_cell_is_a_name: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct NameList {
    pub names: Vec<String>,
    /// The first row, to tell the columns by.
    pub first_row: Vec<String>,
    pub has_heading: bool,
    pub columns: Vec<u32>,
    pub each_cell_is_a_name: bool,
}

impl NameList {
    pub fn read(text: &str, choices: &ListChoices) -> Result<NameList> {
        if text.len() > MOST_BYTES {
            return Err(TOO_LONG);
        }
        let mut rows = rows_of(text);
        // A title may stand above the heading.
        let heading = rows.iter().take(3).position(|row| row.iter().any(|cell| heads_names(cell)));
        rows.drain(..heading.unwrap_or(0));
        let has_heading = choices.has_heading.unwrap_or(heading.is_some() || has_title(&rows));
        let first_row = rows.first().cloned().unwrap_or_default();
        let body = &rows[usize::from(has_heading).min(rows.len())..];

        let guess = || {
            if has_heading && heading.is_some() {
                headed_columns(&first_row)
            } else {
                columns_of_names(body)
            }
        };
        let columns = choices.columns.clone().unwrap_or_else(guess);
        let each_cell_is_a_name = choices.each_cell_is_a_name.unwrap_or(rows.len() == 1);
        let joined = |row: &Vec<String>| {
            // A row that was typed under a table has no cells.
            if let [name] = &row[..]
                && !columns.is_empty()
                && could_be_a_name(name)
            {
                return name.clone();
            }
            let cells = columns.iter().filter_map(|&column| row.get(column as usize));
            cells.flat_map(|cell| cell.split_whitespace()).collect::<Vec<_>>().join(" ")
        };
        let mut names: Vec<String> = match each_cell_is_a_name {
            true => body.iter().flatten().filter(|cell| could_be_a_name(cell)).cloned().collect(),
            false => body.iter().map(joined).filter(|name| !name.is_empty()).collect(),
        };
        if names.len() > MOST_NAMES {
            return Err(TOO_LONG);
        }
        names.iter_mut().for_each(|it| *it = it.chars().take(MAX_NAME_LENGTH as usize).collect());
        Ok(NameList { names, first_row, has_heading, columns, each_cell_is_a_name })
    }
}

/// Such as "Year 4", over a plain list of names.
fn has_title(rows: &[Vec<String>]) -> bool {
    let has_number = |row: &Vec<String>| row.iter().any(|cell| cell.contains(char::is_numeric));
    matches!(rows, [first, rest @ ..] if rest.len() > 2 && has_number(first) && !rest.iter().any(has_number))
}

/// Without the empty ones, and without remarks such as "Total: 28".
fn rows_of(text: &str) -> Vec<Vec<String>> {
    let text =
        text.replace(['，', '、', '،'], ",").replace(['；', '؛'], ";").replace('\u{feff}', "");
    let delimiter =
        [b'\t', b';'].into_iter().find(|it| text.as_bytes().contains(it)).unwrap_or(b',');
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let rows = reader.records().flatten().map(|row| row.iter().map(tidy).collect::<Vec<_>>());
    let is_kept = |row: &Vec<String>| {
        let first = row.iter().find(|cell| !cell.is_empty());
        first.is_some_and(|cell| !cell.contains(": ") || heads_names(cell))
    };
    rows.filter(is_kept).collect()
}

/// With single spaces, and without the number or the bullet of a list.
fn tidy(cell: &str) -> String {
    let cell = cell.split_whitespace().collect::<Vec<_>>().join(" ");
    let after_number = cell.trim_start_matches(char::is_numeric);
    let marks: &[char] = if after_number.len() < cell.len() {
        &['.', ')', ':', '-', '–', ' ']
    } else {
        &['•', '·']
    };
    let name = after_number.trim_start_matches(marks).trim_start();
    let name = ["- ", "* "].iter().find_map(|bullet| name.strip_prefix(bullet)).unwrap_or(name);
    // "4B" is no numbered B.
    let is_glued = after_number.len() < cell.len() && name.len() == after_number.len();
    if is_glued || !name.contains(char::is_alphabetic) { cell } else { name.into() }
}

fn heading_word(cell: &str) -> String {
    cell.chars().filter(|it| it.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

fn heads_names(cell: &str) -> bool {
    let word = heading_word(cell);
    GIVEN_NAMES.iter().chain(OTHER_NAMES).any(|&known| known == word)
}

/// The given name comes first, as it is said in class, except in Chinese.
fn headed_columns(heading: &[String]) -> Vec<u32> {
    let mut columns: Vec<(u32, String)> = (0..)
        .zip(heading)
        .filter(|(_, cell)| heads_names(cell))
        .map(|(at, cell)| (at, heading_word(cell)))
        .collect();
    columns.sort_by_key(|(_, word)| word == "名" || !GIVEN_NAMES.contains(&word.as_str()));
    columns.into_iter().map(|(at, _)| at).collect()
}

/// Those that hold words, and not the same one or two all the way down, as a class or a sex does.
fn columns_of_names(rows: &[Vec<String>]) -> Vec<u32> {
    let holds_names = |&column: &u32| {
        let cells = rows.iter().filter_map(|row| row.get(column as usize));
        let cells: Vec<&String> = cells.filter(|cell| !cell.is_empty()).collect();
        let is_varied = cells.len() < 6 || cells.iter().collect::<BTreeSet<_>>().len() > 2;
        is_varied && 2 * cells.iter().filter(|cell| could_be_a_name(cell)).count() > cells.len()
    };
    let width = rows.iter().map(Vec::len).max().unwrap_or(0) as u32;
    let columns: Vec<u32> = (0..width).filter(holds_names).take(2).collect();
    if columns.is_empty() && width == 1 { vec![0] } else { columns }
}

fn could_be_a_name(cell: &str) -> bool {
    cell.contains(char::is_alphabetic) && !cell.contains('@') && !cell.starts_with(char::is_numeric)
}
