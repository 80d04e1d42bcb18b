//! The cells of the board, and sets of cells.

/// The number of rows, and of columns.
pub const BOARD_SIZE: usize = 3;

/// The three rows, the three columns and the two diagonals.
const WINNING_LINES: [CellSet; 8] = [
    CellSet(0b000_000_111),
    CellSet(0b000_111_000),
    CellSet(0b111_000_000),
    CellSet(0b001_001_001),
    CellSet(0b010_010_010),
    CellSet(0b100_100_100),
    CellSet(0b100_010_001),
    CellSet(0b001_010_100),
];

/// A cell of the board, stored as its index in row-major order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(usize);

impl Cell {
    /// Every cell, indexed by row and then by column.
    pub const ROWS: [[Self; BOARD_SIZE]; BOARD_SIZE] =
        [[Self(0), Self(1), Self(2)], [Self(3), Self(4), Self(5)], [Self(6), Self(7), Self(8)]];

    /// Returns the cell at the zero-based `row` and `column`, or `None` if either is out of range.
    pub fn from_coordinates(row: usize, column: usize) -> Option<Self> {
        Self::ROWS.get(row)?.get(column).copied()
    }

    /// Returns an iterator over all cells, in row-major order.
    pub fn iter_all() -> impl Iterator<Item = Self> {
        (0..BOARD_SIZE * BOARD_SIZE).map(Self)
    }

    /// Returns this cell's index in row-major order, from 0 to 8.
    pub fn get_index(self) -> usize {
        self.0
    }

    /// Returns this cell's zero-based row index.
    pub fn get_row(self) -> usize {
        self.0 / BOARD_SIZE
    }

    /// Returns this cell's zero-based column index.
    pub fn get_column(self) -> usize {
        self.0 % BOARD_SIZE
    }
}

/// A bit set of cells. Bit `n` is the cell with index `n`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellSet(u16);

impl CellSet {
    /// The empty set.
    pub const EMPTY: Self = Self(0);

    /// Returns the set of the cells that satisfy `predicate`.
    pub fn from_fn(mut predicate: impl FnMut(Cell) -> bool) -> Self {
        Self(Cell::iter_all().map(|cell| u16::from(predicate(cell)) << cell.0).sum())
    }

    /// Returns a copy of this set that also contains `cell`.
    pub fn insert_cell(self, cell: Cell) -> Self {
        Self(self.0 | (1 << cell.0))
    }

    /// Returns an iterator over the cells of this set, in row-major order.
    pub fn iter_cells(self) -> impl Iterator<Item = Cell> {
        Cell::iter_all().filter(move |&member_cell| self.contains_cell(member_cell))
    }

    /// Returns the number of cells in this set.
    pub fn count_cells(self) -> u32 {
        self.0.count_ones()
    }

    /// Returns whether `cell` is in this set.
    pub fn contains_cell(self, cell: Cell) -> bool {
        self.0 & (1 << cell.0) != 0
    }

    /// Returns the union of the winning lines that this set contains whole.
    pub fn filter_complete_lines(self) -> Self {
        let complete_lines = WINNING_LINES.iter().filter(|line| self.0 & line.0 == line.0);
        Self(complete_lines.fold(0, |bits, line| bits | line.0))
    }
}
