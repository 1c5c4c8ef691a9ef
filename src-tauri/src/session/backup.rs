//! Backing up, and restoring. A restore takes the settings, and loses no game or progress.

use std::collections::HashMap;
use std::path::Path;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use record::Record;
use serde::Serialize;
use specta::Type;

use super::Session;
use crate::error::{AppError, Result, file_name};
use crate::library::Summary;
use crate::storage::backup::{self, Item};
use crate::storage::{Entry, Place, Settings};
use crate::view::Change;

/// What a backup holds, or what a restore added.
#[derive(Debug, Default, PartialEq, Serialize, Type)]
pub struct Tally {
    pub games: u32,
    pub profiles: u32,
    /// Things that could not be read, and were left out. The status reports them as a problem.
    #[serde(skip)]
    pub damaged: u32,
}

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
            let deleted = game.file.place == Place::Deleted;
            let Some(item) = self.entry_of(game.file).ok().and_then(|entry| {
                let since_epoch = entry.played_at.duration_since(UNIX_EPOCH).unwrap_or_default();
                let save = serde_json::from_str(&entry.record.to_json()).ok()?;
                Some(Item::Game {
                    key: entry.key,
                    played_at: since_epoch.as_millis() as u64,
                    deleted,
                    save,
                })
            }) else {
                tally.damaged += 1;
                continue;
            };
            items.push(item);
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
        merged.map(|()| self.report(tally))
    }

    fn report(&mut self, tally: Tally) -> Tally {
        if tally.damaged > 0 {
            self.set_problem(Some(AppError::LeftOut { count: tally.damaged }));
        }
        tally
    }

    fn merge(&mut self, items: Vec<Item>, tally: &mut Tally) -> Result<()> {
        let mut games = Vec::new();
        for item in items {
            let stored = match item {
                // A pupil's backup from home must not lift the classroom's rules.
                Item::Settings(settings) => self.settings.update(|own| {
                    *own = Settings { classroom: own.classroom || settings.classroom, ..settings }
                }),
                Item::Recent(_) if !self.recent.get().is_empty() => continue,
                Item::Recent(paths) => self.recent.update(|own| *own = paths),
                Item::GuestProgress(progress) => self.guest.update(|own| own.absorb(progress)),
                Item::Profile { id, profile } => {
                    let known = self.profiles.all().get(&id);
                    tally.profiles += u32::from(known.is_none());
                    let mut merged = known.unwrap_or(&profile).clone();
                    merged.progress.absorb(profile.progress);
                    self.profiles.put(id, merged)
                }
                Item::Game { key, played_at, deleted, save } => {
                    let Ok(record) = Record::from_bytes(save.to_string().as_bytes()) else {
                        tally.damaged += 1;
                        continue;
                    };
                    let place = if deleted { Place::Deleted } else { Place::of(&record) };
                    let date = UNIX_EPOCH.checked_add(Duration::from_millis(played_at));
                    let played_at =
                        date.map_or(SystemTime::now(), |date| date.min(SystemTime::now()));
                    games.push((Entry { key, record, source: None, played_at }, place));
                    continue;
                }
            };
            stored.map_err(AppError::storage)?;
        }
        self.merge_games(games, tally)
    }

    /// Of two versions of one game the later is used, and a replaced one waits among the deleted.
    fn merge_games(&mut self, games: Vec<(Entry, Place)>, tally: &mut Tally) -> Result<()> {
        let mut kept = self.kept_games();
        // Where a key is there twice, the game in use comes last, and so is the one found.
        kept.sort_by_key(|game| (game.file.place != Place::Deleted, game.played_at));
        let known: HashMap<_, _> =
            kept.iter().filter_map(|game| Some((game.summary.as_ref()?.key, game))).collect();
        let mut new = Vec::new();
        for (entry, place) in games {
            let Some(own) = known.get(&entry.key) else {
                tally.games += u32::from(place != Place::Deleted);
                new.push((entry, place));
                continue;
            };
            let (file, summary) = (own.file, Summary::of(entry.key, &entry.record));
            let is_later = entry.played_at > own.played_at && own.summary != Some(summary);
            match (place, file.place) {
                (Place::Deleted, _) => continue,
                _ if is_later => {
                    if file.id == self.game.id() {
                        self.reset(None)?;
                    }
                    self.discard(file.id)?;
                    new.push((entry, place));
                }
                (_, Place::Deleted) => self.recover(file.id)?,
                _ => continue,
            }
            tally.games += 1;
        }
        self.shelf.import(&new).map_err(AppError::storage)
    }
}
