//! The events of a session, and the trait that renders them.

use super::numbering::Numbering;
use super::{Coordinates, TextBuffer};
use crate::game::{Board, Mark, MoveError, OptimalOutcome, Outcome, Position, Score};

/// The reason why the game refuses an answer.
#[derive(Clone, Copy)]
pub enum Refusal {
    /// The prompt expected a move or a command.
    NotAMove,
    /// The prompt expected a yes or a no.
    NotYesOrNo,
    /// The answer is a move, but an illegal one.
    Cell(MoveError),
}

/// An event of a session, for a [`Renderer`] to turn into text.
#[derive(Clone, Copy)]
pub enum Event<'a> {
    /// A game starts from this position.
    NewGame(Position),
    /// The game prompts for this mark's move.
    PromptMove(Mark),
    /// The answer is these coordinates. `Accepted` or `Refused` follows.
    Entered(Coordinates<'a>),
    /// The coordinates are those of an empty cell.
    Accepted,
    /// The answer is refused, and the prompt will be repeated.
    Refused(Refusal),
    /// The computer, which plays this mark, chose these coordinates.
    ComputerChose(Mark, Coordinates<'a>),
    /// A move produced this board, and the game continues.
    Moved(Board),
    /// A move ended the game. The score includes that game.
    Finished(Board, Outcome, Score),
    /// The game prompts for a yes or a no.
    PromptNewGame,
    /// The answer is `help`.
    Help,
    /// The answer is `hint`, and these coordinates are an optimal move.
    Hint(Coordinates<'a>, OptimalOutcome),
    /// `undo` restored this board.
    Undone(Board),
    /// `undo` found the history empty.
    NothingToUndo,
    /// The answer is `score`.
    Score(Score),
    /// The answer is a no or `quit`.
    Quit,
}

/// Defines a mode: its wording, the order of its lines and its numbering.
///
/// After a yes or a blank answer, the first rendered line must not be blank. `check` relies on this
/// to find the end of a transcript: see `TranscriptReader::skip_blank_lines`.
pub trait Renderer {
    /// The numbering of the rows and the columns in this mode.
    const NUMBERING: Numbering;

    /// Appends this mode's text for `event` to `buffer`.
    fn render_event(&self, event: Event, buffer: &mut TextBuffer);
}
