use std::collections::BTreeSet;
use std::fs;

use crate::{answer, assert_refused, file, printed, run};

#[test]
fn a_position_is_written_with_its_names_as_text() {
    let save = file(
        r#"{"format": "dots-and-boxes", "version": 1, "boxes": {"columns": 1, "rows": 1},
            "players": [{"name": "<i>Ada"}, {"name": ""}], "moves": ["a1-b1"]}"#,
    );
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.SVG").display().to_string();
    let arguments = ["print", "position", save.to_str().unwrap(), "--paper=letter", "-o", &path];
    assert_eq!(printed(&arguments).trim_end(), path);
    let svg = fs::read_to_string(path).unwrap();
    for part in [">&lt;i&gt;Ada<", ">Orange<", ">To move<", r#"width="612.00pt""#] {
        assert!(svg.contains(part), "{part}");
    }
}

#[test]
fn svg_pages_are_files_and_none_is_replaced_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let [first, second] = ["class.svg", "class-2.svg"].map(|name| folder.path().join(name));
    let arguments = ["print", "puzzles", "--title", "Year 4", "-o", first.to_str().unwrap()];
    fs::write(&second, "mine").unwrap();
    assert_refused(&arguments, "class-2.svg is already there; add --force");
    assert!(!first.exists() && fs::read(&second).unwrap() == b"mine");

    assert_eq!(printed(&[&arguments[..], &["--force"]].concat()).lines().count(), 2);
    assert!(fs::read_to_string(first).unwrap().contains(">Year 4<"));
    assert!(fs::read_to_string(second).unwrap().contains(">Answers<"));
}

#[test]
fn puzzles_and_their_answers_name_their_set_at_the_foot() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("set.svg").display().to_string();
    for (option, foot) in [
        ("--difficulty=easy", "Set 1 · Easy · Every idea<"),
        ("--difficulty=hard", "Set 1 · Hard · Every idea<"),
        ("--theme=take-all", "Set 1 · Mixed · Take everything<"),
    ] {
        let pages = printed(&["print", "puzzles", option, "--count=1", "--force", "-o", &path]);
        let has_foot = |page: &&str| fs::read_to_string(page).unwrap().contains(foot);
        assert_eq!(pages.lines().filter(has_foot).count(), 2, "{option}");
    }
}

/// The lines on a page with one 3x3 grid, named by the dots at their ends.
fn lines_on(svg: &str) -> BTreeSet<String> {
    let tags = |name| svg.lines().filter(move |tag| tag.starts_with(name));
    fn point<'a>(tag: &'a str, names: [&str; 2]) -> [&'a str; 2] {
        names.map(|name| {
            tag.split(&format!(" {name}=\"")).nth(1).unwrap().split('"').next().unwrap()
        })
    }
    let dots: Vec<_> = tags("<circle").map(|tag| point(tag, ["cx", "cy"])).collect();
    let dot = |at| {
        let index = dots.iter().position(|dot| *dot == at)?;
        Some(format!("{}{}", ["a", "b", "c", "d"][index % 4], index / 4 + 1))
    };
    let ends = tags("<line").map(|tag| (point(tag, ["x1", "y1"]), point(tag, ["x2", "y2"])));
    ends.filter_map(|(from, to)| Some(format!("{}-{}", dot(from)?, dot(to)?))).collect()
}

#[test]
fn the_first_grid_has_the_start_that_solve_has() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("grid.svg").display().to_string();
    for (start, count) in [("Random", 6), ("ICELANDIC", 6), ("empty", 0)] {
        let board = ["--boxes=3x3", "--seed=7", "--start", start];
        printed(
            &[&["print", "grids", "--per-page=1", "--force", "-o", &path], &board[..]].concat(),
        );
        let drawn = lines_on(&fs::read_to_string(&path).unwrap());
        let solved = answer(&[&["solve", "--all", "--nodes=100"], &board[..]].concat());
        let free = solved["values"].as_object().unwrap();
        assert_eq!((drawn.len(), free.len()), (count, 24 - count), "{start}");
        assert!(drawn.iter().all(|line| !free.contains_key(line)), "{start}");
    }
}

#[test]
fn too_few_puzzles_are_printed_with_a_warning() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("loops.pdf");
    let output =
        run(&["print", "puzzles", "--theme=open-loop", "--count=99", "-o", path.to_str().unwrap()]);
    assert!(output.status.success() && fs::read(path).unwrap().starts_with(b"%PDF-"));
    assert_eq!(String::from_utf8_lossy(&output.stderr), "dab: only 12 puzzles match\n");
}

#[test]
fn what_cannot_be_printed_is_refused_with_its_cause() {
    let folder = tempfile::tempdir().unwrap();
    for (options, name, cause) in [
        ("grids", "a.png", "must end in .pdf or .svg"),
        ("grids", "nowhere/a.pdf", "can't write"),
        ("grids --boxes 40x40 --per-page 4", "a.pdf", "at most 1 of these grids"),
        ("grids --boxes 1x1 --start swedish", "a.pdf", "would close"),
        ("puzzles --theme open-loop --difficulty easy", "a.pdf", "no puzzle has that theme"),
        ("puzzles --theme chess", "a.pdf", "double-deal"),
        ("position missing.dab", "a.pdf", "can't open missing.dab"),
    ] {
        let path = folder.path().join(name);
        let options: Vec<&str> = options.split(' ').collect();
        assert_refused(
            &[&["print"], &options[..], &["-o", path.to_str().unwrap()]].concat(),
            cause,
        );
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}
