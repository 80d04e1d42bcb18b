//! `tictactoe check`.

use std::fs::File;

use assert_cmd::assert::OutputAssertExt;
use predicates::prelude::*;
use predicates::str::{contains, ends_with, starts_with};

use crate::support::{
    BINARY, MAX_LINE_BYTES, MOVE_PROMPT, NAMED_TRANSCRIPT, SAMPLE_INPUT, SAMPLE_TRANSCRIPT,
    TestDirectory, X_WINS_INPUT, record_with_status,
};
use crate::support::{
    build_isolated_command, format_snapshot, record_transcript, run_check, run_game,
};
use crate::support::{generate_encoding_variants, get_stdout, strip_options_line};

/// The capacity of a pipe, and the size of the program's reads, in bytes.
const BUFFER_SIZE: usize = 64 * 1024;

/// Asserts that `transcript` has its first mismatch at `line_number`.
#[track_caller]
fn assert_mismatch_at_line(transcript: &str, line_number: usize) {
    run_check(transcript).code(1).stdout(starts_with(format!("FAILED game.txt:{line_number}\n")));
}

/// Returns the first `count` lines of the sample.
fn take_sample_lines(count: usize) -> String {
    SAMPLE_TRANSCRIPT.split_inclusive('\n').take(count).collect()
}

#[test]
fn accepts_any_transcript_encoding() {
    for bytes in generate_encoding_variants(SAMPLE_TRANSCRIPT) {
        run_check(bytes).success().stdout("ok game.txt\nTotal: 1 ok, 0 failed, 0 not checked.\n");
    }
}

#[test]
fn locates_any_changed_line() {
    let lines: Vec<_> = SAMPLE_TRANSCRIPT.split_inclusive('\n').collect();
    let is_answer = |line: &str| SAMPLE_INPUT.split_inclusive('\n').any(|answer| answer == line);
    for (index, line) in lines.iter().enumerate().filter(|(_, line)| !is_answer(line)) {
        let before = lines[..index].concat();
        let after = lines[index + 1..].concat();
        for changed in [&format!("z{}", &line[1..]), &line.replace('\n', " \n"), "", "\n\n"] {
            assert_mismatch_at_line(&format!("{before}{changed}{after}"), index + 1);
        }
    }
}

#[test]
fn validates_transcript_end() {
    for count in 0..SAMPLE_TRANSCRIPT.lines().count() {
        let truncated = take_sample_lines(count);
        if truncated.ends_with(MOVE_PROMPT) {
            run_check(truncated).success().stdout(starts_with("ok game.txt (unfinished game)\n"));
        } else if truncated.ends_with("for yes.\n") {
            run_check(truncated).success().stdout(starts_with("ok game.txt\n"));
        } else {
            assert_mismatch_at_line(&truncated, count + 1);
        }
    }
}

#[test]
fn ignores_only_trailing_blank_lines() {
    let quit_transcript = record_transcript("", "quit\n");
    run_check(format!("{quit_transcript}{}", "\n".repeat(2 * BUFFER_SIZE))).success();
    let blank_answer = record_transcript("--interactive", "\nquit\n");
    let yes = record_transcript("", format!("{X_WINS_INPUT}y\nq\n"));
    for (transcript, marker) in
        [(quit_transcript + "more\n", "playing.\n"), (blank_answer, "\n\n"), (yes, "\ny\n")]
    {
        let (before, after) = transcript.split_at(transcript.find(marker).unwrap() + marker.len());
        assert_mismatch_at_line(&format!("{before}\n\n{after}"), before.lines().count() + 1);
    }
}

#[test]
fn keeps_context_across_chunks() {
    // The transcript ends at each answer near the boundary of the first chunk.
    let answer_size =
        record_with_status("", "undo\n", &[1]).len() - record_with_status("", "", &[1]).len();
    let answers_to_fill = BUFFER_SIZE / answer_size;
    for answers in answers_to_fill - 10..answers_to_fill + 10 {
        let transcript = record_with_status("", "undo\n".repeat(answers), &[1]);
        let end = transcript.lines().count();
        let context = format!("{:>12}: Where do you want your X placed?\n", end - 1);
        run_check(transcript + "undo\nOops.\n").code(1).stdout(contains(context));
    }
}

#[test]
fn matches_mismatch_report_snapshot() {
    let reports = [
        SAMPLE_TRANSCRIPT.replacen("row #3", "row #3 ", 1),
        SAMPLE_TRANSCRIPT.replacen("|R\\C| 0 | 1 |", "|R\\C|\t0\u{a0}|\u{200b}1 \x1b[31m|", 1),
        SAMPLE_TRANSCRIPT.replacen("X's turn.", "\nX's turn.", 1),
        take_sample_lines(SAMPLE_TRANSCRIPT.lines().position(|line| line.contains("|X|")).unwrap()),
        record_transcript("", "quit\n") + "And more.\n",
        strip_options_line(NAMED_TRANSCRIPT).to_owned(),
        SAMPLE_INPUT.to_owned(),
        String::new(),
    ];
    let snapshots = reports.map(|transcript| format_snapshot(&run_check(transcript)));
    insta::assert_snapshot!("reports", snapshots.join("\n\n"));
}

#[test]
fn rejects_non_game_options() {
    let directory = TestDirectory::new();
    directory.write_file("other.in", SAMPLE_INPUT);
    let options = ["--record new.txt", "other.in", "check .", "--help", "--summary", "--seed 1"];
    let snapshots = options.map(|options| {
        directory.write_file("game.txt", format!("# tictactoe {options}\n{SAMPLE_TRANSCRIPT}"));
        format_snapshot(&directory.run_game("check game.txt", "").code(2))
    });
    assert!(!directory.get_path("new.txt").exists());
    insta::assert_snapshot!("options", snapshots.join("\n\n"));
}

#[test]
fn requires_exact_options_line_prefix() {
    let pretty = get_stdout(&run_game("--pretty", SAMPLE_INPUT));
    run_check(format!("# tictactoe\t--pretty\n{pretty}")).success();
    run_check(format!("# tictactoe –Pretty # Friday\n{pretty}")).success();
    run_check(format!("# tictactoe\n{SAMPLE_TRANSCRIPT}")).success();
    run_check(format!("# tictactoe --\n{SAMPLE_TRANSCRIPT}")).success();
    assert_mismatch_at_line(&format!("# tictactoe--pretty\n{pretty}"), 1);
    assert_mismatch_at_line(&format!("# tictactoes\n{SAMPLE_TRANSCRIPT}"), 1);
}

#[test]
fn hints_record_without_options_line() {
    let hint = "\n  Use --record to make a transcript. \
                  It saves the prompts, the answers and the options.\n";
    let saved = ["--computer o", "--interactive"]
        .map(|options| get_stdout(&run_game(options, SAMPLE_INPUT)));
    for file in [&saved[0], &saved[1], &SAMPLE_TRANSCRIPT.replace("R\\C", "R/C")] {
        run_check(file).code(1).stdout(contains(format!("{hint}Total: ")));
    }
    run_check(SAMPLE_INPUT).code(1).stdout(contains(format!("{hint}  If this file is a program")));
    run_check(format!("# tictactoe --pretty\n{SAMPLE_TRANSCRIPT}"))
        .code(1)
        .stdout(contains("--record").not());
}

#[test]
fn hints_program_only_at_first_line() {
    let hint = "write --program before";
    run_check("print('New Game')\n").code(1).stdout(contains("Use --record").and(contains(hint)));
    run_check(SAMPLE_TRANSCRIPT.replacen('-', "=", 1)).code(1).stdout(contains(hint).not());
    run_check("# tictactoe --pretty\nprint('New Game')\n").code(1).stdout(contains(hint).not());
}

#[test]
fn continues_after_error() {
    run_game("check missing.txt fixtures/sample.in fixtures/sample.txt", "")
        .code(2)
        .stdout(ends_with("ok fixtures/sample.txt\nTotal: 1 ok, 1 failed, 1 not checked.\n"))
        .stderr(starts_with("tictactoe: cannot read missing.txt: "));
}

#[test]
fn enforces_transcript_line_limit() {
    assert_mismatch_at_line(&"x".repeat(4 * MAX_LINE_BYTES), 1);
    run_check("x".repeat(4 * MAX_LINE_BYTES + 1))
        .code(2)
        .stderr(contains("game.txt:1: the line is too long"));
}

#[cfg(unix)]
#[test]
fn sanitizes_file_names() {
    let directory = TestDirectory::new();
    directory.write_file("\x1b[1mgood.txt", SAMPLE_TRANSCRIPT);
    directory.write_file("\x1b[1mbad.txt", "");
    directory.run_game("check .", "").code(1).stdout(contains("\x1b").not());
}

#[test]
fn counts_stdout_file_as_unchecked() {
    let directory = TestDirectory::new();
    directory.write_file("games/a.txt", SAMPLE_TRANSCRIPT);
    directory.write_file("games/z.txt", SAMPLE_TRANSCRIPT);
    for program in [&[][..], &["--program", BINARY, "--interactive"]] {
        let results = File::create(directory.get_path("games/results.txt")).unwrap();
        let mut command = build_isolated_command(BINARY);
        command.args(["check", "games"]).args(program).current_dir(&directory);
        let run = command.stdout(results).assert().code(2);
        run.stderr(contains("results.txt: standard output goes to this same file"));
        assert!(
            directory.read_file("games/results.txt").ends_with("2 ok, 0 failed, 1 not checked.\n")
        );
    }
}

#[cfg(unix)]
#[test]
fn reports_fifo_without_reopening() {
    let directory = TestDirectory::new();
    // Reopening the FIFO would block forever, since its writer has exited.
    let script =
        r#"mkfifo fifo; printf Wrong > fifo & exec "$0" check wrong.txt fifo > results.txt"#;
    directory.write_file("wrong.txt", "Wrong");
    directory.run_shell(script).code(1).stderr("");
    assert!(directory.read_file("results.txt").ends_with("0 ok, 2 failed, 0 not checked.\n"));
}

#[cfg(target_os = "linux")]
#[test]
fn preserves_status_on_broken_pipe() {
    use crate::support::run_shell;

    // The output exceeds the pipe's capacity, so the pipe breaks before the last file.
    let path = format!("fixtures/{}sample.txt", "./".repeat(100));
    let check_command =
        format!(r#""$0" check $(yes {path} | head -{})"#, 2 * BUFFER_SIZE / path.len());
    for (last, status) in [("fixtures/sample.in", "status 1\n"), ("", "status 0\n")] {
        run_shell(&format!(r#"{{ {check_command} {last}; echo "status $?" >&2; }} | head -1"#))
            .stderr(status);
    }
    run_shell(r#""$0" check fixtures/sample.txt > /dev/full"#).code(2);
}

#[test]
fn points_at_lookalike_character() {
    let cyrillic = SAMPLE_TRANSCRIPT.replace("your X", "your \u{425}");
    let caret_line = format!("placed?\n{:37}^\n", "");
    run_check(cyrillic).code(1).stdout(contains(caret_line));

    let decomposed = record_with_status("--mode named", "語é\nBo\n", &[1]).replacen(
        "é goes",
        "e\u{301} goes",
        1,
    );
    run_check(decomposed).code(1).stdout(contains(format!("first.\n{:26}^\n", "")));
}

#[test]
fn truncates_long_lines() {
    let line_number = "1".repeat(60_000);
    let transcript = record_transcript("", format!("{line_number} 0\nquit\n"));
    let late_mismatch = transcript.replace("1\nand column", "2\nand column");
    let report = get_stdout(&run_check(late_mismatch).code(1));
    let prefix = format!("...{}", &line_number[..81]);
    let lines = format!("  transcript: {prefix}2\n     program: {prefix}1\n{:98}^\n", "");
    assert!(report.contains(&lines) && report.len() < 1_000, "{report}");

    for long_line in ["x".repeat(225_000), transcript + &"x".repeat(225_000)] {
        let report = get_stdout(&run_check(long_line).code(1).stdout(contains("xxx...\n")));
        assert!(report.len() < 1_000, "{report}");
    }
}
