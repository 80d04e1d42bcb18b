//! The players' names.

use predicates::str::{contains, ends_with};

use crate::support::{
    AssertStdout, NAMED_INPUT, NAMED_TRANSCRIPT, assert_text_eq, generate_encoding_variants,
    record_transcript, record_with_status, run_check, run_game, strip_options_line,
};

const INTERACTIVE_OPTIONS: &str = "--mode named --interactive";
const NAME_TOO_LONG_MESSAGE: &str = "That name is too long: use at most 100 characters.";
const NAME_UNPRINTABLE_MESSAGE: &str =
    "That name has characters that cannot be shown: is the text UTF-8?";
const NAME_PROMPT: &str = "Player 1, you are X. What is your name?\n";

#[test]
fn accepts_named_input_in_any_encoding() {
    for bytes in generate_encoding_variants(NAMED_INPUT) {
        run_game("--mode named", bytes)
            .code(1)
            .assert_stdout_eq(strip_options_line(NAMED_TRANSCRIPT));
    }
}

#[test]
fn defaults_blank_names() {
    run_game(INTERACTIVE_OPTIONS, "\n \n")
        .success()
        .stdout(contains("\nPlayer 1 (X) vs. Player 2 (O)\n"));
}

#[test]
fn accepts_100_character_name() {
    let name = "語".repeat(100);
    run_game(INTERACTIVE_OPTIONS, format!("{name}\n#2\n"))
        .stdout(contains(format!("\n{name} (X) vs. #2 (O)\n")));
}

#[test]
fn retries_invalid_name_only_interactively() {
    for (name, cause) in [
        ("語".repeat(101), NAME_TOO_LONG_MESSAGE),
        ("\x1b[1mAda".to_owned(), NAME_UNPRINTABLE_MESSAGE),
    ] {
        let input = format!("{name}\nAda\nBo\n");
        run_game(INTERACTIVE_OPTIONS, input.as_str())
            .success()
            .stdout(contains(format!("{NAME_PROMPT}{cause}\n{NAME_PROMPT}")))
            .stdout(contains("Ada (X) vs. Bo (O)"));
        run_game("--mode named", input)
            .code(2)
            .assert_stdout_eq(NAME_PROMPT)
            .stderr(format!("tictactoe: <stdin>:1: {cause}\n"));
    }
}

#[test]
fn rejects_eof_among_names() {
    run_game("--mode named", "Ada\n").code(1).stdout(ends_with("name?\n")).stderr(contains(":1: "));
}

#[test]
fn quits_at_name_without_recording() {
    for word in ["quit", " EXIT "] {
        run_game(INTERACTIVE_OPTIONS, format!("{word}\nBo\n"))
            .success()
            .assert_stdout_eq(NAME_PROMPT)
            .stderr("");
        let transcript = record_transcript(INTERACTIVE_OPTIONS, format!("Ada\n{word}\n"));
        assert_text_eq(&transcript, record_transcript(INTERACTIVE_OPTIONS, "Ada\n"));
        run_check(transcript).success();
    }
    run_game(INTERACTIVE_OPTIONS, "Q\nhelp\n").stdout(contains("Q (X) vs. help (O)"));
}

#[test]
fn accepts_quit_as_batch_name() {
    let transcript = record_with_status("--mode named", "quit\nexit\n", &[1]);
    assert!(transcript.contains("quit (X) vs. exit (O)"), "{transcript}");
    run_check(transcript).success();
}
