//! How a line in which a program states its version is found. `build.rs` compiles this file too.

/// One of these is in each such line, but for the kernel's banner, which is looked for anyway.
pub const START_UP_PHRASES: [&str; 9] = [
    " kubeletVersion=",
    " containerRuntime=",
    "starting containerd",
    "Starting CRI-O, version: ",
    "Starting k3s ",
    "Starting rke2 ",
    "MICROSHIFT STARTING",
    " running in system mode",
    "starting an etcd server",
];
