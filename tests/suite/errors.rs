//! The help, the usage errors, and the other errors with status 2.

use predicates::prelude::*;
use predicates::str::{contains, ends_with};

use crate::support::{
    AssertStdout, MAX_LINE_BYTES, MOVE_PROMPT, SAMPLE_INPUT, SAMPLE_TRANSCRIPT, TestDirectory,
    build_game_command, format_snapshot, get_stderr, get_stdout, run_game,
};

#[test]
fn prints_help_and_version() {
    let help = format_snapshot(&run_game("--help", "")).replace("tictactoe.exe", "tictactoe");
    insta::assert_snapshot!("help", help);
    run_game("help", "").success().stdout(get_stdout(&run_game("--help", "")));
    run_game("--version", "").success().stdout(concat!(
        "tictactoe ",
        env!("CARGO_PKG_VERSION"),
        "\n"
    ));
}

#[test]
fn wraps_help_at_80_columns() {
    for options in ["--help", "-h", "check --help"] {
        let help = get_stdout(&run_game(options, "").success().stdout(contains("Usage: ")));
        assert_eq!(help.lines().find(|line| line.chars().count() > 80), None, "{options}");
    }
}

#[test]
fn matches_usage_error_snapshot() {
    let command_lines = [
        "--nonsense",
        "--mode fancy",
        "--color blue",
        "--level perfect",
        "--seed 0",
        "--computer z",
        "--record -",
        "--record game.txt one.in two.in",
        "--interactive one.in two.in",
        "- one.in -",
        "--interactive --summary",
        "check",
        "check - -",
        "check --pretty game.txt",
        "--pretty check game.txt",
        "--seed 1 check game.txt",
    ];
    let messages = command_lines.map(|options| {
        let run = TestDirectory::new().run_game(options, "").code(2).stdout("");
        format!("$ tictactoe {options}\n{}", get_stderr(&run).replace("tictactoe.exe", "tictactoe"))
    });
    insta::assert_snapshot!("usage", messages.join("\n\n"));
}

#[test]
fn plays_file_named_like_subcommand() {
    let directory = TestDirectory::new();
    for name in ["help", "check"] {
        directory.write_file(name, SAMPLE_INPUT);
        directory.run_game(&format!("./{name}"), "").success().assert_stdout_eq(SAMPLE_TRANSCRIPT);
        directory.run_game(&format!("-- {name}"), "").success().assert_stdout_eq(SAMPLE_TRANSCRIPT);
    }
}

#[test]
fn reports_unreadable_input_first() {
    run_game("missing.in", "").code(2).stdout("").stderr(contains("cannot read missing.in: "));
    run_game("fixtures", "").code(2).stdout("").stderr(contains("cannot read fixtures: "));
}

#[test]
fn sanitizes_arguments() {
    for argument in ["\x1b[31m", "--\x1b[31m"] {
        build_game_command("").arg(argument).assert().code(2).stderr(contains("\x1b").not());
    }
}

#[test]
fn enforces_input_line_limit() {
    let longest = "é".repeat(MAX_LINE_BYTES / "é".len());
    run_game("", format!("{longest}\r\nquit\n")).code(1).stdout(contains(&longest));
    for end in ["", "\n"] {
        run_game("", format!("1 1\n{longest}!{end}"))
            .code(2)
            .stdout(ends_with(MOVE_PROMPT))
            .stderr("tictactoe: <stdin>:2: the line is too long: the limit is 65536 bytes\n");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn reports_device_errors() {
    for (script, cause) in [
        (r#""$0" fixtures/sample.in > /dev/full"#, "standard output: No space left"),
        (r#""$0" --help > /dev/full"#, "standard output: No space left"),
        (r#""$0" /dev/zero"#, "/dev/zero:1: the line is too long"),
        (r#""$0" < fixtures"#, "<stdin>: is a directory"),
        (r#""$0" /proc/self/mem"#, "/proc/self/mem: Input/output error"),
    ] {
        crate::support::run_shell(script).code(2).stderr(contains(cause));
    }
}
