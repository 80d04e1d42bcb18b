//! The validated settings of a run.

use clap::ValueEnum;

use crate::game::{ComputerSettings, Mark, Score};
use crate::text::{BoardStyle, Palette};

/// The value of `--mode`, which selects a renderer.
#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum Mode {
    /// Play as X and O, and count from 0
    #[default]
    Classic,
    /// Give your names, and count from 1
    Named,
}

/// The options of a run, with the defaults applied.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Settings {
    pub mode: Mode,
    pub pretty: bool,
    pub alternate: bool,
    pub computer: Option<ComputerSettings>,
}

impl Settings {
    /// Returns the mark that moves first in the game after those that `score` counts.
    pub fn get_first_mark(self, score: Score) -> Mark {
        if self.alternate && score.count_games() % 2 == 1 { Mark::O } else { Mark::X }
    }

    /// Returns the board style. `has_color` is whether the console accepts color.
    pub fn select_board_style(self, has_color: bool) -> BoardStyle {
        match (self.pretty || self.mode == Mode::Named, has_color) {
            (false, _) => BoardStyle::Narrow,
            (true, false) => BoardStyle::Pretty,
            (true, true) => BoardStyle::Colored(Palette::new()),
        }
    }
}
