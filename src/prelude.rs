//! What `std` would bring into scope. The page's build goes without `std`: see `wasm/runtime.rs`.

pub(crate) use alloc::string::{String, ToString};
pub(crate) use alloc::vec::Vec;
pub(crate) use alloc::{format, vec};
