//! Reads with a timeout. `Read` has none, so a thread reads while the caller waits on a channel.

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

/// The channel's capacity, in chunks. The thread blocks when it is full, so memory stays constant
/// however fast the writer is.
const CHANNEL_CAPACITY: usize = 1;

/// The receiving end of a thread that reads chunks of bytes.
pub struct ReaderThread {
    receiver: Receiver<io::Result<Vec<u8>>>,
    /// The chunk that was received last.
    chunk: Vec<u8>,
}

impl ReaderThread {
    /// Spawns a thread that calls `read_chunk` until that returns an error or an empty chunk.
    /// Returns the receiving end.
    pub fn spawn_reader(
        mut read_chunk: impl FnMut() -> io::Result<Vec<u8>> + Send + 'static,
    ) -> io::Result<Self> {
        let (sender, receiver) = mpsc::sync_channel(CHANNEL_CAPACITY);
        thread::Builder::new().spawn(move || {
            loop {
                let result = read_chunk();
                let has_more = result.as_ref().is_ok_and(|chunk| !chunk.is_empty());
                let send_result = sender.send(result);
                if send_result.is_err() || !has_more {
                    break;
                }
            }
        })?;
        Ok(Self { receiver, chunk: Vec::new() })
    }

    /// Returns the next chunk, which is empty at the end of the input, or `None` if `timeout`
    /// expires first.
    pub fn receive_chunk(&mut self, timeout: Duration) -> io::Result<Option<&[u8]>> {
        match self.receiver.recv_timeout(timeout) {
            Ok(result) => self.chunk = result?,
            Err(RecvTimeoutError::Disconnected) => self.chunk.clear(),
            Err(RecvTimeoutError::Timeout) => return Ok(None),
        }
        Ok(Some(&self.chunk))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn forwards_error_then_ends() {
        let (sender, read_results) = mpsc::channel();
        let mut reader = ReaderThread::spawn_reader(move || read_results.recv().unwrap()).unwrap();
        assert_eq!(reader.receive_chunk(Duration::ZERO).unwrap(), None);
        sender.send(Ok(b"Y\n".to_vec())).unwrap();
        sender.send(Err(io::ErrorKind::ConnectionReset.into())).unwrap();
        assert_eq!(reader.receive_chunk(Duration::MAX).unwrap(), Some(&b"Y\n"[..]));
        assert_eq!(
            reader.receive_chunk(Duration::MAX).unwrap_err().kind(),
            io::ErrorKind::ConnectionReset
        );
        assert_eq!(reader.receive_chunk(Duration::from_secs(20)).unwrap(), Some(&[][..]));
    }
}
