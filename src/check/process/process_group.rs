//! Kills a child's process group on Unix, even if this process receives SIGINT or SIGTERM.
//!
//! The child has its own controlling terminal, so Ctrl-C does not reach it. It receives SIGHUP when
//! this process exits, but `make` does not forward that, and `nohup` ignores it.

use std::process::Child;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{io, thread};

use rustix::process::{Pid, Signal, kill_process_group};
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use crate::error::Error;

/// The leader's id of the one running process group, if there is one. Clones share the id.
#[derive(Clone, Default)]
pub struct ActiveProcessGroup(Arc<Mutex<Option<Pid>>>);

impl ActiveProcessGroup {
    /// Spawns a thread that handles SIGINT and SIGTERM: it kills the group, and then takes the
    /// signal's default action.
    ///
    /// The thread never exits, because `signal_hook` cannot restore a signal's default action.
    pub fn install_signal_handler(&self) -> io::Result<()> {
        let mut signals = Signals::new([SIGINT, SIGTERM])?;
        let group = self.clone();
        thread::Builder::new().spawn(move || {
            for signal in &mut signals {
                // The lock is held until this process exits. So no other child is spawned, and the
                // killed one gets no report, since a report is written only after `kill_group`.
                let mut locked_leader = group.lock_leader();
                send_kill_signal(locked_leader.take());
                _ = emulate_default_handler(signal);
            }
        })?;
        Ok(())
    }

    /// Calls `spawn` to create a group leader, and returns it. The signal handler blocks until its
    /// id is stored.
    pub fn spawn_leader(
        &self,
        spawn: impl FnOnce() -> Result<Child, Error>,
    ) -> Result<Child, Error> {
        let mut leader = self.lock_leader();
        let child = spawn()?;
        *leader = Some(Pid::from_child(&child));
        Ok(child)
    }

    /// Kills the group, if there is one.
    pub fn kill_group(&self) {
        send_kill_signal(self.lock_leader().take());
    }

    /// Locks and returns the leader's id.
    fn lock_leader(&self) -> MutexGuard<'_, Option<Pid>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Sends SIGKILL to the process group of `leader`, if there is one.
fn send_kill_signal(leader: Option<Pid>) {
    if let Some(leader_id) = leader {
        // This fails only if the group has no process that can be killed.
        _ = kill_process_group(leader_id, Signal::KILL);
    }
}
