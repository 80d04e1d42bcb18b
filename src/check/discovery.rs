//! Finds the transcripts in a directory.

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::error::Error;
use crate::io::is_stdin_path;

/// The extension by which a transcript is recognized in a directory.
const TRANSCRIPT_EXTENSION: &str = "txt";

/// What a command-line argument of `check` expands to.
pub enum Entry {
    Transcript(PathBuf),
    /// A regular file in a directory, without [`TRANSCRIPT_EXTENSION`]. It is never opened.
    Skipped(PathBuf),
    /// An entry that cannot be read. It might be or contain a transcript.
    Unreadable(Error),
}

/// Returns `path` itself or, if it is a directory, the entries under it, in name order.
pub fn find_transcripts(path: &Path) -> Vec<Entry> {
    if is_stdin_path(path) || !path.is_dir() {
        return vec![Entry::Transcript(path.to_owned())];
    }
    let walk = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
    let mut entries: Vec<_> = walk
        .filter_entry(|walk_entry| walk_entry.depth() == 0 || !is_hidden(walk_entry.path()))
        .filter_map(|result| match result {
            Ok(walk_entry) => classify_entry(walk_entry),
            Err(walk_error) => convert_walk_error(walk_error, path).map(Entry::Unreadable),
        })
        .collect();
    if entries.iter().all(|entry| matches!(entry, Entry::Skipped(_))) {
        entries.push(Entry::Unreadable(Error::NoTranscripts(path.display().to_string())));
    }
    entries
}

/// Classifies `entry`. Returns `None` for a directory, or a special file with another extension.
fn classify_entry(entry: DirEntry) -> Option<Entry> {
    let file_type = entry.file_type();
    match (has_transcript_extension(entry.path()), file_type.is_file()) {
        (true, true) => Some(Entry::Transcript(entry.into_path())),
        (false, true) => Some(Entry::Skipped(entry.into_path())),
        // Opening a FIFO would block forever.
        (true, false) if !file_type.is_dir() => {
            Some(Entry::Unreadable(Error::SpecialFile(entry.path().display().to_string())))
        }
        _ => None,
    }
}

/// Converts `error`, from the traversal of `directory`. Returns `None` if its path is hidden.
fn convert_walk_error(error: walkdir::Error, directory: &Path) -> Option<Error> {
    let name = match error.path() {
        Some(entry_path) if entry_path != directory && is_hidden(entry_path) => return None,
        Some(entry_path) => entry_path.display().to_string(),
        None => format!("an entry under {}", directory.display()),
    };
    Some(match error.into_io_error() {
        Some(cause) => Error::Read(name, cause),
        None => Error::SymlinkLoop(name),
    })
}

/// Returns whether the file name of `path` starts with a dot.
fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

/// Returns whether `path` has [`TRANSCRIPT_EXTENSION`], in any letter case.
fn has_transcript_extension(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(TRANSCRIPT_EXTENSION))
}
