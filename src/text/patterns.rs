//! The strings and predicates that identify the game's output in a file or in another program's
//! output.

use super::board_style::get_mark_symbol;
use super::{ClassicRenderer, NamedRenderer, TextBuffer, classic, named};
use crate::game::Mark;

/// The suffix of each prompt, in every mode.
pub const PROMPTS: [&str; 5] = [
    classic::MOVE_PROMPT,
    classic::NEW_GAME_PROMPT,
    named::MOVE_PROMPT,
    named::NEW_GAME_PROMPT,
    named::NAME_PROMPT,
];

/// Returns whether `line` is the first line of the dialogue in any mode.
pub fn is_transcript_start(line: &str) -> bool {
    let mut first_lines = TextBuffer::default();
    for player_mark in Mark::BOTH {
        ClassicRenderer::render_game_start(player_mark, &mut first_lines);
        NamedRenderer::render_name_prompt(player_mark, &mut first_lines);
    }
    first_lines.drain_text(|text| text.lines().any(|first_line| first_line == line))
}

/// Returns whether `line` is the prompt after a game, in any mode.
pub fn is_new_game_prompt(line: &str) -> bool {
    [classic::NEW_GAME_PROMPT, named::NEW_GAME_PROMPT].contains(&line)
}

/// Returns whether `line` is a board's row or header.
pub fn is_board_row(line: &str) -> bool {
    line.starts_with('|') && line.ends_with('|')
}

/// Returns each line that can start a game, truncated before any player's name.
pub fn list_game_start_lines() -> Vec<String> {
    let mut start_lines = TextBuffer::default();
    for player_mark in Mark::BOTH {
        ClassicRenderer::render_game_start(player_mark, &mut start_lines);
    }
    start_lines.push_line([named::NEW_GAME_PREFIX]);
    start_lines.drain_text(|text| text.lines().map(str::to_owned).collect())
}

/// Returns the turn lines of classic mode, such as `X's turn.`
pub fn list_turn_lines() -> Vec<String> {
    Mark::BOTH.map(|turn_mark| [get_mark_symbol(turn_mark), classic::TURN_SUFFIX].concat()).to_vec()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn distinguishes_name_from_board_row() {
        assert!(is_board_row("|1| |O| |"));
        assert!(!is_board_row("|Ann| wins!"));
    }
}
