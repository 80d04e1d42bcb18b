//! The totals of a run, and the reason why it ended.

use std::fmt;

use crate::game::{ByMark, Score};

/// The reason why a run ended.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum EndReason {
    /// The last answer was a no or `quit`.
    Quit,
    /// The input ended between games.
    BetweenGames,
    /// The input ended during a game, or before the first.
    #[default]
    Unfinished,
}

/// The totals of a run. Its `Display` form is the `--summary` line.
#[derive(Clone, Copy, Default)]
pub struct Summary {
    pub score: Score,
    /// The number of refused answers of all kinds.
    pub refused_count: u64,
    pub end_reason: EndReason,
}

impl fmt::Display for Summary {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Score { wins: ByMark { x, o }, ties } = self.score;
        let game_count = self.score.count_games();
        let refused = self.refused_count;
        write!(formatter, "games {game_count}, X {x}, O {o}, ties {ties}, refused {refused}")
    }
}
