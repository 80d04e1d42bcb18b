//! Parses the command line. The doc comments on the clap types are the text of `--help`.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{Args, ColorChoice, CommandFactory, Parser, Subcommand};

use crate::error::{Error, ExitStatus};
use crate::io::{STDIN_PATH, StdoutWriter, is_stdin_path, print_stderr};
use crate::session::GameOptions;

/// The usage lines of the program.
const USAGE: &str = "tictactoe [OPTIONS] [FILE]...
       tictactoe check <TRANSCRIPT>... [--program <PROGRAM> [ARG]...]";

/// The usage line of `check`. The one that clap generates has `--program` before the transcripts.
const CHECK_USAGE: &str = "tictactoe check <TRANSCRIPT>... [--program <PROGRAM> [ARG]...]";

/// The last paragraphs of `--help`, which point to further help.
const HELP_FOOTER: &str = "\
check --program tests your own program: it sends a transcript's answers, and compares the rest \
with what the program prints.
For its rules, run: tictactoe help check

In a game, type help to see the commands.";

/// The option after which all arguments are the tested program's command.
const PROGRAM_OPTION: &str = "--program";

/// The error for an option that precedes `check`.
const SUBCOMMAND_ORDER_ERROR: &str =
    "check must come first, with no option before it: a transcript's first line gives its options";

/// Tic-tac-toe for two at one keyboard, or from a file of answers
#[derive(Parser)]
#[command(name = "tictactoe", version, term_width = 80)]
#[command(after_help = HELP_FOOTER)]
#[command(override_usage = USAGE, subcommand_negates_reqs = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,

    #[command(flatten)]
    pub play_options: PlayOptions,
}

impl Cli {
    /// Parses `arguments`. As in clap, the error may be a usage error, the help or the version.
    pub fn parse_arguments(arguments: &[OsString]) -> Result<Self, clap::Error> {
        let cli = Self::try_parse_from(normalize_program_arguments(arguments))?;
        let conflict = match &cli.command {
            Some(_) if arguments.get(1).is_none_or(|first_argument| first_argument != "check") => {
                Some(SUBCOMMAND_ORDER_ERROR.to_owned())
            }
            Some(Command::Check { paths: transcript_paths, .. }) => {
                find_repeated_stdin(transcript_paths)
            }
            None => cli.play_options.find_conflict(),
        };
        let Some(cause) = conflict else { return Ok(cli) };
        Err(Self::command().error(ErrorKind::ArgumentConflict, cause))
    }
}

/// The subcommands. Without one, the program plays.
#[derive(Subcommand)]
pub enum Command {
    /// Replay transcripts, or test a program against them
    #[command(override_usage = CHECK_USAGE)]
    Check {
        /// A transcript, or a directory of .txt transcripts
        #[arg(value_name = "TRANSCRIPT", required = true)]
        paths: Vec<PathBuf>,

        /// Test this program, such as ./game or python3 game.py; all that follows is its command
        ///
        /// It runs once for each transcript, with your permissions, on a terminal of its own (on
        /// Windows, with pipes). Each answer is sent after its prompt. The program must print the
        /// rest of the transcript, and standard error counts too. It may add color, spaces and
        /// blank lines, and use its own words for a tie and for the exit message. If it does not
        /// print the next line or exit within 10 seconds, it fails, and no more transcripts are
        /// run.
        #[arg(long, value_names = ["PROGRAM", "ARG"], num_args = 1.., allow_hyphen_values = true)]
        program: Vec<OsString>,
    },
}

/// The options of the default command.
#[derive(Args)]
pub struct PlayOptions {
    /// Files with one answer on each line; each is played on its own, and - is standard input
    #[arg(value_name = "FILE", default_value = STDIN_PATH)]
    pub files: Vec<PathBuf>,

    #[command(flatten)]
    pub game_options: GameOptions,

    #[expect(clippy::doc_markdown, reason = "this is the text of --help")]
    /// When to color the pretty board; auto follows the terminal, NO_COLOR and CLICOLOR_FORCE
    #[arg(long = "color", value_name = "WHEN", value_enum, default_value_t, ignore_case = true)]
    pub color_choice: ColorChoice,

    /// Treat a pipe as interactive input: do not echo its answers or read ahead
    ///
    /// Use this in an IDE, or from a program that waits for each prompt. A prompt ends in "by a
    /// space.", "for yes.", "your name?", "each from 1 to 3." or "N to exit."
    #[arg(long)]
    pub interactive: bool,

    /// Also write the whole dialogue to this new file, as a transcript
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,

    /// Print one line of totals in place of the dialogue
    #[arg(long)]
    pub summary: bool,
}

impl PlayOptions {
    /// Returns the usage error if these options conflict.
    fn find_conflict(&self) -> Option<String> {
        match (&self.record, self.files.len()) {
            (Some(file), _) if is_stdin_path(file) => {
                Some("--record needs the name of a new file, and - is not one".to_owned())
            }
            (Some(_), count @ 2..) => {
                Some(format!("--record accepts one FILE, but {count} were given"))
            }
            (None, count @ 2..) if self.interactive => {
                Some(format!("--interactive accepts one FILE, but {count} were given"))
            }
            _ => find_repeated_stdin(&self.files),
        }
    }
}

/// Returns the usage error if `paths` has `-` more than once.
fn find_repeated_stdin(paths: &[PathBuf]) -> Option<String> {
    let stdin_count = paths.iter().filter(|input_path| is_stdin_path(input_path)).count();
    (stdin_count > 1).then(|| "standard input is read only once, so give - only once".to_owned())
}

/// Returns `arguments` with `--program` repeated after `--program=NAME`, so that the remaining
/// arguments belong to the command.
///
/// After an `=`, clap accepts only one value, but it concatenates the values of a repeated option.
fn normalize_program_arguments(arguments: &[OsString]) -> Vec<OsString> {
    let mut normalized = arguments.to_vec();
    let mut options = arguments.iter().take_while(|&argument| argument != "--");
    let is_program = |option: &OsString| option.to_string_lossy().starts_with(PROGRAM_OPTION);
    if let Some(index) = options.position(is_program)
        && arguments[index] != PROGRAM_OPTION
        && index + 1 < arguments.len()
    {
        normalized.insert(index + 1, PROGRAM_OPTION.into());
    }
    normalized
}

/// Prints `message`, which is the help, the version or a usage error, and returns the exit status.
pub fn print_usage(message: &clap::Error) -> Result<ExitStatus, Error> {
    if message.use_stderr() {
        message.to_string().lines().for_each(print_stderr);
        Ok(ExitStatus::Error)
    } else {
        StdoutWriter::new(ColorChoice::Never)
            .write_and_flush(&message.to_string())
            .map(|()| ExitStatus::Success)
    }
}
