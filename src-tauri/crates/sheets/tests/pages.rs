//! The pages are read back as a person would read them: from the SVG, and from the PDF by Poppler.

use std::collections::{BTreeSet, HashSet};
use std::io::Write;
use std::process::{Command, Stdio};

use coach::{Difficulty, Status, Theme};
use record::Colour;
use rules::{Dot, Game, Grid, Line, Setup, Start, Variant};
use sheets::{
    Column, Diagram, Document, Fonts, Grids, Owner, Paper, Puzzles, SheetError, Table, Words,
};

type Point = (f32, f32);

#[derive(Default)]
struct Page {
    size: Point,
    dots: Vec<Point>,
    strokes: Vec<(Point, Point)>,
    texts: Vec<(String, Point)>,
}

fn read(document: &Document) -> Vec<Page> {
    let page = |svg: &String| {
        let (xml, mut page) = (roxmltree::Document::parse(svg).unwrap(), Page::default());
        for node in xml.descendants().filter(roxmltree::Node::is_element) {
            let number = |name| node.attribute(name).unwrap().trim_end_matches("pt").parse();
            let point = |x, y| (number(x).unwrap(), number(y).unwrap());
            match node.tag_name().name() {
                "svg" => page.size = point("width", "height"),
                "circle" => page.dots.push(point("cx", "cy")),
                "line" => page.strokes.push((point("x1", "y1"), point("x2", "y2"))),
                "text" => page.texts.push((node.text().unwrap().into(), point("x", "y"))),
                other => assert!(["title", "rect"].contains(&other), "{other}"),
            }
        }
        page
    };
    document.svg_pages().iter().map(page).collect()
}

impl Page {
    fn count(&self, wanted: &str) -> usize {
        self.texts.iter().filter(|(text, _)| text == wanted).count()
    }

    /// The strokes from dot to dot, on a page with one board.
    fn lines(&self, grid: Grid) -> BTreeSet<Line> {
        let dot = |point: &Point| {
            let index = self.dots.iter().position(|dot| dot == point)? as u8;
            Some(Dot { column: index % (grid.columns() + 1), row: index / (grid.columns() + 1) })
        };
        self.strokes.iter().filter_map(|(from, to)| Line::between(dot(from)?, dot(to)?)).collect()
    }

    fn assert_inside_margins(&self) {
        let ends = self.strokes.iter().flat_map(|(from, to)| [from, to]);
        for (x, y) in self.dots.iter().chain(ends).chain(self.texts.iter().map(|(_, at)| at)) {
            let clear = |at: f32, side: f32| (36.0..side - 36.0).contains(&at);
            assert!(clear(*x, self.size.0) && clear(*y, self.size.1), "{x}, {y}");
        }
    }
}

fn poppler(program: &str, arguments: &[&str], document: &Document) -> Vec<u8> {
    let mut command = Command::new(program);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().expect("these tests need Poppler's tools");
    child.stdin.take().unwrap().write_all(&document.pdf()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    output.stdout
}

fn words() -> Words {
    Words {
        title: "Title".into(),
        name: "Name".into(),
        score: "Score".into(),
        to_move: "To move".into(),
        winner: "Winner".into(),
        handicap: "Head start".into(),
        misere: "Fewest wins".into(),
        task: "Win it".into(),
        answers: "Answers".into(),
        ..Words::default()
    }
}

fn lines(names: &str) -> Vec<Line> {
    names.split_whitespace().map(|name| name.parse().unwrap()).collect()
}

fn grids(columns: u32, rows: u32, per_page: Option<u8>) -> Grids {
    let grid = Grid::new(columns, rows).unwrap();
    Grids { grid, start: Start::Empty, players: 2, per_page, seed: 1 }
}

/// Two boxes, and the first player has taken the left one.
fn position(names: [&str; 2], marks: [&str; 2]) -> Document {
    let variant =
        Variant { drawn: lines("a1-b1"), handicap: vec![0, 2], misere: true, must_take: false };
    let setup = Setup::two_players(Grid::new(2, 1).unwrap()).with_variant(variant).unwrap();
    let mut game = Game::new(setup);
    lines("a2-b2 a1-a2 b1-b2").into_iter().for_each(|line| _ = game.play(line).unwrap());
    let owners = [0, 1].map(|seat| Owner {
        name: names[seat].into(),
        mark: marks[seat].into(),
        colour: Colour::ALL[seat],
    });
    let fonts = &mut Fonts::of_system().unwrap();
    Diagram { game: &game, owners: &owners }.lay_out(fonts, Paper::A4, &words())
}

#[test]
fn grids_of_any_size_stay_on_the_paper() {
    let fonts = &mut Fonts::of_system().unwrap();
    for (paper, size) in [(Paper::A4, (595.28, 841.89)), (Paper::Letter, (612.0, 792.0))] {
        for (columns, rows) in [(1, 1), (3, 3), (5, 5), (9, 4), (99, 1), (1, 99), (99, 99)] {
            for right_to_left in [false, true] {
                let words = Words { right_to_left, ..words() };
                let document = grids(columns, rows, None).lay_out(fonts, paper, &words).unwrap();
                let [page] = &read(&document)[..] else { panic!("not one page") };
                let count = page.count("Score") / 2;
                assert!(count > 0 && page.size == size);
                assert_eq!(page.dots.len(), count * ((columns + 1) * (rows + 1)) as usize);
                page.assert_inside_margins();
            }
        }
    }
}

#[test]
fn a_page_has_as_many_grids_as_asked_or_says_how_many_fit() {
    let fonts = &mut Fonts::of_system().unwrap();
    let mut dots = |count| {
        let document = grids(9, 9, Some(count)).lay_out(fonts, Paper::A4, &words());
        document.map(|document| read(&document)[0].dots.len())
    };
    assert_eq!(dots(5), Ok(500));
    let Err(SheetError::TooManyGrids { most }) = dots(255) else { panic!("255 fitted") };
    assert_eq!(dots(most), Ok(usize::from(most) * 100));
    assert_eq!(dots(most + 1), Err(SheetError::TooManyGrids { most }));
}

#[test]
fn the_icelandic_start_is_on_the_left_in_either_direction() {
    let fonts = &mut Fonts::of_system().unwrap();
    let sheet = Grids { start: Start::Icelandic, ..grids(2, 1, Some(1)) };
    for right_to_left in [false, true] {
        let words = Words { right_to_left, ..words() };
        let page = &read(&sheet.lay_out(fonts, Paper::A4, &words).unwrap())[0];
        assert_eq!(page.lines(sheet.grid), BTreeSet::from_iter(lines("a1-a2 a2-b2 b2-c2")));
        assert!(page.dots[0].0 < page.dots[1].0);
    }
}

#[test]
fn a_position_shows_its_lines_owners_and_rules() {
    let page = &read(&position(["ada", "Ben"], ["", "★"]))[0];
    let drawn = page.lines(Grid::new(2, 1).unwrap());
    assert_eq!(drawn, BTreeSet::from_iter(lines("a1-b1 a2-b2 a1-a2 b1-b2")));
    let (corner, opposite) = (page.dots[0], page.dots[4]);
    let in_first_box = page.texts.iter().filter(|(_, (x, y))| {
        (corner.0..opposite.0).contains(x) && (corner.1..opposite.1).contains(y)
    });
    assert_eq!(in_first_box.map(|(text, _)| text).collect::<Vec<_>>(), ["A"]);
    for text in ["ada", "Ben", "★", "To move", "Head start +2", "Fewest wins", "a", "b", "c"] {
        assert_eq!(page.count(text), 1, "{text}");
    }
}

#[test]
fn owners_never_share_a_mark() {
    for (names, marks, first, second) in [
        (["Ana", "Abe"], ["", ""], "An", "Ab"),
        (["Samuel", "sam"], ["", ""], "Su", "S"),
        (["Ana", "ANA"], ["", ""], "A1", "A2"),
        (["<Zoë>", "e\u{301}va"], ["", ""], "Z", "E\u{301}"),
        (["Ana", "Ben"], ["\u{10fffd}", "\u{200b}"], "1", "2"),
    ] {
        let page = &read(&position(names, marks))[0];
        assert!(page.count(first) >= 2 && page.count(second) >= 1, "{names:?}");
    }
}

#[test]
fn names_stay_text() {
    let document = position(["<b>A</b> &amp; ]]>", "B\0\u{1b}\n\u{1d}\u{2029}\u{ffff}n"], ["", ""]);
    let page = &read(&document)[0];
    assert_eq!((page.count("<b>A</b> &amp; ]]>"), page.count("B�� � �n")), (1, 1));
    read(&position([&"W".repeat(200), &"👩‍👧 \u{202e}سلمى ".repeat(18)], ["", ""]))[0]
        .assert_inside_margins();
}

#[test]
fn no_mixture_of_scripts_and_controls_upsets_a_page() {
    let parts: Vec<char> =
        "aZ 1-(&سلשप्王👩🇸\u{200d}\u{fe0f}\u{301}\u{ad}\u{200f}\u{202a}\u{202c}\u{202e}\u{2067}\u{2068}\u{2069}\u{1e}\n\t"
            .chars()
            .collect();
    let (fonts, mut state) = (&mut Fonts::of_system().unwrap(), 1u32);
    let mut below = |limit: usize| {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (state >> 8) as usize % limit
    };
    let game = &Game::new(Setup::two_players(Grid::new(1, 1).unwrap()));
    for length in 0..24 {
        let text: String = (0..length).map(|_| parts[below(parts.len())]).collect();
        let owners = &[Owner { name: text.clone(), mark: text.clone(), colour: Colour::Blue }];
        let words = Words { title: text, ..words() };
        let document = Diagram { game, owners }.lay_out(fonts, Paper::A4, &words);
        read(&document)[0].assert_inside_margins();
        assert!(document.pdf().ends_with(b"%%EOF"));
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Poppler")]
fn the_pdf_has_the_text_and_owns_up_to_what_it_cannot_draw() {
    let document = position(["Zoë (Ωмега)", "Ben\u{10fffd}"], ["", ""]);
    // In the order of drawing: pdftotext's guess at the order of reading depends on the font.
    let text = String::from_utf8(poppler("pdftotext", &["-raw", "-", "-"], &document)).unwrap();
    assert!(text.contains("Zoë (Ωмега)") && text.contains("To move"), "{text}");
    assert_eq!(document.missing_characters(), "\u{10fffd}");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Poppler")]
fn the_pdf_has_ink_where_the_svg_has_lines() {
    let document = position(["Ada", "Ben"], ["", ""]);
    let (page, picture) =
        (&read(&document)[0], poppler("pdftoppm", &["-gray", "-r", "72", "-"], &document));
    let pixels = picture.strip_prefix(b"P5\n596 842\n255\n").unwrap();
    let is_dark_between = |a: usize, b: usize| {
        let ((x1, y1), (x2, y2)) = (page.dots[a], page.dots[b]);
        pixels[((y1 + y2) / 2.0) as usize * 596 + ((x1 + x2) / 2.0) as usize] < 128
    };
    assert!(is_dark_between(0, 1) && is_dark_between(1, 4));
    assert!(!is_dark_between(1, 2) && !is_dark_between(2, 5));
}

#[test]
fn the_coach_accepts_every_printed_answer_and_no_other_ending() {
    let all = Puzzles { theme: None, difficulty: None, count: u16::MAX, set: 1 };
    let pages = read(&all.lay_out(&mut Fonts::of_system().unwrap(), Paper::A4, &words()).unwrap());
    let is_notation = |text: &&String| text.contains('-');
    let mut answers: Vec<String> = Vec::new();
    for page in &pages {
        page.assert_inside_margins();
        let rows: Vec<&String> =
            page.texts.iter().map(|(text, _)| text).filter(is_notation).collect();
        assert_eq!(
            (rows.is_empty(), page.count("Win it") > 0),
            (page.count("Answers") == 0, rows.is_empty())
        );
        for row in rows {
            match answers.last_mut().filter(|answer| answer.ends_with([',', '/'])) {
                Some(answer) => *answer += row,
                None => answers.push(row.clone()),
            }
        }
    }
    assert_eq!(answers.len(), coach::puzzles().len());
    assert_eq!(pages.iter().map(|page| page.count("Win it")).sum::<usize>(), answers.len());

    for (puzzle, answer) in all.chosen().into_iter().zip(answers) {
        let (takes, endings) = answer.rsplit_once(',').unwrap_or(("", &answer));
        let (takes, endings) = (lines(&takes.replace(',', " ")), lines(&endings.replace('/', " ")));
        let solves = |&line: &Line| {
            let turn = [&takes[..], &[line]].concat();
            puzzle.exercise.assess(&turn).is_ok_and(|it| it.status == Status::Solved)
        };
        let accepted: Vec<Line> =
            puzzle.exercise.start.position().free_lines().filter(solves).collect();
        assert_eq!(accepted, endings, "{}", puzzle.id);
    }
}

#[test]
fn puzzles_match_what_was_asked_and_sets_do_not_repeat_them() {
    let (theme, difficulty) = (Theme::DoubleDeal, Difficulty::Easy);
    let set = |set| Puzzles { theme: Some(theme), difficulty: Some(difficulty), count: 6, set };
    let chosen: Vec<_> = (1..=5).flat_map(|number| set(number).chosen()).collect();
    assert!(chosen.iter().all(|it| it.theme == theme && it.difficulty == difficulty));
    assert_eq!(chosen.iter().map(|puzzle| &puzzle.id).collect::<HashSet<_>>().len(), 30);
}

#[test]
fn the_longest_heading_that_can_be_typed_is_printed_whole() {
    let title = "Mrs Okonkwo-Fairweather's Thursday maths club, spring term: double-deal homework";
    assert_eq!(title.chars().count(), 80);
    let (words, fonts) =
        (Words { title: title.into(), ..words() }, &mut Fonts::of_system().unwrap());
    let puzzles = Puzzles { theme: None, difficulty: None, count: 1, set: 1 };
    let sheets = [
        puzzles.lay_out(fonts, Paper::A4, &words),
        grids(5, 5, None).lay_out(fonts, Paper::Letter, &words),
    ];
    for sheet in sheets {
        let page = &read(&sheet.unwrap())[0];
        let texts: Vec<&str> = page.texts.iter().map(|(text, _)| text.trim()).collect();
        assert!(texts.join(" ").contains(title), "{texts:?}");
        page.assert_inside_margins();
    }
}

#[test]
fn a_narrow_column_keeps_every_word_of_its_title() {
    let titles = ["Giving the smallest", "Das Kleinste geben", "Der Doppeltrick"].repeat(4);
    let columns = titles.iter().map(|title| Column::new(title, 1, true)).collect();
    let table = Table::new(columns, vec![vec!["0".into(); 12]], "");
    let page =
        read(&table.lay_out(&mut Fonts::of_system().unwrap(), Paper::A4, &words())).remove(0);
    let printed = page.texts.iter().flat_map(|(text, _)| text.split_whitespace());
    assert!(printed.collect::<Vec<_>>().join(" ").contains(&titles.join(" ")));
    page.assert_inside_margins();
}
