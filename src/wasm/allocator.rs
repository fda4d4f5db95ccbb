//! The page's allocator is talc, which is smaller than the standard library's.

#[cfg(not(feature = "debug"))]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[cfg(feature = "debug")]
mod counting {
    use talc::sync::TalcLock;
    use talc::wasm::{WasmBinning, WasmGrowAndClaim};
    use wasm_bindgen::prelude::*;

    #[global_allocator]
    static ALLOCATOR: TalcLock<spinning_top::RawSpinlock, WasmGrowAndClaim, WasmBinning> =
        TalcLock::new(WasmGrowAndClaim);

    /// The long-use benchmark finds leaks by this count, since the size of wasm memory never falls.
    #[wasm_bindgen(js_name = liveAllocations)]
    pub fn live_allocations() -> usize {
        ALLOCATOR.lock().counters().allocation_count
    }
}
