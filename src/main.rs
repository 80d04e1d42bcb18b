//! The entry point of the `tictactoe` binary.

use std::process::ExitCode;

/// Runs the command line and returns its exit code.
fn main() -> ExitCode {
    // Windows shells do not expand wildcards such as `*.txt`.
    let command_line: Vec<_> = wild::args_os().collect();
    tictactoe::run_command(&command_line)
}
