//! The folder of an export. It lists its own files, so that the next export removes no others.

use std::{
    collections::BTreeSet,
    fs,
    io::{self, ErrorKind},
    path::{Component, Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::{ExportError, SiteFile};

const LIST: &str = ".pencilmark-export";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct List {
    version: u32,
    /// From the folder, with `/` between their parts.
    files: BTreeSet<String>,
}

pub struct Folder<'a> {
    root: &'a Path,
    earlier_files: BTreeSet<String>,
}

impl<'a> Folder<'a> {
    /// Refuses any but a new or empty folder, or an earlier export.
    pub fn claim(root: &'a Path) -> Result<Self, ExportError> {
        fs::create_dir_all(root).map_err(failed_at(root))?;
        let list = root.join(LIST);
        let earlier_files = match fs::read(&list) {
            Ok(bytes) => read_list(&bytes).ok_or(ExportError::UnreadableList(list))?,
            Err(error) if error.kind() != ErrorKind::NotFound => {
                return Err(failed_at(&list)(error));
            }
            Err(_) if fs::read_dir(root).map_err(failed_at(root))?.next().is_some() => {
                return Err(ExportError::Occupied(root.into()));
            }
            Err(_) => BTreeSet::new(),
        };
        Ok(Self { root, earlier_files })
    }

    pub fn replace_with(self, files: &[SiteFile]) -> Result<(), ExportError> {
        let name = |path: &str| path.trim_start_matches('/').to_owned();
        let names: BTreeSet<_> = files.iter().map(|(path, _)| name(path)).collect();
        // If this run is cut off, the next still knows every file that is ours.
        self.write_list(&self.earlier_files | &names)?;
        for (path, bytes) in files {
            self.write(&name(path), bytes)?;
        }
        for stale in self.earlier_files.difference(&names) {
            self.remove(stale)?;
        }
        self.write_list(names)
    }

    fn write_list(&self, files: BTreeSet<String>) -> Result<(), ExportError> {
        let list = serde_json::to_vec_pretty(&List { version: VERSION, files });
        self.write(LIST, &list.expect("it is plain data"))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), ExportError> {
        let path = self.root.join(name);
        let folder = path.parent().unwrap_or(self.root);
        fs::create_dir_all(folder).and_then(|()| fs::write(&path, bytes)).map_err(failed_at(&path))
    }

    /// Any folders that this leaves empty go too.
    fn remove(&self, name: &str) -> Result<(), ExportError> {
        let path = self.root.join(name);
        match fs::remove_file(&path) {
            Err(error) if error.kind() != ErrorKind::NotFound => {
                return Err(failed_at(&path)(error));
            }
            _ => {}
        }
        let mut folders = path.ancestors().skip(1).take_while(|&folder| folder != self.root);
        _ = folders.try_for_each(fs::remove_dir);
        Ok(())
    }
}

fn read_list(bytes: &[u8]) -> Option<BTreeSet<String>> {
    let List { version, files } = serde_json::from_slice(bytes).ok()?;
    let stays_inside =
        |name: &String| Path::new(name).components().all(|it| matches!(it, Component::Normal(_)));
    (version == VERSION && files.iter().all(stays_inside)).then_some(files)
}

fn failed_at(path: &Path) -> impl FnOnce(io::Error) -> ExportError + use<> {
    let path = PathBuf::from(path);
    |error| ExportError::Io(path, error)
}
