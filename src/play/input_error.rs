//! The reasons why a line of batch input is invalid, and the wording of each.
//!
//! A message states what was expected and what was found. Its notes add only what is known.

use std::fmt;

use super::csv_record::CsvRecord;
use crate::error::Location;
use crate::io::{MAX_EXCERPT_CHARS, format_excerpt};
use crate::session::GameOptions;
use crate::text::{COMMENT_PREFIX, Numbering, strip_comment};
use crate::transcript::options_line;

/// The note on a line that should have been a move or a name.
const ONE_ANSWER_NOTE: &str = "each line holds one answer; # makes the rest of the line a comment";

/// The note on an unclosed quote. It replaces [`ONE_ANSWER_NOTE`].
const UNCLOSED_QUOTE_NOTE: &str =
    "a quote is not closed on this line; a CSV field cannot contain a line break";

/// The note on a line that contains U+FFFD.
const INVALID_UTF8_NOTE: &str =
    "the line contains control characters or invalid bytes; the file may not be UTF-8";

/// The note on a label that is followed by a move.
const LABEL_NOTE: &str =
    "to play the move, delete the label; to keep the line as a comment, put \"# \" before it";

/// The note on an options line that is too late to apply.
const MISPLACED_OPTIONS_NOTE: &str = "only the first options line applies, above the first \
    answer, and in a pipe only with --summary: move it to the top and pass the file as an \
    argument, or give its options on the command line";

/// A line of batch input, saved for a message. Its `Display` form is quoted and truncated.
pub struct SourceLine {
    pub location: Location,
    text: String,
    has_unclosed_quote: bool,
}

impl SourceLine {
    /// Returns the line at `location`, whose record is `record`. A message quotes it as `text`.
    pub fn new(text: &str, record: &CsvRecord, location: Location) -> Self {
        Self { location, text: text.to_owned(), has_unclosed_quote: record.has_unclosed_quote() }
    }
}

impl fmt::Display for SourceLine {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "\"{}\"", format_excerpt(&self.text, MAX_EXCERPT_CHARS))
    }
}

/// The reason why a line is invalid.
pub enum InputError<'a> {
    /// The second value is the first name, if this line immediately follows the names.
    NotAMove(Numbering, Option<&'a SourceLine>),
    NotYesOrNo,
    NotAName,
    DigitAfterEnd,
    /// An options line that does not parse, with the parser's message.
    InvalidOptions(String),
    /// An options line that is too late to apply, and conflicts with the effective options.
    ConflictingOptions,
    /// A comment in the preamble that references this option, which is not set.
    UnsetOptionReference(&'static str),
    /// A comment that may also be a label and then a move, such as `#1,0,0`.
    LabeledMove,
}

impl InputError<'_> {
    /// Returns the text for "expected ..." in the message.
    pub fn describe_expected_input(&self) -> String {
        match self {
            Self::NotAMove(numbering, _) => {
                let [_, middle, _] = numbering.get_labels();
                format!("a move, such as {middle} {middle}")
            }
            Self::NotYesOrNo => "yes or no, since the game was over".into(),
            Self::NotAName => "a name, such as Ann".into(),
            Self::DigitAfterEnd => "no more moves, since no or quit ended the run".into(),
            Self::InvalidOptions(_) => "valid options".into(),
            Self::ConflictingOptions => "the effective options".into(),
            Self::UnsetOptionReference(_) => {
                "an options line, or a comment that names no option".into()
            }
            Self::LabeledMove => "a comment, or a move with no label before it".into(),
        }
    }

    /// Returns the notes on `line`.
    pub fn build_notes(self, line: &SourceLine) -> Vec<String> {
        let answer = strip_comment(&line.text);
        let mut notes = Vec::new();
        if let Self::NotAMove(_, Some(name)) = self {
            notes.push(format!("{}: the first name is {name}", name.location));
        }
        match self {
            Self::NotAMove(Numbering::FromZero, _) if is_single_digit(answer) => {
                notes.push(format!(
                    "a spreadsheet saves 0{answer} as {answer}; for that move, write 0 {answer}"
                ));
            }
            Self::NotAMove(..) | Self::NotAName if !line.has_unclosed_quote => {
                notes.push(ONE_ANSWER_NOTE.into());
            }
            Self::InvalidOptions(cause) => notes.extend([cause, format_allowed_options()]),
            Self::ConflictingOptions => notes.push(MISPLACED_OPTIONS_NOTE.into()),
            Self::UnsetOptionReference(option) => {
                notes.extend([format_option_hint(option), format_escape_hint(&line.text)]);
            }
            Self::LabeledMove => notes.push(LABEL_NOTE.into()),
            _ => {}
        }
        if line.has_unclosed_quote {
            notes.push(UNCLOSED_QUOTE_NOTE.into());
        }
        if line.text.contains(char::REPLACEMENT_CHARACTER) {
            notes.push(INVALID_UTF8_NOTE.into());
        }
        notes
    }
}

/// Returns whether `text` is one ASCII digit.
fn is_single_digit(text: &str) -> bool {
    matches!(text.as_bytes(), [b'0'..=b'9'])
}

/// Returns the note that lists the options that an options line can set.
fn format_allowed_options() -> String {
    let options: Vec<_> = GameOptions::iter_names().map(|name| format!("--{name}")).collect();
    format!("use only these options here: {}", options.join(", "))
}

/// Returns the hint on how to set the option `name`.
fn format_option_hint(name: &str) -> String {
    let line = format!("{} --{name}", options_line::OPTIONS_LINE_PREFIX);
    format!(
        "to set --{name}, give it on the command line, or in a line that starts with \"{line}\""
    )
}

/// Returns the hint on how to exempt `text`, a line with an option reference, from validation.
fn format_escape_hint(text: &str) -> String {
    let prefix =
        if text.starts_with(COMMENT_PREFIX) { r##"one more "# ""## } else { r##""# # ""## };
    format!("to keep the line as a comment, put {prefix} before it")
}
