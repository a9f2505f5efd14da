use engine::store::{Storage, Unavailable, Vault};
use leptos::prelude::window;

use super::{dom, navigator, property, try_call};

struct LocalStorage;

/// Even asking for `localStorage` can throw.
fn local() -> Result<web_sys::Storage, Unavailable> {
    window().local_storage().ok().flatten().ok_or(Unavailable)
}

impl Storage for LocalStorage {
    fn get(&self, key: &str) -> Result<Option<String>, Unavailable> {
        local()?.get_item(key).map_err(|_| Unavailable)
    }

    fn set(&self, key: &str, value: Option<&str>) -> Result<(), Unavailable> {
        // After a trap, nothing in memory can be trusted over what is saved.
        if dom::root_data("crashed").is_some() {
            return Ok(());
        }
        let storage = local()?;
        value
            .map_or_else(|| storage.remove_item(key), |value| storage.set_item(key, value))
            .map_err(|_| Unavailable)
    }

    fn keys(&self) -> Result<Vec<String>, Unavailable> {
        let storage = local()?;
        Ok((0..).map_while(|index| storage.key(index).ok().flatten()).collect())
    }
}

/// Making one touches nothing, so the server can too.
pub fn vault() -> Vault {
    Vault::new(Box::new(LocalStorage))
}

/// Asks the browser not to clear the site's data by itself. Returns whether it agreed.
pub async fn ask_to_persist() -> bool {
    let answer = try_call(&property(&navigator(), "storage"), "persist", &[]).await;
    answer.is_some_and(|answer| answer.is_truthy())
}
