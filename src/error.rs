//! The errors that abort a run, and the exit statuses.

use std::fmt;
use std::io::{self, ErrorKind};

use crate::session::MissingComputerError;
use crate::text::NameError;

/// The spawn errors that mean that a command names no executable program.
const COMMAND_ERROR_KINDS: [ErrorKind; 3] =
    [ErrorKind::NotFound, ErrorKind::NotADirectory, ErrorKind::PermissionDenied];

/// An exit status of this program. If several apply, the highest is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ExitStatus {
    Success = 0,
    /// A batch input has an invalid line or ends prematurely, or a transcript has a mismatch.
    Failure = 1,
    /// An [`Error`] or a usage error occurred.
    Error = 2,
}

/// A position in a file. Its `Display` form is `FILE:LINE`, where the first line is 1.
#[derive(Debug)]
pub struct Location {
    pub file: String,
    pub line_number: u64,
}

impl Location {
    /// Returns the location of the next line.
    pub fn advance_line(self) -> Self {
        Self { line_number: self.line_number + 1, ..self }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}:{}", self.file, self.line_number)
    }
}

/// An error that aborts a run, or the check of one transcript.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot read {0}: {1}")]
    Read(String, io::Error),
    #[error("cannot write to {0}: {1}")]
    Write(String, io::Error),
    /// The consumer closed stdout, as `head` does. This gives status 0 and is never printed.
    #[error("broken pipe")]
    BrokenPipe,
    #[error(
        "--summary requires non-interactive input: pass a file or a pipe, without --interactive"
    )]
    InteractiveSummary,
    #[error("{0}: the line is too long: the limit is {1} bytes")]
    LineTooLong(Location, usize),
    #[error("{0}: {1}")]
    InvalidName(Location, NameError),
    #[error("{0}: this is a transcript, not a file of answers: pass it to `tictactoe check`")]
    TranscriptAsInput(Location),
    #[error("{0}: standard output goes to this same file, so the game would read its own text")]
    InputIsStdout(String),
    #[error("{0}: invalid options line: {1}")]
    InvalidOptionsLine(Location, String),
    #[error(transparent)]
    MissingComputer(#[from] MissingComputerError),
    #[error("{0}: {1}, on the command line or in the options line of a file")]
    MissingComputerInFile(String, MissingComputerError),
    #[error("{name} already exists, and --record never overwrites: {hint}")]
    RecordingExists { name: String, hint: &'static str },
    #[error("{0}: the directory contains no .txt files")]
    NoTranscripts(String),
    #[error("{0}: symbolic link loop")]
    SymlinkLoop(String),
    #[error("{0}: not a regular file")]
    SpecialFile(String),
    #[error("{0}: the transcript does not match the built-in game: for details, omit --program")]
    InvalidTranscript(Location),
    #[error("--program {0} could run this checker itself: write a path, such as ./tictactoe")]
    CheckerAsProgram(String),
    #[error("cannot start {0}: {1}{hint}", hint = get_spawn_hint(.0, .1))]
    Spawn(String, io::Error),
    /// A system call that prepares to run a program failed, so the command is not the cause.
    #[error("cannot {0}: {1}")]
    System(&'static str, io::Error),
}

/// Returns the suffix of the message for a `program` that failed to spawn with `cause`. It is empty
/// if a different command would not help.
fn get_spawn_hint(program: &str, cause: &io::Error) -> &'static str {
    // On Windows, the error for a script that was given without its interpreter has no stable kind.
    if !cfg!(windows) && !COMMAND_ERROR_KINDS.contains(&cause.kind()) {
        ""
    } else if program.contains(' ') {
        "; if this is a program and its arguments, leave out the quotes"
    } else {
        "; write a command, such as ./game or python3 game.py"
    }
}
