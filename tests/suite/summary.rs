//! `--summary`.

use predicates::str::contains;

use crate::all_games::generate_all_games;
use crate::support::{
    SAMPLE_INPUT, SAMPLE_TRANSCRIPT, X_WINS_INPUT, assert_text_eq, record_transcript, run_game,
};

#[test]
fn matches_published_game_counts() {
    run_game("--summary", generate_all_games(0).concat())
        .success()
        .stdout("games 255168, X 131184, O 77904, ties 46080, refused 0\n")
        .stderr("");
}

#[test]
fn counts_every_refusal() {
    run_game("--summary --mode named fixtures/named.in", "")
        .code(1)
        .stdout("games 2, X 1, O 0, ties 1, refused 4\n")
        .stderr(contains("named.in:7: "));
}

#[test]
fn excludes_unfinished_game() {
    run_game("--summary", format!("{X_WINS_INPUT}y\n1 1\n"))
        .code(1)
        .stdout("games 1, X 1, O 0, ties 0, refused 0\n");
}

#[test]
fn rejects_interactive_summary() {
    run_game("--summary --interactive", "")
        .code(2)
        .stdout("")
        .stderr(contains("non-interactive input"));
}

#[test]
fn records_dialogue_with_summary() {
    assert_text_eq(record_transcript("--summary", SAMPLE_INPUT), SAMPLE_TRANSCRIPT);
}
