#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

use std::io::Write;
use std::process::ExitCode;

#[cfg(target_os = "linux")]
const WEBKIT_DEFAULTS: [(&str, &str); 3] = [
    // The GPU path shows a blank window on some NVIDIA drivers. Without it, only what changed is
    // painted, which for this board is also quicker and takes less memory.
    ("WEBKIT_DISABLE_DMABUF_RENDERER", "1"),
    // Saves memory, and makes large pages somewhat slower. The figures are in docs/performance.md.
    ("JSC_useJIT", "0"),
    // Garbage is first collected at this many bytes, so what the launch leaves is given back.
    ("JSC_largeHeapSize", "4000000"),
];

/// Blocks of this size go back to the system when they are freed. Left to itself, glibc raises
/// the size up to 32 MiB, and each thread then keeps the search tables that it has freed.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
const RETURNED_BLOCK_BYTES: libc::c_int = 256 << 10;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    if let Some(text) = shell::command_line::answer(&arguments) {
        // A closed pipe, as after `| head`, is no fault.
        let _ = writeln!(std::io::stdout(), "{text}");
        return ExitCode::SUCCESS;
    }
    #[cfg(target_os = "linux")]
    for (name, value) in WEBKIT_DEFAULTS {
        if std::env::var_os(name).is_none() {
            // SAFETY: no other thread has started.
            unsafe { std::env::set_var(name, value) };
        }
    }
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: no other thread has started.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, RETURNED_BLOCK_BYTES);
    }
    let has_display = shell::command_line::check_display().map_err(str::to_owned);
    match has_display.and_then(|()| shell::run().map_err(|error| error.to_string())) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("dots-and-boxes: {error}");
            ExitCode::FAILURE
        }
    }
}
