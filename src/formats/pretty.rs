//! JSON laid out for people: one line for each key, cell, variation or comment.

use serde_json::Value;

pub fn json(value: &Value) -> String {
    layout(value, 0) + "\n"
}

fn layout(value: &Value, depth: usize) -> String {
    let (brackets, items): (_, Vec<String>) = match value {
        Value::Array(items) => (['[', ']'], items.iter().map(|item| layout(item, depth + 1)).collect()),
        Value::Object(entries) => {
            let entry =
                |(key, item): (&String, _)| format!("{}: {}", Value::from(&**key), layout(item, depth + 1));
            (['{', '}'], entries.iter().map(entry).collect())
        }
        // JSON allows some control characters raw, and a terminal would obey them.
        Value::String(_) => return value.to_string().chars().map(escape_control).collect(),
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

fn escape_control(c: char) -> String {
    if crate::text::is_control(c) { format!("\\u{:04x}", u32::from(c)) } else { c.into() }
}
