//! Seeded property tests.

use std::sync::LazyLock;
use std::thread;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::all_games::generate_all_games;
use crate::support::{
    Driver, find_first_mismatch, generate_encoding_variants, get_stderr, get_stdout,
    record_with_status, run_check, run_game,
};

/// Answers, comments and CSV records, both valid and nearly valid.
const SAMPLE_LINES: &[&str] = &[
    "y",
    "Y",
    "y",
    "n",
    "help",
    "hint",
    "undo",
    "restart",
    "score",
    "",
    " ",
    "# note",
    "José",
    "y,",
    "\"1\";\"2\";",
    "\" \"\"a,\",# why",
    "(1, 2)",
    "-1 0",
    "1 1 # why",
    "\x1b[A",
    "# tictactoe --pretty",
];

/// The answers of every game.
static GAMES: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| generate_all_games(0));

/// Templates of malformed moves, in which `R` is the row and `C` is the column.
const MALFORMED_MOVES: &[&str] = &[
    "R O",
    "l C",
    "R",
    "R C C",
    "RCC",
    "R.C",
    "R-C",
    "R C!",
    "R,C,good move",
    "R,,C",
    "(R C",
    "y",
];

fn generate_options() -> impl Strategy<Value = String> {
    "(--interactive )?(--mode named )?(--pretty )?(--alternate )?(--computer [xo] (--level (easy|medium) )?(--seed [0-9]{1,19} )?)?"
}

fn generate_answer() -> impl Strategy<Value = String> {
    prop_oneof![5 => "[0-3] ?[0-3]", 2 => select(SAMPLE_LINES).prop_map(str::to_owned)]
}

/// Generates sequences of answers, which often finish a game or two.
fn generate_answers() -> impl Strategy<Value = String> {
    prop::collection::vec(generate_answer().prop_map(|line| line + "\n"), 0..90)
        .prop_map(|segments| segments.concat())
}

/// Generates answers interleaved with arbitrary bytes and characters.
fn generate_fuzz_input() -> impl Strategy<Value = Vec<u8>> {
    let segment = prop_oneof![
        3 => generate_answer().prop_map(|line| (line + "\n").into_bytes()),
        1 => prop::collection::vec(any::<u8>(), 0..6),
        1 => any::<char>().prop_map(|character| character.to_string().into_bytes()),
    ];
    prop::collection::vec(segment, 0..90).prop_map(|segments| segments.concat())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn sanitizes_any_bytes_without_panic(options in generate_options(), input in generate_fuzz_input()) {
        let run = run_game(&options, input);
        prop_assert!(matches!(run.get_output().status.code(), Some(0..=2)));
        let text = get_stdout(&run) + &get_stderr(&run);
        prop_assert!(!text.replace(['\n', '\t'], "").contains(char::is_control));
    }

    #[test]
    fn locates_malformed_move(
        game: Index,
        turn: Index,
        template in select(MALFORMED_MOVES),
        end in "(y|n|quit|n\nquit)",
    ) {
        let mut lines: Vec<_> = str::from_utf8(game.get(GAMES.as_slice()).as_slice()).unwrap().lines().collect();
        lines.pop();
        let index = turn.index(lines.len());
        let (row, column) = lines[index].split_once(' ').unwrap();
        let malformed = template.replace('R', row).replace('C', column);
        lines[index] = &malformed;

        let run = run_game("", format!("{}\n{end}\n", lines.join("\n")));
        let errors = get_stderr(&run);
        let number = index + 1;
        let message = format!(
            "tictactoe: <stdin>:{number}: expected a move, such as 1 1, but found \"{malformed}\""
        );
        prop_assert_eq!(errors.lines().next(), Some(message.as_str()));
        prop_assert_eq!(run.get_output().status.code(), Some(1));
    }

    #[test]
    fn replays_any_recording(
        options in generate_options(),
        input in prop_oneof![generate_answers().prop_map(String::into_bytes), generate_fuzz_input()],
        color_option in "(--color always)?",
        variant: Index,
    ) {
        let transcript = record_with_status(&format!("{options}{color_option}"), input, &[0, 1, 2]);
        let report = get_stdout(&run_check(&transcript).success());
        run_check(variant.get(&generate_encoding_variants(&transcript))).success().stdout(report);
    }

    #[test]
    fn ignores_encoding_and_chunking(
        input in generate_answers(),
        variant: Index,
        chunk_size in 1..20_usize,
    ) {
        // The run must not end early, or writing a later chunk would fail with a broken pipe.
        let input = input.replace("n\n", "y\n");
        let clean = run_game("", input.as_str());
        let mut driver = Driver::spawn_game(&[]);
        driver.wait_for_prompt();
        for chunk in variant.get(&generate_encoding_variants(&input)).chunks(chunk_size) {
            driver.send_bytes(chunk);
            thread::yield_now();
        }
        let (text, status) = driver.close_stdin_and_wait();
        prop_assert_eq!(find_first_mismatch(&text, &get_stdout(&clean)), None);
        prop_assert_eq!(status, clean.get_output().status.code());
    }
}
