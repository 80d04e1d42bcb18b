//! The trait through which the game loop writes text and reads answers.

use crate::text::{Numbering, Refusal};

/// The sink for a session's text, and the source of its answers.
pub trait Console {
    /// The error with which this console aborts a run.
    type Error;

    /// Writes `text`, which consists of whole lines.
    fn write_text(&mut self, text: &str) -> Result<(), Self::Error>;

    /// Returns the next answer, trimmed and sanitized, or `None` at the end of the input.
    fn read_answer(&mut self) -> Result<Option<&str>, Self::Error>;

    /// Like [`Self::read_answer`], at the prompt for a name.
    fn read_name(&mut self) -> Result<Option<&str>, Self::Error> {
        self.read_answer()
    }

    /// Returns whether a new game should start after a yes. It should not at the end of a file.
    fn should_start_game(&mut self) -> Result<bool, Self::Error>;

    /// Receives the reason why the game refused the last answer, and the mode's numbering.
    fn handle_refusal(&mut self, _: Refusal, _: Numbering) {}

    /// Returns whether the text may contain color escape sequences.
    fn has_color(&self) -> bool {
        false
    }
}
