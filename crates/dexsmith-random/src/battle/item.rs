//! Selects an item that matches a set's moves and ability.

use std::ops::ControlFlow;

use dexsmith_dex::{Game, ItemId, TypeId, items, species, types};

use super::{
    condition::{ConditionCompiler, Rule},
    predicate::Predicate,
    set_builder::SetBuilder,
    set_context::SetContext,
    state_flags::Flags,
};

/// The action of an item rule. If an action yields no result, evaluation continues with the next rule.
pub enum ItemAction {
    Hold(ItemId),
    HoldNothing,
    HoldRandom(&'static [ItemId]),
    /// A random one of the items that the forme requires, if any.
    HoldRandomRequired,
    /// The first item that the forme requires, if any. Does not advance the RNG.
    HoldFirstRequired,
    /// The Z-Crystal of the preferred type, or of the Arceus forme.
    HoldZCrystal,
    HoldComputed(fn(&SetBuilder<'_>) -> Option<ItemId>),
    /// Sets flags for later rules to test.
    SetFlag(Flags),
    Subtable(&'static [Rule<ItemAction>]),
}

enum CompiledItemAction {
    Fixed(Option<ItemId>),
    Random(Box<[ItemId]>),
    Computed(fn(&SetBuilder<'_>) -> Option<ItemId>),
    SetFlag(Flags),
}

pub struct ItemPlan {
    rules: Box<[(Predicate, CompiledItemAction)]>,
}

/// Returns the Plate and the Z-Crystal of `type_id`, in that order.
pub fn get_plate_and_z_crystal(game: &Game, type_id: TypeId) -> &[ItemId] {
    let forme_ids =
        game.get_species(species::ARCEUS).map_or(&[][..], |arceus| game.get_dex().get_list(arceus.other_formes));
    let forme = forme_ids
        .iter()
        .filter_map(|&forme_id| game.get_species(forme_id))
        .find(|forme| forme.types[0].contains(type_id));
    forme.map_or(&[], |forme| game.get_dex().get_list(forme.required_items))
}

fn find_z_crystal(context: &SetContext<'_>) -> Option<ItemId> {
    let required_items = context.get_dex().get_list(context.species.required_items);
    let plate_and_crystal = if context.has_base_species(&[species::ARCEUS]) && !required_items.is_empty() {
        required_items
    } else {
        get_plate_and_z_crystal(&context.settings.game, *context.preferred_types.first()?)
    };
    Some(plate_and_crystal.get(1).copied().unwrap_or(items::NORMALIUM_Z))
}

impl ItemPlan {
    pub fn new(rules: &[Rule<ItemAction>], has_black_sludge: bool, compiler: &ConditionCompiler<'_>) -> Self {
        let holds_black_sludge = has_black_sludge && compiler.context.has_type(types::POISON);
        let leftovers_substitute = if holds_black_sludge { items::BLACK_SLUDGE } else { items::LEFTOVERS };
        let mut flattener = TableFlattener { compiler, leftovers_substitute, rules: Vec::new() };
        let _ = flattener.flatten_table(rules, &true.into());
        Self { rules: flattener.rules.into() }
    }

    #[inline]
    pub fn select_item(&self, builder: &mut SetBuilder<'_>) -> Option<ItemId> {
        for (predicate, action) in &self.rules {
            if !predicate.is_satisfied(builder) {
                continue;
            }
            match action {
                CompiledItemAction::Fixed(item) => return *item,
                CompiledItemAction::Random(item_ids) => return builder.rng.choose_element(item_ids),
                CompiledItemAction::Computed(find_item) => {
                    if let Some(item_id) = find_item(builder) {
                        return Some(item_id);
                    }
                }
                CompiledItemAction::SetFlag(flags) => builder.flags |= *flags,
            }
        }
        None
    }
}

/// Compiles nested item tables to one list of rules.
struct TableFlattener<'a> {
    compiler: &'a ConditionCompiler<'a>,
    leftovers_substitute: ItemId,
    rules: Vec<(Predicate, CompiledItemAction)>,
}

impl TableFlattener<'_> {
    /// Appends the rules of `table`, each conditional on `outer_predicate`. Returns `Break` at a rule that always
    /// yields a result, because the rules after it are unreachable.
    fn flatten_table(&mut self, table: &[Rule<ItemAction>], outer_predicate: &Predicate) -> ControlFlow<()> {
        let compiler = self.compiler;
        let context = compiler.context;
        let required_items = context.get_dex().get_list(context.species.required_items);
        for (rule_predicate, action) in compiler.compile_rules(table) {
            let is_unconditional = rule_predicate.is_constant(true);
            let predicate = Predicate::from_all([outer_predicate.clone(), rule_predicate]);
            let action = match *action {
                ItemAction::Hold(items::LEFTOVERS) => CompiledItemAction::Fixed(Some(self.leftovers_substitute)),
                ItemAction::Hold(item_id) => CompiledItemAction::Fixed(Some(item_id)),
                ItemAction::HoldNothing => CompiledItemAction::Fixed(None),
                ItemAction::HoldRandom(item_ids) => CompiledItemAction::Random(item_ids.into()),
                ItemAction::HoldRandomRequired | ItemAction::HoldFirstRequired if required_items.is_empty() => continue,
                ItemAction::HoldRandomRequired => CompiledItemAction::Random(required_items.into()),
                ItemAction::HoldFirstRequired => CompiledItemAction::Fixed(required_items.first().copied()),
                ItemAction::HoldZCrystal => match find_z_crystal(context) {
                    Some(item_id) => CompiledItemAction::Fixed(Some(item_id)),
                    None => continue,
                },
                ItemAction::HoldComputed(find_item) => CompiledItemAction::Computed(find_item),
                ItemAction::SetFlag(flags) => CompiledItemAction::SetFlag(flags),
                ItemAction::Subtable(subtable) => {
                    let is_exhaustive = self.flatten_table(subtable, &predicate).is_break();
                    if is_exhaustive && is_unconditional {
                        return ControlFlow::Break(());
                    }
                    continue;
                }
            };
            let always_yields = matches!(action, CompiledItemAction::Fixed(_) | CompiledItemAction::Random(_));
            self.rules.push((predicate, action));
            if is_unconditional && always_yields {
                return ControlFlow::Break(());
            }
        }
        ControlFlow::Continue(())
    }
}
