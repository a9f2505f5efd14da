use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, MutexGuard},
};

/// The store is blocked, or has no room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unavailable;

/// The shape of `localStorage`.
pub trait Storage: Send + Sync {
    fn get(&self, key: &str) -> Result<Option<String>, Unavailable>;
    /// `None` removes the key.
    fn set(&self, key: &str, value: Option<&str>) -> Result<(), Unavailable>;
    fn keys(&self) -> Result<Vec<String>, Unavailable>;
}

/// Storage outside a browser. Clones share their contents, as two tabs do.
#[derive(Clone, Debug, Default)]
pub struct MemoryStorage(Arc<Mutex<BTreeMap<String, String>>>);

impl MemoryStorage {
    fn contents(&self) -> Result<MutexGuard<'_, BTreeMap<String, String>>, Unavailable> {
        self.0.lock().map_err(|_| Unavailable)
    }
}

impl Storage for MemoryStorage {
    fn get(&self, key: &str) -> Result<Option<String>, Unavailable> {
        Ok(self.contents()?.get(key).cloned())
    }

    fn set(&self, key: &str, value: Option<&str>) -> Result<(), Unavailable> {
        match value {
            Some(value) => self.contents()?.insert(key.into(), value.into()),
            None => self.contents()?.remove(key),
        };
        Ok(())
    }

    fn keys(&self) -> Result<Vec<String>, Unavailable> {
        Ok(self.contents()?.keys().cloned().collect())
    }
}
