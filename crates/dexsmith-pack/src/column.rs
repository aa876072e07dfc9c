//! The storage of one table.

use std::borrow::Cow;

use zerocopy::{FromBytes, Immutable, IntoBytes};

/// Borrowed for the built-in data, and owned for data that was packed or read at run time.
pub(crate) type Column<T> = Cow<'static, [T]>;

/// An operation on every column, whatever its element type.
pub(crate) trait ColumnVisitor {
    fn visit_column<T: Clone + FromBytes + IntoBytes + Immutable>(&mut self, column: &mut Column<T>);
}
