//! Violations in a set's level, EVs and IVs.

use dexsmith_dex::{ByStat, Gender, Stat, TypeId, games, mechanics::get_default_hidden_power_ivs};

use super::message_context::{MessageAndHint, MessageContext, create_message, format_gender, format_spread};
use crate::spread::convert_evs_to_stat_points;

declare_violations! {
    /// A violation in a set's level, EVs or IVs.
    StatViolation {
        /// The level is outside the format's range.
        "level-out-of-range": LevelOutOfRange { level: i32 },
        /// The level is 50 in a format that allows more, which usually means that a VGC set was pasted unchanged. An EV
        /// total that is not a multiple of 4 marks it as intentional.
        "level-50": Level50,
        /// A stat has fewer than 0 or more than 255 EVs, more than 32 stat points in Champions, or AVs that the Let's Go
        /// format does not allow.
        "ev-out-of-range": EvOutOfRange { stat: Stat, value: i32, maximum: i32 },
        /// Sets in a Champions format have EVs from another game in place of stat points. It is reported once for a team.
        "evs-in-champions": EvsInsteadOfStatPoints { evs: ByStat<i32>, set_count: usize },
        /// The total of the EVs or stat points exceeds the format's limit.
        "too-many-evs": TooManyEvs { total: i64, limit: i32 },
        /// The set has no EVs, which usually means that they were omitted. One EV marks it as intentional, and in
        /// Champions so does any nature except Serious.
        "no-evs": NoEvs,
        /// The EVs total 508 or 510 in a format with a higher limit. One EV more or fewer marks it as intentional.
        "modern-ev-total": ModernEvTotal { total: i64 },
        /// An IV is not 31 in Champions, where every IV is.
        "ivs-not-maxed": IvsNotMaxed,
        /// A legendary Pokémon from generation 6 or later has three IVs of 31, which also excludes Hidden Power
        /// Fighting.
        "three-perfect-ivs": ThreePerfectIvs { has_hidden_power_fighting: bool },
        /// The IVs do not produce the set's Hidden Power type.
        "hidden-power-ivs": HiddenPowerIvs { expected_type: TypeId, actual_type: Option<TypeId> },
        /// The set specifies two different Hidden Power types.
        "two-hidden-power-types": TwoHiddenPowerTypes { first_type: TypeId, second_type: TypeId },
        /// In generations 1 and 2 the other four DVs determine the HP DV.
        "hp-dv": HpDv { expected_dv: i32 },
        /// In generation 2, Special Attack and Special Defense share one DV and one EV.
        "split-special": SplitSpecial { is_in_evs: bool },
        /// In generation 2 the Attack DV determines the gender.
        "gender-dv": GenderDv { expected_gender: Gender, attack_dv: i32 },
        /// In generation 2 the DVs determine shininess.
        "shiny-dvs": ShinyDvs { has_shiny_dvs: bool },
    }
}

impl StatViolation {
    pub(super) fn format_message(&self, context: &MessageContext<'_>) -> MessageAndHint {
        let &MessageContext { subject, format_name, dex, validation, .. } = context;
        let limits = &validation.limits;
        let ev_unit = match context.game.get_id() {
            games::GEN7LETSGO => "AVs",
            _ if validation.features.uses_stat_points => "stat points",
            _ => "EVs",
        };
        match *self {
            Self::LevelOutOfRange { level } => create_message(format!(
                "{subject} is level {level}, and {format_name} allows {} to {}",
                limits.min_level, limits.max_level
            )),
            Self::Level50 => {
                // An extra EV does not help if level 50 is above the maximum.
                let hint = (limits.max_level > 50).then(|| "if that is intentional, add 1 to one of its EVs".into());
                create_message(format!("{subject} is level 50, though {format_name} allows level {}", limits.max_level))
                    .with_optional_hint(hint)
            }
            Self::EvOutOfRange { maximum: 0, .. } => {
                create_message(format!("{subject} has AVs, which {format_name} does not allow"))
                    .with_hint("remove its AVs or EVs line")
            }
            Self::EvOutOfRange { stat, value, maximum } => create_message(format!(
                "{subject} has {value} {ev_unit} in {}, where 0 to {maximum} are allowed",
                stat.get_name()
            )),
            Self::EvsInsteadOfStatPoints { evs, set_count } => describe_evs_in_champions(context, evs, set_count),
            Self::TooManyEvs { total, limit } => {
                create_message(format!("{subject} has {total} {ev_unit} in total, and the limit is {limit}"))
                    .with_hint(format!("remove {}", total - i64::from(limit)))
            }
            Self::NoEvs => create_message([subject, " has no ", ev_unit].concat()).with_hint(
                if validation.features.uses_stat_points {
                    "if that is intentional, give it a nature other than Serious"
                } else {
                    "if that is intentional, give it 1 EV; validate an open team sheet in sheet mode"
                },
            ),
            Self::ModernEvTotal { total } => create_message(format!(
                "{subject} has {total} {ev_unit} in total, but {format_name} is not limited to 510"
            ))
            .with_hint("if that is intentional, add 1 to one of them"),
            Self::IvsNotMaxed => {
                create_message(format!("{subject} has an IV other than 31, which Champions does not allow"))
            }
            Self::ThreePerfectIvs { has_hidden_power_fighting } => create_message(if has_hidden_power_fighting {
                format!("{subject} cannot have Hidden Power Fighting")
            } else {
                format!("{subject} has too few IVs of 31")
            })
            .with_hint("from generation 6, legendary Pokémon have at least three IVs of 31"),
            Self::HiddenPowerIvs { expected_type, actual_type } => {
                describe_hidden_power_ivs(context, expected_type, actual_type)
            }
            Self::TwoHiddenPowerTypes { first_type, second_type } => create_message(format!(
                "{subject}'s Hidden Power is specified as both {} and {}",
                dex.get_name(first_type),
                dex.get_name(second_type)
            )),
            Self::HpDv { expected_dv } => create_message(format!("{subject}'s other DVs make its HP DV {expected_dv}"))
                .with_hint(format!("an IV is twice the DV, so write {} HP", expected_dv * 2)),
            Self::SplitSpecial { is_in_evs } => {
                let unit = if is_in_evs { "EVs" } else { "IVs" };
                create_message(format!("{subject}'s SpA and SpD {unit} differ, and in generation 2 they must be equal"))
                    .with_hint("write the same number for both; `Spc` and `Special` set only SpA")
            }
            Self::GenderDv { expected_gender, attack_dv } => create_message(format!(
                "an Attack DV of {attack_dv} makes {subject} {}",
                format_gender(expected_gender)
            ))
            .with_hint("omit the gender"),
            Self::ShinyDvs { has_shiny_dvs: true } => {
                create_message(format!("{subject}'s DVs make it shiny, but the set is not marked as shiny"))
            }
            Self::ShinyDvs { has_shiny_dvs: false } => create_message(format!("{subject}'s DVs do not make it shiny"))
                .with_hint("a shiny has an Attack DV of 2, 3, 6, 7, 10, 11, 14 or 15, and other DVs of 10"),
        }
    }
}

fn describe_evs_in_champions(context: &MessageContext<'_>, evs: ByStat<i32>, set_count: usize) -> MessageAndHint {
    let &MessageContext { subject, format_name, validation, .. } = context;
    let subject_and_verb = match set_count {
        0 | 1 => format!("{subject} has"),
        2 => format!("{subject} and 1 other set have"),
        _ => format!("{subject} and {} other sets have", set_count - 1),
    };
    let stat_points = convert_evs_to_stat_points(evs);
    create_message(format!("{subject_and_verb} EVs, but {format_name} uses stat points")).with_hint(format!(
        "a stat has up to {} points and every IV is 31; for {subject}, write `EVs: {}`",
        validation.limits.max_evs_per_stat,
        format_spread(stat_points, 0)
    ))
}

fn describe_hidden_power_ivs(
    context: &MessageContext<'_>,
    expected_type: TypeId,
    actual_type: Option<TypeId>,
) -> MessageAndHint {
    let &MessageContext { subject, dex, game, .. } = context;
    let mut message = format!("{subject}'s IVs cannot produce Hidden Power {}", dex.get_name(expected_type));
    message.extend(actual_type.map(|type_id| format!(": they produce {}", dex.get_name(type_id))));
    let max_iv = if game.get_generation() <= 2 { 30 } else { 31 };
    let default_ivs = get_default_hidden_power_ivs(game, expected_type);
    let spread = default_ivs.map(|ivs| format_spread(ivs, max_iv)).unwrap_or_default();
    let description = if spread.is_empty() { "all at their maximum" } else { &spread };
    create_message(message).with_hint(format!("the standard IVs are {description}"))
}
