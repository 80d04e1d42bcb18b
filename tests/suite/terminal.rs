//! The game on a real pseudo-terminal.

use rexpect::session::{PtySession, spawn_command};

use crate::support::{
    BINARY, MOVE_PROMPT, SAMPLE_INPUT, SAMPLE_TRANSCRIPT, TEST_TIMEOUT, assert_text_eq,
    build_isolated_command,
};

/// Spawns `script`, where `$0` is the binary, on a pty with echo enabled.
///
/// Without `-echoctl`, macOS would echo Ctrl-D as `^D`.
fn spawn_pty_session(script: &str) -> PtySession {
    let mut command = build_isolated_command("sh");
    command.args(["-c", &format!("stty echo -echoctl; {script}; echo status $?"), BINARY]);
    spawn_command(command, TEST_TIMEOUT.as_millis().try_into().ok()).unwrap()
}

/// Sends each of `answers` at its prompt, and then Ctrl-D. Returns the output of `terminal`.
fn send_answers(mut terminal: PtySession, answers: &str) -> String {
    let mut output = String::new();
    let mut wait_for_prompt = |terminal: &mut PtySession| {
        let (before, prompt) = terminal.exp_regex(r"(by a space|for yes)\.\r\n").unwrap();
        output += &(before + &prompt);
    };
    for answer in answers.lines() {
        wait_for_prompt(&mut terminal);
        terminal.send_line(answer).unwrap();
    }
    wait_for_prompt(&mut terminal);
    terminal.send_control('d').unwrap();
    // On macOS the terminal echoes Ctrl-D, even when it ends the input.
    (output + &terminal.exp_eof().unwrap()).replace("\r\n", "\n").replace('\x04', "")
}

#[test]
fn prints_sample_then_next_game() {
    let game_start = SAMPLE_TRANSCRIPT.split_inclusive(MOVE_PROMPT).next().unwrap();
    assert_text_eq(
        send_answers(spawn_pty_session(r#""$0""#), SAMPLE_INPUT),
        format!("{SAMPLE_TRANSCRIPT}{game_start}status 0\n"),
    );
}

#[test]
fn colors_pretty_board_unless_disabled() {
    for (script, has_color) in [
        (r#""$0" --pretty"#, true),
        (r#"NO_COLOR=1 "$0" --pretty"#, false),
        (r#""$0" --pretty --color never"#, false),
        (r#""$0" --pretty | cat"#, false),
    ] {
        let output = send_answers(spawn_pty_session(script), "1 1\n");
        assert_eq!(output.contains('\x1b'), has_color, "{script}");
        assert_eq!(output.contains("| 1 |   | X |   |"), !has_color, "{script}");
    }
}

#[test]
fn omits_input_name_for_missing_computer() {
    let output = spawn_pty_session(r#""$0" --level easy"#).exp_eof().unwrap();
    assert_eq!(output, "tictactoe: --level and --seed need --computer\r\nstatus 2\r\n");
}
