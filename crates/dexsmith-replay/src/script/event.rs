//! The keys of an event. A move's effects are compiled in the order of this table.

use strum::VariantNames;

use super::{
    key_set::KeySet,
    schema::{ValueType, ValueType::*, define_schema},
    tree::{self, Node},
};
use crate::protocol::{Command, Effectiveness, SLOT_LETTERS};

const POINTS: ValueType = Integer(0, u32::MAX as i64);
const AMOUNT: ValueType = AnyOf(&[POINTS, Name]);
const AMOUNT_OR_FLAG: ValueType = AnyOf(&[POINTS, Name, Flag]);
const EVENT: ValueType = Object(EventKey::get_schema);
const STAGES: ValueType = Object(StageKey::get_schema);
const STAGE: ValueType = AnyOf(&[Integer(-99, 99), Name]);

/// What a key does. From `NoArgument` to `Custom`, it is an effect on a Pokémon, and the variant is the type of the
/// field after that Pokémon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum EventCategory {
    /// A parameter of a move, a switch or another effect.
    Parameter,
    NoArgument,
    Text,
    Number,
    Pokemon,
    Move,
    Item,
    Ability,
    Species,
    Type,
    Hp,
    /// The compiler has separate code for the key.
    Custom,
    Side,
    Field,
    Result,
    /// Chat and other events that are not part of the battle.
    Room,
}

/// Declares [`EventKey`]. Each row has a variant, its key, its value type, its category and an optional command.
macro_rules! define_event_keys {
    (@command) => { None };
    (@command $command:ident) => { Some(Command::$command) };
    ($($(#[doc = $description:literal])+ $variant:ident $key:literal: $value_type:expr => $category:ident $($command:ident)?;)+) => {
        define_schema! {
            /// A switch, a move with its effects, or a single effect.
            EventKey = "Event", 0 required { $($(#[doc = $description])+ $variant $key: $value_type,)+ }
        }

        impl EventKey {
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            #[inline]
            pub const fn get_category(self) -> EventCategory {
                const CATEGORIES: &[EventCategory] = &[$(EventCategory::$category),+];
                CATEGORIES[self as usize]
            }

            /// Returns the command that the key writes, if there is exactly one and no other key writes it.
            #[inline]
            pub fn get_command(self) -> Option<Command> {
                const COMMANDS: &[Option<Command>] = &[$(define_event_keys!(@command $($command)?)),+];
                COMMANDS[self as usize]
            }

            pub fn from_command(command: Command) -> Option<Self> {
                match command {
                    $($(Command::$command => Some(Self::$variant),)?)+
                    _ => None,
                }
            }
        }
    };
}

define_event_keys! {
    /// Sends this Pokémon out: as a lead, a switch or a replacement.
    Switch "switch": Name => Parameter;
    /// The Pokémon that moves, or that the effect happens to.
    Who "who": Name => Parameter;
    /// The move that `who` uses. Effects next to it happen to its target.
    Move "move": Name => Parameter;
    /// By default the user for a move aimed at itself, its side or the field, and otherwise the only foe out.
    Target "target": AnyOf(&[Name, Null]) => Parameter;
    /// For a spread move: each target as `who`, with its effects. Effects next to `move` happen to all that it hits.
    Targets "targets": List(&EVENT) => Parameter;
    /// The Pokémon that a switch replaces.
    For "for": Name => Parameter;
    /// The slot that a switch fills; the first free one by default.
    Slot "slot": Keyword(&SLOT_LETTERS) => Parameter;
    /// The switch is forced, as by Roar.
    Forced "forced": Flag => Parameter;
    /// The team-mate that Illusion imitates. Later events use the true name.
    As "as": Name => Parameter;
    /// The move's type, in place of the derived type.
    Type "type": Name => Parameter;
    /// The move is a Z-Move.
    Z "z": Flag => Parameter;
    /// It is the first turn of a move such as Fly.
    Charging "charging": Flag => Parameter;
    /// The move misses. On its own, `by` names the attacker and `who` may be omitted.
    Miss "miss": Flag => Custom Miss;
    /// It protects itself from the move.
    Protected "protected": Flag => Custom;
    /// How effective the move is, in place of what the type chart says.
    Effective "effective": Keyword(Effectiveness::VARIANTS) => Custom;
    /// A critical hit.
    Crit "crit": Flag => NoArgument Crit;
    /// The HP lost, or in a move a list of hits. `true` only selects the command.
    Damage "damage": AnyOf(&[POINTS, Name, List(&AMOUNT), Flag]) => Hp Damage;
    /// The HP gained.
    Heal "heal": AMOUNT_OR_FLAG => Hp Heal;
    /// The HP left. With `damage` or `heal`, the two must agree.
    Hp "hp": AMOUNT => Hp;
    /// The HP left after Pain Split.
    SetHp "setHp": AMOUNT_OR_FLAG => Hp SetHp;
    /// For imports: the HP field, verbatim.
    HpText "hpText": Name => Hp;
    /// It eats this berry.
    Eat "eat": Name => Item;
    /// It gets this status: burn, paralysis, poison, toxic, sleep or freeze.
    Status "status": Name => Custom Status;
    /// Its status, or the one named, is cured. In a switch, it comes back cured.
    Cure "cure": AnyOf(&[Flag, Name]) => Custom CureStatus;
    /// Its [stat stages](#stages) change by this much.
    Boost "boost": STAGES => Custom Boost;
    /// Its stat stages become these.
    SetBoost "setBoost": STAGES => Custom SetBoost;
    /// An effect such as confusion or Substitute starts.
    Start "start": Name => Text Start;
    /// An effect ends.
    End "end": Name => Text End;
    /// An effect activates.
    Activate "activate": Name => Text Activate;
    /// An effect blocks a move.
    Block "block": Name => Text Block;
    /// An effect lasts for this turn, as Protect does.
    ThisTurn "thisTurn": Name => Text SingleTurn;
    /// An effect lasts until its next move, as Destiny Bond does.
    ThisMove "thisMove": Name => Text SingleMove;
    /// It prepares this move.
    Prepare "prepare": Name => Move Prepare;
    /// This move's animation plays.
    Animate "animate": Name => Move Anim;
    /// Its ability shows.
    Ability "ability": Name => Ability Ability;
    /// Its item shows, or it gains one.
    Item "item": Name => Item Item;
    /// It loses this item.
    LoseItem "loseItem": Name => Item EndItem;
    /// It has this forme until it leaves the field.
    Forme "forme": Name => Species FormeChange;
    /// It Terastallizes into this type, or with `true` into its `teraType`.
    Tera "tera": AnyOf(&[Name, Flag]) => Type Terastallize;
    /// It uses Ultra Burst, as this species.
    Burst "burst": Name => Species Burst;
    /// Only the announcement of this species' Mega Evolution.
    AnnounceMega "announceMega": Name => Species Mega;
    /// It was hit this many times.
    Hits "hits": Integer(0, 999) => Number HitCount;
    /// It moves to this position.
    Shift "shift": Integer(0, 2) => Number Swap;
    /// It cannot move, because of a status, `flinch`, `recharge` or the like.
    Cant "cant": Name => Custom Cant;
    /// It Transforms into this Pokémon.
    Transform "transform": Name => Pokemon Transform;
    /// It copies this Pokémon's stat stages.
    CopyBoosts "copyBoosts": Name => Pokemon CopyBoost;
    /// It swaps stat stages with this Pokémon.
    SwapBoosts "swapBoosts": Name => Pokemon SwapBoost;
    /// It waits for this Pokémon's move.
    WaitFor "waitFor": Name => Pokemon Waiting;
    /// It is immune. This is never assumed.
    Immune "immune": Flag => NoArgument Immune;
    /// The move fails.
    Fail "fail": Flag => NoArgument Fail;
    /// It faints here, and not straight after reaching 0 HP.
    Faint "faint": Flag => NoArgument Faint;
    /// Its stat stages are cleared.
    ClearBoosts "clearBoosts": Flag => NoArgument ClearBoost;
    /// Its lowered stages are cleared.
    ClearDrops "clearDrops": Flag => NoArgument ClearNegativeBoost;
    /// Its raised stages are cleared.
    ClearRaises "clearRaises": Flag => NoArgument ClearPositiveBoost;
    /// Its stat stages are inverted.
    InvertBoosts "invertBoosts": Flag => NoArgument InvertBoost;
    /// Its entire team is cured.
    CureTeam "cureTeam": Flag => NoArgument CureTeam;
    /// It must recharge.
    Recharge "recharge": Flag => NoArgument MustRecharge;
    /// Its ability is suppressed.
    LoseAbility "loseAbility": Flag => NoArgument EndAbility;
    /// It uses Z-Power.
    ZPower "zPower": Flag => NoArgument ZPower;
    /// A Z-Move breaks through its protection.
    ZBroken "zBroken": Flag => NoArgument ZBroken;
    /// It undergoes Primal Reversion.
    Primal "primal": Flag => NoArgument Primal;
    /// Its move has no target.
    NoTarget "noTarget": Flag => NoArgument NoTarget;
    /// It becomes this species permanently.
    Becomes "becomes": Name => Custom DetailsChange;
    /// It Mega Evolves: `true`, `X`, `Y` or the forme.
    Mega "mega": AnyOf(&[Flag, Name]) => Custom;
    /// Its Illusion breaks.
    Reveal "reveal": Flag => Custom Replace;
    /// Its Dynamax starts or ends, and its HP is scaled.
    Dynamax "dynamax": AnyOf(&[Bool, Keyword(&["Gmax"])]) => Custom;
    /// A condition such as Spikes starts on `side`.
    SideStart "sideStart": Name => Side SideStart;
    /// A condition on `side` ends.
    SideEnd "sideEnd": Name => Side SideEnd;
    /// The weather becomes rain, sun, sand, hail, snow, none or anything else. It never ends automatically.
    Weather "weather": Name => Field Weather;
    /// A condition such as Trick Room starts.
    Field "field": Name => Field FieldStart;
    /// A condition of the field ends.
    FieldEnd "fieldEnd": Name => Field FieldEnd;
    /// A condition of the field activates.
    FieldActivate "fieldActivate": Name => Field FieldActivate;
    /// A ruling, or anything else that has no key.
    Message "message": FreeText => Field Message;
    /// A note to the viewer.
    Hint "hint": FreeText => Field Hint;
    /// All stat stages are cleared.
    ClearAllBoosts "clearAllBoosts": Flag => Field ClearAllBoost;
    /// It is a one-hit KO.
    Ohko "ohko": Flag => Field Ohko;
    /// The last two move to the centre.
    Center "center": Flag => Field Center;
    /// The sides swap their conditions.
    SwapSides "swapSides": Flag => Field SwapSideConditions;
    /// Nothing happens.
    Nothing "nothing": Flag => Field Nothing;
    /// Two moves combine.
    Combine "combine": Flag => Field Combine;
    /// The time, in Unix seconds.
    Time "time": Integer(0, i64::MAX) => Field Timestamp;
    /// A rule.
    Rule "rule": Phrase => Field Rule;
    /// This side wins.
    Win "win": Name => Result Win;
    /// The battle is tied.
    Tie "tie": Flag => Result Tie;
    /// This side forfeits.
    Forfeit "forfeit": Name => Result;
    /// A line of chat, by the referee unless `by` says otherwise.
    Chat "chat": FreeText => Room Chat;
    /// Someone joins the room.
    Join "join": Phrase => Room Join;
    /// Someone leaves it.
    Leave "leave": Phrase => Room Leave;
    /// A message from the timer.
    Timer "timer": FreeText => Room Inactive;
    /// HTML for Showdown's player. The page's own viewer shows it as text.
    Html "html": FreeText => Room Raw;
    /// A complete line of the log. It updates the battle state as any other line does.
    Raw "raw": ProtocolLine => Room;
    /// The side for `sideStart` or `sideEnd`; in a move, by default the side that the move affects.
    Side "side": Name => Parameter;
    /// The HP that the move's user drains.
    Drain "drain": AMOUNT => Parameter;
    /// Effects on the move's user.
    UserEffects "self": EVENT => Parameter;
    /// The HP that the move's user loses.
    Recoil "recoil": AMOUNT => Parameter;
    /// Who chats, or whose move misses.
    By "by": Name => Parameter;
    /// For imports: the details field, verbatim.
    Details "details": Name => Parameter;
    /// More fields for the line.
    Args "args": List(&Name) => Parameter;
    /// The cause: a status, weather, `recoil`, an item, an ability, or anything else as written.
    From "from": Name => Parameter;
    /// The Pokémon that the cause belongs to.
    Of "of": Name => Parameter;
    /// It is not narrated.
    Silent "silent": Flag => Parameter;
    /// More tags for the line, such as `[still]`.
    Tags "tags": List(&Name) => Parameter;
    /// A comment, which is in no output.
    Note "note": AnyText => Parameter;
}

impl EventKey {
    pub fn get_name(self) -> &'static str {
        Self::get_schema().get_property(self.into()).key
    }

    /// Returns the event's keys that are in `keys`, with their values, in the order of the table.
    #[inline]
    pub fn select_properties<'a, 'b>(
        event: &'a tree::Object<'b>,
        keys: KeySet,
    ) -> impl Iterator<Item = (Self, &'a Node<'b>)> {
        let mut remaining_keys = event.get_keys() & keys;
        std::iter::from_fn(move || {
            let key = *Self::ALL.get(usize::from(remaining_keys.pop_first()?))?;
            Some((key, event.get_node(key)?))
        })
    }

    /// Returns the event's first key that is in `keys`.
    #[inline]
    pub fn find_first(event: &tree::Object<'_>, keys: KeySet) -> Option<Self> {
        Self::ALL.get(usize::from((event.get_keys() & keys).pop_first()?)).copied()
    }

    #[inline]
    pub const fn to_set(self) -> KeySet {
        KeySet::from_index(self as u8)
    }

    pub const fn create_set(keys: &[Self]) -> KeySet {
        match keys {
            [] => KeySet::empty(),
            [key, rest @ ..] => key.to_set().union(Self::create_set(rest)),
        }
    }

    /// Returns the set of `first` and all later keys.
    pub const fn get_keys_from(first: Self) -> KeySet {
        KeySet::from_first_index(first as u8)
    }
}

/// The keys that append fields to an event's message.
pub(crate) const EXTRA_KEYS: KeySet =
    EventKey::get_keys_from(EventKey::Args).difference(EventKey::get_keys_from(EventKey::Note));
pub(crate) const PARAMETER_KEYS: KeySet = collect_category_keys(EventCategory::Parameter, EventCategory::Parameter);
pub(crate) const HP_KEYS: KeySet = collect_category_keys(EventCategory::Hp, EventCategory::Hp);
pub(crate) const POKEMON_KEYS: KeySet = collect_category_keys(EventCategory::NoArgument, EventCategory::Custom);
pub(crate) const FIELD_KEYS: KeySet = collect_category_keys(EventCategory::Side, EventCategory::Field);

/// Returns the keys of the categories from `first` to `last`, inclusive.
const fn collect_category_keys(first: EventCategory, last: EventCategory) -> KeySet {
    let mut keys = KeySet::empty();
    let mut index = 0;
    while index < EventKey::ALL.len() {
        let key = EventKey::ALL[index];
        if first as u8 <= key.get_category() as u8 && key.get_category() as u8 <= last as u8 {
            keys = keys.union(key.to_set());
        }
        index += 1;
    }
    keys
}

impl EventCategory {
    pub fn is_pokemon_effect(self) -> bool {
        (Self::NoArgument..=Self::Custom).contains(&self)
    }
}

define_schema! {
    /// Stat stages. `"-0"` is a drop that could go no lower.
    StageKey = "Stages", 0 required {
        /// Attack.
        Atk "atk": STAGE,
        /// Defense.
        Def "def": STAGE,
        /// Special Attack.
        Spa "spa": STAGE,
        /// Special Defense.
        Spd "spd": STAGE,
        /// Speed.
        Spe "spe": STAGE,
        /// Accuracy.
        Accuracy "accuracy": STAGE,
        /// Evasion.
        Evasion "evasion": STAGE,
    }
}
