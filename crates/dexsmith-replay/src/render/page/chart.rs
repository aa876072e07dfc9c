//! The chart of each side's HP by turn.

use crate::{
    protocol::MAX_SIDE_COUNT,
    render::{display_state::DisplayState, labels::HpFraction},
};

/// The HP that each side has lost at the end of each turn, where one Pokémon is [`HpFraction::FULL`].
#[derive(Default)]
pub(super) struct HpChart(Vec<[u32; MAX_SIDE_COUNT]>);

impl HpChart {
    pub fn record_turn(&mut self, display: &DisplayState) {
        let compute_loss = |pokemon| HpFraction::FULL.0 - HpFraction::from_pokemon(pokemon).0;
        self.0.push(display.battle.sides.each_ref().map(|side| side.team.iter().map(compute_loss).sum()));
    }

    /// Returns the `points` of an SVG polyline. `x` is the turn, and `y` is the loss in thousandths of the team's HP.
    pub fn format_points(&self, side: usize, team_size: usize) -> String {
        let to_thousandths = |loss: u32| (loss as usize / team_size.max(1)).div_ceil(10).min(1000);
        let points = self.0.iter().enumerate().map(|(turn, losses)| format!("{turn},{}", to_thousandths(losses[side])));
        points.collect::<Vec<_>>().join(" ")
    }
}
