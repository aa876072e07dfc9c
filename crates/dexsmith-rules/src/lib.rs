//! Resolves a format's rules into bans and limits, and loads formats files.
//!
//! ```
//! use dexsmith_dex::{Dex, species};
//! use dexsmith_rules::Rules;
//!
//! let rules = Rules::new("gen9lc@@@-Mienfoo", &Dex::builtin())?;
//! assert_eq!(rules.get_limits().max_level, 5);
//! assert!(rules.is_species_banned(rules.get_game().get_species(species::MIENFOO).unwrap()));
//! # Ok::<(), dexsmith_rules::FormatError>(())
//! ```
//!
//! A format's rule list is parsed into directives. These are flattened, with those of the included rules, into a
//! [`RuleTable`], from which the [`BanList`] and the [`Limits`] are built once.

mod ban_list;
mod ban_sets;
mod ban_target;
mod conditions;
mod custom_rule_parser;
mod definition;
mod directive;
mod flatten;
mod format_error;
pub mod formats_file;
pub mod formes;
mod limits;
mod numeric_ban;
mod rule_error;
mod rule_insertion;
mod rule_lookup;
mod rule_table;
pub mod rule_values;
mod rules;
mod specifier;
mod statement;
mod target_lookup;

pub use ban_list::BanList;
pub use ban_sets::{BanReason, BanSets, BanStatus};
pub use ban_target::{BanOperator, BanTarget, CombinationBan, CombinationScope};
pub use definition::FormatDefinition;
pub use format_error::{FormatError, MAX_RULE_COUNT};
pub use formats_file::with_formats;
pub use limits::{Limits, MAX_LIST_LENGTH};
pub use numeric_ban::{NumericComparison, compute_base_stat_total};
pub use rule_error::{InvalidRule, RuleError};
pub use rule_lookup::find_rule;
pub use rule_table::{RuleLine, RuleTable};
pub use rules::Rules;
pub use specifier::FormatSpecifier;
