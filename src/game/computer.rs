//! The computer player.
//!
//! Transcripts store its moves, so this algorithm must never change. The key of a `ChaCha8` stream
//! is the seed, little-endian, padded with zeros. Each move consumes the stream's next 32-bit word,
//! modulo the number of candidates, as an index into the candidates in row-major order.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::{Cell, CellSet, Mark, Position, Solver};

/// The computer's strength, which `--level` selects.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    Medium,
    #[default]
    Perfect,
}

impl Difficulty {
    /// Returns the moves among which this difficulty chooses at random.
    ///
    /// - `position`: the board and the mark to move.
    /// - `solver`: the memoized minimax solver.
    fn get_candidate_moves(self, position: Position, solver: &mut Solver) -> CellSet {
        let board = position.get_board();
        let own_mark = position.get_turn();
        match self {
            Self::Easy => board.get_empty_cells(),
            Self::Medium => [own_mark, own_mark.get_opponent()]
                .into_iter()
                .map(|winning_mark| board.find_winning_moves(winning_mark))
                .find(|&moves| moves != CellSet::EMPTY)
                .unwrap_or_else(|| board.get_empty_cells()),
            Self::Perfect => solver.evaluate_position(position).best_moves,
        }
    }
}

/// The settings that determine the computer's moves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ComputerSettings {
    pub mark: Mark,
    pub difficulty: Difficulty,
    pub seed: u64,
}

/// The computer player, with the state of its random number generator.
pub struct Computer {
    settings: ComputerSettings,
    rng: ChaCha8Rng,
}

impl Computer {
    /// Returns a computer whose generator is seeded from `settings`.
    pub fn new(settings: ComputerSettings) -> Self {
        let mut key = <ChaCha8Rng as SeedableRng>::Seed::default();
        key[..size_of::<u64>()].copy_from_slice(&settings.seed.to_le_bytes());
        Self { settings, rng: ChaCha8Rng::from_seed(key) }
    }

    /// Returns the computer's next move, or `None` if a human player is to move.
    ///
    /// - `position`: the board and the mark to move.
    /// - `solver`: the memoized minimax solver.
    pub fn choose_move(&mut self, position: Position, solver: &mut Solver) -> Option<Cell> {
        if position.get_turn() != self.settings.mark {
            return None;
        }
        let candidates = self.settings.difficulty.get_candidate_moves(position, solver);
        let index = self.rng.next_u32().checked_rem(candidates.count_cells())?;
        candidates.iter_cells().nth(index as usize)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{GameState, Outcome};

    /// Plays each move that `difficulty` may choose for `mark` against every move of the opponent,
    /// starting from `game`. Returns the worst outcome for `mark`: 1 for a win, 0 for a tie, -1 for
    /// a loss.
    fn compute_worst_outcome(
        game: GameState,
        mark: Mark,
        difficulty: Difficulty,
        solver: &mut Solver,
    ) -> i8 {
        match game {
            GameState::Over(_, Outcome::Tie) => 0,
            GameState::Over(_, Outcome::Win(winner)) if winner == mark => 1,
            GameState::Over(_, Outcome::Win(_)) => -1,
            GameState::InProgress(position) => {
                let turn_difficulty =
                    if position.get_turn() == mark { difficulty } else { Difficulty::Easy };
                let cells = turn_difficulty.get_candidate_moves(position, solver).iter_cells();
                let games = cells.map(|cell| position.play_move(cell).unwrap());
                games
                    .map(|next| compute_worst_outcome(next, mark, difficulty, solver))
                    .min()
                    .unwrap()
            }
        }
    }

    #[test]
    fn loses_only_below_perfect() {
        let mut solver = Solver::default();
        for (first_mark, mark) in
            Mark::BOTH.into_iter().flat_map(|first| [(first, first), (first, first.get_opponent())])
        {
            let start = GameState::InProgress(Position::new(first_mark));
            assert_eq!(compute_worst_outcome(start, mark, Difficulty::Perfect, &mut solver), 0);
            assert_eq!(compute_worst_outcome(start, mark, Difficulty::Medium, &mut solver), -1);
            assert_eq!(compute_worst_outcome(start, mark, Difficulty::Easy, &mut solver), -1);
        }
    }

    #[test]
    fn wins_every_winnable_position() {
        let mut solver = Solver::default();
        for position in Position::list_reachable() {
            let mut compute_worst = |game| {
                compute_worst_outcome(game, position.get_turn(), Difficulty::Perfect, &mut solver)
            };
            let best_possible =
                position.iter_legal_moves().map(|(_, game)| compute_worst(game)).max();
            assert_eq!(Some(compute_worst(GameState::InProgress(position))), best_possible);
        }
    }

    #[test]
    fn prefers_win_then_block_at_medium() {
        let is_win = |game| matches!(game, Ok(GameState::Over(_, Outcome::Win(_))));
        for position in Position::list_reachable() {
            let winning_moves = CellSet::from_fn(|cell| is_win(position.play_move(cell)));
            let threats = CellSet::from_fn(|cell| is_win(position.swap_turn().play_move(cell)));
            let legal_moves = CellSet::from_fn(|cell| position.play_move(cell).is_ok());
            let expected =
                [winning_moves, threats, legal_moves].into_iter().find(|set| set.count_cells() > 0);
            assert_eq!(
                Some(Difficulty::Medium.get_candidate_moves(position, &mut Solver::default())),
                expected
            );
        }
    }

    #[test]
    fn chooses_uniformly_at_easy() {
        let settings = ComputerSettings { mark: Mark::X, difficulty: Difficulty::Easy, seed: 0 };
        let mut computer = Computer::new(settings);
        let mut solver = Solver::default();
        let choices: Vec<_> =
            (0..9_000).map(|_| computer.choose_move(Position::new(Mark::X), &mut solver)).collect();
        for cell in Cell::iter_all() {
            let count = choices.iter().filter(|&&choice| choice == Some(cell)).count();
            assert!((900..1_100).contains(&count), "{cell:?} was selected {count} times");
        }
    }
}
