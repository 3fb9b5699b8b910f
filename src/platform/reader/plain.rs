//! A value of the page's, copied into the wasm's own memory.

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::{JsCast, JsValue};

use super::{Read, Unreadable};

/// What JSON can hold.
pub(super) enum Plain {
    Null,
    Flag(bool),
    Number(f64),
    Text(String),
    List(Vec<Plain>),
    /// Each key is a text.
    Record(Vec<(Plain, Plain)>),
}

impl From<&JsValue> for Plain {
    fn from(value: &JsValue) -> Self {
        if let Some(number) = value.as_f64() {
            Self::Number(number)
        } else if let Some(text) = value.as_string() {
            Self::Text(text)
        } else if let Some(items) = value.dyn_ref::<Array>() {
            Self::List(items.iter().map(|item| Self::from(&item)).collect())
        } else if value.is_object() {
            let entry = |key| {
                let value = Reflect::get(value, &key).unwrap_or_default();
                (Self::from(&key), Self::from(&value))
            };
            Self::Record(Object::keys(value.unchecked_ref::<Object>()).iter().map(entry).collect())
        } else {
            value.as_bool().map_or(Self::Null, Self::Flag)
        }
    }
}

impl Plain {
    pub fn whole(&self) -> Read<i64> {
        match *self {
            Self::Number(number) if number.fract() == 0.0 => Ok(number as i64),
            _ => Err(Unreadable),
        }
    }

    pub fn text(&self) -> Read<&str> {
        let Self::Text(text) = self else { return Err(Unreadable) };
        Ok(text)
    }

    pub fn entries(&self) -> Read<&[(Self, Self)]> {
        let Self::Record(entries) = self else { return Err(Unreadable) };
        Ok(entries)
    }
}
