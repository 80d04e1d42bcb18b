//! Memory use and system call counts, as measured on Linux.

use std::fs;

use predicates::str::starts_with;

use crate::support::{Driver, run_shell};

#[test]
fn streams_dialogue_larger_than_memory() {
    // 40 MB of help text, through processes that are each limited to 6 MB.
    run_shell(r#"ulimit -d 6000; { yes '?' | head -n 100000; echo quit; } | "$0" | "$0" check -"#)
        .success()
        .stdout(starts_with("ok -\n"));
}

#[test]
fn batches_writes_for_buffered_input() {
    let mut driver = Driver::spawn_game(&[]);
    driver.send_bytes("undo\n".repeat(800));
    (0..=800).for_each(|_| driver.wait_for_prompt());
    let counters = fs::read_to_string(format!("/proc/{}/io", driver.child.id())).unwrap();
    let writes = counters.lines().find_map(|line| line.strip_prefix("syscw: ")).unwrap();
    assert!(writes.parse::<u32>().unwrap() < 40, "{writes} writes");
    driver.close_stdin_and_wait();
}

#[test]
fn bounds_memory_for_blank_lines() {
    let check = |last_line| {
        run_shell(&format!(
            r#"ulimit -d 6000; {{ echo quit | "$0"; yes '' | head -n 5000000; echo {last_line}; }} | "$0" check -"#
        ))
    };
    check("").success().stdout(starts_with("ok -\n"));
    check("more").code(1).stdout(starts_with("FAILED <stdin>:16\n"));
}

#[test]
fn bounds_memory_for_fast_writer() {
    run_shell(r#"ulimit -d 6000; { yes '# A comment.' | head -n 2000000; echo quit; } | "$0""#)
        .success();
}
