//! Encodings, refusals and the end of the input, for batch and interactive input.

use predicates::str::{contains, ends_with};

use crate::support::{
    AssertStdout, MOVE_PROMPT, SAMPLE_INPUT, SAMPLE_TRANSCRIPT, X_WINS_INPUT,
    generate_encoding_variants, get_stdout, run_game,
};

#[test]
fn accepts_any_input_encoding() {
    let annotated = format!("# A game.\n\n{}", SAMPLE_INPUT.replace('\n', " \t\n\n  # Why?\n "));
    for bytes in
        [generate_encoding_variants(SAMPLE_INPUT), generate_encoding_variants(&annotated)].concat()
    {
        run_game("", bytes).success().assert_stdout_eq(SAMPLE_TRANSCRIPT).stderr("");
    }
}

#[test]
fn refuses_once_and_prompts_again() {
    let answers: [(&[u8], i32); 7] = [
        (b"a b", 1),
        (b"-1 0", 0),
        (b"99999999999999999999 0", 0),
        (b"0 0", 0),
        (b"\x1b[A", 1),
        (b"\xC3", 1),
        (b"1 1\x0c", 1),
    ];
    for (answer, status) in answers {
        let text = get_stdout(&run_game("", [b"0 0\n", answer, b"\nquit\n"].concat()).code(status));
        let refusals = text.matches("try again").count() + text.matches("already taken").count();
        assert_eq!((refusals, text.matches("O's turn.").count()), (1, 2), "{text}");
    }
}

#[test]
fn accepts_concatenated_byte_order_marks() {
    let with_bom = format!("\u{feff}{SAMPLE_INPUT}");
    run_game("", with_bom.repeat(2))
        .success()
        .assert_stdout_eq(SAMPLE_TRANSCRIPT.repeat(2))
        .stderr("");
}

#[test]
fn allows_eof_only_between_games() {
    for end in ["", "y\n", "y\n# No more.\n", "help\n", "n\n"] {
        run_game("", format!("{X_WINS_INPUT}{end}")).success().stderr("");
    }
    for end in ["y\n1 1\n", "y\nhelp\n", "y\nrestart\n"] {
        run_game("", format!("{X_WINS_INPUT}{end}")).code(1).stderr(contains("<stdin>:7: "));
    }
}

#[test]
fn answers_interactive_lines_without_echo() {
    let run = run_game("--interactive", "\n# note\n1 1\n").success().stderr("");
    let text = get_stdout(&run);
    assert_eq!(text.matches(&format!("{MOVE_PROMPT}Invalid entry")).count(), 2, "{text}");
    assert!(text.contains(&format!("{MOVE_PROMPT}You have entered row #1")), "{text}");
}

#[test]
fn starts_game_after_interactive_yes() {
    run_game("--interactive", SAMPLE_INPUT).success().stdout(ends_with(MOVE_PROMPT));
}
