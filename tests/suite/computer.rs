//! The seed of the computer's moves. Fixtures pin a game at each level.

use crate::support::{assert_text_eq, get_stdout, run_game};

/// Returns the dialogue of 40 first moves by the computer, with the additional `options`.
fn play_openings(options: &str) -> String {
    get_stdout(&run_game(&format!("--computer x {options}"), "restart\n".repeat(39)))
}

#[test]
fn defaults_batch_seed_to_zero() {
    assert_text_eq(play_openings(""), play_openings("--seed 0"));
    assert_ne!(play_openings(""), play_openings("--seed 1"));
    assert_ne!(play_openings(""), play_openings("--seed 9223372036854775808"));
}

#[test]
fn randomizes_interactive_seed() {
    assert_ne!(play_openings("--interactive"), play_openings("--interactive"));
    assert_text_eq(
        play_openings("--interactive --seed 7"),
        play_openings("--interactive --seed 7"),
    );
}
