//! Verifies the reference transcript, and every input file in `fixtures/`.
//!
//! The exit status and stderr of `NAME.in` are in `snapshots/NAME.snap`. Its stdout is there too,
//! unless the transcript `NAME.txt` contains it.

use std::collections::BTreeSet;
use std::{fs, panic};

use assert_cmd::Command;
use assert_cmd::assert::Assert;
use insta::assert_snapshot;
use predicates::str::{contains, is_empty, starts_with};

use crate::support::{AssertStdout, BINARY, SAMPLE_INPUT, SAMPLE_TRANSCRIPT, TEST_TIMEOUT};
use crate::support::{
    fail_test, find_first_mismatch, format_snapshot, get_stdout, run_game, strip_options_line,
};

#[test]
fn reproduces_reference_transcript() {
    let reference = include_str!("../../fixtures/sample.txt");
    assert_eq!(reference.len(), 2204);

    let run = Command::new(BINARY).arg("fixtures/sample.in").assert();
    run.success().stdout(reference).stderr(is_empty());
}

#[test]
fn reproduces_sample_from_pipe() {
    for options in ["", "-"] {
        run_game(options, SAMPLE_INPUT).success().assert_stdout_eq(SAMPLE_TRANSCRIPT).stderr("");
    }
}

#[cfg(unix)]
#[test]
fn reproduces_sample_from_redirection() {
    crate::support::run_shell(r#""$0" < fixtures/sample.in"#)
        .success()
        .assert_stdout_eq(SAMPLE_TRANSCRIPT)
        .stderr("");
}

#[test]
fn verifies_every_fixture() {
    let mut failed = Vec::new();
    for name in list_file_stems("fixtures", ".in") {
        // Each failure prints its own report, and the other inputs are still replayed.
        let result = panic::catch_unwind(|| verify_fixture(&name));
        if result.is_err() {
            failed.push(name);
        }
    }
    assert!(failed.is_empty(), "these fixtures failed: {failed:?}");
}

/// Plays `NAME.in`, and panics unless the result matches its transcript and its snapshot.
fn verify_fixture(name: &str) {
    let run = play_fixture(name);
    let transcript = fs::read_to_string(format!("fixtures/{name}.txt")).ok();
    if let Some(transcript) = &transcript {
        compare_with_transcript(name, &run, transcript);
    }
    compare_with_snapshot(name, &run, transcript.is_some());
    assert_stderr_matches_status(name, run);
}

fn play_fixture(name: &str) -> Assert {
    let color_choice = if name == "colour" { "always" } else { "never" };
    Command::new(BINARY)
        .current_dir("fixtures")
        .args(["--color", color_choice, &format!("{name}.in")])
        .timeout(TEST_TIMEOUT)
        .assert()
}

/// Compares byte for byte, since a snapshot ignores line endings and can be updated.
fn compare_with_transcript(name: &str, run: &Assert, transcript: &str) {
    let dialogue = strip_options_line(transcript);
    if let Some((mismatch_number, lines)) = find_first_mismatch(&get_stdout(run), dialogue) {
        let line = mismatch_number + usize::from(dialogue != transcript);
        fail_test(&format!("fixtures/{name}.txt:{line}\n{lines}"));
    }
}

fn compare_with_snapshot(name: &str, run: &Assert, has_transcript: bool) {
    let mut snapshot = format_snapshot(run);
    // Only the sample is stored both as a transcript and as a snapshot.
    if has_transcript && name != "sample" {
        snapshot = snapshot.replacen(&get_stdout(run), &format!("(as in {name}.txt)\n"), 1);
    }
    insta::with_settings!({
        snapshot_path => "../../fixtures/snapshots",
        prepend_module_to_snapshot => false,
        omit_expression => true,
    }, {
        assert_snapshot!(name, snapshot.replace(" \n", "·\n"));
    });
}

fn assert_stderr_matches_status(name: &str, run: Assert) {
    if run.get_output().status.success() {
        run.stderr(is_empty());
    } else {
        run.stderr(starts_with(format!("tictactoe: {name}.in:")));
    }
}

/// Returns the stems of the files in `directory` that end in `extension`.
fn list_file_stems(directory: &str, extension: &str) -> BTreeSet<String> {
    let names = fs::read_dir(directory).unwrap().map(|entry| entry.unwrap().file_name());
    names.filter_map(|name| Some(name.to_str()?.strip_suffix(extension)?.to_owned())).collect()
}

#[test]
fn finds_no_orphaned_fixtures() {
    let inputs = list_file_stems("fixtures", ".in");
    for (directory, extension) in [("fixtures/snapshots", ".snap"), ("fixtures", ".txt")] {
        let outputs = list_file_stems(directory, extension);
        assert!(outputs.contains("sample"));
        let orphans: Vec<_> = outputs.difference(&inputs).collect();
        assert!(orphans.is_empty(), "{directory} has {extension} files with no input: {orphans:?}");
    }
}

/// `fixtures/recordings` is never regenerated, so it detects any change to the format.
#[test]
fn checks_all_shipped_transcripts() {
    let directories = ["fixtures", "fixtures/recordings", "fixtures/rules"];
    let count: usize =
        directories.iter().map(|directory| list_file_stems(directory, ".txt").len()).sum();
    run_game("check fixtures", "")
        .success()
        .stdout(contains(format!("Total: {count} ok")))
        .stderr("");
}
