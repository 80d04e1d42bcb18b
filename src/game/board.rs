//! The 3×3 grid of marks.

use super::{BOARD_SIZE, ByMark, Cell, CellSet, Mark};

/// The symbol stored in an empty cell.
const BLANK: char = ' ';

/// The symbol stored for each mark.
const SYMBOLS: ByMark<char> = ByMark { x: 'X', o: 'O' };

/// The grid of marks, indexed by row and then by column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board([[char; BOARD_SIZE]; BOARD_SIZE]);

impl Board {
    /// The board whose cells are all empty.
    pub const EMPTY: Self = Self([[BLANK; BOARD_SIZE]; BOARD_SIZE]);

    /// Returns an iterator over the rows, in which an empty cell is `None`.
    pub fn iter_rows(&self) -> impl Iterator<Item = [Option<Mark>; BOARD_SIZE]> {
        self.0.iter().map(|row| row.map(parse_mark))
    }

    /// Returns the mark in `cell`, or `None` if the cell is empty.
    pub fn get_mark(self, cell: Cell) -> Option<Mark> {
        parse_mark(self.0.as_flattened()[cell.get_index()])
    }

    /// Returns the set of empty cells.
    pub fn get_empty_cells(self) -> CellSet {
        self.find_cells(BLANK)
    }

    /// Returns the cells of every line that `mark` has completed.
    pub fn find_winning_cells(self, mark: Mark) -> CellSet {
        self.find_cells(SYMBOLS[mark]).filter_complete_lines()
    }

    /// Returns the empty cells in which `mark` would complete a line.
    pub fn find_winning_moves(self, mark: Mark) -> CellSet {
        let marked_cells = self.find_cells(SYMBOLS[mark]);
        let empty_cells = self.get_empty_cells();
        let completes_line = |candidate_cell| {
            marked_cells.insert_cell(candidate_cell).filter_complete_lines() != CellSet::EMPTY
        };
        CellSet::from_fn(|candidate_cell| {
            empty_cells.contains_cell(candidate_cell) && completes_line(candidate_cell)
        })
    }

    /// Returns a copy of this board with `mark` in `cell`.
    pub(super) fn place_mark(mut self, mark: Mark, cell: Cell) -> Self {
        self.0.as_flattened_mut()[cell.get_index()] = SYMBOLS[mark];
        self
    }

    /// Returns the cells that store `symbol`.
    fn find_cells(self, symbol: char) -> CellSet {
        CellSet::from_fn(|cell| self.0.as_flattened()[cell.get_index()] == symbol)
    }
}

/// Returns the mark that is stored as `symbol`, or `None` for [`BLANK`].
fn parse_mark(symbol: char) -> Option<Mark> {
    (symbol != BLANK).then_some(if symbol == SYMBOLS.x { Mark::X } else { Mark::O })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn detects_every_winning_line() {
        let rows = [0, 1, 2].map(|row| [(row, 0), (row, 1), (row, 2)]);
        let columns = [0, 1, 2].map(|column| [(0, column), (1, column), (2, column)]);
        let diagonals = [[(0, 0), (1, 1), (2, 2)], [(0, 2), (1, 1), (2, 0)]];
        for line in [&rows[..], &columns, &diagonals].concat() {
            let line = line.map(|(row, column)| Cell::from_coordinates(row, column).unwrap());
            for mark in [Mark::X, Mark::O] {
                let board =
                    line.iter().fold(Board::EMPTY, |board, &cell| board.place_mark(mark, cell));
                let expected = CellSet::from_fn(|cell| line.contains(&cell));
                assert_eq!(board.find_winning_cells(mark), expected);
                assert_eq!(board.find_winning_cells(mark.get_opponent()), CellSet::EMPTY);
            }
        }
    }
}
