//! Runs `check --program` on the solution in `tests/solution`.

use std::env::consts::EXE_SUFFIX;
use std::panic::{self, Location};
use std::path::{self, Path, PathBuf};
use std::sync::LazyLock;
use std::{fs, process};

use assert_cmd::{Command, assert::Assert};
use predicates::str::contains;

use super::{TestDirectory, fail_test, get_stderr, get_stdout};

/// The transcripts that cover the rules.
pub const RULES_DIRECTORY: &str = "fixtures/rules";

/// The first of them, which has one short game.
pub const X_WINS_FILE: &str = "fixtures/rules/1-x-wins.txt";

/// The transcript that ends in a tie.
pub const TIE_FILE: &str = "fixtures/rules/3-refused-moves-and-a-tie.txt";

/// A transcript with five games.
pub const MORE_GAMES_FILE: &str = "fixtures/rules/4-more-games-and-a-late-win.txt";

/// The number of runs in a test that depends on timing.
const RUN_COUNT: usize = 9;

/// The solution's binary. Cargo builds examples only for some test commands, so it is built here.
pub static SOLUTION: LazyLock<PathBuf> = LazyLock::new(|| {
    let directory = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let binary = directory.join(format!("solution{EXE_SUFFIX}"));
    // Several test processes may build it concurrently, so each builds in its own directory.
    let build_directory = tempfile::tempdir_in(directory).unwrap();
    let built = build_directory.path().join(format!("solution{EXE_SUFFIX}"));
    let mut rustc = process::Command::new("rustc");
    rustc.args(["--edition", "2024", "tests/solution/main.rs", "-o"]).arg(&built);
    Command::from_std(rustc).assert().success();
    fs::rename(built, &binary).unwrap();
    binary
});

/// Checks the solution, run with `flags`, against the file or directory at `path`.
pub fn check_solution(path: impl AsRef<Path>, flags: &[&str]) -> Assert {
    // The solution may write files, so it runs in its own directory.
    let directory = TestDirectory::new();
    let mut command = directory.build_command("check");
    command.arg(path::absolute(path).unwrap()).arg("--program").arg(&*SOLUTION).args(flags).assert()
}

/// Asserts that the solution, run with `flags`, passes the file or directory at `path`.
#[track_caller]
pub fn assert_solution_passes(path: impl AsRef<Path>, flags: &[&str]) {
    let run = check_solution(path, flags);
    if !run.get_output().status.success() || !get_stderr(&run).is_empty() {
        fail_with_excerpt(&run, &format!("{flags:?} should pass"));
    }
}

/// Asserts that [`RULES_DIRECTORY`] detects the bug that `flags` add, and that the solution does
/// not merely crash.
#[track_caller]
pub fn assert_bug_detected(flags: &[&str]) {
    let run = check_solution(RULES_DIRECTORY, flags);
    let report = get_stdout(&run);
    let has_failed = run.get_output().status.code() == Some(1) && report.contains("FAILED ");
    let has_crashed = report.contains("exited prematurely") || report.contains("last output: ");
    if !has_failed || has_crashed {
        fail_with_excerpt(
            &run,
            &format!("{flags:?} should be detected as a mismatch, with status 1 and no crash"),
        );
    }
}

/// Asserts that most reports on the solution, run with `flags`, contain all `substrings`.
///
/// This is for behavior that depends on a short timeout. On a busy machine, a single run may miss
/// the timeout, or succeed without it.
#[track_caller]
pub fn assert_majority_reports(flags: &[&str], substrings: &[&str]) {
    let has_substrings =
        |run: &Assert| substrings.iter().all(|substring| get_stdout(run).contains(substring));
    let runs = (0..RUN_COUNT).map(|_| check_solution(X_WINS_FILE, flags));
    if let Some(run) = runs.filter(|run| !has_substrings(run)).nth(RUN_COUNT / 2) {
        fail_with_excerpt(&run, &format!("{flags:?} should report {substrings:?}"));
    }
}

/// Fails the test with `message`, and the first lines of the errors and reports of `run`.
#[track_caller]
fn fail_with_excerpt(run: &Assert, message: &str) -> ! {
    let output = get_stderr(run) + &get_stdout(run);
    let lines: Vec<_> = output.lines().filter(|line| !line.starts_with("ok ")).take(12).collect();
    fail_test(&format!("{}: {message}\n{}", Location::caller(), lines.join("\n")))
}

/// Each flag triggers only one of the two texts by which [`assert_bug_detected`] detects a crash,
/// so this fails if either is reworded.
#[test]
fn rejects_crash_as_detected_bug() {
    for flag in ["at-start=exit", "at-end=crash"] {
        check_solution(RULES_DIRECTORY, &[flag]).code(1).stdout(contains("FAILED "));
        let result = panic::catch_unwind(|| assert_bug_detected(&[flag]));
        assert!(result.is_err(), "the crash from {flag} was accepted as a detected bug");
    }
}
