//! Spawns and controls a child process: on a pty on Unix, and on pipes on Windows.

mod child_process;
#[cfg(unix)]
mod process_group;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::fs::File;
use std::process::Child;

pub use child_process::{ChildProcess, ReadEvent};
#[cfg(unix)]
pub use unix::{BUFFERING_HINT, LINE_TERMINATOR, ProcessGroupGuard, ProcessSpawner};
#[cfg(windows)]
pub use windows::{BUFFERING_HINT, LINE_TERMINATOR, ProcessGroupGuard, ProcessSpawner};

/// A child process that has just been spawned, with its streams.
pub struct SpawnedChild {
    pub child: Child,
    /// The write end of the child's stdin.
    pub input: File,
    /// The read end of its stdout and stderr. On macOS it ends when the child exits. Elsewhere it
    /// does not end before `group` is dropped.
    pub output: File,
    pub group: ProcessGroupGuard,
}
