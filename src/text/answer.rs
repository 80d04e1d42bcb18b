//! Parses an answer: a move, a command, a yes or a no.

/// The character that starts a comment.
pub const COMMENT_PREFIX: char = '#';

/// The decoder strips this at the start of an input, but concatenated files contain more of them.
const BYTE_ORDER_MARK: char = '\u{feff}';

/// The characters, besides whitespace, that separate two numbers or words.
const SEPARATORS: [char; 2] = [',', ';'];

/// The brackets and quotes that may enclose a move.
const BRACKETS: [(char, char); 6] =
    [('(', ')'), ('[', ']'), ('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

/// The keywords and their meanings. They match in any letter case.
const KEYWORDS: &[(&str, Answer)] = &[
    ("y", Answer::Yes),
    ("yes", Answer::Yes),
    ("n", Answer::No),
    ("no", Answer::No),
    ("help", Answer::Help),
    ("?", Answer::Help),
    ("hint", Answer::Hint),
    ("undo", Answer::Undo),
    ("restart", Answer::Restart),
    ("score", Answer::Score),
    ("quit", Answer::Quit),
    ("q", Answer::Quit),
    ("exit", Answer::Quit),
];

/// A parsed answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer<'a> {
    Move(Coordinates<'a>),
    Yes,
    No,
    Help,
    Hint,
    Undo,
    Restart,
    Score,
    Quit,
    Unknown,
}

impl<'a> Answer<'a> {
    /// Parses the trimmed `line` up to its comment. Returns [`Answer::Unknown`] if nothing matches.
    pub fn parse_line(line: &'a str) -> Self {
        let content = strip_comment(line);
        Coordinates::parse_text(strip_brackets(content))
            .map_or_else(|| Self::from_word(content), Self::Move)
    }

    /// Returns the answer for the keyword `word`, or [`Answer::Unknown`].
    fn from_word(word: &str) -> Self {
        let keyword =
            KEYWORDS.iter().find(|(keyword_text, _)| word.eq_ignore_ascii_case(keyword_text));
        keyword.map_or(Self::Unknown, |&(_, answer)| answer)
    }
}

/// The row and the column of a move as unparsed integers, which may have any number of digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Coordinates<'a> {
    pub row: &'a str,
    pub column: &'a str,
}

impl<'a> Coordinates<'a> {
    /// Returns the coordinates in `text`, or `None` unless it is exactly two integers.
    fn parse_text(text: &'a str) -> Option<Self> {
        let (row, column) = match text.as_bytes() {
            [b'0'..=b'9', b'0'..=b'9'] => text.split_at(1),
            // A fast path for the two most common spellings, which the last arm also accepts.
            [b'0'..=b'9', b' ' | b',', b'0'..=b'9'] => (&text[..1], &text[2..]),
            _ => {
                let (row, rest) = split_number(text)?;
                let (column, "") = split_number(strip_separator(rest)?)? else {
                    return None;
                };
                (row, column)
            }
        };
        Some(Self { row, column })
    }
}

/// Returns `line` without leading and trailing whitespace and byte-order marks.
pub fn trim_line(line: &str) -> &str {
    // Most lines have nothing to trim, and this test needs no UTF-8 decoding.
    let bytes = line.as_bytes();
    if bytes.first().is_some_and(u8::is_ascii_graphic)
        && bytes.last().is_some_and(u8::is_ascii_graphic)
    {
        return line;
    }
    line.trim_matches(|character: char| character.is_whitespace() || character == BYTE_ORDER_MARK)
}

/// Returns `line` without its comment and the whitespace before that.
pub fn strip_comment(line: &str) -> &str {
    let comment_index = line.bytes().position(|byte| char::from(byte) == COMMENT_PREFIX);
    comment_index.map_or(line, |index| line[..index].trim_end())
}

/// Returns whether `character` separates words: whitespace, a comma or a semicolon.
pub fn is_word_separator(character: char) -> bool {
    character.is_whitespace() || SEPARATORS.contains(&character)
}

/// Returns `text` without one enclosing pair of [`BRACKETS`], if it has one.
fn strip_brackets(text: &str) -> &str {
    let mut characters = text.chars();
    match characters.next().zip(characters.next_back()) {
        Some(pair) if BRACKETS.contains(&pair) => characters.as_str().trim(),
        _ => text,
    }
}

/// Splits `text` into its leading integer and the rest, or returns `None` if it has none.
fn split_number(text: &str) -> Option<(&str, &str)> {
    let sign_length = usize::from(text.starts_with('-'));
    let digit_count = text.bytes().skip(sign_length).take_while(u8::is_ascii_digit).count();
    (digit_count > 0).then(|| text.split_at(sign_length + digit_count))
}

/// Returns `text` without its leading separator and whitespace, or `None` if it has neither.
fn strip_separator(text: &str) -> Option<&str> {
    let rest = text.trim_start();
    let rest = rest.strip_prefix(SEPARATORS).map_or(rest, str::trim_start);
    (rest.len() < text.len()).then_some(rest)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parses_every_move_spelling() {
        let plain = ["1 2", "12", "1,2", "1, 2", "1 ; 2", "1\t2", "1\u{a0}2", "1\u{3000}2"];
        let enclosed = ["(1,2)", "[ 1 2 ]", "(12)", "\"1 2\"", "'1 2'", "“1 2”", "‘12’"];
        let expected = Answer::Move(Coordinates { row: "1", column: "2" });
        for line in [&plain[..], &enclosed, &["1 2 # why", "12#"]].concat() {
            assert_eq!(Answer::parse_line(line), expected, "{line:?}");
        }
    }

    #[test]
    fn preserves_coordinate_text() {
        for (row, column) in [("-1", "007"), ("99999999999999999999", "-30")] {
            let line = format!("{row} {column}");
            assert_eq!(Answer::parse_line(&line), Answer::Move(Coordinates { row, column }));
        }
    }

    #[test]
    fn rejects_malformed_answers() {
        let numbers = ["1", "-1", "120", "1 2 0", "1.5 2", "1-2", "+1 2", "- 1", "１ ２"];
        let punctuation = ["", "#", "1,,2", "1,2,", ",1", "(1 2", "(1 2]", "((1 2))", "\""];
        for line in [&numbers[..], &punctuation, &["a b", "é", "yep", "y y", "(y)"]].concat() {
            assert_eq!(Answer::parse_line(line), Answer::Unknown, "{line:?}");
        }
    }

    #[test]
    fn parses_keywords_in_any_case() {
        for (spellings, answer) in [
            (&["y", "Y", "yEs", "y # again"][..], Answer::Yes),
            (&["n", "NO"], Answer::No),
            (&["Help", "?"], Answer::Help),
            (&["Hint"], Answer::Hint),
            (&["unDO"], Answer::Undo),
            (&["RESTART"], Answer::Restart),
            (&["Score"], Answer::Score),
            (&["quit", "Q", "Exit"], Answer::Quit),
        ] {
            for line in spellings {
                assert_eq!(Answer::parse_line(line), answer, "{line:?}");
            }
        }
    }
}
