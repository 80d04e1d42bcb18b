//! Decodes UTF-8 or UTF-16, and normalizes line endings to LF.

/// A streaming decoder. It never withholds a line ending, which would block an interactive prompt.
pub struct Decoder {
    /// Decodes UTF-8, or the encoding that a byte-order mark specifies.
    inner: encoding_rs::Decoder,
    /// The last chunk, decoded, with its original line endings.
    decoded: String,
    /// Whether the last character was a CR, so that a following LF is part of the same line ending.
    is_after_cr: bool,
}

impl Decoder {
    /// Returns a decoder for the start of an input.
    pub fn new() -> Self {
        Self { inner: encoding_rs::UTF_8.new_decoder(), decoded: String::new(), is_after_cr: false }
    }

    /// Decodes `chunk` and appends it to `text`. An empty chunk is the end of the input, which
    /// terminates the last line.
    pub fn decode_chunk(&mut self, chunk: &[u8], text: &mut String) {
        let is_eof = chunk.is_empty();
        self.decode_verbatim(chunk, is_eof);
        self.normalize_line_endings(text);
        if is_eof && !text.is_empty() && !text.ends_with('\n') {
            text.push('\n');
        }
    }

    /// Decodes `chunk` and returns it with its original line endings. `is_last` is whether the
    /// input ends with it.
    pub fn decode_verbatim(&mut self, chunk: &[u8], is_last: bool) -> &str {
        let capacity = self.inner.max_utf8_buffer_length(chunk.len());
        self.decoded.clear();
        self.decoded.reserve(capacity.unwrap_or_default());
        _ = self.inner.decode_to_string(chunk, &mut self.decoded, is_last);
        &self.decoded
    }

    /// Appends the decoded chunk to `text`, with LF for each CR and each CRLF.
    fn normalize_line_endings(&mut self, text: &mut String) {
        let mut rest = self.decoded.as_str();
        while !rest.is_empty() {
            if self.is_after_cr {
                rest = rest.strip_prefix('\n').unwrap_or(rest);
            }
            let cr_index = memchr::memchr(b'\r', rest.as_bytes());
            self.is_after_cr = cr_index.is_some();
            let Some(end) = cr_index else {
                text.push_str(rest);
                return;
            };
            text.push_str(&rest[..end]);
            text.push('\n');
            rest = &rest[end + 1..];
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    /// Decodes `bytes` in chunks whose lengths cycle through `chunk_sizes`, and returns the text.
    fn decode_in_chunks(mut bytes: &[u8], chunk_sizes: &[usize]) -> String {
        let mut decoder = Decoder::new();
        let mut text = String::new();
        for &size in chunk_sizes.iter().cycle() {
            let (chunk, rest) = bytes.split_at(size.min(bytes.len()));
            decoder.decode_chunk(chunk, &mut text);
            if chunk.is_empty() {
                break;
            }
            bytes = rest;
        }
        text
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn decodes_any_encoding_and_chunking(
            text in "[a1 é語🙂\r\n]{0,30}",
            chunk_sizes in prop::collection::vec(1..6_usize, 1..5),
        ) {
            let mut expected = text.replace("\r\n", "\n").replace('\r', "\n");
            if !expected.is_empty() && !expected.ends_with('\n') {
                expected.push('\n');
            }
            let with_bom = format!("\u{feff}{text}");
            let little_endian = with_bom.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big_endian = with_bom.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [text.into_bytes(), with_bom.into_bytes(), little_endian, big_endian] {
                prop_assert_eq!(&decode_in_chunks(&bytes, &chunk_sizes), &expected);
            }
        }
    }

    #[test]
    fn replaces_truncated_final_character() {
        assert_eq!(decode_in_chunks(b"a\n\xC3", &[1]), "a\n\u{fffd}\n");
    }
}
