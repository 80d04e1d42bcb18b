//! The buffer into which events are rendered.

use std::fmt::{Arguments, Write};

/// The rendered lines that have not been written to the console yet.
///
/// Appending to it cannot fail, so a renderer needs no error handling.
#[derive(Default)]
pub struct TextBuffer(String);

impl TextBuffer {
    /// Appends the concatenation of `parts` and a newline.
    #[inline(always)] // Constant parts are then copied without a call to `memcpy`.
    pub fn push_line<const N: usize>(&mut self, parts: [&str; N]) {
        self.0.extend(parts);
        self.0.push('\n');
    }

    /// Appends `formatted` and a newline. This is slower than [`Self::push_line`], but can format
    /// numbers.
    pub fn push_formatted_line(&mut self, formatted: Arguments) {
        _ = writeln!(self.0, "{formatted}");
    }

    /// Passes the text to `consumer`, clears the buffer, and returns the result of `consumer`.
    pub fn drain_text<T>(&mut self, consumer: impl FnOnce(&str) -> T) -> T {
        let result = consumer(&self.0);
        self.0.clear();
        result
    }
}
