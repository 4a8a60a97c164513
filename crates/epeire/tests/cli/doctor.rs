//! `epeire doctor`.

use std::os::unix::fs::PermissionsExt;

use crate::support::*;

#[track_caller]
fn assert_says(rows: &[Value], subject: &str, is_fine: bool, part: &str) {
    let row = rows.iter().find(|row| row["subject"] == subject).expect(subject);
    assert_eq!(row["ok"], is_fine, "{row}");
    assert_has(&row["detail"], part);
}

#[test]
fn each_lack_comes_with_what_to_do_and_no_password_is_shown() {
    let user = User::new().with("HTTPS_PROXY", "http://me:hush@127.0.0.1:1").limited(Some("-n 200"));
    user.write("OneDrive/note", "");
    let rows = user.rows("doctor --chrome /no/chrome -p OneDrive/site.epeire");
    assert_says(&rows, "browser", false, "--chrome");
    assert_says(&rows, "ip-ranges", false, "bots update");
    assert_says(&rows, "open-files", false, "ulimit -n");
    assert_says(&rows, "proxy", true, "http://127.0.0.1:1, from HTTPS_PROXY");
    assert_says(&rows, "folder", false, "inside OneDrive");
    assert!(!user.path("OneDrive/site.epeire").exists());
    assert_has(user.run("doctor --chrome /no/chrome --proxy :// --lang fr").exits(0).out, "[!!] Proxy");
}

#[test]
fn lists_of_ip_ranges_are_counted_and_dated() {
    let user = User::new();
    let doctor = || user.rows("doctor --chrome /no/chrome --ranges lists");
    user.write(&format!("lists/bingbot-{}.txt", &jiff::Timestamp::now().to_string()[..10]), "192.0.2.0/24");
    assert_says(&doctor(), "ip-ranges", true, "1 in lists");
    assert_says(&doctor(), "folder", true, "local disk");
    user.write("lists/gptbot-2020-01-01.txt", "198.51.100.0/24");
    assert_says(&doctor(), "ip-ranges", false, "1 of 2");
}

#[test]
fn a_crawl_into_a_synced_folder_says_so() {
    assert_has(User::new().crawl(&tree(1, 0), "-p Dropbox/site.epeire").exits(0).err, "not synced");
}

#[test]
fn a_confined_browser_gets_a_profile_that_it_can_reach_and_the_users_own_variables() {
    for (launcher, shared) in [
        ("snap/bin/chromium", "snap/chromium/common/"),
        (".local/share/flatpak/exports/bin/org.chromium.Chromium", ".var/app/org.chromium.Chromium/cache/"),
    ] {
        let user = User::new();
        user.write(launcher, "#!/bin/sh\necho \"[$XDG_DATA_HOME]\" \"$@\" > started\n");
        std::fs::set_permissions(user.path(launcher), PermissionsExt::from_mode(0o755)).unwrap();
        user.run(&format!("doctor --chrome {}", user.path(launcher).display())).exits(0);
        assert!(user.read("started").starts_with("[] "));
        assert_has(user.read("started"), &format!("--user-data-dir={}", user.path(shared).display()));
    }
}
