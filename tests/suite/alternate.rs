//! `--alternate`.

use predicates::str::contains;

use crate::support::{
    AssertStdout, SAMPLE_INPUT, SAMPLE_TRANSCRIPT, X_WINS_INPUT, get_stdout, run_game,
};

/// Returns the first player of each game in a run with `options` and `input`.
fn collect_first_players(options: &str, input: &str) -> Vec<String> {
    let text = get_stdout(&run_game(options, input));
    let first_lines = text.lines().filter_map(|line| line.strip_suffix(" goes first."));
    first_lines.map(|first_line| first_line.split_once(": ").unwrap().1.to_owned()).collect()
}

#[test]
fn alternates_only_after_finished_game() {
    let input =
        format!("restart\n{X_WINS_INPUT}y\n1 1\nrestart\n{X_WINS_INPUT}restart\nscore\nquit\n");
    assert_eq!(collect_first_players("--alternate", &input), ["X", "X", "O", "O", "X"]);
    assert_eq!(collect_first_players("", &input), ["X"; 5]);
    run_game("--alternate", input).success().stdout(contains("Score: X 1, O 1, ties 0."));
    run_game("--alternate", SAMPLE_INPUT).success().assert_stdout_eq(SAMPLE_TRANSCRIPT);
}

#[test]
fn keeps_marks_of_named_players() {
    let input = "Ada\nBo\n1 1\n2 1\n1 2\n2 2\n1 3\ny\nquit\n";
    assert_eq!(collect_first_players("--alternate --mode named", input), ["Ada", "Bo"]);
    run_game("--alternate --mode named", input)
        .stdout(contains("(O). Enter a row and a column, each from 1 to 3.\nquit"));
}

#[test]
fn hints_for_mark_to_move() {
    // X has the top left two cells and O the two below, first with X to move and then with O.
    let input = "0 0\n1 0\n0 1\n1 1\nhint\n0 2\ny\n1 0\n0 0\n1 1\n0 1\nhint\nquit\n";
    let text = get_stdout(&run_game("--alternate", input).success());
    let hints: Vec<_> = text.lines().filter(|line| line.starts_with("Hint")).collect();
    assert_eq!(hints, ["Hint: 0 2 (best play wins).", "Hint: 1 2 (best play wins)."]);
}
