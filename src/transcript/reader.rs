//! Reads a transcript file in one pass.

use std::path::Path;

use super::options_line;
use crate::error::{Error, Location};
use crate::io::{LineReader, MAX_ANSWER_LINE_BYTES, Source};
use crate::session::Settings;
use crate::text::trim_line;

/// The maximum length of a transcript's line, in UTF-8 bytes. A line may echo an answer in which
/// each byte became U+FFFD.
pub const MAX_TRANSCRIPT_LINE_BYTES: usize = 4 * MAX_ANSWER_LINE_BYTES;

/// A line of a transcript, with its location. `line` is `None` past the end of the file.
pub struct NumberedLine {
    pub location: Location,
    pub line: Option<String>,
}

/// A streaming reader of a transcript.
pub struct TranscriptReader {
    lines: LineReader,
    /// The next line, if it is blank and [`Self::skip_blank_lines`] has read past it.
    saved_blank_line: Option<NumberedLine>,
}

impl TranscriptReader {
    /// Opens the transcript at `path`, and returns its reader.
    pub fn open_path(path: &Path) -> Result<Self, Error> {
        let lines = LineReader::new(Source::open_path(path)?, MAX_TRANSCRIPT_LINE_BYTES);
        Ok(Self { lines, saved_blank_line: None })
    }

    /// If the next line is an options line, consumes it and returns its settings.
    pub fn read_settings(&mut self) -> Result<Option<Settings>, Error> {
        let Some(line_arguments) =
            self.lines.peek_line()?.and_then(options_line::extract_transcript_options)
        else {
            return Ok(None);
        };
        let settings = options_line::parse_options(line_arguments).and_then(|options| {
            options.resolve_settings().map_err(|settings_error| settings_error.to_string())
        });
        self.lines.read_line()?;
        settings
            .map(Some)
            .map_err(|cause| Error::InvalidOptionsLine(self.lines.get_location(), cause))
    }

    /// Returns the location of the last consumed line.
    pub fn get_location(&self) -> Location {
        self.lines.get_location()
    }

    /// Consumes `expected`, which is whole lines, if the buffered lines start with it. Returns
    /// whether they did.
    pub fn consume_prefix(&mut self, expected: &str) -> bool {
        if self.saved_blank_line.is_some() {
            return false;
        }
        self.lines.consume_prefix(expected)
    }

    /// Consumes the next line, and returns it untrimmed, with its location.
    pub fn read_line(&mut self) -> Result<NumberedLine, Error> {
        if let Some(blank_line) = self.saved_blank_line.take() {
            return Ok(blank_line);
        }
        let line = self.lines.read_line()?.map(str::to_owned);
        let last_location = self.lines.get_location();
        let location = if line.is_some() { last_location } else { last_location.advance_line() };
        Ok(NumberedLine { location, line })
    }

    /// Consumes the next line, and appends it to `text`, trimmed. Returns `false` at the end of the
    /// transcript: trailing blank lines are not answers.
    pub fn read_answer(&mut self, text: &mut String) -> Result<bool, Error> {
        let answer = self.lines.read_line()?.map_or("", trim_line);
        text.push_str(answer);
        if !answer.is_empty() {
            return Ok(true);
        }
        let is_eof = self.skip_blank_lines()?;
        Ok(!is_eof)
    }

    /// Skips any blank lines, and returns whether the file ends after them.
    ///
    /// If text follows them, only the first blank line is saved. That suffices, because no mode
    /// renders a blank line here (see [`crate::text::Renderer`]), so the mismatch is at that line.
    pub fn skip_blank_lines(&mut self) -> Result<bool, Error> {
        let mut first_blank_line = None;
        while let Some(next_line) = self.lines.peek_line()? {
            if !trim_line(next_line).is_empty() {
                self.saved_blank_line = self.saved_blank_line.take().or(first_blank_line);
                return Ok(false);
            }
            if first_blank_line.is_none() {
                first_blank_line = Some(self.read_line()?);
            } else {
                self.lines.read_line()?;
            }
        }
        Ok(true)
    }
}
