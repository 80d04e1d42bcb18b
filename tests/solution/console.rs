//! Emulates the input and output behavior of students' programs.

use std::io::{self, BufRead, BufWriter, IsTerminal, Stdout, Write};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use crate::flags::{Flags, exit_with_usage_error};

/// The value of the flag `input=MODE`.
enum InputMode {
    Plain,
    /// Discards the buffered input after the first line, as a new `Scanner` in Java does.
    NewReader,
    /// Reads continuously, and discards a line that arrives before its prompt, as Node does.
    BackgroundReader(Receiver<String>),
}

pub struct Console {
    stream: BufWriter<Stdout>,
    /// Whether the flag `buffers-like-c` is set.
    is_buffered: bool,
    input_mode: InputMode,
}

impl Console {
    pub fn new(flags: &Flags) -> Self {
        let input_mode = match flags.get_value("input") {
            None => InputMode::Plain,
            Some("new-reader") => InputMode::NewReader,
            Some("background-reader") => InputMode::BackgroundReader(spawn_reader_thread()),
            Some(mode_name) => exit_with_usage_error("input mode", mode_name),
        };
        let is_buffered = flags.has_flag("buffers-like-c");
        Self { stream: BufWriter::with_capacity(4096, io::stdout()), is_buffered, input_mode }
    }

    pub fn print_text(&mut self, text: &str) {
        self.stream.write_all(text.as_bytes()).unwrap();
        if !self.is_buffered || (io::stdout().is_terminal() && text.ends_with('\n')) {
            self.stream.flush().unwrap();
        }
    }

    /// Discards the lines that a background reader has received. Call this just before a prompt.
    pub fn discard_early_input(&mut self) {
        if let InputMode::BackgroundReader(lines) = &self.input_mode {
            thread::sleep(Duration::from_millis(20));
            lines.try_iter().for_each(drop);
        }
    }

    /// Returns the next line. Like C, it first flushes a partial line, but only to a terminal.
    pub fn read_line(&mut self) -> String {
        if io::stdout().is_terminal() {
            self.stream.flush().unwrap();
        }
        match &self.input_mode {
            InputMode::Plain => io::stdin().lines().next().unwrap().unwrap(),
            InputMode::NewReader => {
                let mut input = io::stdin().lock();
                let chunk = String::from_utf8(input.fill_buf().unwrap().to_vec()).unwrap();
                input.consume(chunk.len());
                chunk.lines().next().unwrap().to_owned()
            }
            InputMode::BackgroundReader(lines) => lines.recv().unwrap(),
        }
    }
}

/// Spawns a thread that reads stdin, and returns the receiver of its lines.
fn spawn_reader_thread() -> Receiver<String> {
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || io::stdin().lines().try_for_each(|line| sender.send(line.unwrap())));
    lines
}
