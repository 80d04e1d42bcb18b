//! Formats the actual side of a tested program's mismatch: its line, its exit status and the tail
//! of its output.

use std::time::Duration;

use super::match_error::MatchError;
use super::output_buffer::{MAX_RETAINED_BYTES, OutputBuffer};
use super::program_session::{OUTPUT_TIMEOUT, ProgramSession};
use crate::check::line_excerpt::{AlignedLines, align_lines, truncate_line};
use crate::error::Error;
use crate::text::{EXIT_MESSAGE, PROMPTS};
use crate::transcript::MAX_TRANSCRIPT_LINE_BYTES;

/// The number of trailing output lines in a report.
const TAIL_LINE_COUNT: usize = 5;

/// How long to wait for an exit after a mismatched line, which may be the start of a traceback.
const CRASH_TIMEOUT: Duration = Duration::from_millis(500);

/// The actual side of a mismatch report.
pub struct ActualOutput {
    /// The program's line with its `^`, or a description of what it did instead.
    pub line: String,
    pub last_output: String,
}

impl ActualOutput {
    /// Returns the actual side of the report on a match error. Fails if the output was unreadable.
    ///
    /// - `error`: the reason why the match failed.
    /// - `expected`: the transcript's line.
    /// - `session`: the running program.
    pub fn collect_output(
        error: MatchError,
        expected: &str,
        session: &mut ProgramSession,
    ) -> Result<Self, Error> {
        let expects_exit = expected == EXIT_MESSAGE;
        let seconds = OUTPUT_TIMEOUT.as_secs();
        let includes_tail = matches!(error, MatchError::Exited(_) | MatchError::TimedOut);
        let line = match error {
            MatchError::UnexpectedOutput => return Ok(Self::collect_mismatched_line(session)),
            MatchError::MissingTieMessage => "(no text for the tie)".to_owned(),
            MatchError::Exited(status) if expects_exit => format!("(exited with {status})"),
            MatchError::Exited(status) => format!("(exited prematurely, with {status})"),
            MatchError::TimedOut if expects_exit => format!("(did not exit within {seconds} s)"),
            MatchError::TimedOut => format!("(did not print this line within {seconds} s)"),
            MatchError::LineTooLong => {
                format!("(a line of more than {MAX_TRANSCRIPT_LINE_BYTES} bytes)")
            }
            MatchError::Unreadable(read_error) => return Err(read_error),
        };
        let unmatched = if includes_tail { session.output_buffer.get_text() } else { "" };
        Ok(Self { line, last_output: format_output_tail(unmatched) })
    }

    /// Returns the mismatched line of `session`. If the program exits with an error within
    /// [`CRASH_TIMEOUT`], this adds its exit status and the tail of its output.
    fn collect_mismatched_line(session: &mut ProgramSession) -> Self {
        let is_at_prompt =
            |text: &str| PROMPTS.iter().any(|prompt| text.trim_end().ends_with(prompt));
        session.start_timer(CRASH_TIMEOUT);
        let wait_result =
            session.read_until(|rest| is_at_prompt(rest) || rest.len() > MAX_RETAINED_BYTES);

        let mismatched_line = format_line_with_caret(&session.output_buffer);
        session.output_buffer.skip_line();
        match wait_result {
            Err(MatchError::Exited(status)) if !status.success() => Self {
                line: format!("{mismatched_line}\n(then exited with {status})"),
                last_output: format_output_tail(session.output_buffer.get_unmatched_text()),
            },
            _ => Self { line: mismatched_line, last_output: String::new() },
        }
    }
}

/// Returns the line at the cursor of `buffer`. If a prefix of it matched, a second line has a `^`
/// under the first character that did not.
fn format_line_with_caret(buffer: &OutputBuffer) -> String {
    let line = [buffer.get_line_before_cursor(), buffer.get_line_after_cursor()].concat();
    let line = line.trim();
    let suffix = buffer.get_line_after_cursor().trim();
    let matched_prefix = &line[..line.len() - suffix.len()];
    let AlignedLines { lines: [actual], caret_line } = align_lines(matched_prefix, [suffix]);
    if matched_prefix.is_empty() { actual } else { format!("{actual}\n{caret_line}") }
}

/// Returns the last [`TAIL_LINE_COUNT`] lines of `text`, each truncated for a report.
///
/// If they start inside an indented block, its heading is included: that is where a Java stack
/// trace names the exception.
fn format_output_tail(text: &str) -> String {
    let lines: Vec<_> = text.trim_end().lines().collect();
    let tail_index = lines.len().saturating_sub(TAIL_LINE_COUNT);
    let tail_lines =
        match lines.iter().take(tail_index + 1).rposition(|line| !line.starts_with(' ')) {
            Some(heading_index) if heading_index + 1 < tail_index => {
                [&[lines[heading_index], "..."], &lines[tail_index..]].concat()
            }
            heading_index => lines[heading_index.unwrap_or(tail_index)..].to_vec(),
        };
    let excerpts: Vec<_> = tail_lines.iter().map(|tail_line| truncate_line(tail_line)).collect();
    excerpts.join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_tail_with_heading() {
        for (text, expected) in [
            ("", ""),
            ("a\nb\n ", "a|b"),
            ("a\nb\nc\nd\ne\nf\n", "b|c|d|e|f"),
            (" a\n b\n c\n d\n e\n f\n", " b| c| d| e| f"),
            ("a\nb\n c\n d\n e\n f\ng\n", "b| c| d| e| f|g"),
            ("a\nb\n c\n d\n e\n f\n g\n h\n", "b|...| d| e| f| g| h"),
        ] {
            assert_eq!(format_output_tail(text).replace('\n', "|"), expected);
        }
    }
}
