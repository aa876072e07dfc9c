//! IDs: small integers that identify names, and are the same in every game.

use std::{fmt::Debug, hash::Hash};

use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout};

/// The ID of one kind of name. The order of IDs has no meaning, and they are valid only for one build's data.
pub trait Id: Copy + Eq + Hash + Debug + Default + FromBytes + IntoBytes + Immutable + 'static {
    /// The index of this ID type's name table.
    const KIND: usize;
    /// The noun for this kind of name in messages.
    const NOUN: &'static str;
    /// Whether a name is declared by its first use, and not by an entry of a table.
    const IS_IMPLICIT: bool;

    /// Returns the ID's index in its name table. Index 0 is not a valid name.
    fn to_index(self) -> usize;

    /// Creates the ID with `index`.
    fn from_index(index: u16) -> Self;
}

macro_rules! define_ids {
    ($($name:ident: $noun:literal, implicit $is_implicit:literal;)*) => {
        #[allow(clippy::enum_variant_names, reason = "each variant is named after its type")]
        enum Kind { $($name,)* Count }

        pub(crate) const KIND_COUNT: usize = Kind::Count as usize;

        $(
            #[doc = concat!("The ID of one ", $noun, ".")]
            #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, FromBytes, IntoBytes, Immutable, KnownLayout)]
            #[repr(transparent)]
            pub struct $name(u16);

            impl $name {
                /// Creates the ID with `index`, for generated constants.
                #[doc(hidden)]
                pub const fn constant(index: u16) -> Self {
                    Self(index)
                }
            }

            impl Id for $name {
                const KIND: usize = Kind::$name as usize;
                const NOUN: &'static str = $noun;
                const IS_IMPLICIT: bool = $is_implicit;

                #[inline]
                fn to_index(self) -> usize {
                    usize::from(self.0)
                }

                #[inline]
                fn from_index(index: u16) -> Self {
                    Self(index)
                }
            }
        )*
    };
}

define_ids! {
    SpeciesId: "species", implicit false;
    MoveId: "move", implicit false;
    ItemId: "item", implicit false;
    AbilityId: "ability", implicit false;
    NatureId: "nature", implicit false;
    RuleId: "format or rule", implicit false;
    TagId: "tag", implicit false;
    TypeId: "type", implicit true;
    GameId: "game", implicit true;
    EggGroupId: "egg group", implicit true;
    NonstandardId: "nonstandard status", implicit true;
    GoEncounterId: "kind of Pokémon GO encounter", implicit true;
    MoveFlagId: "move flag", implicit true;
    TraitId: "trait of a move or item", implicit true;
    SetListId: "list of random sets", implicit true;
    RoleId: "role in a random team", implicit true;
    CategoryId: "move category", implicit true;
    TargetId: "move target", implicit true;
    GameTypeId: "game type", implicit true;
    LabelId: "tier, colour, forme or section", implicit true;
}

/// Returns the lowercase ASCII letters and digits of `name`, which is the form in which Showdown compares names.
pub fn normalize_name(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(char::is_ascii_alphanumeric).map(|character| character.to_ascii_lowercase())
}
