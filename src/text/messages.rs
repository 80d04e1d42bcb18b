//! The messages that all modes share.

use super::numbering::Numbering;
use super::{Coordinates, TextBuffer};
use crate::game::{ByMark, OptimalOutcome, Score};

/// The suffix of a game's first line.
pub const FIRST_PLAYER_SUFFIX: &str = " goes first.";

/// The response to a move into an occupied cell.
pub const CELL_OCCUPIED_MESSAGE: &str = "That cell is already taken.";

/// The response to an invalid answer at the prompt after a game.
pub const GAME_OVER_MESSAGE: &str = "The game is over: please enter Y or N.";

/// The first line of the response to `undo`.
pub const UNDO_MESSAGE: &str = "Move taken back.";

/// The response to `undo` before a human player has moved.
pub const NOTHING_TO_UNDO_MESSAGE: &str = "There is no move to take back.";

/// The last line of a run that ends with a no or `quit`.
pub const EXIT_MESSAGE: &str = "Thanks for playing.";

/// Renders the syntax of a move, with an example in `numbering`, into `buffer`.
pub fn render_move_usage(numbering: Numbering, buffer: &mut TextBuffer) {
    let [_, mid, _] = numbering.get_labels();
    buffer.push_line(["Enter two numbers, such as ", mid, " ", mid, ", or type help."]);
}

/// Renders the response to `hint`.
///
/// - `coordinates`: an optimal move.
/// - `outcome`: its outcome under optimal play.
/// - `buffer`: the destination.
pub fn render_hint(coordinates: Coordinates, outcome: OptimalOutcome, buffer: &mut TextBuffer) {
    let verb = match outcome {
        OptimalOutcome::Wins => "wins",
        OptimalOutcome::Ties => "ties",
        OptimalOutcome::Loses => "loses",
    };
    let Coordinates { row, column } = coordinates;
    buffer.push_line(["Hint: ", row, " ", column, " (best play ", verb, ")."]);
}

/// Renders `score` into `buffer`, with the players' `names`.
pub fn render_score(score: Score, names: ByMark<&str>, buffer: &mut TextBuffer) {
    let Score { wins, ties } = score;
    let ByMark { x, o } = names;
    buffer.push_formatted_line(format_args!("Score: {x} {}, {o} {}, ties {ties}.", wins.x, wins.o));
}

/// Renders the response to `help`, with examples in `numbering`, into `buffer`.
pub fn render_help(numbering: Numbering, buffer: &mut TextBuffer) {
    let [low, mid, high] = numbering.get_labels();
    buffer.push_line(["A move is a row, then a column, each from ", low, " to ", high, "."]);
    buffer.push_line([mid, " ", mid, " is the centre, and ", low, " ", high, " is the top right."]);
    buffer.push_line(["Commands: hint, undo, restart, score, help (or ?), quit (or q, exit)."]);
    buffer.push_line(["Start with --pretty to line up the classic board,"]);
    buffer.push_line(["or with --interactive if your console shows each answer twice."]);
}
