//! Decompresses and decodes an input stream.

use std::io::{self, ErrorKind, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;

pub(crate) type ByteStream<'a> = Box<dyn Read + Send + 'a>;

/// An input that the caller has opened.
#[derive(Debug)]
pub struct NamedInput<R> {
    /// The path that results show. It is empty for an input with no name.
    pub path: String,
    /// For one of several submissions, the name that its team gets.
    pub entry_name: Option<String>,
    /// Whether it was found in a directory, so that a conversion writes a placeholder if it is invalid.
    pub is_in_directory: bool,
    /// The contents, or the reason that they cannot be read.
    pub reader: io::Result<R>,
}

/// Returns `stream` as UTF-8, without gzip compression. Invalid UTF-8 passes through unchanged, so that a diagnostic
/// can give its position.
pub(crate) fn decode_stream<'a>(stream: impl Read + Send + 'a) -> io::Result<ByteStream<'a>> {
    let (mut first_byte, mut stream) = peek_first_byte(stream)?;
    if first_byte == Some(0x1f) {
        (first_byte, stream) = peek_first_byte(MultiGzDecoder::new(stream))?;
    }
    // The decoder blocks until it has three bytes, so it is used only if a byte order mark is possible.
    Ok(match first_byte {
        Some(0xef | 0xfe | 0xff) => {
            Box::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(stream))
        }
        _ => stream,
    })
}

/// Returns the first byte, and a stream whose first read returns all that the first read of `stream` did.
fn peek_first_byte<'a>(mut stream: impl Read + Send + 'a) -> io::Result<(Option<u8>, ByteStream<'a>)> {
    let mut prefix = vec![0; 4096];
    let byte_count = loop {
        match stream.read(&mut prefix) {
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            result => break result?,
        }
    };
    prefix.truncate(byte_count);
    Ok(match prefix.first() {
        Some(&byte) => (Some(byte), Box::new(io::Cursor::new(prefix).chain(stream))),
        None => (None, Box::new(io::empty())),
    })
}

/// Splits `path` into the part before its extension and the extension, ignoring a final `.gz`.
pub fn split_extension(path: &str) -> (&str, &str) {
    let path = path.strip_suffix(".gz").unwrap_or(path);
    let is_extension = |text: &str| text.len() <= 6 && text.bytes().all(|byte| byte.is_ascii_alphanumeric());
    path.rsplit_once('.').filter(|(_, extension)| is_extension(extension)).unwrap_or((path, ""))
}

/// Returns the file name of `path` without its extension.
pub fn get_file_stem(path: &str) -> &str {
    split_extension(path.rsplit(['/', std::path::MAIN_SEPARATOR]).next().unwrap_or(path)).0
}
