//! Splits a source into numbered, sanitized lines of limited length.

use std::ops::Range;
use std::time::Duration;

use memchr::{memchr, memchr_iter, memrchr};

use super::Source;
use super::decoder::Decoder;
use super::sanitize::sanitize_line;
use crate::error::{Error, Location};

/// The maximum length of an input line, in UTF-8 bytes.
pub const MAX_ANSWER_LINE_BYTES: usize = 65_536;

/// A buffered reader of a source's lines.
pub struct LineReader {
    source: Source,
    /// `None` after the end of the input.
    decoder: Option<Decoder>,
    /// The maximum length of a line, in UTF-8 bytes.
    max_line_bytes: usize,
    /// The decoded text. The complete, unconsumed lines are `buffer[start_index..end_index]`.
    buffer: String,
    start_index: usize,
    end_index: usize,
    /// The copy of the last line that needed sanitizing.
    sanitized_line: String,
    /// The number of lines before `buffer`. Counting once for each chunk is faster than once for
    /// each line.
    discarded_line_count: u64,
}

impl LineReader {
    /// Returns a reader of `source` that fails on a line longer than `max_line_bytes`.
    pub fn new(source: Source, max_line_bytes: usize) -> Self {
        Self {
            source,
            decoder: Some(Decoder::new()),
            max_line_bytes,
            buffer: String::new(),
            start_index: 0,
            end_index: 0,
            sanitized_line: String::new(),
            discarded_line_count: 0,
        }
    }

    /// Blocks until the next line is available, and consumes and returns it. Returns `None` at the
    /// end of the input.
    pub fn read_line(&mut self) -> Result<Option<&str>, Error> {
        let Some(line_range) = self.find_line()? else { return Ok(None) };
        self.start_index = line_range.end + 1;
        Ok(Some(sanitize_line(&self.buffer[line_range], &mut self.sanitized_line)))
    }

    /// Like [`Self::read_line`], but does not consume the line.
    pub fn peek_line(&mut self) -> Result<Option<&str>, Error> {
        let Some(line_range) = self.find_line()? else { return Ok(None) };
        Ok(Some(sanitize_line(&self.buffer[line_range], &mut self.sanitized_line)))
    }

    /// Consumes `expected`, which is whole lines, if the buffered lines start with it. Returns
    /// whether they did.
    pub fn consume_prefix(&mut self, expected: &str) -> bool {
        let is_match = self.buffer[self.start_index..self.end_index].starts_with(expected);
        if is_match {
            self.start_index += expected.len();
        }
        is_match
    }

    /// Returns whether [`Self::read_line`] can return without blocking.
    pub fn is_ready(&self) -> bool {
        self.start_index < self.end_index || self.decoder.is_none()
    }

    /// Reads one chunk, unless a line is already buffered. Returns `false` if `timeout` expires
    /// first.
    pub fn fill_buffer(&mut self, timeout: Duration) -> Result<bool, Error> {
        let Some(decoder) = self.decoder.as_mut().filter(|_| self.start_index == self.end_index)
        else {
            return Ok(true);
        };
        if self.buffer.len() - self.end_index > self.max_line_bytes {
            return Err(self.build_line_length_error());
        }
        let Some(bytes) = self.source.read_chunk(timeout)? else { return Ok(false) };
        self.discarded_line_count += count_lines(&self.buffer[..self.end_index]);
        self.buffer.drain(..self.end_index);
        let previous_length = self.buffer.len();
        decoder.decode_chunk(bytes, &mut self.buffer);
        let last_newline = memrchr(b'\n', &self.buffer.as_bytes()[previous_length..]);
        self.start_index = 0;
        self.end_index = last_newline.map_or(0, |offset| previous_length + offset + 1);
        if bytes.is_empty() {
            self.decoder = None;
        }
        Ok(true)
    }

    /// Returns the location of the last consumed line. Before the first line, its number is 0.
    pub fn get_location(&self) -> Location {
        let line_number = self.discarded_line_count + count_lines(&self.buffer[..self.start_index]);
        Location { file: self.source.name.clone(), line_number }
    }

    /// Blocks until the next line is buffered. Returns its byte range in `buffer`, or `None` at the
    /// end of the input.
    fn find_line(&mut self) -> Result<Option<Range<usize>>, Error> {
        while !self.is_ready() {
            self.fill_buffer(Duration::MAX)?;
        }
        match memchr(b'\n', &self.buffer.as_bytes()[self.start_index..]) {
            Some(length) if length > self.max_line_bytes => Err(self.build_line_length_error()),
            Some(length) => Ok(Some(self.start_index..self.start_index + length)),
            None => Ok(None),
        }
    }

    /// Returns the error for a next line that exceeds `max_line_bytes`.
    fn build_line_length_error(&self) -> Error {
        Error::LineTooLong(self.get_location().advance_line(), self.max_line_bytes)
    }
}

/// Returns the number of newlines in `text`.
fn count_lines(text: &str) -> u64 {
    memchr_iter(b'\n', text.as_bytes()).count() as u64
}
