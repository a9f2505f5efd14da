//! Folders as values, and their fingerprints.

use std::{collections::BTreeMap, fs, path::Path};

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};

/// Contents by relative path, with `/` between folders.
pub type Tree = BTreeMap<String, Vec<u8>>;

/// A short name for a sequence of inputs.
#[derive(Default)]
pub struct Fingerprint(Sha256);

impl Fingerprint {
    pub fn with(self, bytes: impl AsRef<[u8]>) -> Self {
        let bytes = bytes.as_ref();
        Self(self.0.chain_update((bytes.len() as u64).to_le_bytes()).chain_update(bytes))
    }

    pub(crate) fn with_tree(self, tree: &Tree) -> Self {
        tree.iter().fold(self, |id, (name, bytes)| id.with(name).with(bytes))
    }

    pub fn finish(self) -> String {
        self.0.finalize()[..6].iter().map(|byte| format!("{byte:02x}")).collect()
    }
}

/// The relative paths of the files under a folder, sorted. Hidden files are left out.
pub fn list(folder: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    let entries = fs::read_dir(folder);
    for entry in entries.with_context(|| format!("cannot list {}", folder.display()))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') {
            continue;
        }
        if entry.path().is_dir() {
            names.extend(list(&entry.path())?.iter().map(|inner| format!("{name}/{inner}")));
        } else {
            names.push(name);
        }
    }
    names.sort();
    Ok(names)
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

pub fn read_tree(folder: &Path) -> Result<Tree> {
    list(folder)?
        .into_iter()
        .map(|name| read(&folder.join(&name)).map(|bytes| (name, bytes)))
        .collect()
}

/// Leaves an unchanged file alone, since Cargo would take its new date as a reason to rebuild.
pub fn write_if_changed(path: &Path, bytes: &[u8]) -> Result<()> {
    if fs::read(path).is_ok_and(|old| old == bytes) {
        return Ok(());
    }
    path.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| fs::write(path, bytes))
        .with_context(|| format!("cannot write {}", path.display()))
}

/// Makes the folder hold these files and no others.
pub fn write_tree(folder: &Path, tree: &Tree) -> Result<()> {
    for (name, bytes) in tree {
        write_if_changed(&folder.join(name), bytes)?;
    }
    for name in list(folder)?.iter().filter(|name| !tree.contains_key(*name)) {
        fs::remove_file(folder.join(name))?;
    }
    Ok(())
}

/// Gives the files that `make` left in `folder`, calling it only if `key` is not last time's.
pub fn cached(folder: &Path, key: &str, make: impl FnOnce() -> Result<()>) -> Result<Tree> {
    let stamp = folder.join(".key");
    if !fs::read_to_string(&stamp).is_ok_and(|old| old == key) {
        if folder.exists() {
            fs::remove_dir_all(folder)?;
        }
        fs::create_dir_all(folder)?;
        make()?;
        fs::write(stamp, key)?;
    }
    read_tree(folder)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn writing_a_tree_removes_the_files_of_the_last_one() {
        let folder = tempfile::tempdir().unwrap();
        let tree = |name: &str| Tree::from([("kept".into(), vec![1]), (name.into(), vec![2])]);
        write_tree(folder.path(), &tree("pkg/old.js")).unwrap();
        write_tree(folder.path(), &tree("pkg/new.js")).unwrap();
        assert_eq!(read_tree(folder.path()).unwrap(), tree("pkg/new.js"));
    }

    #[test]
    fn a_step_runs_again_only_for_a_new_key_or_after_a_failure() {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        let step = |key, byte: u8| {
            let made = cached(folder, key, || write_if_changed(&folder.join("out"), &[byte]));
            made.unwrap()["out"][0]
        };
        assert_eq!([step("a", 1), step("a", 2), step("b", 3)], [1, 1, 3]);
        assert!(cached(folder, "c", || anyhow::bail!("interrupted")).is_err());
        assert_eq!(step("c", 4), 4);
    }
}
