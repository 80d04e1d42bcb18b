//! Spawns a child on pipes, because a pseudo-console would rewrite its output.
//!
//! If this process is killed, its job object closes, and the system kills the child.

use std::fs::File;
use std::io::{self, PipeWriter};
use std::os::windows::io::{AsRawHandle, OwnedHandle};
use std::process::Command;

use win32job::{ExtendedLimitInfo, Job};

use super::SpawnedChild;
use crate::error::Error;

/// The terminator of a line that is sent through a pipe.
pub const LINE_TERMINATOR: &str = "\n";

/// The hint on flushing prompts, since C buffers its output to a pipe.
pub const BUFFERING_HINT: Option<&str> = Some(
    "On Windows the output must be flushed. In C, start main with: \
    setvbuf(stdout, NULL, _IONBF, 0);",
);

/// Kills the child and its descendants on drop, by closing their job object.
pub struct ProcessGroupGuard {
    _job: Job,
    _stdout_writer: PipeWriter,
}

/// Spawns child processes, each in its own job object.
pub struct ProcessSpawner {
    limits: ExtendedLimitInfo,
}

impl ProcessSpawner {
    /// Returns a spawner whose children do not outlive this process.
    #[expect(clippy::unnecessary_wraps, reason = "it can fail on Unix")]
    pub fn new() -> Result<Self, Error> {
        let mut limits = ExtendedLimitInfo::new();
        limits.limit_kill_on_job_close();
        Ok(Self { limits })
    }

    /// Spawns `command` on new pipes, and returns the child with its streams.
    pub fn spawn_child(&self, mut command: Command) -> Result<SpawnedChild, Error> {
        let job = Job::create_with_limit_info(&self.limits)
            .map_err(|cause| Error::System("create a job object", cause.into()))?;
        let build_pipe_error = |cause| Error::System("open a pipe", cause);
        let (input_reader, input_writer) = io::pipe().map_err(build_pipe_error)?;
        let (output_reader, output_writer) = io::pipe().map_err(build_pipe_error)?;
        command.env("PYTHONUNBUFFERED", "1").stdin(input_reader);
        command.stdout(output_writer.try_clone().map_err(build_pipe_error)?);
        command.stderr(output_writer.try_clone().map_err(build_pipe_error)?);

        let name = command.get_program().display().to_string();
        let child = command.spawn().map_err(|cause| Error::Spawn(name, cause))?;
        // This fails if the child has already exited, for example. So `ChildProcess` also kills it
        // directly.
        _ = job.assign_process(child.as_raw_handle() as isize);
        Ok(SpawnedChild {
            child,
            input: File::from(OwnedHandle::from(input_writer)),
            output: File::from(OwnedHandle::from(output_reader)),
            group: ProcessGroupGuard { _job: job, _stdout_writer: output_writer },
        })
    }
}
