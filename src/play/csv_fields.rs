//! Splits a CSV record into fields, and removes their quotes and the empty fields at its ends.

use crate::text::{Answer, COMMENT_PREFIX, is_word_separator, trim_line};

/// The field separators.
pub const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// The character that may enclose a field. Inside the field, it is escaped by doubling.
const QUOTE: char = '"';

/// The reason why a line is not valid CSV.
pub enum CsvError {
    /// A field's opening quote is not closed, as when the field contains a line break.
    UnclosedQuote,
    /// Text follows a closing quote, which no spreadsheet would export.
    TextAfterQuote,
}

/// Byte offsets into the unquoted fields of a record.
#[derive(Default)]
pub struct FieldOffsets {
    /// The end of the first field that is not empty.
    pub first_field_end: usize,
    /// The end of the last field that is not empty, before any later comment field.
    pub text_end: usize,
}

/// Appends the fields of `line` to `buffer`, unquoted, and returns their offsets there. Empty
/// fields at both ends are omitted. Fails if the text before any comment field is not CSV.
pub fn unquote_fields(line: &str, buffer: &mut String) -> Result<FieldOffsets, CsvError> {
    let mut rest = line;
    let mut offsets = FieldOffsets::default();
    let mut may_be_answer = true;
    loop {
        let field_start = buffer.len();
        rest = unquote_field(rest, buffer).ok_or(CsvError::UnclosedQuote)?;
        let field = &buffer[field_start..];
        let first = field.chars().find(|character| !character.is_whitespace());
        if offsets.text_end > 0 && first == Some(COMMENT_PREFIX) {
            // A spreadsheet puts no space after a separator, so `, #` starts a comment field only
            // after an answer: `Ann, #1 fan` is one name. Only the first `, #` is tested, or the
            // time would be quadratic.
            let text = trim_line(&buffer[..offsets.text_end]);
            may_be_answer = may_be_answer && Answer::parse_line(text) != Answer::Unknown;
            if may_be_answer || field.starts_with(COMMENT_PREFIX) {
                unquote_comment_fields(rest, buffer);
                return Ok(offsets);
            }
        }
        if first.is_some() {
            if offsets.text_end == 0 {
                offsets.first_field_end = buffer.len();
            }
            offsets.text_end = buffer.len();
        }
        let Some(separator) = rest.chars().next() else { break };
        rest = rest.strip_prefix(SEPARATORS).ok_or(CsvError::TextAfterQuote)?;
        if offsets.text_end > 0 {
            buffer.push(separator);
        }
    }
    buffer.truncate(offsets.text_end);
    Ok(offsets)
}

/// Appends `fields`, the text after a comment field, to `buffer`. Each field is unquoted, up to the
/// first that is not CSV: a comment may contain any text.
fn unquote_comment_fields(mut fields: &str, buffer: &mut String) {
    while let Some(next_fields) = fields.strip_prefix(SEPARATORS) {
        let field_start = buffer.len();
        buffer.extend(fields.chars().next());
        let Some(rest) = unquote_field(next_fields, buffer) else {
            buffer.truncate(field_start);
            break;
        };
        fields = rest;
    }
    buffer.push_str(fields);
    buffer.truncate(buffer.trim_end_matches(is_word_separator).len());
}

/// Appends the first of `fields` to `buffer`, unquoted. Returns the text after it, or `None` if its
/// quote is not closed.
fn unquote_field<'a>(fields: &'a str, buffer: &mut String) -> Option<&'a str> {
    let Some(mut quoted_text) = fields.strip_prefix(QUOTE) else {
        let field_end = fields.bytes().position(is_separator).unwrap_or(fields.len());
        let (field, rest) = fields.split_at(field_end);
        buffer.push_str(field);
        return Some(rest);
    };
    loop {
        let quote_index = quoted_text.bytes().position(|byte| char::from(byte) == QUOTE)?;
        buffer.push_str(&quoted_text[..quote_index]);
        let rest = &quoted_text[quote_index + 1..];
        let Some(remaining_text) = rest.strip_prefix(QUOTE) else { return Some(rest) };
        buffer.push(QUOTE);
        quoted_text = remaining_text;
    }
}

/// Returns whether `byte` is a quote or a separator.
pub fn is_csv_syntax(byte: u8) -> bool {
    char::from(byte) == QUOTE || is_separator(byte)
}

/// Returns whether `byte` is a separator. Testing bytes is faster than decoding characters.
fn is_separator(byte: u8) -> bool {
    SEPARATORS.contains(&char::from(byte))
}
