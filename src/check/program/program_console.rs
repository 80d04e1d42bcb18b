//! The console that sends a transcript's answers to a program, and matches its output.

use std::str::Lines;

use super::actual_output::ActualOutput;
use super::compare::{expect_end_of_prompt, expect_lines};
use super::free_text::{expect_clean_exit, expect_tie};
use super::match_error::{IndexedMatchError, MatchError};
use super::program_session::ProgramSession;
use super::script::Script;
use crate::check::context_buffer::ContextBuffer;
use crate::check::line_excerpt::truncate_line;
use crate::check::mismatch::Mismatch;
use crate::check::replay::CheckError;
use crate::error::{Error, Location};
use crate::io::{MAX_EXCERPT_CHARS, format_excerpt};
use crate::session::Console;
use crate::text::{
    Answer, Coordinates, EXIT_MESSAGE, TIE_MESSAGE, is_new_game_prompt, strip_comment,
};

/// The maximum length of the `this game` field of a report, in characters.
const MAX_GAME_EXCERPT_CHARS: usize = 400;

/// The explanation that follows the game's number in a report.
const EARLIER_GAMES_NOTE: &str = "The mismatch may occur only after the earlier games.";

/// A console that matches the built-in game's text against a program's output.
pub struct ProgramConsole<'a> {
    script: &'a Script,
    /// The answers that have not been sent yet.
    remaining_answers: Lines<'a>,
    /// The answers in the current game, as they were sent.
    game_answers: Vec<String>,
    /// The number of the current game, starting at 1. A restarted game counts too.
    game_number: u64,
    session: ProgramSession,
    context: ContextBuffer,
    /// The number of the transcript's next line.
    line_number: u64,
    /// Whether the last prompt was the one after a game, and not one for a move or a name.
    is_game_over: bool,
    /// The note on the first answer that the assignment does not define, if one has been sent.
    undefined_answer_note: Option<String>,
}

impl<'a> ProgramConsole<'a> {
    /// Returns a console that sends the answers of `script` to `session`.
    pub fn new(script: &'a Script, session: ProgramSession) -> Self {
        Self {
            script,
            remaining_answers: script.answers.lines(),
            game_answers: Vec::new(),
            game_number: 1,
            session,
            context: ContextBuffer::default(),
            line_number: script.start_location.line_number,
            is_game_over: false,
            undefined_answer_note: None,
        }
    }

    /// Matches the program's output against `lines`, the expected lines between two answers.
    fn expect_output(&mut self, lines: &[&str]) -> Result<(), IndexedMatchError> {
        let Some(last_index) = lines.len().checked_sub(1) else { return Ok(()) };
        if lines == [EXIT_MESSAGE] {
            return expect_clean_exit(&mut self.session)
                .map_err(|error| error.attach_line_index(last_index));
        }
        match lines.iter().position(|&line| line == TIE_MESSAGE) {
            Some(tie_line_index) => expect_tie(lines, tie_line_index, &mut self.session)?,
            None => expect_lines(lines, 0..lines.len(), &mut self.session)?,
        }
        // Late text on a prompt's line fails when the next line is matched. At the end of the
        // transcript there may be no next line, so the match waits for such text.
        let is_near_end = self.remaining_answers.clone().nth(1).is_none();
        expect_end_of_prompt(is_near_end, &mut self.session)
            .map_err(|error| error.attach_line_index(last_index))
    }

    /// Sends `answer` to the program, and advances past `line`, the transcript's form of it.
    fn send_answer(&mut self, line: &str, answer: String) {
        self.session.send_answer(answer);
        self.skip_lines(&[line]);
    }

    /// Increments the game number, and clears the answers of the previous game.
    fn start_game(&mut self) {
        self.game_answers.clear();
        self.game_number += 1;
    }

    /// Adds `lines` to the context, and advances the line number past them.
    fn skip_lines(&mut self, lines: &[&str]) {
        for line in lines {
            self.context.push_text(line);
            self.context.push_text("\n");
            self.line_number += 1;
        }
    }

    /// Returns the mismatch for `indexed_error`, whose index refers to `lines`.
    fn build_mismatch(
        &mut self,
        lines: &[&str],
        indexed_error: IndexedMatchError,
    ) -> Result<Mismatch, Error> {
        self.skip_lines(&lines[..indexed_error.index]);
        let expected_line = lines[indexed_error.index];
        let mut notes = Vec::from_iter(self.undefined_answer_note.take());
        if self.game_number > 1 {
            let number = self.game_number;
            notes.push(format!("This is game {number} of the transcript. {EARLIER_GAMES_NOTE}"));
        }
        notes.extend(indexed_error.error.build_notes(expected_line));
        let is_timeout = matches!(indexed_error.error, MatchError::TimedOut);
        let actual_output =
            ActualOutput::collect_output(indexed_error.error, expected_line, &mut self.session)?;
        Ok(Mismatch {
            location: Location {
                file: self.script.start_location.file.clone(),
                line_number: self.line_number,
            },
            context_lines: self.context.get_context_lines(),
            expected: truncate_line(expected_line),
            actual: actual_output.line,
            last_output: actual_output.last_output,
            game_answers: format_excerpt(&self.game_answers.join(", "), MAX_GAME_EXCERPT_CHARS),
            notes,
            is_timeout,
        })
    }
}

impl Console for ProgramConsole<'_> {
    type Error = CheckError;

    fn write_text(&mut self, text: &str) -> Result<(), CheckError> {
        let game_lines: Vec<_> = text.lines().collect();
        if let Err(first_error) = self.expect_output(&game_lines) {
            let mismatch = self.build_mismatch(&game_lines, first_error)?;
            return Err(CheckError::Mismatch(Box::new(mismatch)));
        }
        self.skip_lines(&game_lines);
        self.is_game_over = game_lines.last().copied().is_some_and(is_new_game_prompt);
        Ok(())
    }

    fn read_answer(&mut self) -> Result<Option<&str>, CheckError> {
        let Some(answer_line) = self.remaining_answers.next() else { return Ok(None) };
        let parsed = Answer::parse_line(answer_line);
        let normalized = normalize_answer(answer_line, self.is_game_over);
        let is_defined = match parsed {
            Answer::Move(_) => !self.is_game_over,
            Answer::Yes | Answer::No => self.is_game_over,
            _ => false,
        };
        if !is_defined && self.undefined_answer_note.is_none() {
            self.undefined_answer_note =
                Some(format_undefined_answer(&normalized, self.line_number));
        }
        self.send_answer(answer_line, normalized.clone());
        if parsed == Answer::Restart {
            self.start_game();
        } else if self.game_answers.len() < MAX_GAME_EXCERPT_CHARS {
            self.game_answers.push(normalized);
        }
        Ok(Some(answer_line))
    }

    fn read_name(&mut self) -> Result<Option<&str>, CheckError> {
        let Some(name) = self.remaining_answers.next() else { return Ok(None) };
        self.send_answer(name, name.to_owned());
        Ok(Some(name))
    }

    fn should_start_game(&mut self) -> Result<bool, CheckError> {
        // If the answer was `restart`, `read_answer` has already counted the game.
        if !self.game_answers.is_empty() {
            self.start_game();
        }
        let has_answers = self.remaining_answers.clone().next().is_some();
        Ok(has_answers || !self.script.ends_at_yes)
    }
}

/// Returns `answer` as it is sent to a program: without its comment, and a move as `R C`. If
/// `is_game_over`, a yes or a no is sent as its first letter.
fn normalize_answer(answer: &str, is_game_over: bool) -> String {
    match Answer::parse_line(answer) {
        Answer::Move(Coordinates { row, column }) => format!("{row} {column}"),
        Answer::Yes | Answer::No if is_game_over => answer.chars().take(1).collect(),
        _ => strip_comment(answer).to_owned(),
    }
}

/// Returns the note on `answer`, which the assignment does not define, at `line_number`.
fn format_undefined_answer(answer: &str, line_number: u64) -> String {
    let description = match answer {
        "" => "an empty line".to_owned(),
        _ => format!("\"{}\"", format_excerpt(answer, MAX_EXCERPT_CHARS)),
    };
    format!(
        "Line {line_number} of the transcript sent {description}. The assignment defines only \
        moves during a game, and y and n after it, so a correct program may fail from there on."
    )
}
