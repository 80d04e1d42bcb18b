//! Finds option references: option names in a comment, as in `# run with --alternate`.
//!
//! Such a comment may or may not be meant to set the option, so it is valid only if the option is
//! set anyway. A long dash at the start of a word counts as `--`, since a spreadsheet makes that
//! replacement. `-- seed` counts only in a comment whose first word is the program's name.

use super::comment_parser::{UNDECODABLE_DASH, match_option_name, strip_program_name};
use crate::text::is_word_separator;
use crate::transcript::options_line::{is_dash, is_hyphen};

/// Returns the names of the options that `comment`, the text after a `#`, references.
pub fn find_option_references(comment: &str) -> impl Iterator<Item = &'static str> {
    let has_program_name = strip_program_name(comment).is_some();
    comment.match_indices(may_be_dash).filter_map(move |(index, dash)| {
        let before = &comment[..index];
        let after = &comment[index + dash.len()..];
        // A longer run of dashes, as in `----Level 1----`, does not start an option.
        if before.ends_with(may_be_dash) {
            return None;
        }
        if !dash.starts_with(is_hyphen) {
            return match_option_name(after).filter(|_| !before.ends_with(char::is_alphanumeric));
        }
        let after_hyphens = after.strip_prefix(is_hyphen)?;
        let next_word = after_hyphens.trim_start_matches(is_word_separator);
        match_option_name(if has_program_name { next_word } else { after_hyphens })
    })
}

/// Returns whether `character` is a dash, or may have been one before it was decoded.
fn may_be_dash(character: char) -> bool {
    is_dash(character) || character == UNDECODABLE_DASH
}
