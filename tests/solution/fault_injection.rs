//! The faults that a flag can inject, such as a crash, an infinite loop or a grandchild process.

use std::io::{self, IsTerminal};
use std::process::{self, Command};
use std::time::Duration;
use std::{env, fs, thread};

use crate::flags::exit_with_usage_error;

/// Longer than the timeout of any test.
const HANG_DURATION: Duration = Duration::from_secs(60);

/// Slightly more than half of the 10 s timeout of `check`.
const PAUSE_DURATION: Duration = Duration::from_millis(5_200);

/// Runs the fault named `action`.
pub fn run_fault_action(action: &str) {
    match action {
        "sleep" => thread::sleep(HANG_DURATION),
        "pause" => thread::sleep(PAUSE_DURATION),
        "wait-for-enter" => wait_for_enter(),
        "wait-for-enter-with-dots" => {
            thread::spawn(|| run_fault_action("dots"));
            wait_for_enter();
        }
        "dots" => loop {
            println!("...");
            thread::sleep(Duration::from_millis(5));
        },
        "read-to-end" => _ = io::read_to_string(io::stdin()),
        "never-read" => block_without_reading(),
        "show-terminals" => print_tty_status(),
        "infinite-text" => loop {
            println!("Invalid entry: try again.");
        },
        "infinite-blank-lines" => loop {
            println!();
        },
        "infinite-line" => loop {
            print!("{:80}", "");
        },
        "crash" => {
            let stack_frames = "  line 7, in \x1b[1mplay\n".repeat(6);
            eprintln!("Traceback:\n{stack_frames}IndexError: {}", "9".repeat(200));
            process::exit(3);
        }
        "deep-crash" => {
            eprint!("StackOverflowError\n{}", "\tat Game.askMove(Game.java:42)\n".repeat(1_024));
            process::exit(1);
        }
        "crash-at-prompt" => {
            println!("Welcome!\nAnother game? Enter Y or y for yes.");
            process::exit(3);
        }
        "abort" => process::abort(),
        "exit" => process::exit(0),
        "spawn-grandchild" => spawn_grandchild(),
        "heartbeat" => write_heartbeat_file(),
        _ => exit_with_usage_error("action", action),
    }
}

/// Reads three lines, and asserts that they are empty.
fn wait_for_enter() {
    let lines: Vec<_> = io::stdin().lines().take(3).map(Result::unwrap).collect();
    assert_eq!(lines, [""; 3]);
}

/// Prints the file `expected-output`, and then sleeps without reading stdin.
fn block_without_reading() {
    if io::stdin().is_terminal() {
        // In canonical mode, a terminal would discard the input that exceeds its buffer.
        assert!(Command::new("stty").arg("-icanon").status().unwrap().success());
    }
    print!("{}", fs::read_to_string("expected-output").unwrap());
    thread::sleep(HANG_DURATION);
}

/// Prints whether stdin, stdout and stderr are terminals.
fn print_tty_status() {
    let streams =
        [io::stdin().is_terminal(), io::stdout().is_terminal(), io::stderr().is_terminal()];
    println!("{streams:?}");
}

/// Spawns a process that inherits stdout, and waits until it has created the file `heartbeat`.
#[expect(clippy::zombie_processes, reason = "`check` must kill the grandchild")]
fn spawn_grandchild() {
    // Another test process may have replaced the binary, so that `current_exe` does not exist.
    let solution = env::args_os().next().unwrap();
    Command::new(solution).arg("at-start=heartbeat").spawn().unwrap();
    while !fs::exists("heartbeat").unwrap() {
        thread::sleep(Duration::from_millis(1));
    }
}

/// Recreates the file `heartbeat` every 10 ms, so that a test can detect whether this process runs.
fn write_heartbeat_file() {
    let interval = Duration::from_millis(10);
    for _ in 0..HANG_DURATION.as_millis() / interval.as_millis() {
        fs::write("heartbeat", "").unwrap();
        thread::sleep(interval);
    }
    process::exit(0);
}
