//! Reads lines from files and pipes, and writes to stdout and stderr.
//!
//! A `Source` yields bytes, a `Decoder` turns them into text, and a `LineReader` splits the text.

mod decoder;
mod file_kind;
mod line_reader;
mod reader_thread;
mod sanitize;
mod source;
mod stderr;
mod stdout;

pub use decoder::Decoder;
pub use file_kind::FileKind;
pub use line_reader::{LineReader, MAX_ANSWER_LINE_BYTES};
pub use sanitize::{MAX_EXCERPT_CHARS, escape_invisible, format_excerpt, sanitize_text};
pub use source::{STDIN_PATH, Source, get_display_name, is_stdin_path, is_stdout_file};
pub use stderr::{print_error, print_stderr, report_error};
pub use stdout::StdoutWriter;
