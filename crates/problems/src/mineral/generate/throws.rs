use gridfall_harness::{Judge, Promise};
use gridfall_mineral::Cave;

use super::Scene;
use crate::mineral::promises::broken_by;
use crate::shapes::Canvas;

/// How to choose among the legal heights.
#[derive(Clone, Copy, PartialEq)]
pub enum Aim {
    /// Prefer heights that bring something down.
    Falls,
    /// Prefer the bottom row.
    Floor,
    /// No preference.
    Anywhere,
}

/// `count` heights that keep the promises, or `None` if the cave comes to allow no throw.
pub fn choose_heights(
    scene: &Scene,
    count: usize,
    judge: &Judge,
    canvas: &mut Canvas<'_>,
) -> Option<Vec<usize>> {
    let mut thrower =
        Thrower { cave: Cave::new(&scene.cave), promises: judge.promises, heights: Vec::new() };
    let rows = canvas.rows;
    for &height in scene.opening.iter().take(count) {
        thrower.throw_if_legal(height);
    }
    while thrower.heights.len() < count {
        // Long lists are for timing, where plain random heights are the fair load.
        let aim =
            if thrower.heights.len() < judge.limits.max_count { scene.aim } else { Aim::Anywhere };
        let wish = match aim {
            Aim::Floor if canvas.chance(70) => 1,
            Aim::Falls if canvas.chance(70) => {
                let candidates = (0..rows.min(8)).map(|_| canvas.between(1, rows));
                candidates.max_by_key(|&height| thrower.interest(height)).unwrap_or(1)
            }
            _ => canvas.between(1, rows),
        };
        (wish..=rows).chain(1..wish).find(|&height| thrower.throw_if_legal(height))?;
    }
    Some(thrower.heights)
}

struct Thrower {
    cave: Cave,
    promises: &'static [Promise],
    heights: Vec<usize>,
}

impl Thrower {
    fn throw_if_legal(&mut self, height: usize) -> bool {
        let Ok(report) = self.cave.throw(height) else { return false };
        let (broke, legal) = (report.broke, broken_by(&report, 0, self.promises).is_none());
        if legal {
            self.heights.push(height);
        } else {
            self.cave.undo(broke);
        }
        legal
    }

    /// Ranks a throw without making it: a catch by an arm is best, then the longest fall.
    fn interest(&mut self, height: usize) -> (bool, bool, usize) {
        let report = self.cave.throw(height).expect("candidates are rows");
        let legal = broken_by(&report, 0, self.promises).is_none();
        let interest =
            (legal, report.fall_count() > 1 || report.is_caught_by_an_arm(), report.distance());
        let broke = report.broke;
        self.cave.undo(broke);
        interest
    }
}
