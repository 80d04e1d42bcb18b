//! Reads the answers of a batch input, and looks ahead for the next one.

use std::mem;
use std::time::Instant;

use super::csv_record::CsvRecord;
use super::input_error::SourceLine;
use super::options::CommentValidator;
use super::output::Output;
use super::timeout::Timeout;
use crate::error::Error;
use crate::io::{LineReader, MAX_ANSWER_LINE_BYTES, Source};
use crate::text::strip_comment;

/// The result of [`AnswerReader::find_answer`].
#[derive(PartialEq, Eq)]
enum SearchResult {
    Found,
    EndOfInput,
    TimedOut,
}

/// Reads the answers of a batch input, and skips its other lines.
///
/// Each method that reads takes `output`, which it flushes before it blocks, and `validator`, to
/// which it passes each record that has a comment.
pub struct AnswerReader {
    lines: LineReader,
    /// The timeout of a lookahead.
    timeout: Timeout,
    /// The record that was read last.
    current_record: CsvRecord,
    /// Whether a lookahead read that record, so that it is the next answer.
    has_peeked_record: bool,
}

impl AnswerReader {
    /// Returns a reader of `source`, whose lookaheads have this `timeout`.
    pub fn new(source: Source, timeout: Timeout) -> Result<Self, Error> {
        let input = if timeout == Timeout::Never { source } else { source.enable_timeout()? };
        let lines = LineReader::new(input, MAX_ANSWER_LINE_BYTES);
        Ok(Self { lines, timeout, current_record: CsvRecord::default(), has_peeked_record: false })
    }

    /// Returns the record that was read last.
    pub fn get_current_record(&self) -> &CsvRecord {
        &self.current_record
    }

    /// Returns the text and the location of the record that was read last.
    pub fn get_source_line(&self) -> SourceLine {
        let current = &self.current_record;
        SourceLine::new(current.get_text(), current, self.lines.get_location())
    }

    /// Reads the next answer, and returns whether there is one.
    pub fn read_answer(
        &mut self,
        output: &mut Output,
        validator: &mut CommentValidator,
    ) -> Result<bool, Error> {
        let had_peeked_record = mem::take(&mut self.has_peeked_record);
        if had_peeked_record {
            return Ok(true);
        }
        let result = self.find_answer(|_| true, Timeout::Never, output, validator)?;
        Ok(result == SearchResult::Found)
    }

    /// Looks ahead, and returns whether there is another answer or one may still arrive.
    pub fn peek_next_answer(
        &mut self,
        output: &mut Output,
        validator: &mut CommentValidator,
    ) -> Result<bool, Error> {
        if self.timeout != Timeout::Immediate {
            match self.find_answer(|_| true, self.timeout, output, validator)? {
                SearchResult::Found => self.has_peeked_record = true,
                SearchResult::EndOfInput => return Ok(false),
                SearchResult::TimedOut => self.timeout = Timeout::Immediate,
            }
        }
        Ok(true)
    }

    /// Looks ahead after a no or `quit`, and returns whether it found an answer with a digit, which
    /// may be a move.
    pub fn find_trailing_move(
        &mut self,
        output: &mut Output,
        validator: &mut CommentValidator,
    ) -> Result<bool, Error> {
        let has_digit = |answer: &str| strip_comment(answer).contains(char::is_numeric);
        let result = self.find_answer(has_digit, self.timeout, output, validator)?;
        Ok(result == SearchResult::Found)
    }

    /// Reads records until one is an answer that satisfies `predicate`, the input ends, or
    /// `timeout` expires. Returns which of these happened.
    fn find_answer(
        &mut self,
        predicate: impl Fn(&str) -> bool,
        timeout: Timeout,
        output: &mut Output,
        validator: &mut CommentValidator,
    ) -> Result<SearchResult, Error> {
        let mut wait_start_time = None;
        loop {
            while !self.lines.is_ready() {
                output.flush_buffers()?;
                output.check_broken_pipe()?;
                let wait_start = *wait_start_time.get_or_insert_with(Instant::now);
                let Some(remaining_time) = timeout.get_remaining_time(wait_start) else {
                    return Ok(SearchResult::TimedOut);
                };
                let has_read = self.lines.fill_buffer(remaining_time)?;
                if !has_read {
                    return Ok(SearchResult::TimedOut);
                }
            }
            let Some(raw_line) = self.lines.read_line()? else {
                return Ok(SearchResult::EndOfInput);
            };
            self.current_record.parse_line(raw_line);
            if self.current_record.has_comment() {
                validator.validate_record(&self.current_record, &self.lines);
            }
            if self.current_record.is_answer() && predicate(self.current_record.get_text()) {
                return Ok(SearchResult::Found);
            }
        }
    }
}
