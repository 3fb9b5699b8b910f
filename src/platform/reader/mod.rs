//! Reads what the backend sends, with a third of the code that a general deserializer takes.
//!
//! It hands serde a struct's fields in order and an enum's variant by number, and its error says
//! nothing. So each type's code for matching names and wording errors is left out of the wasm.
//! In return, a type that it reads may have no `alias`, which would upset the numbering.

mod plain;
#[cfg(test)]
pub mod tests;

use std::fmt::{self, Display, Formatter};
use std::slice::Iter;

use serde::de::value::U32Deserializer;
use serde::de::{
    self, DeserializeOwned, DeserializeSeed, Deserializer, EnumAccess, MapAccess, SeqAccess,
    VariantAccess, Visitor,
};
use wasm_bindgen::JsValue;

use self::plain::Plain;

/// `None` unless `value` has the shape that `T` has in JSON.
pub fn read<T: DeserializeOwned>(value: &JsValue) -> Option<T> {
    T::deserialize(&Plain::from(value)).ok()
}

#[derive(Debug)]
struct Unreadable;

type Read<T> = Result<T, Unreadable>;

impl Display for Unreadable {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        formatter.write_str("unreadable")
    }
}

impl std::error::Error for Unreadable {}

impl de::Error for Unreadable {
    fn custom<T: Display>(_: T) -> Self {
        Self
    }
}

macro_rules! forward {
    ($to:ident: $($method:ident $(($($unused:ty),+))?)+) => {$(
        fn $method<V: Visitor<'de>>(self, $($(_: $unused,)+)? visitor: V) -> Read<V::Value> {
            self.$to(visitor)
        }
    )+};
}

impl<'de> Deserializer<'de> for &Plain {
    type Error = Unreadable;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        match self {
            Plain::Null => visitor.visit_unit(),
            Plain::Flag(flag) => visitor.visit_bool(*flag),
            Plain::Number(number) => match self.whole() {
                Ok(whole) => visitor.visit_i64(whole),
                Err(_) => visitor.visit_f64(*number),
            },
            Plain::Text(text) => visitor.visit_str(text),
            Plain::List(_) => self.deserialize_seq(visitor),
            Plain::Record(_) => self.deserialize_map(visitor),
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        let Plain::Flag(flag) = self else { return Err(Unreadable) };
        visitor.visit_bool(*flag)
    }

    fn deserialize_i64<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_i64(self.whole()?)
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_str(self.text()?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        match self {
            Plain::Null => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Read<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        let Plain::List(items) = self else { return Err(Unreadable) };
        visitor.visit_seq(Items(items.iter()))
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_map(Entries(self.entries()?.iter(), &Plain::Null))
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        names: &'static [&str],
        visitor: V,
    ) -> Read<V::Value> {
        self.struct_variant(names, visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        names: &'static [&str],
        visitor: V,
    ) -> Read<V::Value> {
        visitor.visit_enum(Variant::of(self, names)?)
    }

    forward!(deserialize_i64: deserialize_i8 deserialize_i16 deserialize_i32);
    forward!(deserialize_i64: deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64);
    forward!(deserialize_str: deserialize_char deserialize_string deserialize_identifier);
    forward!(deserialize_seq: deserialize_tuple(usize) deserialize_tuple_struct(&str, usize));
    forward!(deserialize_any: deserialize_f32 deserialize_f64 deserialize_bytes deserialize_byte_buf);
    forward!(deserialize_any: deserialize_unit deserialize_unit_struct(&str) deserialize_ignored_any);
}

struct Items<'a>(Iter<'a, Plain>);

impl<'de> SeqAccess<'de> for Items<'_> {
    type Error = Unreadable;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Read<Option<S::Value>> {
        self.0.next().map(|item| seed.deserialize(item)).transpose()
    }
}

/// The entries to come, and the value of the latest key.
struct Entries<'a>(Iter<'a, (Plain, Plain)>, &'a Plain);

impl<'de> MapAccess<'de> for Entries<'_> {
    type Error = Unreadable;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Read<Option<S::Value>> {
        let Some((key, value)) = self.0.next() else { return Ok(None) };
        self.1 = value;
        seed.deserialize(key).map(Some)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Read<S::Value> {
        seed.deserialize(self.1)
    }
}

/// A record's entries, and the names of the fields to come.
struct Fields<'a>(&'a [(Plain, Plain)], Iter<'static, &'static str>);

impl<'a> Fields<'a> {
    #[inline(never)]
    fn next(&mut self) -> Option<&'a Plain> {
        let name = *self.1.next()?;
        self.0.iter().find(|(key, _)| key.text().is_ok_and(|key| key == name)).map(|it| &it.1)
    }
}

impl<'de> SeqAccess<'de> for Fields<'_> {
    type Error = Unreadable;

    /// A field that is not there is null if it can be, and else has its `default`, if any.
    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Read<Option<S::Value>> {
        let value = self.next();
        match seed.deserialize(value.unwrap_or(&Plain::Null)) {
            Err(_) if value.is_none() => Ok(None),
            read => read.map(Some),
        }
    }
}

/// A variant's number, and what it holds.
struct Variant<'a>(u32, &'a Plain);

impl<'a> Variant<'a> {
    fn of(plain: &'a Plain, names: &[&str]) -> Read<Self> {
        let (name, content) = match plain.entries() {
            Ok([(name, content)]) => (name.text()?, content),
            _ => (plain.text()?, &Plain::Null),
        };
        Ok(Self(names.iter().position(|&it| it == name).ok_or(Unreadable)? as u32, content))
    }
}

impl<'de, 'a> EnumAccess<'de> for Variant<'a> {
    type Error = Unreadable;
    type Variant = &'a Plain;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Read<(S::Value, &'a Plain)> {
        Ok((seed.deserialize(U32Deserializer::new(self.0))?, self.1))
    }
}

impl<'de> VariantAccess<'de> for &Plain {
    type Error = Unreadable;

    fn unit_variant(self) -> Read<()> {
        Ok(())
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Read<S::Value> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Read<V::Value> {
        self.deserialize_seq(visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, names: &'static [&str], visitor: V) -> Read<V::Value> {
        visitor.visit_seq(Fields(self.entries()?, names.iter()))
    }
}
