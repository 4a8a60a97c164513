//! The browser's process and its profile folder, which end with Epeire. On Windows, a kill leaves the folder.

use std::io::{self, PipeReader, PipeWriter, Read};
use std::path::Path;
use std::process::{Child, Command};

use tempfile::TempDir;

const FLAGS: &[&str] = &[
    "--headless",
    "--remote-debugging-pipe",
    "--no-startup-window",
    "--no-first-run",
    "--no-default-browser-check",
    // Whatever is not intercepted, such as a WebSocket, goes nowhere. This holds for IP addresses too.
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-component-extensions-with-background-pages",
    "--disable-default-apps",
    "--disable-extensions",
    "--disable-sync",
    "--disable-breakpad",
    "--no-pings",
    "--password-store=basic",
    "--use-mock-keychain",
    // Frames stay in their page's process, where one interception covers them all. The profile holds no secret.
    "--disable-site-isolation-trials",
    "--disable-features=IsolateSandboxedIframes,BackForwardCache,RenderDocument,Prerender2,PaintHolding,\
     ProactivelySwapBrowsingInstance,SpareRendererForSitePerProcess,HttpsUpgrades,LocalNetworkAccessChecks,\
     MediaRouter,OptimizationHints,Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,\
     PreloadTopChromeWebUI,InitialWebUI,WebUIReloadButton",
    "--disable-gpu",
    "--disable-3d-apis",
    "--deny-permission-prompts",
    "--block-new-web-contents",
    "--mute-audio",
    "--hide-scrollbars",
    "--disable-background-timer-throttling",
    "--disable-backgrounding-occluded-windows",
    "--disable-renderer-backgrounding",
    "--disable-hang-monitor",
    // Containers often have only 64 MB there.
    "--disable-dev-shm-usage",
    "--js-flags=--max-old-space-size=512",
];
const FOLDER_VARIABLES: [&str; 4] = ["TMPDIR", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME"];
const LOG: &str = "errors.log";

pub(crate) struct Process {
    child: Child,
    /// Dropped after the process has ended.
    profile: TempDir,
}

impl Process {
    /// Returns the process, with the pipes that carry its commands and its messages.
    pub fn start(program: &Path, flags: &[&str]) -> io::Result<(Process, PipeWriter, PipeReader)> {
        let shared = crate::find::folder_if_confined(program);
        shared.iter().try_for_each(std::fs::create_dir_all)?;
        // Chrome makes a socket in there, whose whole path may have 107 bytes.
        let usual = Some(std::env::temp_dir())
            .filter(|usual| !cfg!(target_os = "linux") || usual.as_os_str().len() <= 40);
        let parent = shared.clone().or(usual).unwrap_or("/tmp".into());
        let profile = tempfile::Builder::new().prefix("epeire-chrome-").tempdir_in(parent)?;
        let (their_input, commands) = io::pipe()?;
        let (messages, their_output) = io::pipe()?;
        let (mut command, _inherited) = system::command(program, profile.path(), their_input, their_output)?;
        // The launcher of a confined browser needs the user's own values.
        if cfg!(unix) && shared.is_none() {
            command.envs(FOLDER_VARIABLES.map(|name| (name, profile.path())));
        }
        let mut folder_flag = std::ffi::OsString::from("--user-data-dir=");
        folder_flag.push(profile.path());
        command
            .args(FLAGS)
            .args(flags)
            .arg(folder_flag)
            .stderr(std::fs::File::create(profile.path().join(LOG))?);
        Ok((Process { child: command.spawn()?, profile }, commands, messages))
    }

    /// What a browser that did not start has said of it.
    pub fn log(&self) -> String {
        let mut log = String::new();
        let _ = std::fs::File::open(self.profile.path().join(LOG))
            .map(|file| file.take(1 << 16).read_to_string(&mut log));
        log
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        system::kill(&mut self.child);
        let _ = self.child.wait();
        // A helper process may write its last file a moment after its parent has gone.
        for _ in 0..20 {
            if std::fs::remove_dir_all(&self.profile).is_ok() || !self.profile.path().exists() {
                break;
            }
            std::thread::sleep(std::time::Duration::from_millis(50));
        }
    }
}

#[cfg(unix)]
mod system {
    use std::os::unix::process::CommandExt;

    use rustix::process::{Pid, Signal, geteuid, kill_process_group};

    use super::*;

    /// Chrome wants its pipes on descriptors 3 and 4, and ends when they close, as they do if Epeire is
    /// killed. The shell then clears up, once a write shows that nobody is left to read the log.
    /// Its limit of 3 GB is for what V8's own does not count.
    const WRAPPER_SCRIPT: &str = r#"exec 3<&0 4>&1 </dev/null >/dev/null
        ulimit -d 3145728 2>/dev/null
        "$@"
        printf x >&4 || rm -rf "$0"
        kill -KILL 0"#;

    pub fn command(
        program: &Path,
        profile: &Path,
        input: PipeReader,
        output: PipeWriter,
    ) -> io::Result<(Command, ())> {
        let mut command = Command::new("/bin/sh");
        command.arg("-c").arg(format!("trap '' PIPE; {WRAPPER_SCRIPT}")).arg(profile).arg(program);
        // Chrome's sandbox refuses to start as root.
        command.args(geteuid().is_root().then_some("--no-sandbox"));
        command.stdin(input).stdout(output).process_group(0);
        Ok((command, ()))
    }

    pub fn kill(child: &mut Child) {
        let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
    }
}

#[cfg(windows)]
#[expect(unsafe_code, reason = "the standard library cannot make a handle inheritable")]
mod system {
    use std::os::windows::io::{AsRawHandle, RawHandle};
    use std::os::windows::process::CommandExt;
    use std::process::Stdio;

    use super::*;

    const HANDLE_FLAG_INHERIT: u32 = 1;
    /// Ctrl-C then reaches Epeire alone.
    const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;

    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn SetHandleInformation(handle: RawHandle, mask: u32, flags: u32) -> i32;
    }

    /// The pipes must stay open until the command has started.
    pub fn command(
        program: &Path,
        _: &Path,
        input: PipeReader,
        output: PipeWriter,
    ) -> io::Result<(Command, (PipeReader, PipeWriter))> {
        let handles = [input.as_raw_handle(), output.as_raw_handle()];
        // SAFETY: both handles are open, and owned here.
        if handles.iter().any(
            |&handle| unsafe { SetHandleInformation(handle, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT) } == 0,
        ) {
            return Err(io::Error::last_os_error());
        }
        let mut command = Command::new(program);
        command.arg(format!("--remote-debugging-io-pipes={},{}", handles[0] as usize, handles[1] as usize));
        command.stdin(Stdio::null()).stdout(Stdio::null()).creation_flags(CREATE_NEW_PROCESS_GROUP);
        Ok((command, (input, output)))
    }

    pub fn kill(child: &mut Child) {
        let _ = child.kill();
    }
}
