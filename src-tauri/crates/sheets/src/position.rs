//! A page with one game as it stands.

use std::collections::BTreeSet;

use record::Colour;
use rules::{Game, Player};
use unicode_segmentation::UnicodeSegmentation;

use crate::board::Board;
use crate::canvas::{Align, Canvas, Style};
use crate::frame::{Frame, LABEL};
use crate::shape::{Area, Ink, MM};
use crate::{Document, Fonts, Paper, Words};

const LARGEST_PITCH: f32 = 32.0 * MM;
const CARD_HEIGHT: f32 = 50.0;
const GAP: f32 = 10.0;

#[derive(Clone, Copy, Debug)]
pub struct Diagram<'a> {
    pub game: &'a Game,
    /// In playing order.
    pub owners: &'a [Owner],
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "wire", derive(serde::Deserialize, specta::Type))]
pub struct Owner {
    pub name: String,
    /// What is written in this player's boxes. If it is empty, their initial is.
    pub mark: String,
    pub colour: Colour,
}

impl Diagram<'_> {
    pub fn lay_out(&self, fonts: &mut Fonts, paper: Paper, words: &Words) -> Document {
        let (position, variant) = (self.game.position(), self.game.setup().variant());
        let marks = self.marks(fonts);
        let canvas = &mut Canvas::new(fonts, paper, words);
        let rules = [(variant.must_take, &*words.must_take), (variant.misere, &*words.misere)];
        let rules: Vec<&str> = rules.iter().filter(|rule| rule.0).map(|rule| rule.1).collect();
        let (title, subtitle, instructions) =
            (&*words.title, &*words.subtitle, &*rules.join(" · "));
        let mut body =
            Frame { title, subtitle, instructions, signed: false, page: (1, 1) }.draw(canvas);

        let rows = self.owners.len().div_ceil(2);
        let cards = body.cut_top(rows as f32 * (CARD_HEIGHT + GAP) - GAP).cells(2, rows, GAP);
        for ((player, mark), card) in (0..).zip(&marks).zip(cards) {
            self.draw_card(canvas, card, player, mark);
        }
        body.cut_top(2.0 * GAP);

        let board = Board::labelled(canvas, position.shape(), body, LARGEST_PITCH);
        for &line in &variant.drawn {
            board.line(canvas, line, Ink::SOFT);
        }
        for played in self.game.moves() {
            let player = usize::from(played.player());
            let ink = self.owners.get(player).map_or(Ink::BLACK, |owner| Ink::of(owner.colour));
            board.line(canvas, played.line(), ink);
            for square in played.claimed() {
                board.claim(canvas, square, marks.get(player).map_or("", |mark| mark), ink);
            }
        }
        board.dots(canvas);
        let pages = vec![std::mem::take(&mut canvas.shapes)];
        Document::new(fonts, paper, words, pages)
    }

    /// All different. A seat's number tells namesakes apart, and replaces what no font can draw.
    fn marks(&self, fonts: &mut Fonts) -> Vec<String> {
        let wish = |(seat, owner): (u8, &Owner)| {
            let mark = match owner.mark.trim() {
                "" => initials(&owner.name, self.owners),
                mark => mark.graphemes(true).take(2).collect(),
            };
            let run = fonts.line(&mark, false);
            if run.missing.is_empty() && run.width > 0.0 { mark } else { seat.to_string() }
        };
        let seats = 1..=self.game.setup().players();
        let wished: Vec<String> = seats.clone().zip(self.owners).map(wish).collect();
        let is_shared =
            |mark: &str, all: &[String]| all.iter().filter(|it| *it == mark).count() > 1;
        let told_apart = |(seat, mark): (u8, &String)| match is_shared(mark, &wished) {
            true => format!("{mark}{seat}"),
            false => mark.clone(),
        };
        let marks: Vec<String> = seats.clone().zip(&wished).map(told_apart).collect();
        match marks.iter().any(|mark| is_shared(mark, &marks)) {
            true => seats.take(marks.len()).map(|seat| seat.to_string()).collect(),
            false => marks,
        }
    }

    fn draw_card(&self, canvas: &mut Canvas, card: Area, player: Player, mark: &str) {
        let (position, seat) = (self.game.position(), usize::from(player));
        let (owner, words) = (&self.owners[seat], canvas.words);
        let mut notes = Vec::new();
        match position.winners() {
            _ if position.turn() == Some(player) => notes.push(words.to_move.clone()),
            winners if winners == [player] => notes.push(words.winner.clone()),
            winners if winners.contains(&player) => notes.push(words.tie.clone()),
            _ => {}
        }
        let edge = if notes.is_empty() { Ink::RULE } else { Ink::BLACK };
        if let Some(boxes @ 1..) = self.game.setup().variant().handicap.get(seat) {
            notes.push(format!("{} +{boxes}", words.handicap));
        }

        canvas.panel(card, 7.0, Ink::WHITE, Some(edge));
        let mut inside = card.inset(9.0);
        canvas.token(mark, inside.cut_start(inside.height), Ink::of(owner.colour));
        inside.cut_start(9.0);
        let score = position.scores()[seat].to_string();
        inside.cut_end(4.0);
        let width = canvas.text(&score, inside, Align::End, Style::bold(21.0, Ink::BLACK));
        inside.cut_end(width + 8.0);
        if !notes.is_empty() {
            canvas.text(&notes.join(" · "), inside.cut_bottom(13.0), Align::Start, LABEL);
        }
        canvas.text(&owner.name, inside, Align::Start, Style::plain(14.0, Ink::BLACK));
    }
}

/// As in the app, those who share an initial add the first character that tells them all apart.
fn initials(name: &str, owners: &[Owner]) -> String {
    let capital_at = |name: &[&str], at: usize| capital(name.get(at).unwrap_or(&""));
    let own = characters(name);
    let initial = capital_at(&own, 0);
    let unmarked = owners.iter().filter(|owner| owner.mark.trim().is_empty());
    let all = unmarked.map(|owner| characters(&owner.name));
    let sharers: Vec<_> = all.filter(|other| capital_at(other, 0) == initial).collect();
    let tells_apart = |&at: &usize| {
        let distinct: BTreeSet<_> = sharers.iter().map(|other| capital_at(other, at)).collect();
        distinct.len() == sharers.len()
    };
    match (0..own.len()).find(tells_apart) {
        Some(at @ 1..) => initial + own[at],
        _ => initial,
    }
}

/// The letters, digits and pictures, each whole however many code points it has.
fn characters(name: &str) -> Vec<&str> {
    let means_something = |character: &&str| {
        character.starts_with(|c: char| {
            c.is_alphanumeric() || matches!(c, '\u{2600}'..='\u{27bf}' | '\u{1f000}'..)
        })
    };
    name.graphemes(true).filter(means_something).collect()
}

fn capital(character: &str) -> String {
    let upper = character.to_uppercase();
    if upper.chars().count() == character.chars().count() { upper } else { character.to_owned() }
}
