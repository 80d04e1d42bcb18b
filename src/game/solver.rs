//! An exhaustive, memoized minimax search.

use std::cmp::Ordering;

use super::{Cell, CellSet, GameState, Outcome, Position};

/// The number of possible grids, including the unreachable ones.
const CACHE_SIZE: usize = 3_usize.pow(9);

/// The outcome for the mark to move, if both sides play optimally.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OptimalOutcome {
    Wins,
    Ties,
    Loses,
}

/// The optimal moves in a position, and their minimax value for the mark to move.
#[derive(Clone, Copy)]
pub struct Evaluation {
    /// The fastest wins, else the ties, else the slowest losses.
    pub best_moves: CellSet,
    /// Positive for a win, 0 for a tie, negative for a loss. An earlier end has a larger magnitude.
    value: i32,
}

impl Evaluation {
    /// Returns the outcome to which the optimal moves lead.
    pub fn get_optimal_outcome(self) -> OptimalOutcome {
        match self.value.cmp(&0) {
            Ordering::Greater => OptimalOutcome::Wins,
            Ordering::Equal => OptimalOutcome::Ties,
            Ordering::Less => OptimalOutcome::Loses,
        }
    }
}

/// Evaluates positions and caches the results. The cache is allocated on first use.
#[derive(Default)]
pub struct Solver {
    /// The known evaluations, indexed by [`compute_cache_index`].
    cache: Vec<Option<Evaluation>>,
}

impl Solver {
    /// Returns the evaluation of `position`, from the cache if it is there.
    pub fn evaluate_position(&mut self, position: Position) -> Evaluation {
        self.cache.resize(CACHE_SIZE, None);
        let index = compute_cache_index(position);
        if let Some(cached) = self.cache[index] {
            return cached;
        }
        let evaluation = self.search_moves(position);
        self.cache[index] = Some(evaluation);
        evaluation
    }

    /// Computes and returns the evaluation of `position` by evaluating every legal move.
    fn search_moves(&mut self, position: Position) -> Evaluation {
        let mut evaluation = Evaluation { best_moves: CellSet::EMPTY, value: i32::MIN };
        for (candidate_cell, next_state) in position.iter_legal_moves() {
            let value = self.evaluate_state(next_state);
            if value > evaluation.value {
                evaluation = Evaluation { best_moves: CellSet::EMPTY, value };
            }
            if value == evaluation.value {
                evaluation.best_moves = evaluation.best_moves.insert_cell(candidate_cell);
            }
        }
        evaluation
    }

    /// Returns the minimax value of `state` for the player who has just moved.
    fn evaluate_state(&mut self, state: GameState) -> i32 {
        match state {
            GameState::Over(board, Outcome::Win(_)) => {
                1 + board.get_empty_cells().count_cells().cast_signed()
            }
            GameState::Over(_, Outcome::Tie) => 0,
            GameState::InProgress(next_position) => -self.evaluate_position(next_position).value,
        }
    }
}

/// Returns the cache index of `position`: its cells as a base-3 number, below [`CACHE_SIZE`].
///
/// The digits are relative to the mark to move, since an evaluation does not depend on whether that
/// mark is X or O.
fn compute_cache_index(position: Position) -> usize {
    let get_digit = |board_cell| match position.get_board().get_mark(board_cell) {
        None => 0,
        Some(mark) if mark == position.get_turn() => 1,
        Some(_) => 2,
    };
    Cell::iter_all().map(get_digit).fold(0, |index, digit| index * 3 + digit)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Plays optimally from `state`, and returns the number of moves and the outcome.
    fn simulate_optimal_game(mut state: GameState, solver: &mut Solver) -> (i32, Outcome) {
        let mut move_count = 0;
        loop {
            match state {
                GameState::Over(_, outcome) => return (move_count, outcome),
                GameState::InProgress(position) => {
                    let best =
                        solver.evaluate_position(position).best_moves.iter_cells().next().unwrap();
                    state = position.play_move(best).unwrap();
                    move_count += 1;
                }
            }
        }
    }

    #[test]
    fn ranks_moves_by_outcome_and_depth() {
        let mut solver = Solver::default();
        for position in Position::list_reachable() {
            let ranks: Vec<_> = position
                .iter_legal_moves()
                .map(|(cell, state)| {
                    let rank = match simulate_optimal_game(state, &mut solver) {
                        (moves, Outcome::Win(mark)) if mark == position.get_turn() => (2, -moves),
                        (_, Outcome::Tie) => (1, 0),
                        (moves, Outcome::Win(_)) => (0, moves),
                    };
                    (cell, rank)
                })
                .collect();
            let best_rank = ranks.iter().map(|&(_, rank)| rank).max().unwrap();
            let evaluation = solver.evaluate_position(position);
            assert_eq!(
                evaluation.best_moves,
                CellSet::from_fn(|cell| ranks.contains(&(cell, best_rank)))
            );
            assert_eq!(
                evaluation.get_optimal_outcome(),
                [OptimalOutcome::Loses, OptimalOutcome::Ties, OptimalOutcome::Wins][best_rank.0]
            );
        }
    }
}
