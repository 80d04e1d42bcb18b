//! The `check` command: replays transcripts, and reports the result of each.

mod context_buffer;
mod discovery;
mod duplicate;
mod line_excerpt;
mod mismatch;
mod process;
mod program;
mod replay;
mod totals;

use std::collections::HashSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::ColorChoice;

use crate::error::{Error, ExitStatus};
use crate::game::Solver;
use crate::io::{
    StdoutWriter, get_display_name, is_stdin_path, is_stdout_file, print_error, sanitize_text,
};
use crate::session::EndReason;
use discovery::{Entry, find_transcripts};
use duplicate::format_duplicate_report;
use mismatch::Mismatch;
use program::Program;
use replay::{CheckError, replay_transcript};
use totals::Totals;

/// Checks transcripts, and returns the highest exit status. It continues after a broken pipe, so
/// that the status is correct.
///
/// - `paths`: the transcripts, and the directories that contain them.
/// - `command`: the program to test, and its arguments. If empty, the built-in game is checked.
pub fn check_transcripts(paths: &[PathBuf], command: &[OsString]) -> Result<ExitStatus, Error> {
    let mut checker = Checker {
        program: Program::new(command)?,
        stdout: StdoutWriter::new(ColorChoice::Never),
        solver: Solver::default(),
        last_mismatch: None,
        has_timed_out: false,
        totals: Totals::default(),
    };
    let arguments: HashSet<_> = paths.iter().collect();
    for entry in paths.iter().flat_map(|argument| find_transcripts(argument)) {
        match entry {
            // A skipped file that is also an argument does get checked.
            Entry::Skipped(file) if arguments.contains(&file) => {}
            Entry::Skipped(file) => checker.totals.add_skipped_file(file),
            _ if checker.has_timed_out => checker.totals.not_run_count += 1,
            Entry::Transcript(file) => checker.check_file(&file)?,
            Entry::Unreadable(read_error) => checker.report_unchecked(&read_error),
        }
    }
    checker.stdout.write_and_flush(&checker.totals.to_string())?;
    Ok(checker.totals.get_exit_status())
}

/// The state that the checks of all transcripts share.
struct Checker<'a> {
    /// The program to test, or `None` for the built-in game.
    program: Option<Program<'a>>,
    stdout: StdoutWriter,
    /// Shared by all transcripts, so that no position is searched twice.
    solver: Solver,
    /// The tested program's previous mismatch, for detecting a duplicate report.
    last_mismatch: Option<Mismatch>,
    /// Whether the tested program has timed out, so that no further transcript is run.
    has_timed_out: bool,
    totals: Totals,
}

impl Checker<'_> {
    /// Checks the transcript at `path`, and reports and counts the result. Fails if no further
    /// transcript can be checked.
    fn check_file(&mut self, path: &Path) -> Result<(), Error> {
        let result = match &self.program {
            Some(program) => program.check_transcript(path, &mut self.solver),
            None => replay_transcript(path, &mut self.solver),
        };
        match result {
            Ok(end_reason) => {
                self.totals.passed_count += 1;
                let note =
                    if end_reason == EndReason::Unfinished { " (unfinished game)" } else { "" };
                self.stdout
                    .write_and_flush(&format!("ok {}{note}\n", sanitize_text(path.display())))?;
            }
            // Spawning would fail for the other transcripts too.
            Err(CheckError::Unchecked(spawn_error @ (Error::Spawn(..) | Error::System(..)))) => {
                return Err(spawn_error);
            }
            // This is tested only after a failure, since testing every file would slow down small
            // checks.
            Err(_) if can_reopen(path) && is_stdout_file(path) => {
                self.report_unchecked(&Error::InputIsStdout(get_display_name(path)));
            }
            Err(CheckError::Mismatch(first_mismatch)) => self.report_mismatch(*first_mismatch)?,
            Err(CheckError::Unchecked(read_error)) => self.report_unchecked(&read_error),
        }
        Ok(())
    }

    /// Writes and counts `mismatch`. The report is short if it duplicates the previous one, since
    /// one bug in a program often fails every transcript.
    fn report_mismatch(&mut self, mismatch: Mismatch) -> Result<(), Error> {
        self.totals.failed_count += 1;
        self.has_timed_out = mismatch.is_timeout;
        let duplicate_report =
            self.last_mismatch.as_ref().and_then(|last| format_duplicate_report(&mismatch, last));
        self.stdout.write_and_flush(&duplicate_report.unwrap_or_else(|| mismatch.to_string()))?;
        if self.program.is_some() {
            self.last_mismatch = Some(mismatch);
        }
        Ok(())
    }

    /// Prints and counts `error`, which prevented the check of a path.
    fn report_unchecked(&mut self, error: &Error) {
        self.totals.error_count += 1;
        print_error(error);
    }
}

/// Returns whether `path` can be opened a second time. Reopening a FIFO may lose data or block.
fn can_reopen(path: &Path) -> bool {
    is_stdin_path(path) || path.is_file()
}
