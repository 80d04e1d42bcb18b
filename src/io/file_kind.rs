//! Classifies an open file as a regular file, a terminal or a stream.

use std::fs::{File, FileType};
use std::io::{self, ErrorKind, IsTerminal};

/// The kind of an open file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FileKind {
    RegularFile,
    Terminal,
    /// A pipe, or any other file on which a read can block.
    Stream,
}

impl FileKind {
    /// Returns the kind of `file`. Fails for a directory.
    pub fn from_file(file: &File) -> io::Result<Self> {
        match get_file_type(file) {
            Some(file_type) if file_type.is_dir() => Err(ErrorKind::IsADirectory.into()),
            Some(file_type) if file_type.is_file() => Ok(Self::RegularFile),
            _ if file.is_terminal() => Ok(Self::Terminal),
            _ => Ok(Self::Stream),
        }
    }
}

/// Returns the type from the metadata of `file`, or `None` if that is unavailable or unreliable.
fn get_file_type(file: &File) -> Option<FileType> {
    // Windows has no metadata for a console, and may describe a pipe as a regular file.
    #[cfg(windows)]
    winapi_util::file::typ(file).ok().filter(winapi_util::file::Type::is_disk)?;
    Some(file.metadata().ok()?.file_type())
}
