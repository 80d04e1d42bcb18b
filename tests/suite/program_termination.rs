//! `check --program` kills the tested program and its descendants.

use std::process::{Child, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use crate::support::{
    BINARY, SOLUTION, TEST_TIMEOUT, TestDirectory, X_WINS_FILE, build_isolated_command,
};

/// Returns a directory that contains a short transcript as `game.txt`.
fn create_directory_with_transcript() -> TestDirectory {
    let directory = TestDirectory::new();
    directory.write_file("game.txt", fs::read(X_WINS_FILE).unwrap());
    directory
}

/// Asserts that the solution's child process has written its heartbeat in `directory`, and stops
/// doing so.
fn assert_grandchild_exits(directory: &TestDirectory) {
    let start_time = Instant::now();
    assert!(directory.get_path("heartbeat").exists());
    while directory.get_path("heartbeat").exists() {
        assert!(start_time.elapsed() < TEST_TIMEOUT, "the grandchild process is still running");
        _ = fs::remove_file(directory.get_path("heartbeat"));
        thread::sleep(Duration::from_millis(200));
    }
}

/// Spawns `check` in `directory`, and returns it once the solution has spawned its own child and is
/// sleeping. `wrapper` is a command that runs the solution, or is empty.
fn spawn_blocked_check(directory: &TestDirectory, wrapper: &[&str]) -> Child {
    let mut command = build_isolated_command(BINARY);
    command.args(["check", "game.txt", "--program"]).args(wrapper).arg(&*SOLUTION);
    command.args(["at-start=spawn-grandchild", "at-first-board=sleep"]).current_dir(directory);
    let mut check = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    while !directory.get_path("heartbeat").exists() {
        assert!(check.try_wait().unwrap().is_none());
        thread::sleep(Duration::from_millis(10));
    }
    check
}

#[test]
fn kills_grandchild_process() {
    for (flag, status) in [("at-end=exit", 0), ("edit=turn/move", 1)] {
        let directory = create_directory_with_transcript();
        let mut command = directory.build_command("check game.txt --program");
        command.arg(&*SOLUTION).args(["at-start=spawn-grandchild", flag]);
        command.assert().code(status);
        assert_grandchild_exits(&directory);
    }
}

#[test]
fn ends_descendants_when_check_is_killed() {
    // On Unix, SIGHUP terminates them. Under `nohup` they would inherit an ignored SIGHUP, but a
    // signal that this process handles is reset to its default action in a child.
    #[cfg(unix)]
    let _handler = signal_hook::iterator::Signals::new([signal_hook::consts::SIGHUP]).unwrap();

    let directory = create_directory_with_transcript();
    let mut check = spawn_blocked_check(&directory, &[]);
    check.kill().unwrap();
    check.wait().unwrap();
    assert_grandchild_exits(&directory);
}

#[cfg(unix)]
#[test]
fn kills_group_silently_on_signal() {
    use std::os::unix::process::ExitStatusExt;

    use rustix::process::{Pid, Signal, kill_process};

    for signal in [Signal::INT, Signal::TERM] {
        let directory = create_directory_with_transcript();
        let check =
            spawn_blocked_check(&directory, &["sh", "-c", r#"trap '' HUP INT TERM; "$0" "$@""#]);
        kill_process(Pid::from_child(&check), signal).unwrap();
        let output = check.wait_with_output().unwrap();
        assert_eq!(output.status.signal(), Some(signal.as_raw()));
        assert_eq!((output.stdout, output.stderr), (vec![], vec![]));
        assert_grandchild_exits(&directory);
    }
}

#[cfg(unix)]
#[test]
fn exits_on_sigint_between_programs() {
    use rexpect::process::{Signal, WaitStatus};

    // The second transcript is read from the terminal, so `check` blocks on it.
    let mut command = build_isolated_command(BINARY);
    command.args(["check", X_WINS_FILE, "-", "--program"]).arg(&*SOLUTION);
    let timeout = TEST_TIMEOUT.as_millis().try_into().ok();
    let mut terminal = rexpect::session::spawn_command(command, timeout).unwrap();
    terminal.exp_string("1-x-wins.txt\r\n").unwrap();
    terminal.send_control('c').unwrap();
    terminal.exp_eof().unwrap();
    let status = terminal.process().wait().unwrap();
    assert!(matches!(status, WaitStatus::Signaled(_, Signal::SIGINT, _)), "{status:?}");
}

#[cfg(unix)]
#[test]
fn kills_signal_ignoring_program_on_mismatch() {
    let directory = create_directory_with_transcript();
    let mut command = directory.build_command("check game.txt --program sh -c");
    command.arg("trap '' HUP INT TERM; echo $$ > id; echo Wrong; sleep 60");
    command.assert().code(1).stdout(predicates::str::contains("program: Wrong\n"));
    directory.run_shell("kill -0 $(cat id)").failure();
}

#[cfg(target_os = "linux")]
#[test]
fn ignores_process_outside_group() {
    let directory = create_directory_with_transcript();
    let daemon = "setsid -f sh -c ': > started; while [ -e started ]; do sleep 0.1; done'";
    let script = format!(r#"{daemon}; until [ -e started ]; do sleep 0.01; done; "$0""#);
    let mut command = directory.build_command("check game.txt --program sh -c");
    command.arg(script).arg(&*SOLUTION).assert().success();
}
