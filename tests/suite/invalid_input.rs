//! Invalid lines in batch input. Status 0 means that every line answered its prompt.

use predicates::prelude::*;
use predicates::str::{contains, starts_with};

use crate::support::{
    AssertStdout, SAMPLE_TRANSCRIPT, X_WINS_INPUT, get_stderr, get_stdout, record_with_status,
    run_game,
};

const NAMED_MODE_OPTION: &str = "--mode named";
const EXPECTED_MOVE: &str = "a move, such as 1 1";
const EXPECTED_YES_OR_NO: &str = "yes or no, since the game was over";
const EXPECTED_NAME: &str = "a name, such as Ann";
const EXPECTED_EOF: &str = "no more moves, since no or quit ended the run";

/// Asserts status 1 and one message: that `line_number` has `actual` in place of `expected`.
#[track_caller]
fn assert_invalid_line(
    options: &str,
    input: &str,
    line_number: usize,
    expected: &str,
    actual: &str,
) {
    let errors = get_stderr(&run_game(options, input).code(1));
    let messages: Vec<_> = errors.lines().filter(|line| !line.starts_with("  note: ")).collect();
    let message =
        format!("tictactoe: <stdin>:{line_number}: expected {expected}, but found \"{actual}\"");
    assert_eq!(messages, [message]);
}

#[test]
fn rejects_invalid_move() {
    for line in ["0 O", "2,2,good move", "1", "0 0 1 1", "y", "no", "Friday"] {
        assert_invalid_line(
            "",
            &format!("# Notes.\r\n\r\n{line}\r\n{X_WINS_INPUT}n\r\n"),
            3,
            EXPECTED_MOVE,
            line,
        );
    }
    assert_invalid_line(
        NAMED_MODE_OPTION,
        "Ann\nBob\n1 1\nmiddle\nquit\n",
        4,
        "a move, such as 2 2",
        "middle",
    );
}

#[test]
fn rejects_invalid_answer_after_game() {
    for line in ["0 0", "maybe", "undo", "hint"] {
        assert_invalid_line("", &format!("{X_WINS_INPUT}{line}\nn\n"), 6, EXPECTED_YES_OR_NO, line);
    }
}

#[test]
fn rejects_move_or_fields_as_name() {
    for line in ["1 3", "22 # centre", "Ann,X", "Ann;X", "Ann\tX", "Lee, Ann,X", "Ann,, X"] {
        assert_invalid_line(
            NAMED_MODE_OPTION,
            &format!("{line}\nBob\nquit\n"),
            1,
            EXPECTED_NAME,
            line,
        );
        assert_invalid_line(
            NAMED_MODE_OPTION,
            &format!("Bob\n{line}\nquit\n"),
            2,
            EXPECTED_NAME,
            line,
        );
    }
}

#[test]
fn rejects_digit_after_quit() {
    for line in ["0 0", "0 O", "7", "Round 2", "１ ２"] {
        assert_invalid_line(
            "",
            &format!("quit\n\n# More.\nAda\nn\n{line}\n"),
            6,
            EXPECTED_EOF,
            line,
        );
    }
    let game = format!("{X_WINS_INPUT}n\n");
    for options in ["", "--summary"] {
        assert_invalid_line(options, &game.repeat(2), 7, EXPECTED_EOF, "0 0");
        run_game(options, game.repeat(2))
            .assert_stdout_eq(get_stdout(&run_game(options, game.as_str())));
    }
}

#[test]
fn reports_only_first_invalid_line() {
    assert_invalid_line(
        "",
        &format!("oops\n1\n{X_WINS_INPUT}0 0\nn\n2 2\n"),
        1,
        EXPECTED_MOVE,
        "oops",
    );
}

#[test]
fn accepts_valid_lines_silently() {
    for (options, input) in [
        ("", format!("{X_WINS_INPUT}help\nscore\nn\nn\nquit\ny\nThe end. # 2\n# 0 0\n")),
        ("", "0 0\n0 0\n3 3\nquit\n".to_owned()),
        (NAMED_MODE_OPTION, "Lee, Ann; Jr\nR2-D2\nquit\n".to_owned()),
        (NAMED_MODE_OPTION, "\"Ann,\"\n7\nquit\n".to_owned()),
        ("--interactive", format!("y\n{X_WINS_INPUT}0 0\nn\n0 0\n")),
        ("--interactive --mode named", "1 1\nAnn,X\n".to_owned()),
    ] {
        run_game(options, input).success().stderr("");
    }
}

#[test]
fn matches_message_snapshot() {
    let long_line = format!("{}\nquit\n", "é".repeat(61));
    let cases: &[(&str, &str, &[u8])] = &[
        ("a letter for a digit", "", b"0 O\n1 1\n0 1\n1 0\n2 2\n1 2\nn\n"),
        ("counting from 1", "", b"1 1\n3 1\n1 2\n3 2\n1 3\nn\nquit\n"),
        ("counting from 0, and an early end", NAMED_MODE_OPTION, b"Ann\nBob\n0 0\n0 1\n"),
        ("an occupied cell before an invalid line, and an early end", "", b"1 1\n1 1\n3 3\nx\n"),
        ("a refused move after an invalid line", "", b"x\n3 3\n"),
        ("a title", NAMED_MODE_OPTION, b"Friday\nAnn\nBob\nquit\n"),
        ("a title, against the computer", "--mode named --computer o", b"Friday\nAnn\nquit\n"),
        ("an invalid line further on", NAMED_MODE_OPTION, b"Ann\nBob\nhint\nx\nquit\n"),
        ("a column of marks", NAMED_MODE_OPTION, b"Ann,X\nBob,O\nquit\n"),
        ("not UTF-8", "", b"1\xA01\nquit\n"),
        ("an invisible character", "", "1 1\u{200b}\nquit\n".as_bytes()),
        ("a long line", "", long_line.as_bytes()),
        ("no lines", "", b""),
        ("only a comment", "", b"# Later.\n"),
        ("a single digit", "", b"2,# top right\nquit\n"),
        ("a single digit, counting from 1", NAMED_MODE_OPTION, b"Ann\nBob\n2\nquit\n"),
        ("a label before a move", "", b"#1,0,0\nquit\n"),
    ];
    let format_case = |&(case, options, input): &(&str, &str, &[u8])| {
        format!("--- {case}\n{}", get_stderr(&run_game(options, input).code(1)))
    };
    insta::assert_snapshot!("messages", cases.iter().map(format_case).collect::<String>());
}

#[test]
fn reports_invalid_line_before_abort() {
    run_game("", format!("x\n{}\n", "x".repeat(70_000)))
        .code(2)
        .stderr(starts_with("tictactoe: <stdin>:1: expected").and(contains(":2: the line is too")));
}

#[test]
fn rejects_transcript_as_input() {
    let recordings = ["--mode named", "--mode named --computer x"]
        .map(|options| record_with_status(options, "", &[1]));
    for transcript in [SAMPLE_TRANSCRIPT, &recordings[0], &recordings[1]] {
        for options in ["", "--mode named"] {
            run_game(options, transcript)
                .code(2)
                .assert_stdout_eq(get_stdout(&run_game(options, "")))
                .stderr(contains("this is a transcript").and(contains("tictactoe check")));
        }
        run_game("--summary", transcript).code(2).stdout("");
    }
    let first_line = SAMPLE_TRANSCRIPT.lines().next().unwrap();
    assert_invalid_line("", &format!("0 0\n{first_line}\nquit\n"), 2, EXPECTED_MOVE, first_line);
}
