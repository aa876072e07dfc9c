//! The HTML page, which has the structure of a downloaded Showdown replay and also contains a viewer.

mod chart;
mod frames;

use askama::Template;
use dexsmith_dex::Dex;

use self::{chart::HpChart, frames::FrameTables};
use super::{
    action_groups::{ActionGroup, ActionKind, NarrationVisitor, visit_log},
    display_state::DisplayState,
};
use crate::replay::{Link, Replay, is_http_url};

/// The program that plays a page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Player {
    /// Showdown's animated player if it can be loaded, and otherwise the page's viewer.
    #[default]
    Showdown,
    /// The page's viewer, with no network request.
    Offline,
}

#[derive(Template)]
#[template(path = "page.html", config = "page/askama.toml")]
struct Page<'a> {
    format: &'a str,
    battlers: Vec<Person<'a>>,
    /// The sides of each team, and the same as text.
    teams: Vec<Vec<usize>>,
    matchup: String,
    /// The sides in each row of the field, from left to right.
    far_sides: Vec<usize>,
    near_sides: Vec<usize>,
    referee: Person<'a>,
    rules: &'a [String],
    steps: &'a [Step],
    last_turn: usize,
    chart_points: Vec<String>,
    loads_showdown: bool,
    // The template does not escape the remaining fields.
    log: String,
    frames: String,
    style: &'static str,
    script: &'static str,
}

struct Person<'a> {
    name: &'a str,
    url: Option<&'a str>,
}

impl<'a> Person<'a> {
    /// The fields of a [`Link`] are public, so the URL is validated again.
    fn new(link: &'a Link) -> Self {
        Self { name: &link.name, url: link.url.as_deref().filter(|url| is_http_url(url)) }
    }
}

/// One element of the narration. It has the same index as its frame.
enum Step {
    TurnHeading(usize),
    Paragraph { side: Option<usize>, class: &'static str, text: String },
}

struct PageRecorder<'a> {
    dex: &'a Dex,
    steps: Vec<Step>,
    frames: FrameTables,
    chart: HpChart,
    turn_number: usize,
}

impl NarrationVisitor for PageRecorder<'_> {
    fn visit_group(&mut self, ActionGroup { kind, side, text, move_use }: ActionGroup, display: &DisplayState) {
        let class = match kind {
            ActionKind::Commentary => "aside",
            ActionKind::Result => "result",
            ActionKind::Faint => "ko",
            ActionKind::Action | ActionKind::Effect => "event",
        };
        self.steps.push(Step::Paragraph { side, class, text });
        self.frames.record_frame(self.turn_number, move_use.as_ref(), display, self.dex);
    }

    fn begin_turn(&mut self, turn_number: usize, display: &DisplayState) {
        self.turn_number = turn_number;
        self.steps.push(Step::TurnHeading(turn_number));
        self.frames.record_frame(turn_number, None, display, self.dex);
    }

    fn end_turn(&mut self, display: &DisplayState) {
        self.chart.record_turn(display);
    }
}

pub(super) fn render_page(replay: &Replay, player: Player, dex: &Dex) -> String {
    let mut recorder = PageRecorder {
        dex,
        steps: Vec::new(),
        frames: FrameTables::default(),
        chart: HpChart::default(),
        turn_number: 0,
    };
    recorder.begin_turn(0, &DisplayState::new(replay));
    let final_state = visit_log(&replay.log, replay, dex, &mut recorder);
    let sides = final_state.battle.list_sides();
    let page = Page {
        format: &replay.format,
        battlers: replay.battlers.iter().map(|battler| Person::new(&battler.stats)).collect(),
        teams: final_state.list_teams().map(|side| final_state.list_team_sides(side).collect()).collect(),
        matchup: final_state.list_teams().map(|side| replay.format_team_name(side)).collect::<Vec<_>>().join(" vs. "),
        far_sides: sides.clone().skip(1).step_by(2).rev().collect(),
        near_sides: sides.clone().step_by(2).collect(),
        referee: Person::new(&replay.referee),
        rules: &final_state.rules,
        steps: &recorder.steps,
        last_turn: recorder.turn_number,
        chart_points: sides.map(|side| recorder.chart.format_points(side, final_state.get_team_size(side))).collect(),
        loads_showdown: player == Player::Showdown,
        log: escape_embedded_log(&replay.log),
        // In JSON, `<` occurs only in strings, where an escape sequence is equivalent.
        frames: recorder.frames.to_json(dex).replace('<', "\\u003c"),
        style: include_str!("../../../page/page.css"),
        script: include_str!("../../../page/viewer.js"),
    };
    // Rendering fails only if a `Display` implementation fails, which those of strings and integers do not.
    page.render().unwrap_or_default()
}

/// Returns `log` as the content of a `script` element.
///
/// Showdown writes `/` as `\/`, which neutralizes `</script>`. It has no escape for `<!--` and `<script`, which
/// together would hide the element's end tag, so a word joiner is inserted after their `<`.
fn escape_embedded_log(log: &str) -> String {
    let log = log.replace('/', "\\/");
    let mut pieces = log.split('<');
    let mut escaped_log = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let needs_joiner =
            piece.starts_with("!--") || piece.get(..6).is_some_and(|name| name.eq_ignore_ascii_case("script"));
        escaped_log.extend([if needs_joiner { "<\u{2060}" } else { "<" }, piece]);
    }
    escaped_log
}
