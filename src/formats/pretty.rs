//! JSON laid out for people: one line for each key, cell, variation or comment.

use serde_json::Value;

pub fn json(value: &Value) -> String {
    layout(value, 0) + "\n"
}

/// Without any spaces, for a game that would otherwise be too large.
pub fn compact_json(value: &Value) -> String {
    escape_controls(&value.to_string()) + "\n"
}

fn layout(value: &Value, depth: usize) -> String {
    let (brackets, items): (_, Vec<String>) = match value {
        Value::Array(items) => (['[', ']'], items.iter().map(|item| layout(item, depth + 1)).collect()),
        Value::Object(entries) => {
            let entry = |(key, item): (&String, _)| {
                format!("{}: {}", escape_controls(&Value::from(&**key).to_string()), layout(item, depth + 1))
            };
            (['{', '}'], entries.iter().map(entry).collect())
        }
        Value::String(_) => return escape_controls(&value.to_string()),
        plain => return plain.to_string(),
    };
    let [open, close] = brackets;
    let is_table =
        value.as_array().is_some_and(|items| items.iter().any(|item| item.is_object() || item.is_array()));
    if depth == 0 || (depth < 3 && (is_table || items.iter().any(|item| item.contains('\n')))) {
        let indent = "  ".repeat(depth);
        format!("{open}\n{indent}  {}\n{indent}{close}", items.join(&format!(",\n{indent}  ")))
    } else {
        format!("{open}{}{close}", items.join(", "))
    }
}

/// JSON allows some control characters raw, and a terminal would obey them.
fn escape_controls(json: &str) -> String {
    let mut escaped = String::with_capacity(json.len());
    for c in json.chars() {
        if crate::text::is_control(c) {
            escaped += &format!("\\u{:04x}", u32::from(c));
        } else {
            escaped.push(c);
        }
    }
    escaped
}
