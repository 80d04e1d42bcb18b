//! The timeout of a lookahead in batch input.
//!
//! After a yes, a game starts only if another answer follows. But a person may be typing into the
//! pipe, in an IDE or through `ssh`. Without a timeout, they would see nothing after their `Y`.

use std::time::{Duration, Instant};

/// The maximum duration of a lookahead on a pipe.
const LOOKAHEAD_TIMEOUT: Duration = Duration::from_secs(1);

/// When a search for an answer times out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Timeout {
    Never,
    /// After [`LOOKAHEAD_TIMEOUT`].
    Short,
    /// Without blocking, because an earlier lookahead timed out. Data that has already arrived is
    /// still read, for up to [`LOOKAHEAD_TIMEOUT`].
    Immediate,
}

impl Timeout {
    /// Returns how long the next read may block in a search that began at `start_time`, or `None`
    /// if the search has timed out.
    pub fn get_remaining_time(self, start_time: Instant) -> Option<Duration> {
        let remaining_time = LOOKAHEAD_TIMEOUT.checked_sub(start_time.elapsed());
        match self {
            Self::Never => Some(Duration::MAX),
            Self::Short => remaining_time,
            Self::Immediate => remaining_time.and(Some(Duration::ZERO)),
        }
    }
}
