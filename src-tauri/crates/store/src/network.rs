//! Whether a folder is on another computer, where SQLite's shared memory can't work.

use std::path::Path;

#[cfg(target_os = "linux")]
pub(crate) fn is_shared(folder: &Path) -> bool {
    // From linux/magic.h. FUSE stands for sshfs, GVfs and their kind.
    const NFS: u32 = 0x6969;
    const SMB: [u32; 3] = [0x517b, 0xff53_4d42, 0xfe53_4d42];
    const AFS: [u32; 2] = [0x5346_414f, 0x6b41_4653];
    const CEPH: u32 = 0x00c3_6400;
    const PLAN_9: u32 = 0x0102_1997;
    const FUSE: u32 = 0x6573_5546;
    let kinds = [&SMB[..], &AFS, &[NFS, CEPH, PLAN_9, FUSE]].concat();
    rustix::fs::statfs(folder).is_ok_and(|found| kinds.contains(&(found.f_type as u32)))
}

#[cfg(target_os = "macos")]
pub(crate) fn is_shared(folder: &Path) -> bool {
    const MNT_LOCAL: u32 = 0x1000;
    rustix::fs::statfs(folder).is_ok_and(|found| found.f_flags & MNT_LOCAL == 0)
}

/// Windows gives even a mapped drive's path as `\\?\UNC\server\share`.
#[cfg(not(any(target_os = "linux", target_os = "macos")))]
pub(crate) fn is_shared(folder: &Path) -> bool {
    folder.canonicalize().is_ok_and(|path| path.to_string_lossy().starts_with(r"\\?\UNC\"))
}
