//! A program's normalized output, with a cursor that separates matched from unmatched text.

use anstream::adapter::StripBytes;

use super::match_error::MatchError;
use crate::transcript::MAX_TRANSCRIPT_LINE_BYTES;

/// The number of bytes of a traceback that are retained for a report. A stack overflow prints about
/// 200,000.
pub const MAX_RETAINED_BYTES: usize = 1024 * 1024;

/// A program's output, without ANSI escape sequences, control characters and blank lines.
#[derive(Default)]
pub struct OutputBuffer {
    /// Strips the escape sequences. `StripStr` would miss one that is split across two chunks.
    stripper: StripBytes,
    /// The output since the last matching line. Its only whitespace is spaces and LF.
    text: String,
    /// The byte offset in `text` of the first unmatched character.
    cursor_index: usize,
}

impl OutputBuffer {
    /// Appends `output` without ANSI escape sequences, control characters and blank lines. Fails if
    /// a line then exceeds [`MAX_TRANSCRIPT_LINE_BYTES`].
    pub fn push_output(&mut self, output: &str) -> Result<(), MatchError> {
        if self.cursor_index > 2 * MAX_RETAINED_BYTES {
            let old_text = &self.text.as_bytes()[..self.cursor_index - MAX_RETAINED_BYTES];
            self.discard_prefix(find_last_line_offset(old_text));
        }
        let stripped = self.stripper.strip_next(output.as_bytes()).collect::<Vec<_>>().concat();
        for segment in String::from_utf8_lossy(&stripped).split_inclusive('\n') {
            self.text.extend(segment.chars().filter_map(normalize_character));
            if self.get_partial_line().len() > MAX_TRANSCRIPT_LINE_BYTES {
                return Err(MatchError::LineTooLong);
            }
            if segment.ends_with('\n') {
                self.terminate_line();
            }
        }
        Ok(())
    }

    /// Discards the rest of the prompt's line, so that later output starts a new line, as it does
    /// after Enter.
    pub fn consume_prompt_line(&mut self) {
        self.terminate_line();
        self.skip_line();
        self.discard_matched_text();
    }

    /// Returns the output since the last matching line.
    pub fn get_text(&self) -> &str {
        &self.text
    }

    /// Returns the text after the cursor.
    pub fn get_unmatched_text(&self) -> &str {
        &self.text[self.cursor_index..]
    }

    /// Returns the part of the current line before the cursor.
    pub fn get_line_before_cursor(&self) -> &str {
        let matched_text = &self.text[..self.cursor_index];
        &matched_text[find_last_line_offset(matched_text.as_bytes())..]
    }

    /// Returns the buffered part of the current line after the cursor.
    pub fn get_line_after_cursor(&self) -> &str {
        self.get_unmatched_text().lines().next().unwrap_or_default()
    }

    /// Advances the cursor by `byte_count`. It must not end inside a blank line, which may be
    /// discarded.
    pub fn advance_cursor(&mut self, byte_count: usize) {
        self.cursor_index += byte_count;
    }

    /// Advances the cursor past the buffered part of the current line.
    pub fn skip_line(&mut self) {
        let rest_of_line = self.get_unmatched_text().split_inclusive('\n').next();
        self.advance_cursor(rest_of_line.map_or(0, str::len));
    }

    /// Discards the text before the cursor, so that no report includes it.
    pub fn discard_matched_text(&mut self) {
        self.discard_prefix(self.cursor_index);
    }

    /// Discards the first `byte_count` bytes, which must be before the cursor.
    fn discard_prefix(&mut self, byte_count: usize) {
        self.text.drain(..byte_count);
        self.cursor_index -= byte_count;
    }

    /// Returns the last line, which has no newline yet.
    fn get_partial_line(&self) -> &str {
        &self.text[find_last_line_offset(self.text.as_bytes())..]
    }

    /// Appends a newline, or discards the last line if it is blank.
    fn terminate_line(&mut self) {
        if self.get_partial_line().trim_start().is_empty() {
            self.text.truncate(find_last_line_offset(self.text.as_bytes()));
        } else {
            self.text.push('\n');
        }
    }
}

/// Returns the byte offset after the last newline in `text`, or 0 if it has none.
fn find_last_line_offset(text: &[u8]) -> usize {
    memchr::memrchr(b'\n', text).map_or(0, |newline_index| newline_index + 1)
}

/// Returns a space if `character` is a tab or other non-control whitespace, `None` if it is any
/// other control character, and otherwise `character`.
fn normalize_character(character: char) -> Option<char> {
    match character {
        '\t' => Some(' '),
        _ if character.is_control() => None,
        _ if character.is_whitespace() => Some(' '),
        _ => Some(character),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn normalizes_output_in_any_chunking() {
        let output =
            "\x1b[2J\x1b[H\n \n\x1b]0;Title\x07|\x1b[1;31mé\x1b[0m|\0\r\u{9b}|\r\n\n\ta\u{a0}";
        let characters: Vec<_> = output.split_inclusive(|_| true).collect();
        for chunks in [vec![output], characters] {
            let mut buffer = OutputBuffer::default();
            assert!(chunks.iter().all(|segment| buffer.push_output(segment).is_ok()));
            assert_eq!(buffer.get_unmatched_text(), "|é||\n a ");
        }
    }

    #[test]
    fn enforces_line_length_limit() {
        let longest = "a".repeat(MAX_TRANSCRIPT_LINE_BYTES);
        let mut buffer = OutputBuffer::default();
        assert!(buffer.push_output(&format!("{longest}\n{longest}")).is_ok());
        assert!(matches!(buffer.push_output("a\n"), Err(MatchError::LineTooLong)));
    }

    #[test]
    fn bounds_retained_text() {
        let line = "é".repeat(50_000) + "\n";
        let mut buffer = OutputBuffer::default();
        for count in 1..50 {
            assert!(buffer.push_output(&line).is_ok());
            buffer.skip_line();
            let min_bytes = MAX_RETAINED_BYTES.min(count * line.len());
            assert!((min_bytes..3 * MAX_RETAINED_BYTES).contains(&buffer.get_text().len()));
            assert!(buffer.get_text().starts_with(&line));
        }
    }
}
