//! `check --program`: the program's environment, and the content and timing of its input.

use predicates::str::contains;

use crate::support::{
    BINARY, MORE_GAMES_FILE, RULES_DIRECTORY, SOLUTION, TestDirectory, X_WINS_FILE, X_WINS_INPUT,
    record_with_status,
};
use crate::support::{
    assert_majority_reports, assert_solution_passes, build_game_command, check_solution,
    record_transcript,
};

#[test]
fn normalizes_answers_but_not_names() {
    let directory = TestDirectory::new();
    let recorded_input = "11\nBo #2\n(1,2) # why\n22\n\n# a note\nHINT # again\n-1;07\nq\n";
    directory
        .write_file("game.txt", record_transcript("--interactive --mode named", recorded_input));
    let mut command = directory.build_command("check game.txt --program");
    command.arg(BINARY).args(["--interactive", "--mode", "named", "--record", "copy.txt"]);
    command.assert().success();
    let sent = "11\nBo #2\n1 2\n2 2\n\n\nHINT\n-1 07\nq\n";
    assert_eq!(
        directory.read_file("copy.txt"),
        record_transcript("--interactive --mode named", sent)
    );
}

#[test]
fn sends_answer_only_after_prompt() {
    assert_solution_passes(RULES_DIRECTORY, &["input=new-reader"]);
    assert_solution_passes(MORE_GAMES_FILE, &["input=background-reader", "open-prompts= "]);
}

#[cfg(unix)]
#[test]
fn accepts_line_buffered_output() {
    assert_solution_passes(RULES_DIRECTORY, &["buffers-like-c"]);
    assert_solution_passes(MORE_GAMES_FILE, &["buffers-like-c", "open-prompts= "]);
}

#[test]
fn allows_single_echo() {
    assert_solution_passes(MORE_GAMES_FILE, &["echo=ANSWER\n"]);
    assert_solution_passes(MORE_GAMES_FILE, &["echo= ANSWER \r\n", "open-prompts"]);
    for echo in ["echo=ANSWER\nANSWER\n", "echo=ANSWER", "echo=ANSWER?\n"] {
        check_solution(X_WINS_FILE, &[echo]).code(1).stdout(contains(".txt:15\n"));
    }
}

#[test]
fn distinguishes_response_from_echo() {
    let directory = TestDirectory::new();
    directory
        .write_file("game.txt", record_with_status("", "Invalid entry: try again.\nquit\n", &[1]));
    let mut command = directory.build_command("check game.txt --program");
    command.args([BINARY, "--interactive"]).assert().success();
}

#[test]
fn merges_stderr_into_output() {
    assert_solution_passes(MORE_GAMES_FILE, &["on-stderr=Thank you"]);
    check_solution(X_WINS_FILE, &["on-stderr=Thank you", "edit=Thank/debug\nThank"])
        .code(1)
        .stdout(contains("program: debug\n"));
}

#[test]
fn detects_late_text_after_prompt() {
    let prompt_flag = "flush-after=Another game? Enter Y or y for yes.";
    assert_majority_reports(&[prompt_flag, "edit=yes.\n/yes. (y/n) "], &["yes. (y/n)\n"]);
}

#[test]
fn sends_empty_lines_until_exit() {
    assert_solution_passes(X_WINS_FILE, &["at-end=wait-for-enter"]);
    assert_solution_passes(X_WINS_FILE, &["at-end=wait-for-enter-with-dots"]);
}

#[test]
fn provides_pty_except_on_windows() {
    let streams = format!("program: {:?}\n", [cfg!(unix); 3]);
    check_solution(X_WINS_FILE, &["at-start=show-terminals"]).stdout(contains(streams));
}

#[test]
fn overrides_only_runtime_variables() {
    for (name, value) in [
        if cfg!(unix) { ("TERM", "dumb") } else { ("PYTHONUNBUFFERED", "1") },
        ("PYTHONIOENCODING", "utf-8"),
        ("PYTHONWARNINGS", "ignore"),
        ("JAVA_TOOL_OPTIONS", "not set"),
        ("_JAVA_OPTIONS", "not set"),
        ("JDK_JAVA_OPTIONS", "not set"),
        ("CLASSPATH", "from the user"),
    ] {
        let mut command = build_game_command("check");
        command.args([X_WINS_FILE, "--program"]).arg(&*SOLUTION);
        command.arg(format!("show-variable={name}")).env(name, "from the user");
        command.assert().stdout(contains(format!("program: {value}\n")));
    }
}

#[cfg(unix)]
#[test]
fn sets_pty_size() {
    let mut command = build_game_command("check");
    command.args([X_WINS_FILE, "--program", "stty", "size"]);
    command.assert().code(1).stdout(contains("program: 24 80\n"));
}

#[test]
fn sends_yes_and_no_as_first_letter() {
    let directory = TestDirectory::new();
    directory.write_file(
        "game.txt",
        record_transcript(
            "",
            format!("{X_WINS_INPUT}yes\n{X_WINS_INPUT}YES # again\n{X_WINS_INPUT}No\n"),
        ),
    );
    let mut command = directory.build_command("check game.txt --program");
    command.args([BINARY, "--interactive", "--record", "copy.txt"]);
    command.assert().success();
    assert_eq!(
        directory.read_file("copy.txt"),
        record_transcript("", format!("{X_WINS_INPUT}y\n{X_WINS_INPUT}Y\n{X_WINS_INPUT}N\n"))
    );
}
