//! Reports errors on stderr, and maps them to an exit status.

use std::fmt::Display;
use std::io::{self, Write};

use super::sanitize_text;
use crate::error::{Error, ExitStatus};

/// Prints `error` to stderr and returns its exit status. A broken pipe is silent, with status 0.
pub fn report_error(error: &Error) -> ExitStatus {
    if let Error::BrokenPipe = error {
        return ExitStatus::Success;
    }
    print_error(error);
    ExitStatus::Error
}

/// Prints `message` to stderr, prefixed with the program's name.
pub fn print_error(message: impl Display) {
    print_stderr(format_args!("tictactoe: {message}"));
}

/// Prints `line` to stderr. It may contain user input, so it is sanitized.
pub fn print_stderr(line: impl Display) {
    // A failed write to stderr cannot be reported anywhere.
    _ = io::stderr().write_all((sanitize_text(line) + "\n").as_bytes());
}
