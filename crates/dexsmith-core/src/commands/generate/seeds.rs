//! Produces the seed of each team.

use std::{collections::VecDeque, fmt, io::Read, ops::Range};

use dexsmith_random::Seed;
use dexsmith_team::Layout;

use crate::{
    error::CommandError,
    stream::input::{BatchReader, InputBatch},
};

/// Small enough that a batch's text fits in one core's cache.
pub(super) const SEEDS_PER_BATCH: usize = 256;

/// The seeds of a [`GenerateRequest`](crate::GenerateRequest).
pub enum SeedSource<'a> {
    /// One seed.
    Single(Seed),
    /// One seed on each line that is not blank.
    Lines {
        /// The path that errors show.
        path: &'a str,
        /// UTF-8, or UTF-16 with a byte order mark.
        stream: Box<dyn Read + Send + 'a>,
    },
}

impl fmt::Debug for SeedSource<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Single(seed) => formatter.debug_tuple("Single").field(seed).finish(),
            Self::Lines { path, .. } => formatter.debug_struct("Lines").field("path", path).finish_non_exhaustive(),
        }
    }
}

/// Expands each input seed into the seeds of `teams_per_seed` teams.
pub(super) struct SeedReader<'a> {
    path: &'a str,
    line_reader: Option<BatchReader<'a>>,
    lines: InputBatch,
    teams_per_seed: u64,
    /// The input seeds that have been read, each with the indexes of its remaining teams.
    pending_seeds: VecDeque<(Seed, Range<u64>)>,
    /// An invalid line, which is reported after the seeds that precede it.
    pending_error: Option<CommandError>,
}

impl<'a> SeedReader<'a> {
    pub fn new(source: SeedSource<'a>, teams_per_seed: u64) -> Result<Self, CommandError> {
        let mut reader = Self {
            path: "",
            line_reader: None,
            lines: InputBatch::default(),
            teams_per_seed,
            pending_seeds: VecDeque::new(),
            pending_error: None,
        };
        match source {
            SeedSource::Single(seed) => reader.pending_seeds.push_back((seed, 0..teams_per_seed)),
            SeedSource::Lines { path, stream } => {
                let line_reader = BatchReader::new(stream, Layout::Lines);
                reader.line_reader =
                    Some(line_reader.map_err(|source| CommandError::Read { file: path.into(), source })?);
                reader.path = path;
            }
        }
        Ok(reader)
    }

    /// Adds seeds to an empty `batch`. It blocks only while it has none, so that a program on a pipe gets its team.
    pub fn fill_batch(&mut self, batch: &mut Vec<Seed>) -> Result<(), CommandError> {
        while batch.len() < SEEDS_PER_BATCH {
            if let Some((seed, team_indexes)) = self.pending_seeds.front_mut() {
                batch.extend(team_indexes.take(SEEDS_PER_BATCH - batch.len()).map(|index| seed.derive_seed(index)));
                if team_indexes.is_empty() {
                    self.pending_seeds.pop_front();
                }
            } else if !batch.is_empty() || !self.read_lines()? {
                break;
            }
        }
        Ok(())
    }

    /// Reads the next lines into `pending_seeds`, and returns `false` at the end of the input.
    fn read_lines(&mut self) -> Result<bool, CommandError> {
        if let Some(error) = self.pending_error.take() {
            return Err(error);
        }
        let Some(line_reader) = &mut self.line_reader else { return Ok(false) };
        let read_result = line_reader.fill_batch(&mut self.lines);
        let has_lines = read_result.map_err(|source| CommandError::Read { file: self.path.into(), source })?;
        for (line, bytes) in self.lines.list_lines() {
            match Seed::parse_line(&String::from_utf8_lossy(bytes)) {
                Some(Ok(seed)) => self.pending_seeds.push_back((seed, 0..self.teams_per_seed)),
                Some(Err(source)) => {
                    self.pending_error = Some(CommandError::InvalidSeedLine { file: self.path.into(), line, source });
                    break;
                }
                None => {}
            }
        }
        Ok(has_lines)
    }
}
