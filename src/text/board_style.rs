//! Renders a board as text.

use super::numbering::Numbering;
use super::{Palette, TextBuffer};
use crate::game::{BOARD_SIZE, Board, ByMark, Cell, Mark};

/// The horizontal border above and below each row.
const BORDER: &str = "-----------------";

/// The text of an empty cell.
const EMPTY_CELL: &str = " ";

/// The layout of a board's rows.
pub enum BoardStyle {
    /// As in the reference transcript: narrower than the header. An empty row has no spaces.
    Narrow,
    /// Padded, so that the columns align with the header.
    Pretty,
    /// Pretty, with the marks in color.
    Colored(Palette),
}

impl BoardStyle {
    /// Renders a board in this style.
    ///
    /// - `board`: the marks.
    /// - `numbering`: the labels of the rows and the columns.
    /// - `buffer`: the destination.
    pub fn render_board(&self, board: Board, numbering: Numbering, buffer: &mut TextBuffer) {
        let header = match numbering {
            Numbering::FromZero => "|R\\C| 0 | 1 | 2 |\n",
            Numbering::FromOne => "|R\\C| 1 | 2 | 3 |\n",
        };
        buffer.push_line([BORDER, "\n", header, BORDER]);
        match self {
            Self::Narrow => render_narrow_rows(board, numbering, buffer),
            Self::Pretty => render_pretty_rows(board, numbering, buffer),
            Self::Colored(mark_palette) => {
                render_colored_rows(board, numbering, mark_palette, buffer);
            }
        }
    }
}

/// Returns the letter for `mark`.
pub fn get_mark_symbol(mark: Mark) -> &'static str {
    match mark {
        Mark::X => "X",
        Mark::O => "O",
    }
}

/// Renders the rows of `board` into `buffer` without padding, with labels from `numbering`.
fn render_narrow_rows(board: Board, numbering: Numbering, buffer: &mut TextBuffer) {
    for (row, marks) in board.iter_rows().enumerate() {
        let row_label = numbering.get_label(row);
        if marks == [None; BOARD_SIZE] {
            buffer.push_line(["|", row_label, "||||\n", BORDER]);
        } else {
            let [left, middle, right] =
                marks.map(|cell_mark| cell_mark.map_or(EMPTY_CELL, get_mark_symbol));
            buffer.push_line(["|", row_label, "|", left, "|", middle, "|", right, "|\n", BORDER]);
        }
    }
}

/// Renders the rows of `board` into `buffer` with padding, with labels from `numbering`.
fn render_pretty_rows(board: Board, numbering: Numbering, buffer: &mut TextBuffer) {
    for (row, marks) in board.iter_rows().enumerate() {
        let symbols = marks.map(|cell_mark| cell_mark.map_or(EMPTY_CELL, get_mark_symbol));
        render_pretty_row(numbering.get_label(row), symbols, buffer);
    }
}

/// Renders the rows of a board like [`render_pretty_rows`], in color.
///
/// - `board`: the marks.
/// - `numbering`: the labels of the rows.
/// - `palette`: the styled marks.
/// - `buffer`: the destination.
fn render_colored_rows(
    board: Board,
    numbering: Numbering,
    palette: &Palette,
    buffer: &mut TextBuffer,
) {
    let winning_cells = ByMark::from_fn(|player_mark| board.find_winning_cells(player_mark));
    let style_cell = |board_cell| match board.get_mark(board_cell) {
        Some(cell_mark) => {
            palette.get_styled_mark(cell_mark, winning_cells[cell_mark].contains_cell(board_cell))
        }
        None => EMPTY_CELL,
    };
    for (row, cells) in Cell::ROWS.into_iter().enumerate() {
        render_pretty_row(numbering.get_label(row), cells.map(style_cell), buffer);
    }
}

/// Renders one padded row, from its `label` and `marks`, and the border below it into `buffer`.
fn render_pretty_row(label: &str, marks: [&str; BOARD_SIZE], buffer: &mut TextBuffer) {
    let [left, middle, right] = marks;
    buffer.push_line(["| ", label, " | ", left, " | ", middle, " | ", right, " |\n", BORDER]);
}
