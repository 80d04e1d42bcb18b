//! The console for interactive input, which is a terminal or any input with `--interactive`.

use super::output::Output;
use crate::error::Error;
use crate::io::{LineReader, MAX_ANSWER_LINE_BYTES, Source};
use crate::session::Console;
use crate::text::{is_quit_word, trim_line};

/// A console that does not echo, and treats every line as an answer, even a blank line or a
/// comment.
pub struct InteractiveConsole<'a> {
    lines: LineReader,
    output: &'a mut Output,
}

impl<'a> InteractiveConsole<'a> {
    /// Returns a console that reads from `source` and writes to `output`.
    pub fn new(source: Source, output: &'a mut Output) -> Self {
        Self { lines: LineReader::new(source, MAX_ANSWER_LINE_BYTES), output }
    }

    /// Flushes the output if the next read may block. Fails after a broken pipe.
    fn flush_prompt(&mut self) -> Result<(), Error> {
        if !self.lines.is_ready() {
            self.output.flush_buffers()?;
        }
        if self.output.is_stdout_open() { Ok(()) } else { Err(Error::BrokenPipe) }
    }
}

impl Console for InteractiveConsole<'_> {
    type Error = Error;

    fn write_text(&mut self, text: &str) -> Result<(), Error> {
        self.output.write_text(text)
    }

    fn read_answer(&mut self) -> Result<Option<&str>, Error> {
        self.flush_prompt()?;
        let Some(answer) = self.lines.read_line()?.map(trim_line) else { return Ok(None) };
        self.output.write_recording(answer)?;
        self.output.write_recording("\n")?;
        Ok(Some(answer))
    }

    fn read_name(&mut self) -> Result<Option<&str>, Error> {
        self.flush_prompt()?;
        // A quit word is not recorded, since `check` would read it as a name.
        if self.lines.peek_line()?.map(trim_line).is_some_and(is_quit_word) {
            return Ok(None);
        }
        self.read_answer()
    }

    fn should_start_game(&mut self) -> Result<bool, Error> {
        Ok(true)
    }

    fn has_color(&self) -> bool {
        self.output.has_color()
    }
}
