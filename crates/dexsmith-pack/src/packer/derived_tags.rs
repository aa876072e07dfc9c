//! Tags that follow from a row's other fields. Bans match tags, so a layer that changes a tier must change them too.

use crate::{Ability, Id, Item, Learnset, Move, Nature, NonstandardId, OptionalId, Rule, Species, Tables, Tags, Type};

/// A tag's ID, and whether the row's fields imply it.
type TagState = (&'static str, bool);

/// Tag IDs, each with the values of one field that imply it.
type TagTable = &'static [(&'static str, &'static [&'static str])];

const SINGLES_TIER_TAGS: TagTable = &[
    ("ag", &["AG", "(AG)"]),
    ("uber", &["Uber", "AG", "(AG)"]),
    ("ou", &["OU", "(OU)"]),
    ("uubl", &["UUBL"]),
    ("uu", &["UU"]),
    ("rubl", &["RUBL"]),
    ("ru", &["RU"]),
    ("nubl", &["NUBL"]),
    ("nu", &["NU"]),
    ("publ", &["PUBL"]),
    ("pu", &["PU"]),
    ("zubl", &["ZUBL"]),
    ("zu", &["ZU"]),
    ("nfe", &["NFE"]),
    ("caplc", &["CAP LC"]),
    ("capnfe", &["CAP NFE"]),
];
const DOUBLES_TIER_TAGS: TagTable = &[
    ("duber", &["DUber", "(DUber)"]),
    ("dou", &["DOU", "(DOU)"]),
    ("dbl", &["DBL"]),
    ("duu", &["DUU"]),
    ("dnu", &["(DUU)"]),
    // Showdown compatibility: the `lc` tag reads `doublesTier`.
    ("lc", &["LC"]),
];
const NATIONAL_DEX_TIER_TAGS: TagTable = &[
    ("ndag", &["AG", "(AG)"]),
    ("nduber", &["Uber"]),
    ("ndou", &["OU", "(OU)"]),
    ("nduubl", &["UUBL"]),
    ("nduu", &["UU"]),
    ("ndrubl", &["RUBL"]),
    ("ndru", &["RU"]),
    ("ndnfe", &["NFE"]),
    ("ndlc", &["LC"]),
];
const NONSTANDARD_TAGS: TagTable = &[
    ("past", &["Past"]),
    ("future", &["Future"]),
    ("lgpe", &["LGPE"]),
    ("unobtainable", &["Unobtainable"]),
    ("cap", &["CAP"]),
    ("custom", &["Custom"]),
];
const CATEGORY_TAGS: TagTable = &[("physical", &["Physical"]), ("special", &["Special"]), ("status", &["Status"])];

/// Tag IDs, each with the move flag that implies it.
const MOVE_FLAG_TAGS: [(&str, &str); 8] = [
    ("contact", "contact"),
    ("sound", "sound"),
    ("powder", "powder"),
    ("fist", "punch"),
    ("pulse", "pulse"),
    ("bite", "bite"),
    ("ballistic", "bullet"),
    ("bypasssubstitute", "bypasssub"),
];

pub(super) trait DerivedTags: Sized {
    /// Returns the row's tags, and the state that its other fields imply for each derived tag.
    fn derive_tags(&mut self, _tables: &Tables) -> Option<(&mut Tags, Vec<TagState>)> {
        None
    }

    /// Updates each derived tag whose state differs from its state in `inherited_row`.
    fn update_derived_tags(&mut self, inherited_row: Option<Self>, tables: &Tables) {
        let Some((tags, states)) = self.derive_tags(tables) else { return };
        let inherited_states = inherited_row.and_then(|mut row| Some(row.derive_tags(tables)?.1)).unwrap_or_default();
        for (tag_name, is_implied) in states.into_iter().filter(|state| !inherited_states.contains(state)) {
            match tables.find_id(tag_name) {
                Some(tag_id) if is_implied => _ = tags.insert(tag_id),
                Some(tag_id) => tags.remove(tag_id),
                None => {}
            }
        }
    }
}

fn get_name<I: Id>(id: Option<I>, tables: &Tables) -> &str {
    id.map_or("", |id| tables.get_display_name(id))
}

fn match_tags(table: TagTable, value: &str) -> impl Iterator<Item = TagState> {
    table.iter().map(move |(tag_name, values)| (*tag_name, values.contains(&value)))
}

fn derive_nonstandard_tags(nonstandard: OptionalId<NonstandardId>, tables: &Tables) -> Vec<TagState> {
    let reason = get_name(nonstandard.to_option(), tables);
    match_tags(NONSTANDARD_TAGS, reason).chain([("nonexistent", !matches!(reason, "" | "Unobtainable"))]).collect()
}

impl DerivedTags for Species {
    fn derive_tags(&mut self, tables: &Tables) -> Option<(&mut Tags, Vec<TagState>)> {
        let mut states = derive_nonstandard_tags(self.nonstandard, tables);
        states.push(("captier", get_name(self.nonstandard.to_option(), tables) == "CAP"));
        states.push(("mega", self.is_mega.is_set()));
        states.extend(match_tags(SINGLES_TIER_TAGS, get_name(self.tier.to_option(), tables)));
        states.extend(match_tags(DOUBLES_TIER_TAGS, get_name(self.doubles_tier.to_option(), tables)));
        states.extend(match_tags(NATIONAL_DEX_TIER_TAGS, get_name(self.nat_dex_tier.to_option(), tables)));
        Some((&mut self.tags, states))
    }
}

impl DerivedTags for Move {
    fn derive_tags(&mut self, tables: &Tables) -> Option<(&mut Tags, Vec<TagState>)> {
        let has_flag = |flag_name| tables.find_id(flag_name).is_some_and(|flag_id| self.flags.contains(flag_id));
        let category = get_name(Some(self.category), tables);
        let target = get_name(Some(self.target), tables);
        let targets_user_side = matches!(target, "allyTeam" | "self" | "adjacentAllyOrSelf");
        let mut states = derive_nonstandard_tags(self.nonstandard, tables);
        states.extend(match_tags(CATEGORY_TAGS, category));
        states.extend(MOVE_FLAG_TAGS.map(|(tag_name, flag_name)| (tag_name, has_flag(flag_name))));
        states.extend([
            ("bypassprotect", target != "self" && !has_flag("protect")),
            ("nonreflectable", target != "self" && category == "Status" && !has_flag("reflectable")),
            ("nonmirror", target != "self" && !has_flag("mirror")),
            ("nonsnatchable", targets_user_side && !has_flag("snatch")),
        ]);
        Some((&mut self.tags, states))
    }
}

impl DerivedTags for Item {
    fn derive_tags(&mut self, tables: &Tables) -> Option<(&mut Tags, Vec<TagState>)> {
        Some((&mut self.tags, derive_nonstandard_tags(self.nonstandard, tables)))
    }
}

impl DerivedTags for Ability {
    fn derive_tags(&mut self, tables: &Tables) -> Option<(&mut Tags, Vec<TagState>)> {
        Some((&mut self.tags, derive_nonstandard_tags(self.nonstandard, tables)))
    }
}

impl DerivedTags for Nature {}
impl DerivedTags for Type {}
impl DerivedTags for Learnset {}
impl DerivedTags for Rule {}
