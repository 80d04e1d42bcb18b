//! Generates every possible game, independently of `src`. The benchmark uses it too.

/// The rows, the columns and the diagonals, as row-major cell indices.
pub const WINNING_LINES: [[u8; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// Returns the answers of each of the 255,168 games, each followed by a yes. Coordinates start at
/// `first_number`.
pub fn generate_all_games(first_number: u8) -> Vec<Vec<u8>> {
    let mut games = Vec::new();
    enumerate_games(&mut Vec::new(), [0, 0], &mut |cells| {
        let format_answer = |cell: &u8| {
            [b'0' + first_number + cell / 3, b' ', b'0' + first_number + cell % 3, b'\n']
        };
        games.push(cells.iter().flat_map(format_answer).chain(*b"y\n").collect());
    });
    games
}

/// Calls `visit_game` on each game that starts with the moves in `cells`. `own_cells` and
/// `opponent_cells` are the bit sets of the player to move and of the opponent.
fn enumerate_games(
    cells: &mut Vec<u8>,
    [own_cells, opponent_cells]: [u16; 2],
    visit_game: &mut impl FnMut(&[u8]),
) {
    let has_won = WINNING_LINES.iter().any(|&[a, b, c]| {
        (opponent_cells >> a) & (opponent_cells >> b) & (opponent_cells >> c) & 1 == 1
    });
    if has_won || cells.len() == 9 {
        return visit_game(cells);
    }
    for cell in (0..9).filter(|cell| ((own_cells | opponent_cells) >> cell) & 1 == 0) {
        cells.push(cell);
        enumerate_games(cells, [opponent_cells, own_cells | (1 << cell)], visit_game);
        cells.pop();
    }
}
