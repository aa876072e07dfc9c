//! Joins the outputs of all batches into one text.

use super::job::{BatchOutput, OutputFraming, TeamCounts};

#[derive(Debug)]
pub struct OutputJoiner {
    framing: OutputFraming,
    pub total_counts: TeamCounts,
    has_started: bool,
    /// The text before the first result, until it is written.
    pub prefix: String,
    /// The result for the only team so far, which is held until it is known whether its header is needed.
    held_result: Option<HeldResult>,
}

#[derive(Debug)]
struct HeldResult {
    text: String,
    optional_header_length: usize,
}

impl OutputJoiner {
    pub fn new(framing: OutputFraming) -> Self {
        Self {
            framing,
            total_counts: TeamCounts::default(),
            has_started: false,
            prefix: String::new(),
            held_result: None,
        }
    }

    /// Adds the counts of `output`, and replaces its text with the text that can be written now.
    pub fn add_output(&mut self, output: &mut BatchOutput) {
        self.total_counts += output.counts;
        if output.text.is_empty() {
            return;
        }
        if !self.prefix.is_empty() {
            output.text.insert_str(0, &std::mem::take(&mut self.prefix));
        }
        match self.framing {
            OutputFraming::JsonList if !self.has_started => output.text.replace_range(..1, "["),
            OutputFraming::Backup if self.total_counts.team_count == 1 && self.held_result.is_none() => {
                let text = std::mem::take(&mut output.text);
                self.held_result = Some(HeldResult { text, optional_header_length: output.optional_header_length });
            }
            _ => {
                if let Some(first_result) = self.held_result.take() {
                    output.text.insert_str(0, &first_result.text);
                }
            }
        }
        self.has_started = true;
    }

    /// Returns the end of the output.
    pub fn finish_output(self) -> String {
        match (self.held_result, self.framing) {
            (Some(mut result), _) => result.text.split_off(result.optional_header_length),
            (None, OutputFraming::JsonList) if self.has_started => "\n]\n".into(),
            _ => self.prefix,
        }
    }
}
