//! Converts between cells and a mode's coordinates.

use std::array;

use super::Coordinates;
use crate::game::{BOARD_SIZE, Cell, MoveError};

/// The digits that label rows and columns, each at the index of its value.
const DIGITS: &str = "0123";

/// The number of the first row and of the first column.
#[derive(Clone, Copy)]
pub enum Numbering {
    FromZero = 0,
    FromOne = 1,
}

impl Numbering {
    /// Returns the labels of the rows, which are also those of the columns.
    pub fn get_labels(self) -> [&'static str; BOARD_SIZE] {
        array::from_fn(|axis_index| self.get_label(axis_index))
    }

    /// Returns the label of the row or the column at `index`, which is below [`BOARD_SIZE`].
    pub fn get_label(self, index: usize) -> &'static str {
        let value = index + self as usize;
        &DIGITS[value..=value]
    }

    /// Returns the coordinates of `cell`.
    pub fn format_coordinates(self, cell: Cell) -> Coordinates<'static> {
        Coordinates {
            row: self.get_label(cell.get_row()),
            column: self.get_label(cell.get_column()),
        }
    }

    /// Returns the cell at `coordinates`. Fails if either is out of range.
    pub fn parse_cell(self, coordinates: Coordinates) -> Result<Cell, MoveError> {
        let parse_index = |number: &str| {
            usize::try_from(number.parse::<i8>().ok()?.checked_sub(self as i8)?).ok()
        };
        let indices = parse_index(coordinates.row).zip(parse_index(coordinates.column));
        indices
            .and_then(|(row_index, column_index)| Cell::from_coordinates(row_index, column_index))
            .ok_or(MoveError::OutOfRange)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parses_leading_zeros() {
        let coordinates = Coordinates { row: "01", column: "0000000000000000000000002" };
        assert_eq!(Numbering::FromZero.parse_cell(coordinates).ok(), Cell::from_coordinates(1, 2));
        assert_eq!(Numbering::FromOne.parse_cell(coordinates).ok(), Cell::from_coordinates(0, 1));
    }

    #[test]
    fn rejects_out_of_range_coordinates() {
        for (numbering, nearest_invalid) in [(Numbering::FromZero, "3"), (Numbering::FromOne, "0")]
        {
            for invalid in [nearest_invalid, "4", "-1", "10", "257", "99999999999999999999"] {
                for coordinates in [
                    Coordinates { row: invalid, column: "1" },
                    Coordinates { row: "1", column: invalid },
                ] {
                    assert_eq!(
                        numbering.parse_cell(coordinates),
                        Err(MoveError::OutOfRange),
                        "{coordinates:?}"
                    );
                }
            }
        }
    }
}
