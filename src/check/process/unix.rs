//! Spawns a child on its own pty, so that it buffers and reads as it does at a terminal.

use std::fs::File;
use std::io;
use std::os::fd::{AsFd, OwnedFd};
use std::process::{Child, Command};

use pty_process::Size;
use pty_process::blocking::{self, Pts};
use rustix::termios::{LocalModes, OptionalActions, tcgetattr, tcsetattr};

use super::SpawnedChild;
use super::process_group::ActiveProcessGroup;
use crate::error::Error;

/// The byte that the Enter key sends to a terminal.
pub const LINE_TERMINATOR: &str = "\r";

/// The hint on flushing prompts. On a pty, none is needed.
pub const BUFFERING_HINT: Option<&str> = None;

/// The height of the pty, in lines.
const PTY_ROW_COUNT: u16 = 24;

/// The width of the pty, in characters.
const PTY_COLUMN_COUNT: u16 = 80;

/// Kills the child's process group on drop.
pub struct ProcessGroupGuard {
    active_group: ActiveProcessGroup,
    /// On macOS, unread output is lost when the last descriptor of the pty slave closes.
    _pty_slave: OwnedFd,
}

impl Drop for ProcessGroupGuard {
    fn drop(&mut self) {
        self.active_group.kill_group();
    }
}

/// Spawns child processes, one at a time.
pub struct ProcessSpawner {
    active_group: ActiveProcessGroup,
}

impl ProcessSpawner {
    /// Installs the signal handler that kills the current child, and returns the spawner. Call this
    /// only once.
    pub fn new() -> Result<Self, Error> {
        let active_group = ActiveProcessGroup::default();
        active_group
            .install_signal_handler()
            .map_err(|cause| Error::System("install the SIGINT and SIGTERM handler", cause))?;
        Ok(Self { active_group })
    }

    /// Spawns `command` on a new pty, and returns the child with its streams.
    pub fn spawn_child(&self, command: Command) -> Result<SpawnedChild, Error> {
        let build_pty_error = |cause| Error::System("open a terminal", cause);
        let (output, child_slave) = open_pty().map_err(build_pty_error)?;
        let input = output.try_clone().map_err(build_pty_error)?;
        let slave_copy = child_slave.as_fd().try_clone_to_owned().map_err(build_pty_error)?;
        let child = self.active_group.spawn_leader(|| spawn_on_pty(command, child_slave))?;
        let group =
            ProcessGroupGuard { active_group: self.active_group.clone(), _pty_slave: slave_copy };
        Ok(SpawnedChild { child, input, output, group })
    }
}

/// Opens a pty with echo disabled, and returns its master and its slave.
fn open_pty() -> io::Result<(File, Pts)> {
    let (pty_master, pty_slave) = blocking::open().map_err(io::Error::other)?;
    pty_master.resize(Size::new(PTY_ROW_COUNT, PTY_COLUMN_COUNT)).map_err(io::Error::other)?;
    // With echo enabled, a program that echoes its own input would output some answers twice.
    let mut attributes = tcgetattr(&pty_slave)?;
    attributes.local_modes.remove(LocalModes::ECHO);
    tcsetattr(&pty_slave, OptionalActions::Now, &attributes)?;
    Ok((File::from(OwnedFd::from(pty_master)), pty_slave))
}

/// Spawns `command` on `pty_slave`, and returns it as the leader of a new process group.
fn spawn_on_pty(command: Command, pty_slave: Pts) -> Result<Child, Error> {
    let name = command.get_program().display().to_string();
    // With any other `TERM`, Mono queries the terminal, and reads the answers as the responses.
    let pty_command = blocking::Command::from(command).env("TERM", "dumb");
    pty_command.spawn(pty_slave).map_err(|spawn_error| match spawn_error {
        pty_process::Error::Io(cause) => Error::Spawn(name, cause),
        pty_process::Error::Rustix(errno) => Error::Spawn(name, errno.into()),
    })
}
