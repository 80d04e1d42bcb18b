//! Formats the report on the first mismatch in a transcript.

use std::fmt;

use crate::error::Location;
use crate::io::sanitize_text;

/// The width of the column of labels and line numbers, in characters.
const LABEL_WIDTH: usize = 12;

/// The first line of a transcript that the actual output does not match. Its `Display` form is the
/// report.
pub struct Mismatch {
    pub location: Location,
    /// The lines immediately before `location`.
    pub context_lines: Vec<String>,
    /// The transcript's line.
    pub expected: String,
    /// The actual line with its `^`, or a description of what happened instead.
    pub actual: String,
    /// The tail of the output of a tested program that exited or timed out. Otherwise empty.
    pub last_output: String,
    /// The answers that were sent to a tested program in the current game. Otherwise empty.
    pub game_answers: String,
    /// The notes at the end of the report.
    pub notes: Vec<String>,
    /// Whether a tested program timed out.
    pub is_timeout: bool,
}

impl fmt::Display for Mismatch {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        writeln!(formatter, "FAILED {}", sanitize_text(&self.location))?;
        let first_number = self.location.line_number - self.context_lines.len() as u64;
        for (number, line) in (first_number..).zip(&self.context_lines) {
            write_field(number, line, formatter)?;
        }
        for (name, value) in [
            ("transcript", &self.expected),
            ("program", &self.actual),
            ("last output", &self.last_output),
            ("this game", &self.game_answers),
        ] {
            if !value.is_empty() {
                write_field(name, value, formatter)?;
            }
        }
        self.notes.iter().try_for_each(|note| writeln!(formatter, "  {note}"))
    }
}

/// Writes one field of a report to `formatter`: `label`, and then the lines of `text`, all indented
/// to the same column.
fn write_field(
    label: impl fmt::Display,
    text: &str,
    formatter: &mut fmt::Formatter,
) -> fmt::Result {
    let prefix = format!("{label:>LABEL_WIDTH$}: ");
    let continuation = format!("\n{}", " ".repeat(prefix.len()));
    writeln!(formatter, "{prefix}{}", text.replace('\n', &continuation))
}
