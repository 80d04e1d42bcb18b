//! Generates the benchmark's input files.

use std::fs;
use std::path::Path;

use crate::all_games::generate_all_games;

/// The number of files in each directory of small files.
const SMALL_FILE_COUNT: usize = 3_000;

/// The number of games in the transcript for `--program`, where each answer waits for its prompt.
const PROGRAM_GAME_COUNT: usize = 1_000;

const SAMPLE_INPUT: &[u8] = include_bytes!("../../fixtures/sample.in");
const SAMPLE: &[u8] = include_bytes!("../../fixtures/sample.txt");

/// Writes every input file into `directory`.
pub fn write_inputs(directory: &Path) {
    let write_file = |name: &str, bytes: &[u8]| {
        let path = directory.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    };
    let games = generate_all_games(0);
    let in_order = games.concat();
    // A stride that is coprime to the number of games visits each game once.
    let shuffled = (0..games.len()).flat_map(|step| &games[step * 15_773 % games.len()]);
    let utf16 = in_order.iter().flat_map(|&byte| [byte, 0]);

    write_file("all.in", &in_order);
    write_file("some.in", &games[..PROGRAM_GAME_COUNT].concat());
    write_file("shuffled.in", &shuffled.copied().collect::<Vec<_>>());
    write_file("utf16.in", &[0xFF, 0xFE].into_iter().chain(utf16).collect::<Vec<_>>());
    write_file(
        "named.in",
        &["Ada Lovelace\nJosé\n".as_bytes(), &generate_all_games(1).concat()].concat(),
    );
    write_file("refused.in", &[&b"a b\n3 3\n".repeat(1_200_000), &b"quit\n"[..]].concat());
    write_file("hints.in", &[&b"hint\n".repeat(2_400_000), &b"quit\n"[..]].concat());
    write_file("computer.in", &[&in_order, &b"quit\n"[..]].concat());
    let add_options_line = |(number, game): (usize, &Vec<u8>)| {
        [format!("# tictactoe --alternate # game {number}\n").as_bytes(), game].concat()
    };
    write_file(
        "joined.in",
        &games.iter().enumerate().flat_map(add_options_line).collect::<Vec<_>>(),
    );
    write_file(
        "comments.in",
        &[&b"# Friday -- round one\n".repeat(2_400_000), &b"quit\n"[..]].concat(),
    );
    write_file("padded.csv", encode_csv(&in_order, "").as_bytes());
    write_file("quoted.csv", encode_csv(&in_order, "\"").as_bytes());
    write_file("sample.in", SAMPLE_INPUT);
    write_file("sample.txt", SAMPLE);
    for (number, game) in
        games.iter().step_by(games.len() / SMALL_FILE_COUNT).take(SMALL_FILE_COUNT).enumerate()
    {
        write_file(&format!("small/{number}.in"), game);
        let branches: String =
            format!("{number:012b}").chars().flat_map(|bit| [bit, '/']).collect();
        write_file(&format!("deep/{branches}game.txt"), SAMPLE);
    }
}

/// Returns `answers` as CSV with three fields in each record, and `quote` around each field.
fn encode_csv(answers: &[u8], quote: &str) -> String {
    let encode_record = |answer: &str| {
        let (first, second) = answer.split_once(' ').unwrap_or((answer, ""));
        [first, second, ""].map(|field| [quote, field, quote].concat()).join(",") + "\r\n"
    };
    str::from_utf8(answers).unwrap().lines().map(encode_record).collect()
}
