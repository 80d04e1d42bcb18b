//! The rules, the score, the solver and the computer player. This module has no text and no I/O.

mod board;
mod cell;
mod computer;
mod mark;
mod position;
mod score;
mod solver;

pub use board::Board;
pub use cell::{BOARD_SIZE, Cell, CellSet};
pub use computer::{Computer, ComputerSettings, Difficulty};
pub use mark::{ByMark, Mark};
pub use position::{GameState, MoveError, Outcome, Position};
pub use score::Score;
pub use solver::{OptimalOutcome, Solver};
