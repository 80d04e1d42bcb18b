//! Several input files in one invocation.

use predicates::prelude::*;
use predicates::str::contains;

use crate::support::{
    AssertStdout, MAX_LINE_BYTES, SAMPLE_INPUT, SAMPLE_TRANSCRIPT, TestDirectory, X_WINS_INPUT,
    get_stdout,
};

/// Returns a directory with a valid input, an unfinished one, and one with a line that is too long.
fn create_input_directory() -> TestDirectory {
    let directory = TestDirectory::new();
    directory.write_file("good.in", SAMPLE_INPUT);
    directory.write_file("short.in", format!("{X_WINS_INPUT}y\n1 1\n"));
    directory.write_file("long.in", "x".repeat(MAX_LINE_BYTES + 1));
    directory
}

#[test]
fn isolates_state_per_file() {
    let directory = TestDirectory::new();
    directory.write_file("a.in", "Ada\n2 2\n3 3\n1 3\nscore\nn\n");
    directory.write_file("b.in", "Bo\nrestart\nscore\nquit\n");
    let run_files =
        |files| directory.run_game(&format!("--mode named --computer x {files}"), "").success();
    let expected = ["a.in", "b.in", "a.in"].map(|file| get_stdout(&run_files(file))).concat();
    let text = get_stdout(&run_files("a.in b.in a.in").assert_stdout_eq(expected));
    let find_lines = |words| text.lines().filter(|line| line.contains(words)).collect::<Vec<_>>();

    let ada = "Score: Computer 1, Ada 0, ties 0.";
    let bo = "Score: Computer 0, Bo 0, ties 0.";
    assert_eq!(find_lines("Score: "), [ada, ada, bo, ada, ada]);
    // Each run starts from the same seed, so each has the same first move.
    let first_moves: Vec<_> = text
        .split("What is your name?")
        .filter_map(|run| run.lines().find_map(|line| line.strip_prefix("Computer chooses ")))
        .collect();
    assert_eq!(first_moves, ["row 1, column 1."; 3]);
}

#[test]
fn accepts_stdin_among_files() {
    create_input_directory()
        .run_game("good.in - good.in", SAMPLE_INPUT)
        .success()
        .assert_stdout_eq(SAMPLE_TRANSCRIPT.repeat(3))
        .stderr("");
}

#[test]
fn continues_after_failed_file() {
    let short = "short.in: games 1, X 1, O 0, ties 0, refused 0\n";
    let good = "good.in: games 1, X 1, O 0, ties 0, refused 2\n";
    create_input_directory()
        .run_game("--summary short.in good.in", "")
        .code(1)
        .stdout([short, good].concat());
    create_input_directory()
        .run_game("--summary missing.in long.in short.in good.in", "")
        .code(2)
        .stdout([short, good].concat())
        .stderr(
            contains("missing.in: ").and(contains("long.in:1: ")).and(contains("short.in:7: ")),
        );
}

#[cfg(unix)]
#[test]
fn preserves_status_on_broken_pipe() {
    // The summaries exceed the pipe's capacity, so the pipe breaks before the last file.
    let path = format!("{}good.in", "./".repeat(100));
    let summary_command = format!(r#""$0" --summary $(yes {path} | head -n 600)"#);
    for (last, status) in [("short.in", "status 1\n"), ("good.in", "status 0\n")] {
        let script =
            format!(r#"{{ {summary_command} {last}; echo "status $?" >&2; }} | head -n 1"#);
        create_input_directory().run_shell(&script).stderr(predicate::str::ends_with(status));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn aborts_on_stdout_error() {
    let one_line = predicate::function(|text: &str| text.lines().count() == 1);
    create_input_directory()
        .run_shell(r#""$0" good.in missing.in > /dev/full"#)
        .code(2)
        .stderr(one_line);
}

#[cfg(unix)]
#[test]
fn rejects_input_that_is_stdout() {
    let directory = create_input_directory();
    for input in ["good.in", "< good.in", "--interactive ./good.in", "--summary good.in"] {
        let script = format!(r#"ulimit -f 100; "$0" {input} >> good.in"#);
        directory
            .run_shell(&script)
            .code(2)
            .stderr(contains("standard output goes to this same file"));
        assert_eq!(directory.read_file("good.in"), SAMPLE_INPUT);
    }
    directory.run_shell(r#""$0" good.in > other.txt"#).success();
    directory.run_shell(r#""$0" --interactive < /dev/null > /dev/null"#).success();
}
