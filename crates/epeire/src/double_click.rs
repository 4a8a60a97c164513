//! Started from Windows Explorer, Epeire opens its UI. A page of help would close with its window.

use std::process::ExitCode;

use epeire_app::ErrorKind;

use crate::locale::tell;

#[expect(unsafe_code, reason = "the standard library cannot tell who shares the console")]
fn processes_in_the_console() -> u32 {
    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn GetConsoleProcessList(ids: *mut u32, count: u32) -> u32;
    }
    let mut ids = [0; 2];
    // SAFETY: the buffer has room for the count that is given.
    unsafe { GetConsoleProcessList(ids.as_mut_ptr(), 2) }
}

/// A shell would be in the console too.
pub fn has_started_this() -> bool {
    std::env::args_os().len() == 1 && processes_in_the_console() == 1
}

pub fn open_the_ui() -> ExitCode {
    // The program's own folder may be Downloads, and OneDrive often syncs Documents.
    let folder = dirs::home_dir().unwrap_or_default().join("Epeire");
    let path = folder.to_string_lossy();
    let code = match std::fs::create_dir_all(&folder).and_then(|()| std::env::set_current_dir(&folder)) {
        Ok(()) => {
            tell(&say!("double-click", path = path));
            crate::run_command(["epeire", "serve"].map(Into::into))
        }
        Err(error) => {
            tell(&say!("error-write", path = path, detail = error.to_string()));
            ExitCode::from(ErrorKind::Failed as u8)
        }
    };
    if !crate::interruption::is_asked() {
        tell(&say!("double-click-close"));
        let _ = std::io::stdin().read_line(&mut String::new());
    }
    code
}
