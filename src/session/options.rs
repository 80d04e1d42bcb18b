//! The options that affect the dialogue, as parsed from a command line or an options line.

use clap::builder::PossibleValue;
use clap::{Parser, ValueEnum};

use super::{Mode, Settings};
use crate::game::{ComputerSettings, Difficulty, Mark};

/// The computer's seed if `--seed` is absent. An interactive run uses a random seed instead.
const DEFAULT_SEED: u64 = 0;

/// The error for `--level` or `--seed` without `--computer`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("--level and --seed need --computer")]
pub struct MissingComputerError;

/// The options that affect the dialogue. An option that is not set is `None` or `false`.
#[derive(Parser, Clone, Copy, Default)]
pub struct GameOptions {
    /// The game mode [default: classic]
    #[arg(long, ignore_case = true)]
    mode: Option<Mode>,

    /// Align the columns of the classic board
    #[arg(long)]
    pretty: bool,

    /// Take turns to go first
    #[arg(long)]
    alternate: bool,

    /// Let the computer play this mark
    #[arg(long, value_name = "MARK", ignore_case = true)]
    computer: Option<Mark>,

    /// How well the computer plays [default: perfect]
    #[arg(long, ignore_case = true)]
    level: Option<Difficulty>,

    /// Make the computer's moves repeatable [default: random for interactive input, else 0]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl GameOptions {
    /// Returns the names of the options, without dashes.
    pub fn iter_names() -> impl Iterator<Item = &'static str> {
        Self::default().list_options().into_iter().map(|(name, _)| name)
    }

    /// Returns whether the option `name`, which is one of [`Self::iter_names`], is set.
    pub fn is_set(self, name: &str) -> bool {
        self.list_options().contains(&(name, true))
    }

    /// Returns the name of each option, and whether it is set.
    fn list_options(self) -> [(&'static str, bool); 6] {
        // The pattern is exhaustive, so a new field does not compile until it is listed here.
        let Self { mode, pretty, alternate, computer, level, seed } = self;
        [
            ("mode", mode.is_some()),
            ("pretty", pretty),
            ("alternate", alternate),
            ("computer", computer.is_some()),
            ("level", level.is_some()),
            ("seed", seed.is_some()),
        ]
    }

    /// Returns these options, with the value from `fallback` for each one that is not set.
    pub fn merge_fallback(self, fallback: Self) -> Self {
        Self {
            mode: self.mode.or(fallback.mode),
            pretty: self.pretty || fallback.pretty,
            alternate: self.alternate || fallback.alternate,
            computer: self.computer.or(fallback.computer),
            level: self.level.or(fallback.level),
            seed: self.seed.or(fallback.seed),
        }
    }

    /// Returns these options with `seed` as the seed, if `--computer` is set and `--seed` is not.
    pub fn apply_default_seed(self, seed: u64) -> Self {
        self.merge_fallback(Self { seed: self.computer.and(Some(seed)), ..Self::default() })
    }

    /// Returns the settings, with the default for each option that is not set. Fails if `--level`
    /// or `--seed` is set without `--computer`.
    pub fn resolve_settings(self) -> Result<Settings, MissingComputerError> {
        if self.computer.is_none() && (self.level.is_some() || self.seed.is_some()) {
            return Err(MissingComputerError);
        }
        let difficulty = self.level.unwrap_or_default();
        let seed = self.seed.unwrap_or(DEFAULT_SEED);
        Ok(Settings {
            mode: self.mode.unwrap_or_default(),
            pretty: self.pretty,
            alternate: self.alternate,
            computer: self.computer.map(|mark| ComputerSettings { mark, difficulty, seed }),
        })
    }
}

impl ValueEnum for Mark {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::BOTH
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Self::X => "x",
            Self::O => "o",
        }))
    }
}

impl ValueEnum for Difficulty {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Easy, Self::Medium, Self::Perfect]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let (name, help) = match self {
            Self::Easy => ("easy", "Plays at random"),
            Self::Medium => ("medium", "Takes a win, else blocks one, else plays at random"),
            Self::Perfect => ("perfect", "Chooses at random among the best moves"),
        };
        Some(PossibleValue::new(name).help(help))
    }
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    #[test]
    fn lists_every_declared_option() {
        let command = GameOptions::command();
        let declared: Vec<_> = command.get_arguments().filter_map(clap::Arg::get_long).collect();
        assert_eq!(GameOptions::iter_names().collect::<Vec<_>>(), declared);
    }
}
