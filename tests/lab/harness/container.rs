//! What the containers that boot systemd have in common.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::{run, succeeds};

/// A new group below the one that the tests run in, in each of some hierarchies.
pub struct Cgroups(Vec<PathBuf>);

impl Cgroups {
    /// `types` names the hierarchies by their file systems: `cgroup2`, or `cgroup,cgroup2` for all of them.
    pub fn create(unique: &Path, types: &str) -> Self {
        let name = format!("sigtail-lab{}", unique.file_name().unwrap().to_string_lossy());
        let mounts = run(Command::new("findmnt").args([
            "--raw",
            "--noheadings",
            "--output=FSTYPE,TARGET,FS-OPTIONS",
            "-t",
            types,
        ]));
        let mut groups = Self(Vec::new());
        for line in fs::read_to_string("/proc/self/cgroup").unwrap().lines() {
            let [_, controllers, own] = Vec::from_iter(line.splitn(3, ':'))[..] else { panic!("{line}") };
            let Some(mount) = mounts.lines().find_map(|mount| mount_point_of(controllers, mount)) else { continue };
            let parent = PathBuf::from(format!("{mount}{own}"));
            let group = parent.join(&name);
            fs::create_dir(&group).unwrap();
            groups.0.push(group.clone());
            // A new cpuset has no processors and no memory, so nothing could join it.
            if controllers == "cpuset" {
                for file in ["cpuset.cpus", "cpuset.mems"] {
                    fs::write(group.join(file), fs::read(parent.join(file)).unwrap()).unwrap();
                }
            }
        }
        groups
    }

    /// An `unshare` whose program is PID 1 and sees these groups as the roots. It dies with the `unshare`.
    pub fn unshare(&self) -> Command {
        let join =
            String::from_iter(self.0.iter().map(|group| format!("echo $$ >'{}/cgroup.procs'; ", group.display())));
        let script = format!(r#"{join}exec unshare --mount --cgroup --pid --fork --kill-child --mount-proc "$@""#);
        let mut command = Command::new("sh");
        command.args(["-ec", &script, "join"]);
        command
    }
}

/// Where a line of `findmnt` says that the hierarchy with these controllers is. cgroup2's has none.
fn mount_point_of<'a>(controllers: &str, mount: &'a str) -> Option<&'a str> {
    let [kind, target, options] = Vec::from_iter(mount.split(' '))[..] else { panic!("{mount}") };
    let has = |controller| options.split(',').any(|option| option == controller);
    let matches = if controllers.is_empty() { kind == "cgroup2" } else { controllers.split(',').all(has) };
    matches.then_some(target)
}

impl Drop for Cgroups {
    fn drop(&mut self) {
        // Killed processes take a moment to leave.
        let remove = r#"for _ in $(seq 300); do find "$0" -depth -type d -exec rmdir {} + && break; sleep 0.1; done"#;
        for group in &self.0 {
            succeeds(Command::new("sh").args(["-c", remove]).arg(group));
        }
    }
}

/// The id of a child process, or nothing.
pub fn child(parent: &str, name: &str) -> String {
    let output = Command::new("pgrep").args(["--oldest", "--exact", "--parent", parent, name]).output().unwrap();
    String::from_utf8_lossy(&output.stdout).trim().to_owned()
}

/// A command in the container whose PID 1 has the id `init`.
pub fn enter(init: &str, program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new("nsenter");
    command.env_clear().env("PATH", "/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin");
    command.args(["--target", init, "--mount", "--uts", "--ipc", "--net", "--pid", "--cgroup", "--root", "--wd"]);
    command.arg(program);
    command
}
