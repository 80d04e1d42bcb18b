//! `check --program`: tests another program against a transcript.
//!
//! The program passes if it prints the transcript while each answer is sent after its prompt.
//!
//! ```text
//! Script          the transcript's answers, collected during a plain check
//! ProgramSession  the running program, with its OutputBuffer
//! ProgramConsole  replays the built-in game, and matches the program's output against its text
//! compare         matches ordinary lines
//! free_text       matches the tie message and the exit message, with the help of banner
//! MatchError      the reason why a match failed; ActualOutput formats it for the report
//! ```

mod actual_output;
mod banner;
mod compare;
mod free_text;
mod match_error;
mod output_buffer;
mod program_console;
mod program_session;
mod script;

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use super::replay::CheckError;
use crate::check::process::{ChildProcess, ProcessSpawner};
use crate::error::Error;
use crate::game::Solver;
use crate::session::{EndReason, play_games};
use program_console::ProgramConsole;
use program_session::ProgramSession;
use script::read_script;

/// The names that may resolve to this binary through `PATH`, so that every test would pass.
const CHECKER_NAMES: [&str; 2] = ["tictactoe", "tictactoe.exe"];

/// Makes Python write UTF-8 and suppress warnings. From 3.12, it warns about the `\C` in the
/// header.
const PYTHON_VARIABLES: [(&str, &str); 2] =
    [("PYTHONIOENCODING", "utf-8"), ("PYTHONWARNINGS", "ignore")];

/// Java prints a notice for each of these variables that is set, so they are removed.
const JAVA_VARIABLES: [&str; 3] = ["JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS"];

/// The command of a program to test, and its spawner.
pub struct Program<'a> {
    name: &'a OsString,
    arguments: &'a [OsString],
    spawner: ProcessSpawner,
}

impl<'a> Program<'a> {
    /// Returns the program for `command`, or `None` if that is empty. Fails for one of
    /// [`CHECKER_NAMES`].
    pub fn new(command: &'a [OsString]) -> Result<Option<Self>, Error> {
        let Some((name, arguments)) = command.split_first() else { return Ok(None) };
        if CHECKER_NAMES.iter().any(|checker_name| name.eq_ignore_ascii_case(checker_name)) {
            return Err(Error::CheckerAsProgram(name.display().to_string()));
        }
        Ok(Some(Self { name, arguments, spawner: ProcessSpawner::new()? }))
    }

    /// Runs the program once against a transcript, and returns the transcript's end reason.
    ///
    /// - `path`: the transcript.
    /// - `solver`: the memoized minimax solver.
    pub fn check_transcript(
        &self,
        path: &Path,
        solver: &mut Solver,
    ) -> Result<EndReason, CheckError> {
        let transcript_script = read_script(path, solver)?;
        let mut program_console =
            ProgramConsole::new(&transcript_script, ProgramSession::new(self.spawn_process()?));
        Ok(play_games(transcript_script.settings, solver, &mut program_console)?.end_reason)
    }

    /// Spawns the program, and returns its process.
    fn spawn_process(&self) -> Result<ChildProcess, Error> {
        let mut program_command = Command::new(self.name);
        program_command.args(self.arguments).envs(PYTHON_VARIABLES);
        for variable in JAVA_VARIABLES {
            program_command.env_remove(variable);
        }
        ChildProcess::new(self.spawner.spawn_child(program_command)?)
    }
}
