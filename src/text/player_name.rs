//! Validates players' names, and provides the default ones.

use crate::game::Mark;

/// The name of the computer player.
pub const COMPUTER_NAME: &str = "Computer";

/// The maximum length of a name, in characters.
const MAX_NAME_CHARS: usize = 100;

/// The words that end an interactive run at the prompt for a name. `Q` is not one, since it could
/// be a name.
const QUIT_WORDS: [&str; 2] = ["quit", "exit"];

/// The reason why a name is invalid. The messages are part of the dialogue.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum NameError {
    #[error("That name is too long: use at most {MAX_NAME_CHARS} characters.")]
    TooLong,
    #[error("That name has characters that cannot be shown: is the text UTF-8?")]
    Unprintable,
}

/// Returns the default name for the player of `mark`.
pub fn get_default_name(mark: Mark) -> &'static str {
    match mark {
        Mark::X => "Player 1",
        Mark::O => "Player 2",
    }
}

/// Fails if `name` exceeds [`MAX_NAME_CHARS`] or contains U+FFFD.
pub fn validate_name(name: &str) -> Result<(), NameError> {
    if name.chars().count() > MAX_NAME_CHARS {
        Err(NameError::TooLong)
    } else if name.contains(char::REPLACEMENT_CHARACTER) {
        Err(NameError::Unprintable)
    } else {
        Ok(())
    }
}

/// Returns whether `answer` is one of [`QUIT_WORDS`], in any letter case.
pub fn is_quit_word(answer: &str) -> bool {
    QUIT_WORDS.iter().any(|word| answer.eq_ignore_ascii_case(word))
}
