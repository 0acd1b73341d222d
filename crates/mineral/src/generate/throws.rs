use gridfall_problem::shapes::Canvas;

use super::Scene;
use crate::Cave;
use crate::input::JUDGE_THROWS;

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
    arm_catches: bool,
    canvas: &mut Canvas<'_>,
) -> Option<Vec<u32>> {
    let mut thrower = Thrower { cave: Cave::new(&scene.cave), arm_catches, heights: Vec::new() };
    let rows = canvas.rows;
    for &height in scene.opening.iter().take(count) {
        thrower.throw_if_legal(height);
    }
    while thrower.heights.len() < count {
        // Long lists are for timing, where plain random heights are the fair load.
        let aim = if thrower.heights.len() < JUDGE_THROWS { scene.aim } else { Aim::Anywhere };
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
    arm_catches: bool,
    heights: Vec<u32>,
}

impl Thrower {
    fn throw_if_legal(&mut self, height: usize) -> bool {
        let Ok(report) = self.cave.throw(height) else { return false };
        let (broke, legal) = (report.broke, report.broken_promise(0, self.arm_catches).is_none());
        if legal {
            self.heights.push(height as u32);
        } else {
            self.cave.undo(broke);
        }
        legal
    }

    /// Ranks a throw without making it: a catch by an arm is best, then the longest fall.
    fn interest(&mut self, height: usize) -> (bool, bool, usize) {
        let report = self.cave.throw(height).expect("candidates are rows");
        let legal = report.broken_promise(0, self.arm_catches).is_none();
        let interest = (legal, report.broken_promise(0, false).is_some(), report.distance());
        let broke = report.broke;
        self.cave.undo(broke);
        interest
    }
}
