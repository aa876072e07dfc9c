//! Conversions between a team and its text formats.

use std::fmt;

use dexsmith_dex::Dex;
use dexsmith_diagnostic::{Diagnostic, Source, Span, TextFormat};

use crate::{
    codes, export, json, packed,
    parse::context::ParseOutcome,
    reader::Reader,
    set::{Set, TeamFormat},
    splitter::{Layout, Splitter},
    team::Team,
};

/// The teams of a text, and its diagnostics.
#[derive(Clone, Debug, Default)]
pub struct ParsedTeams {
    /// The teams that have no errors.
    pub teams: Vec<Team>,
    /// The warnings, and the errors of the other teams.
    pub diagnostics: Vec<Diagnostic>,
}

/// Why a text is not a team.
#[derive(Clone, Debug, thiserror::Error)]
pub struct ReadError {
    /// The errors, with their spans in the text.
    pub diagnostics: Vec<Diagnostic>,
    rendered_text: String,
}

impl fmt::Display for ReadError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.rendered_text.trim_end())
    }
}

impl Team {
    /// Parses one team in any format, like Showdown's `Teams.import`.
    ///
    /// Titles and comments are skipped. [`Team::parse_all`] also returns the warnings.
    ///
    /// ```
    /// # use {dexsmith_dex::Dex, dexsmith_team::Team};
    /// let dex = Dex::builtin();
    /// let team = Team::parse("Mew @ Leftovers\nAbility: Synchronize\n- Psychic\n", &dex)?;
    /// let json = r#"[{"species": "Mew", "item": "Leftovers", "ability": "Synchronize", "moves": ["Psychic"]}]"#;
    /// assert_eq!(team, Team::parse(json, &dex)?);
    ///
    /// let error = Team::parse("Mew\nLevel: fifty\n", &dex).unwrap_err();
    /// assert_eq!(error.to_string(), "team:2:8: error[bad-number]: the level `fifty` is not an integer");
    /// # Ok::<(), dexsmith_team::ReadError>(())
    /// ```
    pub fn parse(text: &str, dex: &Dex) -> Result<Self, ReadError> {
        Self::parse_with_layout(text, Layout::Free, dex)
    }

    /// Parses one line of packed text or JSON, like Showdown's `Teams.unpack`.
    ///
    /// ```
    /// # use {dexsmith_dex::{Dex, items}, dexsmith_team::Team};
    /// let team = Team::unpack("Pip|mew|lifeorb|0|psychic,roost|Timid|,,,252,4,252|||||", &Dex::builtin())?;
    /// assert_eq!(team.sets[0].nickname, "Pip");
    /// assert_eq!(team.sets[0].item, Some(items::LIFE_ORB.into()));
    /// # Ok::<(), dexsmith_team::ReadError>(())
    /// ```
    pub fn unpack(text: &str, dex: &Dex) -> Result<Self, ReadError> {
        Self::parse_with_layout(text, Layout::Lines, dex)
    }

    fn parse_with_layout(text: &str, layout: Layout, dex: &Dex) -> Result<Self, ReadError> {
        let mut team = Self::default();
        Reader::new(dex).read_single_team(text, layout, &mut team).map(|_| team)
    }

    /// Parses every team in a text, such as a teambuilder backup.
    ///
    /// ```
    /// # use {dexsmith_dex::Dex, dexsmith_team::Team};
    /// let backup = Team::parse_all("=== [gen9ou] Ladder/Rain ===\nPelipper\n\n=== Spare ===\nDitto\n", &Dex::builtin());
    /// assert_eq!(backup.teams.len(), 2);
    /// assert_eq!(backup.teams[0].metadata.folder, "Ladder");
    /// ```
    pub fn parse_all(text: &str, dex: &Dex) -> ParsedTeams {
        let mut parsed = ParsedTeams::default();
        parsed.diagnostics = Reader::new(dex).read_text(text, Layout::Free, |team, diagnostics| {
            diagnostics.extend(team.check_names(dex));
            parsed.teams.push(std::mem::take(team));
        });
        parsed
    }

    /// Returns the packed text, like Showdown's `Teams.pack`.
    ///
    /// ```
    /// # use {dexsmith_dex::{Dex, moves, species}, dexsmith_team::{Set, Team}};
    /// let mut set = Set::new(species::SCIZOR);
    /// set.moves.push(moves::U_TURN.into());
    /// assert_eq!(Team::from(vec![set]).pack(&Dex::builtin()), "Scizor||||Uturn|||||||");
    /// ```
    pub fn pack(&self, dex: &Dex) -> String {
        collect_text(|output| self.write_text(TeamFormat::Packed, dex, output))
    }

    /// Returns the export text, like Showdown's `Teams.export`.
    ///
    /// ```
    /// # use {dexsmith_dex::Dex, dexsmith_team::Team};
    /// let dex = Dex::builtin();
    /// let team = Team::unpack("Ditto||choicescarf|H|transform|||||||", &dex)?;
    /// assert_eq!(team.export(&dex), "Ditto @ Choice Scarf  \nAbility: Imposter  \n- Transform  \n\n");
    /// # Ok::<(), dexsmith_team::ReadError>(())
    /// ```
    pub fn export(&self, dex: &Dex) -> String {
        collect_text(|output| self.write_text(TeamFormat::Export, dex, output))
    }

    /// Returns the JSON, on one line.
    ///
    /// ```
    /// # use {dexsmith_dex::Dex, dexsmith_team::Team};
    /// let dex = Dex::builtin();
    /// let json = r#"[{"name":"","species":"Mew","gender":"","item":"","ability":"","nature":"","moves":["Surf"]}]"#;
    /// assert_eq!(Team::parse("Mew\n- Surf", &dex)?.to_json(&dex), json);
    /// # Ok::<(), dexsmith_team::ReadError>(())
    /// ```
    pub fn to_json(&self, dex: &Dex) -> String {
        collect_text(|output| self.write_text(TeamFormat::Json, dex, output))
    }

    /// Appends the text in `team_format` to `output`.
    pub fn write_text(&self, team_format: TeamFormat, dex: &Dex, output: &mut String) {
        match team_format {
            TeamFormat::Export => export::write_sets(&self.sets, dex, output),
            TeamFormat::Packed => packed::write_sets(&self.sets, packed::NameForm::Capitalized, dex, output),
            TeamFormat::Json => json::write_sets(&self.sets, json::JsonStyle::Compact, dex, output),
        }
    }
}

impl Set {
    /// Returns the export text of this set, like Showdown's `Teams.exportSet`.
    ///
    /// ```
    /// # use {dexsmith_dex::{Dex, species}, dexsmith_team::Set};
    /// let set = Set { nickname: "Pip".into(), level: 5, ..Set::new(species::PIPLUP) };
    /// assert_eq!(set.export(&Dex::builtin()), "Pip (Piplup)  \nLevel: 5  \n");
    /// ```
    pub fn export(&self, dex: &Dex) -> String {
        let mut text = collect_text(|output| export::write_sets(std::slice::from_ref(self), dex, output));
        // Removes the empty line that follows each set.
        text.pop();
        text
    }
}

fn collect_text(write: impl FnOnce(&mut String)) -> String {
    let mut output = String::with_capacity(1024);
    write(&mut output);
    output
}

impl Reader {
    /// Calls `on_team` with each team of `text` and the diagnostics so far, and returns the diagnostics.
    fn read_text(
        &mut self,
        text: &str,
        layout: Layout,
        mut on_team: impl FnMut(&mut Team, &mut Vec<Diagnostic>),
    ) -> Vec<Diagnostic> {
        let mut diagnostics = Vec::new();
        let mut splitter = Splitter::new(layout);
        let mut offset = 0;
        let mut has_team = false;
        while let Some(chunk) = splitter.find_next_chunk(&text.as_bytes()[offset..], true) {
            self.read_at_offset(offset, &text.as_bytes()[offset..], chunk, &mut |entry| {
                diagnostics.extend_from_slice(entry.diagnostics);
                if let ParseOutcome::Team(team) = entry.outcome {
                    has_team = true;
                    on_team(team, &mut diagnostics);
                }
            });
            offset += chunk.length;
        }
        if !has_team && !diagnostics.iter().any(Diagnostic::is_error) {
            diagnostics.push(Self::create_empty_input_error());
        }
        diagnostics
    }

    /// Parses `text`, which must be exactly one team, into the storage of `team`. Returns the warnings.
    pub fn read_single_team(
        &mut self,
        text: &str,
        layout: Layout,
        team: &mut Team,
    ) -> Result<Vec<Diagnostic>, ReadError> {
        let mut team_count = 0;
        let mut diagnostics = self.read_text(text, layout, |parsed_team, diagnostics| {
            team_count += 1;
            if team_count == 1 {
                std::mem::swap(team, parsed_team);
            } else if team_count == 2 {
                let span = parsed_team.sets.first().map_or(Span::default(), |set| set.source.species);
                diagnostics.push(Diagnostic::error(codes::SEVERAL_TEAMS, span, "a second team starts here"));
            }
        });
        if !diagnostics.iter().any(Diagnostic::is_error) {
            return Ok(diagnostics);
        }
        diagnostics.retain(Diagnostic::is_error);
        let source = Source::new("team", text);
        let mut rendered_text = String::new();
        for diagnostic in &diagnostics {
            source.render_diagnostic(diagnostic, TextFormat::Short, &mut rendered_text);
        }
        Err(ReadError { diagnostics, rendered_text })
    }
}
