//! Detects a mismatch that duplicates the previous one, so that its report can be shortened.

use super::mismatch::Mismatch;
use crate::io::sanitize_text;

/// The text that replaces the body of a duplicate report.
const DUPLICATE_MESSAGE: &str = "The same mismatch as in the report above, apart from any numbers.";

/// The signs that may precede a number.
const SIGNS: [char; 2] = ['-', '+'];

/// Returns the short report for `mismatch`, if it duplicates `previous`.
///
/// Numbers are ignored, since one bug occurs at a different move in each transcript.
pub fn format_duplicate_report(mismatch: &Mismatch, previous: &Mismatch) -> Option<String> {
    let is_duplicate = is_equal_ignoring_numbers(&mismatch.expected, &previous.expected)
        && is_equal_ignoring_numbers(&mismatch.actual, &previous.actual)
        && is_equal_ignoring_numbers(&mismatch.last_output, &previous.last_output);
    is_duplicate
        .then(|| format!("FAILED {}\n  {DUPLICATE_MESSAGE}\n", sanitize_text(&mismatch.location)))
}

/// Returns whether `text` and `other` have equal lines, apart from their numbers.
fn is_equal_ignoring_numbers(text: &str, other: &str) -> bool {
    text.lines().map(strip_numbers).eq(other.lines().map(strip_numbers))
}

/// Returns `line` without its digits, their signs and its indentation.
///
/// The indentation is removed because a longer number shifts the `^` under it.
fn strip_numbers(line: &str) -> String {
    let is_digit = |character: char| character.is_ascii_digit();
    let segments = line.trim_start().split_inclusive(is_digit);
    segments
        .map(|segment| match segment.strip_suffix(is_digit) {
            Some(before) => before.strip_suffix(SIGNS).unwrap_or(before),
            None => segment,
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::error::Location;

    /// Returns a mismatch with the three fields that duplicate detection compares.
    fn build_mismatch([expected, actual, last_output]: [&str; 3]) -> Mismatch {
        Mismatch {
            location: Location { file: String::new(), line_number: 1 },
            context_lines: Vec::new(),
            expected: expected.to_owned(),
            actual: actual.to_owned(),
            last_output: last_output.to_owned(),
            game_answers: String::new(),
            notes: Vec::new(),
            is_timeout: false,
        }
    }

    #[test]
    fn ignores_only_numbers_in_duplicates() {
        for (first, second, is_duplicate) in [
            ("ValueError: '1 0'", "ValueError: '-12 +3'", true),
            ("row #1!\n      ^", "row #-1!\n       ^", true),
            ("ValueError: 1", "IndexError: 1", false),
            ("---", "-----", false),
            ("|0|X| | |", "|0|X|||", false),
            ("Error", "Error\nError", false),
        ] {
            for part in 0..3 {
                let [earlier, later] = [first, second].map(|text| {
                    let mut parts = [""; 3];
                    parts[part] = text;
                    build_mismatch(parts)
                });
                assert_eq!(
                    format_duplicate_report(&later, &earlier).is_some(),
                    is_duplicate,
                    "{second}"
                );
            }
        }
    }
}
