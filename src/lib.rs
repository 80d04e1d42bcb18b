//! Tic-tac-toe at a console. This library exists for the binary, and is not a public API.
//!
//! Bytes become answers, answers become moves, moves become events, and events become text. Each
//! directory imports only those above it, and the two commands never import each other:
//!
//! ```text
//! game/        the rules, the score, the solver and the computer player
//! text/        parses answers, and renders events in each mode
//! session/     the settings, the `Console` trait and the game loop
//! io/          decodes and reads lines; writes to stdout and stderr
//! transcript/  the file format: its options line, its reader and its writer
//! check/       the `check` command: discovery, replay and mismatch reports
//!   process/   a child process on a pty, or on pipes on Windows
//!   program/   `--program`: matches the child's output against the transcript
//! play/        the default command: the interactive and batch consoles, CSV and diagnostics
//!   options/   the options lines and option references in a batch input's comments
//! ```

mod check;
mod cli;
mod error;
mod game;
mod io;
mod play;
mod session;
mod text;
mod transcript;

use std::ffi::OsString;
use std::process::ExitCode;

use cli::{Cli, Command};

/// Parses `arguments`, runs the command that they select, and returns the exit code.
#[must_use]
pub fn run_command(arguments: &[OsString]) -> ExitCode {
    let result = match Cli::parse_arguments(arguments) {
        Ok(Cli { command: Some(Command::Check { paths: transcript_paths, program }), .. }) => {
            check::check_transcripts(&transcript_paths, &program)
        }
        Ok(Cli { play_options, .. }) => Ok(play::play_files(&play_options)),
        Err(clap_message) => cli::print_usage(&clap_message),
    };
    ExitCode::from(result.unwrap_or_else(|run_error| io::report_error(&run_error)) as u8)
}
