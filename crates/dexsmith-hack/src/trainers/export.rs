//! Writes trainers' parties as teams, or as the damage calculator's sets.

use dexsmith_dex::{ByStat, Dex, Gender, compute_hidden_power_type, moves};
use dexsmith_diagnostic::{escape_json_controls, find_closest_matches, format_suggestion};
use dexsmith_team::{Name, Set, Team, TeamMetadata, export::write_header};
use serde_json::{Map, Value, json};

use crate::{
    hack::Hack,
    names::to_id_text,
    world::{World, party::DerivedMember, trainers::Trainer},
};

const FORMAT_ID: &str = "gen4";
/// The damage calculator's keys for the stats, in Showdown's order.
const CALC_STAT_KEYS: [&str; 6] = ["hp", "at", "df", "sa", "sd", "sp"];

/// The output format of trainers' parties.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum TrainerFormat {
    /// A teambuilder backup, with a team for each trainer.
    #[default]
    Export,
    /// A JSON backup.
    Json,
    /// A set table for Showdown's damage calculator: sets by species, then by trainer.
    Calc,
}

/// No trainer's file has this name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownTrainerError {
    /// The name.
    pub name: String,
    /// The similar names.
    pub hint: Option<String>,
}

impl World {
    /// Finds a trainer by its file's name or path, ignoring case and punctuation.
    pub(crate) fn find_trainer(&self, name: &str) -> Result<&Trainer, UnknownTrainerError> {
        let stem = name.rsplit(['/', '\\']).next().unwrap_or(name).trim_end_matches(".json");
        let id_text = to_id_text(stem);
        let exact_match = self.trainers.iter().find(|trainer| trainer.name == stem);
        exact_match.or_else(|| self.trainers.iter().find(|trainer| to_id_text(&trainer.name) == id_text)).ok_or_else(
            || {
                let lowercase_stem = stem.to_lowercase();
                let names = || self.trainers.iter().map(|trainer| trainer.name.as_str());
                let mut similar_names = find_closest_matches(&lowercase_stem, names().zip(names()));
                if similar_names.is_empty() && !id_text.is_empty() {
                    similar_names.extend(names().filter(|name| name.contains(&lowercase_stem)).take(3));
                }
                UnknownTrainerError { name: name.into(), hint: format_suggestion(similar_names) }
            },
        )
    }

    /// Returns the parties of the trainers `names`, or of all trainers if there is no name. `dex` has the hack applied.
    ///
    /// # Errors
    /// Returns the first name that no trainer has.
    pub fn export_trainers(
        &self,
        names: &[String],
        format: TrainerFormat,
        dex: &Dex,
    ) -> Result<String, UnknownTrainerError> {
        let trainers: Vec<_> = match names {
            [] => self.trainers.iter().collect(),
            _ => names.iter().map(|name| self.find_trainer(name)).collect::<Result<_, _>>()?,
        };
        let teams = trainers.into_iter().map(|trainer| Team {
            sets: self.hack.derive_party(trainer).iter().map(|member| create_set(member, &self.hack, dex)).collect(),
            metadata: TeamMetadata {
                name: trainer.name.as_str().into(),
                format: FORMAT_ID.into(),
                ..TeamMetadata::default()
            },
        });
        let teams = teams.filter(|team| !team.sets.is_empty());
        let mut output = String::new();
        match format {
            TrainerFormat::Export => {
                for team in teams {
                    write_header(&team.metadata, &mut output);
                    output += &team.export(dex);
                }
            }
            TrainerFormat::Json => {
                let format_team = |team: Team| {
                    let name = Value::from(team.metadata.name.as_str());
                    format!(r#"{{"name":{name},"format":"{FORMAT_ID}","folder":"","data":{}}}"#, team.to_json(dex))
                };
                output = format!("[\n{}\n]\n", teams.map(format_team).collect::<Vec<_>>().join(",\n"));
            }
            TrainerFormat::Calc => {
                output = escape_json_controls(&format!("{:#}\n", build_calc_sets(teams, dex))).into()
            }
        }
        Ok(output)
    }
}

pub(super) fn create_set(member: &DerivedMember, hack: &Hack, dex: &Dex) -> Set {
    let mut set = Set::new(Name::new(&member.species_name, dex));
    set.level = member.level.into();
    set.item = member.item_name.as_deref().map(|name| Name::new(name, dex));
    set.ability = member.ability_name.as_deref().map(|name| Name::new(name, dex));
    set.nature = Some(Name::new(member.nature_name, dex));
    set.gender = member.gender;
    set.ivs = ByStat(member.ivs.map(i32::from));
    let move_names = member.move_numbers.iter().filter_map(|&number| hack.moves.find_name(number));
    set.moves = move_names.map(|name| Name::new(name, dex)).collect();
    if set.has_move(moves::RETURN) || set.has_move(moves::FRUSTRATION) {
        set.happiness = hack.species[member.species_index].data.base_friendship.into();
    }
    set
}

fn build_calc_sets(teams: impl Iterator<Item = Team>, dex: &Dex) -> Value {
    let mut sets_by_species = json!({});
    for team in teams {
        for (slot_index, set) in team.sets.iter().enumerate() {
            let is_repeated = team.sets.iter().filter(|other| other.species == set.species).count() > 1;
            let suffix = if is_repeated { format!(" #{}", slot_index + 1) } else { String::new() };
            sets_by_species[set.species.get_text(dex)][format!("{}{suffix}", team.metadata.name)] =
                build_calc_set(set, dex);
        }
    }
    sets_by_species
}

fn build_calc_set(set: &Set, dex: &Dex) -> Value {
    let move_names = set.moves.iter().map(|name| match compute_hidden_power_type(4, &set.ivs) {
        Some(type_id) if name.get_id() == Some(moves::HIDDEN_POWER) => {
            format!("Hidden Power {}", dex.get_name(type_id))
        }
        _ => name.get_text(dex).into(),
    });
    let ivs: Map<_, _> = CALC_STAT_KEYS.into_iter().zip(set.ivs.0).map(|(key, iv)| (key.into(), iv.into())).collect();
    let mut fields = Map::from_iter([("level".into(), set.level.into())]);
    for (key, text) in [
        ("ability", set.ability.as_ref().map(|name| name.get_text(dex))),
        ("item", set.item.as_ref().map(|name| name.get_text(dex))),
        ("nature", set.nature.as_ref().map(|name| name.get_text(dex))),
        ("gender", set.gender.map(|gender| if gender == Gender::Female { "F" } else { "M" })),
    ] {
        fields.extend(text.map(|text| (key.into(), text.into())));
    }
    fields.extend([("ivs".into(), ivs.into()), ("moves".into(), move_names.collect())]);
    fields.into()
}
