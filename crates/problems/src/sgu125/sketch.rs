use gridfall_harness::Random;
use gridfall_sgu125::{Board, DIGITS};
use rand::RngExt;

/// What a shape is drawn from.
pub struct Sketch {
    pub side: usize,
    /// The number in the shape's name.
    pub number: Option<usize>,
    /// How many digits to change at random, before the counts are taken.
    pub flaws: usize,
    pub random: Random,
}

impl Sketch {
    /// The board that `digits` solves, once they have their flaws.
    pub fn counts_of(&mut self, mut digits: Vec<u8>) -> Board {
        for _ in 0..self.flaws {
            let cell = self.random.random_range(0..digits.len());
            digits[cell] = self.random.random_range(0..DIGITS as u8);
        }
        Board::from_digits(&digits).expect("the side was checked")
    }
}
