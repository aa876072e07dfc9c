//! `generate-team`.

mod seeds;

use dexsmith_random::{GenerateError, Generator, Seed};
use dexsmith_team::{Team, TeamFormat, export};

pub use self::seeds::SeedSource;
use self::seeds::{SEEDS_PER_BATCH, SeedReader};
use crate::{error::CommandError, executor::Executor, limits::check_team_count};

/// The options of [`write_teams`].
#[derive(Debug)]
pub struct GenerateRequest<'a> {
    /// The seeds.
    pub seeds: SeedSource<'a>,
    /// The number of teams for each seed. The first is the team that Showdown generates from that seed.
    pub count: u64,
    /// The output format. Several export teams become a backup, in which each team is named after its seed.
    pub to: TeamFormat,
}

/// Generates teams in constant memory. `write_chunk` receives their text in order, with the number of teams in it.
///
/// # Errors
/// Returns the first error of `write_chunk`, of the seeds or of the generator, after the teams that precede it.
pub fn write_teams<E: From<CommandError> + Send>(
    generator: &Generator,
    request: GenerateRequest<'_>,
    executor: &impl Executor,
    mut write_chunk: impl FnMut(&str, usize) -> Result<(), E> + Send,
) -> Result<(), E> {
    let is_single_team = request.count == 1 && matches!(request.seeds, SeedSource::Single(_));
    let separator = match request.to {
        TeamFormat::Export if is_single_team => TeamSeparator::None,
        TeamFormat::Export => TeamSeparator::Header,
        TeamFormat::Packed | TeamFormat::Json => TeamSeparator::LineTerminator,
    };
    let mut seed_reader = SeedReader::new(request.seeds, request.count)?;
    let writer = TeamWriter { generator, format: request.to, separator };
    writer.run_pipeline(
        executor,
        |seeds| seed_reader.fill_batch(seeds),
        |teams| write_chunk(&teams.text, teams.end_offsets.len()),
    )
}

/// Returns the seeds of the `count` teams that start at `seed`, for [`list_team_texts`].
///
/// # Errors
/// Returns [`CommandError::OverLimit`] if `count` exceeds [`MAX_TEAM_COUNT`](crate::limits::MAX_TEAM_COUNT).
pub fn list_seeds(seed: Seed, count: u64) -> Result<impl Iterator<Item = Seed> + Send, CommandError> {
    check_team_count(count)?;
    Ok((0..count).map(move |index| seed.derive_seed(index)))
}

/// Returns the team for each seed. Packed text and JSON have no line terminator.
///
/// # Errors
/// Returns the generator's first error.
pub fn list_team_texts(
    generator: &Generator,
    seeds: impl IntoIterator<Item = Seed, IntoIter: Send>,
    format: TeamFormat,
    executor: &impl Executor,
) -> Result<Vec<String>, CommandError> {
    let mut seeds = seeds.into_iter();
    let mut texts = Vec::new();
    TeamWriter { generator, format, separator: TeamSeparator::None }.run_pipeline::<CommandError>(
        executor,
        |batch| {
            batch.extend(seeds.by_ref().take(SEEDS_PER_BATCH));
            Ok(())
        },
        |teams| {
            let mut start = 0;
            for &end in &teams.end_offsets {
                texts.push(teams.text[start..end].to_owned());
                start = end;
            }
            Ok(())
        },
    )?;
    Ok(texts)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum TeamSeparator {
    None,
    LineTerminator,
    /// A backup header with the format and the seed.
    Header,
}

/// The output for one batch of seeds.
#[derive(Default)]
struct SerializedTeams {
    text: String,
    /// The offset in `text` after each team.
    end_offsets: Vec<usize>,
    /// The error that ended the batch early.
    error: Option<GenerateError>,
}

struct TeamWriter<'a> {
    generator: &'a Generator,
    format: TeamFormat,
    separator: TeamSeparator,
}

impl TeamWriter<'_> {
    /// `fill_batch` adds the next seeds to an empty list, and adds none at the end.
    fn run_pipeline<E: From<CommandError> + Send>(
        &self,
        executor: &impl Executor,
        mut fill_batch: impl FnMut(&mut Vec<Seed>) -> Result<(), CommandError> + Send,
        mut consume_teams: impl FnMut(&SerializedTeams) -> Result<(), E> + Send,
    ) -> Result<(), E> {
        executor.run_ordered_pipeline(
            <(Vec<Seed>, Team)>::default,
            |(seeds, _)| {
                seeds.clear();
                fill_batch(seeds)?;
                Ok(!seeds.is_empty())
            },
            |(seeds, team), output: &mut SerializedTeams, _| output.error = self.write_batch(seeds, team, output).err(),
            |output| {
                let consume_result = consume_teams(output);
                // The generator's error takes precedence, so that a closed output does not hide it.
                output.error.take().map_or(consume_result, |error| Err(CommandError::from(error).into()))
            },
        )
    }

    fn write_batch(&self, seeds: &[Seed], team: &mut Team, output: &mut SerializedTeams) -> Result<(), GenerateError> {
        let dex = self.generator.get_dex();
        output.text.clear();
        output.end_offsets.clear();
        for seed in seeds {
            self.generator.generate_into(seed, team)?;
            if self.separator == TeamSeparator::Header {
                team.metadata.format = dex.get_id_name(self.generator.get_format_id()).into();
                team.metadata.name = seed.to_string().into();
                export::write_header(&team.metadata, &mut output.text);
            }
            team.write_text(self.format, dex, &mut output.text);
            if self.separator == TeamSeparator::LineTerminator {
                output.text.push('\n');
            }
            output.end_offsets.push(output.text.len());
        }
        Ok(())
    }
}
