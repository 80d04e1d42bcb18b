//! Sanitizes untrusted text, so that it never reaches a terminal as an escape sequence.

use std::fmt::Display;
use std::ops::RangeInclusive;

/// The maximum length of an input line that an error message quotes, in characters.
pub const MAX_EXCERPT_CHARS: usize = 60;

/// The marks and letters that have no glyph, such as the variation selectors.
const INVISIBLE_RANGES: [RangeInclusive<char>; 8] = [
    '\u{34f}'..='\u{34f}',
    '\u{115f}'..='\u{1160}',
    '\u{17b4}'..='\u{17b5}',
    '\u{180b}'..='\u{180f}',
    '\u{3164}'..='\u{3164}',
    '\u{fe00}'..='\u{fe0f}',
    '\u{ffa0}'..='\u{ffa0}',
    '\u{e0100}'..='\u{e01ef}',
];

/// Returns `text` as one line, with U+FFFD for each control character except tab.
pub fn sanitize_text(text: impl Display) -> String {
    sanitize_line(&text.to_string(), &mut String::new()).to_owned()
}

/// Returns `line` with U+FFFD for each control character except tab. `buffer` stores the copy, if
/// one is needed.
pub fn sanitize_line<'a>(line: &'a str, buffer: &'a mut String) -> &'a str {
    if line.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return line;
    }
    buffer.clear();
    for character in line.chars() {
        let is_safe = !character.is_control() || character == '\t';
        buffer.push(if is_safe { character } else { char::REPLACEMENT_CHARACTER });
    }
    buffer
}

/// Returns `text` truncated after `max_chars` characters, sanitized, and with its invisible
/// characters escaped.
pub fn format_excerpt(text: &str, max_chars: usize) -> String {
    let prefix: String = text.chars().take(max_chars).collect();
    let ellipsis = if prefix.len() < text.len() { "..." } else { "" };
    escape_invisible(&sanitize_text(prefix)) + ellipsis
}

/// Returns `text` with an escape, such as `\u{200b}`, for each invisible character.
pub fn escape_invisible(text: &str) -> String {
    let escape = |original: char| {
        if is_visible(original) { original.into() } else { original.escape_unicode().to_string() }
    };
    text.chars().map(escape).collect()
}

/// Returns whether `character` is ASCII, or has a glyph on its own or combined with a letter.
fn is_visible(character: char) -> bool {
    // `escape_debug` escapes unprintable characters, and combining marks unless they follow a
    // letter.
    let is_printable = || format!("a{character}").escape_debug().count() == 2;
    let is_invisible = INVISIBLE_RANGES.iter().any(|range| range.contains(&character));
    character.is_ascii() || (!is_invisible && is_printable())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_only_invisible_characters() {
        for visible in ["नमस्ते", "Jose\u{301}", "น้ำ", "שָׁלוֹם", "\"a\\b\"\t'🙂'"]
        {
            assert_eq!(escape_invisible(visible), visible);
        }
        assert_eq!(
            escape_invisible("1\u{a0}\u{200b}\u{202e}1\u{fe0f}\u{3164}"),
            r"1\u{a0}\u{200b}\u{202e}1\u{fe0f}\u{3164}"
        );
    }
}
