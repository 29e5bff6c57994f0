//! Replaces a file in one step, so that it is always the old one or the new.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// How the names of half-written files start.
pub(super) const DRAFT_PREFIX: &str = ".connect4-";

/// Writes a draft beside `path`, waits for the disk to have it, and renames it to `path`.
pub(crate) fn write(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    replace(path, contents.as_ref(), fs::File::sync_all)
}

/// Like [`write`], but calls `settle` on the draft before the rename, where `write` syncs it to the
/// disk.
pub(super) fn replace(
    path: &Path,
    contents: &[u8],
    settle: fn(&fs::File) -> io::Result<()>,
) -> io::Result<()> {
    let path = link_target(path)?;
    let old_permissions = match fs::metadata(&path) {
        Ok(old) if old.is_dir() => return Err(io::Error::other("it is a folder")),
        Ok(old) if !old.is_file() => return Err(io::Error::other("it is not an ordinary file")),
        // A rename would replace even a read-only file, so that is checked here.
        Ok(old) if old.permissions().readonly() => return Err(io::Error::other("it is read-only")),
        // A rename also ignores who may write the file. Opening it checks that, and changes
        // nothing.
        Ok(old) => fs::File::options()
            .write(true)
            .open(&path)
            .map(|_| Some(old.permissions()))?,
        Err(_) => None,
    };
    let folder = path.parent().unwrap_or(&path);
    if !folder.try_exists()? {
        return Err(io::Error::other("its folder does not exist"));
    }
    let draft = folder.join(format!("{DRAFT_PREFIX}{:016x}", rand::random::<u64>()));
    let fill = |mut file: fs::File| {
        old_permissions.map_or(Ok(()), |old| file.set_permissions(old))?;
        file.write_all(contents)?;
        settle(&file)
    };
    let filled = fill(fs::File::create_new(&draft)?);
    (filled.and_then(|()| fs::rename(&draft, &path))).inspect_err(|_| _ = fs::remove_file(&draft))
}

/// Follows symbolic links, so that the file they point to is replaced and the links stay.
fn link_target(path: &Path) -> io::Result<PathBuf> {
    const MOST_LINKS: usize = 40;
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(target) => path = path.parent().unwrap_or(&path).join(target),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("its symbolic links lead in a circle"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_replaced_while_another_program_reads_it() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game");
        write(&path, "old").unwrap();
        let reader = fs::File::open(&path).unwrap();
        write(&path, "new").unwrap();
        assert_eq!(io::read_to_string(reader).unwrap(), "old");
        assert_eq!(fs::read_to_string(&path).unwrap(), "new");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_write_that_fails_leaves_the_old_file_and_no_draft() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game");
        write(&path, "old").unwrap();
        assert!(replace(&path, b"new", |_| Err(io::ErrorKind::StorageFull.into())).is_err());
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[cfg(windows)]
    #[test]
    fn a_file_that_is_held_stays_whole_and_is_replaced_once_it_is_let_go() {
        use std::os::windows::fs::OpenOptionsExt;

        const SHARE_ALL_BUT_DELETE: u32 = 3;
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game");
        write(&path, "old").unwrap();
        let mut options = fs::File::options();
        let holder = options
            .read(true)
            .share_mode(SHARE_ALL_BUT_DELETE)
            .open(&path)
            .unwrap();
        assert!(write(&path, "new").is_err());
        assert_eq!(io::read_to_string(holder).unwrap(), "old");
        write(&path, "new").unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "new");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
