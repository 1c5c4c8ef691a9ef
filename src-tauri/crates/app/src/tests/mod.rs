//! The app as a host drives it, on real files.

mod backup;
mod class;
mod coaching;
mod computer;
mod disk;
mod fairness;
mod files;
mod formats;
mod fuzz;
mod home;
mod journey;
mod library;
mod matches;
mod new_game;
mod playing;
mod practice;
mod profiles;
mod recovery;
mod released;
mod seating;
mod studies;
mod tournaments;
mod variants;

use std::fs;
use std::path::{Path, PathBuf};

use record::{Character, Colour, FileError, Level, LoadError, MoveFault, ProfileId, Record};
use serde_json::json;

use self::home::*;
use crate::error::{AppError, Unreadable};
use crate::library::{Contents, LibraryQuery, Section, Tally};
use crate::seat::Seat;
use crate::settings::Settings;
use crate::study::ExerciseId;
use crate::table::{Plan, SeatEdit, Ways};
use crate::view::{self, Change, GameState, Setup, Size, Standing, Turn};

const DOUBLE_CAPTURE: &str = "a1-b1 b1-c1 a2-b2 b2-c2 a1-a2 c1-c2 b1-b2";

fn setup(columns: u32, rows: u32) -> Setup {
    Setup {
        boxes: Size { columns, rows, shape: None },
        ..Setup::of(&Plan::first().into_record().unwrap())
    }
}

fn computer(level: Level) -> Seat {
    Seat::for_character(level.into(), Colour::Orange)
}

fn frozen_saves() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../tests/saves")
}

fn puzzle(id: &str) -> store::Progress {
    store::Progress { puzzles: [id.into()].into(), ..Default::default() }
}

fn line(name: &str) -> rules::Line {
    name.parse().unwrap()
}

/// As `cp -r` does: over what is there, and with new times.
fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(|entry| entry.unwrap().path()) {
        let target = to.join(entry.file_name().unwrap());
        if entry.is_dir() {
            copy_folder(&entry, &target);
        } else {
            fs::write(target, fs::read(entry).unwrap()).unwrap();
        }
    }
}
