//! End-to-end tests of the `tictactoe` binary.

mod all_games;
mod alternate;
mod check;
mod color;
mod commands;
mod computer;
mod csv_input;
mod directories;
mod errors;
mod fixtures;
mod input;
mod invalid_input;
mod multiple_inputs;
mod options_line;
mod pipes;
mod player_names;
mod program;
mod program_input;
mod program_limits;
mod program_reports;
mod program_termination;
mod properties;
#[cfg(unix)]
mod readme;
mod record;
#[cfg(target_os = "linux")]
mod resources;
mod rules;
mod summary;
mod support;
#[cfg(unix)]
mod terminal;
