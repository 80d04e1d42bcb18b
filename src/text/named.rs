//! The renderer of named mode.

use super::board_style::get_mark_symbol;
use super::messages::{
    CELL_OCCUPIED_MESSAGE, EXIT_MESSAGE, FIRST_PLAYER_SUFFIX, GAME_OVER_MESSAGE,
    NOTHING_TO_UNDO_MESSAGE, UNDO_MESSAGE,
};
use super::messages::{render_help, render_hint, render_move_usage, render_score};
use super::numbering::Numbering;
use super::{BoardStyle, Coordinates, Event, Refusal, Renderer, TextBuffer, get_default_name};
use crate::game::{Board, ByMark, Mark, MoveError, Outcome};

/// The prefix of a game's first line.
pub const NEW_GAME_PREFIX: &str = "New game: ";

/// The suffix of the prompt for a move.
pub const MOVE_PROMPT: &str = "Enter a row and a column, each from 1 to 3.";

/// The prompt after a game.
pub const NEW_GAME_PROMPT: &str = "Enter Y for a new game or N to exit.";

/// The suffix of the prompt for a name.
pub const NAME_PROMPT: &str = "What is your name?";

/// Renders named mode: the players have names, and coordinates start at 1.
pub struct NamedRenderer {
    pub names: ByMark<String>,
    pub style: BoardStyle,
}

impl NamedRenderer {
    /// Renders the prompt for the name of the player of `mark` into `buffer`.
    pub fn render_name_prompt(mark: Mark, buffer: &mut TextBuffer) {
        let name = get_default_name(mark);
        buffer.push_line([name, ", you are ", get_mark_symbol(mark), ". ", NAME_PROMPT]);
    }

    /// Renders a blank line, the players' names and `board` into `buffer`.
    fn render_board(&self, board: Board, buffer: &mut TextBuffer) {
        buffer.push_line([]);
        buffer.push_line([&self.names.x, " (X) vs. ", &self.names.o, " (O)"]);
        self.style.render_board(board, Self::NUMBERING, buffer);
    }
}

impl Renderer for NamedRenderer {
    const NUMBERING: Numbering = Numbering::FromOne;

    #[inline(always)] // Each caller then keeps only the arm for its event.
    fn render_event(&self, event: Event, buffer: &mut TextBuffer) {
        let player_names = ByMark::from_fn(|mark| self.names[mark].as_str());
        match event {
            Event::NewGame(position) => {
                let name = player_names[position.get_turn()];
                buffer.push_line([NEW_GAME_PREFIX, name, FIRST_PLAYER_SUFFIX]);
                self.render_board(position.get_board(), buffer);
            }
            Event::PromptMove(turn_mark) => {
                let name = player_names[turn_mark];
                let symbol = get_mark_symbol(turn_mark);
                buffer.push_line([name, "'s turn (", symbol, "). ", MOVE_PROMPT]);
            }
            Event::Entered(_) | Event::Accepted => {}
            Event::Refused(Refusal::Cell(MoveError::OutOfRange)) => {
                buffer.push_line(["The row and the column must each be 1, 2, or 3."]);
            }
            Event::Refused(Refusal::Cell(MoveError::Occupied)) => {
                buffer.push_line([CELL_OCCUPIED_MESSAGE]);
            }
            Event::Refused(Refusal::NotAMove) => render_move_usage(Self::NUMBERING, buffer),
            Event::ComputerChose(turn_mark, Coordinates { row, column }) => {
                let name = player_names[turn_mark];
                buffer.push_line([name, " chooses row ", row, ", column ", column, "."]);
            }
            Event::Moved(new_board) => self.render_board(new_board, buffer),
            Event::Finished(final_board, outcome, new_score) => {
                self.render_board(final_board, buffer);
                match outcome {
                    Outcome::Win(winner) => buffer.push_line([player_names[winner], " wins!"]),
                    Outcome::Tie => buffer.push_line(["It's a tie!"]),
                }
                render_score(new_score, player_names, buffer);
            }
            Event::PromptNewGame => buffer.push_line([NEW_GAME_PROMPT]),
            Event::Refused(Refusal::NotYesOrNo) => buffer.push_line([GAME_OVER_MESSAGE]),
            Event::Help => render_help(Self::NUMBERING, buffer),
            Event::Hint(best_move, hint_outcome) => render_hint(best_move, hint_outcome, buffer),
            Event::Undone(restored_board) => {
                buffer.push_line([UNDO_MESSAGE]);
                self.render_board(restored_board, buffer);
            }
            Event::NothingToUndo => buffer.push_line([NOTHING_TO_UNDO_MESSAGE]),
            Event::Score(current_score) => render_score(current_score, player_names, buffer),
            Event::Quit => buffer.push_line([EXIT_MESSAGE]),
        }
    }
}
