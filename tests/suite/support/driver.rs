//! Writes answers to a running game, and waits for its prompts.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;

use super::{BINARY, MOVE_PROMPT, TEST_TIMEOUT, build_isolated_command};

/// A child process of the game, with piped stdin and stdout.
pub struct Driver {
    pub child: Child,
    lines: Receiver<String>,
    captured_stdout: String,
}

impl Driver {
    pub fn spawn_game(options: &[&str]) -> Self {
        let mut command = build_isolated_command(BINARY);
        command.args(options).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            output.lines().try_for_each(|line| sender.send(line.unwrap() + "\n"))
        });
        Self { child, lines, captured_stdout: String::new() }
    }

    pub fn send_bytes(&mut self, bytes: impl AsRef<[u8]>) {
        self.child.stdin.as_ref().unwrap().write_all(bytes.as_ref()).unwrap();
    }

    pub fn wait_for_prompt(&mut self) {
        loop {
            let line = self.lines.recv_timeout(TEST_TIMEOUT).expect("the game should prompt");
            self.captured_stdout += &line;
            if line == MOVE_PROMPT || line.starts_with("Another game?") {
                return;
            }
        }
    }

    /// Closes stdin, waits for the exit, and returns all of stdout and the exit status.
    pub fn close_stdin_and_wait(mut self) -> (String, Option<i32>) {
        drop(self.child.stdin.take());
        self.wait_for_exit()
    }

    /// Waits for the exit with stdin still open, and returns all of stdout and the exit status.
    pub fn wait_for_exit(mut self) -> (String, Option<i32>) {
        loop {
            match self.lines.recv_timeout(TEST_TIMEOUT) {
                Ok(line) => self.captured_stdout += &line,
                Err(RecvTimeoutError::Timeout) => panic!("the game should exit"),
                Err(RecvTimeoutError::Disconnected) => {
                    return (self.captured_stdout, self.child.wait().unwrap().code());
                }
            }
        }
    }
}
