//! `tictactoe check` of a directory.

use predicates::prelude::*;
use predicates::str::{contains, starts_with};

use crate::support::{TestDirectory, get_stdout, record_transcript};

/// Returns a short transcript that passes.
fn record_minimal_transcript() -> String {
    record_transcript("", "quit\n")
}

#[test]
fn discovers_txt_files_in_order() {
    let directory = TestDirectory::new();
    for name in ["t/b.txt", "t/d.TXT", "t/c.txt/deep/er.txt", "t/a.txt"] {
        directory.write_file(name, record_minimal_transcript());
    }
    for name in ["t/notes.md", "t/._a.txt", "t/.git/x.txt", "t/c.txt/.x.txt"] {
        directory.write_file(name, "");
    }
    assert_eq!(
        get_stdout(&directory.run_game("check t", "").success()).replace('\\', "/"),
        "ok t/a.txt\nok t/b.txt\nok t/c.txt/deep/er.txt\nok t/d.TXT\n\
         Skipped 1 file whose name does not end in .txt: t/notes.md\n\
         Total: 4 ok, 0 failed, 0 not checked.\n"
    );
    directory.write_file("t/sub/broken.txt", "");
    directory.run_game("check t", "").code(1).stdout(contains("4 ok, 1 failed"));
}

#[test]
fn accepts_hidden_root_rejects_empty() {
    let directory = TestDirectory::new();
    directory.write_file(".hidden/game.txt", record_minimal_transcript());
    directory.run_game("check .hidden", "").success();
    directory
        .run_game("check .", "")
        .code(2)
        .stderr("tictactoe: .: the directory contains no .txt files\n");
}

#[cfg(unix)]
#[test]
fn follows_links_and_reports_errors() {
    let check_after = |setup: &str| {
        let directory = TestDirectory::new();
        directory.write_file("t/z.txt", record_minimal_transcript());
        directory.write_file("other/game.txt", record_minimal_transcript());
        directory.run_shell(&format!(r#"cd t; {setup}; cd ..; "$0" check t"#))
    };
    check_after("ln -s ../other linked; ln -s z.txt y.txt").success().stdout(contains(" 3 ok"));
    check_after("ln -s gone .#z.txt; ln -s . .loop; mkfifo pipe").success();
    for (setup, cause) in [
        ("mkfifo x.txt", "t/x.txt: not a regular file"),
        ("ln -s /dev/zero x.txt", "t/x.txt: not a regular file"),
        ("ln -s gone x.txt", "cannot read t/x.txt: "),
        ("ln -s ../moved games", "cannot read t/games: "),
        ("ln -s . loop", "t/loop: symbolic link loop"),
        ("ln -s itself itself", "cannot read t/itself: "),
    ] {
        check_after(setup)
            .code(2)
            .stdout("ok t/z.txt\nTotal: 1 ok, 0 failed, 1 not checked.\n")
            .stderr(contains(cause));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn reports_pathless_walk_error() {
    let directory = TestDirectory::new();
    directory.write_file("t/z.txt", record_minimal_transcript());
    // Following a link to a directory needs two file descriptors, and this limit leaves one. A
    // build tool may have leaked descriptor 3, so that is closed first.
    directory
        .run_shell(r#"mkdir other; ln -s ../other t/linked; exec 3>&-; ulimit -n 4; "$0" check t"#)
        .code(2)
        .stdout("ok t/z.txt\nTotal: 1 ok, 0 failed, 1 not checked.\n")
        .stderr(contains("cannot read an entry under t: "));
}

#[test]
fn reports_files_skipped_for_extension() {
    let directory = TestDirectory::new();
    directory.write_file("t/a.txt", record_minimal_transcript());
    for name in ["t/b.log", "t/c/README", "t/.hidden.log"] {
        directory.write_file(name, "Wrong");
    }
    assert_eq!(
        get_stdout(&directory.run_game("check t", "").success()).replace('\\', "/"),
        "ok t/a.txt\nSkipped 2 files whose names do not end in .txt. The first: t/b.log\n\
         Total: 1 ok, 0 failed, 0 not checked.\n"
    );
    directory.run_game("check t t/b.log", "").code(1).stdout(contains("Skipped 1 file"));
    let run = directory.run_game("check t/c", "").code(2);
    run.stdout(starts_with("Skipped 1 file").and(contains("0 ok, 0 failed, 1 not checked")));
}

#[test]
fn reads_stdin_despite_directory_named_dash() {
    let directory = TestDirectory::new();
    directory.write_file("-/game.txt", record_minimal_transcript());
    directory.run_game("check -", "Wrong").code(1).stdout(starts_with("FAILED <stdin>:1\n"));
    directory.run_game("check ./-", "").success();
}
