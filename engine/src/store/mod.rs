//! Keeping games and records in a key-value store that may be missing, full, damaged, or shared
//! with another tab. `docs/storage.md` describes the formats.

mod backup;
mod profile;
mod settings;
mod slot;
mod storage;
mod vault;

pub use backup::{BackupError, Restored};
pub use settings::{Settings, Switch};
pub(crate) use slot::Held;
pub use slot::Slot;
pub use storage::{MemoryStorage, Storage, Unavailable};
pub use vault::{Trouble, Vault};
