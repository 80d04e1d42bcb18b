//! Verifies the examples in the README and in the guide for students and teachers.

use std::env;

use assert_cmd::assert::Assert;

use crate::support::{AssertStdout, TestDirectory, get_stdout, run_game};

const README: &str = include_str!("../../README.md");
const GUIDE: &str = include_str!("../../fixtures/README.md");

/// Returns the fenced code blocks of `document` in `language`, and asserts that there are some.
fn extract_code_blocks(document: &'static str, language: &str) -> Vec<&'static str> {
    let fenced = document.split("```").skip(1).step_by(2);
    let blocks: Vec<_> =
        fenced.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect();
    assert!(!blocks.is_empty(), "the document has no {language} block");
    blocks
}

/// Runs `script` with Bash in `directory`, with the binary on `PATH`.
fn run_bash(directory: &TestDirectory, script: &str) -> Assert {
    directory.write_file("script", script);
    directory.run_shell(r#"PATH="${0%/*}:$PATH" bash script 2>&1"#)
}

#[test]
fn verifies_text_blocks() {
    let dialogue = get_stdout(&run_game("fixtures/named.in", ""));
    for block in extract_code_blocks(README, "text") {
        assert!(dialogue.contains(block), "{block}");
    }
}

#[test]
fn verifies_console_blocks() {
    for block in [README, GUIDE].into_iter().flat_map(|text| extract_code_blocks(text, "console")) {
        let (commands, output): (Vec<_>, Vec<_>) =
            block.split_inclusive('\n').partition(|line| line.starts_with("$ "));
        let directory = TestDirectory::new();
        let fixtures = env::current_dir().unwrap().join("fixtures");
        std::os::unix::fs::symlink(fixtures, directory.get_path("fixtures")).unwrap();
        let script: String = commands.iter().map(|command| &command[2..]).collect();
        run_bash(&directory, &script).assert_stdout_eq(output.concat());
    }
}

/// With `always`, insta would also overwrite each snapshot that a regression has changed.
#[test]
fn recommends_writing_only_new_snapshots() {
    let commands: Vec<_> = README.split("INSTA_UPDATE=").skip(1).collect();
    assert!(!commands.is_empty());
    assert!(commands.iter().all(|command| command.starts_with("unseen ")));
}
