//! Ends a program and all that it has started, however we ourselves end.
//!
//! No code of ours runs after SIGKILL, so the job falls to a second process. It waits for the end
//! of a pipe that only we hold open, and then kills the program's process group.

use std::io::{self, Write};
use std::process::{Child, Command, Stdio};

/// All that the shell ever sees of the program is its process id.
const SCRIPT: &str = r#"read -r id || exit; read -r _; kill -s KILL -- "-$id""#;

/// Dropping it kills the group. Only Unix has process groups: elsewhere it does nothing.
pub(super) struct Watchdog(Option<Child>);

impl Watchdog {
    /// Runs `command` in a process group of its own, under a watchdog.
    pub(super) fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", SCRIPT]).env_clear().stdin(Stdio::piped());
        shell.stdout(Stdio::null()).stderr(Stdio::null());
        // Outside our own group, the watchdog survives a Ctrl-C that ends us.
        #[cfg(unix)]
        for command in [&mut shell, command] {
            std::os::unix::process::CommandExt::process_group(command, 0);
        }
        let mut watchdog = Self(cfg!(unix).then(|| shell.spawn()).transpose()?);
        let child = command.spawn()?;
        if let Some(pipe) = watchdog.0.as_mut().and_then(|shell| shell.stdin.as_mut()) {
            // Without its watchdog a program is still killed in the ordinary way.
            let _ = pipe.write_all(format!("{}\n", child.id()).as_bytes());
        }
        Ok((child, watchdog))
    }

    /// Kills the group now.
    pub(super) fn kill_group(&mut self) {
        if let Some(mut shell) = self.0.take() {
            // Waiting closes the pipe first.
            let _ = shell.wait();
        }
    }
}

impl Drop for Watchdog {
    fn drop(&mut self) {
        self.kill_group();
    }
}
