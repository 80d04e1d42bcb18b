//! Parses and formats the options line of a transcript or a batch input, such as
//! `# tictactoe --mode named`.

use clap::{CommandFactory, FromArgMatches, ValueEnum};

use crate::game::{ComputerSettings, Difficulty};
use crate::io::{MAX_EXCERPT_CHARS, format_excerpt};
use crate::session::{GameOptions, Mode, Settings};
use crate::text::{is_word_separator, strip_comment};

/// The prefix of an options line as `--record` writes it.
pub const OPTIONS_LINE_PREFIX: &str = "# tictactoe";

/// The ASCII hyphen, and the hyphens and the minus sign that replace it in text copied from a PDF.
const HYPHENS: [char; 4] = ['-', '\u{2010}', '\u{2011}', '\u{2212}'];

/// The en dash and the em dash, with which a spreadsheet replaces `--`.
const LONG_DASHES: [char; 2] = ['–', '—'];

/// Returns whether `character` counts as `-`.
pub fn is_hyphen(character: char) -> bool {
    HYPHENS.contains(&character)
}

/// Returns whether `character` is a hyphen or a long dash.
pub fn is_dash(character: char) -> bool {
    is_hyphen(character) || LONG_DASHES.contains(&character)
}

/// Returns the arguments of `line` if it is the options line of a transcript.
///
/// It must start with [`OPTIONS_LINE_PREFIX`]. A transcript has no other comments, so the line
/// needs no option.
pub fn extract_transcript_options(line: &str) -> Option<&str> {
    let rest = line.strip_prefix(OPTIONS_LINE_PREFIX)?;
    rest.chars().next().is_none_or(char::is_whitespace).then(|| strip_comment(rest))
}

/// Returns `word` without its leading dashes, if it is one or more dashes and then a letter.
pub fn strip_option_dashes(word: &str) -> Option<&str> {
    let name = word.strip_prefix(is_dash)?.trim_start_matches(is_dash);
    name.starts_with(char::is_alphabetic).then_some(name)
}

/// Parses `arguments`, the text after the program's name. Returns the options or an error message.
pub fn parse_options(arguments: &str) -> Result<GameOptions, String> {
    let lowercase_arguments = arguments.to_lowercase();
    let words = lowercase_arguments.split(is_word_separator).filter(|word| !word.is_empty());
    let normalize_word = |argument| {
        strip_option_dashes(argument).map_or(argument.to_owned(), |name| format!("--{name}"))
    };
    let command = GameOptions::command().no_binary_name(true).disable_help_flag(true);
    command
        .try_get_matches_from(words.map(normalize_word))
        .and_then(|matches| GameOptions::from_arg_matches(&matches))
        .map_err(|usage_error| format_clap_error(&usage_error))
}

/// Returns the options line for `settings`, or `None` if they are the defaults.
pub fn format_options_line(settings: Settings) -> Option<String> {
    let Settings { mode, pretty, alternate, computer } = settings;
    let mut options = vec![
        (mode != Mode::default()).then(|| format!(" --mode {}", get_value_name(&mode))),
        pretty.then(|| " --pretty".to_owned()),
        alternate.then(|| " --alternate".to_owned()),
    ];
    if let Some(ComputerSettings { mark, difficulty, seed }) = computer {
        options.push(Some(format!(" --computer {}", get_value_name(&mark))));
        let level = get_value_name(&difficulty);
        options.push((difficulty != Difficulty::default()).then(|| format!(" --level {level}")));
        options.push(Some(format!(" --seed {seed}")));
    }
    let arguments: String = options.into_iter().flatten().collect();
    (!arguments.is_empty()).then(|| format!("{OPTIONS_LINE_PREFIX}{arguments}"))
}

/// Returns the command-line name of `value`.
fn get_value_name(value: &impl ValueEnum) -> String {
    value
        .to_possible_value()
        .map(|possible_value| possible_value.get_name().to_owned())
        .unwrap_or_default()
}

/// Returns the first paragraph of `error` as one line. Each word is truncated, since it may be user
/// input.
fn format_clap_error(error: &clap::Error) -> String {
    let message = error.to_string();
    let paragraph = message.trim_start_matches("error: ").split("\n\n").next().unwrap_or_default();
    let words: Vec<_> =
        paragraph.split_whitespace().map(|word| format_excerpt(word, MAX_EXCERPT_CHARS)).collect();
    words.join(" ")
}
