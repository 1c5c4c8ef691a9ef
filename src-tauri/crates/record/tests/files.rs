use std::fs;

use record::*;

#[test]
fn reading_names_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.dab");
    assert_eq!(read_bytes(&path), Err(FileError::NotFound));
    assert_eq!(read_bytes(folder.path()), Err(FileError::NotAFile));
    fs::File::create(&path).unwrap().set_len(u64::from(MAX_FILE_BYTES) + 1).unwrap();
    assert_eq!(read_bytes(&path), Err(FileError::TooLarge { megabytes: 8 }));
}

#[test]
fn a_read_only_file_is_left_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.dab");
    write_atomically(&path, b"old").unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert_eq!(write_atomically(&path, b"new"), Err(FileError::ReadOnly));
    assert_eq!(fs::read(&path).unwrap(), b"old");
    assert_eq!(
        write_atomically(&folder.path().join("gone/game.dab"), b"new"),
        Err(FileError::NotFound)
    );
}

#[cfg(unix)]
#[test]
fn saving_through_a_link_keeps_the_link() {
    let folder = tempfile::tempdir().unwrap();
    let (target, link) = (folder.path().join("target.dab"), folder.path().join("link.dab"));
    fs::write(&target, "old").unwrap();
    std::os::unix::fs::symlink(&target, &link).unwrap();
    write_atomically(&link, b"new").unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read(&target).unwrap(), b"new");
}

#[cfg(unix)]
#[test]
fn a_saved_file_has_the_usual_permissions_and_keeps_its_own() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempfile::tempdir().unwrap();
    let (usual, path) = (folder.path().join("usual"), folder.path().join("game.dab"));
    let mode = |path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    fs::write(&usual, "").unwrap();
    write_atomically(&path, b"old").unwrap();
    assert_eq!(mode(&path), mode(&usual));
    fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
    write_atomically(&path, b"new").unwrap();
    assert_eq!((mode(&path), fs::read_dir(folder.path()).unwrap().count()), (0o640, 2));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_named() {
    assert_eq!(FileError::from(fs::write("/dev/full", "x").unwrap_err()), FileError::DiskFull);
}
