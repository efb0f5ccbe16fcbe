//! The means by which the tables in `keys` turn YAML into the model.

mod checked;
mod key;
mod loader;
mod pattern;

pub use checked::is_label_name;
pub(crate) use key::key;
pub use key::{Key, Keyed, Written, load_each, map_schema, schema_of};
pub use loader::Loader;
