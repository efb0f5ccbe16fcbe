//! Signatures: what they are (`model`), how they are written (`keys`), and how files of them are loaded.

mod applies;
mod comparison;
mod definition;
mod example;
mod files;
mod fill;
mod glob;
mod keys;
mod load;
mod model;
mod overrides;
mod placeholder;
mod platform;
mod schema;
mod values;

pub use applies::{Affected, Applicability, Fix};
pub use comparison::{Comparison, Field, Operator, Quantity};
pub use definition::{Definition, Definitions};
pub use example::{Example, Examples, Expectation};
pub use files::find as find_files;
pub use fill::{fill, fill_remedy};
pub use glob::Glob;
pub use keys::to_yaml;
pub use load::is_label_name;
pub use model::*;
pub use overrides::Overrides;
pub use placeholder::placeholders;
pub use platform::{Distribution, Platform, Product, Version};
pub use schema::FileSchema;
