//! Adds and strips the ANSI escape sequences that color the marks.

use anstyle::{Ansi256Color, Style};
use memchr::memchr_iter;

use super::board_style::get_mark_symbol;
use crate::game::{ByMark, Mark};

/// Orange and blue. Both are legible on light and dark backgrounds, and distinguishable with
/// red-green color blindness.
const STYLES: ByMark<Style> =
    ByMark { x: Ansi256Color(166).on_default().bold(), o: Ansi256Color(32).on_default().bold() };

/// The first and the last byte of a color escape sequence.
const ESCAPE_START: u8 = 0x1b;
const ESCAPE_END: u8 = b'm';

/// Each mark with its escape sequences, formatted once.
pub struct Palette {
    normal: ByMark<String>,
    /// The marks of a winning line, in reverse video.
    winning: ByMark<String>,
}

impl Palette {
    /// Returns the palette for [`STYLES`].
    pub fn new() -> Self {
        let style_mark =
            |player_mark, style: Style| format!("{style}{}{style:#}", get_mark_symbol(player_mark));
        Self {
            normal: ByMark::from_fn(|player_mark| style_mark(player_mark, STYLES[player_mark])),
            winning: ByMark::from_fn(|player_mark| {
                style_mark(player_mark, STYLES[player_mark].invert())
            }),
        }
    }

    /// Returns `mark` with its escape sequences. `is_winning` selects the style of a winning line.
    pub fn get_styled_mark(&self, mark: Mark, is_winning: bool) -> &str {
        if is_winning { &self.winning[mark] } else { &self.normal[mark] }
    }
}

/// Returns an iterator over the segments of `text` between its color escape sequences.
///
/// Only a [`Palette`] puts escape sequences in the game's text. A general ANSI parser would inspect
/// every byte, and take longer than the game.
pub fn strip_color(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let mut start = 0;
    memchr_iter(ESCAPE_START, text).chain([text.len()]).map(move |escape_index| {
        let segment = &text[start..escape_index];
        let escape = text[escape_index..].iter().take_while(|&&byte| byte != ESCAPE_END);
        start = escape_index + escape.count() + 1;
        segment
    })
}
