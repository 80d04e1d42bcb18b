//! Recognizes an options line, such as `# tictactoe --alternate`, in a comment.
//!
//! Users type these lines, and a spreadsheet may replace their `--` with `–`. So letter case does
//! not matter, and any run of dashes before a letter counts as `--`.

use crate::session::GameOptions;
use crate::text::is_word_separator;
use crate::transcript::options_line::{is_hyphen, strip_option_dashes};

/// What the first word of an options line contains, apart from hyphens.
const PROGRAM_NAME: &str = "tictactoe";

/// What the decoder yields for a dash that was not saved as UTF-8.
pub const UNDECODABLE_DASH: char = char::REPLACEMENT_CHARACTER;

/// Returns the arguments of `comment`, the text after a `#`, if it is an options line.
///
/// One of them must be an option, so that `# TicTacToe - round 1` is an ordinary comment.
pub fn extract_option_arguments(comment: &str) -> Option<&str> {
    strip_program_name(comment)
        .filter(|arguments| arguments.split(is_word_separator).any(is_option))
}

/// Returns the text after the first word of `comment`, if that word contains [`PROGRAM_NAME`].
pub fn strip_program_name(comment: &str) -> Option<&str> {
    let words = comment.trim_start_matches(is_word_separator);
    let (first_word, rest) = words.split_once(is_word_separator).unwrap_or((words, ""));
    // The length test saves two allocations for most comments.
    let is_program_name = first_word.len() >= PROGRAM_NAME.len()
        && first_word.replace(is_hyphen, "").to_ascii_lowercase().contains(PROGRAM_NAME);
    is_program_name.then_some(rest)
}

/// Returns the option name that is the first whole word of `text`, in any letter case, if any.
pub fn match_option_name(text: &str) -> Option<&'static str> {
    let word = text.split(|character: char| !character.is_alphanumeric()).next()?;
    GameOptions::iter_names().find(|name| name.eq_ignore_ascii_case(word))
}

/// Returns whether `word` is an option, or is one whose dash was not saved as UTF-8.
///
/// The second kind makes an options line invalid wherever it stands, even after the first answer.
fn is_option(word: &str) -> bool {
    strip_option_dashes(word)
        .or_else(|| match_option_name(word.strip_prefix(UNDECODABLE_DASH)?))
        .is_some()
}
