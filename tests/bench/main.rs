//! `cargo bench`: times the release binary against a baseline for each workload.
//!
//! The two run alternately, and each figure is the median of their ratios. It needs `sh`, `cat`,
//! `cmp` and `find`, and 2 GB under `target/`. An argument selects the cases whose names contain
//! it.
//!
//! The piped ratios vary most, with how the kernel schedules the two ends of the pipe. For a stable
//! figure, count the instructions for each answer: run `valgrind --tool=callgrind` on the first
//! 200,000 lines of all the games. `/usr/bin/time` reports the peak memory.

#[path = "../suite/all_games.rs"]
mod all_games;
mod inputs;

use std::env;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

const BINARY: &str = env!("CARGO_BIN_EXE_tictactoe");

/// The number of ratios from which each median is taken.
const SAMPLE_COUNT: usize = 9;

/// The baseline of the cases that vary the classic game.
const CLASSIC_BASELINE: &str = "game all.in | cat";

/// A name, a workload and its baseline. The last two are shell scripts, in which `game` is the
/// binary.
const CASES: &[[&str; 3]] = &[
    ["all games, piped", CLASSIC_BASELINE, "cat all.txt | cat"],
    ["all games, shuffled", "game shuffled.in | cat", "cat all.txt | cat"],
    ["all games, from a pipe", "cat all.in | game | cat", "cat all.txt | cat"],
    ["named mode", "game --mode named named.in | cat", CLASSIC_BASELINE],
    ["color", "game --pretty --color always all.in | cat", CLASSIC_BASELINE],
    ["computer", "game --computer o computer.in | cat", CLASSIC_BASELINE],
    ["hints", "game hints.in | cat", CLASSIC_BASELINE],
    ["refused answers", "game refused.in | cat", CLASSIC_BASELINE],
    ["UTF-16", "game utf16.in | cat", CLASSIC_BASELINE],
    ["an options line for each game", "game joined.in | cat", CLASSIC_BASELINE],
    ["as many comments as answers", "game comments.in | cat", CLASSIC_BASELINE],
    ["padded CSV", "game padded.csv | cat", CLASSIC_BASELINE],
    ["quoted CSV", "game quoted.csv | cat", CLASSIC_BASELINE],
    ["summary", "game --summary all.in", CLASSIC_BASELINE],
    ["record", "game --record new.txt all.in; rm new.txt", "game all.in > new.txt; rm new.txt"],
    [
        "record, in color",
        "game --pretty --color always --record new.txt all.in; rm new.txt",
        "game --pretty --record new.txt all.in; rm new.txt",
    ],
    ["3,000 small inputs", "game small/*.in | cat", "cat small/*.txt | cat"],
    ["3,000 small inputs, unpiped", "game small/*.in", "cat small/*.txt"],
    ["check", "game check all.txt", "game all.in | cmp - all.txt"],
    [
        "check --program",
        r#"game check some.txt --program "$0" --interactive --pretty"#,
        "game check some.txt",
    ],
    [
        "check --program, small",
        r#"game check small --program "$0" --interactive"#,
        "for input in small/*.in; do game --interactive $input; done",
    ],
    ["check, 3,000 small files", "game check small", "cat small/*.txt"],
    ["check, a deep tree", "game check deep", "find deep -name '*.txt' -exec cat {} +"],
    ["the sample", "repeat 300 game sample.in", "repeat 300 cat sample.txt"],
    ["ten times the input", "repeat 10 cat all.in | game", "repeat 10 game all.in"],
];

/// The shell functions that the cases use.
const PRELUDE: &str = r#"set -e
game() { "$0" "$@"; }
repeat() { times=$1; shift; while [ $((times -= 1)) -ge 0 ]; do "$@"; done; }
"#;

fn main() {
    let name_filter = env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    let temp_directory = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let directory = temp_directory.path();
    inputs::write_inputs(directory);
    measure_seconds(
        "for input in all.in some.in small/*.in; do game $input > ${input%.in}.txt; done; sync",
        directory,
    );

    for [name, script, baseline] in CASES.iter().filter(|[name, ..]| name.contains(&name_filter)) {
        let measure_ratio =
            |_| measure_seconds(script, directory) / measure_seconds(baseline, directory);
        let mut ratios: Vec<_> = (0..SAMPLE_COUNT).map(measure_ratio).collect();
        ratios.sort_by(f64::total_cmp);
        println!("{name:<30}{:>5.2}x  {baseline}", ratios[SAMPLE_COUNT / 2]);
    }
}

/// Runs `script` in `directory` with its output discarded, and returns the elapsed seconds.
fn measure_seconds(script: &str, directory: &Path) -> f64 {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("{PRELUDE}{script}"), BINARY]).current_dir(directory);
    let start_time = Instant::now();
    let status = shell.stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap();
    assert!(status.success(), "{script}: {status}");
    start_time.elapsed().as_secs_f64()
}
