//! `fixtures/rules`: its coverage criterion, and the bugs that it must detect.

use std::collections::BTreeSet;
use std::fs;

use crate::all_games::WINNING_LINES;
use crate::support::{MOVE_PROMPT, RULES_DIRECTORY, assert_bug_detected};

/// The maximum number of games in a file. Students may start each game by recursion, whose depth is
/// limited.
const MAX_GAMES_PER_FILE: usize = 40;

const EMPTY: char = ' ';

type CellTriple = [u8; 3];

/// Returns the answers of each transcript.
fn read_answers_by_file() -> Vec<Vec<String>> {
    let answers = |transcript: String| {
        let lines: Vec<_> = transcript.split_inclusive('\n').collect();
        let is_prompt = |line: &str| line == MOVE_PROMPT || line.starts_with("Another game?");
        let answered = lines.windows(2).filter(|pair| is_prompt(pair[0]));
        answered.map(|pair| pair[1].trim().to_owned()).collect()
    };
    let files = fs::read_dir(RULES_DIRECTORY).unwrap().map(|entry| entry.unwrap().path());
    files.map(|path| answers(fs::read_to_string(path).unwrap())).collect()
}

/// Returns the row and the column, if `answer` is a move.
fn parse_coordinates(answer: &str) -> Option<[i8; 2]> {
    answer.split_once(' ').map(|numbers| <[_; 2]>::from(numbers).map(|text| text.parse().unwrap()))
}

/// Splits `answers` into games, and returns the moves of each, including the refused ones.
fn split_games(answers: &[String]) -> Vec<Vec<[i8; 2]>> {
    let moves =
        |game: &[String]| game.iter().filter_map(|answer| parse_coordinates(answer)).collect();
    answers.split_inclusive(|answer| parse_coordinates(answer).is_none()).map(moves).collect()
}

/// Returns an iterator over all combinations of three cells.
fn iter_cell_triples() -> impl Iterator<Item = CellTriple> {
    (0..9).flat_map(|a| (a + 1..9).flat_map(move |b| (b + 1..9).map(move |c| [a, b, c])))
}

/// A situation that a game can cover.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
enum CoverageCase {
    Win { mark: char, line: CellTriple, last_move: u8 },
    WinBeside { mark: char, line: CellTriple, other_cell: u8, content: char },
    WinBesideEmptyLine { mark: char, line: CellTriple, parallel: CellTriple },
    WinOnNinthMove(CellTriple),
    WinOnTwoLines,
    TieEndsOn(u8),
    OutOfRange([i8; 2]),
    // Eight cells are occupied, and an index that wraps or overflows into another row hits a mark.
    OutOfRangeOnMark([i8; 2]),
    // In these three, the game continues after five or more moves.
    EmptyLine(CellTriple),
    ThreeMarks(char, CellTriple),
    OnlyFreeCell(u8),
}

/// Returns the cases that the transcripts must cover.
fn list_required_cases() -> BTreeSet<CoverageCase> {
    let mut cases = BTreeSet::from([CoverageCase::WinOnTwoLines]);
    // A range check on strings, such as `row in "012"` or `"0" <= row <= "2"`, accepts 12.
    cases.extend([[12, 0], [0, 12]].map(CoverageCase::OutOfRange));
    // In Python, `board[-1]` is the last row. In C, `board[1][3]` is `board[2][0]`.
    for number in [-3, -2, -1, 3, 4] {
        cases.extend([[number, 1], [1, number]].map(CoverageCase::OutOfRangeOnMark));
    }
    cases.extend(
        (0..9).flat_map(|cell| [CoverageCase::TieEndsOn(cell), CoverageCase::OnlyFreeCell(cell)]),
    );
    for line in WINNING_LINES {
        cases.extend([CoverageCase::WinOnNinthMove(line), CoverageCase::EmptyLine(line)]);
        // O cannot win like this: X would have filled the third parallel line first.
        for parallel in
            WINNING_LINES.into_iter().filter(|other| !other.iter().any(|c| line.contains(c)))
        {
            cases.insert(CoverageCase::WinBesideEmptyLine { mark: 'X', line, parallel });
        }
        for mark in ['X', 'O'] {
            cases.extend(line.map(|last_move| CoverageCase::Win { mark, line, last_move }));
            for other_cell in (0..9).filter(|cell| !line.contains(cell)) {
                let case = |content| CoverageCase::WinBeside { mark, line, other_cell, content };
                cases.extend([EMPTY, 'X', 'O'].map(case));
            }
        }
    }
    for cells in iter_cell_triples().filter(|cells| !WINNING_LINES.contains(cells)) {
        cases.extend(['X', 'O'].map(|mark| CoverageCase::ThreeMarks(mark, cells)));
    }
    cases
}

/// Returns the cases that a game with these `moves`, including the refused ones, covers.
fn collect_game_cases(moves: &[[i8; 2]]) -> Vec<CoverageCase> {
    let mut cases = Vec::new();
    let mut played = Vec::new();
    for &[row, column] in moves {
        let cell = (row * 3 + column).rem_euclid(9).cast_unsigned();
        if !(0..3).contains(&row) || !(0..3).contains(&column) {
            cases.push(CoverageCase::OutOfRange([row, column]));
            let wrapped_cell = (row.rem_euclid(3) * 3 + column.rem_euclid(3)).cast_unsigned();
            if played.len() == 8 && played.contains(&cell) && played.contains(&wrapped_cell) {
                cases.push(CoverageCase::OutOfRangeOnMark([row, column]));
            }
        } else if !played.contains(&cell) {
            played.push(cell);
        }
    }
    cases.extend((5..=played.len()).flat_map(|count| collect_last_move_cases(&played[..count])));
    cases
}

/// Returns the cases that the last of `moves` covers.
fn collect_last_move_cases(moves: &[u8]) -> Vec<CoverageCase> {
    let content = |cell| match moves.iter().position(|&played| played == cell) {
        Some(turn) => ['X', 'O'][turn % 2],
        None => EMPTY,
    };
    let contains_only = |expected| move |cells: &CellTriple| cells.map(content) == [expected; 3];
    let empty_lines = WINNING_LINES.into_iter().filter(contains_only(EMPTY));
    let last_move = *moves.last().unwrap();
    let mark = content(last_move);

    let mut cases = Vec::new();
    match WINNING_LINES.into_iter().filter(contains_only(mark)).collect::<Vec<_>>()[..] {
        [] if moves.len() == 9 => cases.push(CoverageCase::TieEndsOn(last_move)),
        [] => {
            cases.extend(empty_lines.map(CoverageCase::EmptyLine));
            cases.extend(
                iter_cell_triples()
                    .filter(contains_only(mark))
                    .map(|cells| CoverageCase::ThreeMarks(mark, cells)),
            );
            let free = (0..9).filter(|&cell| content(cell) == EMPTY && moves.len() == 8);
            cases.extend(free.map(CoverageCase::OnlyFreeCell));
        }
        [line] => {
            cases.push(CoverageCase::Win { mark, line, last_move });
            for other_cell in 0..9 {
                let content = content(other_cell);
                cases.push(CoverageCase::WinBeside { mark, line, other_cell, content });
            }
            for parallel in empty_lines {
                cases.push(CoverageCase::WinBesideEmptyLine { mark, line, parallel });
            }
            cases.extend((moves.len() == 9).then_some(CoverageCase::WinOnNinthMove(line)));
        }
        // This covers neither line, since each would mask a bug in the test of the other.
        _ => cases.push(CoverageCase::WinOnTwoLines),
    }
    cases
}

#[test]
fn covers_every_required_case() {
    let mut missing = list_required_cases();
    assert_eq!(missing.len(), 547);
    for game in read_answers_by_file().iter().flat_map(|answers| split_games(answers)) {
        for case in collect_game_cases(&game) {
            missing.remove(&case);
        }
    }
    assert_eq!(missing.first(), None, "{} cases are missing", missing.len());
}

#[test]
fn limits_games_per_file() {
    for answers in read_answers_by_file() {
        assert!(split_games(&answers).len() <= MAX_GAMES_PER_FILE);
    }
}

#[test]
fn confines_negative_numbers_to_one_file() {
    let has_negative = |answers: &&Vec<String>| answers.iter().any(|answer| answer.contains('-'));
    assert_eq!(read_answers_by_file().iter().filter(has_negative).count(), 1);
}

#[test]
fn detects_win_condition_bugs() {
    for mark in ["X", "O"] {
        for line in 0..8 {
            assert_bug_detected(&[&format!("{mark}-misses-line-{line}")]);
        }
        for (line, cell) in [(0, 2), (1, 3), (2, 7), (3, 6), (4, 4), (5, 2), (6, 8), (7, 4)] {
            assert_bug_detected(&[&format!("{mark}-line-{line}-without-{cell}")]);
        }
    }
    for flag in ["empty-line-hides-win", "tie-before-win", "win-and-tie"] {
        assert_bug_detected(&[flag]);
    }
}

#[test]
fn detects_accepted_illegal_move() {
    let covers = ["X-covers-X", "X-covers-O", "O-covers-X", "O-covers-O"];
    for flag in [&covers[..], &["checks-only-twice", "counts-refusals"]].concat() {
        assert_bug_detected(&[flag]);
    }
    for number in [-2, -1, 3, 4, 12] {
        assert_bug_detected(&[&format!("takes-row={number}")]);
        assert_bug_detected(&[&format!("takes-column={number}")]);
    }
}

#[test]
fn detects_indexing_before_range_check() {
    for bug in ["row-wraps", "column-wraps", "column-overflows"] {
        for number in [-3, -2, -1, 3, 4] {
            assert_bug_detected(&[&format!("{bug}={number}")]);
        }
    }
}

#[test]
fn detects_incomplete_reset() {
    for result in ["X", "O", "tie"] {
        for bug in ["keeps-board", "keeps-count", "O-starts"] {
            assert_bug_detected(&[&format!("{bug}-after-{result}")]);
        }
    }
    for flag in ["yes=Y", "yes=y", "yes=Yyn", "yes=YyN"] {
        assert_bug_detected(&[flag]);
    }
}
