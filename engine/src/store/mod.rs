//! Keeping games and records in a key-value store that may be missing, full, damaged, or shared
//! with another tab. `docs/storage.md` and `FORMATS.md` describe the formats.

mod attempt;
mod backup;
mod catalogue;
mod dailies;
mod damage;
mod finishes;
mod games;
mod keys;
mod meeting;
mod migration;
mod notice;
mod profile;
mod saving;
mod settings;
mod storage;
mod trouble;
mod vault;

pub(crate) use attempt::Attempt;
pub use attempt::GameId;
pub use backup::{BackupError, Imported};
pub use dailies::{Dailies, Standing};
pub use games::{Listing, Removed};
pub(crate) use meeting::{Adoption, Elsewhere};
pub use notice::Notice;
pub use settings::{Settings, Switch};
pub use storage::{MemoryStorage, Storage, Unavailable};
pub use trouble::{Damaged, Trouble};
pub use vault::Vault;
