//! A game as people ask for it: "Ben gets two boxes", where a set-up has a list of scores.

use record::{Colour, Record, Series};
use rules::{Start, Variant};
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::chance;
use crate::error::Result;
use crate::seat::Seat;
use crate::view::{Setup, Size};

const MOST_HEAD_START: u32 = 50;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Type)]
pub struct Plan {
    pub boxes: Size,
    pub players: Vec<Seat>,
    pub starter: u8,
    pub ways: Ways,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Ways {
    pub start: Start,
    pub must_take: bool,
    pub misere: bool,
    /// The boxes by which each seat is helped. Seats past its end are not.
    pub head_starts: Vec<u32>,
    /// The head starts come from the players' records, and a rematch adjusts them.
    pub fair: bool,
    pub best_of: Option<u8>,
    /// The seconds that a person has for each line.
    pub clock: Option<u16>,
}

/// The others must still be able to win.
pub fn most_head_start(boxes: &Size) -> u32 {
    boxes
        .to_shape()
        .map_or(0, |shape| shape.square_count() as u32)
        .saturating_sub(1)
        .clamp(1, MOST_HEAD_START)
}

impl Ways {
    pub const PLAIN: Ways = Ways {
        start: Start::Empty,
        must_take: false,
        misere: false,
        head_starts: Vec::new(),
        fair: false,
        best_of: None,
        clock: None,
    };

    /// What each player's score starts from.
    pub(crate) fn handicap(&self, players: usize, boxes: &Size) -> Vec<u32> {
        let most = most_head_start(boxes);
        let help = |seat| self.head_starts.get(seat).map_or(0, |&it| most.min(it));
        flipped_if(self.misere, &(0..players).map(help).collect::<Vec<_>>())
    }
}

impl Plan {
    /// The first board that the app shows.
    pub(crate) fn first() -> Plan {
        Plan {
            boxes: Size { columns: 4, rows: 4, shape: None },
            players: vec![Seat::unnamed(Colour::Blue), Seat::unnamed(Colour::Orange)],
            starter: 0,
            ways: Ways::PLAIN,
        }
    }

    pub(crate) fn of(record: &Record) -> Plan {
        let setup = record.game().setup();
        let variant = setup.variant();
        let ways = Ways {
            start: Start::on(setup.shape(), &variant.drawn),
            must_take: variant.must_take,
            misere: variant.misere,
            head_starts: flipped_if(variant.misere, &variant.handicap),
            fair: record.is_evened(),
            best_of: record.series().map(|series| series.best_of),
            clock: record.clock(),
        };
        let players = Seat::all_of(record);
        Plan { boxes: setup.shape().into(), players, starter: setup.starter(), ways }
    }

    pub(crate) fn into_record(self) -> Result<Record> {
        let Plan { boxes, players, starter, ways } = self;
        let variant = Variant {
            drawn: ways.start.lines_on(&boxes.checked()?, chance::number()),
            handicap: ways.handicap(players.len(), &boxes),
            must_take: ways.must_take,
            misere: ways.misere,
        };
        let series = ways.best_of.map(|best_of| Series { best_of, results: Vec::new() });
        Setup { boxes, players, starter, variant, clock: ways.clock, series, fair: ways.fair }
            .checked()
    }
}

/// Where boxes count against you, a head start for one player is boxes given to the others.
fn flipped_if(misere: bool, boxes: &[u32]) -> Vec<u32> {
    let most = boxes.iter().copied().max().unwrap_or_default();
    boxes.iter().map(|&own| if misere { most - own } else { own }).collect()
}
