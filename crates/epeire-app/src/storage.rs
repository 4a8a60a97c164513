//! Folders in which SQLite is at risk: a share's locks are unreliable, and a sync copies a database in mid-write.

use std::path::{Path, PathBuf};

use epeire_text::Message;

/// In lower case. Some go on with the name of an account, as in `OneDrive - Agency`.
const SYNCED_FOLDERS: [&str; 14] = [
    "dropbox",
    "onedrive",
    "google drive",
    "googledrive",
    "my drive",
    "mon drive",
    "icloud drive",
    "iclouddrive",
    "mobile documents",
    "cloudstorage",
    "nextcloud",
    "owncloud",
    "pclouddrive",
    "kdrive",
];

/// The folder itself, or else the nearest above it that exists.
pub(crate) fn existing_part(folder: &Path) -> Option<PathBuf> {
    std::path::absolute(folder).ok()?.ancestors().find_map(|part| part.canonicalize().ok())
}

/// `None` for a folder that is safe.
pub(crate) fn risk_of(folder: &Path) -> Option<Message> {
    let real = existing_part(folder)?;
    let path = folder.to_string_lossy();
    if is_on_a_share(&real) {
        return Some(message!("folder-on-network", path = path));
    }
    synced_part(&real).map(|service| message!("folder-synced", path = path, service = service))
}

fn synced_part(path: &Path) -> Option<String> {
    let is_synced = |name: &String| {
        let name = name.to_lowercase();
        let goes_on = |rest: &str| rest.is_empty() || rest.starts_with(" - ") || rest.starts_with(" (");
        SYNCED_FOLDERS.iter().any(|known| name.strip_prefix(known).is_some_and(goes_on))
    };
    path.iter().map(|name| name.to_string_lossy().into_owned()).find(is_synced)
}

/// The real path of a mapped drive names its server.
#[cfg(windows)]
fn is_on_a_share(real: &Path) -> bool {
    use std::path::{Component, Prefix};
    matches!(real.components().next(), Some(Component::Prefix(start)) if matches!(start.kind(), Prefix::UNC(..) | Prefix::VerbatimUNC(..)))
}

#[cfg(target_os = "macos")]
fn is_on_a_share(real: &Path) -> bool {
    const MNT_LOCAL: u32 = 0x1000;
    rustix::fs::statfs(real).is_ok_and(|volume| volume.f_flags & MNT_LOCAL == 0)
}

#[cfg(all(unix, not(target_os = "macos")))]
fn is_on_a_share(real: &Path) -> bool {
    std::fs::read_to_string("/proc/self/mounts").is_ok_and(|mounts| is_mounted_from_a_share(&mounts, real))
}

#[cfg(all(unix, not(target_os = "macos")))]
fn is_mounted_from_a_share(mounts: &str, real: &Path) -> bool {
    const KINDS: [&str; 11] = [
        "nfs",
        "nfs4",
        "cifs",
        "smb3",
        "9p",
        "ceph",
        "afs",
        "davfs",
        "fuse.sshfs",
        "fuse.rclone",
        "fuse.gvfsd-fuse",
    ];
    let holders = mounts.lines().filter_map(|line| {
        let mut fields = line.split(' ').skip(1);
        let point = fields.next()?.replace("\\040", " ");
        real.starts_with(&point).then_some((point.len(), fields.next()?))
    });
    holders.max_by_key(|(length, _)| *length).is_some_and(|(_, kind)| KINDS.contains(&kind))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_synced_folder_is_known_by_its_name() {
        for path in
            ["/Users/a/Dropbox/seo", "/c/OneDrive - Agence/seo", "/Users/a/Library/CloudStorage/Box/x"]
        {
            assert!(synced_part(Path::new(path)).is_some(), "{path}");
        }
        assert_eq!(synced_part(Path::new("/home/a/audits/dropbox.com.epeire")), None);
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn the_nearest_mount_decides() {
        let mounts = "/dev/a / ext4 rw 0 0\nnas:/x /mnt/team\\040share nfs4 rw 0 0\n/dev/b /mnt/team\\040share/disk ext4 rw 0 0";
        let on_a_share = ["/mnt/team share/p", "/mnt/team share/disk/p", "/mnt/team shared"]
            .map(|path| is_mounted_from_a_share(mounts, Path::new(path)));
        assert_eq!(on_a_share, [true, false, false]);
    }
}
