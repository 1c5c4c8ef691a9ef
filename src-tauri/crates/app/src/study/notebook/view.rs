//! Studies as the window shows them.

use rules::{Line, Player};
use serde::Serialize;
use specta::Type;
use store::Millis;

use super::History;
use super::tree::Study;
use crate::error::Result;
use crate::seat::Seat;
use crate::study::Replay;
use crate::view::{self, Move};

#[derive(Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct StudyView {
    pub id: String,
    /// The game up to the study's start. Its moves are made up, and are not listed.
    pub start: Replay,
    pub seats: Vec<Seat>,
    /// The start comes first. Of the nodes with one parent, the first goes on with its line.
    pub nodes: Vec<StudyNode>,
    /// The index of the node to show.
    pub at: u32,
    pub can_undo: bool,
    pub can_redo: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Type)]
pub struct StudyNode {
    /// Both are null at the start.
    pub parent: Option<u32>,
    pub played: Option<Move>,
    /// Null at the end of the game.
    pub turn: Option<Player>,
    pub comment: String,
}

#[derive(Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct StudyCard {
    pub id: String,
    /// The main line.
    pub picture: Replay,
    pub seats: Vec<Seat>,
    /// With those of its variations.
    pub moves: u32,
    /// Its first comment, if it has any.
    pub comment: String,
    /// In minutes since 1970.
    pub changed_at: u32,
}

impl Study {
    /// At the start, if the place is no longer in it.
    pub(crate) fn view(
        &self,
        id: &str,
        place: &[Line],
        history: Option<&History>,
    ) -> Result<StudyView> {
        let (replayed, wanted) = (self.replay()?, self.find(place));
        let (mut nodes, mut at) = (vec![replayed[0].clone()], 0);
        for branch in self.branches() {
            let mut parent = branch.from as u32;
            for node in branch.nodes() {
                nodes.push(StudyNode { parent: Some(parent), ..replayed[node].clone() });
                parent = nodes.len() as u32 - 1;
                at = if Some(node) == wanted { parent } else { at };
            }
        }
        Ok(StudyView {
            id: id.into(),
            start: Replay::of(self.base.game()),
            seats: Seat::all_of(&self.base),
            nodes,
            at,
            can_undo: history.is_some_and(History::can_undo),
            can_redo: history.is_some_and(History::can_redo),
        })
    }

    pub(super) fn card(&self, id: String, changed: Millis) -> Result<StudyCard> {
        let mut comments = self.nodes.iter().map(|node| node.comment.trim());
        Ok(StudyCard {
            id,
            picture: Replay::of(self.record_at(&self.main_line())?.game()),
            seats: Seat::all_of(&self.base),
            moves: self.nodes.len() as u32 - 1,
            comment: comments.find(|text| !text.is_empty()).unwrap_or_default().into(),
            changed_at: view::minutes(changed),
        })
    }

    /// What the rules make of each node, without its parent. Fails if any line can't be played.
    pub(super) fn replay(&self) -> Result<Vec<StudyNode>> {
        let mut game = self.base.game().clone();
        let set_up = game.moves().len();
        let mut replayed = vec![StudyNode::default(); self.nodes.len()];
        let mut pending: Vec<(usize, Option<Line>, usize)> = vec![(0, None, 0)];
        while let Some((node, line, moves_before)) = pending.pop() {
            while game.moves().len() > set_up + moves_before {
                game.undo();
            }
            let played = line.map(|line| game.play(line)).transpose()?.map(Move::from);
            let (turn, comment) = (game.position().turn(), self.nodes[node].comment.clone());
            replayed[node] = StudyNode { parent: None, played, turn, comment };
            let depth = game.moves().len() - set_up;
            let children = self.nodes[node].children.iter();
            pending.extend(children.map(|&(line, child)| (child, Some(line), depth)));
        }
        Ok(replayed)
    }
}
