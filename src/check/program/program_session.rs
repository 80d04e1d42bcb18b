//! One run of a tested program, with a deadline for reading its output.

use std::time::{Duration, Instant};

use super::match_error::MatchError;
use super::output_buffer::OutputBuffer;
use crate::check::process::{ChildProcess, ReadEvent};

/// How long a program may take to print the next expected line, or to exit.
pub const OUTPUT_TIMEOUT: Duration = Duration::from_secs(10);

/// A running program, with its buffered output.
pub struct ProgramSession {
    pub process: ChildProcess,
    pub output_buffer: OutputBuffer,
    /// The answer that was sent last, until the next line is matched. The program may echo it once.
    pub pending_echo: Option<String>,
    deadline: Instant,
}

impl ProgramSession {
    /// Returns a session for `process`, with an empty output buffer.
    pub fn new(process: ChildProcess) -> Self {
        Self {
            process,
            output_buffer: OutputBuffer::default(),
            pending_echo: None,
            deadline: Instant::now(),
        }
    }

    /// Sends `answer` at the prompt that has just been matched.
    pub fn send_answer(&mut self, answer: String) {
        self.process.send_line(&answer);
        self.output_buffer.consume_prompt_line();
        self.pending_echo = Some(answer);
    }

    /// Sets the deadline for all following reads to `timeout` from now.
    pub fn start_timer(&mut self, timeout: Duration) {
        self.deadline = Instant::now() + timeout;
    }

    /// Reads until `matcher` returns `Some` for the unmatched text, and returns that value.
    pub fn read_until_match<T>(
        &mut self,
        matcher: impl Fn(&str) -> Option<T>,
    ) -> Result<T, MatchError> {
        loop {
            if let Some(result) = matcher(self.output_buffer.get_unmatched_text()) {
                return Ok(result);
            }
            self.poll_process()?;
        }
    }

    /// Reads until the unmatched text satisfies `predicate`.
    pub fn read_until(&mut self, predicate: impl Fn(&str) -> bool) -> Result<(), MatchError> {
        self.read_until_match(|unmatched_text| predicate(unmatched_text).then_some(()))
    }

    /// Polls the process once, and buffers its output. Fails if the deadline has passed or the
    /// process has exited.
    fn poll_process(&mut self) -> Result<(), MatchError> {
        if Instant::now() >= self.deadline {
            return Err(MatchError::TimedOut);
        }
        match self.process.poll_output().map_err(MatchError::Unreadable)? {
            ReadEvent::Output(new_output) => self.output_buffer.push_output(new_output),
            ReadEvent::Exited(status) => Err(MatchError::Exited(status)),
        }
    }
}
