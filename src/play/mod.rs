//! The default command: plays one run for each input, interactive or batch. A line of batch input
//! passes through these stages:
//!
//! ```text
//! Source, LineReader  read and decode bytes, and yield one line
//! CsvRecord           removes the quotes and the padding that a spreadsheet added
//! AnswerReader        skips blank lines and comments, and looks ahead after a yes or a no
//! CommentValidator    applies the options line, and detects invalid comments
//! BatchConsole        echoes the answer, and adds it to the Diagnostics if the game refuses it
//! Session             parses the answer, plays the move, and renders events into a TextBuffer
//! Output              writes that text to stdout, and to the Recording if there is one
//! ```

mod answer_reader;
mod batch_console;
mod csv_fields;
mod csv_record;
mod diagnostics;
mod input_error;
mod interactive_console;
mod options;
mod output;
mod timeout;

use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use crate::cli::PlayOptions;
use crate::error::{Error, ExitStatus};
use crate::game::Solver;
use crate::io::{FileKind, Source, get_display_name, is_stdout_file, report_error, sanitize_text};
use crate::session::{Settings, Summary, play_games};
use answer_reader::AnswerReader;
use batch_console::BatchConsole;
use interactive_console::InteractiveConsole;
use options::CommentValidator;
use output::Output;
use timeout::Timeout;

/// Plays each file in `options`, and returns the highest exit status.
pub fn play_files(options: &PlayOptions) -> ExitStatus {
    let output = if options.summary {
        Output::new_summary_output()
    } else {
        Output::new_dialogue_output(options.color_choice)
    };
    let mut runner = Runner { options, output, solver: Solver::default() };
    let mut worst_status = ExitStatus::Success;
    for file_path in &options.files {
        let status =
            runner.play_file(file_path).unwrap_or_else(|run_error| report_error(&run_error));
        worst_status = worst_status.max(status);
        if !runner.output.is_needed() {
            break;
        }
    }
    worst_status
}

/// The state that all runs share.
///
/// A run that cannot start returns its error. A run that has started prints its own errors after
/// its dialogue, and returns its exit status.
struct Runner<'a> {
    options: &'a PlayOptions,
    output: Output,
    solver: Solver,
}

impl Runner<'_> {
    /// Plays one run with the input at `path`, and returns its exit status.
    fn play_file(&mut self, path: &Path) -> Result<ExitStatus, Error> {
        let input = Source::open_path(path)?;
        let is_regular_file = input.kind == FileKind::RegularFile;
        if is_regular_file && is_stdout_file(path) {
            return Err(Error::InputIsStdout(input.name));
        }
        let is_interactive = self.options.interactive || input.kind == FileKind::Terminal;
        let status = if is_interactive {
            self.play_interactive(input)?
        } else {
            self.play_batch(input, path)?
        };
        // A regular file can be played again, and `--record` would then refuse the existing path.
        if is_regular_file && status == ExitStatus::Error {
            self.output.remove_recording();
        }
        Ok(status)
    }

    /// Plays one run with the interactive input `source`, and returns its exit status.
    fn play_interactive(&mut self, source: Source) -> Result<ExitStatus, Error> {
        if self.options.summary {
            return Err(Error::InteractiveSummary);
        }
        let random_seed = RandomState::new().hash_one(());
        let seeded_settings =
            self.options.game_options.apply_default_seed(random_seed).resolve_settings()?;
        self.start_recording(seeded_settings)?;

        let mut interactive_console = InteractiveConsole::new(source, &mut self.output);
        let play_result =
            play_games(seeded_settings, &mut self.solver, &mut interactive_console).map(drop);
        let flush_result = self.output.flush_buffers();
        Ok(report_result(flush_result.and(play_result)))
    }

    /// Plays one run with the batch input `source`, opened from `path`, and returns its exit
    /// status.
    fn play_batch(&mut self, source: Source, path: &Path) -> Result<ExitStatus, Error> {
        // Only the writer of a pipe can be waiting for a prompt, and only if prompts are written.
        let may_await_prompt = source.kind == FileKind::Stream && !self.options.summary;
        let lookahead_timeout = if may_await_prompt { Timeout::Short } else { Timeout::Never };
        let mut reader = AnswerReader::new(source, lookahead_timeout)?;
        let mut comment_validator = CommentValidator::new(self.options.game_options);
        // Reading the preamble before the first prompt would deadlock with a waiting writer.
        let file_settings = if may_await_prompt {
            comment_validator.resolve_settings(None)?
        } else {
            reader.peek_next_answer(&mut self.output, &mut comment_validator)?;
            comment_validator.resolve_settings(Some(&get_display_name(path)))?
        };
        self.start_recording(file_settings)?;

        let mut batch_console = BatchConsole::new(reader, comment_validator, &mut self.output);
        let play_result = batch_console.play_games(file_settings, &mut self.solver);
        let diagnostics = batch_console.into_diagnostics();
        let play_result = play_result.and_then(|run_summary| self.write_summary(run_summary, path));
        let flush_result = self.output.flush_buffers();
        let input_status = diagnostics.print_errors();
        let run_status = report_result(flush_result.and(play_result));
        Ok(input_status.max(run_status))
    }

    /// Starts the recording of a run with `settings`, if `--record` is set.
    fn start_recording(&mut self, settings: Settings) -> Result<(), Error> {
        let Some(file_path) = &self.options.record else { return Ok(()) };
        self.output.start_recording(file_path, settings)
    }

    /// Writes `summary` if `--summary` is set. With several inputs, it is prefixed with `path`.
    fn write_summary(&mut self, summary: Summary, path: &Path) -> Result<(), Error> {
        if !self.options.summary {
            return Ok(());
        }
        if self.options.files.len() > 1 {
            self.output.write_stdout(&format!("{}: ", sanitize_text(path.display())))?;
        }
        self.output.write_stdout(&format!("{summary}\n"))
    }
}

/// Prints the error in `result`, if there is one, and returns the exit status.
fn report_result(result: Result<(), Error>) -> ExitStatus {
    result.map_or_else(|run_error| report_error(&run_error), |()| ExitStatus::Success)
}
