//! The ways in which a program's output can fail to match, and the notes that explain them.

use std::process::ExitStatus;

use super::banner::format_banner_rule;
use crate::check::process::BUFFERING_HINT;
use crate::error::Error;
use crate::text::{EXIT_MESSAGE, TIE_MESSAGE};

/// The note on a timeout.
const TIMEOUT_NOTE: &str = "The program may be in an infinite loop, or still waiting for input. \
    An answer is sent only once, after its prompt, and standard input is never closed.";

/// The note on a mismatch at the tie message.
const TIE_RULE_NOTE: &str = "Here the program must print the last board, and its own tie message \
    before or after it. The message must not contain a turn line, a prompt or another board.";

/// The note on a mismatch at the exit message.
const EXIT_RULE_NOTE: &str = "Here the program may print any text except a new game or a prompt. \
    It must then exit, with status 0.";

/// The reason why an expected line was not found in a program's output.
pub enum MatchError {
    /// The program printed different text. The cursor of its output buffer is at the mismatch.
    UnexpectedOutput,
    /// The program printed no tie message.
    MissingTieMessage,
    /// The program exited with this status.
    Exited(ExitStatus),
    /// The expected line, or the exit, did not occur before the deadline.
    TimedOut,
    /// The program printed a line that exceeds the length limit.
    LineTooLong,
    /// The output could not be read, which is not a failure of the program.
    Unreadable(Error),
}

/// A match error at one of the expected lines between two answers.
pub struct IndexedMatchError {
    /// The index of that line.
    pub index: usize,
    pub error: MatchError,
}

impl MatchError {
    /// Returns this error, located at the expected line with this `index`.
    pub fn attach_line_index(self, index: usize) -> IndexedMatchError {
        IndexedMatchError { index, error: self }
    }

    /// Returns the notes on this error, which occurred at the line `expected`.
    pub fn build_notes(&self, expected: &str) -> Vec<String> {
        let mut notes = match expected {
            TIE_MESSAGE => vec![TIE_RULE_NOTE.to_owned(), format_banner_rule()],
            EXIT_MESSAGE => vec![EXIT_RULE_NOTE.to_owned()],
            _ => Vec::new(),
        };
        if let Self::TimedOut = self {
            notes.push(TIMEOUT_NOTE.to_owned());
            notes.extend(BUFFERING_HINT.map(str::to_owned));
        }
        notes
    }
}
