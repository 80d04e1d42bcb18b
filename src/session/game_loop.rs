//! The game loop that every console and mode shares.

use super::{Console, EndReason, Settings, Summary};
use crate::game::{Computer, GameState, Mark, MoveError, Position, Solver};
use crate::text::{Answer, Coordinates, Event, Refusal, Renderer, TextBuffer};

/// The next state of the game loop.
#[derive(Clone, Copy)]
enum Step {
    Turn,
    PromptNewGame,
    End,
}

/// The state of a run of games.
pub struct Session<'a, R> {
    renderer: R,
    settings: Settings,
    computer: Option<Computer>,
    solver: &'a mut Solver,
    buffer: TextBuffer,
    /// The last position of the current game in which a move was possible.
    position: Position,
    /// The position before each move by a human player in the current game.
    history: Vec<Position>,
    /// The totals so far, and the end reason that applies if the run ends now.
    summary: Summary,
}

impl<'a, R: Renderer> Session<'a, R> {
    /// Returns a session, before its first game.
    ///
    /// - `renderer`: the mode, which turns events into text.
    /// - `settings`: the computer player, if any, and whether the first move alternates.
    /// - `solver`: the memoized minimax solver.
    pub fn new(renderer: R, settings: Settings, solver: &'a mut Solver) -> Self {
        Self {
            renderer,
            settings,
            computer: settings.computer.map(Computer::new),
            solver,
            buffer: TextBuffer::default(),
            position: Position::new(Mark::X),
            history: Vec::new(),
            summary: Summary::default(),
        }
    }

    /// Plays until an answer from `console` or the end of its input ends the run, and returns the
    /// summary.
    pub fn run_loop<C: Console>(mut self, console: &mut C) -> Result<Summary, C::Error> {
        let mut step = self.start_game();
        loop {
            step = match step {
                Step::Turn => match self.play_computer_move() {
                    Some(next_step) => next_step,
                    None => self.prompt_move(console)?,
                },
                Step::PromptNewGame => self.prompt_new_game(console)?,
                Step::End => break,
            }
        }
        self.flush_buffer(console)?;
        Ok(self.summary)
    }

    /// Plays the computer's move and returns the next step, or `None` if a human player is to move.
    fn play_computer_move(&mut self) -> Option<Step> {
        let computer_cell = self.computer.as_mut()?.choose_move(self.position, self.solver)?;
        let next_state = self.position.play_move(computer_cell).ok()?;
        let coordinates = R::NUMBERING.format_coordinates(computer_cell);
        self.render_event(Event::ComputerChose(self.position.get_turn(), coordinates));
        Some(self.apply_move(next_state))
    }

    /// Prompts `console` for a move, handles the answer, and returns the next step.
    fn prompt_move<C: Console>(&mut self, console: &mut C) -> Result<Step, C::Error> {
        self.render_event(Event::PromptMove(self.position.get_turn()));
        self.flush_buffer(console)?;
        let Some(answer_line) = console.read_answer()? else { return Ok(Step::End) };
        self.summary.end_reason = EndReason::Unfinished;
        let mut next_step = Step::Turn;
        match Answer::parse_line(answer_line) {
            Answer::Move(entered_coordinates) => match self.try_move(entered_coordinates) {
                Ok(step) => next_step = step,
                Err(move_error) => self.refuse_answer(Refusal::Cell(move_error), console),
            },
            Answer::Restart => next_step = self.start_game(),
            Answer::Quit => next_step = self.quit_session(),
            Answer::Undo => self.undo_move(),
            Answer::Hint => self.render_hint(),
            Answer::Help => self.render_event(Event::Help),
            Answer::Score => self.render_event(Event::Score(self.summary.score)),
            Answer::Yes | Answer::No | Answer::Unknown => {
                self.refuse_answer(Refusal::NotAMove, console);
            }
        }
        Ok(next_step)
    }

    /// Prompts `console` for a yes or a no, handles the answer, and returns the next step.
    fn prompt_new_game<C: Console>(&mut self, console: &mut C) -> Result<Step, C::Error> {
        self.render_event(Event::PromptNewGame);
        self.flush_buffer(console)?;
        let Some(answer_line) = console.read_answer()? else { return Ok(Step::End) };
        let mut next_step = Step::PromptNewGame;
        match Answer::parse_line(answer_line) {
            Answer::Yes | Answer::Restart => {
                let should_start = console.should_start_game()?;
                next_step = if should_start { self.start_game() } else { Step::End };
            }
            Answer::No | Answer::Quit => next_step = self.quit_session(),
            Answer::Help => self.render_event(Event::Help),
            Answer::Score => self.render_event(Event::Score(self.summary.score)),
            Answer::Move(_) | Answer::Hint | Answer::Undo | Answer::Unknown => {
                self.refuse_answer(Refusal::NotYesOrNo, console);
            }
        }
        Ok(next_step)
    }

    /// Plays the move at `coordinates` and returns the next step. Fails if the move is illegal.
    fn try_move(&mut self, coordinates: Coordinates) -> Result<Step, MoveError> {
        self.render_event(Event::Entered(coordinates));
        let next_state = self.position.play_move(R::NUMBERING.parse_cell(coordinates)?)?;
        self.history.push(self.position);
        self.render_event(Event::Accepted);
        Ok(self.apply_move(next_state))
    }

    /// Updates the position or the score from `state`, the result of a move. Renders that result,
    /// and returns the next step.
    #[inline(always)] // A call would copy the board, which is slow.
    fn apply_move(&mut self, state: GameState) -> Step {
        match state {
            GameState::InProgress(position) => {
                self.render_event(Event::Moved(position.get_board()));
                self.position = position;
                Step::Turn
            }
            GameState::Over(board, game_outcome) => {
                self.summary.score.add_outcome(game_outcome);
                self.summary.end_reason = EndReason::BetweenGames;
                self.render_event(Event::Finished(board, game_outcome, self.summary.score));
                Step::PromptNewGame
            }
        }
    }

    /// Restores the position before the last move by a human player, and renders the result.
    fn undo_move(&mut self) {
        match self.history.pop() {
            Some(previous_position) => {
                self.position = previous_position;
                self.render_event(Event::Undone(previous_position.get_board()));
            }
            None => self.render_event(Event::NothingToUndo),
        }
    }

    /// Renders the first optimal move in row-major order as a hint.
    fn render_hint(&mut self) {
        let evaluation = self.solver.evaluate_position(self.position);
        if let Some(best_cell) = evaluation.best_moves.iter_cells().next() {
            let coordinates = R::NUMBERING.format_coordinates(best_cell);
            self.render_event(Event::Hint(coordinates, evaluation.get_optimal_outcome()));
        }
    }

    /// Resets the position and the history, renders the start of a game, and returns its first
    /// step.
    fn start_game(&mut self) -> Step {
        self.history.clear();
        self.position = Position::new(self.settings.get_first_mark(self.summary.score));
        self.render_event(Event::NewGame(self.position));
        Step::Turn
    }

    /// Sets the end reason, renders the exit message, and returns the final step.
    fn quit_session(&mut self) -> Step {
        self.summary.end_reason = EndReason::Quit;
        self.render_event(Event::Quit);
        Step::End
    }

    /// Counts a refused answer, passes `refusal` to `console`, and renders it.
    fn refuse_answer(&mut self, refusal: Refusal, console: &mut impl Console) {
        self.summary.refused_count += 1;
        console.handle_refusal(refusal, R::NUMBERING);
        self.render_event(Event::Refused(refusal));
    }

    /// Renders `event` into the buffer.
    fn render_event(&mut self, event: Event) {
        self.renderer.render_event(event, &mut self.buffer);
    }

    /// Writes the buffer to `console`, and clears it.
    fn flush_buffer<C: Console>(&mut self, console: &mut C) -> Result<(), C::Error> {
        self.buffer.drain_text(|pending_text| console.write_text(pending_text))
    }
}
