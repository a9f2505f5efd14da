//! Everything in one file, and back; and keeping the browser from clearing it.

use engine::store::{Imported, Vault};
use leptos::{prelude::*, task::spawn_local};

use crate::{
    browser::{
        files::{self, File},
        share, storage, time,
    },
    components::{
        Button,
        form::{FileButton, Outcome},
    },
    words,
};

/// Well above what a browser's storage can hold.
const MOST_BACKUP_BYTES: usize = 32 * 1024 * 1024;
const BLOCKED: &str = "Storage is blocked in this browser, so there is nothing to back up.";

#[component]
pub fn Backup(vault: RwSignal<Vault>, #[prop(into)] on_import: Callback<()>) -> impl IntoView {
    let outcome = RwSignal::new(Ok(String::new()));
    let back_up =
        move || vault.write().back_up().inspect_err(|_| outcome.set(Err(BLOCKED.into()))).ok();
    let export = move || {
        if let Some(file) = back_up() {
            files::download(&format!("pencilmark-{}.json", time::today()), &file);
            outcome.set(Ok("The backup is among your downloads.".into()));
        }
    };
    let copy = move || {
        let Some(copying) = back_up().map(|file| share::copy(&file)) else { return };
        spawn_local(async move {
            outcome.set(match copying.await {
                true => Ok("Copied. Now press Paste a backup in the other place.".into()),
                false => Err("This browser would not copy it. Export a backup instead.".into()),
            });
        });
    };
    let take_in = move |file: Result<String, &str>| {
        outcome.set(restore(&mut vault.write(), file));
        on_import.run(());
    };
    let import = move |file: File| {
        spawn_local(async move {
            let bytes = if file.size() > MOST_BACKUP_BYTES { None } else { file.bytes().await };
            let text = bytes.map(|bytes| String::from_utf8_lossy(&bytes).into());
            take_in(text.ok_or("this file is too large to be a backup, or could not be read"));
        });
    };
    let paste = move || {
        spawn_local(
            async move { take_in(share::paste().await.ok_or("this browser would not paste")) },
        );
    };
    let persist = move || {
        spawn_local(async move {
            outcome.set(match storage::ask_to_persist().await {
                true => Ok("The browser has agreed not to clear your data by itself.".into()),
                false => {
                    Err("The browser has not agreed. Install the app, or keep a backup.".into())
                }
            });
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
                <Button class="quiet" label="Copy a backup" on_press=copy />
                <Button class="quiet" label="Paste a backup" on_press=paste />
                <Button class="quiet" label="Ask the browser to keep my data" on_press=persist />
            </div>
            <Outcome result=outcome />
        </div>
    }
}

fn restore(vault: &mut Vault, file: Result<String, &str>) -> Result<String, String> {
    let imported =
        file.map_err(String::from).and_then(|it| vault.restore(&it).map_err(|it| it.to_string()));
    match imported {
        Ok(imported) if imported.is_saved => Ok(summary(imported)),
        Ok(_) => Err(
            "Storage is blocked or full, so the backup could not all be kept. Hold on to the file."
                .into(),
        ),
        Err(cause) => Err(words::sentence(&cause) + " Nothing was changed."),
    }
}

fn summary(imported: Imported) -> String {
    let added =
        [(imported.solves, "solve"), (imported.stars, "star"), (imported.games, "unfinished game")];
    let counts = words::list(&added.map(|(count, noun)| words::count(count, noun)));
    let mut sentences = vec![format!("Imported {counts}.")];
    for (count, noun, before, after) in [
        (imported.games_advanced, "game", "", " caught up with the backup"),
        (
            imported.kept_both,
            "puzzle",
            "Both games are kept for ",
            " played in two ways: see the home page",
        ),
        (imported.games_behind, "game", "", " had gone further here, and stayed"),
        (imported.settings_taken, "setting", "", " came in"),
        (imported.settings_left, "setting", "", " differed, and stayed as set here"),
    ] {
        if count > 0 {
            sentences.push(format!("{before}{}{after}.", words::count(count, noun)));
        }
    }
    if sentences.len() == 1 && added.iter().all(|&(count, _)| count == 0) {
        sentences.push("Its games and records were here already.".into());
    }
    sentences.join(" ")
}
