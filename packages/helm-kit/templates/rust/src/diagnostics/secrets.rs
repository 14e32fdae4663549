use serde_json::Value;

/// Add the names that your app gives its secrets: lower case, without separators.
const SECRET_WORDS: &[&str] =
    &["password", "passphrase", "secret", "credential", "authorization", "cookie", "apikey", "accesskey", "privatekey"];

/// Replaces each value whose key names a secret. Flags and nulls give nothing away, so they stay.
pub fn hide(value: Value) -> Value {
    match value {
        Value::Array(items) => items.into_iter().map(hide).collect(),
        Value::Object(members) => Value::Object(members.into_iter().map(hide_member).collect()),
        scalar => scalar,
    }
}

fn hide_member((key, value): (String, Value)) -> (String, Value) {
    if is_secret(&key) && !value.is_null() && !value.is_boolean() {
        (key, "[redacted]".into())
    } else {
        (key, hide(value))
    }
}

fn is_secret(key: &str) -> bool {
    let name = key.to_lowercase().replace(['-', '_', '.', ' '], "");
    name.ends_with("token") || SECRET_WORDS.iter().any(|word| name.contains(word))
}
