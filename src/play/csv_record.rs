//! Parses a line of batch input as a CSV record, separated by commas, semicolons or tabs.
//!
//! This is not a general CSV parser. A name such as `Lee, Ann; "Ace"` must not change, so a record
//! keeps its separators, and a line that no spreadsheet would export is left unchanged.

use super::csv_fields::{CsvError, SEPARATORS, is_csv_syntax, unquote_fields};
use crate::text::{Answer, COMMENT_PREFIX, is_word_separator, strip_comment, trim_line};

/// The parsed text of the line `sep=;`, which declares the separator to a spreadsheet.
const SEPARATOR_LINE: &str = "sep=";

/// A line of a batch input, trimmed, and without what a spreadsheet added to it.
#[derive(Default)]
pub struct CsvRecord {
    /// The unquoted fields, including the comment fields at the end.
    buffer: String,
    /// The length in bytes of the text before those comment fields. It is 0 for a header.
    text_length: usize,
    has_comment: bool,
    has_unclosed_quote: bool,
    is_labeled_move: bool,
}

impl CsvRecord {
    /// Replaces this record with that of `line`. Reusing the buffer saves an allocation.
    pub fn parse_line(&mut self, line: &str) {
        let line = trim_line(line);
        self.buffer.clear();
        self.has_unclosed_quote = false;
        self.is_labeled_move = false;
        self.has_comment = line.bytes().any(|byte| char::from(byte) == COMMENT_PREFIX);
        if line.bytes().any(is_csv_syntax) && Answer::parse_line(line) == Answer::Unknown {
            self.parse_fields(line);
        } else {
            self.copy_line(line);
        }
        let record_text = self.get_text();
        if record_text == SEPARATOR_LINE || (is_header(record_text) && !self.has_unclosed_quote) {
            self.text_length = 0;
        }
    }

    /// Returns the text without the comment fields that follow it. A header's text is empty, and a
    /// comment's starts with `#`, even if it was saved in quotes.
    pub fn get_text(&self) -> &str {
        &self.buffer[..self.text_length]
    }

    /// Returns the text with the comment fields that follow it, even for a header.
    pub fn get_full_text(&self) -> &str {
        &self.buffer
    }

    /// Returns whether the record is neither blank, nor a header, nor a comment.
    pub fn is_answer(&self) -> bool {
        self.text_length > 0 && !self.buffer.starts_with(COMMENT_PREFIX)
    }

    /// Returns whether the full text contains a `#`.
    pub fn has_comment(&self) -> bool {
        self.has_comment
    }

    /// Returns whether the record is a comment that may also be a label and then a move.
    pub fn is_labeled_move(&self) -> bool {
        self.is_labeled_move
    }

    /// Returns whether a field's opening quote is not closed.
    pub fn has_unclosed_quote(&self) -> bool {
        self.has_unclosed_quote
    }

    /// Returns whether the text contains a tab, or a comma or a semicolon with no whitespace after
    /// it.
    pub fn has_multiple_fields(&self) -> bool {
        let starts_field = |rest: &str| rest.starts_with(|first: char| !first.is_whitespace());
        let text = self.get_text();
        let mut suffixes = text.match_indices(SEPARATORS).map(|(index, _)| &text[index + 1..]);
        text.contains('\t') || suffixes.any(starts_field)
    }

    /// Fills the empty buffer with `line`, unchanged.
    fn copy_line(&mut self, line: &str) {
        self.buffer.push_str(line);
        self.text_length = line.len();
    }

    /// Fills the empty buffer with the fields of `line`, or with `line` itself if it is not CSV.
    fn parse_fields(&mut self, line: &str) {
        let result = unquote_fields(line, &mut self.buffer);
        let offsets = match result {
            Ok(offsets) => offsets,
            Err(csv_error) => {
                self.has_unclosed_quote = matches!(csv_error, CsvError::UnclosedQuote);
                self.buffer.clear();
                return self.copy_line(line);
            }
        };
        let (fields, comment_fields) = self.buffer.split_at(offsets.text_end);
        let trimmed = trim_line(fields);
        self.is_labeled_move = trimmed.starts_with(COMMENT_PREFIX)
            && has_move_after_label(fields, offsets.first_field_end);
        self.text_length = trimmed.len();
        if trimmed.len() < fields.len() {
            self.buffer = [trimmed, comment_fields].concat();
        }
    }
}

/// Returns whether `text`, the unquoted fields of a comment, is a label and then a move.
///
/// The label extends at least to `first_field_end`. A spreadsheet does not quote a label for the
/// separators that it does not use, as in `# Friday, game 1;0;0`, so each of them is tried.
fn has_move_after_label(text: &str, first_field_end: usize) -> bool {
    SEPARATORS.into_iter().any(|separator| {
        let Some(offset) = text[first_field_end..].find(separator) else { return false };
        let (label, fields) = text.split_at(first_field_end + offset);
        // Only leading separators are trimmed, so a space after one makes the rest ordinary text.
        let rest = strip_comment(fields.trim_start_matches(SEPARATORS))
            .trim_end_matches(is_word_separator);
        trim_line(label).len() > COMMENT_PREFIX.len_utf8()
            && matches!(Answer::parse_line(rest), Answer::Move(_))
    })
}

/// Returns whether the first two words of `text` are `row` and `col` or `column`, in any letter
/// case.
fn is_header(text: &str) -> bool {
    let mut words =
        text.split(is_word_separator).filter(|word| !word.is_empty()).map(str::to_lowercase);
    text.starts_with(['r', 'R'])
        && words.next().is_some_and(|word| word == "row")
        && words.next().is_some_and(|word| word == "col" || word == "column")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Asserts that the text of the record of each of `lines` is `expected`.
    #[track_caller]
    fn assert_record_text(lines: &[&str], expected: &str) {
        for line in lines {
            let mut record = CsvRecord::default();
            record.parse_line("the previous record");
            record.parse_line(line);
            assert_eq!(record.get_text(), expected, "{line}");
        }
    }

    #[test]
    fn strips_padding_quotes_and_comment_fields() {
        assert_record_text(
            &["y,", "y;", "\"y\"", r#""y","""#, "y , ,", "y,,# why", "y, # why"],
            "y",
        );
        assert_record_text(&["0,1,", ",0,1", r#""0","1""#, r#""","0","1","""#, "0,1,# why"], "0,1");
        assert_record_text(&[r#""0";"1";"#, r##"0;1;"# why, ""not""";x"##], "0;1");
        assert_record_text(&["\"0\"\t\"1\"", "0\t1\t\"# why, not\""], "0\t1");
        assert_record_text(
            &["Ann,", r#""Ann","""#, r#"" Ann ""#, ", ,Ann", "Ann\t\t# plays X"],
            "Ann",
        );
        assert_record_text(&[r#""Lee, Ann","#, "Lee, Ann,,"], "Lee, Ann");
        assert_record_text(&[r#""Ann ""Ace"",","#], r#"Ann "Ace","#);
    }

    #[test]
    fn unquotes_comment_record() {
        assert_record_text(&[r##""# a, b","##, "# a, b,,", r##","# a, b","# c""##], "# a, b");
    }

    #[test]
    fn blanks_headers_and_empty_records() {
        assert_record_text(&[",", ";;", r#""","""#, "\"\"", "sep=;", "sep=,", "sep="], "");
        assert_record_text(
            &["row,col", r#""Row";"Column";"Note""#, ",ROW, COL,", "row\tcol", "row col"],
            "",
        );
    }

    #[test]
    fn preserves_other_lines() {
        let answers = ["\"1 2\"", "1,2 # why,", "0\t1\t# why", "0,,1"];
        let names = [r#"Lee, Ann; "Ace""#, r#""Ace" Lee,"#, "\"Ann,", "Ann, #1 fan", "Ann, #1, #2"];
        let not_headers = ["row", "Rowan Col", "Row Collins", "row 1 col 2", "col,row"];
        for line in [&answers[..], &names, &not_headers].concat() {
            assert_record_text(&[line], line);
        }
    }
}
