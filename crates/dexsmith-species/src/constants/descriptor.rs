//! Describes a constant list, so that any list of a checkout can be loaded.

/// The location and storage format of a constant list. Declare one with [`constant_lists!`](crate::constant_lists).
///
/// Lists are compared by address, so each must be a `static`.
#[derive(Debug)]
pub struct ConstantList {
    /// The name of its definition in a JSON Schema.
    pub schema_name: &'static str,
    /// The file that defines it, relative to the checkout's root.
    pub path: &'static str,
    /// What diagnostics call a member, such as `egg group`.
    pub noun: &'static str,
    /// The width of the field that stores a member; at most 16.
    pub bit_count: u32,
    /// The last name, whose value is the number of members.
    pub count_sentinel: Option<&'static str>,
    /// If set, `path` is a C header, and the members are its macros with this prefix. Their values are not read.
    pub macro_prefix: Option<&'static str>,
}

impl PartialEq for ConstantList {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for ConstantList {}

/// A marker type that selects the list of a [`Constant`](super::Constant).
pub trait ConstantKind: Copy + Default {
    /// The list.
    const LIST: &'static ConstantList;
}

/// Declares a static [`ConstantList`] and its [`ConstantKind`] marker type for each line.
///
/// ```
/// dexsmith_species::constant_lists! {
///     AI_FLAGS, AiFlags: "generated/ai_flags.txt", "AI flag", 16 bits;
///     TRAINERS, Trainers: "generated/trainers.txt", "trainer", 16 bits, count_sentinel "MAX_TRAINERS";
/// }
/// assert_eq!(AI_FLAGS.path, "generated/ai_flags.txt");
/// ```
#[macro_export]
macro_rules! constant_lists {
    ($(
        $list:ident, $kind:ident: $path:literal, $noun:literal, $bit_count:literal bits
        $(, count_sentinel $count_sentinel:literal)? $(, macro_prefix $macro_prefix:literal)?;
    )*) => {$(
        #[doc = concat!("The constants in `", $path, "`.")]
        pub static $list: $crate::constants::ConstantList = $crate::constants::ConstantList {
            schema_name: stringify!($kind),
            path: $path,
            noun: $noun,
            bit_count: $bit_count,
            count_sentinel: $crate::constant_lists!(@optional $($count_sentinel)?),
            macro_prefix: $crate::constant_lists!(@optional $($macro_prefix)?),
        };

        #[doc = concat!("The marker type of [`", stringify!($list), "`].")]
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub struct $kind;

        impl $crate::constants::ConstantKind for $kind {
            const LIST: &'static $crate::constants::ConstantList = &$list;
        }
    )*};
    (@optional) => { None };
    (@optional $value:literal) => { Some($value) };
}
