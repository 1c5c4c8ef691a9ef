//! A game as people ask for it: "Ben gets two boxes", where a set-up has a list of scores.

use record::{Colour, Record, Seat, Series};
use rules::{Start, Variant};
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::chance;
use crate::error::{AppError, Result};
use crate::view::{Setup, Size};

const MOST_HEAD_START: u32 = 50;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Type)]
pub struct Plan {
    pub boxes: Size,
    pub players: Vec<Seat>,
    pub starter: u8,
    pub ways: Ways,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Ways {
    pub start: Start,
    pub must_take: bool,
    pub misere: bool,
    pub head_start: Option<HeadStart>,
    pub best_of: Option<u8>,
    /// The seconds that a person has for each line.
    pub clock: Option<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Type)]
pub struct HeadStart {
    /// Who is helped.
    pub seat: u8,
    pub boxes: u32,
}

/// The others must still be able to win.
pub fn most_head_start(boxes: Size) -> u32 {
    boxes.columns.saturating_mul(boxes.rows).saturating_sub(1).clamp(1, MOST_HEAD_START)
}

impl Ways {
    pub const PLAIN: Ways = Ways {
        start: Start::Empty,
        must_take: false,
        misere: false,
        head_start: None,
        best_of: None,
        clock: None,
    };
}

impl Plan {
    /// The first board that the app shows.
    pub(crate) fn first() -> Plan {
        Plan {
            boxes: Size { columns: 4, rows: 4 },
            players: vec![Seat::unnamed(Colour::Blue), Seat::unnamed(Colour::Orange)],
            starter: 0,
            ways: Ways::PLAIN,
        }
    }

    pub(crate) fn of(record: &Record) -> Plan {
        let setup = record.game().setup();
        let variant = setup.variant();
        let ways = Ways {
            start: Start::of(setup.grid(), &variant.drawn),
            must_take: variant.must_take,
            misere: variant.misere,
            head_start: head_start_in(variant),
            best_of: record.series().map(|series| series.best_of),
            clock: record.clock(),
        };
        let players = record.seats().to_vec();
        Plan { boxes: setup.grid().into(), players, starter: setup.starter(), ways }
    }

    pub(crate) fn into_record(self) -> Result<Record> {
        let Plan { boxes, players, starter, ways } = self;
        let grid = boxes.grid().map_err(|cause| AppError::BadSetup { cause })?;
        // Where boxes count against you, the others are given them.
        let given = |seat: usize| match ways.head_start {
            Some(help) if (seat == usize::from(help.seat)) != ways.misere => {
                help.boxes.min(most_head_start(boxes))
            }
            _ => 0,
        };
        let variant = Variant {
            drawn: ways.start.lines(grid, chance::number()),
            handicap: (0..players.len()).map(given).collect(),
            must_take: ways.must_take,
            misere: ways.misere,
        };
        let series = ways.best_of.map(|best_of| Series { best_of, results: Vec::new() });
        Setup { boxes, players, starter, variant, clock: ways.clock, series }.checked()
    }
}

fn head_start_in(Variant { handicap, misere, .. }: &Variant) -> Option<HeadStart> {
    let (&least, &most) = (handicap.iter().min()?, handicap.iter().max()?);
    let seat = handicap.iter().position(|&boxes| boxes == if *misere { least } else { most })?;
    (most > least).then_some(HeadStart { seat: seat as u8, boxes: most - least })
}
