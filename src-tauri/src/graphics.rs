//! Drawing on a Linux machine with no graphics processor, such as a virtual one.
//!
//! WebKitGTK would emulate one there, at a few frames a second and with far more memory.
//! Switching compositing off altogether would save more still, but then its snapshots hang.

use std::{env, fs};

/// A thread for painting would keep a heap of its own.
const PAINT_ON_THE_CPU: [(&str, &str); 2] =
    [("WEBKIT_SKIA_ENABLE_CPU_RENDERING", "1"), ("WEBKIT_SKIA_CPU_PAINTING_THREADS", "0")];

/// Tells the styles, which then keep the snow still: moving it would redraw the whole window.
pub const MARK_THE_PAGE: &str =
    "addEventListener('DOMContentLoaded', () => document.body.classList.add('no-gpu'))";

pub fn has_no_gpu() -> bool {
    let devices = || fs::read_dir("/dev/dri").into_iter().flatten().flatten();
    cfg!(target_os = "linux")
        && !devices().any(|device| device.file_name().to_string_lossy().starts_with("render"))
        // Windows lends its own to Linux through this device.
        && !fs::exists("/dev/dxg").unwrap_or(false)
}

/// Must be called before any thread is started.
#[expect(unsafe_code, reason = "WebKitGTK takes this choice only from the environment")]
pub fn choose_renderer() {
    if has_no_gpu() && PAINT_ON_THE_CPU.iter().all(|(name, _)| env::var_os(name).is_none()) {
        for (name, value) in PAINT_ON_THE_CPU {
            // SAFETY: there is no other thread yet that could read the environment.
            unsafe { env::set_var(name, value) };
        }
    }
}
