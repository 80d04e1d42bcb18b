//! Color on a pipe. `terminal` tests it on a pty.

use anstream::adapter::strip_str;

use crate::support::{
    AssertStdout, SAMPLE_INPUT, SAMPLE_TRANSCRIPT, assert_text_eq, build_game_command, get_stdout,
    run_game,
};

#[test]
fn adds_only_escape_sequences() {
    for options in ["--pretty fixtures/sample.in", "--mode named fixtures/named.in"] {
        let plain = get_stdout(&run_game(options, ""));
        let colored = get_stdout(&run_game(&format!("{options} --color always"), ""));
        assert_ne!(colored, plain);
        assert_text_eq(strip_str(&colored).to_string(), plain);
    }
}

#[test]
fn leaves_narrow_board_uncolored() {
    run_game("--color always", SAMPLE_INPUT).success().assert_stdout_eq(SAMPLE_TRANSCRIPT);
}

#[test]
fn prefers_option_to_environment() {
    for (variable, color_choice, has_color) in [
        ("CLICOLOR_FORCE", "auto", true),
        ("CLICOLOR_FORCE", "never", false),
        ("NO_COLOR", "always", true),
    ] {
        let mut game =
            build_game_command(&format!("--pretty --color {color_choice} fixtures/sample.in"));
        let text = get_stdout(&game.env(variable, "1").assert());
        assert_eq!(text.contains('\x1b'), has_color, "{variable} with {color_choice}");
    }
}
