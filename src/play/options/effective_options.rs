//! The options of a batch run, merged from the command line and the input's options line.

use std::mem;

use crate::error::Error;
use crate::io::LineReader;
use crate::play::input_error::InputError;
use crate::session::{GameOptions, Settings};
use crate::transcript::options_line;

/// The options of a run, with which every options line in its input must agree.
pub struct EffectiveOptions {
    command_line: GameOptions,
    /// The command line, merged with the options line that applies.
    effective: GameOptions,
    /// The command line, merged with every valid options line so far.
    declared: GameOptions,
    /// Whether it is too late for an options line to change `effective`.
    is_frozen: bool,
    /// Why the options line that would have applied is invalid, if it is.
    parse_error: Option<Error>,
    /// The arguments of the previous options line. Parsing them again would be slow.
    previous_arguments: String,
}

impl EffectiveOptions {
    /// Returns the options before any options line, which are those of `command_line`.
    pub fn new(command_line: GameOptions) -> Self {
        Self {
            command_line,
            effective: command_line,
            declared: command_line,
            is_frozen: false,
            parse_error: None,
            previous_arguments: String::new(),
        }
    }

    /// Returns whether the command line or any valid options line has the option `option_name`.
    pub fn is_set(&self, option_name: &str) -> bool {
        self.declared.is_set(option_name)
    }

    /// Prevents any later options line from changing the options.
    pub fn freeze_options(&mut self) {
        self.is_frozen = true;
    }

    /// Applies an options line and freezes the options, or else compares it with the frozen ones.
    /// Fails if the line is invalid or conflicts with them, unless it repeats the previous line.
    ///
    /// - `arguments`: the words after the program's name. The command line overrides them.
    /// - `lines`: the reader from which the line was read last.
    pub fn apply_options_line(
        &mut self,
        arguments: &str,
        lines: &LineReader,
    ) -> Result<(), InputError<'static>> {
        if arguments == self.previous_arguments {
            return Ok(());
        }
        arguments.clone_into(&mut self.previous_arguments);
        let was_frozen = mem::replace(&mut self.is_frozen, true);
        let line_options = match options_line::parse_options(arguments) {
            Ok(line_options) => line_options,
            Err(cause) => {
                if !was_frozen {
                    self.parse_error =
                        Some(Error::InvalidOptionsLine(lines.get_location(), cause.clone()));
                }
                return Err(InputError::InvalidOptions(cause));
            }
        };
        self.declared = self.declared.merge_fallback(line_options);
        let merged = self.command_line.merge_fallback(line_options);
        if !was_frozen {
            self.effective = merged;
        }
        if merged.resolve_settings() == self.effective.resolve_settings() {
            Ok(())
        } else {
            Err(InputError::ConflictingOptions)
        }
    }

    /// Freezes the options and returns their settings. `input_name` names the input in an error,
    /// and is `None` if no options line could be read before the run starts.
    pub fn resolve_settings(&mut self, input_name: Option<&str>) -> Result<Settings, Error> {
        self.freeze_options();
        self.effective.resolve_settings().map_err(|cause| {
            match (self.parse_error.take(), input_name) {
                // The invalid options line may be the one that was meant to set `--computer`.
                (Some(parse_error), _) => parse_error,
                (None, Some(name)) => Error::MissingComputerInFile(name.to_owned(), cause),
                (None, None) => Error::MissingComputer(cause),
            }
        })
    }
}
