//! Sends lines to a child process, polls its output, and kills it on drop.

use std::io::Write;
use std::process::{Child, ExitStatus};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::{LINE_TERMINATOR, ProcessGroupGuard, SpawnedChild};
use crate::error::Error;
use crate::io::{Decoder, Source};

/// The timeout of one read. The child's exit is detected between two reads.
const POLL_INTERVAL: Duration = Duration::from_micros(200);

/// How long the output is still drained after the process group has been killed.
///
/// It usually ends immediately, but a process that has left the group may keep it open forever.
const DRAIN_TIMEOUT: Duration = Duration::from_secs(1);

/// The result of one poll.
pub enum ReadEvent<'a> {
    /// The new output, which may be empty.
    Output(&'a str),
    /// The child has exited, and all its output has been read.
    Exited(ExitStatus),
}

/// A child process that runs until it exits or this value is dropped.
pub struct ChildProcess {
    child: Child,
    /// The channel to the thread that writes stdin. A direct write would block if the child never
    /// reads.
    stdin_sender: Sender<String>,
    output: Source,
    decoder: Decoder,
    /// `None` after the process group has been killed.
    group: Option<ProcessGroupGuard>,
    kill_time: Option<Instant>,
}

impl ChildProcess {
    /// Spawns the threads that write to and read from `spawned_child`, and returns the process.
    pub fn new(spawned_child: SpawnedChild) -> Result<Self, Error> {
        let SpawnedChild { child, mut input, output, group } = spawned_child;
        let build_thread_error = |cause| Error::System("start a thread", cause);
        let output = Source::from_stream(output, "the program's output".to_owned())
            .map_err(build_thread_error)?;
        let (stdin_sender, stdin_receiver) = mpsc::channel::<String>();
        thread::Builder::new()
            .spawn(move || {
                stdin_receiver.iter().try_for_each(|text| input.write_all(text.as_bytes()))
            })
            .map_err(build_thread_error)?;
        let decoder = Decoder::new();
        Ok(Self { child, stdin_sender, output, decoder, group: Some(group), kill_time: None })
    }

    /// Sends `line` and [`LINE_TERMINATOR`] to the child's stdin. This never blocks.
    pub fn send_line(&self, line: &str) {
        // This fails only if the child has closed its stdin. The output then reveals the mismatch.
        _ = self.stdin_sender.send([line, LINE_TERMINATOR].concat());
    }

    /// Waits up to [`POLL_INTERVAL`] for output, and returns it or the child's exit status.
    pub fn poll_output(&mut self) -> Result<ReadEvent<'_>, Error> {
        let build_read_error = |cause| Error::Read("the program's status".to_owned(), cause);
        let exit_status = self.child.try_wait().map_err(build_read_error)?;
        let mut is_drain_expired = false;
        if exit_status.is_some() {
            let kill_time = self.kill_group();
            is_drain_expired = kill_time.elapsed() > DRAIN_TIMEOUT;
        }
        match (self.output.read_chunk(POLL_INTERVAL), exit_status) {
            // On Linux, a read from the pty master fails with `EIO` once the slave is closed.
            (Ok(Some([])) | Err(_), Some(status)) => Ok(ReadEvent::Exited(status)),
            (_, Some(status)) if is_drain_expired => Ok(ReadEvent::Exited(status)),
            (result, _) => {
                let bytes = result?.unwrap_or_default();
                Ok(ReadEvent::Output(self.decoder.decode_verbatim(bytes, false)))
            }
        }
    }

    /// Kills the child and its process group. Returns the time of the first call.
    fn kill_group(&mut self) -> Instant {
        self.group = None;
        // On Windows, the child may have failed to join the job object.
        _ = self.child.kill();
        *self.kill_time.get_or_insert_with(Instant::now)
    }
}

impl Drop for ChildProcess {
    fn drop(&mut self) {
        let kill_time = self.kill_group();
        // On macOS, even a killed process cannot exit while its output is unread.
        while kill_time.elapsed() < DRAIN_TIMEOUT {
            let event = self.poll_output();
            if let Ok(ReadEvent::Exited(_)) = event {
                break;
            }
        }
    }
}
