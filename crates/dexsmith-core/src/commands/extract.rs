//! `extract-teams`.

use std::io::{self, BufRead, BufReader, Read};

use dexsmith_diagnostic::{Diagnostic, Span, decode_text, escape_json_controls};
use dexsmith_replay::{ExtractedTeam, MAX_INPUT_BYTES, codes::NOT_A_REPLAY};
use dexsmith_team::{check_file_signature, export, packed};
use serde::Serialize;
use strum::{EnumString, VariantNames};

use crate::{
    codes::CANNOT_RUN,
    decode::{ByteStream, NamedInput, decode_stream},
    executor::Executor,
    report::MessageStyle,
    resolved_diagnostic::ResolvedDiagnostic,
    stream::{BatchOutput, TeamCounts, TextResponse, text::DiagnosticLists},
    workspace::Workspace,
};

/// Large enough that parsing a batch takes much longer than synchronizing its output.
const BATCH_BYTES: usize = 128 << 10;

/// The file format of extracted teams.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum ExtractFormat {
    /// A backup, in which each team has its player's name.
    #[default]
    Export,
    /// One packed team on each line.
    Packed,
    /// One [`ReplayTeam`] on each line.
    Jsonl,
}

/// One player's team in a replay, or the error of a replay that cannot be read. Missing text is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ReplayTeam {
    /// The path of the input.
    pub file: String,
    /// The 1-based line of the replay in a file of JSON lines, and otherwise 1.
    pub row: usize,
    /// `p1` to `p4`.
    pub side: String,
    /// The player's name.
    pub player: String,
    /// The player's rating, or 0 for an unrated battle.
    pub rating: u32,
    /// The ID of the format.
    pub format: String,
    /// `win`, `loss`, `tie` or `unfinished`.
    pub result: String,
    /// `sheet` or `revealed`.
    pub source: String,
    /// The team as export text.
    pub team: String,
    /// The reason that the replay cannot be read.
    pub error: String,
}

struct ReplayDocument {
    path: String,
    row: usize,
    bytes: io::Result<Vec<u8>>,
}

/// Yields each input whole, or each of its lines if it consists of JSON lines.
struct DocumentReader<'a, I> {
    inputs: I,
    /// The rest of a file of JSON lines, its path, and the number of lines read.
    json_lines: Option<(BufReader<ByteStream<'a>>, String, usize)>,
}

fn read_line(stream: &mut impl BufRead) -> io::Result<Vec<u8>> {
    let mut line = Vec::new();
    stream.take(MAX_INPUT_BYTES as u64 + 1).read_until(b'\n', &mut line)?;
    Ok(line)
}

impl<'a, R: Read + Send + 'a, I: Iterator<Item = NamedInput<R>>> DocumentReader<'a, I> {
    fn read_first_document(&mut self, reader: io::Result<R>, path: &str) -> io::Result<Vec<u8>> {
        let mut stream = BufReader::new(decode_stream(reader?)?);
        let mut bytes = read_line(&mut stream)?;
        if bytes.trim_ascii().starts_with(b"{") && bytes.trim_ascii().ends_with(b"}") {
            self.json_lines = Some((stream, path.into(), 1));
        } else {
            stream.take(MAX_INPUT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        }
        Ok(bytes)
    }

    fn read_document(&mut self) -> Option<ReplayDocument> {
        while let Some((stream, path, line_count)) = &mut self.json_lines {
            *line_count += 1;
            match read_line(stream) {
                Ok(line) if line.is_empty() => self.json_lines = None,
                Ok(line) if line.trim_ascii().is_empty() => {}
                bytes => {
                    let document = ReplayDocument { path: path.clone(), row: *line_count, bytes };
                    if !document.bytes.as_ref().is_ok_and(|line| line.len() <= MAX_INPUT_BYTES) {
                        self.json_lines = None;
                    }
                    return Some(document);
                }
            }
        }
        let NamedInput { path, reader, .. } = self.inputs.next()?;
        Some(ReplayDocument { bytes: self.read_first_document(reader, &path), path, row: 1 })
    }
}

impl Workspace {
    /// Extracts the teams of each replay in `inputs`, and passes the results to `write_output` in order.
    ///
    /// A replay that cannot be read is reported, in [`BatchOutput::messages`] if there is a `message_style`.
    ///
    /// # Errors
    /// Returns the first error of `write_output`.
    pub fn extract_teams<E: Send>(
        &self,
        inputs: impl Iterator<Item = NamedInput<impl Read + Send>> + Send,
        to: ExtractFormat,
        message_style: Option<MessageStyle>,
        executor: &impl Executor,
        mut write_output: impl FnMut(&BatchOutput) -> Result<(), E> + Send,
    ) -> Result<TextResponse, E> {
        let mut reader = DocumentReader { inputs, json_lines: None };
        let mut counts = TeamCounts::default();
        let mut diagnostics = DiagnosticLists::default();
        executor.run_ordered_pipeline(
            Vec::new,
            |documents| {
                let mut byte_count = 0;
                while byte_count < BATCH_BYTES
                    && let Some(document) = reader.read_document()
                {
                    byte_count += document.bytes.as_ref().map_or(0, Vec::len).max(1024);
                    documents.push(document);
                }
                Ok(!documents.is_empty())
            },
            |documents, output, _| {
                for document in documents.drain(..) {
                    self.process_replay(&document, to, message_style, output);
                }
            },
            |output: &mut BatchOutput| {
                counts += output.counts;
                diagnostics.take_diagnostics(output);
                let result = write_output(output);
                output.clear();
                result
            },
        )?;
        Ok(diagnostics.into_response(counts))
    }

    fn parse_replay(&self, document: &ReplayDocument) -> Result<Vec<ExtractedTeam>, Diagnostic> {
        let create_read_error =
            |error| Diagnostic::error(CANNOT_RUN, Span::default(), format!("cannot read the file: {error}"));
        let bytes = document.bytes.as_ref().map_err(create_read_error)?;
        dexsmith_replay::check_input_size(bytes.len())?;
        let (text, decode_error) = decode_text(bytes, NOT_A_REPLAY);
        match check_file_signature(bytes).or(decode_error) {
            Some(error) => Err(error),
            None => dexsmith_replay::extract_teams(&text, self.get_dex()),
        }
    }

    fn process_replay(
        &self,
        document: &ReplayDocument,
        to: ExtractFormat,
        style: Option<MessageStyle>,
        output: &mut BatchOutput,
    ) {
        let create_record = || ReplayTeam { file: document.path.clone(), row: document.row, ..ReplayTeam::default() };
        let teams = self.parse_replay(document).unwrap_or_else(|error| {
            if to == ExtractFormat::Jsonl {
                write_json_line(&ReplayTeam { error: error.message.clone(), ..create_record() }, &mut output.text);
            }
            report_error(error, document, style, output);
            Vec::new()
        });
        let dex = self.get_dex();
        output.counts.team_count += teams.len();
        for ExtractedTeam { team, side, rating, result, source } in teams {
            match to {
                ExtractFormat::Export => {
                    export::write_header(&team.metadata, &mut output.text);
                    export::write_sets(&team.sets, dex, &mut output.text);
                }
                ExtractFormat::Packed => {
                    packed::write_sets(&team.sets, packed::NameForm::Capitalized, dex, &mut output.text);
                    output.text.push('\n');
                }
                ExtractFormat::Jsonl => {
                    let record = ReplayTeam {
                        side: side.into(),
                        player: team.metadata.name.to_string(),
                        rating: rating.unwrap_or(0),
                        format: team.metadata.format.to_string(),
                        result: <&str>::from(result).into(),
                        source: <&str>::from(source).into(),
                        team: team.export(dex),
                        ..create_record()
                    };
                    write_json_line(&record, &mut output.text);
                }
            }
        }
    }
}

fn write_json_line(record: &ReplayTeam, output: &mut String) {
    output.extend([&escape_json_controls(&serde_json::to_string(record).unwrap_or_default()), "\n"]);
}

fn report_error(error: Diagnostic, document: &ReplayDocument, style: Option<MessageStyle>, output: &mut BatchOutput) {
    match document.bytes {
        Ok(_) => output.counts.empty_input_count += 1,
        Err(_) => output.counts.unreadable_input_count += 1,
    }
    let file = (!document.path.is_empty()).then(|| document.path.clone());
    let mut error = ResolvedDiagnostic { file, line: Some(document.row), ..error.into() };
    match style {
        Some(style) => {
            if style != MessageStyle::Json {
                error.message = format!("{}:{}: {}", document.path, document.row, error.message);
            }
            output.messages.push_str(&style.format_diagnostic(&error));
        }
        None => output.diagnostics.push(error),
    }
}
