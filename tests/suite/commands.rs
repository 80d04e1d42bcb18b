//! `hint`, `undo`, `restart` and `score`.

use predicates::str::contains;

use crate::support::{MOVE_PROMPT, X_WINS_INPUT, get_stdout, run_game};

const NOTHING_TO_UNDO_MESSAGE: &str = "There is no move to take back.";

/// Returns the rows of the last board in `text`, bottom row first.
fn extract_last_board(text: &str) -> Vec<&str> {
    text.lines().rev().filter(|line| line.starts_with('|')).take(3).collect()
}

#[test]
fn hints_at_lost_position() {
    run_game("", "0 0\n0 1\n1 1\nhint\n").stdout(contains("Hint: 2 2 (best play loses).\n"));
}

#[test]
fn undoes_to_empty_board() {
    let text = get_stdout(&run_game("", "0 0\n1 1\n2 2\nundo\nundo\nundo\nundo\n"));
    assert_eq!(text.matches("Move taken back.").count(), 3);
    assert_eq!(extract_last_board(&text), extract_last_board(&get_stdout(&run_game("", ""))));
    assert!(text.contains(&format!("{NOTHING_TO_UNDO_MESSAGE}\nX's turn.")));
}

#[test]
fn limits_undo_to_current_game() {
    run_game("", format!("{X_WINS_INPUT}undo\n"))
        .code(1)
        .stdout(contains("undo\nThe game is over"));
    run_game("", format!("{X_WINS_INPUT}y\nundo\n")).stdout(contains(NOTHING_TO_UNDO_MESSAGE));
    run_game("", "1 1\nrestart\nundo\n").stdout(contains(NOTHING_TO_UNDO_MESSAGE));
}

#[test]
fn undoes_computer_response_not_opening() {
    for options in ["--computer o", "--computer x --seed 1"] {
        let initial_output = get_stdout(&run_game(options, ""));
        let text = get_stdout(&run_game(options, "1 1\nundo\nundo\n"));
        assert_eq!(text.matches("Move taken back.").count(), 1, "{text}");
        assert_eq!(extract_last_board(&text), extract_last_board(&initial_output));
        assert!(text.contains(NOTHING_TO_UNDO_MESSAGE) && text.ends_with(MOVE_PROMPT));
    }
}

#[test]
fn scores_only_finished_games() {
    let o_wins = format!("2 2\n{X_WINS_INPUT}");
    let input =
        format!("{X_WINS_INPUT}y\n{o_wins}y\n{o_wins}score\ny\n1 1\nundo\n1 1\nrestart\nscore\n");
    let text = get_stdout(&run_game("", input));
    assert_eq!(text.matches("score\nScore: X 1, O 2, ties 0.\n").count(), 2, "{text}");
}
