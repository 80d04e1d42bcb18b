//! Validates the comments of a batch input, so that none of them hides an option or a move.
//!
//! Every `#` starts a comment, which runs to the next `#` or the end of the line. All comments are
//! validated alike, wherever they start. Only a record that starts with `# #` is exempt.

mod comment_parser;
mod effective_options;
mod option_references;

use memchr::memchr;

use super::csv_record::CsvRecord;
use super::diagnostics::Diagnostics;
use super::input_error::{InputError, SourceLine};
use crate::error::Error;
use crate::io::LineReader;
use crate::session::{GameOptions, Settings};
use crate::text::COMMENT_PREFIX;
use comment_parser::extract_option_arguments;
use effective_options::EffectiveOptions;
use option_references::find_option_references;

/// The prefix of a record that is ignored whole.
const EXEMPT_PREFIX: &str = "# #";

/// How far validation has advanced in the input.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    /// Before the first answer, where a comment may only reference an option that is set.
    Preamble,
    /// On or after the first answer's line.
    Answers,
    /// After an error. Only the first is reported, and parsing further options lines is slow.
    Failed,
}

/// Derives the settings of a run from its comments, and detects the comments that are invalid.
pub struct CommentValidator {
    options: EffectiveOptions,
    phase: Phase,
    /// The errors since the last [`Self::report_errors`], in line order. They are deferred because
    /// an options line further down may still set a referenced option.
    pending_errors: Vec<(InputError<'static>, SourceLine)>,
}

impl CommentValidator {
    /// Returns a validator for the start of an input. `command_line` overrides its options line.
    pub fn new(command_line: GameOptions) -> Self {
        Self {
            options: EffectiveOptions::new(command_line),
            phase: Phase::Preamble,
            pending_errors: Vec::new(),
        }
    }

    /// Freezes the options and returns their settings. `input_name` names the input in an error,
    /// and is `None` if no options line could be read before the run starts.
    pub fn resolve_settings(&mut self, input_name: Option<&str>) -> Result<Settings, Error> {
        self.options.resolve_settings(input_name)
    }

    /// Validates each comment in `record`, which is the line that was read last from `lines`.
    pub fn validate_record(&mut self, record: &CsvRecord, lines: &LineReader) {
        let full_text = record.get_full_text();
        if self.phase == Phase::Failed || full_text.starts_with(EXEMPT_PREFIX) {
            return;
        }
        if record.is_answer() {
            self.phase = Phase::Answers;
            self.options.freeze_options();
        }
        if record.is_labeled_move() {
            self.defer_error(InputError::LabeledMove, record, lines);
        }
        if may_contain_option(full_text) {
            for segment in full_text.split(COMMENT_PREFIX).skip(1) {
                self.validate_comment(segment, record, lines);
            }
        }
    }

    /// Adds the first pending error that still holds to `diagnostics`, and ends the preamble.
    #[inline(always)] // This runs once for each answer, and rarely has an error to report.
    pub fn report_errors(&mut self, diagnostics: &mut Diagnostics) {
        if !self.pending_errors.is_empty() {
            self.drain_errors(diagnostics);
        }
        self.phase = if diagnostics.is_empty() { Phase::Answers } else { Phase::Failed };
    }

    /// Validates one comment.
    ///
    /// - `comment`: the text after a `#`, up to the next one.
    /// - `record`, `lines`: the record that contains it, and the reader that locates the record.
    fn validate_comment(&mut self, comment: &str, record: &CsvRecord, lines: &LineReader) {
        if let Some(line_arguments) = extract_option_arguments(comment) {
            let result = self.options.apply_options_line(line_arguments, lines);
            if let Err(options_error) = result {
                self.defer_error(options_error, record, lines);
            }
        }
        if self.phase == Phase::Preamble {
            for option_name in find_option_references(comment) {
                self.defer_error(InputError::UnsetOptionReference(option_name), record, lines);
            }
        }
    }

    /// Queues `error` for `record`, which `lines` locates, unless an earlier error supersedes it.
    ///
    /// So the queue holds at most one reference to each option, and one other error.
    fn defer_error(&mut self, error: InputError<'static>, record: &CsvRecord, lines: &LineReader) {
        let is_superseded = self.pending_errors.iter().any(|(earlier, _)| match earlier {
            InputError::UnsetOptionReference(name) => {
                matches!(error, InputError::UnsetOptionReference(new_name) if new_name == *name)
            }
            _ => true,
        });
        if !is_superseded {
            let source_line = SourceLine::new(record.get_full_text(), record, lines.get_location());
            self.pending_errors.push((error, source_line));
        }
    }

    /// Moves the pending errors to `diagnostics`, except references to options that are now set.
    fn drain_errors(&mut self, diagnostics: &mut Diagnostics) {
        for (pending_error, source_line) in self.pending_errors.drain(..) {
            match pending_error {
                InputError::UnsetOptionReference(option) if self.options.is_set(option) => {}
                _ => diagnostics.add_input_error(pending_error, || source_line),
            }
        }
    }
}

/// Returns whether `text` may have a dash. Most comments have none, and need no parsing.
fn may_contain_option(text: &str) -> bool {
    !text.is_ascii() || memchr(b'-', text.as_bytes()).is_some()
}
