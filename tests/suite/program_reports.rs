//! `check --program`: the content of the mismatch reports.

use std::env;

use predicates::str::contains;

use crate::support::{
    BINARY, MORE_GAMES_FILE, RULES_DIRECTORY, SAMPLE_TRANSCRIPT, TIE_FILE, TestDirectory,
    X_WINS_FILE,
};
use crate::support::{
    X_WINS_INPUT, assert_majority_reports, check_solution, get_stdout, record_transcript,
};

const O_WINS_FILE: &str = "fixtures/rules/2-o-wins.txt";

const DUPLICATE_MESSAGE: &str =
    "\n  The same mismatch as in the report above, apart from any numbers.\n";

#[test]
fn matches_program_report_snapshot() {
    let long_line = format!("edit=WINNER/{}", "é".repeat(200));
    let wide_line = format!("edit=WINNER/{:90}LOSER", "");
    let late_mismatch = format!("edit=WINNER/{:200}LOSER", "");
    let cases: &[(&str, &[&str])] = &[
        (O_WINS_FILE, &["O-misses-line-7"]),
        (X_WINS_FILE, &["edit=New Game/\x1b[2J\tNew\t\u{200b}Game"]),
        (X_WINS_FILE, &["edit=-----------------/-------------"]),
        (X_WINS_FILE, &["edit=-----------------/-------------------"]),
        (X_WINS_FILE, &["edit=your /your"]),
        (X_WINS_FILE, &["edit=turn.\n/turn."]),
        (X_WINS_FILE, &["edit=!!!/!!! Well done."]),
        (X_WINS_FILE, &["edit=entered row/entered\nline"]),
        (X_WINS_FILE, &["edit=entered row/entered\nrow number"]),
        (X_WINS_FILE, &["edit=You/you", "open-prompts= "]),
        (X_WINS_FILE, &["edit=yes./yes. Enter N for no."]),
        (X_WINS_FILE, &["edit=WINNER!!!\n/WINNER!!! "]),
        (X_WINS_FILE, &[&late_mismatch]),
        (X_WINS_FILE, &[&long_line]),
        (X_WINS_FILE, &[&wide_line]),
        (TIE_FILE, &["tie="]),
        (TIE_FILE, &["tie-after-board=引き分け! X IS THE WINNER!!!"]),
        (TIE_FILE, &["boards-after-tie=0"]),
        (TIE_FILE, &["no-corner-after-tie"]),
        (TIE_FILE, &["tie-after-board=Tie!", "edit=Tie!\n/Tie!"]),
        (TIE_FILE, &["edit=TIE!!!\n/TIE!!! "]),
        (TIE_FILE, &["after-tie=exit"]),
        (MORE_GAMES_FILE, &["O-starts-after-X"]),
        (MORE_GAMES_FILE, &["win-and-tie"]),
        (X_WINS_FILE, &["yes=n"]),
        (X_WINS_FILE, &["at-start=exit"]),
        (X_WINS_FILE, &["at-start=crash-at-prompt"]),
        (X_WINS_FILE, &["at-end=crash"]),
        (X_WINS_FILE, &["at-end=deep-crash"]),
        (X_WINS_FILE, &["at-start=infinite-text"]),
        (X_WINS_FILE, &["at-start=infinite-line"]),
    ];
    let root = env::current_dir().unwrap().display().to_string().replace('\\', "/") + "/";
    let format_case = |&(path, flags): &(&str, &[&str])| {
        let report = get_stdout(&check_solution(path, flags).code(1).stderr(""));
        let report = report.strip_suffix("Total: 0 ok, 1 failed, 0 not checked.\n").unwrap();
        let (first_line, rest) = report.split_once('\n').unwrap();
        let first_line = first_line.replace('\\', "/").replace(&root, "");
        let rest = rest.replace("exit code", "exit status");
        format!("--- {:.60}\n{first_line}\n{rest}", format!("{flags:?}"))
    };
    insta::assert_snapshot!("reports", cases.iter().map(format_case).collect::<String>());
}

#[test]
fn shortens_duplicate_report() {
    let count_matches =
        |flag, text| get_stdout(&check_solution(RULES_DIRECTORY, &[flag])).matches(text).count();
    assert_eq!(count_matches("edit=turn/move", "transcript: "), 1);
    assert_eq!(count_matches("edit=turn/move", DUPLICATE_MESSAGE), 7);
    assert_eq!(count_matches("edit=turn/move", "FAILED "), 8);
    // The first two transcripts have different winners, so only the program's line is the same.
    let missed_wins = ["X-misses-line-1", "O-misses-line-7"];
    check_solution(RULES_DIRECTORY, &missed_wins)
        .stdout(contains("2-o-wins.txt:98\n          95: "));

    let directory = TestDirectory::new();
    directory.write_file("edited.txt", SAMPLE_TRANSCRIPT.replace("WINNER", "CHAMPION"));
    directory
        .run_game("check edited.txt edited.txt", "")
        .code(1)
        .stdout(contains("CHAMPION").count(2));
}

#[test]
fn ignores_numbers_in_duplicates() {
    // Each fails at the first move, which may be negative. The second has a `^` after the number.
    for flag in ["edit=entered row/entered line", "joins-row-and-column"] {
        let run = check_solution(RULES_DIRECTORY, &[flag]).code(1);
        run.stdout(contains("transcript: ").count(1)).stdout(contains(DUPLICATE_MESSAGE).count(7));
    }
}

#[test]
fn reports_location_and_current_answers() {
    let directory = TestDirectory::new();
    let first_game = "1 1\n2 1\n1 2\n2 2\n1 3\ny\n";
    let easy = "--computer o --level easy --seed 1";
    for (recording_options, program_options, answers, expected) in [
        ("", "--computer o", "Bo\n", "FAILED game.txt:4\n"),
        ("", "--alternate", &format!("Bo\n{first_game}"), "^\n  This is game 2 "),
        ("--computer o", easy, "(1,2)\n", "this game: 1 2\n"),
        ("--computer o", easy, "hint\nrestart\n00\n11 # why\n", "this game: 0 0, 1 1\n"),
    ] {
        let transcript = record_transcript(
            &format!("--mode named {recording_options}"),
            format!("Ann\n{answers}quit\n"),
        );
        directory.write_file("game.txt", transcript);
        let mut command = directory.build_command("check game.txt --program");
        command
            .arg(BINARY)
            .args(["--interactive", "--mode", "named"])
            .args(program_options.split(' '));
        command.assert().code(1).stdout(contains(expected));
    }
}

#[test]
fn reports_game_number() {
    check_solution(X_WINS_FILE, &["X-misses-line-1"]).stdout(contains("1 1, 0 1, 1 2\nTotal: "));
    check_solution(MORE_GAMES_FILE, &["O-starts-after-X"]).stdout(contains("This is game 2 "));

    // With `--alternate`, the tested program mismatches at the first game after a finished one.
    let directory = TestDirectory::new();
    for (answers, game_number) in [
        (format!("{X_WINS_INPUT}y\n"), 2),
        (format!("{X_WINS_INPUT}restart\n"), 2),
        (format!("restart\n1 1\nrestart\n{X_WINS_INPUT}y\n"), 4),
    ] {
        directory.write_file("game.txt", record_transcript("--interactive", answers));
        let mut command = directory.build_command("check game.txt --program");
        command.args([BINARY, "--interactive", "--alternate"]);
        command.assert().code(1).stdout(contains(format!("This is game {game_number} ")));
    }
}

#[test]
fn reports_crash_after_mismatch() {
    let stack_frame = "line 7, in play\n";
    for (action, substrings) in [
        (
            "crash",
            [
                "program: Traceback:\n              (then exited with ",
                "3)\n",
                stack_frame,
                "IndexError",
            ],
        ),
        ("deep-crash", ["program: StackOverflowError\n", "1)\n last output: ", "at Game", "42)\n"]),
    ] {
        assert_majority_reports(&[&format!("at-start={action}")], &substrings);
    }
}

#[test]
fn reports_line_split_across_chunks() {
    let flags = ["edit=!!!/!!! Well done.", "flush-after=X IS THE WINNER!!! We"];
    assert_majority_reports(&flags, &["Well done."]);
}

#[test]
fn notes_first_undefined_answer() {
    let directory = TestDirectory::new();
    for (answers, note) in [
        ("\n1 1\n".to_owned(), "\n  Line 14 of the transcript sent an empty line. "),
        ("1 1\nhint\n".to_owned(), "\n  Line 30 of the transcript sent \"hint\". "),
        ("yes\n".to_owned(), "\n  Line 14 of the transcript sent \"yes\". "),
        (format!("{X_WINS_INPUT}11\n"), "\n  Line 93 of the transcript sent \"1 1\". "),
    ] {
        directory.write_file("game.txt", record_transcript("--interactive", answers));
        let run = check_solution(directory.get_path("game.txt"), &[]).code(1);
        run.stdout(contains(note)).stdout(contains("defines only moves"));
    }

    // This program accepts every answer, and mismatches only when the second game starts.
    directory.write_file(
        "game.txt",
        record_transcript("--interactive", format!("score\nhint\n{X_WINS_INPUT}y\n")),
    );
    let mut command = directory.build_command("check game.txt --program");
    command.args([BINARY, "--interactive", "--alternate"]);
    let run = command.assert();
    run.code(1).stdout(contains("Line 14 ")).stdout(contains("\n  Line ").count(1));
}
