//! The types that describe a script's objects and values.

use dexsmith_diagnostic::format_list;

#[derive(Clone, Copy, Debug)]
pub(crate) enum ValueType {
    /// `true`. `false` is equivalent to omitting the key.
    Flag,
    Bool,
    Null,
    /// An integer between these inclusive bounds.
    Integer(i64, i64),
    /// Text that becomes one field of a line.
    Name,
    /// Text that extends to the end of a line, and so can contain `|`.
    Phrase,
    /// A phrase that is not sanitized, such as chat.
    FreeText,
    /// A complete line of a log.
    ProtocolLine,
    /// Text that is not written to the log.
    AnyText,
    /// One of these strings, in any letter case.
    Keyword(&'static [&'static str]),
    List(&'static ValueType),
    /// The schema is behind a function because an event can contain events.
    Object(fn() -> &'static ObjectSchema),
    /// The first of these types that accepts the value's JSON type.
    AnyOf(&'static [ValueType]),
}

impl ValueType {
    /// Returns a description such as `an integer or a string`.
    pub fn describe_values(&self) -> String {
        match *self {
            Self::Flag => "true".into(),
            Self::Bool => "true or false".into(),
            Self::Null => "null".into(),
            Self::Integer(minimum, maximum) if maximum < 100_000 => format!("an integer from {minimum} to {maximum}"),
            Self::Integer(0, _) => "a non-negative integer".into(),
            Self::Integer(1, _) => "a positive integer".into(),
            Self::Integer(..) => "an integer".into(),
            Self::Name | Self::Phrase | Self::FreeText | Self::ProtocolLine | Self::AnyText => "a string".into(),
            Self::Keyword(keywords) => format_list(keywords.iter().map(|keyword| format!("`{keyword}`")), "or"),
            Self::List(_) => "a list".into(),
            Self::Object(_) => "an object".into(),
            Self::AnyOf(types) => format_list(types.iter().map(Self::describe_values), "or"),
        }
    }
}

#[derive(Debug)]
pub(crate) struct Property {
    pub key: &'static str,
    /// The quoted key and the colon, as they precede a value in JSON.
    pub json_prefix: &'static str,
    pub description: &'static str,
    pub value_type: ValueType,
}

/// The properties of one kind of object.
#[derive(Debug)]
pub(crate) struct ObjectSchema {
    pub name: &'static str,
    pub description: &'static str,
    /// The required properties come first.
    pub required_count: usize,
    pub properties: &'static [Property],
    /// Returns the index of the property that has a key.
    pub find_index: fn(&str) -> Option<u8>,
}

impl ObjectSchema {
    #[inline]
    pub fn get_property(&self, index: u8) -> &Property {
        &self.properties[usize::from(index)]
    }
}

/// Each schema is a distinct static, so equality is identity.
impl PartialEq for ObjectSchema {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

/// Declares an enum of an object's keys, with a `get_schema` function. Doc comments become the reference page.
macro_rules! define_schema {
    ($(#[doc = $description:literal])+ $enum_name:ident = $name:literal, $required_count:literal required {
        $($(#[doc = $property_description:literal])+ $variant:ident $key:literal: $value_type:expr,)+
    }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(crate) enum $enum_name { $($variant),+ }

        impl From<$enum_name> for u8 {
            #[inline]
            fn from(key: $enum_name) -> u8 {
                key as u8
            }
        }

        impl $enum_name {
            pub fn get_schema() -> &'static $crate::script::schema::ObjectSchema {
                static SCHEMA: $crate::script::schema::ObjectSchema = $crate::script::schema::ObjectSchema {
                    name: $name,
                    description: concat!($($description),+),
                    required_count: $required_count,
                    properties: &[$($crate::script::schema::Property {
                        key: $key,
                        json_prefix: concat!('"', $key, "\": "),
                        description: concat!($($property_description),+),
                        value_type: $value_type,
                    }),+],
                    find_index: |key| match key {
                        $($key => Some($enum_name::$variant as u8),)+
                        _ => None,
                    },
                };
                &SCHEMA
            }
        }
    };
}
pub(super) use define_schema;
