//! The counts of wins and ties.

use super::{ByMark, Outcome};

/// The number of finished games with each outcome.
#[derive(Clone, Copy, Default)]
pub struct Score {
    pub wins: ByMark<u64>,
    pub ties: u64,
}

impl Score {
    /// Increments the count for `outcome`.
    pub fn add_outcome(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Win(winner) => self.wins[winner] += 1,
            Outcome::Tie => self.ties += 1,
        }
    }

    /// Returns the number of finished games.
    pub fn count_games(self) -> u64 {
        self.wins.x + self.wins.o + self.ties
    }
}
