//! The state of a game, and its transition on a move.

use super::{Board, Cell, CellSet, Mark};

/// The result of a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Win(Mark),
    Tie,
}

/// The state of a game after a move. Only a game in progress allows another move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameState {
    InProgress(Position),
    Over(Board, Outcome),
}

/// The reason why a move is illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveError {
    /// The row or the column is outside the board.
    OutOfRange,
    /// The cell already contains a mark.
    Occupied,
}

/// A board with no completed line and at least one empty cell, and the mark to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    board: Board,
    turn: Mark,
}

impl Position {
    /// Returns the initial position: the empty board, with `first_mark` to move.
    pub fn new(first_mark: Mark) -> Self {
        Self { board: Board::EMPTY, turn: first_mark }
    }

    /// Returns the board.
    pub fn get_board(self) -> Board {
        self.board
    }

    /// Returns the mark to move.
    pub fn get_turn(self) -> Mark {
        self.turn
    }

    /// Returns the state after the mark to move is placed in `cell`. Fails if `cell` is occupied.
    #[inline(always)] // A call would copy the board in and out, which is slow.
    pub fn play_move(self, cell: Cell) -> Result<GameState, MoveError> {
        if self.board.get_mark(cell).is_some() {
            return Err(MoveError::Occupied);
        }
        let board = self.board.place_mark(self.turn, cell);
        Ok(if board.find_winning_cells(self.turn) != CellSet::EMPTY {
            GameState::Over(board, Outcome::Win(self.turn))
        } else if board.get_empty_cells() == CellSet::EMPTY {
            GameState::Over(board, Outcome::Tie)
        } else {
            GameState::InProgress(Self { board, turn: self.turn.get_opponent() })
        })
    }

    /// Returns an iterator over the legal moves in row-major order, each with the resulting state.
    pub fn iter_legal_moves(self) -> impl Iterator<Item = (Cell, GameState)> {
        Cell::iter_all().filter_map(move |candidate_cell| {
            Some((candidate_cell, self.play_move(candidate_cell).ok()?))
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    impl Position {
        /// Returns every reachable position, for both first marks, without duplicates.
        pub fn list_reachable() -> Vec<Self> {
            let mut positions = Mark::BOTH.map(Self::new).to_vec();
            let mut seen = HashSet::new();
            let mut visited_count = 0;
            while let Some(&position) = positions.get(visited_count) {
                positions.extend(position.iter_legal_moves().filter_map(|(_, game)| match game {
                    GameState::InProgress(next) if seen.insert(next) => Some(next),
                    _ => None,
                }));
                visited_count += 1;
            }
            assert_eq!(
                positions.len(),
                2 * (5_478 - 958),
                "expected the non-terminal boards for each first mark"
            );
            positions
        }

        /// Returns this position with the opponent to move.
        pub fn swap_turn(self) -> Self {
            Self { turn: self.turn.get_opponent(), ..self }
        }
    }

    /// Calls `visit` on every node of the move tree below `position`, depth first.
    fn visit_move_tree(position: Position, visit: &mut impl FnMut(GameState)) {
        for (_, game) in position.iter_legal_moves() {
            visit(game);
            if let GameState::InProgress(next) = game {
                visit_move_tree(next, visit);
            }
        }
    }

    #[test]
    fn matches_published_move_tree_counts() {
        let mut boards = HashSet::from([Board::EMPTY]);
        let mut x_wins = 0;
        let mut o_wins = 0;
        let mut ties = 0;
        visit_move_tree(Position::new(Mark::X), &mut |game| match game {
            GameState::InProgress(position) => _ = boards.insert(position.get_board()),
            GameState::Over(board, outcome) => {
                boards.insert(board);
                match outcome {
                    Outcome::Win(Mark::X) => x_wins += 1,
                    Outcome::Win(Mark::O) => o_wins += 1,
                    Outcome::Tie => ties += 1,
                }
            }
        });
        assert_eq!((x_wins, o_wins, ties), (131_184, 77_904, 46_080));
        assert_eq!(boards.len(), 5_478);
    }
}
