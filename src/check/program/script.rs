//! Collects a transcript's answers during a plain check, so that the file is read only once.

use std::path::Path;

use crate::check::replay::{CheckError, Replayer};
use crate::error::{Error, Location};
use crate::game::Solver;
use crate::session::{Console, Settings, play_games};

/// The data that is needed to replay a transcript.
pub struct Script {
    pub settings: Settings,
    /// The location of the dialogue's first line, which follows any options line.
    pub start_location: Location,
    /// The transcript's answers, each terminated by a newline.
    pub answers: String,
    /// Whether the transcript ends immediately after a yes, with no new game.
    pub ends_at_yes: bool,
}

/// Checks a transcript against the built-in game, and returns its script.
///
/// - `path`: the transcript.
/// - `solver`: the memoized minimax solver.
pub fn read_script(path: &Path, solver: &mut Solver) -> Result<Script, Error> {
    let replayer = Replayer::open_path(path)?;
    let script = Script {
        settings: replayer.get_settings(),
        start_location: replayer.get_location().advance_line(),
        answers: String::new(),
        ends_at_yes: false,
    };
    ScriptCollector { replayer, script }.collect_script(solver).map_err(|check_error| {
        match check_error {
            CheckError::Mismatch(mismatch) => Error::InvalidTranscript(mismatch.location),
            CheckError::Unchecked(read_error) => read_error,
        }
    })
}

/// A console that delegates to a [`Replayer`], and collects the answers.
struct ScriptCollector {
    replayer: Replayer,
    script: Script,
}

impl ScriptCollector {
    /// Replays the whole transcript with `solver`, and returns the script.
    fn collect_script(mut self, solver: &mut Solver) -> Result<Script, CheckError> {
        play_games(self.script.settings, solver, &mut self)?;
        self.replayer.expect_eof()?;
        Ok(self.script)
    }
}

impl Console for ScriptCollector {
    type Error = CheckError;

    fn write_text(&mut self, text: &str) -> Result<(), CheckError> {
        self.replayer.write_text(text)
    }

    fn read_answer(&mut self) -> Result<Option<&str>, CheckError> {
        let Some(answer) = self.replayer.read_answer()? else { return Ok(None) };
        self.script.answers.extend([answer, "\n"]);
        Ok(Some(answer))
    }

    fn should_start_game(&mut self) -> Result<bool, CheckError> {
        let should_start = self.replayer.should_start_game()?;
        self.script.ends_at_yes = !should_start;
        Ok(should_start)
    }
}
