//! Routes the text of a run to stdout and to the recording.

use std::path::Path;

use clap::ColorChoice;

use crate::error::Error;
use crate::io::StdoutWriter;
use crate::session::Settings;
use crate::transcript::Recording;

/// Stdout, and the recording if there is one.
pub struct Output {
    stdout: StdoutWriter,
    /// Whether the dialogue is written to stdout. With `--summary` it is not.
    writes_dialogue: bool,
    recording: Option<Recording>,
}

impl Output {
    /// Returns an output that writes the dialogue to stdout, with color if `color_choice` enables
    /// it.
    pub fn new_dialogue_output(color_choice: ColorChoice) -> Self {
        Self { stdout: StdoutWriter::new(color_choice), writes_dialogue: true, recording: None }
    }

    /// Returns an output that writes only summaries to stdout.
    pub fn new_summary_output() -> Self {
        Self {
            stdout: StdoutWriter::new(ColorChoice::Never),
            writes_dialogue: false,
            recording: None,
        }
    }

    /// Returns whether the dialogue may contain color escape sequences.
    pub fn has_color(&self) -> bool {
        self.stdout.has_color()
    }

    /// Returns whether every write to stdout so far has succeeded.
    pub fn is_stdout_open(&self) -> bool {
        self.stdout.is_open()
    }

    /// Starts the recording of a run with `settings`, in a new file at `path`.
    pub fn start_recording(&mut self, path: &Path, settings: Settings) -> Result<(), Error> {
        self.recording = Some(Recording::create_file(path, settings)?);
        Ok(())
    }

    /// Deletes the recording, if there is one.
    pub fn remove_recording(&mut self) {
        if let Some(recording) = self.recording.take() {
            recording.remove_file();
        }
    }

    /// Writes `text`, which is dialogue, to the recording and, unless `--summary` is set, to
    /// stdout.
    pub fn write_text(&mut self, text: &str) -> Result<(), Error> {
        self.write_recording(text)?;
        if self.writes_dialogue { self.stdout.write_text(text) } else { Ok(()) }
    }

    /// Writes `text` only to the recording, if there is one.
    pub fn write_recording(&mut self, text: &str) -> Result<(), Error> {
        self.recording.as_mut().map_or(Ok(()), |recording| recording.write_text(text))
    }

    /// Writes `text` only to stdout.
    pub fn write_stdout(&mut self, text: &str) -> Result<(), Error> {
        self.stdout.write_text(text)
    }

    /// Flushes both the recording and stdout, even if the first fails.
    pub fn flush_buffers(&mut self) -> Result<(), Error> {
        let recording_result = self.recording.as_mut().map_or(Ok(()), Recording::flush_buffer);
        let stdout_result = self.stdout.flush_buffer();
        recording_result.and(stdout_result)
    }

    /// Returns whether play must continue: stdout is open, or there is a summary or a recording.
    pub fn is_needed(&self) -> bool {
        self.is_stdout_open() || !self.writes_dialogue || self.recording.is_some()
    }

    /// Fails with [`Error::BrokenPipe`] unless the output [is needed](Self::is_needed).
    pub fn check_broken_pipe(&self) -> Result<(), Error> {
        if self.is_needed() { Ok(()) } else { Err(Error::BrokenPipe) }
    }
}
