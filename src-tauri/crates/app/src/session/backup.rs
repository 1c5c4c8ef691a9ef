//! Backing up, and restoring. A restore takes the settings, and loses no game or progress.

use std::collections::HashMap;
use std::path::Path;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use record::Record;
use serde::Serialize;
use specta::Type;

use super::Session;
use super::library::Kept;
use crate::error::{AppError, Result, file_name};
use crate::fingerprint::fingerprint;
use crate::library::{Summary, key_from};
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
                    key: Some(entry.key),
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
        let (mut games, mut all_stored) = (Vec::new(), Ok(()));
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
                    let text = save.to_string();
                    let key = key.unwrap_or_else(|| {
                        key_from(fingerprint(format!("{played_at}{text}").as_bytes()))
                    });
                    let Ok(record) = Record::from_bytes(text.as_bytes()) else {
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
            all_stored = all_stored.and(stored);
        }
        self.merge_games(games, tally)?;
        all_stored.map_err(AppError::storage)
    }

    /// Of two versions of a game, one that only stops sooner gives way. If they part, both stay.
    fn merge_games(&mut self, games: Vec<(Entry, Place)>, tally: &mut Tally) -> Result<()> {
        let mut by_key: HashMap<_, Vec<Kept>> = HashMap::new();
        for game in self.kept_games() {
            let Some(Summary { key, .. }) = game.summary else { continue };
            by_key.entry(key).or_default().push(game);
        }
        let (mut new, mut outgrown) = (Vec::new(), Vec::new());
        for (entry, place) in games {
            let read = |own: &Kept| Some((own.file, self.entry_of(own.file).ok()?.record));
            let versions: Vec<_> =
                by_key.get(&entry.key).into_iter().flatten().filter_map(read).collect();
            let whole = versions.iter().filter(|(_, own)| continues(own, &entry.record));
            match whole.map(|&(file, _)| file).min_by_key(|file| file.place == Place::Deleted) {
                Some(file) if file.place != Place::Deleted || place == Place::Deleted => continue,
                Some(deleted) => self.recover(deleted.id)?,
                None => {
                    let shorter = versions.iter().filter(|(_, own)| continues(&entry.record, own));
                    outgrown.extend(
                        shorter.filter(|_| place != Place::Deleted).map(|(file, _)| file.id),
                    );
                    new.push((entry, place));
                }
            }
            tally.games += u32::from(place != Place::Deleted);
        }
        self.shelf.import(&new).map_err(AppError::storage)?;
        if outgrown.contains(&self.game.id()) {
            let key = self.game.entry().key;
            let same = |game: &Kept| game.summary.as_ref().is_some_and(|it| it.key == key);
            let imported =
                self.kept_games().into_iter().filter(same).map(|game| game.file.id).max();
            self.resume(imported.ok_or(AppError::Internal)?)?;
        }
        outgrown.into_iter().try_for_each(|id| self.discard(id))
    }
}

fn continues(longer: &Record, shorter: &Record) -> bool {
    longer.game().moves().starts_with(shorter.game().moves())
}
