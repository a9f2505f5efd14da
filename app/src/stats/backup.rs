//! Everything in one file, and back.

use engine::store::{Restored, Trouble, Vault};
use leptos::{prelude::*, task::spawn_local};

use crate::{
    browser::{
        files::{self, File},
        time,
    },
    components::{
        Button,
        form::{FileButton, Outcome},
    },
    words,
};

/// Well above what a browser's storage can hold.
const MOST_BACKUP_BYTES: usize = 32 * 1024 * 1024;

#[component]
pub fn Backup(vault: RwSignal<Vault>, #[prop(into)] on_import: Callback<()>) -> impl IntoView {
    let outcome = RwSignal::new(Ok(String::new()));
    let export = move || {
        let file = vault.write().export();
        files::download(&format!("pencilmark-{}.json", time::today()), &file);
    };
    let import = move |file: File| {
        spawn_local(async move {
            let bytes = if file.size() > MOST_BACKUP_BYTES { None } else { file.bytes().await };
            outcome.set(restore(&mut vault.write(), bytes));
            on_import.run(());
        });
    };
    view! {
        <div class="section">
            <h2 id="backup">"Backup"</h2>
            <p class="muted">
                "One file holds your games, times, stars and settings. Importing adds to what is here, and never removes anything."
            </p>
            <div class="buttons">
                <Button class="primary" label="Export a backup" on_press=export />
                <FileButton label="Import a backup" on_choose=import />
            </div>
            <Outcome result=outcome />
        </div>
    }
}

fn restore(vault: &mut Vault, file: Option<Vec<u8>>) -> Result<String, String> {
    let restored = match file {
        Some(bytes) => vault.import(&String::from_utf8_lossy(&bytes)).map_err(|it| it.to_string()),
        None => Err("this file is too large to be a backup, or could not be read".into()),
    };
    let Restored { solves, stars, games, .. } =
        restored.map_err(|cause| words::sentence(&cause) + " Nothing was changed.")?;
    if vault.troubles().contains(&Trouble::NotSaving) {
        return Err(
            "Storage is blocked or full, so the backup could not all be kept. Hold on to the file."
                .into(),
        );
    }
    let added = [(solves, "solve"), (stars, "star"), (games, "unfinished game")];
    Ok(format!("Imported {}.", words::list(&added.map(|(count, noun)| words::count(count, noun)))))
}
