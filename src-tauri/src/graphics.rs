//! Drawing on a Linux machine with no graphics processor, such as a virtual one.
//!
//! WebKitGTK would emulate one there, at a few frames a second and with twice the memory.

use std::{env, fs};

const DRAW_DIRECTLY: &str = "WEBKIT_DISABLE_DMABUF_RENDERER";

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
    if has_no_gpu() && env::var_os(DRAW_DIRECTLY).is_none() {
        // SAFETY: there is no other thread yet that could read the environment.
        unsafe { env::set_var(DRAW_DIRECTLY, "1") };
    }
}
