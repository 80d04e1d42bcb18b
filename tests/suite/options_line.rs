//! Options lines and option references in batch input.

use predicates::prelude::*;
use predicates::str::{contains, starts_with};

use crate::support::{
    AssertStdout, SAMPLE_INPUT, SAMPLE_TRANSCRIPT, TestDirectory, X_WINS_INPUT,
    generate_encoding_variants, get_stderr, run_game,
};

/// The summary of [`build_two_game_input`] if O starts the second game.
const ALTERNATE_SUMMARY: &str = "games 2, X 1, O 1, ties 0, refused 0\n";

/// Returns `preamble`, and then two games that the first player wins.
fn build_two_game_input(preamble: &str) -> String {
    format!("{preamble}\n{X_WINS_INPUT}y\n{X_WINS_INPUT}n\n")
}

/// Returns a directory that contains `input` as `game.in`.
fn create_directory_with_input(input: impl AsRef<[u8]>) -> TestDirectory {
    let directory = TestDirectory::new();
    directory.write_file("game.in", input);
    directory
}

#[test]
fn applies_options_in_any_encoding() {
    let preambles = [
        "# tictactoe --alternate",
        "\n  # tictactoe\t--alternate",
        "sep=;\n# tictactoe --alternate;;",
        ",,\n,\"# tictactoe --alternate\",\"# Friday, round 1\"",
    ];
    for bytes in preambles
        .into_iter()
        .flat_map(|preamble| generate_encoding_variants(&build_two_game_input(preamble)))
    {
        create_directory_with_input(bytes)
            .run_game("--summary game.in", "")
            .success()
            .stdout(ALTERNATE_SUMMARY);
    }
}

#[test]
fn accepts_options_line_spellings() {
    for preamble in [
        "#tictactoe --alternate",
        "## TicTacToe: –alternate",
        "# ./tictactoe -alternate # take turns --not --this",
        "# C:\\games\\TICTACTOE.EXE\u{a0}—Alternate",
        "# tictactoe ---alternate, –mode=Classic; --pretty",
        "# tic-tac-toe --alternate",
        "## Tic-Tac-Toe: –alternate",
        "# tictactoe \u{2011}\u{2011}alternate",
        "# tic\u{2010}tac\u{2010}toe \u{2212}alternate",
        "#;tictactoe;–alternate;;",
        "# Friday\n\n# TicTacToe - round 1\nrow,col\n# tictactoe --alternate\n# Go!",
    ] {
        let directory = create_directory_with_input(build_two_game_input(preamble));
        directory.run_game("--summary game.in", "").success().stdout(ALTERNATE_SUMMARY);
    }
}

#[cfg(unix)]
#[test]
fn applies_options_from_redirected_stdin() {
    let directory = create_directory_with_input(build_two_game_input("# tictactoe --alternate"));
    directory.run_shell(r#""$0" < game.in"#).success().stdout(contains("O IS THE WINNER"));
}

#[test]
fn isolates_options_per_file() {
    let directory = create_directory_with_input(build_two_game_input("# tictactoe --alternate"));
    directory.write_file("plain.in", build_two_game_input(""));
    directory.run_game("--summary game.in plain.in", "").success().stdout(format!(
        "game.in: {ALTERNATE_SUMMARY}plain.in: games 2, X 2, O 0, ties 0, refused 0\n"
    ));
}

#[test]
fn prefers_command_line_and_records_result() {
    let file_options = "--mode named --pretty --computer o --level easy --seed 3";
    for (command_line, effective_options) in [
        ("", file_options),
        ("--mode classic --alternate", "--pretty --alternate --computer o --level easy --seed 3"),
        ("--computer x", "--mode named --pretty --computer x --level easy --seed 3"),
        ("--level perfect --seed 0", "--mode named --pretty --computer o --seed 0"),
    ] {
        let directory =
            create_directory_with_input(format!("# tictactoe {file_options}\nquit\nquit\n"));
        directory.run_game(&format!("{command_line} --record game.txt game.in"), "").success();
        assert_eq!(
            directory.read_file("game.txt").lines().next().unwrap(),
            format!("# tictactoe {effective_options}")
        );
        directory.run_game("check game.txt", "").success();
    }
}

#[test]
fn requires_computer_from_either_source() {
    for (command_line, line) in [("--level easy", "--computer o"), ("--computer o", "--level easy")]
    {
        let directory = create_directory_with_input(format!("# tictactoe {line}\nquit\n"));
        directory.run_game(&format!("{command_line} --record game.txt game.in"), "").success();
        let effective_options = "# tictactoe --computer o --level easy --seed 0\n";
        assert!(directory.read_file("game.txt").starts_with(effective_options));
    }
    let no_computer = "tictactoe: game.in: --level and --seed need --computer";
    for (command_line, line, message) in [
        ("--level easy", "", no_computer),
        (
            "--interactive --seed 1",
            "--computer o",
            "tictactoe: --level and --seed need --computer\n",
        ),
        ("", "--seed 1", no_computer),
        (
            "--seed 1",
            "--computr o",
            "tictactoe: game.in:1: invalid options line: unexpected argument",
        ),
    ] {
        let directory = create_directory_with_input(format!("# tictactoe {line}\nquit\n"));
        let run = directory.run_game(&format!("{command_line} game.in"), "");
        run.code(2).stdout("").stderr(starts_with(message));
    }
}

#[test]
fn ignores_ordinary_comments() {
    for comment in [
        "# tictactoe for Friday",
        "# tictactoe",
        "# TicTacToe - round 1",
        "# TicTacToe -- round-one, -1",
        "# Friday -- level two",
        "# Friday–level two, a-mode, -seed, – pretty",
        "# TicTacToe - level two",
        "# --prettyish --levels --seed2 --summary",
        "# ----Level 1----",
        "# ---Computer club---",
        "# ——Level 1——, -–mode, –--seed",
        "# TicTacToe --- Level 1 ---",
        "# run with -alternate",
        "# run with \u{2011}alternate",
        "# tictactoe—alternate",
        "# tictactoe – alternate",
        "# # no --pretty",
        "# # tictactoe --alternate # --pretty",
        "# # row,col,# run with --alternate",
        "# Friday # round #1",
        // The README's upgrade step for an old comment that is now an options line.
        "# # tictactoe game.in --pretty",
    ] {
        let directory = create_directory_with_input(format!("{comment}\n{SAMPLE_INPUT}"));
        directory.run_game("game.in", "").success().assert_stdout_eq(SAMPLE_TRANSCRIPT);
    }
}

#[test]
fn applies_piped_options_only_with_summary() {
    let input = build_two_game_input("# tictactoe --alternate");
    run_game("--summary", input.as_str()).success().stdout(ALTERNATE_SUMMARY);
    run_game("--alternate --pretty", input.as_str()).success().stderr("");
    run_game("--mode classic", "# tictactoe --mode named\nquit\n").success().stderr("");
    run_game("", input).code(1).stdout(contains("O goes first").not());
}

#[test]
fn rejects_conflicting_options_line() {
    let game = format!("# tictactoe --alternate\n{X_WINS_INPUT}y\n");
    create_directory_with_input(game.repeat(2))
        .run_game("--summary game.in", "")
        .success()
        .stdout(ALTERNATE_SUMMARY);
    for (input, line_number) in [
        (format!("# tictactoe --pretty\n{game}"), 2),
        (format!("{game}#TicTacToe –seed 1\n"), 8),
        (format!("{X_WINS_INPUT}y\n{game}"), 7),
        (format!("{game}# tictactoe --mode classic\n{X_WINS_INPUT}"), 8),
        (format!("{game}{game}# tictactoe --pretty\n"), 15),
        (format!("quit\n{game}"), 2),
    ] {
        let message =
            format!("tictactoe: game.in:{line_number}: expected the effective options, but found");
        create_directory_with_input(input)
            .run_game("game.in", "")
            .code(1)
            .stderr(starts_with(message));
    }
}

#[test]
fn rejects_undecodable_dash_only() {
    for option in [&b"\x96Alternate"[..], b"\x97mode=named"] {
        create_directory_with_input([b"# tictactoe ", option, b"\nquit\n"].concat())
            .run_game("game.in", "")
            .code(1)
            .stderr(contains("game.in:1: expected valid options").and(contains("not be UTF-8")));
    }
    create_directory_with_input(b"quit\n# tictactoe \x96pretty\n").run_game("game.in", "").code(1);
    create_directory_with_input(b"# TicTacToe \x96 \xDCbung 1\nquit\n")
        .run_game("game.in", "")
        .success();
    create_directory_with_input(b"# \x97\x97Level 1\x97\x97\nquit\n")
        .run_game("game.in", "")
        .success();
}

#[test]
fn ignores_options_after_invalid_line() {
    let directory = create_directory_with_input(build_two_game_input(
        "# tictactoe --alternat\n# tictactoe --alternate",
    ));
    directory
        .run_game("--summary game.in", "")
        .code(1)
        .stdout("games 2, X 2, O 0, ties 0, refused 0\n")
        .stderr(starts_with("tictactoe: game.in:1: expected valid options"));
}

#[test]
fn matches_message_snapshot() {
    let directory = TestDirectory::new();
    let long = format!("--{}", "x".repeat(60_000));
    let options =
        ["--pretty --color always", "--record new.txt", "--mode fancy", "a.in --pretty", &long];
    let from_files = options.map(|options| {
        directory.write_file("game.in", format!("# tictactoe {options}\n{SAMPLE_INPUT}"));
        get_stderr(&directory.run_game("game.in", "").code(1).assert_stdout_eq(SAMPLE_TRANSCRIPT))
    });
    assert!(!directory.get_path("new.txt").exists());
    let from_pipe = get_stderr(&run_game("", "# tictactoe --pretty\nquit\n").code(1));
    let from_comment = get_stderr(&run_game("", "# run with --mode named\nquit\n").code(1));
    let from_header = get_stderr(&run_game("", "row,col,# run with --pretty\nquit\n").code(1));
    let messages = [from_files.concat(), from_pipe, from_comment, from_header];
    insta::assert_snapshot!("messages", messages.concat());
}

#[test]
fn rejects_reference_to_unset_option() {
    let comments = [
        "# --alternate",
        "## run with --ALTERNATE.",
        "# cargo run -- --alternate",
        "# tictactoe--alternate",
        "# tictactoe--alternate --pretty",
        "# Tic-Tac-Toe -- alternate",
        "#–alternate",
        "# ---- --alternate ----",
        "# take turns (—alternate)",
        "\"# turns\";\"--alternate\"",
        "# run with \u{2011}\u{2011}alternate",
        "# Test #3: run with --alternate",
        "# tictactoe # --alternate",
        "# tictactoe --mode classic # not --alternate",
        "row,col,# run with --alternate",
        "\"# Friday\",\"# turns\",\"--alternate\"",
        "# Friday,# say,\"run with --alternate",
    ];
    let windows_1252 = &b"# run with \x96alternate"[..];
    for comment in comments.map(str::as_bytes).into_iter().chain([windows_1252]) {
        let input = [b"# Friday\n", comment, build_two_game_input("").as_bytes()].concat();
        let directory = create_directory_with_input(&input);
        let message = ":2: expected an options line, or a comment that names no option";
        directory.run_game("--summary game.in", "").code(1).stderr(contains(message));
        run_game("--pretty", input.as_slice()).code(1).stderr(contains(message));
        directory.run_game("--summary --alternate game.in", "").success().stdout(ALTERNATE_SUMMARY);
        run_game("--pretty --alternate", input).success();
    }
}

#[test]
fn tracks_each_option_separately() {
    let options = ["--mode classic", "--pretty", "--alternate", "--level easy", "--seed 1"];
    for referenced in options {
        for set_option in options {
            let input = format!("# run with {referenced}\nquit\n");
            run_game(&format!("--computer o {set_option}"), input)
                .code(i32::from(referenced != set_option));
        }
    }
    run_game("--seed 1 --computer x", "# not --computer o\nquit\n").success();
    run_game("--pretty", "# --computer o\nquit\n").code(1).stderr(contains("to set --computer,"));
}

#[test]
fn resolves_reference_in_either_order() {
    let line = "# tictactoe --alternate";
    for preamble in [format!("# needs --alternate\n{line}"), format!("{line}\n# needs --alternate")]
    {
        create_directory_with_input(build_two_game_input(&preamble))
            .run_game("--summary game.in", "")
            .success()
            .stdout(ALTERNATE_SUMMARY);
    }
    run_game("", "# --mode classic\n# tictactoe --mode classic\nquit\n").success();
}

#[test]
fn reports_first_invalid_line() {
    for (preamble, line_number) in [
        ("# --alternate\n# --pretty\n# --mode\n# --pretty\n# tictactoe --alternate\nquit", 2),
        ("# tictactoe --alternate\n# --alternate --pretty\nwrong", 2),
        ("# --pretty\n# tictactoe --alternat\nquit", 1),
        ("# tictactoe --alternat\n# --pretty\nquit", 1),
        ("\n# --pretty", 2),
        ("# --pretty\n#1,0,0\nquit", 1),
        ("# --pretty\n#1,0,0\n# tictactoe --pretty\nquit", 2),
    ] {
        let message = format!("tictactoe: game.in:{line_number}: expected ");
        create_directory_with_input(preamble)
            .run_game("game.in", "")
            .code(1)
            .stderr(starts_with(message));
    }
}

#[test]
fn allows_references_after_first_answer() {
    create_directory_with_input("1 1\n# without --pretty\nquit\n# --seed")
        .run_game("game.in", "")
        .success();
}

#[test]
fn handles_long_dash_runs() {
    let comments = ["-", "t-", "-- a ", "–a "].map(|part| format!("# {}a\n", part.repeat(12_000)));
    create_directory_with_input(comments.concat().repeat(300) + "quit")
        .run_game("game.in", "")
        .success();
}

#[test]
fn applies_options_line_in_any_comment() {
    for preamble in [
        "row,col,# tictactoe --alternate",
        "row col # tictactoe --alternate",
        "\"row\";\"col\";\"# Friday\";\"# tictactoe --alternate\";\"\"",
        "# Friday,,# tictactoe --alternate",
        "# Friday # tictactoe --alternate # round 1",
        "#\t# tictactoe --alternate",
        "# needs --alternate # tictactoe --alternate",
    ] {
        let directory = create_directory_with_input(build_two_game_input(preamble));
        directory.run_game("--summary game.in", "").success().stdout(ALTERNATE_SUMMARY);
        run_game("", build_two_game_input(preamble))
            .code(1)
            .stderr(contains(":1: expected the effective options"));
    }
}

#[test]
fn validates_options_line_after_answer() {
    for first_line in ["0,0,# tictactoe --alternate", "0 0 # first # tictactoe --alternate"] {
        let directory =
            create_directory_with_input(build_two_game_input("").replacen("\n0 0", first_line, 1));
        let message = format!(":1: expected the effective options, but found \"{first_line}\"");
        directory.run_game("--summary game.in", "").code(1).stderr(contains(message));
        directory.run_game("--summary --alternate game.in", "").success().stdout(ALTERNATE_SUMMARY);
    }
    for (input, line_number) in [
        ("# tictactoe --alternate # tictactoe --pretty\nquit\n", 1),
        ("quit\nThe end # tictactoe --pretty\n", 2),
        ("quit\n# Friday # tictactoe --pretty\n0 0\n", 2),
    ] {
        let message = format!("game.in:{line_number}: expected the effective options");
        create_directory_with_input(input)
            .run_game("game.in", "")
            .code(1)
            .stderr(contains(message));
    }
}

#[test]
fn handles_60000_comments_per_line() {
    let lines = ["#".repeat(60_000), "#-".repeat(30_000), "#--seed,".repeat(8_000)];
    let input = (lines.join("--pretty\n") + "\n").repeat(20) + "quit";
    create_directory_with_input(input)
        .run_game("--pretty --computer o --seed 1 game.in", "")
        .success();
}
