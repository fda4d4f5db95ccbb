//! What stands in for `std` in the page. Its allocator, and its wording of panics, would be a tenth of the wasm.
//! Every check that can panic is still made. `npm run build -- --debug` keeps `std`, and logs each panic in full.

use core::cell::RefCell;
use core::ops::Deref;

#[cfg(feature = "lean")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[cfg(feature = "lean")]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    wasm_bindgen::throw_str("Tromino's core panicked. `npm run build -- --debug` shows where.")
}

#[cfg(feature = "debug")]
#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// A value that lasts from one call of the page to the next.
pub(super) struct Global<T>(RefCell<T>);

// SAFETY: without the `atomics` feature, wasm has only one thread.
#[cfg(not(target_feature = "atomics"))]
unsafe impl<T> Sync for Global<T> {}

impl<T> Global<T> {
    pub const fn new(value: T) -> Self {
        Self(RefCell::new(value))
    }
}

impl<T> Deref for Global<T> {
    type Target = RefCell<T>;

    fn deref(&self) -> &RefCell<T> {
        &self.0
    }
}
