//! Builds the opening book for 4x4 boxes.

mod reach;
mod study;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, io};

use clap::Parser;
use engine::workshop::{Entry, Lines};
use indicatif::{ProgressBar, ProgressStyle};

use reach::Reach;
use study::Study;

const BETWEEN_SAVES: Duration = Duration::from_secs(30);

type Book = BTreeMap<Lines, Entry>;

/// Build the opening book for 4x4 boxes. It needs about 1.1 GiB of memory
#[derive(Parser)]
struct Options {
    /// Where to write the book. If it exists, its entries are kept and the work goes on from there
    output: PathBuf,
    /// Leave positions with fewer links than this to search
    #[arg(long, default_value_t = 27)]
    links: u32,
    #[arg(long, default_value_t = 1)]
    threads: usize,
}

fn main() -> io::Result<()> {
    let options = Options::parse();
    let (mut known, mut book) = (read(&options.output)?, Book::new());
    let (mut reach, mut study) = (Reach::new(options.links), Study::new(options.threads));
    let style = ProgressStyle::with_template("{wide_bar} {pos} of {len} found so far, {elapsed}");
    let bar = ProgressBar::new(0).with_style(style.map_err(io::Error::other)?);
    let mut saved = Instant::now();
    while let Some(position) = reach.next_position() {
        let entry = *known.entry(position).or_insert_with(|| study.entry(position, &reach));
        book.insert(position, entry);
        reach.follow(entry);
        bar.set_length((book.len() + reach.waiting()) as u64);
        bar.inc(1);
        if saved.elapsed() > BETWEEN_SAVES {
            write(&options.output, &known)?;
            saved = Instant::now();
        }
    }
    bar.finish_and_clear();
    println!("{} positions, {} nodes, {:.0?}", book.len(), study.nodes(), bar.elapsed());
    write(&options.output, &book)
}

fn read(path: &Path) -> io::Result<Book> {
    let bytes = if path.exists() { fs::read(path)? } else { Vec::new() };
    let (entries, []) = bytes.as_chunks() else {
        return Err(io::Error::other("the file is not a book"));
    };
    Ok(entries.iter().map(|&it| Entry::from_bytes(it)).map(|it| (it.position, it)).collect())
}

/// An interruption leaves the old file whole.
fn write(path: &Path, book: &Book) -> io::Result<()> {
    let draft = path.with_added_extension("draft");
    fs::write(&draft, Vec::from_iter(book.values().flat_map(|entry| entry.to_bytes())))?;
    fs::rename(draft, path)
}
