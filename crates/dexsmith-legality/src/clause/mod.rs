//! The rules that have their own logic. A format that needs unimplemented logic is rejected, never validated without it.

mod baton_pass;
mod cups;
mod entity_set;
mod hackmons;
mod learnset_extensions;
mod metagame;
mod move_slots;
mod national_dex;
mod registration;
mod registry;
mod restricted;
mod shared_attribute;
mod species_pool;
mod strategy_bans;
mod uniqueness;

use dexsmith_rules::{FormatError, find_rule};

use self::{registration::HookRegistrar, registry::register_rule};
use crate::{check::team::TeamChecker, context::ValidationContext};

/// Registers the logic of each active rule, and then that of the format itself.
pub(crate) fn build_team_checker(context: ValidationContext) -> Result<TeamChecker, FormatError> {
    let mut hooks = Default::default();
    let mut set_override = None;
    if !context.has_generator() {
        let format_id = context.rules.get_root_format().id;
        let rule_ids = context.rules.get_table().list_rules().filter(|&id| id != format_id).chain([format_id]);
        for rule in rule_ids.filter_map(|id| find_rule(&context.game, id)) {
            let mut registrar = HookRegistrar::new(&context, rule, &mut hooks, &mut set_override);
            register_rule(&mut registrar);
            if let Some(needs) = registrar.unsupported_reason {
                return Err(FormatError::Unsupported { name: context.display_name.clone(), needs });
            }
        }
    }
    Ok(TeamChecker { context, hooks, set_override })
}
