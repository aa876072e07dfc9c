//! What a move does besides its damage.

use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout};

use crate::{Flag, KeyedEnum, OptionalEnum, TextRef, decode::define_row};

macro_rules! define_kinds {
    ($($(#[$doc:meta])* $variant:ident = $key:literal,)+) => {
        /// The kind of a [`MoveEffect`].
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum MoveEffectKind {
            $($(#[$doc])* $variant,)+
        }

        impl KeyedEnum for MoveEffectKind {
            const VALUES: &'static [Self] = &[$(Self::$variant),+];
            const KEYS: &'static [&'static str] = &[$($key),+];
        }
    };
}

define_kinds! {
    /// Changes the stat `name` by `stages`.
    Boost = "boost",
    /// Inflicts the status `name`.
    Status = "status",
    /// Starts a volatile condition.
    Volatile = "volatile",
    /// Starts a condition that ends with the turn.
    SingleTurn = "singleTurn",
    /// Starts a condition that ends with the next move.
    SingleMove = "singleMove",
    /// Traps and damages the target for several turns.
    Trap = "trap",
    /// The user must recharge.
    Recharge = "recharge",
    /// Starts a side condition.
    Side = "side",
    /// Starts a terrain or another field condition.
    Field = "field",
    /// Starts a weather.
    Weather = "weather",
    /// Restores `fraction` of the maximum HP.
    Heal = "heal",
    /// The user gains `fraction` of the damage.
    Drain = "drain",
    /// The user loses `fraction` of the damage.
    Recoil = "recoil",
    /// The user loses HP if the move does not hit.
    Crash = "crash",
    /// The user faints: `name` is `always` or `ifHit`.
    SelfDestruct = "selfDestruct",
    /// The target is forced to switch.
    ForceSwitch = "forceSwitch",
}

define_row! {
    /// One effect of a move.
    MoveEffect {
        /// The stat, status or condition, as Showdown's log names it.
        pub name: TextRef = "name",
        /// The condition's name in the line that ends it; empty if the log does not show its end.
        pub end_name: TextRef = "endName",
        /// Its kind.
        pub kind: OptionalEnum<MoveEffectKind> = "kind",
        /// The change of a stat.
        pub stages: i8 = "stages",
        /// A numerator and a denominator.
        pub fraction: [u8; 2] = "fraction",
        /// The number of turns that the condition lasts, or 0 if that is random or unlimited.
        pub duration: u8 = "duration",
        /// It applies to the user of a move that has another target.
        pub is_on_user: Flag = "onUser",
        /// It is a secondary effect, which Sheer Force removes.
        pub is_secondary: Flag = "secondary",
        /// Its probability is below 100%.
        pub is_random: Flag = "random",
        /// The line that starts the condition names the move's user.
        pub names_user: Flag = "namesUser",
        padding: u8,
    }
}
