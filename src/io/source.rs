//! Opens a file, a pipe or a terminal, and reads it in chunks.

use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::path::Path;
use std::time::Duration;

use same_file::Handle;

use super::FileKind;
use super::reader_thread::ReaderThread;
use crate::error::Error;

/// The path that denotes standard input.
pub const STDIN_PATH: &str = "-";

/// The maximum size of one read, in bytes.
const CHUNK_SIZE: usize = 64 * 1024;

/// A buffered reader of any kind of input.
type Reader = BufReader<Box<dyn Read + Send>>;

/// Whether a source is read directly, or by a thread so that a read can time out.
enum ReadMode {
    Blocking(Reader),
    Threaded(ReaderThread),
}

impl ReadMode {
    /// Spawns a thread that reads from `reader`, and returns the threaded mode.
    fn spawn_reader_thread(mut reader: Reader) -> io::Result<Self> {
        ReaderThread::spawn_reader(move || read_chunk(&mut reader).map(Vec::from))
            .map(Self::Threaded)
    }
}

/// An open input, with its name for error messages.
pub struct Source {
    pub name: String,
    pub kind: FileKind,
    read_mode: ReadMode,
}

impl Source {
    /// Opens the file at `path`, or standard input for `-`.
    pub fn open_path(path: &Path) -> Result<Self, Error> {
        let name = get_display_name(path);
        let open_result = if is_stdin_path(path) { open_stdin() } else { open_file(path) };
        match open_result {
            Ok((kind, reader)) => Ok(Self { name, kind, read_mode: ReadMode::Blocking(reader) }),
            Err(cause) => Err(Error::Read(name, cause)),
        }
    }

    /// Returns a source that reads `stream` with [timeouts](Self::enable_timeout). Error messages
    /// call it `name`.
    pub fn from_stream(stream: File, name: String) -> io::Result<Self> {
        let read_mode =
            ReadMode::spawn_reader_thread(Reader::with_capacity(CHUNK_SIZE, Box::new(stream)))?;
        Ok(Self { name, kind: FileKind::Stream, read_mode })
    }

    /// Returns this source with support for read timeouts. A thread then reads ahead.
    pub fn enable_timeout(self) -> Result<Self, Error> {
        let ReadMode::Blocking(stream) = self.read_mode else { return Ok(self) };
        match ReadMode::spawn_reader_thread(stream) {
            Ok(read_mode) => Ok(Self { read_mode, ..self }),
            Err(cause) => Err(Error::Read(self.name, cause)),
        }
    }

    /// Blocks until the next chunk arrives, and returns it. An empty chunk is the end of the input.
    ///
    /// After [`Self::enable_timeout`], it returns `None` if `timeout` expires first.
    pub fn read_chunk(&mut self, timeout: Duration) -> Result<Option<&[u8]>, Error> {
        let result = match &mut self.read_mode {
            ReadMode::Blocking(stream) => read_chunk(stream).map(Some),
            ReadMode::Threaded(thread) => thread.receive_chunk(timeout),
        };
        result.map_err(|cause| Error::Read(self.name.clone(), cause))
    }
}

/// Returns whether `path` is exactly [`STDIN_PATH`].
pub fn is_stdin_path(path: &Path) -> bool {
    path.as_os_str() == STDIN_PATH
}

/// Returns the name of the input at `path` in error messages.
pub fn get_display_name(path: &Path) -> String {
    if is_stdin_path(path) { "<stdin>".to_owned() } else { path.display().to_string() }
}

/// Returns whether stdout is a regular file, and the same file as `path` (standard input for `-`).
pub fn is_stdout_file(path: &Path) -> bool {
    let open_input = || {
        if is_stdin_path(path) { Handle::stdin() } else { Handle::from_path(path) }
    };
    Handle::stdout().is_ok_and(|stdout_handle| {
        matches!(FileKind::from_file(stdout_handle.as_file()), Ok(FileKind::RegularFile))
            && open_input().ok() == Some(stdout_handle)
    })
}

/// Opens the file at `path`, and returns its kind and a reader.
fn open_file(path: &Path) -> io::Result<(FileKind, Reader)> {
    let opened_file = File::open(path)?;
    let kind = FileKind::from_file(&opened_file)?;
    Ok((kind, BufReader::with_capacity(CHUNK_SIZE, Box::new(opened_file))))
}

/// Returns the kind of standard input, and a reader.
fn open_stdin() -> io::Result<(FileKind, Reader)> {
    let kind = FileKind::from_file(Handle::stdin()?.as_file())?;
    Ok((kind, BufReader::with_capacity(CHUNK_SIZE, Box::new(io::stdin()))))
}

/// Discards the chunk that `reader` has buffered, and returns the next one.
fn read_chunk(reader: &mut Reader) -> io::Result<&[u8]> {
    reader.consume(reader.buffer().len());
    while let Err(error) = reader.fill_buf() {
        // On macOS, Ctrl-Z and then `fg` interrupt a read from the terminal.
        if error.kind() != ErrorKind::Interrupted {
            return Err(error);
        }
    }
    Ok(reader.buffer())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A reader that fails once with this kind of error, and then reports the end of the input.
    struct FailOnceReader(Option<ErrorKind>);

    impl Read for FailOnceReader {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            self.0.take().map_or(Ok(0), |kind| Err(kind.into()))
        }
    }

    #[test]
    fn retries_only_interrupted_read() {
        let read_first_chunk = |kind| {
            let bytes = FailOnceReader(Some(kind)).chain(&b"1 1\n"[..]);
            read_chunk(&mut Reader::new(Box::new(bytes)))
                .map(Vec::from)
                .map_err(|error| error.kind())
        };
        assert_eq!(read_first_chunk(ErrorKind::Interrupted), Ok(b"1 1\n".to_vec()));
        assert_eq!(read_first_chunk(ErrorKind::TimedOut), Err(ErrorKind::TimedOut));
    }
}
