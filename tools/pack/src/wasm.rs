//! The module's one function, which `www/unpack.js` calls.

use core::slice::from_raw_parts_mut;

/// Gives the sizes of the core and the text in the low and the high half.
///
/// # Safety
///
/// Two areas of `room` bytes from `start` must be free. The first holds the archive, and gets the result.
#[unsafe(no_mangle)]
unsafe extern "C" fn unpack(start: *mut u8, room: usize, archive_size: usize) -> u64 {
    // SAFETY: the areas are the caller's to give, and do not overlap.
    let [out, scratch] = [0, 1].map(|area| unsafe { from_raw_parts_mut(start.add(area * room), room) });
    let (core, text) = crate::unpack(out, archive_size, scratch);
    (text as u64) << 32 | core as u64
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}
