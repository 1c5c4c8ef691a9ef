//! The coach's facts in English.

use coach::{ControlChange, Fact, Grade, MoveReview, Parity};

pub fn fact(fact: &Fact, verdict: &MoveReview) -> String {
    let (was, should) = match verdict.proved {
        true => ("was", "would have"),
        false => ("looks", "would probably have"),
    };
    match fact {
        Fact::MissedBoxes { boxes: missed } => {
            format!("It missed {} on offer.", boxes(missed.len()))
        }
        Fact::LeftTooSoon { take, boxes: left } => {
            format!(
                "It was right to take {} first, and then leave {}.",
                boxes(*take as usize),
                left.len()
            )
        }
        Fact::GaveAway { boxes: given, safe } => {
            format!("It gave away {}, though {safe} was safe.", boxes(given.len()))
        }
        Fact::WrongGift { boxes: given } => {
            format!(
                "It gave away {}. A safe line was better, but not just any.",
                boxes(given.len())
            )
        }
        Fact::OpenedLonger { boxes: given, instead } => {
            format!(
                "It gave {}, where another line gave only {}.",
                boxes(given.len()),
                instead.len()
            )
        }
        Fact::OpenedWrong { boxes: given, instead, ring } => format!(
            "It gave {} in the wrong place: opening {} of {} {was} better.",
            boxes(given.len()),
            if *ring { "a loop" } else { "another chain" },
            instead.len(),
        ),
        Fact::HalfHearted { .. } => {
            "It opened a chain of two at an end, so that both boxes could be handed back.".into()
        }
        Fact::LostControl { boxes: kept } => format!(
            "Leaving the last {} {should} kept control. Taking them meant moving next.",
            boxes(kept.len())
        ),
        Fact::WrongOrder { boxes: kept } => {
            format!("It took from the {} to leave, before the others on offer.", boxes(kept.len()))
        }
        Fact::MissedDoubleDeal { boxes: kept } => format!(
            "It left {} without a double-deal, so the opponent could choose what to do with them.",
            boxes(kept.len())
        ),
        Fact::DeclinedWrongly { boxes: left } => {
            format!("It left {} as a double-deal, but taking them {was} better.", boxes(left.len()))
        }
        Fact::LostChainFight { wanted, chains } => format!(
            "It lost the fight for the chain count: it leads to {}, and control needed an {} number.",
            counted(*chains as usize, "long chain", "long chains"),
            if *wanted == Parity::Odd { "odd" } else { "even" },
        ),
        Fact::MissedSacrifice { boxes: given } => {
            format!("It was safe, but giving up {} was better.", boxes(given.len()))
        }
        Fact::WeakerSafeLine => {
            "It was safe, but another safe line shapes the chains better.".into()
        }
        Fact::GoodDoubleDeal { boxes: left, gain } => format!(
            "A good double-deal: leaving {} ends with {gain} more than taking them.",
            boxes(left.len())
        ),
        Fact::GoodSacrifice { boxes: given, gain } => format!(
            "A good sacrifice: giving {} ends with {gain} more than any safe line.",
            boxes(given.len())
        ),
        Fact::HadToOpen { chains, loops, .. } => format!(
            "The opponent had control: every free line opened a long chain or a loop ({} and {}).",
            counted(*chains as usize, "chain", "chains"),
            counted(*loops as usize, "loop", "loops"),
        ),
        Fact::Unexplained => {
            "Another line ends better. Under these rules the coach can't say why.".into()
        }
        _ => fact.lesson().map_or_else(String::new, |id| format!("See the lesson {id:?}.")),
    }
}

/// Its name in JSON, and its sentence.
pub fn control(change: ControlChange) -> (&'static str, &'static str) {
    match change {
        ControlChange::Lost => {
            ("lost", "By the nimbers, it lost control, which the best line gets.")
        }
        _ => ("keptTooDearly", "By the nimbers, it kept control, but paid too much for it."),
    }
}

pub fn practice(lesson: &str) -> &'static str {
    match lesson {
        "rules" | "chains" => "taking every box on offer",
        "thirdSide" => "avoiding third sides",
        "smallest" | "shortChains" => "giving the smallest chain",
        "doubleDeal" | "loops" => "double-dealing",
        "handouts" => "opening a chain of two in the middle",
        "control" => "judging when control is worth its price",
        "sacrifice" => "sacrificing for the chain count",
        "endgame" => "planning the endgame",
        _ => "counting the long chains",
    }
}

pub fn grade(grade: Grade) -> &'static str {
    match grade {
        Grade::Great => "great",
        Grade::Best => "best",
        Grade::Inaccuracy => "inaccuracy",
        Grade::Mistake => "mistake",
        Grade::Blunder => "blunder",
        _ => "unjudged",
    }
}

pub fn boxes(count: usize) -> String {
    counted(count, "box", "boxes")
}

fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}
