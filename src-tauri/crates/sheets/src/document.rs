use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use crate::fonts::printable;
use crate::shape::{MM, Shape};
use crate::{Fonts, Words, pdf, svg};

/// Always upright.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize, specta::Type))]
#[cfg_attr(feature = "wire", serde(rename_all = "camelCase"))]
pub enum Paper {
    A4,
    Letter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Deserialize, specta::Type))]
#[cfg_attr(feature = "wire", serde(rename_all = "camelCase"))]
pub enum Format {
    Pdf,
    Svg,
}

/// Pages that are laid out, and ready to be written.
pub struct Document {
    title: String,
    paper: Paper,
    pages: Vec<Vec<Shape>>,
}

impl Paper {
    pub(crate) fn size(self) -> (f32, f32) {
        match self {
            Paper::A4 => (210.0 * MM, 297.0 * MM),
            Paper::Letter => (612.0, 792.0),
        }
    }
}

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Format::Pdf => "pdf",
            Format::Svg => "svg",
        }
    }
}

impl Document {
    pub(crate) fn new(
        fonts: &mut Fonts,
        paper: Paper,
        words: &Words,
        pages: Vec<Vec<Shape>>,
    ) -> Document {
        fonts.forget_lines();
        Document { title: printable(&words.title), paper, pages }
    }

    /// These pages and then the other's, which must be for the same paper.
    pub fn followed_by(mut self, other: Document) -> Document {
        self.pages.extend(other.pages);
        self
    }

    pub fn pdf(&self) -> Vec<u8> {
        pdf::write(&self.title, self.paper, &self.pages)
    }

    pub fn svg_pages(&self) -> Vec<String> {
        self.pages.iter().map(|page| svg::write(&self.title, self.paper, page)).collect()
    }

    /// The characters that no font of this computer has, which the PDF cannot show.
    pub fn missing_characters(&self) -> String {
        let runs = self.pages.iter().flatten().filter_map(|shape| match shape {
            Shape::Text { run, .. } => Some(run),
            _ => None,
        });
        runs.flat_map(|run| run.missing.chars()).collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// The files that save it as `path`. An SVG holds one page, so the second goes beside it as
    /// `NAME-2.svg`, and so on.
    pub fn files(&self, path: &Path, format: Format) -> Vec<(PathBuf, Vec<u8>)> {
        let path_of = |page: usize| {
            let mut name = path.file_stem().unwrap_or_default().to_owned();
            name.push(format!("-{page}.svg"));
            if page == 1 { path.to_owned() } else { path.with_file_name(name) }
        };
        match format {
            Format::Pdf => vec![(path.to_owned(), self.pdf())],
            Format::Svg => {
                (1..).map(path_of).zip(self.svg_pages().into_iter().map(Vec::from)).collect()
            }
        }
    }
}
