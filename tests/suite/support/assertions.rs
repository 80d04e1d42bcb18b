//! Compares two texts byte for byte, and reports only the first mismatching line.

use std::panic::{self, Location};

use assert_cmd::assert::Assert;

use super::get_stdout;

/// Extends [`Assert`] with [`assert_text_eq`] for stdout.
pub trait AssertStdout {
    /// Asserts that stdout equals `expected`.
    fn assert_stdout_eq(self, expected: impl AsRef<str>) -> Self;
}

impl AssertStdout for Assert {
    #[track_caller]
    fn assert_stdout_eq(self, expected: impl AsRef<str>) -> Self {
        assert_text_eq(get_stdout(&self), expected);
        self
    }
}

/// Asserts that `actual` equals `expected`.
#[track_caller]
pub fn assert_text_eq(actual: impl AsRef<str>, expected: impl AsRef<str>) {
    if let Some((line_number, lines)) = find_first_mismatch(actual.as_ref(), expected.as_ref()) {
        fail_test(&format!("{}: line {line_number} differs\n{lines}", Location::caller()));
    }
}

/// Fails the test with `report`. Unlike `panic!`, it prints no backtrace, which would hide it.
pub fn fail_test(report: &str) -> ! {
    eprintln!("{report}");
    panic::resume_unwind(Box::new(()))
}

/// Returns the number of the first line at which `actual` and `expected` differ, and both lines,
/// formatted.
pub fn find_first_mismatch(actual: &str, expected: &str) -> Option<(usize, String)> {
    let mut line_iterators = [expected, actual].map(|text| text.split_inclusive('\n'));
    let pairs =
        (1..).map(|line_number| (line_number, line_iterators.each_mut().map(Iterator::next)));
    let (line_number, pair) =
        pairs.take_while(|(_, pair)| *pair != [None; 2]).find(|(_, [a, b])| a != b)?;
    let escape_whitespace =
        |line: &str| line.replace(' ', "·").replace('\r', "␍").replace('\n', "␊");
    let [expected, actual] =
        pair.map(|line| line.map_or("(the end)".to_owned(), escape_whitespace));
    Some((line_number, format!("  expected: {expected}\n    actual: {actual}")))
}

/// Returns `transcript` without its options line, which is what the game writes to stdout.
pub fn strip_options_line(transcript: &str) -> &str {
    let split = transcript.split_once('\n').filter(|(first, _)| first.starts_with("# tictactoe"));
    split.map_or(transcript, |(_, dialogue)| dialogue)
}

#[test]
fn locates_mismatch_in_any_byte() {
    let expected = "X's turn.\n1 1\n";
    assert_eq!(find_first_mismatch(expected, expected), None);
    for (actual, line_number, actual_line) in [
        ("X's turn.\r\n1 1\n", 1, "X's·turn.␍␊"),
        ("X's turn.\n1 1", 2, "1·1"),
        ("X's turn.\n", 2, "(the end)"),
        ("X's turn.\n1 1\n\n", 3, "␊"),
    ] {
        let (actual_number, lines) = find_first_mismatch(actual, expected).unwrap();
        assert_eq!(
            (actual_number, lines.split("actual: ").nth(1)),
            (line_number, Some(actual_line))
        );
    }
}
