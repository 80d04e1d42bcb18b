//! The buffered stdout writer.

use std::io::{self, BufWriter, ErrorKind, Write};

use anstream::AutoStream;
use clap::ColorChoice;

use crate::error::Error;

/// The maximum size of one write, in bytes: the capacity of a pipe on Linux. Smaller writes need
/// more system calls, and larger ones make the game and the pipe's consumer block each other.
const BUFFER_SIZE: usize = 64 * 1024;

/// Buffered stdout. After a broken pipe, as with `| head`, it discards all text.
pub struct StdoutWriter {
    /// `None` after a broken pipe or a failed write.
    stream: Option<BufWriter<Box<dyn Write>>>,
    has_color: bool,
}

impl StdoutWriter {
    /// Returns a writer to stdout, with color if `color_choice` enables it.
    pub fn new(color_choice: ColorChoice) -> Self {
        let auto_stream = match color_choice {
            ColorChoice::Auto => AutoStream::auto(io::stdout()),
            ColorChoice::Always => AutoStream::always(io::stdout()),
            ColorChoice::Never => AutoStream::never(io::stdout()),
        };
        let has_color = auto_stream.current_choice() != anstream::ColorChoice::Never;
        // Without color the text has no escape sequences, so the adapter that strips them is
        // bypassed.
        let stream: Box<dyn Write> =
            if has_color { Box::new(auto_stream) } else { Box::new(auto_stream.into_inner()) };
        Self { stream: Some(BufWriter::with_capacity(BUFFER_SIZE, stream)), has_color }
    }

    /// Returns whether the text may contain color escape sequences.
    pub fn has_color(&self) -> bool {
        self.has_color
    }

    /// Returns whether every write so far has succeeded.
    pub fn is_open(&self) -> bool {
        self.stream.is_some()
    }

    /// Buffers `text`. A broken pipe is not an error.
    pub fn write_text(&mut self, text: &str) -> Result<(), Error> {
        let Some(stream) = &mut self.stream else { return Ok(()) };
        stream
            .write_all(text.as_bytes())
            .or_else(|write_error| self.handle_write_error(write_error))
    }

    /// Flushes the buffer. A broken pipe is not an error.
    pub fn flush_buffer(&mut self) -> Result<(), Error> {
        let Some(stream) = &mut self.stream else { return Ok(()) };
        stream.flush().or_else(|write_error| self.handle_write_error(write_error))
    }

    /// Writes `text` and flushes the buffer.
    pub fn write_and_flush(&mut self, text: &str) -> Result<(), Error> {
        self.write_text(text)?;
        self.flush_buffer()
    }

    /// Closes the stream, and fails with `cause` unless that is a broken pipe.
    fn handle_write_error(&mut self, cause: io::Error) -> Result<(), Error> {
        // Dropping a `BufWriter` would retry the write of its buffer.
        drop(self.stream.take().map(BufWriter::into_parts));
        match cause.kind() {
            ErrorKind::BrokenPipe => Ok(()),
            _ => Err(Error::Write("standard output".to_owned(), cause)),
        }
    }
}
