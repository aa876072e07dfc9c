//! `export-team --sheet` for a format, as text or as a printable page.

use askama::Template;
use dexsmith_dex::{Dex, Id, Language, Stat, natures};
use dexsmith_legality::Rules;
use dexsmith_team::{Name, Set, SheetFields, Team, TeamMetadata, export};
use strum::{EnumString, VariantNames};

use crate::{
    commands::{
        format_cache::FormatCache,
        set_defaults::{find_species, get_default_tera_type},
        sheet::select_format_fields,
        stats::{SetStats, StatCalculator},
    },
    error::CommandError,
    format_specifier::FormatSpecifier,
    page::render_page,
    stream::{
        job::{JobContext, OutputFraming, ResultKind, TeamCounts, TeamJob, TeamOutcome},
        records::RecordOptions,
    },
    workspace::{TeamKind, Workspace},
};

/// The file format of team sheets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum SheetFormat {
    /// Export text.
    #[default]
    Text,
    /// One document that prints each team on its own page.
    Html,
}

/// The options of team sheets.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SheetRequest {
    /// The format that determines the fields and stats. The default is each team's own.
    pub format: Option<FormatSpecifier>,
    /// The output format.
    pub to: SheetFormat,
    /// Includes every field and the stats, for the staff.
    pub closed: bool,
    /// The language of the names.
    pub language: Language,
}

/// Writes a sheet for each team, named after its submission.
#[derive(Debug)]
pub struct SheetWriter {
    dex: Dex,
    request: SheetRequest,
    default_format: SheetRules,
}

#[derive(Debug)]
pub struct SheetRules {
    /// `None` if the format is not known.
    format_name: Option<String>,
    fields: SheetFields,
    calculator: StatCalculator,
}

impl SheetRules {
    fn from_rules(rules: &Rules) -> Self {
        let calculator = StatCalculator::from_rules(rules);
        Self { format_name: Some(rules.get_name().into()), fields: select_format_fields(rules), calculator }
    }
}

#[derive(Template)]
#[template(source = r#"{% let title = "Team sheets" %}{% include "page_start.html" %}"#, ext = "html")]
struct PageStart;

#[derive(Default, Template)]
#[template(path = "sheet.html")]
struct SheetSection<'a> {
    name: String,
    subtitle: String,
    error: &'a str,
    cards: Vec<SetCard<'a>>,
}

struct SetCard<'a> {
    title: String,
    fields: Vec<(&'static str, String)>,
    moves: Vec<&'a str>,
    stat_rows: Vec<(&'static str, [i64; 6])>,
}

impl Workspace {
    /// Creates a job that writes team sheets.
    ///
    /// # Errors
    /// Returns an error if the format is unknown or not supported.
    pub fn create_sheet_writer(&self, request: SheetRequest) -> Result<SheetWriter, CommandError> {
        self.check_language(request.language)?;
        let default_format = match &request.format {
            Some(format) => SheetRules::from_rules(self.get_validator(format.clone(), TeamKind::Complete)?.get_rules()),
            None => SheetRules {
                format_name: None,
                fields: SheetFields::from_format_id(""),
                calculator: self.create_stat_calculator(None)?,
            },
        };
        Ok(SheetWriter { dex: self.get_dex().clone(), request, default_format })
    }
}

impl SheetWriter {
    fn get_text<'a, I: Id>(&'a self, name: &'a Name<I>) -> &'a str {
        name.get_id().map_or_else(|| name.get_text(&self.dex), |id| self.dex.translate_name(id, self.request.language))
    }

    fn create_card<'a>(&'a self, set: &'a Set, stats: Option<SetStats>) -> SetCard<'a> {
        let gender = set.gender.map(|gender| format!(" ({gender})")).unwrap_or_default();
        let fields = [
            ("Nickname", (!set.nickname.is_empty()).then(|| set.nickname.to_string())),
            ("Item", set.item.as_ref().map(|name| self.get_text(name).into())),
            ("Ability", set.ability.as_ref().map(|name| self.get_text(name).into())),
            ("Tera type", set.tera_type.as_ref().map(|name| self.get_text(name).into())),
            ("Nature", set.nature.as_ref().map(|name| self.get_text(name).into())),
            ("Hidden Power", set.hidden_power.as_ref().map(|name| self.get_text(name).into())),
            ("Gigantamax", set.gigantamax.then(|| "Yes".into())),
            ("Level", Some(set.level.to_string())),
        ];
        let mut stat_rows = Vec::new();
        if self.request.closed {
            stat_rows.extend(stats.map(|stats| ("Stats", stats.stats.0.map(i64::from))));
            stat_rows.extend([("EVs", set.evs.0.map(i64::from)), ("IVs", set.ivs.0.map(i64::from))]);
        }
        SetCard {
            title: format!("{}{gender}", self.get_text(&set.species)),
            fields: fields.into_iter().filter_map(|(label, value)| Some((label, value?))).collect(),
            moves: set.moves.iter().map(|name| self.get_text(name)).collect(),
            stat_rows,
        }
    }

    /// Fills in the values that a battle in a known format would use.
    fn apply_defaults(&self, set: &mut Set, stats: Option<SetStats>, rules: &SheetRules) {
        if rules.format_name.is_none() {
            return;
        }
        set.level = stats.map_or(set.level, |stats| stats.level);
        let default_tera_type = find_species(set, &self.dex).and_then(get_default_tera_type).map(Name::Known);
        set.tera_type = if rules.fields.tera_type { set.tera_type.take().or(default_tera_type) } else { None };
        if rules.fields.nature {
            set.nature.get_or_insert(natures::SERIOUS.into());
        }
    }

    /// A sheet hides the team's own name, which can reveal its plan, unless the submission has no other.
    fn write_text_header(&self, context: &mut JobContext<'_, '_>, metadata: &TeamMetadata) {
        let mut header = TeamMetadata { name: context.get_display_name(metadata).into(), ..TeamMetadata::default() };
        if context.is_submission() {
            context.write_header(&mut header)
        } else {
            context.write_optional_header(&mut header)
        }
    }

    fn write_text_set(&self, set: &Set, stats: Option<SetStats>, output: &mut String) {
        export::write_translated_sets(std::slice::from_ref(set), self.request.language, &self.dex, output);
        if self.request.closed
            && let Some(SetStats { stats, .. }) = stats
        {
            // The comment replaces the empty line after the set, and keeps the text importable.
            output.pop();
            *output +=
                &format!("// Stats: {}\n\n", Stat::ALL.map(|stat| format!("{} {stat}", stats[stat])).join(" / "));
        }
    }
}

impl TeamJob for SheetWriter {
    type State = FormatCache<SheetRules>;

    fn get_dex(&self) -> &Dex {
        &self.dex
    }

    fn get_result_kind(&self) -> ResultKind {
        ResultKind::Verdict
    }

    fn get_framing(&self, _: dexsmith_team::Layout) -> OutputFraming {
        if self.request.to == SheetFormat::Text { OutputFraming::Backup } else { OutputFraming::None }
    }

    fn format_prefix(&self, _: &RecordOptions) -> String {
        if self.request.to == SheetFormat::Html { render_page(&PageStart) } else { String::new() }
    }

    fn process_team(
        &self,
        team: &mut Team,
        formats: &mut Self::State,
        context: &mut JobContext<'_, '_>,
    ) -> TeamOutcome {
        context.emit_parse_diagnostics();
        context.emit_diagnostics(&team.check_names(&self.dex));
        let own_rules = match self.request.format {
            Some(_) => None,
            None => formats.get_value(&team.metadata, &self.dex, SheetRules::from_rules),
        };
        let rules = own_rules.unwrap_or(&self.default_format);
        let team_stats = rules.calculator.compute_team_stats(team);
        for (set, &stats) in team.sets.iter_mut().zip(&team_stats) {
            self.apply_defaults(set, stats, rules);
        }
        if !self.request.closed {
            team.sets = team.to_sheet(rules.fields).sets;
        }
        let sets = team.sets.iter().zip(team_stats);
        if self.request.to == SheetFormat::Text {
            self.write_text_header(context, &team.metadata);
            for (set, stats) in sets {
                self.write_text_set(set, stats, &mut context.output.text);
            }
            return TeamOutcome::Valid;
        }
        let audience = if self.request.closed { "Closed team sheet, for the staff only" } else { "Open team sheet" };
        let section = SheetSection {
            name: context.get_display_name(&team.metadata),
            subtitle: rules.format_name.as_ref().map_or(audience.into(), |name| format!("{name} · {audience}")),
            error: "",
            cards: sets.map(|(set, stats)| self.create_card(set, stats)).collect(),
        };
        context.output.text += &render_page(&section);
        TeamOutcome::Valid
    }

    fn handle_parse_failure(&self, metadata: &TeamMetadata, context: &mut JobContext<'_, '_>) {
        context.emit_parse_diagnostics();
        if self.request.to == SheetFormat::Text {
            return self.write_text_header(context, metadata);
        }
        // The parser's message can quote a field that an open sheet hides.
        let error = "This team could not be read.";
        let section = SheetSection { name: context.get_display_name(metadata), error, ..SheetSection::default() };
        context.output.text += &render_page(&section);
    }

    fn format_suffix(&self, _: TeamCounts) -> String {
        if self.request.to == SheetFormat::Html { "</main>\n</html>\n".into() } else { String::new() }
    }
}
