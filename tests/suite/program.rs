//! `check --program`: which outputs match, and how spawn errors are reported.

use predicates::prelude::*;
use predicates::str::{contains, ends_with, starts_with};

use crate::support::{
    BINARY, TestDirectory, X_WINS_INPUT, assert_bug_detected, assert_solution_passes,
    build_game_command, check_solution, record_transcript, record_with_status,
};
use crate::support::{
    MORE_GAMES_FILE, NAMED_TRANSCRIPT, RULES_DIRECTORY, SAMPLE_TRANSCRIPT, SOLUTION, TIE_FILE,
    X_WINS_FILE,
};

#[test]
fn passes_correct_solution() {
    check_solution(RULES_DIRECTORY, &[])
        .success()
        .stdout(ends_with("Total: 8 ok, 0 failed, 0 not checked.\n"))
        .stderr("");
}

#[test]
fn rejects_unknown_solution_flag() {
    for flag in ["X-misses-line-8", "open-prompt", "input=unknown"] {
        check_solution(X_WINS_FILE, &[flag]).code(1).stdout(contains("program: unknown "));
    }
}

#[test]
fn ignores_escapes_and_extra_whitespace() {
    for flag in [
        "edit=X/\x1b[1;31mX\x1b[0m",
        "edit=Thank/\x1b[H\x1b[2J\x1bc\x07Thank",
        "unfilled-cells",
        "open-prompts",
        "open-prompts= ",
        "line-end=\r\n",
        "line-end= \n \n\t\x0c\u{a0}",
        "edit=your /your\n",
        "edit= for yes/\n\n for\nyes",
        "edit=#/# ",
        "edit=|/ | ",
        "edit= |/|",
    ] {
        assert_solution_passes(MORE_GAMES_FILE, &[flag]);
    }
}

#[test]
fn detects_missing_whitespace() {
    for flag in [
        "edit=your /your",
        "edit=turn.\n/turn.",
        "edit=|\n/|",
        "edit=-\n/-",
        "edit=WINNER!!!\n/WINNER!!!",
        "edit=TIE!!!\n/TIE!!!",
        "edit=TIE!!!\n/TIE!!! ",
        "edit=|\n/| ",
        "edit=turn.\n/turn.\r",
        "line-end= ",
    ] {
        assert_bug_detected(&[flag]);
    }
}

#[test]
fn detects_misplaced_line_break() {
    for flag in ["edit=#/#\n", "edit=| 1 |/|\n1 |", "edit=|X| |/|X|\n|"] {
        assert_bug_detected(&[flag]);
    }
}

#[test]
fn accepts_custom_tie_message() {
    let flag_sets: &[&[&str]] = &[
        &["tie=Cat's game"],
        &["tie=\n  The board is full.\nNobody wins."],
        &["tie=Cat's game! Nobody's turn."],
        &["tie=It is a draw.", "flush-after=It is"],
        &["tie=-----------------\n| Égalité |\n-----------------"],
        &["tie-after-board=Another game ends in a tie.\nWell played."],
        &["tie-after-board=Tie", "open-prompts"],
    ];
    for flags in flag_sets {
        assert_solution_passes(TIE_FILE, flags);
    }
}

#[test]
fn detects_invalid_tie_output() {
    for flag in [
        "tie=",
        "tie=\x1b[2J",
        "boards-after-tie=0",
        "boards-after-tie=2",
        "tie=|R\\C| 0 | 1 | 2 |",
        "tie=O's turn.",
        "tie-after-board=Tie! X's turn.",
        "tie=A tie! X IS THE WINNER!!!",
        "tie-after-board=Tie!O IS\nTHE WINNER !!!",
        "tie=Another game? Enter Y or y for yes.",
        "tie-after-board=Please enter row number and column number separated by a space.",
    ] {
        assert_bug_detected(&[flag]);
    }
}

#[test]
fn restricts_banner_in_tie_message() {
    let format_tie_flag = |prefix| format!("tie={prefix} IS THE WINNER!!!");
    let listed =
        ["NOBODY", "NO ONE", "NO-ONE", "NO PLAYER", "NEITHER", "NEITHER PLAYER", "NEITHER X NOR O"];
    let other_spellings = ["no-one", "No \t one ", "A tie, so nobody", "Tie!Nobody", "***Neither"];
    for prefix in listed.into_iter().chain(other_spellings) {
        assert_solution_passes(TIE_FILE, &[&format_tie_flag(prefix)]);
    }

    let empty_winners = ["", "T", "-", "None", "null", "undefined", "Tie", "NO_PLAYER", "NO"];
    let names = ["No moves left: X", "Nobody but X", "X NOR O", "UNO", "BRUNO ONE", "引き分け"];
    let non_adjacent = ["No moves. X", "Oh no! X", "No, X", "Nobody\n", "NO\nONE", "Nobody."];
    let note = format!("one of these: {}.\n", listed.join(", "));
    for prefix in empty_winners.into_iter().chain(names).chain(non_adjacent) {
        check_solution(TIE_FILE, &[&format_tie_flag(prefix)]).code(1).stdout(contains(&note));
    }
}

#[test]
fn validates_custom_exit_message() {
    for exit_message in ["", "No new game?\nNew Game: another day. Ties: 0\n|R\\C|", "Another"] {
        assert_solution_passes(X_WINS_FILE, &[&format!("exit-message={exit_message}")]);
    }
    for exit_message in [
        "Bye.\nNew Game:\nO goes\nfirst.",
        "Please enter row number and column number separated by a space.",
        "Another game? Enter Y or y for yes.",
        "New game: Ann goes first.",
        "Enter a row and a column, each from 1 to 3.",
        "Enter Y for a new game or N to exit.",
        "What is your name?",
    ] {
        assert_bug_detected(&[&format!("exit-message={exit_message}")]);
    }
}

#[test]
fn ignores_output_after_transcript_end() {
    for action in ["crash", "sleep", "infinite-text"] {
        let flag = format!("at-end={action}");
        check_solution("fixtures/sample.txt", &["yes=y", &flag]).success().stderr("");
    }
    let directory = TestDirectory::new();
    directory.write_file("game.txt", record_with_status("", "1 1\n", &[1]));
    check_solution(directory.get_path("game.txt"), &["open-prompts"])
        .success()
        .stdout(contains("game.txt (unfinished game)\n"));
}

#[test]
fn requires_game_started_after_yes() {
    let directory = TestDirectory::new();
    directory.write_file("batch.txt", record_transcript("", format!("{X_WINS_INPUT}y\n")));
    directory.write_file(
        "interactive.txt",
        record_transcript("--interactive", format!("{X_WINS_INPUT}y\n")),
    );
    let mut command = directory.build_command("check . --program");
    command.arg(&*SOLUTION).arg("yes=Y");
    command.assert().code(1).stdout(contains("batch.txt\nFAILED ").and(contains("1 ok, 1 failed")));
}

#[test]
fn counts_invalid_transcript_as_unchecked() {
    let directory = TestDirectory::new();
    directory.write_file("edited.txt", SAMPLE_TRANSCRIPT.replace("WINNER", "CHAMPION"));
    directory.write_file("longer.txt", format!("{NAMED_TRANSCRIPT}More.\n"));
    directory.write_file("sample.txt", SAMPLE_TRANSCRIPT);
    let mut command =
        directory.build_command("check edited.txt longer.txt missing.txt sample.txt --program");
    command
        .arg(&*SOLUTION)
        .assert()
        .code(2)
        .stdout("ok sample.txt\nTotal: 1 ok, 0 failed, 3 not checked.\n")
        .stderr(starts_with(
            "tictactoe: edited.txt:98: the transcript does not match the built-in game",
        ))
        .stderr(contains("longer.txt:233: the transcript does not match"));
}

#[test]
fn aborts_once_on_spawn_error() {
    let one_line = predicate::function(|text: &str| text.lines().count() == 1);
    build_game_command("check fixtures/rules --program ./missing --help")
        .assert()
        .code(2)
        .stdout("")
        .stderr(starts_with("tictactoe: cannot start ./missing: ").and(one_line));
}

#[cfg(unix)]
#[test]
fn names_program_in_spawn_errors() {
    let directory = TestDirectory::new();
    directory.write_file("game.txt", SAMPLE_TRANSCRIPT);
    std::os::unix::fs::symlink("loop", directory.get_path("loop")).unwrap();
    for name in ["./game.txt", "./game.txt/x", "./loop"] {
        let run = directory.run_game(&format!("check game.txt game.txt --program {name}"), "");
        let message = starts_with(format!("tictactoe: cannot start {name}: "));
        run.code(2).stdout("").stderr(message.and(contains("\n").count(1)));
    }
}

#[cfg(unix)]
#[test]
fn reports_pty_error_without_hint() {
    use crate::support::{get_stderr, run_shell};

    // Each higher limit on file descriptors makes a later system call the first to fail.
    let check = format!(r#""$0" check {X_WINS_FILE} {TIE_FILE} --program "$0" --interactive"#);
    let run_with_limit = |limit| run_shell(&format!("ulimit -n {limit}; {check}"));
    let mut terminal_errors = 0;
    for run in (4..20).map(run_with_limit) {
        let run = run.stderr(contains("write a command").not());
        if get_stderr(&run).starts_with("tictactoe: cannot open a terminal: ") {
            run.code(2).stderr(contains("\n").count(1));
            terminal_errors += 1;
        }
    }
    assert!(terminal_errors > 0);
}

#[test]
fn rejects_bare_checker_name() {
    for name in ["tictactoe", "TicTacToe", "tictactoe.exe", "TICTACTOE.EXE"] {
        let mut command = build_game_command("check fixtures/rules --program");
        command.arg(name).assert().code(2).stdout("").stderr(ends_with("such as ./tictactoe\n"));
    }
    let directory = TestDirectory::new();
    directory.write_file("game.txt", SAMPLE_TRANSCRIPT);
    for name in ["./tictactoe", "tictactoe2"] {
        let run = directory.run_game(&format!("check game.txt --program {name}"), "");
        run.stderr(contains("cannot start"));
    }
    build_game_command("check")
        .args([X_WINS_FILE, "--program", BINARY, "--interactive"])
        .assert()
        .success();
}

#[test]
fn hints_at_quoted_command() {
    let mut command = build_game_command("check fixtures/rules --program");
    command.arg("python3 game.py").assert().code(2).stderr(ends_with("leave out the quotes\n"));
}

#[test]
fn parses_command_after_equals_sign() {
    let option = format!("--program={}", SOLUTION.display());
    let run = |after: &[&str]| {
        build_game_command("check").args([X_WINS_FILE, &option]).args(after).assert()
    };
    run(&[]).success();
    run(&["tie=--program=a", "edit=turn/move"]).code(1).stdout(contains("program: X's move."));
    run(&["--", "a"]).code(1).stdout(contains("unknown flag: --\n"));

    let directory = TestDirectory::new();
    directory.write_file("--program=a", SAMPLE_TRANSCRIPT);
    directory.run_game("check -- --program=a --program=a", "").success().stdout(contains("2 ok"));
}
