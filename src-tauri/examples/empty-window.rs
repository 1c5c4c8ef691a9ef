//! The app's window with a blank page and nothing behind it, to compare their memory.

use std::borrow::Cow;
use std::iter;

use tauri::utils::assets::{AssetKey, AssetsIter, CspHash};
use tauri::{Assets, Wry};

struct BlankPage;

impl Assets<Wry> for BlankPage {
    fn get(&self, _: &AssetKey) -> Option<Cow<'_, [u8]>> {
        Some(Cow::Borrowed(b"<!doctype html><title>Empty</title>"))
    }

    fn iter(&self) -> Box<AssetsIter<'_>> {
        Box::new(iter::empty())
    }

    fn csp_hashes(&self, _: &AssetKey) -> Box<dyn Iterator<Item = CspHash<'_>> + '_> {
        Box::new(iter::empty())
    }
}

fn main() -> tauri::Result<()> {
    tauri::Builder::default().run(tauri::generate_context!(assets = BlankPage))
}
