//! A run of games on any console: the settings, the prompts for the names, and the game loop.

mod console;
mod game_loop;
mod options;
mod settings;
mod summary;

pub use console::Console;
use game_loop::Session;
pub use options::{GameOptions, MissingComputerError};
pub use settings::{Mode, Settings};
pub use summary::{EndReason, Summary};

use crate::game::{ByMark, Mark, Solver};
use crate::text::{
    COMPUTER_NAME, ClassicRenderer, NamedRenderer, TextBuffer, get_default_name, validate_name,
};

/// Plays games until an answer or the end of the input ends the run, and returns the summary.
///
/// - `settings`: the mode, the board style and the computer player.
/// - `solver`: the memoized minimax solver.
/// - `console`: the sink for the text, and the source of the answers.
pub fn play_games<C: Console>(
    settings: Settings,
    solver: &mut Solver,
    console: &mut C,
) -> Result<Summary, C::Error> {
    let style = settings.select_board_style(console.has_color());
    match settings.mode {
        Mode::Classic => {
            Session::new(ClassicRenderer { style }, settings, solver).run_loop(console)
        }
        Mode::Named => {
            let mut names = ByMark::from_fn(|_| COMPUTER_NAME.to_owned());
            let computer_mark = settings.computer.map(|computer| computer.mark);
            for player_mark in Mark::BOTH.into_iter().filter(|&mark| Some(mark) != computer_mark) {
                let Some(name) = prompt_name(player_mark, console)? else {
                    return Ok(Summary::default());
                };
                names[player_mark] = name;
            }
            Session::new(NamedRenderer { names, style }, settings, solver).run_loop(console)
        }
    }
}

/// Prompts `console` until it has a valid name for the player of `mark`. Returns the name, or
/// `None` if the input ends first.
fn prompt_name<C: Console>(mark: Mark, console: &mut C) -> Result<Option<String>, C::Error> {
    let mut prompt_buffer = TextBuffer::default();
    loop {
        NamedRenderer::render_name_prompt(mark, &mut prompt_buffer);
        prompt_buffer.drain_text(|prompt_text| console.write_text(prompt_text))?;
        let Some(answer) = console.read_name()? else { return Ok(None) };
        match validate_name(answer) {
            Ok(()) if answer.is_empty() => return Ok(Some(get_default_name(mark).to_owned())),
            Ok(()) => return Ok(Some(answer.to_owned())),
            Err(name_error) => prompt_buffer.push_formatted_line(format_args!("{name_error}")),
        }
    }
}
