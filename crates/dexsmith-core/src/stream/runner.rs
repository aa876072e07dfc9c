//! Runs a job over the teams of one or more inputs.

use std::io::{self, Read};

use dexsmith_diagnostic::{Diagnostic, Span};
use dexsmith_team::{Layout, ParseOutcome, ParsedEntry, Reader, TeamMetadata, codes::EMPTY_INPUT};

use super::{
    input::{BatchReader, InputBatch, Locator},
    job::{BatchOutput, InputPath, JobContext, ResultKind, TeamCounts, TeamJob, TeamOutcome},
    output_joiner::OutputJoiner,
    records::{InputKind, Record, RecordBatch, RecordOptions, detect_input_kind},
};
use crate::{
    codes::CANNOT_RUN,
    decode::{NamedInput, decode_stream},
    executor::Executor,
    report::MessageStyle,
};

/// Output is flushed inside a batch at this size, because one JSON document can contain any number of teams.
const FLUSH_THRESHOLD_BYTES: usize = 1 << 20;
const FLUSH_THRESHOLD_DIAGNOSTICS: usize = 4096;

/// One run of a job. Each team gets one result, in input order.
#[derive(Debug)]
pub struct TeamStream<'a, J> {
    settings: JobSettings<'a, J>,
    joiner: OutputJoiner,
}

#[derive(Debug)]
struct JobSettings<'a, J> {
    job: &'a J,
    layout: Layout,
    message_style: Option<MessageStyle>,
    record_options: RecordOptions,
}

struct WorkerState<S> {
    batch: InputBatch,
    reader: Reader,
    job_state: S,
}

enum StreamError<E> {
    Input(io::Error),
    Output(E),
}

impl<'a, J: TeamJob> TeamStream<'a, J> {
    /// Starts a run that renders its diagnostics into [`BatchOutput::messages`].
    pub fn new(job: &'a J, layout: Layout, message_style: MessageStyle) -> Self {
        Self::with_optional_style(job, layout, Some(message_style))
    }

    pub(super) fn with_optional_style(job: &'a J, layout: Layout, message_style: Option<MessageStyle>) -> Self {
        let settings = JobSettings { job, layout, message_style, record_options: RecordOptions::default() };
        Self { settings, joiner: OutputJoiner::new(job.get_framing(layout)) }.with_records(RecordOptions::default())
    }

    /// Selects the fields of the inputs that are CSV, TSV or JSON lines.
    #[must_use]
    pub fn with_records(mut self, options: RecordOptions) -> Self {
        self.joiner.prefix = self.settings.job.format_prefix(&options);
        self.settings.record_options = options;
        self
    }

    /// Processes every team of `input`, and passes the results to `write_output` as soon as they are ready.
    ///
    /// An input that cannot be opened or read, or that contains no team, is reported through `write_output` too.
    ///
    /// # Errors
    /// Returns the first error of `write_output`.
    pub fn process_input<E: Send>(
        &mut self,
        input: NamedInput<impl Read + Send>,
        executor: &impl Executor,
        mut write_output: impl FnMut(&mut BatchOutput) -> Result<(), E> + Send,
    ) -> Result<(), E> {
        let Self { settings, joiner } = self;
        let path = InputPath::new(&input.path, input.entry_name.as_deref(), input.is_in_directory);
        let mut input_counts = TeamCounts::default();
        let mut consume_output = |output: &mut BatchOutput| {
            settings.job.merge_output(output);
            joiner.add_output(output);
            let result = write_output(output);
            output.clear();
            result
        };
        let consume_batch = |output: &mut BatchOutput| {
            input_counts += output.counts;
            consume_output(output).map_err(StreamError::Output)
        };
        let input_kind = input.reader.and_then(decode_stream).and_then(|stream| {
            detect_input_kind(stream, path.text, settings.layout, &settings.record_options, settings.job.get_dex())
        });
        let result = match input_kind {
            Ok(InputKind::Teams(stream)) => {
                let mut batch_reader = BatchReader::from_decoded(stream, settings.layout);
                executor.run_ordered_pipeline(
                    || settings.create_worker_state(),
                    |worker| batch_reader.fill_batch(&mut worker.batch).map_err(StreamError::Input),
                    |worker, output, flush_output| {
                        _ = settings.process_batch(worker, &path, None, output, flush_output)
                    },
                    consume_batch,
                )
            }
            Ok(InputKind::Records(mut source)) => executor.run_ordered_pipeline(
                || (settings.create_worker_state(), RecordBatch::default()),
                |(_, records)| source.fill_batch(records).map_err(StreamError::Input),
                |(worker, records), output, flush_output| {
                    records
                        .for_each_record(|record| settings.process_record(worker, &path, record, output, flush_output));
                },
                consume_batch,
            ),
            Err(error) => Err(StreamError::Input(error)),
        };
        match result {
            Ok(()) if input_counts.team_count > 0 || settings.allows_empty_input() => Ok(()),
            Ok(()) => consume_output(&mut settings.reject_empty_input(&path, input_counts.box_count)),
            Err(StreamError::Input(error)) => consume_output(&mut settings.reject_unreadable_input(&path, &error)),
            Err(StreamError::Output(error)) => Err(error),
        }
    }

    /// Returns the counts for all inputs so far.
    pub fn get_counts(&self) -> TeamCounts {
        self.joiner.total_counts
    }

    /// Returns `true` if the output contains more than the placeholders for teams that could not be parsed.
    pub fn has_results(&self) -> bool {
        let counts = self.get_counts();
        self.settings.job.get_result_kind() == ResultKind::JsonVerdict || counts.team_count > counts.unparsed_count
    }

    /// Ends the run, and returns the last part of the output.
    pub fn finish_output(self) -> String {
        let suffix = self.settings.job.format_suffix(self.get_counts());
        self.joiner.finish_output() + &suffix
    }
}

impl<J: TeamJob> JobSettings<'_, J> {
    fn create_worker_state(&self) -> WorkerState<J::State> {
        let reader = Reader::new(self.job.get_dex());
        WorkerState { batch: InputBatch::default(), reader, job_state: J::State::default() }
    }

    /// Gives the record at least one result.
    fn process_record(
        &self,
        worker: &mut WorkerState<J::State>,
        path: &InputPath<'_>,
        record: &Record<'_>,
        output: &mut BatchOutput,
        flush_output: &mut dyn FnMut(&mut BatchOutput),
    ) {
        let error = match &record.team {
            Ok(text) => {
                worker.batch.assign_text(text);
                if self.process_batch(worker, path, Some(record), output, flush_output) > 0 {
                    return;
                }
                Diagnostic::error(EMPTY_INPUT, Span::default(), "the team field is empty, or contains no set")
            }
            Err(error) => error.clone(),
        };
        self.with_error_context(path, Some(record), error, output, |context| {
            self.process_entry(ParseOutcome::Invalid(&TeamMetadata::default()), &mut worker.job_state, context);
        });
    }

    /// Returns the number of teams and boxes in the batch.
    fn process_batch(
        &self,
        worker: &mut WorkerState<J::State>,
        path: &InputPath<'_>,
        record: Option<&Record<'_>>,
        output: &mut BatchOutput,
        flush_output: &mut dyn FnMut(&mut BatchOutput),
    ) -> usize {
        let mut result_count = 0;
        worker.batch.for_each_entry(&mut worker.reader, |entry, locator| {
            if output.text.len() + output.messages.len() + output.indexes.len() > FLUSH_THRESHOLD_BYTES
                || output.diagnostics.len() > FLUSH_THRESHOLD_DIAGNOSTICS
            {
                flush_output(output);
            }
            let ParsedEntry { outcome: found, diagnostics, text, span } = entry;
            result_count += usize::from(!matches!(found, ParseOutcome::WarningsOnly));
            let mut context = JobContext {
                record,
                record_options: &self.record_options,
                output,
                layout: self.layout,
                message_style: self.message_style,
                parse_diagnostics: diagnostics,
                path,
                source_text: text,
                team_span: Span { end: span.start, ..span },
                locator,
            };
            self.process_entry(found, &mut worker.job_state, &mut context);
        });
        result_count
    }

    #[cold]
    fn handle_failure(&self, metadata: &TeamMetadata, context: &mut JobContext<'_, '_>) {
        let mut metadata = metadata.clone();
        if context.is_submission() {
            context.apply_submission_metadata(&mut metadata, self.job.get_dex());
        }
        self.job.handle_parse_failure(&metadata, context);
    }

    #[inline]
    fn process_entry(&self, found: ParseOutcome<'_>, job_state: &mut J::State, context: &mut JobContext<'_, '_>) {
        let metadata = match &found {
            ParseOutcome::Team(team) => &team.metadata,
            ParseOutcome::Invalid(metadata) => metadata,
            ParseOutcome::WarningsOnly => return context.emit_parse_diagnostics(),
        };
        if self.job.get_result_kind() != ResultKind::Team && metadata.is_box() {
            if context.record.is_some() {
                return self.reject_box_record(context);
            }
            context.output.counts.box_count += 1;
            return self.job.handle_box(metadata, context);
        }
        let outcome = if let ParseOutcome::Team(team) = found {
            if context.is_submission() {
                context.apply_submission_metadata(&mut team.metadata, self.job.get_dex());
            }
            self.job.process_team(team, job_state, context)
        } else {
            context.output.counts.unparsed_count += 1;
            self.handle_failure(metadata, context);
            TeamOutcome::Invalid
        };
        let counts = &mut context.output.counts;
        counts.team_count += 1;
        counts.invalid_count += usize::from(outcome != TeamOutcome::Valid);
        counts.missing_format_count += usize::from(outcome == TeamOutcome::MissingFormat);
    }

    #[cold]
    fn reject_box_record(&self, context: &mut JobContext<'_, '_>) {
        let error = Diagnostic::error(EMPTY_INPUT, Span::default(), "the team field contains a box, not a team");
        context.output.counts +=
            TeamCounts { team_count: 1, invalid_count: 1, unparsed_count: 1, ..Default::default() };
        self.with_error_context(context.path, context.record, error, context.output, |context| {
            self.handle_failure(&TeamMetadata::default(), context);
        });
    }

    /// A conversion of each line to one line correctly gives no output for no input.
    fn allows_empty_input(&self) -> bool {
        self.layout == Layout::Lines && self.job.get_result_kind() == ResultKind::Team
    }

    #[cold]
    fn reject_empty_input(&self, path: &InputPath<'_>, box_count: usize) -> BatchOutput {
        let error = match box_count {
            0 => Reader::create_empty_input_error(),
            _ => Diagnostic::error(EMPTY_INPUT, Span::default(), "the input contains only boxes, and no team")
                .with_hint("to validate a box as a team, remove `-box` from the format in its header"),
        };
        // With one result per line, each box has a result already, and another would correspond to no input line.
        let has_result = self.layout == Layout::Lines && box_count > 0;
        let mut output = self.with_input_error(path, error, |context| {
            if (self.job.get_result_kind() == ResultKind::JsonVerdict || context.is_submission()) && !has_result {
                self.handle_failure(&TeamMetadata::default(), context);
            } else {
                context.emit_parse_diagnostics();
            }
        });
        output.counts.empty_input_count = 1;
        output
    }

    #[cold]
    fn reject_unreadable_input(&self, path: &InputPath<'_>, cause: &io::Error) -> BatchOutput {
        let error = Diagnostic::error(CANNOT_RUN, Span::default(), format!("cannot read {}: {cause}", path.text));
        let mut output = self.with_input_error(path, error.clone(), |context| {
            if self.job.get_result_kind() == ResultKind::JsonVerdict || context.is_submission() {
                self.handle_failure(&TeamMetadata::default(), context);
            }
        });
        output.diagnostics.clear();
        match self.message_style {
            Some(style) => output.messages = style.format_diagnostic(&error.into()),
            None => output.diagnostics.push(error.into()),
        }
        output.counts.unreadable_input_count = 1;
        output
    }

    /// Calls `write_result` with a context that has no source text and `error` as its only parse diagnostic.
    fn with_input_error(
        &self,
        path: &InputPath<'_>,
        error: Diagnostic,
        write_result: impl FnOnce(&mut JobContext<'_, '_>),
    ) -> BatchOutput {
        let mut output = BatchOutput::default();
        self.with_error_context(path, None, error, &mut output, write_result);
        output
    }

    fn with_error_context(
        &self,
        path: &InputPath<'_>,
        record: Option<&Record<'_>>,
        error: Diagnostic,
        output: &mut BatchOutput,
        write_result: impl FnOnce(&mut JobContext<'_, '_>),
    ) {
        let message_style = match self.message_style {
            Some(MessageStyle::Rich { .. }) => Some(MessageStyle::Short),
            style => style,
        };
        write_result(&mut JobContext {
            output,
            record,
            record_options: &self.record_options,
            layout: self.layout,
            message_style,
            parse_diagnostics: &[error],
            path,
            source_text: "",
            team_span: Span::default(),
            locator: &mut Locator::new(&[], 1),
        });
    }
}
