//! The game in a text, to be looked at before it is opened.

use record::reader::{Answers, Questions, Reading};
use record::{LoadError, Record};
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::view::{self, Move, Setup, Size};

/// What the player has said about a text.
#[derive(Clone, Debug, Default, Deserialize, Type)]
pub struct TextAnswers {
    /// The size that they chose for a list that gives none.
    pub boxes: Option<Size>,
    pub flip: bool,
    pub turn: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct Preview {
    pub questions: Questions,
    /// A diagram has one even while it has no turn.
    pub picture: Option<PreviewPicture>,
    pub verdict: PreviewVerdict,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct PreviewPicture {
    pub setup: Setup,
    pub moves: Vec<Move>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum PreviewVerdict {
    /// `save` is the text of a `.dab` file, which leaves nothing open.
    Read {
        save: String,
    },
    Refused {
        cause: LoadError,
    },
}

impl Preview {
    /// Until a size is chosen, a list with none is on the board in view, if it fits there.
    pub fn of(text: &str, in_view: Option<&Size>, given: &TextAnswers) -> Preview {
        let reading = match Reading::of(text) {
            Ok(reading) => reading,
            Err(cause) => {
                let verdict = PreviewVerdict::Refused { cause };
                return Preview { questions: Questions::default(), picture: None, verdict };
            }
        };
        let questions = reading.questions();
        // An answer may be left over from another text, where it can no longer be seen.
        let read = |boxes: Option<&Size>, turn: Option<u8>| {
            let mut answers = Answers::default();
            answers.board = boxes.filter(|_| questions.size).map(Size::to_shape).transpose()?;
            answers.flip = given.flip && questions.flip;
            answers.turn = turn.filter(|_| questions.turn);
            reading.record(&answers)
        };
        let record = match &given.boxes {
            Some(chosen) => read(Some(chosen), given.turn),
            None if questions.size => read(in_view, None).or_else(|_| read(None, None)),
            None => read(None, given.turn),
        };
        let mut turns = (0..).take(questions.players.len());
        let with_any_turn = || turns.find_map(|turn| read(None, Some(turn)).ok());
        let picture = record.clone().ok().or_else(with_any_turn).as_ref().map(PreviewPicture::of);
        let verdict = match record {
            Ok(record) => PreviewVerdict::Read {
                save: reading.save().map_or_else(|| record.to_json(), str::to_owned),
            },
            Err(cause) => PreviewVerdict::Refused { cause },
        };
        Preview { questions, picture, verdict }
    }
}

impl PreviewPicture {
    fn of(record: &Record) -> PreviewPicture {
        PreviewPicture { setup: Setup::of(record), moves: view::moves(record.game()) }
    }
}
