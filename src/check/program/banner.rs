//! Distinguishes a winner's banner from a tie message such as `NOBODY IS THE WINNER!!!`.

use crate::text::WINNER_SUFFIX;

/// The phrases that may immediately precede [`WINNER_SUFFIX`] in a tie message.
///
/// `None` is excluded: Python prints it for a winner variable that has no value.
const NO_WINNER_PHRASES: [&str; 7] =
    ["NOBODY", "NO ONE", "NO-ONE", "NO PLAYER", "NEITHER", "NEITHER PLAYER", "NEITHER X NOR O"];

/// Returns whether [`WINNER_SUFFIX`] announces a winner when it follows `line_prefix`.
pub fn is_winner_banner(line_prefix: &str) -> bool {
    !NO_WINNER_PHRASES.iter().any(|allowed_phrase| ends_with_words(line_prefix, allowed_phrase))
}

/// Returns the note that states the rule of [`is_winner_banner`].
pub fn format_banner_rule() -> String {
    let words = WINNER_SUFFIX.trim_start();
    let allowed = NO_WINNER_PHRASES.join(", ");
    format!("In the tie message, \"{words}\" must immediately follow one of these: {allowed}.")
}

/// Returns whether `text` ends with the whole words of `phrase`, in any letter case and spacing.
fn ends_with_words(text: &str, phrase: &str) -> bool {
    let mut rest = text;
    for word in phrase.rsplit(' ') {
        rest = rest.trim_end();
        let word_index = rest.len().saturating_sub(word.len());
        let Some((before, last_word)) = rest.split_at_checked(word_index) else { return false };
        if !last_word.eq_ignore_ascii_case(word) || before.ends_with(char::is_alphanumeric) {
            return false;
        }
        rest = before;
    }
    true
}
