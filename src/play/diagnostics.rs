//! Collects the errors that give a batch input status 1, and prints them to stderr.

use super::input_error::{InputError, SourceLine};
use crate::error::{ExitStatus, Location};
use crate::game::MoveError;
use crate::io::{print_error, print_stderr};
use crate::text::Numbering;

/// The errors in one input. They are printed after the dialogue.
#[derive(Default)]
pub struct Diagnostics {
    /// Each message, with its notes.
    errors: Vec<(String, Vec<String>)>,
    /// The note on the first refused move. It is attached to the next error.
    refused_move_note: Option<String>,
}

impl Diagnostics {
    /// Returns whether there is no error yet.
    pub fn is_empty(&self) -> bool {
        self.errors.is_empty()
    }

    /// Adds an invalid line, unless there is an earlier error, from which later ones often follow.
    ///
    /// - `error`: the reason why the line is invalid.
    /// - `get_line`: returns the line. Computing its location is slow, so it is called only if
    ///   needed.
    pub fn add_input_error(&mut self, error: InputError, get_line: impl FnOnce() -> SourceLine) {
        if self.is_empty() {
            let invalid_line = get_line();
            let location = &invalid_line.location;
            let expected = error.describe_expected_input();
            let message = format!("{location}: expected {expected}, but found {invalid_line}");
            let mut notes = error.build_notes(&invalid_line);
            notes.extend(self.refused_move_note.take());
            self.errors.push((message, notes));
        }
    }

    /// Saves a note on a refused move, if it is the first and there is no error yet.
    ///
    /// - `move_error`: the reason why the move is illegal.
    /// - `numbering`: the range of the rows and the columns.
    /// - `get_line`: returns the move's line.
    pub fn add_refused_move(
        &mut self,
        move_error: MoveError,
        numbering: Numbering,
        get_line: impl Fn() -> SourceLine,
    ) {
        if self.is_empty() && self.refused_move_note.is_none() {
            let [low, _, high] = numbering.get_labels();
            let line = get_line();
            let cause = match move_error {
                MoveError::OutOfRange => format!("rows and columns go from {low} to {high}"),
                MoveError::Occupied => "that cell was already taken".to_owned(),
            };
            self.refused_move_note =
                Some(format!("{}: {line} was refused: {cause}", line.location));
        }
    }

    /// Adds the error for an input that ends at `last_line` with its game unfinished.
    pub fn add_unexpected_eof(&mut self, last_line: &Location) {
        let message = match last_line.line_number {
            0 => format!("{}: the input is empty", last_line.file),
            _ => format!("{last_line}: the input ended, but the game was not finished"),
        };
        self.errors.push((message, Vec::from_iter(self.refused_move_note.take())));
    }

    /// Prints the errors to stderr. Returns status 1 if there are any, and otherwise status 0.
    pub fn print_errors(self) -> ExitStatus {
        for (error_message, notes) in &self.errors {
            print_error(error_message);
            for note in notes {
                print_stderr(format_args!("  note: {note}"));
            }
        }
        if self.is_empty() { ExitStatus::Success } else { ExitStatus::Failure }
    }
}
