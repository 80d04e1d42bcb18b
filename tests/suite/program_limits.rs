//! `check --program`: the timeouts and the memory bounds.

use std::thread;

use predicates::prelude::*;
use predicates::str::{contains, ends_with};

use crate::support::{
    MAX_LINE_BYTES, RULES_DIRECTORY, SOLUTION, TestDirectory, X_WINS_FILE, record_with_status,
};
use crate::support::{assert_solution_passes, check_solution, get_stdout};

/// The cases run concurrently, since each waits for the 10 s timeout.
#[test]
fn times_out_on_line_or_exit() {
    let line_timeout = "program: (did not print this line within 10 s)\n";
    let exit_timeout = "program: (did not exit within 10 s)\n";
    let mut cases = vec![
        ("at-start=infinite-blank-lines", line_timeout.to_owned()),
        ("at-start=read-to-end", line_timeout.to_owned()),
        ("reads-before-asking", format!("by a space.\n     {line_timeout}")),
        ("edit= for yes./", format!("{line_timeout} last output: Another game? Enter Y or y\n")),
        ("at-end=read-to-end", format!("{exit_timeout} last output: Thanks for playing.\n")),
        ("at-end=infinite-text", exit_timeout.to_owned()),
    ];
    if cfg!(windows) {
        cases.push(("buffers-like-c", "setvbuf(stdout, NULL, _IONBF, 0);\n".to_owned()));
    }
    thread::scope(|scope| {
        // The sum of these two pauses exceeds the timeout.
        scope.spawn(|| {
            assert_solution_passes(X_WINS_FILE, &["at-start=pause", "at-first-board=pause"]);
        });
        for (flag, message) in cases {
            scope.spawn(move || {
                let run = check_solution(RULES_DIRECTORY, &[flag]).code(1).stderr("");
                let run = run.stdout(contains("infinite loop").and(contains("waiting for input")));
                let run = run.stdout(contains("sent only once, after its prompt"));
                let run = run.stdout(ends_with(
                    "\nAfter a timeout, the remaining transcripts are not run.\n\
                    Total: 0 ok, 1 failed, 7 not checked.\n",
                ));
                let report = get_stdout(&run.stdout(contains(message)));
                assert!(report.lines().count() < 20, "{report}");
            });
        }
    });
}

#[test]
fn tolerates_program_that_never_reads() {
    let directory = TestDirectory::new();
    // With its line ending, this answer exceeds the capacity of a pipe or a pty.
    directory.write_file("game.txt", record_with_status("", "x".repeat(MAX_LINE_BYTES), &[1]));
    directory.write_file("expected-output", record_with_status("", "", &[1]) + "Wrong\n");
    let mut command = directory.build_command("check game.txt --program");
    command.arg(&*SOLUTION).arg("at-start=never-read");
    command.assert().code(1).stdout(contains("FAILED game.txt:15\n"));
}

#[test]
fn reports_crash_signal_or_code() {
    let cause =
        if cfg!(unix) { "(exited prematurely, with signal: 6 (SIGABRT)" } else { "0xc0000409" };
    check_solution(X_WINS_FILE, &["at-start=abort"]).code(1).stdout(contains(cause));
}

#[cfg(target_os = "linux")]
#[test]
fn bounds_memory_for_infinite_output() {
    // The program prints blank lines, or an exit message, forever. `check` is limited to 20 MB.
    let print = r#"yes "$START$(printf %999s)""#;
    thread::scope(|scope| {
        for (program, message) in [
            (format!("START=; {print}"), "(did not print this line within 10 s)"),
            (format!(r#""$0"; START=a; {print}"#), "(did not exit within 10 s)"),
        ] {
            let check = format!(r#""$0" check {X_WINS_FILE} --program sh -c '{program}' "$0""#);
            let script = format!("ulimit -d 20000; {check}");
            scope.spawn(move || {
                crate::support::run_shell(&script).code(1).stdout(contains(message))
            });
        }
    });
}
