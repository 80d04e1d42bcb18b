//! The renderer of the default mode, whose wording is that of the reference transcript.

use super::board_style::get_mark_symbol;
use super::messages::{
    CELL_OCCUPIED_MESSAGE, EXIT_MESSAGE, FIRST_PLAYER_SUFFIX, GAME_OVER_MESSAGE,
    NOTHING_TO_UNDO_MESSAGE, UNDO_MESSAGE,
};
use super::messages::{render_help, render_hint, render_move_usage, render_score};
use super::numbering::Numbering;
use super::{BoardStyle, Coordinates, Event, Refusal, Renderer, TextBuffer};
use crate::game::{ByMark, Mark, MoveError, Outcome};

/// The first line of the response to an answer that is not a cell of the board.
const INVALID_ENTRY_MESSAGE: &str = "Invalid entry: try again.";

/// The prefix of a game's first line.
const NEW_GAME_PREFIX: &str = "New Game: ";

/// The last line of the prompt for a move.
pub const MOVE_PROMPT: &str = "Please enter row number and column number separated by a space.";

/// The prompt after a game.
pub const NEW_GAME_PROMPT: &str = "Another game? Enter Y or y for yes.";

/// The text after the mark in the first line of the prompt for a move.
pub const TURN_SUFFIX: &str = "'s turn.";

/// The text after the winner's mark in the banner.
pub const WINNER_SUFFIX: &str = " IS THE WINNER!!!";

/// The line that replaces the banner after a tie.
pub const TIE_MESSAGE: &str = "IT'S A TIE!!!";

/// Renders classic mode: the players are X and O, and coordinates start at 0.
pub struct ClassicRenderer {
    pub style: BoardStyle,
}

impl ClassicRenderer {
    /// Renders the first line of a game, in which `first_mark` moves first, into `buffer`.
    pub fn render_game_start(first_mark: Mark, buffer: &mut TextBuffer) {
        buffer.push_line([NEW_GAME_PREFIX, get_mark_symbol(first_mark), FIRST_PLAYER_SUFFIX]);
    }
}

impl Renderer for ClassicRenderer {
    const NUMBERING: Numbering = Numbering::FromZero;

    #[inline(always)] // Each caller then keeps only the arm for its event.
    fn render_event(&self, event: Event, buffer: &mut TextBuffer) {
        match event {
            Event::NewGame(position) => {
                Self::render_game_start(position.get_turn(), buffer);
                self.style.render_board(position.get_board(), Self::NUMBERING, buffer);
            }
            Event::PromptMove(turn_mark) => {
                let symbol = get_mark_symbol(turn_mark);
                buffer.push_line([symbol, TURN_SUFFIX]);
                buffer.push_line(["Where do you want your ", symbol, " placed?"]);
                buffer.push_line([MOVE_PROMPT]);
            }
            Event::Entered(coordinates) => {
                buffer.push_line(["You have entered row #", coordinates.row]);
                buffer.push_line(["and column #", coordinates.column]);
            }
            Event::Refused(Refusal::Cell(MoveError::OutOfRange)) => {
                buffer.push_line([INVALID_ENTRY_MESSAGE]);
                buffer.push_line(["Row & column numbers must be either 0, 1, or 2."]);
            }
            Event::Refused(Refusal::Cell(MoveError::Occupied)) => {
                buffer.push_line([CELL_OCCUPIED_MESSAGE]);
                buffer.push_line(["Please make another selection."]);
            }
            Event::Accepted => buffer.push_line(["Thank you for your selection."]),
            Event::Refused(Refusal::NotAMove) => {
                buffer.push_line([INVALID_ENTRY_MESSAGE]);
                render_move_usage(Self::NUMBERING, buffer);
            }
            Event::ComputerChose(turn_mark, Coordinates { row, column }) => {
                buffer.push_line([get_mark_symbol(turn_mark), TURN_SUFFIX]);
                buffer.push_line(["The computer chooses row #", row, " and column #", column, "."]);
            }
            Event::Moved(new_board) => self.style.render_board(new_board, Self::NUMBERING, buffer),
            Event::Finished(final_board, outcome, _) => {
                match outcome {
                    Outcome::Win(winner) => {
                        buffer.push_line([get_mark_symbol(winner), WINNER_SUFFIX]);
                    }
                    Outcome::Tie => buffer.push_line([TIE_MESSAGE]),
                }
                self.style.render_board(final_board, Self::NUMBERING, buffer);
            }
            Event::PromptNewGame => buffer.push_line([NEW_GAME_PROMPT]),
            Event::Refused(Refusal::NotYesOrNo) => buffer.push_line([GAME_OVER_MESSAGE]),
            Event::Help => render_help(Self::NUMBERING, buffer),
            Event::Hint(best_move, hint_outcome) => render_hint(best_move, hint_outcome, buffer),
            Event::Undone(restored_board) => {
                buffer.push_line([UNDO_MESSAGE]);
                self.style.render_board(restored_board, Self::NUMBERING, buffer);
            }
            Event::NothingToUndo => buffer.push_line([NOTHING_TO_UNDO_MESSAGE]),
            Event::Score(current_score) => {
                render_score(current_score, ByMark::from_fn(get_mark_symbol), buffer);
            }
            Event::Quit => buffer.push_line([EXIT_MESSAGE]),
        }
    }
}
