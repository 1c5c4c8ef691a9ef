//! A position, and the tree of lines that have been tried from it.

use record::Record;
use rules::Line;
use serde::Deserialize;
use specta::Type;

use crate::error::{AppError, Result};

/// In code points.
pub const MAX_COMMENT_LENGTH: usize = 2_000;
/// The longest game has 19,800.
pub(super) const MOST_MOVES: usize = 25_000;

#[derive(Clone, Debug)]
pub struct Study {
    /// The players and the rules. Its moves are made up, to reach a position that was set up.
    pub(super) base: Record,
    /// The first is the start. Those that were deleted stay, but nothing leads to them.
    pub(super) nodes: Vec<Node>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Node {
    pub comment: String,
    /// Each line from here, and its node. The first goes on with the line of play that led here.
    pub children: Vec<(Line, usize)>,
}

/// A change at some place in a study.
#[derive(Clone, Debug, PartialEq, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum StudyEdit {
    /// Draws a line. Beside another from the same place, it starts a variation.
    Play {
        line: Line,
    },
    Comment {
        text: String,
    },
    /// Makes the way to this place the main line.
    Promote,
    /// Removes the move that led here, and all that follows it.
    Delete,
    Undo,
    Redo,
}

impl Study {
    /// The record's first `set_up` moves only lead to the start, and the others are the main line.
    pub fn new(record: &Record, set_up: usize) -> Result<Study> {
        let setup = record.game().setup();
        if setup.players() != 2 {
            return Err(AppError::NotTwoPlayers);
        }
        let empty = record.clone().for_practice().with_variant(setup.variant().clone());
        let mut base = empty.map_err(|cause| AppError::BadSetup { cause })?;
        let mut lines = record.game().moves().iter().map(|played| played.line());
        for line in lines.by_ref().take(set_up) {
            base.play(line)?;
        }
        let mut study = Study { base, nodes: vec![Node::default()] };
        study.add(0, lines);
        Ok(study)
    }

    /// Returns the place to show next. Undo and redo are the history's, and change nothing here.
    pub(crate) fn edit(&mut self, place: &[Line], edit: &StudyEdit) -> Result<Vec<Line>> {
        let node = self.find(place).ok_or(AppError::Stale)?;
        match edit {
            StudyEdit::Play { line } => {
                let onward = [place, &[*line]].concat();
                self.record_at(&onward)?;
                self.add(node, [*line]);
                return if self.nodes.len() > MOST_MOVES {
                    Err(AppError::StudyTooLarge)
                } else {
                    Ok(onward)
                };
            }
            StudyEdit::Comment { text } if text.chars().count() > MAX_COMMENT_LENGTH => {
                return Err(AppError::StudyTooLarge);
            }
            StudyEdit::Comment { text } => self.nodes[node].comment = text.clone(),
            StudyEdit::Promote => {
                let mut node = 0;
                for &line in place {
                    self.nodes[node].children.sort_by_key(|&(other, _)| other != line);
                    node = self.nodes[node].children[0].1;
                }
            }
            StudyEdit::Delete => {
                let (&last, before) = place.split_last().ok_or(AppError::Stale)?;
                let parent = self.find(before).ok_or(AppError::Stale)?;
                self.nodes[parent].children.retain(|&(line, _)| line != last);
                return Ok(before.to_vec());
            }
            StudyEdit::Undo | StudyEdit::Redo => {}
        }
        Ok(place.to_vec())
    }

    pub(crate) fn main_line(&self) -> Vec<Line> {
        self.onward_from(0).map(|(line, _)| line).collect()
    }

    /// The game up to a place. Fails if its lines can't be played.
    pub(super) fn record_at(&self, place: &[Line]) -> Result<Record> {
        let mut record = self.base.clone();
        for &line in place {
            record.play(line)?;
        }
        Ok(record)
    }

    /// Nothing is drawn or written in it.
    pub(super) fn is_blank(&self) -> bool {
        let (game, start) = (self.base.game(), &self.nodes[0]);
        game.position().free_count() == game.setup().shape().line_count()
            && start.children.is_empty()
            && start.comment.is_empty()
    }

    /// Whether it has every move and comment of the other.
    pub(super) fn contains(&self, other: &Study) -> bool {
        let mut pending = vec![(0, 0)];
        while let Some((own, theirs)) = pending.pop() {
            let Node { comment, children } = &other.nodes[theirs];
            for &(line, child) in children {
                let Some(own_child) = self.child(own, line) else { return false };
                pending.push((own_child, child));
            }
            if !self.nodes[own].comment.starts_with(comment) {
                return false;
            }
        }
        self.base == other.base
    }

    pub(super) fn find(&self, place: &[Line]) -> Option<usize> {
        place.iter().try_fold(0, |node, &line| self.child(node, line))
    }

    /// Adds the lines that are not there yet, unchecked, and returns the node of each.
    pub(crate) fn add(&mut self, from: usize, lines: impl IntoIterator<Item = Line>) -> Vec<usize> {
        let mut node = from;
        let mut step = |line| {
            node = self.child(node, line).unwrap_or_else(|| {
                let new = self.nodes.len();
                self.nodes.push(Node::default());
                self.nodes[node].children.push((line, new));
                new
            });
            node
        };
        lines.into_iter().map(&mut step).collect()
    }

    /// The main line and then each variation, which numbers the nodes: the start is 0, and their
    /// moves follow in this order.
    pub(super) fn branches(&self) -> Vec<Branch> {
        let mut branches = vec![Branch { from: 0, moves: self.onward_from(0).collect() }];
        let mut numbered: Vec<usize> = [0].into_iter().chain(branches[0].nodes()).collect();
        let mut from = 0;
        while let Some(&node) = numbered.get(from) {
            for &(line, child) in self.nodes[node].children.iter().skip(1) {
                let moves = [(line, child)].into_iter().chain(self.onward_from(child)).collect();
                let branch = Branch { from, moves };
                numbered.extend(branch.nodes());
                branches.push(branch);
            }
            from += 1;
        }
        branches
    }

    fn onward_from(&self, node: usize) -> impl Iterator<Item = (Line, usize)> {
        let next = |node: usize| self.nodes[node].children.first().copied();
        std::iter::successors(next(node), move |&(_, node)| next(node))
    }

    fn child(&self, node: usize, line: Line) -> Option<usize> {
        self.nodes[node].children.iter().find(|it| it.0 == line).map(|it| it.1)
    }
}

/// A run of moves, each with its node.
pub(super) struct Branch {
    /// The number of the node that it starts from.
    pub from: usize,
    pub moves: Vec<(Line, usize)>,
}

impl Branch {
    pub fn nodes(&self) -> impl Iterator<Item = usize> {
        self.moves.iter().map(|&(_, node)| node)
    }
}
