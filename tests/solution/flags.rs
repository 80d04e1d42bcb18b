//! Parses the solution's flags. An unknown flag is an error, so that a typo cannot make a test
//! pass.

use std::collections::HashMap;
use std::{env, process};

/// The flags whose names contain no mark, line or cell.
const STATIC_FLAG_NAMES: &str = "\
    at-start at-first-board after-tie at-end input buffers-like-c reads-before-asking echo \
    on-stderr flush-after edit line-end open-prompts unfilled-cells exit-message tie tie-after-board \
    boards-after-tie no-corner-after-tie tie-before-win win-and-tie empty-line-hides-win \
    takes-row takes-column row-wraps column-wraps column-overflows checks-only-twice \
    counts-refusals joins-row-and-column yes show-variable";

/// Maps each flag that is set to its value, which is empty if it has no `=VALUE`.
pub struct Flags(HashMap<String, String>);

impl Flags {
    pub fn parse_arguments() -> Self {
        let known_names = list_flag_names();
        let split_flag = |argument: String| {
            let (name, value) = argument.split_once('=').unwrap_or((&argument, ""));
            if !known_names.iter().any(|known_names| known_names == name) {
                exit_with_usage_error("flag", name);
            }
            (name.to_owned(), value.to_owned())
        };
        Self(env::args().skip(1).map(split_flag).collect())
    }

    pub fn has_flag(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    pub fn get_value(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }
}

/// Reports that `name` is an unknown `kind` of argument, and exits with status 2.
pub fn exit_with_usage_error(kind: &str, name: &str) -> ! {
    eprintln!("unknown {kind}: {name}");
    process::exit(2)
}

fn list_flag_names() -> Vec<String> {
    let mut names: Vec<_> = STATIC_FLAG_NAMES.split(' ').map(str::to_owned).collect();
    for mark in ["X", "O"] {
        names.extend(["X", "O"].map(|covered| format!("{mark}-covers-{covered}")));
        for line in 0..8 {
            names.push(format!("{mark}-misses-line-{line}"));
            names.extend((0..9).map(|cell| format!("{mark}-line-{line}-without-{cell}")));
        }
    }
    for bug in ["keeps-board", "keeps-count", "O-starts"] {
        names.extend(["X", "O", "tie"].map(|result| format!("{bug}-after-{result}")));
    }
    names
}
