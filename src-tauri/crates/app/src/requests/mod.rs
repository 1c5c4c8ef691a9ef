//! What the host may ask of the app, by subject.

mod backups;
mod class;
mod family;
mod files;
mod journey;
mod library;
mod lock;
mod playing;
mod practice;
mod settings;
mod shapes;
mod starting;
mod studies;
mod tournaments;
