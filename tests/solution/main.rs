//! A solution of the assignment, for the tests of `check --program`. It shares no code with `src`.
//!
//! With no arguments it is correct. Each argument is a flag that adds a variation or a bug.

mod console;
mod fault_injection;
mod flags;

use std::time::Duration;
use std::{env, thread};

use console::Console;
use flags::Flags;

/// The rows, the columns and the diagonals, as row-major cell indices.
const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

const BORDER: &str = "-----------------";

struct Game<'a> {
    flags: &'a Flags,
    console: Console,
    board: [char; 9],
    turn: char,
    move_count: usize,
}

fn main() {
    let flags = &Flags::parse_arguments();
    if let Some(name) = flags.get_value("show-variable") {
        println!("{}", env::var(name).as_deref().unwrap_or("not set"));
    }
    let console = Console::new(flags);
    let mut game = Game { flags, console, board: [' '; 9], turn: 'X', move_count: 0 };
    game.inject_fault("at-start");
    loop {
        let result = game.play_game();
        game.inject_fault(&format!("after-{result}"));
        if !game.prompt_new_game() {
            break;
        }
        game.reset_game(&result);
    }
    game.print_line(flags.get_value("exit-message").unwrap_or("Thanks for playing."));
    game.inject_fault("at-end");
}

impl Game<'_> {
    fn has_flag(&self, flag: &str) -> bool {
        self.flags.has_flag(flag)
    }

    /// Runs the fault `ACTION` if the flag `hook_name=ACTION` is set.
    fn inject_fault(&self, hook_name: &str) {
        if let Some(action) = self.flags.get_value(hook_name) {
            fault_injection::run_fault_action(action);
        }
    }

    /// Prints `line` and its line ending, after applying the flag `edit=OLD/NEW` to both.
    fn print_line(&mut self, line: &str) {
        let is_prompt = line.ends_with("space.") || line.ends_with("yes.");
        let end = match self.flags.get_value("open-prompts") {
            Some(end) if is_prompt => end,
            _ => self.flags.get_value("line-end").unwrap_or("\n"),
        };
        let mut text = format!("{line}{end}");
        if let Some(edit) = self.flags.get_value("edit") {
            let (old, new) = edit.split_once('/').unwrap();
            text = text.replace(old, new);
        }
        if self.flags.get_value("on-stderr").is_some_and(|start| line.starts_with(start)) {
            return eprint!("{text}");
        }
        let rest = self.print_first_part(&text);
        self.console.print_text(rest);
    }

    /// If `line` starts with the `TEXT` of `flush-after=TEXT`, prints that and sleeps 20 ms.
    /// Returns the rest.
    fn print_first_part<'a>(&mut self, line: &'a str) -> &'a str {
        let Some(start) = self.flags.get_value("flush-after") else { return line };
        let Some(rest) = line.strip_prefix(start) else { return line };
        self.console.print_text(start);
        thread::sleep(Duration::from_millis(20));
        rest
    }

    /// Prints `prompt`, and returns its answer.
    fn prompt_line(&mut self, prompt: &str) -> String {
        self.console.discard_early_input();
        let early_answer = self.has_flag("reads-before-asking").then(|| self.console.read_line());
        self.print_line(prompt);
        let answer = early_answer.unwrap_or_else(|| self.console.read_line());
        if let Some(echo) = self.flags.get_value("echo") {
            self.console.print_text(&echo.replace("ANSWER", &answer));
        }
        answer
    }

    /// Plays one game, and returns `X`, `O` or `tie`.
    fn play_game(&mut self) -> String {
        self.print_line("New Game: X goes first.");
        self.render_board();
        loop {
            let cell = self.prompt_move();
            self.board[cell] = self.turn;
            self.move_count += 1;
            self.print_line("Thank you for your selection.");
            if let Some(result) = self.render_move() {
                return result;
            }
            self.turn = if self.turn == 'X' { 'O' } else { 'X' };
        }
    }

    fn prompt_move(&mut self) -> usize {
        let mut refusal_count = 0;
        loop {
            self.print_line(&format!("{}'s turn.", self.turn));
            self.print_line(&format!("Where do you want your {} placed?", self.turn));
            let answer =
                self.prompt_line("Please enter row number and column number separated by a space.");
            let (row, column) = answer.split_once(' ').unwrap();
            let echo = [format!("You have entered row #{row}"), format!("and column #{column}")];
            if self.has_flag("joins-row-and-column") {
                self.print_line(&echo.join(" "));
            } else {
                self.print_line(&echo[0]);
                self.print_line(&echo[1]);
            }

            let skips_validation = refusal_count >= 2 && self.has_flag("checks-only-twice");
            match self.parse_index("row", row).zip(self.parse_index("column", column)) {
                Some((row, column)) if skips_validation || self.is_free(row * 3 + column) => {
                    return row * 3 + column;
                }
                Some(_) => self.print_occupied_error(),
                None if self.has_out_of_range_hit(row, column) => self.print_occupied_error(),
                None => {
                    self.print_line("Invalid entry: try again.");
                    self.print_line("Row & column numbers must be either 0, 1, or 2.");
                }
            }
            refusal_count += 1;
            self.move_count += usize::from(self.has_flag("counts-refusals"));
        }
    }

    fn print_occupied_error(&mut self) {
        self.print_line("That cell is already taken.");
        self.print_line("Please make another selection.");
    }

    /// Returns whether a bug such as `row-wraps=-1` maps the out-of-range `row` or `column` to an
    /// occupied cell.
    fn has_out_of_range_hit(&self, row: &str, column: &str) -> bool {
        let has_bug = |name, number| self.flags.get_value(name) == Some(number);
        let wraps = has_bug("row-wraps", row) || has_bug("column-wraps", column);
        let overflows = has_bug("column-overflows", column);
        let [row, column] = [row, column].map(|number| number.parse::<isize>().unwrap());
        let cell =
            if wraps { row.rem_euclid(3) * 3 + column.rem_euclid(3) } else { row * 3 + column };
        (wraps || overflows) && (0..9).contains(&cell) && !self.is_free(cell.cast_unsigned())
    }

    /// Parses `number` as an index on `axis`, which is `row` or `column`. Returns `None` if it is
    /// out of range.
    fn parse_index(&self, axis: &str, number: &str) -> Option<usize> {
        if self.flags.get_value(&format!("takes-{axis}")) == Some(number) {
            return Some(0);
        }
        number.parse().ok().filter(|&index| index < 3)
    }

    fn is_free(&self, cell: usize) -> bool {
        self.board[cell] == ' '
            || self.has_flag(&format!("{}-covers-{}", self.turn, self.board[cell]))
    }

    fn has_won(&self) -> bool {
        let mark = self.turn;
        let completes = |line: usize| {
            let is_counted = |&cell: &usize| {
                self.board[cell] == mark
                    || self.has_flag(&format!("{mark}-line-{line}-without-{cell}"))
            };
            LINES[line].iter().all(is_counted)
                && !self.has_flag(&format!("{mark}-misses-line-{line}"))
        };
        // This emulates the bug in `if a == b == c: return a`, where an empty line matches.
        let hides_later_lines = |line: usize| {
            self.has_flag("empty-line-hides-win")
                && LINES[line].map(|cell| self.board[cell]) == [' '; 3]
        };
        (0..LINES.len()).take_while(|&line| !hides_later_lines(line)).any(completes)
    }

    /// Prints the board. If the game is over, it also prints and returns the result.
    fn render_move(&mut self) -> Option<String> {
        let is_full = self.move_count == 9;
        let has_won = self.has_won() && !(is_full && self.has_flag("tie-before-win"));
        let is_tie = is_full && (!has_won || self.has_flag("win-and-tie"));
        if has_won {
            self.print_line(&format!("{} IS THE WINNER!!!", self.turn));
        }
        let after_board = self.flags.get_value("tie-after-board").filter(|_| is_tie);
        if is_tie && after_board.is_none() {
            self.print_line(self.flags.get_value("tie").unwrap_or("IT'S A TIE!!!"));
        }
        if is_tie && self.has_flag("no-corner-after-tie") {
            self.board[8] = ' ';
        }
        let boards = self.flags.get_value("boards-after-tie").filter(|_| is_tie);
        (0..boards.map_or(1, |count| count.parse().unwrap())).for_each(|_| self.render_board());
        if let Some(text) = after_board {
            self.print_line(text);
        }
        if has_won { Some(self.turn.to_string()) } else { is_full.then(|| "tie".to_owned()) }
    }

    fn render_board(&mut self) {
        if self.move_count == 0 {
            self.inject_fault("at-first-board");
        }
        self.print_line(BORDER);
        self.print_line("|R\\C| 0 | 1 | 2 |");
        self.print_line(BORDER);
        for row in 0..3 {
            let [left, middle, right] = [0, 1, 2].map(|column| self.board[row * 3 + column]);
            let cells = format!("{left}|{middle}|{right}");
            let blank = if self.has_flag("unfilled-cells") { "\0" } else { " " };
            self.print_line(&format!("|{row}|{}|", cells.replace(' ', blank)));
            self.print_line(BORDER);
        }
    }

    fn prompt_new_game(&mut self) -> bool {
        let answer = self.prompt_line("Another game? Enter Y or y for yes.");
        self.flags.get_value("yes").unwrap_or("Yy").contains(&answer)
    }

    /// Resets the state after a game with this `result`.
    fn reset_game(&mut self, result: &str) {
        if !self.has_flag(&format!("keeps-board-after-{result}")) {
            self.board = [' '; 9];
        }
        if !self.has_flag(&format!("keeps-count-after-{result}")) {
            self.move_count = 0;
        }
        self.turn = if self.has_flag(&format!("O-starts-after-{result}")) { 'O' } else { 'X' };
    }
}
