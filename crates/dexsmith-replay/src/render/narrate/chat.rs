//! Chat, notices, and unknown commands.

use super::LineNarrator;
use crate::{protocol::Command, render::markup::extract_text};

const RANK_SYMBOLS: [char; 10] = [' ', '☆', '★', '+', '%', '@', '#', '&', '~', '*'];

impl LineNarrator<'_, '_> {
    /// Unlike the other `narrate_` methods, this returns the complete text, because most of it is quoted.
    pub(super) fn narrate_room(&self) -> Option<String> {
        let line = self.line;
        let text = line.get_text_from(0);
        let text_without_tags = || text.split("|[").next().unwrap_or_default();
        Some(match line.command {
            Command::Chat => self.format_chat(0),
            Command::TimestampedChat => self.format_chat(1),
            Command::Join => format!("{} comes into the room.", self.get_user_name(0)),
            Command::Leave => format!("{} leaves the room.", self.get_user_name(0)),
            Command::Inactive | Command::InactiveOff => format!("Timer: {text}"),
            Command::Message | Command::RoomMessage => text_without_tags().into(),
            Command::Hint => format!("({})", text_without_tags()),
            Command::Rule if self.previous.has_started => format!("Rule: {text}"),
            // The heading already has the credits.
            Command::Raw if !self.previous.has_started && text.starts_with("Referee: ") => return None,
            Command::Raw | Command::Html => extract_text(text),
            Command::Uhtml => extract_text(line.get_text_from(1)),
            Command::Empty => line.text.trim_start_matches('|').into(),
            _ => {
                let effect = line.command_name.strip_prefix('-')?;
                let target = self.format_name(line.get_field(0)).map(|name| format!(" for {name}")).unwrap_or_default();
                self.append_source(format!("The effect “{effect}” comes into play{target}")) + "."
            }
        })
    }

    fn get_user_name(&self, field_index: usize) -> &str {
        self.line.get_field(field_index).trim_start_matches(RANK_SYMBOLS)
    }

    /// Formats a message whose author is in the field at `author_index`.
    fn format_chat(&self, author_index: usize) -> String {
        let text = self.line.get_text_from(author_index + 1);
        let message = match text.split_once(' ') {
            Some(("/raw" | "/html" | "/uhtml" | "/uhtmlchange" | "/nonotify", html)) => extract_text(html),
            _ => text.into(),
        };
        format!("{}: “{message}”", self.get_user_name(author_index))
    }
}
