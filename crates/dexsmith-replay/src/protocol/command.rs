//! The first field of a protocol line.

use strum::{EnumString, IntoStaticStr};

/// The type of a protocol message. A name that starts with `-` is a consequence of the preceding action.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Command {
    /// A spacer, which is a lone `|`, or plain text.
    #[default]
    #[strum(serialize = "")]
    Empty,
    /// A command that this crate does not interpret.
    Unknown,

    // The header.
    ClearPoke,
    GameType,
    Gen,
    Player,
    Poke,
    Rule,
    TeamPreview,
    TeamSize,
    Tier,

    // The progress of the battle.
    #[strum(serialize = "start")]
    BattleStart,
    Tie,
    #[strum(serialize = "t:")]
    Timestamp,
    Turn,
    Upkeep,
    Win,

    // Actions.
    Cant,
    DetailsChange,
    Drag,
    Faint,
    Move,
    Replace,
    Swap,
    Switch,

    // Consequences.
    #[strum(serialize = "-ability")]
    Ability,
    #[strum(serialize = "-activate")]
    Activate,
    #[strum(serialize = "-anim")]
    Anim,
    #[strum(serialize = "-block")]
    Block,
    #[strum(serialize = "-boost")]
    Boost,
    #[strum(serialize = "-burst")]
    Burst,
    #[strum(serialize = "-center")]
    Center,
    #[strum(serialize = "-clearallboost")]
    ClearAllBoost,
    #[strum(serialize = "-clearboost")]
    ClearBoost,
    #[strum(serialize = "-clearnegativeboost")]
    ClearNegativeBoost,
    #[strum(serialize = "-clearpositiveboost")]
    ClearPositiveBoost,
    #[strum(serialize = "-combine")]
    Combine,
    #[strum(serialize = "-copyboost")]
    CopyBoost,
    #[strum(serialize = "-crit")]
    Crit,
    #[strum(serialize = "-curestatus")]
    CureStatus,
    #[strum(serialize = "-cureteam")]
    CureTeam,
    #[strum(serialize = "-damage")]
    Damage,
    #[strum(serialize = "-end")]
    End,
    #[strum(serialize = "-endability")]
    EndAbility,
    #[strum(serialize = "-enditem")]
    EndItem,
    #[strum(serialize = "-fail")]
    Fail,
    #[strum(serialize = "-fieldactivate")]
    FieldActivate,
    #[strum(serialize = "-fieldend")]
    FieldEnd,
    #[strum(serialize = "-fieldstart")]
    FieldStart,
    #[strum(serialize = "-formechange")]
    FormeChange,
    #[strum(serialize = "-heal")]
    Heal,
    #[strum(serialize = "-hint")]
    Hint,
    #[strum(serialize = "-hitcount")]
    HitCount,
    #[strum(serialize = "-immune")]
    Immune,
    #[strum(serialize = "-invertboost")]
    InvertBoost,
    #[strum(serialize = "-item")]
    Item,
    #[strum(serialize = "-mega")]
    Mega,
    #[strum(serialize = "-message")]
    Message,
    #[strum(serialize = "-miss")]
    Miss,
    #[strum(serialize = "-mustrecharge")]
    MustRecharge,
    #[strum(serialize = "-notarget")]
    NoTarget,
    #[strum(serialize = "-nothing")]
    Nothing,
    #[strum(serialize = "-ohko")]
    Ohko,
    #[strum(serialize = "-prepare")]
    Prepare,
    #[strum(serialize = "-primal")]
    Primal,
    #[strum(serialize = "-resisted")]
    Resisted,
    #[strum(serialize = "-setboost")]
    SetBoost,
    #[strum(serialize = "-sethp")]
    SetHp,
    #[strum(serialize = "-sideend")]
    SideEnd,
    #[strum(serialize = "-sidestart")]
    SideStart,
    #[strum(serialize = "-singlemove")]
    SingleMove,
    #[strum(serialize = "-singleturn")]
    SingleTurn,
    #[strum(serialize = "-start")]
    Start,
    #[strum(serialize = "-status")]
    Status,
    #[strum(serialize = "-supereffective")]
    SuperEffective,
    #[strum(serialize = "-swapboost")]
    SwapBoost,
    #[strum(serialize = "-swapsideconditions")]
    SwapSideConditions,
    #[strum(serialize = "-terastallize")]
    Terastallize,
    #[strum(serialize = "-transform")]
    Transform,
    #[strum(serialize = "-unboost")]
    Unboost,
    #[strum(serialize = "-waiting")]
    Waiting,
    #[strum(serialize = "-weather")]
    Weather,
    #[strum(serialize = "-zbroken")]
    ZBroken,
    #[strum(serialize = "-zpower")]
    ZPower,

    // The room.
    BigError,
    #[strum(to_string = "c", serialize = "chat")]
    Chat,
    #[strum(to_string = "chatmsg", serialize = "chatmsg-raw")]
    ChatNotice,
    Debug,
    #[strum(serialize = "error")]
    ErrorNotice,
    Html,
    Inactive,
    InactiveOff,
    #[strum(to_string = "j", serialize = "join")]
    Join,
    #[strum(to_string = "l", serialize = "leave")]
    Leave,
    #[strum(to_string = "fieldhtml", serialize = "controlshtml")]
    PanelHtml,
    Raw,
    #[strum(serialize = "message")]
    RoomMessage,
    #[strum(serialize = "c:")]
    TimestampedChat,
    Uhtml,
    UhtmlChange,

    // Private to one player.
    Request,
    Split,
}

impl Command {
    #[inline]
    pub fn from_name(name: &str) -> Self {
        name.parse().unwrap_or(Self::Unknown)
    }

    #[inline]
    pub fn get_name(self) -> &'static str {
        self.into()
    }

    /// Returns `true` if `line` has this command. This is faster than parsing the line.
    #[inline]
    pub fn matches_line(self, line: &str) -> bool {
        let rest = line.strip_prefix('|').and_then(|body| body.strip_prefix(self.get_name()));
        rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('|'))
    }

    /// Returns the index of the field at which free text starts. Free text extends to the end of the line.
    pub fn find_free_text_index(self) -> Option<usize> {
        match self {
            Self::Empty
            | Self::BigError
            | Self::ChatNotice
            | Self::Debug
            | Self::ErrorNotice
            | Self::Hint
            | Self::Html
            | Self::Inactive
            | Self::InactiveOff
            | Self::Message
            | Self::PanelHtml
            | Self::Raw
            | Self::RoomMessage => Some(0),
            Self::Chat | Self::Uhtml | Self::UhtmlChange => Some(1),
            Self::TimestampedChat => Some(2),
            _ => None,
        }
    }
}
