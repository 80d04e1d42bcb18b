//! The console for batch input, which is a file or a pipe.

use super::answer_reader::AnswerReader;
use super::diagnostics::Diagnostics;
use super::input_error::{InputError, SourceLine};
use super::options::CommentValidator;
use super::output::Output;
use crate::error::Error;
use crate::game::Solver;
use crate::session::{Console, EndReason, Settings, Summary, play_games};
use crate::text::{Answer, Numbering, Refusal, is_transcript_start, validate_name};

/// A console that echoes each answer, and reports the first invalid line.
pub struct BatchConsole<'a> {
    answer_reader: AnswerReader,
    validator: CommentValidator,
    output: &'a mut Output,
    diagnostics: Diagnostics,
    /// The number of prompts so far, including those for names.
    prompt_count: usize,
    /// The lines that were read as names.
    name_lines: Vec<SourceLine>,
}

impl<'a> BatchConsole<'a> {
    /// Returns a console that reads from `answer_reader`, passes the comments to `validator`, and
    /// writes to `output`.
    pub fn new(
        answer_reader: AnswerReader,
        validator: CommentValidator,
        output: &'a mut Output,
    ) -> Self {
        Self {
            answer_reader,
            validator,
            output,
            diagnostics: Diagnostics::default(),
            prompt_count: 0,
            name_lines: Vec::new(),
        }
    }

    /// Plays games with `settings` and `solver`, validates the end of the input, and returns the
    /// summary.
    pub fn play_games(
        &mut self,
        settings: Settings,
        solver: &mut Solver,
    ) -> Result<Summary, Error> {
        let summary = play_games(settings, solver, self)?;
        match summary.end_reason {
            EndReason::Quit => self.validate_trailing_input()?,
            EndReason::BetweenGames => {}
            EndReason::Unfinished => {
                self.diagnostics.add_unexpected_eof(&self.answer_reader.get_source_line().location);
            }
        }
        Ok(summary)
    }

    /// Returns the errors in the input.
    pub fn into_diagnostics(mut self) -> Diagnostics {
        self.validator.report_errors(&mut self.diagnostics);
        self.diagnostics
    }

    /// Reports a line after a no or `quit` that may be a move.
    fn validate_trailing_input(&mut self) -> Result<(), Error> {
        let has_move = self.answer_reader.find_trailing_move(self.output, &mut self.validator)?;
        self.validator.report_errors(&mut self.diagnostics);
        if has_move {
            self.report_current_line(InputError::DigitAfterEnd);
        }
        Ok(())
    }

    /// Adds the line that was read last to the diagnostics, as invalid because of `error`.
    fn report_current_line(&mut self, error: InputError) {
        self.diagnostics.add_input_error(error, || self.answer_reader.get_source_line());
    }

    /// Reads the answer to the current prompt, and returns whether there is one. Fails if the input
    /// is a transcript.
    fn read_next_answer(&mut self) -> Result<bool, Error> {
        self.output.check_broken_pipe()?;
        let has_answer = self.answer_reader.read_answer(self.output, &mut self.validator)?;
        self.validator.report_errors(&mut self.diagnostics);
        self.prompt_count += 1;
        if self.prompt_count == 1
            && is_transcript_start(self.answer_reader.get_current_record().get_text())
        {
            return Err(Error::TranscriptAsInput(self.answer_reader.get_source_line().location));
        }
        Ok(has_answer)
    }

    /// Writes the current answer where a terminal would echo it, and returns it.
    fn echo_answer(&mut self) -> Result<Option<&str>, Error> {
        let answer = self.answer_reader.get_current_record().get_text();
        self.output.write_text(answer)?;
        self.output.write_text("\n")?;
        Ok(Some(answer))
    }
}

impl Console for BatchConsole<'_> {
    type Error = Error;

    fn write_text(&mut self, text: &str) -> Result<(), Error> {
        self.output.write_text(text)
    }

    fn read_answer(&mut self) -> Result<Option<&str>, Error> {
        let has_answer = self.read_next_answer()?;
        if has_answer { self.echo_answer() } else { Ok(None) }
    }

    fn read_name(&mut self) -> Result<Option<&str>, Error> {
        let has_answer = self.read_next_answer()?;
        if !has_answer {
            return Ok(None);
        }
        // An invalid name aborts the run, since a repeated prompt would read the next line as the
        // name.
        let record = self.answer_reader.get_current_record();
        validate_name(record.get_text()).map_err(|error| {
            Error::InvalidName(self.answer_reader.get_source_line().location, error)
        })?;
        self.name_lines.push(self.answer_reader.get_source_line());
        let is_move = matches!(Answer::parse_line(record.get_text()), Answer::Move(_));
        if is_move || record.has_multiple_fields() || record.has_unclosed_quote() {
            self.report_current_line(InputError::NotAName);
        }
        self.echo_answer()
    }

    fn should_start_game(&mut self) -> Result<bool, Error> {
        self.answer_reader.peek_next_answer(self.output, &mut self.validator)
    }

    fn handle_refusal(&mut self, refusal: Refusal, numbering: Numbering) {
        let get_current_line = || self.answer_reader.get_source_line();
        match refusal {
            Refusal::NotAMove => {
                // If a title was read as the first name, then the line after the names is really a
                // name.
                let follows_names = self.prompt_count == self.name_lines.len() + 1;
                let first_name = self.name_lines.first().filter(|_| follows_names);
                self.diagnostics
                    .add_input_error(InputError::NotAMove(numbering, first_name), get_current_line);
            }
            Refusal::NotYesOrNo => self.report_current_line(InputError::NotYesOrNo),
            Refusal::Cell(cause) => {
                self.diagnostics.add_refused_move(cause, numbering, get_current_line);
            }
        }
    }

    fn has_color(&self) -> bool {
        self.output.has_color()
    }
}
