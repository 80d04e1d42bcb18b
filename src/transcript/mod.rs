//! The transcript file format: its options line, its reader and its writer.

pub mod options_line;
mod reader;
mod recording;

pub use reader::{MAX_TRANSCRIPT_LINE_BYTES, NumberedLine, TranscriptReader};
pub use recording::Recording;
