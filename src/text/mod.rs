//! Parses answers, and renders events in each mode.
//!
//! The wording is a file format: users keep transcripts, and every later release must match them.

mod answer;
mod board_style;
mod classic;
mod color;
mod messages;
mod named;
mod numbering;
mod patterns;
mod player_name;
mod renderer;
mod text_buffer;

pub use answer::{
    Answer, COMMENT_PREFIX, Coordinates, is_word_separator, strip_comment, trim_line,
};
pub use board_style::BoardStyle;
pub use classic::{ClassicRenderer, TIE_MESSAGE, WINNER_SUFFIX};
pub use color::{Palette, strip_color};
pub use messages::EXIT_MESSAGE;
pub use named::NamedRenderer;
pub use numbering::Numbering;
pub use patterns::{
    PROMPTS, is_board_row, is_new_game_prompt, is_transcript_start, list_game_start_lines,
    list_turn_lines,
};
pub use player_name::{COMPUTER_NAME, NameError, get_default_name, is_quit_word, validate_name};
pub use renderer::{Event, Refusal, Renderer};
pub use text_buffer::TextBuffer;
