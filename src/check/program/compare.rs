//! Matches a program's output against the expected lines.
//!
//! Extra spaces are ignored, and a line break may replace a space. A space may be missing only
//! inside a board's row, and a line break only after a prompt.

use std::ops::Range;
use std::time::Duration;

use super::match_error::{IndexedMatchError, MatchError};
use super::program_session::{OUTPUT_TIMEOUT, ProgramSession};
use crate::text::is_board_row;

/// How long to wait for more text on the line of a transcript's last prompts.
const PROMPT_LINE_TIMEOUT: Duration = Duration::from_millis(200);

/// The result of matching the start of the output against an expected line.
struct Comparison {
    /// Whether the whole line matched.
    is_match: bool,
    /// The length of the output's matching prefix, in bytes.
    matched_bytes: usize,
}

/// Matches the program's next output against a range of lines.
///
/// - `lines`: the expected lines between two answers. The last one is the prompt.
/// - `indices`: the range of `lines` to match.
/// - `session`: the running program.
pub fn expect_lines(
    lines: &[&str],
    indices: Range<usize>,
    session: &mut ProgramSession,
) -> Result<(), IndexedMatchError> {
    for line_index in indices.filter(|&line_index| !lines[line_index].is_empty()) {
        let mut expected_line = lines[line_index].to_owned();
        if is_board_row(&expected_line) {
            expected_line.retain(|character| character != ' ');
        }
        let is_prompt = line_index + 1 == lines.len();
        if !is_prompt {
            expected_line.push('\n');
        }
        expect_line(&expected_line, session)
            .map_err(|error| error.attach_line_index(line_index))?;
    }
    Ok(())
}

/// Fails if text follows the prompt on its line.
///
/// - `should_wait`: whether to wait for the end of the line, or to inspect only the buffered
///   output.
/// - `session`: the running program.
pub fn expect_end_of_prompt(
    should_wait: bool,
    session: &mut ProgramSession,
) -> Result<(), MatchError> {
    if should_wait {
        session.start_timer(PROMPT_LINE_TIMEOUT);
        match session.read_until(|unmatched_text| unmatched_text.contains('\n')) {
            Ok(()) | Err(MatchError::TimedOut | MatchError::Exited(_)) => {}
            Err(error) => return Err(error),
        }
    }
    if session.output_buffer.get_line_after_cursor().trim().is_empty() {
        Ok(())
    } else {
        Err(MatchError::UnexpectedOutput)
    }
}

/// Matches the next output of `session` against `line`, after an optional echo of the last answer.
fn expect_line(line: &str, session: &mut ProgramSession) -> Result<(), MatchError> {
    session.start_timer(OUTPUT_TIMEOUT);
    if let Some(answer) =
        session.pending_echo.take().filter(|sent_answer| sent_answer != line.trim_end())
    {
        let echo = match_next_output(&(answer + "\n"), session)?;
        if echo.is_match {
            session.output_buffer.advance_cursor(echo.matched_bytes);
        }
    }
    session.output_buffer.discard_matched_text();
    let comparison = match_next_output(line, session)?;
    session.output_buffer.advance_cursor(comparison.matched_bytes);
    if comparison.is_match { Ok(()) } else { Err(MatchError::UnexpectedOutput) }
}

/// Reads from `session` until its output matches `line` or diverges from it, and returns the
/// comparison.
fn match_next_output(line: &str, session: &mut ProgramSession) -> Result<Comparison, MatchError> {
    session.read_until_match(|unmatched_text| match_line(line, unmatched_text))
}

/// Matches the start of `actual` against `expected`. Returns `None` if `actual` is too short to
/// decide.
fn match_line(expected: &str, actual: &str) -> Option<Comparison> {
    let mut matched_bytes = 0;
    let mut is_after_space = false;
    for character in expected.chars() {
        if character.is_whitespace() && character != '\n' {
            is_after_space = true;
            continue;
        }
        let unmatched_text = &actual[matched_bytes..];
        let trimmed = if is_after_space {
            unmatched_text.trim_start()
        } else {
            unmatched_text.trim_start_matches(' ')
        };
        let whitespace_bytes = unmatched_text.len() - trimmed.len();
        if trimmed.chars().next()? != character || (is_after_space && whitespace_bytes == 0) {
            return Some(Comparison { is_match: false, matched_bytes });
        }
        matched_bytes += whitespace_bytes + character.len_utf8();
        is_after_space = false;
    }
    Some(Comparison { is_match: true, matched_bytes })
}
