//! The JSON Schema of a signature file, for editors.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::json;

use super::definition::RULES;
use super::load::{Keyed, Written};
use super::model::{Matcher, Signature};

/// Stands for a file of signatures.
pub struct FileSchema;

impl JsonSchema for FileSchema {
    fn schema_name() -> Cow<'static, str> {
        "sigtail signatures".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let mut signature = Signature::keys_schema(generator);
        signature["oneOf"] = RULES.iter().map(|rule| json!({"required": [rule]})).collect();
        json_schema!({
            "type": "object",
            "properties": {"signatures": {"type": ["array", "null"], "items": signature}},
            "patternProperties": {"^x-": {"description": "Ignored: a place for YAML anchors."}},
            "additionalProperties": false,
        })
    }
}

/// It has a name in the schema, because it holds itself.
impl JsonSchema for Matcher {
    fn schema_name() -> Cow<'static, str> {
        "Matcher".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let alternatives = json!({"type": "array", "minItems": 1, "items": generator.subschema_for::<Self>()});
        json_schema!({"anyOf": [String::schema(generator), Self::keys_schema(generator), alternatives]})
    }
}
