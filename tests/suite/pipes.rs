//! Pipes whose other end writes answers and reads prompts while the game runs.

use crate::support::{
    Driver, MOVE_PROMPT, SAMPLE_INPUT, SAMPLE_TRANSCRIPT, X_WINS_INPUT, assert_text_eq,
};

/// The prompts for the five moves of [`X_WINS_INPUT`], for a new game, and for that game's first
/// move.
const SECOND_GAME_PROMPT_COUNT: usize = 5 + 1 + 1;

#[test]
fn avoids_deadlock_with_waiting_writer() {
    for (options, line_end) in [(&[][..], "\n"), (&[], "\r"), (&["--interactive"], "\n")] {
        let mut driver = Driver::spawn_game(options);
        for answer in format!("{X_WINS_INPUT}Y\n").repeat(2).lines() {
            driver.wait_for_prompt();
            driver.send_bytes(format!("{answer}{line_end}"));
        }
        driver.wait_for_prompt();
        let (text, status) = driver.close_stdin_and_wait();
        assert_eq!((text.matches("New Game").count(), status), (3, Some(0)));
    }
}

#[test]
fn skips_lookahead_after_timeout() {
    let mut driver = Driver::spawn_game(&[]);
    driver.send_bytes(format!("{X_WINS_INPUT}Y\n"));
    (0..SECOND_GAME_PROMPT_COUNT).for_each(|_| driver.wait_for_prompt());
    // This Y has no line ending, so the game reads it only together with the end of the input.
    driver.send_bytes(format!("{X_WINS_INPUT}Y"));
    assert!(driver.close_stdin_and_wait().0.ends_with(MOVE_PROMPT));
}

#[test]
fn reproduces_sample_when_pipe_closes() {
    let mut driver = Driver::spawn_game(&[]);
    for answer in SAMPLE_INPUT.split_inclusive('\n') {
        driver.wait_for_prompt();
        driver.send_bytes(answer);
    }
    let (text, status) = driver.close_stdin_and_wait();
    assert_text_eq(text, SAMPLE_TRANSCRIPT);
    assert_eq!(status, Some(0));
}

#[test]
fn exits_after_no_with_open_pipe() {
    for (rest, status) in [("", 0), ("# Done.\nn\n", 0), ("0 0\n", 1)] {
        let mut driver = Driver::spawn_game(&[]);
        driver.send_bytes(format!("{X_WINS_INPUT}n\n{rest}"));
        let (text, code) = driver.wait_for_exit();
        assert!(text.ends_with("n\nThanks for playing.\n"), "{text}");
        assert_eq!(code, Some(status), "{rest}");
    }
}

#[test]
fn finds_buffered_move_after_timeout() {
    let mut driver = Driver::spawn_game(&[]);
    driver.send_bytes(format!("{X_WINS_INPUT}Y\n"));
    (0..SECOND_GAME_PROMPT_COUNT).for_each(|_| driver.wait_for_prompt());
    driver.send_bytes("quit\n0 0\n");
    assert_eq!(driver.wait_for_exit().1, Some(1));
}

#[cfg(unix)]
#[test]
fn exits_on_infinite_input_after_no() {
    crate::support::run_shell(&format!(
        r#"{{ printf '{X_WINS_INPUT}'; yes n 2> /dev/null; }} | "$0""#
    ))
    .success()
    .stderr("");
}

#[cfg(unix)]
#[test]
fn reads_to_eof_for_summary() {
    let late_move = r#"{ echo quit; sleep 1.5; echo 0 0; } | "$0" --summary"#;
    crate::support::run_shell(late_move).code(1).stderr(predicates::str::contains("<stdin>:2: "));
}

#[cfg(unix)]
#[test]
fn exits_zero_on_broken_pipe() {
    crate::support::run_shell(
        r#"yes restart 2> /dev/null | { "$0"; echo "status $?" >&2; } | head -1"#,
    )
    .stdout("New Game: X goes first.\n")
    .stderr("status 0\n");
}
