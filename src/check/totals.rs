//! The counts of a `check` by result, which determine its last lines and its exit status.

use std::fmt;
use std::path::PathBuf;

use crate::error::ExitStatus;
use crate::io::sanitize_text;

/// The number of files with each result. Its `Display` form is the end of the output.
#[derive(Default)]
pub struct Totals {
    pub passed_count: u64,
    pub failed_count: u64,
    /// The paths that an error prevented from being checked.
    pub error_count: u64,
    /// The transcripts after a timeout. They are not checked, but do not change the exit status.
    pub not_run_count: u64,
    /// The first file that was skipped for its extension, and the number of such files.
    skipped_files: Option<(PathBuf, u64)>,
}

impl Totals {
    /// Counts the file at `path` as skipped for its extension.
    pub fn add_skipped_file(&mut self, path: PathBuf) {
        let (_, file_count) = self.skipped_files.get_or_insert((path, 0));
        *file_count += 1;
    }

    /// Returns the exit status. An error outranks a mismatch.
    pub fn get_exit_status(&self) -> ExitStatus {
        match (self.error_count, self.failed_count) {
            (0, 0) => ExitStatus::Success,
            (0, _) => ExitStatus::Failure,
            _ => ExitStatus::Error,
        }
    }
}

impl fmt::Display for Totals {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        if let Some((first_path, file_count)) = &self.skipped_files {
            let description = match file_count {
                1 => "file whose name does not end in .txt",
                _ => "files whose names do not end in .txt. The first",
            };
            let name = sanitize_text(first_path.display());
            writeln!(formatter, "Skipped {file_count} {description}: {name}")?;
        }
        if self.not_run_count > 0 {
            writeln!(formatter, "After a timeout, the remaining transcripts are not run.")?;
        }
        let Self { passed_count, failed_count, .. } = self;
        let unchecked_count = self.error_count + self.not_run_count;
        writeln!(
            formatter,
            "Total: {passed_count} ok, {failed_count} failed, {unchecked_count} not checked."
        )
    }
}
