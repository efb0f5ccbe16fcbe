//! OpenTelemetry's logs as JSON, in which a resource says once who wrote all the records under it.

use serde_json::Value;

use super::row::Row;
use super::rows::Rows;

/// Adds the records of one item of `resourceLogs`.
pub fn push(line: u64, item: &Value, rows: &mut Rows) {
    for record in list(&item["scopeLogs"]).iter().flat_map(|scope| list(&scope["logRecords"])) {
        let mut row = Row::default();
        // A time of zero stands for an unknown one.
        for time in ["timeUnixNano", "observedTimeUnixNano"].map(|key| &record[key]) {
            let text = time.as_str().map(str::to_owned).or_else(|| time.as_u64().map(|nanos| nanos.to_string()));
            text.iter().filter(|text| *text != "0").for_each(|text| row.add("timestamp", text));
        }
        let body = &record["body"];
        // The body of a journal's entry is a list of its fields.
        add_attributes(&mut row, &body["kvlistValue"]["values"]);
        let text = body["stringValue"].as_str().or(row.message()).map_or_else(|| body.to_string(), str::to_owned);
        add_attributes(&mut row, &record["attributes"]);
        add_attributes(&mut row, &item["resource"]["attributes"]);
        rows.push_row(line, &row, &text);
    }
}

fn add_attributes(row: &mut Row, attributes: &Value) {
    let pairs = list(attributes).iter().filter_map(|it| it["key"].as_str().zip(it["value"]["stringValue"].as_str()));
    pairs.for_each(|(name, value)| row.add(name, value));
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map(Vec::as_slice).unwrap_or_default()
}
