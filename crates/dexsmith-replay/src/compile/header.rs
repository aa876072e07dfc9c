//! The lines before `|start`.

use askama::Template;
use strum::VariantArray;

use super::compiler::Compiler;
use crate::{
    protocol::{Command, PLAYER_IDS, create_message},
    replay::Link,
    script::{HeaderPart, Node},
};

/// A name in HTML, as a hyperlink if it has a URL.
#[derive(Template)]
#[template(
    ext = "html",
    source = r#"{% if let Some(url) = link.url %}<a href="{{ url }}">{{ link.name }}</a>{% else %}{{ link.name }}{% endif %}"#
)]
struct LinkHtml<'a> {
    link: &'a Link,
}

impl Compiler<'_> {
    /// Compiles the script's `header`, or derives one if it has none.
    pub(super) fn compile_header(&mut self, header: Option<&Node<'_>>) {
        let Some(header) = header else {
            for &part in HeaderPart::VARIANTS {
                if self.setup.has_preview || !matches!(part, HeaderPart::Preview | HeaderPart::TeamPreview) {
                    self.emit_header_part(part);
                }
            }
            return;
        };
        self.is_exact = true;
        for item in header.as_list() {
            if self.should_abort(item.span) {
                return;
            }
            match item.as_keyword() {
                Some(part) => self.emit_header_part(part),
                None => self.compile_event(item),
            }
        }
    }

    pub fn emit_header_part(&mut self, part: HeaderPart) {
        let setup = self.setup;
        let replay = &setup.replay;
        let side = part.get_side();
        if side >= replay.battlers.len() {
            return;
        }
        match part {
            HeaderPart::GameType => {
                self.emit_message(&create_message!(Command::GameType, <&str>::from(setup.game_type)))
            }
            HeaderPart::Player1 | HeaderPart::Player2 | HeaderPart::Player3 | HeaderPart::Player4 => {
                let profile = &setup.profiles[side];
                self.emit_message(&create_message!(
                    Command::Player,
                    PLAYER_IDS[side],
                    setup.get_battler_name(side),
                    &*profile.avatar,
                    &*profile.rating
                ));
            }
            HeaderPart::TeamSize1 | HeaderPart::TeamSize2 | HeaderPart::TeamSize3 | HeaderPart::TeamSize4 => {
                let team_size = i64::try_from(replay.battlers[side].team_size).unwrap_or(i64::MAX);
                self.emit_message(&create_message!(Command::TeamSize, PLAYER_IDS[side], team_size));
            }
            HeaderPart::Gen => self.emit_message(&create_message!(Command::Gen, replay.generation)),
            HeaderPart::Tier => self.emit_message(&create_message!(Command::Tier, &*replay.format)),
            HeaderPart::Clauses => {
                for rule_text in &setup.rule_texts {
                    self.emit_message(&create_message!(Command::Rule, &**rule_text));
                }
            }
            HeaderPart::Credits => {
                let referee = LinkHtml { link: &replay.referee };
                let battlers: Vec<_> =
                    replay.battlers.iter().map(|battler| LinkHtml { link: &battler.stats }.to_string()).collect();
                let html = format!("Referee: {referee}<br />Stats: {}", battlers.join(", "));
                self.emit_message(&create_message!(Command::Raw, &*html));
            }
            HeaderPart::Preview => self.emit_preview(),
            HeaderPart::TeamPreview => self.emit_separator(Command::TeamPreview),
            HeaderPart::Pause => self.emit_separator(Command::Empty),
        }
    }

    fn emit_preview(&mut self) {
        self.emit_separator(Command::ClearPoke);
        let setup = self.setup;
        for (side, preview) in self.state.list_sides().zip(&setup.previews) {
            for member in preview.as_ref().unwrap_or(&setup.teams[side]) {
                let details = member.pokemon.format_details(&member.pokemon.species, None);
                // A preview that is derived from the team does not show shininess.
                let details = if preview.is_some() { &details } else { details.trim_end_matches(", shiny") };
                let item_marker = if member.has_item { "item" } else { "" };
                self.emit_message(&create_message!(Command::Poke, PLAYER_IDS[side], details, item_marker));
            }
        }
    }
}
