//! Batch input in CSV, separated by commas, semicolons or tabs.

use predicates::prelude::*;
use predicates::str::{contains, ends_with, starts_with};

use crate::support::{
    AssertStdout, X_WINS_INPUT, get_stdout, record_transcript, run_check, run_game,
};

/// The fields of two games in named mode.
#[rustfmt::skip]
const CSV_RECORDS: &[&[&str]] = &[
    &["Ann \"Ace\""], &["Lee, Bo; Jr"], &[],
    &["1", "1"], &["2", "1"], &["1", "2"], &["2", "2"], &["1", "3"], &["y"], &[],
    &["2", "2"], &["hint"], &["quit"],
];

/// Records that contain no answer.
const HEADER_RECORDS: &[&[&str]] = &[&["# Friday, round 1; \"final\""], &["Row", "Column", "Note"]];

/// Returns `fields` as a CSV record with `separator`. With `quotes_all`, every field is quoted.
fn encode_csv_record(fields: &[&str], separator: &str, quotes_all: bool) -> String {
    let encode_field = |&field: &&str| {
        let is_quoted = quotes_all || field.contains([',', ';', '"']);
        if is_quoted { format!("\"{}\"", field.replace('"', "\"\"")) } else { field.to_owned() }
    };
    fields.iter().map(encode_field).collect::<Vec<_>>().join(separator) + "\r\n"
}

#[test]
fn plays_csv_like_plain_text() {
    for separator in [",", ";", "\t"] {
        let clean: String =
            CSV_RECORDS.iter().map(|fields| fields.join(separator) + "\n").collect();
        let result = "Ann \"Ace\" wins!\nScore: Ann \"Ace\" 1, Lee, Bo; Jr 0, ties 0.\n";
        let expected =
            get_stdout(&run_game("--mode named", clean).success().stdout(contains(result)));
        // A move, a tab and an unquoted comment parse as a move unchanged, so the comment is
        // echoed.
        let plain_note = (separator != "\t").then_some((false, "# a note"));
        let variants = [(false, ""), (true, ""), (false, "# a, b"), (true, "# a, b")];
        for (quotes_all, note) in variants.into_iter().chain(plain_note) {
            for first_column in [0, 1] {
                let encode_record = |fields: &&[&str]| {
                    let mut record = ["", "", "", "", note];
                    record[first_column..][..fields.len()].copy_from_slice(fields);
                    encode_csv_record(&record, separator, quotes_all)
                };
                let csv_text: String =
                    HEADER_RECORDS.iter().chain(CSV_RECORDS).map(encode_record).collect();
                run_game("--mode named", csv_text).success().assert_stdout_eq(&expected).stderr("");
            }
        }
    }
}

#[test]
fn rejects_unknown_header_with_hint() {
    for (options, answers) in [("", "quit\n"), ("--mode named", "Ann,\nBob,\nquit\n")] {
        for title in ["Friday,", "x,y", "\"Friday, round 1\","] {
            run_game(options, format!("{title}\n{answers}")).code(1).stderr(
                contains("<stdin>:1: ").and(contains("# makes the rest of the line a comment")),
            );
        }
    }
}

#[test]
fn rejects_multiline_field() {
    for (options, input, line_number) in [
        ("--mode named", "\"Ann\nLee\"\nquit\n", 1),
        ("--mode named", "Ann,\nBob,\"# plays\nO\"\nquit\n", 2),
        ("", "0,0,\"# a note\nof two lines\"\nquit\n", 1),
        ("", "\"# Friday\nround one\";;\nquit\n", 1),
        ("", "row\tcol\t\"Your\nnote\"\nquit\n", 1),
        ("", &format!("{X_WINS_INPUT}n,\"# the\nend\"\nquit\n"), 6),
    ] {
        run_game(options, input)
            .code(1)
            .stderr(starts_with(format!("tictactoe: <stdin>:{line_number}: ")))
            .stderr(
                contains("a CSV field cannot contain a line break").and(contains("# makes").not()),
            );
    }
}

#[test]
fn preserves_quote_inside_field() {
    let input = "# Ann said,\"hello\n\"\"\"Ace\"\n\"Bo\" Lee, \"Jr\nquit\n";
    run_game("--mode named", input)
        .success()
        .stdout(contains("\"Ace (X) vs. \"Bo\" Lee, \"Jr (O)"));
}

#[test]
fn ignores_padding_after_last_yes() {
    run_game("", format!("{X_WINS_INPUT}y,\n,\n\"\",\"\"\nrow,col\n"))
        .success()
        .stdout(ends_with("Another game? Enter Y or y for yes.\ny\n"));
}

#[test]
fn parses_csv_only_in_batch_input() {
    let transcript = record_transcript("--interactive", format!("{X_WINS_INPUT}y,\n,\nn\n"));
    assert!(transcript.contains("\ny,\nThe game is over"), "{transcript}");
    run_check(transcript).success();
    let transcript = record_transcript("--interactive --mode named", "Ann,\n\"1 1\"\n");
    assert!(transcript.contains("Ann, (X) vs. \"1 1\" (O)"), "{transcript}");
    run_check(transcript).success().stdout(contains("ok game.txt"));
}

#[test]
fn rejects_label_followed_by_move() {
    for record in [
        "#1,0,0",
        "# Game 1;0 0",
        "#1\t0\t0",
        ",#1,,0,0,,",
        "\"#1\",\"0\",\"0\",\"# a note\"",
        "#1,0,0, # a note",
        "\"# Friday, game 1\",0,0",
        "# Friday, game 1;0;0",
    ] {
        for (before, after) in [("", "quit\n"), ("1 1\n", "quit\n"), ("quit\n", "")] {
            let line_number = before.lines().count() + 1;
            run_game("--summary", format!("{before}{record}\n{after}"))
                .code(1)
                .stdout("games 0, X 0, O 0, ties 0, refused 0\n")
                .stderr(contains(format!(":{line_number}: expected a comment, or a move with")))
                .stderr(contains("delete the label").and(contains("put \"# \" before it")));
        }
    }
}

#[test]
fn accepts_comment_without_label_and_move() {
    let comments = ["#0,0", "#,0,0", "# X opens at 0,0", "# try this, 1,1", "#1,0,0,0", "#1,y"];
    for comment in comments.into_iter().chain(["# #1,0,0", "\"#1,0,0\"", "\"# #1\",0,0"]) {
        run_game("", format!("{comment}\nquit\n")).success().stderr("");
    }
}
