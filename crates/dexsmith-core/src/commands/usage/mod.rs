//! `count-usage`.

mod category;
mod counter;
mod render;
mod response;

pub use category::UsageCategory;
pub use counter::{UsageCounter, UsageRequest};
pub use render::UsageFormat;
pub use response::{UsageEntry, UsageResponse, UsageTable};
