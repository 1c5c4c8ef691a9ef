use engine::{Engine, Limits};
use rules::{Line, Position};

/// A turn that wins a puzzle.
#[derive(Debug, Default)]
pub struct Answer {
    /// The lines that take boxes, in order.
    pub takes: Vec<Line>,
    /// Every line that then ends the turn and still wins.
    pub endings: Vec<Line>,
}

impl Answer {
    pub fn find(engine: &mut Engine, start: &Position) -> Answer {
        let (mut position, mut answer) = (start.clone(), Answer::default());
        while let Ok(analysis) = engine.analyse(&position, &Limits::default()) {
            let lead = position.scores()[0] as i32 - position.scores()[1] as i32;
            let winning = analysis.lines.iter().filter(|it| lead + it.value > 0);
            answer.endings = winning.map(|it| it.line).collect();
            let taking = answer.endings.iter().find_map(|&line| {
                let mut after = position.clone();
                after.play(line).ok()?.claimed().next().map(|_| (line, after))
            });
            let Some((line, after)) = taking else { break };
            answer.takes.push(line);
            position = after;
        }
        answer
    }

    /// Each line with its number in the turn, which the endings share.
    pub fn numbered(&self) -> impl Iterator<Item = (usize, Line)> {
        let endings = self.endings.iter().map(|&line| (self.takes.len() + 1, line));
        (1..).zip(self.takes.iter().copied()).chain(endings)
    }

    /// Such as `a1-b1, b1-b2, c1-c2 / d1-d2`, in rows of a few lines.
    pub fn rows(&self, lines_in_a_row: usize) -> Vec<String> {
        let takes = self.takes.iter().map(|line| format!("{line}, "));
        let lines: Vec<String> =
            takes.chain(self.endings.iter().map(|line| format!("{line} / "))).collect();
        let mut rows: Vec<String> = lines.chunks(lines_in_a_row).map(<[String]>::concat).collect();
        if let Some(last) = rows.last_mut() {
            last.truncate(last.trim_end_matches([' ', ',', '/']).len());
        }
        rows
    }
}
