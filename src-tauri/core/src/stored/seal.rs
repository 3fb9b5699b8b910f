//! A checksum among an object's own keys, so that damage which leaves valid JSON is noticed.

use serde_json::Value;

const KEY: &str = "checksum";

/// The CRC-32 of compact JSON with its keys in order, so spacing and order do not count.
fn checksum(object: &mut Value) -> Value {
    object.sort_all_objects();
    format!("{:08x}", crc32fast::hash(object.to_string().as_bytes())).into()
}

pub fn sealed(mut object: Value) -> Value {
    object[KEY] = checksum(&mut object);
    object
}

/// Takes the checksum out, and says if it was right. `None` if there was none, as in release 1.
pub fn is_whole(object: &mut Value) -> Option<bool> {
    let written = object.as_object_mut()?.remove(KEY)?;
    Some(written == checksum(object))
}
