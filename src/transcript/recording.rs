//! Writes a transcript file, for `--record`.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::options_line;
use crate::error::Error;
use crate::session::Settings;
use crate::text::strip_color;

/// The size of the write buffer, in bytes.
const BUFFER_SIZE: usize = 64 * 1024;

/// An open transcript file that is being written.
pub struct Recording {
    path: PathBuf,
    file: BufWriter<File>,
}

impl Recording {
    /// Creates a file at `path`, writes the options line for `settings`, and returns the recording.
    /// Fails if `path` exists.
    pub fn create_file(path: &Path, settings: Settings) -> Result<Self, Error> {
        let created_file =
            File::create_new(path).map_err(|open_error| match open_error.kind() {
                ErrorKind::AlreadyExists => build_exists_error(path),
                _ => build_write_error(path, open_error),
            })?;
        let file = BufWriter::with_capacity(BUFFER_SIZE, created_file);
        let mut recording = Self { path: path.to_owned(), file };
        if let Some(first_line) = options_line::format_options_line(settings) {
            recording.write_text(&(first_line + "\n"))?;
        }
        Ok(recording)
    }

    /// Buffers `text` without its color escape sequences.
    pub fn write_text(&mut self, text: &str) -> Result<(), Error> {
        let write_result =
            strip_color(text.as_bytes()).try_for_each(|segment| self.file.write_all(segment));
        write_result.map_err(|write_error| build_write_error(&self.path, write_error))
    }

    /// Flushes the buffer to the file.
    pub fn flush_buffer(&mut self) -> Result<(), Error> {
        self.file.flush().map_err(|write_error| build_write_error(&self.path, write_error))
    }

    /// Removes the file, unless its path now refers to another file.
    pub fn remove_file(self) {
        let created_handle = Handle::from_file(self.file.into_parts().0).ok();
        if created_handle.is_some() && created_handle == Handle::from_path(&self.path).ok() {
            // The run has already reported an error, so this one is ignored.
            _ = fs::remove_file(&self.path);
        }
    }
}

/// Returns the error for a `path` that already exists.
fn build_exists_error(path: &Path) -> Error {
    // A link is not followed: `/dev/stdout` may lead to a regular file, but must not be deleted.
    let is_regular_file = path.symlink_metadata().is_ok_and(|metadata| metadata.is_file());
    let hint =
        if is_regular_file { "delete it, or choose another name" } else { "choose another name" };
    Error::RecordingExists { name: path.display().to_string(), hint }
}

/// Returns the error for a failed write to `path`, with its `cause`.
fn build_write_error(path: &Path, cause: io::Error) -> Error {
    Error::Write(path.display().to_string(), cause)
}
