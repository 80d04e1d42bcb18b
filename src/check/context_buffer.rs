//! Retains the lines that a report includes before a mismatch.

use super::line_excerpt::truncate_line;

/// The number of lines that a report includes before the mismatch.
const CONTEXT_LINE_COUNT: usize = 3;

/// The size in bytes above which the buffer discards all but the context lines.
const MAX_CONTEXT_BYTES: usize = 16 * 1024;

/// A bounded buffer of the most recent matching lines.
#[derive(Default)]
pub struct ContextBuffer(String);

impl ContextBuffer {
    /// Appends `text`.
    pub fn push_text(&mut self, text: &str) {
        self.0.push_str(text);
        if self.0.len() > MAX_CONTEXT_BYTES {
            self.0.drain(..self.find_context_offset());
        }
    }

    /// Returns the last [`CONTEXT_LINE_COUNT`] lines, each truncated for a report.
    pub fn get_context_lines(&self) -> Vec<String> {
        self.0[self.find_context_offset()..].lines().map(truncate_line).collect()
    }

    /// Returns the byte offset of the last [`CONTEXT_LINE_COUNT`] lines.
    fn find_context_offset(&self) -> usize {
        self.0.rmatch_indices('\n').nth(CONTEXT_LINE_COUNT).map_or(0, |(end, _)| end + 1)
    }
}
