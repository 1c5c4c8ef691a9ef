use std::fs;

use crate::{assert_refused, file, printed, run};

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
