use super::*;
use crate::class::{Cell, Class, ListChoices, NameList, to_csv};
use crate::family::Persona;
use crate::journey::StopTask;

fn names(text: &str) -> Vec<String> {
    NameList::read(text, &ListChoices::default()).unwrap().names
}

impl Home {
    fn add_class(&mut self, class: &str, text: &str) -> u32 {
        self.app.add_class(class, text, &ListChoices::default()).unwrap()
    }

    fn classes(&mut self) -> Vec<(String, usize)> {
        self.app.classes().unwrap().into_iter().map(|it| (it.name, it.pupils.len())).collect()
    }

    fn labels(&mut self) -> Vec<String> {
        let mut labels: Vec<_> =
            self.app.profiles().unwrap().into_iter().map(|it| it.label).collect();
        labels.sort();
        labels
    }
}

#[test]
fn a_list_gives_the_same_names_however_it_was_kept() {
    for text in [
        "Ada Lovelace\nZoë O’Neil\nBen Li",
        "\u{feff}Name\r\n\r\n Ada  Lovelace \r\nZoë\u{a0}O’Neil\r\n\r\nBen Li\r\n",
        "1. Ada Lovelace\n2) Zoë O’Neil\n3 Ben Li",
        "- Ada Lovelace\n• Zoë O’Neil\n* Ben Li",
        "Ada Lovelace, Zoë O’Neil, Ben Li",
        "Ada Lovelace; Zoë O’Neil; Ben Li;",
        "1\tAda\tLovelace\t4B\n2\tZoë\tO’Neil\t4B\n\t\t\t\n3\tBen\tLi\t4B",
        "Class 4B\nNo.,Surname,First name,Born,E-mail\n1,Lovelace,Ada,10.12.2017,a@b.c\n2,O’Neil,Zoë,,\n,,,,\n3,\"Li\",Ben,,",
        "Nr.;Nachname;Vorname;Geschlecht\n1;Lovelace;Ada;w\n2;O’Neil;Zoë;w\n3;Li;Ben;m",
        "10442,Ada Lovelace,ada@school.example\n10443,Zoë O’Neil,zoe@school.example\n10444,Ben Li,",
    ] {
        assert_eq!(names(text), ["Ada Lovelace", "Zoë O’Neil", "Ben Li"], "{text:?}");
    }
    let titled = "Oakfield Primary - Year 4\n\n1. Ada\n2. Ben\n3. Cy\nTotal: 3";
    assert_eq!(names(titled), ["Ada", "Ben", "Cy"]);
    assert_eq!(names("No.\tName\n1. Ada\n2\tBen\nCy"), ["Ada", "Ben", "Cy"]);
    assert_eq!(names("序号，姓名\n1，李明\n2，王芳"), ["李明", "王芳"]);
    assert_eq!(names("Name\tClass\nLovelace, Ada\t4B"), ["Lovelace, Ada"]);
    assert_eq!(names("Ada\n=1+1\n007\nAda"), ["Ada", "=1+1", "007", "Ada"]);
    assert_eq!(names(" \n,,\n"), [""; 0]);
}

#[test]
fn the_teacher_can_overrule_the_guess_and_a_huge_list_is_refused() {
    let read = |text, choices| NameList::read(text, &choices).map(|list| list.names);
    let each_cell = ListChoices { each_cell_is_a_name: Some(true), ..ListChoices::default() };
    assert_eq!(read("Ada, Ben\nCy, Di", each_cell).unwrap(), ["Ada", "Ben", "Cy", "Di"]);
    let turned = ListChoices {
        columns: Some(vec![1, 0]),
        has_heading: Some(true),
        ..ListChoices::default()
    };
    assert_eq!(read("Us, Them\nLi, Ben", turned).unwrap(), ["Ben Li"]);
    let too_many = (0..201).map(|it| format!("Pupil {it}\n")).collect::<String>();
    assert_eq!(read(&too_many, ListChoices::default()), Err(AppError::ListTooLong { most: 200 }));
}

#[test]
fn a_list_pasted_twice_or_on_two_computers_doubles_nobody_and_keeps_namesakes_apart() {
    let (mut home, mut other) = (Machine::new().launch(), Machine::new().launch());
    assert_eq!(home.add_class("4B", "Ada\nBen\nBen"), 3);
    assert_eq!(home.add_class("4b ", "Ben\nada\nBen\nCy"), 1);
    assert_eq!(other.add_class("4B", "Ben\nBen\nAda"), 3);
    assert_eq!(other.add_class("5A", "Cy"), 1);
    let ada = other.app.profiles().unwrap().into_iter().find(|it| it.label == "Ada").unwrap().id;
    other.solve(Some(ada), "abc");

    let path = home.machine.path("all.dabbackup");
    other.app.back_up(&path).unwrap();
    home.app.restore(&path).unwrap();
    assert_eq!(home.labels(), ["Ada", "Ben (1)", "Ben (2)", "Cy (1)", "Cy (2)"]);
    assert_eq!(home.solved(Some(ada)), ["abc"]);

    home.add_profile("Di");
    assert_eq!(home.add_class("", "Di\nEd"), 1);
}

#[test]
fn pupils_stay_in_their_class_through_a_backup_a_merge_and_a_delete() {
    let (mut home, mut other) = (Machine::new().launch(), Machine::new().launch());
    home.add_class("5A", "Ada\nBen");
    home.add_class("", "Gran");
    other.add_class("4b", "Cy");
    other.machine.wait(MINUTE);
    other.add_class(" 4B ", "Di");
    other.add_class("5A", "Ben\nEd");
    let path = home.machine.path("all.dabbackup");
    other.app.back_up(&path).unwrap();
    home.machine.wait(2 * MINUTE);
    home.app.restore(&path).unwrap();
    home = home.relaunch();
    assert_eq!(home.classes(), [("4B".into(), 2), ("5A".into(), 3)]);

    let profiles = home.app.profiles().unwrap();
    let id = |name: &str| profiles.iter().find(|it| it.label == name).unwrap().id;
    home.app.merge_profiles(id("Ada"), id("Gran")).unwrap();
    home.app.delete_profile(id("Cy")).unwrap();
    home.app.delete_profile(id("Di")).unwrap();
    let classes = home.app.classes().unwrap();
    let pupils = ["Gran", "Ben", "Ed"].map(id).into();
    assert_eq!(classes, [Class { name: "5A".into(), pupils }]);
}

#[test]
fn a_merged_pupil_has_one_class_and_leaves_no_trace_when_erased() {
    let mut home = Machine::new().launch();
    home.add_class("4B", "Ada\nBen");
    home.machine.wait(MINUTE);
    home.add_class("5A", "Ada L");
    let profiles = home.app.profiles().unwrap();
    let id = |name: &str| profiles.iter().find(|it| it.label == name).unwrap().id;
    home.app.merge_profiles(id("Ada L"), id("Ada")).unwrap();
    assert_eq!(home.classes(), [("4B".into(), 1), ("5A".into(), 1)]);

    home.app.delete_profile(id("Ada")).unwrap();
    home.app.erase_profile(id("Ada")).unwrap();
    let kept = home.app.storage.read(|tables| tables.documents(Some("pupil"))).unwrap();
    assert_eq!(kept.into_iter().map(|it| it.key).collect::<Vec<_>>(), [id("Ben").to_string()]);
}

#[test]
fn a_move_holds_against_either_class_list_and_a_later_paste_elsewhere() {
    let (mut home, mut other) = (Machine::new().launch(), Machine::new().launch());
    home.add_class("4B", "Noah\nAda");
    let noah = home.app.profiles().unwrap().iter().find(|it| it.label == "Noah").unwrap().id;
    home.add_class("5A", "Ben");
    home.app.move_pupil(noah, "5A").unwrap();
    assert_eq!((home.add_class("4B", "Noah\nAda"), home.add_class("5A", "Ben\nNoah")), (0, 0));

    other.machine.wait(MINUTE);
    other.add_class("4B", "Noah\nAda");
    home.machine.wait(2 * MINUTE);
    let paths = ["home", "other"].map(|name| home.machine.path(&format!("{name}.dabbackup")));
    home.app.back_up(&paths[0]).unwrap();
    other.app.back_up(&paths[1]).unwrap();
    for (computer, path) in [(&mut other, &paths[0]), (&mut home, &paths[1])] {
        computer.app.restore(path).unwrap();
        assert_eq!(computer.classes(), [("4B".into(), 1), ("5A".into(), 2)]);
    }

    for (class, list) in [("4B", "Noah\nAda"), ("5A", "Ben\nNoah")] {
        home.app.delete_profile(noah).unwrap();
        assert_eq!(home.add_class(class, list), 1);
        assert!(home.app.classes().unwrap()[1].pupils.contains(&noah));
    }
    assert_eq!(home.add_class("5a", "Noah\nNoah"), 1);
    assert_eq!(home.classes(), [("4B".into(), 1), ("5a".into(), 3)]);
    home.app.move_pupil(noah, " ").unwrap();
    assert_eq!(home.classes(), [("4B".into(), 1), ("5a".into(), 2)]);
}

#[test]
fn the_later_of_two_moves_wins_in_whatever_order_backups_arrive() {
    let (mut home, mut other) = (Machine::new().launch(), Machine::new().launch());
    home.add_class("4B", "Noah");
    let noah = home.app.profiles().unwrap()[0].id;
    let backups = ["5A", "5B"].map(|class| {
        let path = home.machine.path(&format!("{class}.dabbackup"));
        home.app.move_pupil(noah, class).unwrap();
        home.app.back_up(&path).unwrap();
        path
    });
    other.machine.wait(MINUTE);
    other.add_class("4B", "Noah");
    for (backup, class) in [(0, "5A"), (1, "5B"), (0, "5B")] {
        other.app.restore(&backups[backup]).unwrap();
        assert_eq!(other.classes(), [(class.into(), 1)]);
    }
}

#[test]
fn namesakes_have_the_same_numbers_on_every_computer() {
    let numbered = |home: &mut Home| -> Vec<_> {
        home.app.profiles().unwrap().into_iter().map(|it| (it.label, it.id)).collect()
    };
    let [mut home, mut pasted, mut restored] = [(); 3].map(|()| Machine::new().launch());
    let path = home.machine.path("all.dabbackup");
    for count in 1..=5 {
        home.add_class("4B", &"Ben\n".repeat(count));
        home.machine.wait(MINUTE);
    }
    pasted.add_class("4B", &"Ben\n".repeat(5));
    home.app.back_up(&path).unwrap();
    restored.app.restore(&path).unwrap();
    assert_eq!(
        [numbered(&mut pasted), numbered(&mut restored)],
        [(); 2].map(|()| numbered(&mut home))
    );
}

#[test]
fn a_list_brings_a_deleted_pupil_back_and_gives_an_erased_ones_name_a_new_profile() {
    let mut home = Machine::new().launch();
    let paste = |home: &mut Home| {
        assert_eq!(home.add_class("4B", "Ada"), 1);
        home.app.profiles().unwrap()[0].id
    };
    let ada = paste(&mut home);
    home.app.delete_profile(ada).unwrap();
    assert_eq!(paste(&mut home), ada);
    home.app.delete_profile(ada).unwrap();
    home.app.erase_profile(ada).unwrap();
    assert_ne!(paste(&mut home), ada);
    assert_eq!(home.add_class("4B", "Ada"), 0);
}

#[test]
fn a_pupil_is_stuck_after_three_wrong_tries_until_they_solve_it() {
    let mut home = Machine::new().launch();
    let [ada, ben] = ["Ada", "Ben"].map(|name| home.add_profile(name));
    let step = ExerciseId::Lesson { id: "loops".into(), step: 1 };
    let is_stuck = |home: &mut Home, pupil| {
        let stuck_at = home.app.report(pupil).unwrap().stuck_at;
        matches!(stuck_at, Some(StopTask::Lesson { id, step: 1 }) if id == "loops")
    };
    for tries in 1..=4 {
        home.app.note_wrong_try(Some(ada), &step).unwrap();
        assert_eq!((is_stuck(&mut home, ada), is_stuck(&mut home, ben)), (tries >= 3, false));
    }
    home.follow_hints(Some(ada), step, 0);
    assert!(!is_stuck(&mut home, ada));
}

#[test]
fn names_stay_text_in_a_spreadsheet() {
    let names = ["=1+1", " @cmd", "007", "Li, \"Ben\"", "李明"].map(|name| Cell::Text(name.into()));
    let csv = String::from_utf8(to_csv(&[names.into(), vec![Cell::Number(7)]])).unwrap();
    assert_eq!(csv, "\u{feff}\"'=1+1\",\"' @cmd\",\"'007\",\"Li, \"\"Ben\"\"\",\"李明\"\r\n7\r\n");
}

#[test]
fn the_pin_guards_the_rules_and_deleting_for_a_minute_at_a_time_and_can_be_forgotten() {
    let mut home = Home::new(1, 1);
    let ada = home.add_profile("Ada");
    home.change(|it| it.classroom = true);
    assert_eq!(home.app.set_pin(Some("12a4")), Err(AppError::BadPin));
    home.app.set_pin(Some("2468")).unwrap();
    let mut home = home.relaunch();
    let free = Settings { classroom: false, ..home.settings() };
    let persona = home.app.profiles().unwrap().remove(0).persona;
    assert_eq!(home.app.unlock("1357"), Ok(false));
    for refused in [
        home.app.set_settings(&free),
        home.app.set_pin(None),
        home.app.delete_profile(ada),
        home.app.reset_progress(Some(ada)),
        home.app.move_pupil(ada, "5A"),
        home.app.erase_deleted(),
        home.app.discard(1),
        home.app.delete_study(""),
        home.app.delete_tournament(""),
        home.app.add_class("", "Ben", &ListChoices::default()).map(drop),
        home.app
            .save_profile(Some(ada), &Persona { name: "Other".into(), ..persona.clone() })
            .map(drop),
        home.app.restore_offered().map(drop),
    ] {
        assert_eq!(refused, Err(AppError::Locked));
    }
    home.change(|it| it.mute = true);
    home.app.save_profile(Some(ada), &Persona { symbol: "🐞".into(), ..persona }).unwrap();

    assert_eq!(home.app.unlock("2468"), Ok(true));
    home.app.set_settings(&free).unwrap();
    home.machine.wait(MINUTE);
    assert_eq!(home.app.delete_profile(ada), Err(AppError::Locked));
    home.app.forget_pin().unwrap();
    assert_eq!((home.app.delete_profile(ada), home.app.has_pin()), (Ok(()), Ok(false)));
}
