//! The rule tables of each generation. A policy specifies only its differences from the policy that it is based on.
//!
//! Rule order determines behavior: the first matching rule applies, except that every matching move step applies.

mod abilities;
pub mod baby;
pub mod bdsp;
mod bdsp_moves;
pub mod champions;
pub mod free_for_all;
pub mod gen2;
pub mod gen3;
pub mod gen4;
pub mod gen5;
pub mod gen6;
pub mod gen7;
pub mod gen8;
pub mod gen9;
pub mod gen9_doubles;
mod hp;
mod items;
pub mod lets_go;
mod moves;
pub mod team;

use dexsmith_dex::{SetListId, SpeciesId};

use super::{
    ability::AbilityPolicy,
    balance::BalanceLimits,
    by_redraw::{RedrawMovePolicy, compute_redraw_category_masks},
    by_role::RoleMovePolicy,
    condition::{Rule, StabRule},
    item::ItemAction,
    move_filters::compute_role_category_masks,
    set_context::{MoveCategoryMasks, SetContext},
    stat_spread::SpreadPolicy,
};

/// The names that the tables use.
mod prelude {
    pub use dexsmith_dex::{
        Stat::{Atk, SpA, Spe},
        abilities::*,
        items::*,
        moves::{self, *},
        roles::*,
        set_lists,
        species::*,
        types::{self, *},
    };

    pub use super::{
        AppearancePolicy, IllusionCheck, LeadOrder, MoveSelection, Policy, abilities::*, hp::*, items::*, moves::*,
    };
    pub use crate::{
        battle::{
            ability::{AbilityExclusion, AbilityPolicy, AbilitySampling},
            balance::BalanceLimits,
            by_role::{
                MoveConflict, MoveConflict::*, MoveGroup::*, MoveRemoval, MoveRemoval::*, MoveStep, MoveStep::*,
                RoleMovePolicy,
            },
            condition::{ALWAYS, Condition, Condition::*, NEVER, Rule, StabRule},
            item::{ItemAction, ItemAction::*},
            move_filters::*,
            move_mask::MoveMask,
            set_context::SetContext,
            stat_spread::{HiddenPowerIvs, SpreadPolicy},
            state_flags::Flags,
        },
        stats::{HpTarget, HpTarget::*, StatSystem},
    };
}

pub struct Policy {
    /// The species and their roles.
    pub set_list: SetListId,
    /// The source of [`SetContext::generator_lists`].
    pub generator_lists: SetListId,
    /// The source of [`SetContext::counting_lists`].
    pub counting_lists: SetListId,
    pub is_doubles: bool,

    pub move_selection: MoveSelection,
    pub stab_rules: &'static [&'static [StabRule]],
    /// Whether a set samples one of its role's preferred types. Before generation 4 it uses all of them.
    pub samples_preferred_type: bool,
    pub has_tera_types: bool,
    pub has_abilities: bool,
    pub abilities: AbilityPolicy,
    pub item_rules: &'static [Rule<ItemAction>],
    /// Whether Poison types hold Black Sludge instead of Leftovers.
    pub has_black_sludge: bool,
    pub spread: SpreadPolicy,
    pub appearance: AppearancePolicy,

    pub balance: BalanceLimits,
    pub lead_order: LeadOrder,
    pub illusion_check: IllusionCheck,
    /// Whether a team gets one Mega Evolution if possible, and at most one.
    pub has_megas: bool,
    /// Whether an incomplete team gets a second pass over the species without balance limits.
    pub has_unbalanced_pass: bool,
    pub allows_incomplete_monotype: bool,
    /// The policy for Create-A-Pokémon species, if they are included.
    pub cap_policy: Option<&'static Policy>,
}

impl Policy {
    #[inline]
    pub fn has_roles(&self) -> bool {
        matches!(self.move_selection, MoveSelection::ByRole(_))
    }
}

pub enum MoveSelection {
    ByRole(RoleMovePolicy),
    ByRedraw(RedrawMovePolicy),
}

impl MoveSelection {
    pub fn compute_category_masks(&self, context: &SetContext<'_>) -> MoveCategoryMasks {
        match self {
            Self::ByRole(_) => compute_role_category_masks(context),
            Self::ByRedraw(_) => compute_redraw_category_masks(context),
        }
    }
}

/// How gender and shininess are determined.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AppearancePolicy {
    Random,
    /// Like `Random`, but Greninja is male, as Battle Bond requires.
    RandomWithMaleGreninja,
    /// Shininess is random, and the battle determines the gender.
    UnspecifiedGender,
    DeterminedByDvs,
    /// Like `Random`, with unshuffled moves and the happiness of a newly caught Pokémon.
    LetsGo,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LeadOrder {
    /// The first eligible members become the leads.
    LeadsFirst,
    /// The team is generated in reverse, so the last member is the lead if the format has leads.
    LeadLast,
    /// Like `LeadLast`, even with team preview.
    AlwaysLeadLast,
    NoLead,
}

/// How an Illusion user is kept out of the last slot.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum IllusionCheck {
    /// Checked before the set is generated.
    ByBaseSpecies(SpeciesId),
    /// Checked after the set is generated.
    ByAbility,
    Disabled,
}
