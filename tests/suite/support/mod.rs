//! The helpers that run the binary. The working directory of a test is the project's root.

mod assertions;
mod driver;
mod solution;

use std::fs;
use std::path::{Path, PathBuf};
use std::process;
use std::time::Duration;

use assert_cmd::{Command, assert::Assert};
use tempfile::TempDir;

pub use assertions::{
    AssertStdout, assert_text_eq, fail_test, find_first_mismatch, strip_options_line,
};
pub use driver::Driver;
pub use solution::{MORE_GAMES_FILE, RULES_DIRECTORY, SOLUTION, TIE_FILE, X_WINS_FILE};
pub use solution::{
    assert_bug_detected, assert_majority_reports, assert_solution_passes, check_solution,
};

/// The path of the binary under test.
pub const BINARY: &str = env!("CARGO_BIN_EXE_tictactoe");

/// The reference transcript.
pub const SAMPLE_TRANSCRIPT: &str = include_str!("../../../fixtures/sample.txt");

/// The answers in the reference transcript.
pub const SAMPLE_INPUT: &str = include_str!("../../../fixtures/sample.in");

/// The transcript of named mode, with its options line.
pub const NAMED_TRANSCRIPT: &str = include_str!("../../../fixtures/named.txt");

/// The answers in that transcript.
pub const NAMED_INPUT: &str = include_str!("../../../fixtures/named.in");

/// The answers of a classic game that X wins.
pub const X_WINS_INPUT: &str = "0 0\n1 0\n0 1\n1 1\n0 2\n";

/// The last line of the classic prompt for a move.
pub const MOVE_PROMPT: &str = "Please enter row number and column number separated by a space.\n";

/// The maximum length of an input line, in bytes.
pub const MAX_LINE_BYTES: usize = 65_536;

/// The timeout for any wait on the binary.
pub const TEST_TIMEOUT: Duration = Duration::from_secs(20);

/// Returns a command for `program` that does not inherit the color environment variables.
pub fn build_isolated_command(program: &str) -> process::Command {
    let mut command = process::Command::new(program);
    command.env_remove("NO_COLOR").env_remove("CLICOLOR").env_remove("CLICOLOR_FORCE");
    command.env("TERM", "xterm");
    command
}

/// Returns a command for the binary with `options`, which are split at whitespace.
pub fn build_game_command(options: &str) -> Command {
    let mut command = Command::from_std(build_isolated_command(BINARY));
    command.args(options.split_whitespace()).timeout(TEST_TIMEOUT);
    command
}

/// Runs the binary with `options`, and with `input` piped to stdin.
pub fn run_game(options: &str, input: impl Into<Vec<u8>>) -> Assert {
    build_game_command(options).write_stdin(input).assert()
}

/// A temporary working directory, which is deleted on drop.
pub struct TestDirectory(TempDir);

impl TestDirectory {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn get_path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write_file(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.get_path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    pub fn read_file(&self, name: &str) -> String {
        fs::read_to_string(self.get_path(name)).unwrap()
    }

    /// Like [`build_game_command`], in this directory.
    pub fn build_command(&self, options: &str) -> Command {
        let mut command = build_game_command(options);
        command.current_dir(self);
        command
    }

    /// Like [`run_game`], in this directory.
    pub fn run_game(&self, options: &str, input: impl Into<Vec<u8>>) -> Assert {
        self.build_command(options).write_stdin(input).assert()
    }

    /// Like [`run_shell`], in this directory.
    #[cfg(unix)]
    pub fn run_shell(&self, script: &str) -> Assert {
        run_shell(&format!("cd '{}' || exit\n{script}", self.0.path().display()))
    }
}

impl AsRef<Path> for TestDirectory {
    fn as_ref(&self) -> &Path {
        self.0.path()
    }
}

/// Runs `check` on `transcript`, saved as `game.txt`.
pub fn run_check(transcript: impl AsRef<[u8]>) -> Assert {
    let directory = TestDirectory::new();
    directory.write_file("game.txt", transcript);
    directory.run_game("check game.txt", "")
}

/// Returns the recording of a run with `options` and `input`, which must exit with status 0.
#[track_caller]
pub fn record_transcript(options: &str, input: impl Into<Vec<u8>>) -> String {
    record_with_status(options, input, &[0])
}

/// Like [`record_transcript`], but the run must exit with one of `statuses`.
#[track_caller]
pub fn record_with_status(
    options: &str,
    input: impl Into<Vec<u8>>,
    statuses: &'static [i32],
) -> String {
    let directory = TestDirectory::new();
    directory.run_game(&format!("{options} --record game.txt"), input).code(statuses);
    directory.read_file("game.txt")
}

/// Runs `script` with `sh`, where `$0` is the binary.
#[cfg(unix)]
pub fn run_shell(script: &str) -> Assert {
    Command::from_std(build_isolated_command("sh"))
        .args(["-c", script, BINARY])
        .timeout(TEST_TIMEOUT)
        .assert()
}

/// Returns the standard output of `run`.
pub fn get_stdout(run: &Assert) -> String {
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

/// Returns the standard error of `run`.
pub fn get_stderr(run: &Assert) -> String {
    String::from_utf8(run.get_output().stderr.clone()).unwrap()
}

/// Returns the stdout, the stderr and the exit status of `run`, for a snapshot.
pub fn format_snapshot(run: &Assert) -> String {
    let status = run.get_output().status;
    let stderr = get_stderr(run);
    let stdout = get_stdout(run).replace('\x1b', "␛");
    format!("--- stdout\n{stdout}--- stderr\n{stderr}--- status {}", status.code().unwrap())
}

/// Returns `text` in each supported encoding, combined with each style of line ending.
pub fn generate_encoding_variants(text: &str) -> Vec<Vec<u8>> {
    let unterminated = text.strip_suffix('\n').unwrap_or(text).to_owned();
    let padded = format!("{text}\n \n\n");
    let line_ending_variants = ["\n", "\r\n", "\r"].map(|end| text.replace('\n', end));
    let encode_all = |text: String| {
        let with_bom = format!("\u{feff}{text}");
        let little_endian = with_bom.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big_endian = with_bom.encode_utf16().flat_map(u16::to_be_bytes).collect();
        [text.into_bytes(), with_bom.into_bytes(), little_endian, big_endian]
    };
    line_ending_variants.into_iter().chain([unterminated, padded]).flat_map(encode_all).collect()
}
