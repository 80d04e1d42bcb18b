//! `--record`.

use predicates::str::{contains, starts_with};

use crate::support::{
    AssertStdout, Driver, MAX_LINE_BYTES, MOVE_PROMPT, SAMPLE_INPUT, SAMPLE_TRANSCRIPT,
    TestDirectory, X_WINS_INPUT, record_with_status,
};
use crate::support::{assert_text_eq, get_stdout, record_transcript, run_check, run_game};

#[test]
fn records_sample_exactly() {
    let directory = TestDirectory::new();
    directory
        .run_game("--record game.txt", SAMPLE_INPUT)
        .success()
        .assert_stdout_eq(SAMPLE_TRANSCRIPT);
    assert_text_eq(directory.read_file("game.txt"), SAMPLE_TRANSCRIPT);
    assert_text_eq(
        record_transcript("--mode classic --color always", SAMPLE_INPUT),
        SAMPLE_TRANSCRIPT,
    );
    let game_start = SAMPLE_TRANSCRIPT.split_inclusive(MOVE_PROMPT).next().unwrap();
    assert_text_eq(
        record_transcript("--interactive", SAMPLE_INPUT),
        [SAMPLE_TRANSCRIPT, game_start].concat(),
    );
}

#[test]
fn writes_options_line_without_color() {
    for (options, recorded_options) in [
        ("--pretty", "--pretty"),
        ("--alternate --mode named", "--mode named --alternate"),
        ("--computer X --level perfect", "--computer x --seed 0"),
        ("--seed 7 --computer o --mode named", "--mode named --computer o --seed 7"),
        ("--level easy --computer o --pretty", "--pretty --computer o --level easy --seed 0"),
    ] {
        let input = "é\t1\n1 1\n2 2\n";
        let expected =
            format!("# tictactoe {recorded_options}\n{}", get_stdout(&run_game(options, input)));
        assert_text_eq(
            record_with_status(&format!("{options} --color always"), input, &[1]),
            expected,
        );
    }
}

#[test]
fn replays_blank_and_comment_answers() {
    for input in ["\n", "\n\n1 1\n", "# note\n", &format!("{X_WINS_INPUT}\nY\n")] {
        for mode in ["classic", "named"] {
            run_check(record_transcript(
                &format!("--interactive --computer o --mode {mode}"),
                input,
            ))
            .success();
        }
    }
}

#[test]
fn replays_longest_answers() {
    let input =
        format!("{}\n{} 1\nquit\n", "\x07".repeat(MAX_LINE_BYTES), "0".repeat(MAX_LINE_BYTES - 2));
    run_check(record_with_status("", input, &[1])).success().stdout(starts_with("ok game.txt\n"));
}

#[test]
fn flushes_recording_before_prompt() {
    for options in [&[][..], &["--interactive"]] {
        let directory = TestDirectory::new();
        let path = directory.get_path("game.txt");
        let mut driver =
            Driver::spawn_game(&[options, &["--record", path.to_str().unwrap()]].concat());
        driver.wait_for_prompt();
        driver.send_bytes("00\n");
        driver.wait_for_prompt();
        driver.child.kill().unwrap();
        driver.close_stdin_and_wait();
        assert_text_eq(
            directory.read_file("game.txt"),
            SAMPLE_TRANSCRIPT.split_once("33\n").unwrap().0,
        );
        directory.run_game("check game.txt", "").success().stdout(contains("(unfinished game)"));
    }
}

#[test]
fn preserves_existing_file() {
    let directory = TestDirectory::new();
    directory.write_file("game.in", SAMPLE_INPUT);
    for options in ["--record game.in", "--record game.in game.in"] {
        directory.run_game(options, "").code(2).stdout("").stderr(
            "tictactoe: game.in already exists, and --record never overwrites: \
             delete it, or choose another name\n",
        );
        assert_eq!(directory.read_file("game.in"), SAMPLE_INPUT);
    }
}

#[test]
fn reports_creation_error() {
    let run = TestDirectory::new().run_game("--record missing/game.txt", "");
    run.code(2).stdout("").stderr(contains("cannot write to missing/game.txt: "));
}

#[test]
fn creates_nothing_on_startup_error() {
    let directory = TestDirectory::new();
    for options in ["missing.in", ".", "game.txt", "--summary --interactive", "- -", "--seed 1"] {
        directory.run_game(&format!("--record game.txt {options}"), "").code(2);
        assert!(!directory.get_path("game.txt").exists(), "{options}");
    }
}

#[test]
fn removes_recording_on_status_2() {
    let directory = TestDirectory::new();
    let invalid_name = "x".repeat(101);
    directory.write_file("game.in", &invalid_name);
    directory.run_game("--mode named --record game.txt game.in", "").code(2);
    assert!(!directory.get_path("game.txt").exists());

    // A recording is kept at status 1, and for a pipe, where it may be the only copy of the
    // answers.
    directory.run_game("--record game.txt game.in", "").code(1);
    assert!(directory.read_file("game.txt").contains(&invalid_name));
    directory.run_game("--mode named --record piped.txt", format!("Ann\n{invalid_name}")).code(2);
    assert!(directory.read_file("piped.txt").contains("Ann"));
}

#[cfg(target_os = "linux")]
#[test]
fn removes_recording_on_stdout_error() {
    let directory = TestDirectory::new();
    directory.write_file("game.in", SAMPLE_INPUT);
    for options in ["game.in", "--summary game.in", "< game.in", "--interactive game.in"] {
        directory.run_shell(&format!(r#""$0" --record game.txt {options} > /dev/full"#)).code(2);
        assert!(!directory.get_path("game.txt").exists(), "{options}");
    }
}

#[cfg(unix)]
#[test]
fn keeps_file_that_replaced_recording() {
    let directory = TestDirectory::new();
    // The game blocks on its full pipe long before it reads the line that is too long.
    directory.write_file("game.in", SAMPLE_INPUT.repeat(1_000) + &"x".repeat(MAX_LINE_BYTES + 1));
    let replace = "read line; mv game.txt moved.txt; echo mine > game.txt; cat > /dev/null";
    directory
        .run_shell(&format!(r#""$0" --record game.txt game.in | {{ {replace}; }}"#))
        .stderr(contains("the line is too long"));
    assert_eq!(directory.read_file("game.txt"), "mine\n");
}

#[cfg(unix)]
#[test]
fn reports_write_error() {
    let directory = TestDirectory::new();
    directory.write_file("game.in", SAMPLE_INPUT);
    directory
        .run_shell(r#"trap '' XFSZ; ulimit -f 1; "$0" --record game.txt game.in"#)
        .code(2)
        .stderr(contains("game.txt: File too large"));
}

#[test]
fn rejects_dash_as_path() {
    let directory = TestDirectory::new();
    directory.run_game("--record -", "").code(2).stdout("");
    assert!(!directory.get_path("-").exists());
}

#[cfg(unix)]
#[test]
fn continues_batch_recording_on_broken_pipe() {
    let directory = TestDirectory::new();
    directory.write_file("many.in", SAMPLE_INPUT.repeat(1_000));
    let run = |options| {
        let script = format!(r#"{{ "$0" {options} many.in; echo "status $?" >&2; }} | head -1"#);
        directory.run_shell(&script).stderr("status 0\n");
    };
    run("--record batch.txt");
    run("--record interactive.txt --interactive");
    assert_text_eq(directory.read_file("batch.txt"), SAMPLE_TRANSCRIPT.repeat(1_000));
    assert!(directory.read_file("interactive.txt").len() < SAMPLE_TRANSCRIPT.len() * 1_000);
    directory.run_game("check interactive.txt", "").success();
}

#[cfg(unix)]
#[test]
fn suggests_deleting_only_regular_file() {
    for path in ["/dev/null", "fixtures"] {
        run_game(&format!("--record {path}"), "").code(2).stderr(format!(
            "tictactoe: {path} already exists, and --record never overwrites: choose another name\n"
        ));
    }
}
