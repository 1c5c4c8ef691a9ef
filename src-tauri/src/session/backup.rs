//! Backing up, and restoring. A restore adds to what is there, and removes nothing.

use std::collections::HashMap;
use std::path::Path;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use record::{FileError, Record};
use serde::Serialize;
use specta::Type;

use super::Session;
use crate::error::{AppError, Result, file_name};
use crate::library::Summary;
use crate::storage::Place;
use crate::storage::backup::{self, Item};
use crate::view::Change;

/// What a backup holds, or what a restore added.
#[derive(Debug, Default, PartialEq, Serialize, Type)]
pub struct Tally {
    pub games: u32,
    pub profiles: u32,
    /// Things that could not be read, and were left out. The status reports them as a problem.
    pub damaged: u32,
}

type Imported = (Record, Place, SystemTime);

impl Session {
    pub fn back_up(&mut self, path: &Path) -> Result<Tally> {
        let mut items = vec![
            Item::Settings(self.settings()),
            Item::Recent(self.recent.get().clone()),
            Item::GuestProgress(self.guest.get().clone()),
        ];
        let profiles = self.profiles.all().clone();
        let mut tally = Tally { profiles: profiles.len() as u32, ..Tally::default() };
        items.extend(profiles.into_iter().map(|(id, profile)| Item::Profile { id, profile }));
        for game in self.kept_games().into_iter().rev() {
            let record = self.record_of(game.file).ok();
            let Some(save) = record.and_then(|it| serde_json::from_str(&it.to_json()).ok()) else {
                tally.damaged += 1;
                continue;
            };
            let since_epoch = game.played_at.duration_since(UNIX_EPOCH).unwrap_or_default();
            let deleted = game.file.place == Place::Deleted;
            items.push(Item::Game { played_at: since_epoch.as_millis() as u64, deleted, save });
            tally.games += u32::from(!deleted);
        }
        backup::write(path, &items)
            .map_err(|cause| AppError::Save { file: file_name(path), cause })?;
        Ok(self.report(tally))
    }

    pub fn restore(&mut self, path: &Path) -> Result<Tally> {
        let (items, damaged) = backup::read(path).map_err(|cause| AppError::open(path, cause))?;
        let mut tally = Tally { damaged, ..Tally::default() };
        let merged = self.merge(items, &mut tally);
        self.shelf.renumber(&mut self.game);
        self.count_unfinished();
        self.announce(Change::Replaced);
        merged.map(|()| self.report(tally)).map_err(AppError::storage)
    }

    fn report(&mut self, tally: Tally) -> Tally {
        if tally.damaged > 0 {
            self.set_problem(Some(AppError::LeftOut { count: tally.damaged }));
        }
        tally
    }

    fn merge(&mut self, items: Vec<Item>, tally: &mut Tally) -> std::result::Result<(), FileError> {
        let mut games = Vec::new();
        for item in items {
            match item {
                Item::Settings(settings) => self.settings.update(|own| *own = settings)?,
                Item::Recent(_) if !self.recent.get().is_empty() => {}
                Item::Recent(paths) => self.recent.update(|own| *own = paths)?,
                Item::GuestProgress(progress) => self.guest.update(|own| own.absorb(progress))?,
                Item::Profile { id, profile } => {
                    let known = self.profiles.all().get(&id);
                    tally.profiles += u32::from(known.is_none());
                    let mut merged = known.unwrap_or(&profile).clone();
                    merged.progress.absorb(profile.progress);
                    self.profiles.put(id, merged)?;
                }
                Item::Game { played_at, deleted, save } => {
                    let Ok(record) = Record::from_bytes(save.to_string().as_bytes()) else {
                        tally.damaged += 1;
                        continue;
                    };
                    let place = if deleted { Place::Deleted } else { Place::of(&record) };
                    let date = UNIX_EPOCH.checked_add(Duration::from_millis(played_at));
                    let now = SystemTime::now();
                    games.push((record, place, date.map_or(now, |date| date.min(now))));
                }
            }
        }
        self.drop_known(&mut games);
        tally.games = games.iter().filter(|(_, place, _)| *place != Place::Deleted).count() as u32;
        self.shelf.import(&games)
    }

    /// Each kept game stands for one equal game in the backup, since people do repeat a game. One
    /// that was deleted since stands for none, so a restore brings it back.
    fn drop_known(&mut self, games: &mut Vec<Imported>) {
        let mut known: HashMap<_, u32> = HashMap::new();
        for game in self.kept_games() {
            let deleted = game.file.place == Place::Deleted;
            let Some(summary) = game.summary else { continue };
            *known.entry((summary.fingerprint, deleted)).or_default() += 1;
        }
        games.retain(|(record, place, _)| {
            let key = (Summary::of(record).fingerprint, *place == Place::Deleted);
            known.get_mut(&key).filter(|left| **left > 0).map(|left| *left -= 1).is_none()
        });
    }
}
