//! The marks X and O, and a container with a value for each.

use std::ops::{Index, IndexMut};

/// A player's mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    X,
    O,
}

impl Mark {
    /// Both marks, X first.
    pub const BOTH: [Self; 2] = [Self::X, Self::O];

    /// Returns the opponent's mark.
    pub fn get_opponent(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }
}

/// A pair of values, indexed by [`Mark`].
#[derive(Clone, Copy, Default)]
pub struct ByMark<T> {
    pub x: T,
    pub o: T,
}

impl<T> ByMark<T> {
    /// Returns the pair of the values that `compute_value` returns for X and for O.
    pub fn from_fn(compute_value: impl Fn(Mark) -> T) -> Self {
        Self { x: compute_value(Mark::X), o: compute_value(Mark::O) }
    }
}

impl<T> Index<Mark> for ByMark<T> {
    type Output = T;

    fn index(&self, mark: Mark) -> &T {
        match mark {
            Mark::X => &self.x,
            Mark::O => &self.o,
        }
    }
}

impl<T> IndexMut<Mark> for ByMark<T> {
    fn index_mut(&mut self, mark: Mark) -> &mut T {
        match mark {
            Mark::X => &mut self.x,
            Mark::O => &mut self.o,
        }
    }
}
