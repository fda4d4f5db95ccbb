//! Turns what derives `Serialize` into a JavaScript value. It cannot fail, which leaves out the error paths that
//! make `serde_json` or `serde-wasm-bindgen` a few kilobytes larger. It knows only the shapes that the page is given.

use core::fmt;

use js_sys::{Array, Object};
use serde::ser::{self, Impossible, Serialize};
use wasm_bindgen::prelude::*;

#[inline(never)]
pub(super) fn to_js<T: Serialize + ?Sized>(value: &T) -> JsValue {
    let Ok(value) = value.serialize(ToJs);
    value
}

#[derive(Debug)]
enum Never {}

impl fmt::Display for Never {
    fn fmt(&self, _: &mut fmt::Formatter) -> fmt::Result {
        match *self {}
    }
}

impl core::error::Error for Never {}

impl ser::Error for Never {
    fn custom<T>(_: T) -> Self {
        unreachable!("derived code reports no errors")
    }
}

type Name = &'static str;
type Made<T = JsValue> = Result<T, Never>;
type Unused = Impossible<JsValue, Never>;

macro_rules! unused {
    ($($method:ident $(<$value:ident>)? ($($argument:ty),*) $(-> $made:ty)?;)*) => {$(
        fn $method $(<$value: ?Sized>)? (self $(, _: $argument)*) -> Made<$($made)?> {
            unreachable!("the page is given no such value")
        }
    )*};
}

struct ToJs;

impl ser::Serializer for ToJs {
    type Ok = JsValue;
    type Error = Never;
    type SerializeSeq = Parts;
    type SerializeTuple = Parts;
    type SerializeStruct = Parts;
    type SerializeTupleStruct = Unused;
    type SerializeTupleVariant = Unused;
    type SerializeMap = Unused;
    type SerializeStructVariant = Unused;

    fn serialize_u32(self, number: u32) -> Made {
        Ok(number.into())
    }

    fn serialize_str(self, text: &str) -> Made {
        Ok(text.into())
    }

    fn serialize_none(self) -> Made {
        Ok(JsValue::NULL)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Made {
        Ok(to_js(value))
    }

    fn serialize_unit_variant(self, _: Name, _: u32, variant: Name) -> Made {
        Ok(variant.into())
    }

    fn serialize_seq(self, _: Option<usize>) -> Made<Parts> {
        Ok(Parts(Array::new().into()))
    }

    fn serialize_tuple(self, _: usize) -> Made<Parts> {
        self.serialize_seq(None)
    }

    fn serialize_struct(self, _: Name, _: usize) -> Made<Parts> {
        Ok(Parts(Object::new().into()))
    }

    unused! {
        serialize_bool(bool); serialize_char(char); serialize_bytes(&[u8]); serialize_f32(f32); serialize_f64(f64);
        serialize_i8(i8); serialize_i16(i16); serialize_i32(i32); serialize_i64(i64);
        serialize_u8(u8); serialize_u16(u16); serialize_u64(u64); serialize_unit(); serialize_unit_struct(Name);
        serialize_newtype_struct<T>(Name, &T); serialize_newtype_variant<T>(Name, u32, Name, &T);
        serialize_tuple_struct(Name, usize) -> Unused; serialize_map(Option<usize>) -> Unused;
        serialize_tuple_variant(Name, u32, Name, usize) -> Unused;
        serialize_struct_variant(Name, u32, Name, usize) -> Unused;
    }
}

/// An array or an object that is being filled.
struct Parts(JsValue);

impl Parts {
    #[inline(never)]
    fn push(&self, value: JsValue) {
        self.0.unchecked_ref::<Array>().push(&value);
    }

    #[inline(never)]
    fn set(&self, name: Name, value: JsValue) {
        let _ = js_sys::Reflect::set(&self.0, &name.into(), &value);
    }
}

/// serde has one trait for a `Vec` and another for `[T; N]`. Both become arrays.
macro_rules! as_array {
    ($($kind:ident),*) => {$(
        impl ser::$kind for Parts {
            type Ok = JsValue;
            type Error = Never;

            fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Made<()> {
                self.push(to_js(value));
                Ok(())
            }

            fn end(self) -> Made {
                Ok(self.0)
            }
        }
    )*};
}

as_array!(SerializeSeq, SerializeTuple);

impl ser::SerializeStruct for Parts {
    type Ok = JsValue;
    type Error = Never;

    #[inline(never)]
    fn serialize_field<T: Serialize + ?Sized>(&mut self, name: Name, value: &T) -> Made<()> {
        self.set(name, to_js(value));
        Ok(())
    }

    fn end(self) -> Made {
        Ok(self.0)
    }
}
