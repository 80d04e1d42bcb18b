//! Plain `check`: replays a transcript's answers on the built-in game, and compares the text.

use std::path::Path;

use super::context_buffer::ContextBuffer;
use super::line_excerpt::format_line_pair;
use super::mismatch::Mismatch;
use crate::error::{Error, Location};
use crate::game::Solver;
use crate::session::{Console, EndReason, Settings, play_games};
use crate::transcript::{NumberedLine, TranscriptReader};

/// The hint for a file without an options line.
const RECORD_HINT: &str =
    "Use --record to make a transcript. It saves the prompts, the answers and the options.";

/// The hint for a mismatch at line 1, where the file may not be a transcript at all.
const PROGRAM_HINT: &str = "If this file is a program to test, write --program before its command.";

/// The reason why a transcript does not pass.
pub enum CheckError {
    Mismatch(Box<Mismatch>),
    Unchecked(Error),
}

impl From<Error> for CheckError {
    fn from(error: Error) -> Self {
        Self::Unchecked(error)
    }
}

/// Replays a transcript on the built-in game, and returns the run's end reason.
///
/// - `path`: the transcript.
/// - `solver`: the memoized minimax solver.
pub fn replay_transcript(path: &Path, solver: &mut Solver) -> Result<EndReason, CheckError> {
    let mut replayer = Replayer::open_path(path)?;
    let summary = play_games(replayer.get_settings(), solver, &mut replayer)?;
    replayer.expect_eof()?;
    Ok(summary.end_reason)
}

/// A console that reads its answers from a transcript, and compares the game's text with it.
pub struct Replayer {
    transcript: TranscriptReader,
    /// The settings from the transcript's options line, if it has one.
    file_settings: Option<Settings>,
    context: ContextBuffer,
    /// The buffer for the current answer.
    answer: String,
}

impl Replayer {
    /// Opens the transcript at `path`, reads its options line, and returns the replayer.
    pub fn open_path(path: &Path) -> Result<Self, Error> {
        let mut transcript = TranscriptReader::open_path(path)?;
        let file_settings = transcript.read_settings()?;
        Ok(Self {
            transcript,
            file_settings,
            context: ContextBuffer::default(),
            answer: String::new(),
        })
    }

    /// Returns the settings with which the transcript was recorded.
    pub fn get_settings(&self) -> Settings {
        self.file_settings.unwrap_or_default()
    }

    /// Returns the location of the last consumed line.
    pub fn get_location(&self) -> Location {
        self.transcript.get_location()
    }

    /// Compares `text` with the transcript line by line, and fails at the first mismatch.
    fn compare_lines(&mut self, text: &str) -> Result<(), CheckError> {
        for terminated_line in text.split_inclusive('\n') {
            let is_consumed = self.transcript.consume_prefix(terminated_line);
            if !is_consumed {
                let expected_line = self.transcript.read_line()?;
                let actual_line = terminated_line.strip_suffix('\n');
                if expected_line.line.as_deref() != actual_line {
                    return Err(self.build_mismatch(expected_line, actual_line));
                }
            }
            self.context.push_text(terminated_line);
        }
        Ok(())
    }

    /// Fails unless only blank lines remain in the transcript.
    pub fn expect_eof(&mut self) -> Result<(), CheckError> {
        let is_eof = self.transcript.skip_blank_lines()?;
        if is_eof {
            return Ok(());
        }
        let extra_line = self.transcript.read_line()?;
        Err(self.build_mismatch(extra_line, None))
    }

    /// Returns the error for a mismatch.
    ///
    /// - `expected`: the transcript's line.
    /// - `actual`: the game's line, or `None` if the run has ended.
    fn build_mismatch(&self, expected: NumberedLine, actual: Option<&str>) -> CheckError {
        let mut notes = Vec::new();
        if self.file_settings.is_none() {
            notes.push(RECORD_HINT.to_owned());
        }
        if expected.location.line_number == 1 {
            notes.push(PROGRAM_HINT.to_owned());
        }
        let [expected_text, actual_text] = format_line_pair(expected.line.as_deref(), actual);
        CheckError::Mismatch(Box::new(Mismatch {
            location: expected.location,
            context_lines: self.context.get_context_lines(),
            expected: expected_text,
            actual: actual_text,
            last_output: String::new(),
            game_answers: String::new(),
            notes,
            is_timeout: false,
        }))
    }
}

impl Console for Replayer {
    type Error = CheckError;

    fn write_text(&mut self, text: &str) -> Result<(), CheckError> {
        let is_consumed = self.transcript.consume_prefix(text);
        if is_consumed {
            self.context.push_text(text);
        } else {
            // This slow path runs only at a mismatch or at the end of a chunk.
            self.compare_lines(text)?;
        }
        Ok(())
    }

    fn read_answer(&mut self) -> Result<Option<&str>, CheckError> {
        self.answer.clear();
        let has_answer = self.transcript.read_answer(&mut self.answer)?;
        if !has_answer {
            return Ok(None);
        }
        self.context.push_text(&self.answer);
        self.context.push_text("\n");
        Ok(Some(&self.answer))
    }

    fn should_start_game(&mut self) -> Result<bool, CheckError> {
        let is_eof = self.transcript.skip_blank_lines()?;
        Ok(!is_eof)
    }
}
