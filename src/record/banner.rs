//! How a boot is known in a log with no markers. `build.rs` compiles this file too.

/// How the kernel's first message starts.
pub const KERNEL_BANNER: &[u8] = b"Linux version ";
