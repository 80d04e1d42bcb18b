//! Matches the tie message and the exit message. The reference transcript has neither, so a program
//! may use its own wording.

use std::time::{Duration, Instant};

use super::banner::is_winner_banner;
use super::compare::expect_lines;
use super::match_error::{IndexedMatchError, MatchError};
use super::program_session::{OUTPUT_TIMEOUT, ProgramSession};
use crate::text::{PROMPTS, WINNER_SUFFIX, list_game_start_lines, list_turn_lines};

/// The interval between the empty lines that are sent after the last answer, for "Press Enter to
/// exit".
const ENTER_INTERVAL: Duration = Duration::from_millis(100);

/// Matches the end of a tied game, with any tie message before or after the board.
///
/// - `lines`: the expected response to the last move, the tie message, the board and the prompt.
/// - `tie_index`: the index of the tie message in `lines`.
/// - `session`: the running program.
pub fn expect_tie(
    lines: &[&str],
    tie_index: usize,
    session: &mut ProgramSession,
) -> Result<(), IndexedMatchError> {
    let prompt_index = lines.len() - 1;
    let header = lines[tie_index + 2];
    // The top border alone does not identify the board: the message may have a line of dashes too.
    let board_start = [lines[tie_index + 1], header].concat();
    let mut forbidden_phrases = build_forbidden_phrases(list_turn_lines());
    forbidden_phrases.extend([board_start.clone(), header.to_owned()]);

    expect_lines(lines, 0..tie_index, session)?;
    let has_text_before = skip_tie_text(&board_start, &forbidden_phrases, session)
        .map_err(|error| error.attach_line_index(tie_index))?;
    expect_lines(lines, tie_index + 1..prompt_index, session)?;
    let has_text_after = skip_tie_text(lines[prompt_index], &forbidden_phrases, session).map_err(
        |error| match error {
            MatchError::Exited(_) | MatchError::TimedOut => error.attach_line_index(prompt_index),
            _ => error.attach_line_index(tie_index),
        },
    )?;
    if !has_text_before && !has_text_after {
        return Err(MatchError::MissingTieMessage.attach_line_index(tie_index));
    }
    expect_lines(lines, prompt_index..lines.len(), session)
}

/// Fails unless the program of `session` exits with status 0, without printing a new game or a
/// prompt.
pub fn expect_clean_exit(session: &mut ProgramSession) -> Result<(), MatchError> {
    let forbidden_phrases = build_forbidden_phrases(list_game_start_lines());
    let start_time = Instant::now();
    session.start_timer(ENTER_INTERVAL);
    loop {
        match skip_to_character(session).and_then(|()| skip_character(&forbidden_phrases, session))
        {
            Err(MatchError::Exited(status)) if status.success() => return Ok(()),
            Err(MatchError::TimedOut) if start_time.elapsed() < OUTPUT_TIMEOUT => {
                session.process.send_line("");
                session.start_timer(ENTER_INTERVAL);
            }
            result => result?,
        }
    }
}

/// Skips a program's tie message, and returns whether there was one.
///
/// - `terminator`: the text that follows the message, at the start of a line.
/// - `phrases`: the text that the message must not contain, besides a winner's banner.
/// - `session`: the running program.
fn skip_tie_text(
    terminator: &str,
    phrases: &[String],
    session: &mut ProgramSession,
) -> Result<bool, MatchError> {
    session.output_buffer.discard_matched_text();
    session.start_timer(OUTPUT_TIMEOUT);
    let mut has_text = false;
    loop {
        skip_to_character(session)?;
        if peek_phrase(terminator, session)?
            && session.output_buffer.get_line_before_cursor().trim_end().is_empty()
        {
            return Ok(has_text);
        }
        if peek_phrase(WINNER_SUFFIX, session)?
            && is_winner_banner(session.output_buffer.get_line_before_cursor())
        {
            return Err(MatchError::UnexpectedOutput);
        }
        skip_character(phrases, session)?;
        has_text = true;
    }
}

/// Advances the cursor of `session` to the next non-whitespace character, waiting for it if
/// necessary.
fn skip_to_character(session: &mut ProgramSession) -> Result<(), MatchError> {
    session.read_until(|unmatched_text| !unmatched_text.trim_start().is_empty())?;
    let unmatched_text = session.output_buffer.get_unmatched_text();
    session.output_buffer.advance_cursor(unmatched_text.len() - unmatched_text.trim_start().len());
    Ok(())
}

/// Advances the cursor of `session` by one character. Fails if one of `phrases` starts at the
/// cursor.
fn skip_character(phrases: &[String], session: &mut ProgramSession) -> Result<(), MatchError> {
    for forbidden_phrase in phrases {
        if peek_phrase(forbidden_phrase, session)? {
            return Err(MatchError::UnexpectedOutput);
        }
    }
    let next_character = session.output_buffer.get_unmatched_text().chars().next();
    session.output_buffer.advance_cursor(next_character.map_or(0, char::len_utf8));
    Ok(())
}

/// Returns whether `phrase` starts at the cursor of `session`, ignoring whitespace. It blocks until
/// that is decidable, and consumes nothing.
fn peek_phrase(phrase: &str, session: &mut ProgramSession) -> Result<bool, MatchError> {
    session.read_until_match(|unmatched_text| match_phrase(unmatched_text, phrase))
}

/// Returns whether `text` starts with `phrase`, ignoring whitespace, or `None` if `text` is too
/// short to decide.
fn match_phrase(text: &str, phrase: &str) -> Option<bool> {
    let mut actual_characters = iter_non_whitespace(text);
    for character in iter_non_whitespace(phrase) {
        if actual_characters.next()? != character {
            return Some(false);
        }
    }
    Some(true)
}

/// Returns an iterator over the non-whitespace characters of `text`.
fn iter_non_whitespace(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|character| !character.is_whitespace())
}

/// Returns [`PROMPTS`] and `other_phrases` as one list.
fn build_forbidden_phrases(other_phrases: Vec<String>) -> Vec<String> {
    PROMPTS.into_iter().map(str::to_owned).chain(other_phrases).collect()
}
