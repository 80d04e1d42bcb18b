//! Truncates the lines of a mismatch report, and places the `^` under the first mismatch.

use unicode_width::UnicodeWidthStr;

use crate::io::{escape_invisible, format_excerpt};

/// The maximum length of a line in a report, in characters.
const MAX_LINE_CHARS: usize = 160;

/// Lines that share a prefix, truncated so that the first character after the prefix is visible.
pub struct AlignedLines<const N: usize> {
    pub lines: [String; N],
    /// The line with a `^` under that character.
    pub caret_line: String,
}

/// Returns `line` sanitized, and truncated after [`MAX_LINE_CHARS`] characters.
pub fn truncate_line(line: &str) -> String {
    format_excerpt(line, MAX_LINE_CHARS)
}

/// Returns the lines that consist of `prefix` and each of `suffixes`. If any of them is too long,
/// all lose the same part of the prefix, so that one `^` serves them all.
pub fn align_lines<const N: usize>(prefix: &str, suffixes: [&str; N]) -> AlignedLines<N> {
    let prefix_chars = prefix.chars().count();
    let is_too_long = |suffix: &&str| prefix_chars + suffix.chars().count() > MAX_LINE_CHARS;
    let visible_prefix = match prefix.char_indices().nth_back(MAX_LINE_CHARS / 2) {
        Some((offset, _)) if suffixes.iter().any(is_too_long) => {
            format!("...{}", &prefix[offset..])
        }
        _ => prefix.to_owned(),
    };
    AlignedLines {
        lines: suffixes.map(|suffix| truncate_line(&format!("{visible_prefix}{suffix}"))),
        caret_line: " ".repeat(escape_invisible(&visible_prefix).width()) + "^",
    }
}

/// Formats the `expected` and the `actual` line for a plain `check`. `None` is a missing line.
///
/// Unless one is missing or blank, a `^` under the second points at the first mismatch.
pub fn format_line_pair(expected: Option<&str>, actual: Option<&str>) -> [String; 2] {
    let expected_line = expected.unwrap_or_default();
    let actual_line = actual.unwrap_or_default();
    if expected_line.is_empty() || actual_line.is_empty() {
        return [
            expected.map_or("(end of the file)".to_owned(), format_single_line),
            actual.map_or("(end of the run)".to_owned(), format_single_line),
        ];
    }
    let pairs = expected_line.chars().zip(actual_line.chars());
    let prefix_length =
        pairs.map_while(|(left, right)| (left == right).then_some(left.len_utf8())).sum();
    let common_prefix = escape_whitespace(&actual_line[..prefix_length]);
    let suffixes =
        [expected_line, actual_line].map(|line| escape_whitespace(&line[prefix_length..]));
    let AlignedLines { lines: [expected_text, actual_text], caret_line } =
        align_lines(&common_prefix, suffixes.each_ref().map(String::as_str));
    [expected_text, format!("{actual_text}\n{caret_line}")]
}

/// Returns `line` as a report has it when there is no other line to align it with.
fn format_single_line(line: &str) -> String {
    if line.is_empty() {
        "(blank line)".to_owned()
    } else {
        truncate_line(&escape_whitespace(line))
    }
}

/// Returns `text` with a visible symbol for each space and tab.
fn escape_whitespace(text: &str) -> String {
    text.replace(' ', "·").replace('\t', "→")
}
