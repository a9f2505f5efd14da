//! Everything in one file, and back; and keeping the browser from clearing it.

use engine::store::{Imported, Vault};
use leptos::{prelude::*, task::spawn_local};
use say::{Text, stats, t};

use crate::{
    browser::{
        files::{self, File},
        share, storage, time,
    },
    components::{
        Button,
        form::{FileButton, Outcome},
    },
};

/// Well above what a browser's storage can hold.
const MOST_BACKUP_BYTES: usize = 32 * 1024 * 1024;

#[component]
pub fn Backup(vault: RwSignal<Vault>, #[prop(into)] on_import: Callback<()>) -> impl IntoView {
    let outcome = RwSignal::new(Ok(String::new()));
    let back_up = move || {
        vault
            .write()
            .back_up()
            .inspect_err(|_| outcome.set(Err(t!(stats::nothing_to_back_up()))))
            .ok()
    };
    let export = move || {
        if let Some(file) = back_up() {
            files::download(&format!("pencilmark-{}.json", time::today()), &file);
            outcome.set(Ok(t!(stats::backup_downloaded())));
        }
    };
    let copy = move || {
        let Some(copying) = back_up().map(|file| share::copy(&file)) else { return };
        spawn_local(async move {
            outcome.set(match copying.await {
                true => Ok(t!(stats::backup_copied())),
                false => Err(t!(stats::copy_refused())),
            });
        });
    };
    let take_in = move |file: Result<String, Text>| {
        outcome.set(restore(&mut vault.write(), file));
        on_import.run(());
    };
    let import = move |file: File| {
        spawn_local(async move {
            let bytes = if file.size() > MOST_BACKUP_BYTES { None } else { file.bytes().await };
            let text = bytes.map(|bytes| String::from_utf8_lossy(&bytes).into());
            take_in(text.ok_or_else(stats::backup_unreadable));
        });
    };
    let paste = move || {
        spawn_local(async move { take_in(share::paste().await.ok_or_else(stats::paste_refused)) });
    };
    let persist = move || {
        spawn_local(async move {
            outcome.set(match storage::ask_to_persist().await {
                true => Ok(t!(stats::keeping_agreed())),
                false => Err(t!(stats::keeping_refused())),
            });
        });
    };
    view! {
        <div class="section">
            <h2 id="backup">{t!(stats::backup())}</h2>
            <p class="muted">{t!(stats::backup_explained())}</p>
            <div class="buttons">
                <Button class="primary" label=t!(stats::export_backup()) on_press=export />
                <FileButton label=t!(stats::import_backup()) on_choose=import />
                <Button class="quiet" label=t!(stats::copy_backup()) on_press=copy />
                <Button class="quiet" label=t!(stats::paste_backup()) on_press=paste />
                <Button class="quiet" label=t!(stats::ask_to_keep_data()) on_press=persist />
            </div>
            <Outcome result=outcome />
        </div>
    }
}

fn restore(vault: &mut Vault, file: Result<String, Text>) -> Result<String, String> {
    match file.and_then(|it| vault.restore(&it).map_err(|error| error.text())) {
        Ok(imported) if imported.is_saved => Ok(summary(imported).into()),
        Ok(_) => Err(t!(stats::backup_not_kept())),
        Err(cause) => Err(t!(stats::backup_refused(cause))),
    }
}

fn summary(imported: Imported) -> Text {
    let Imported { solves, stars, games, .. } = imported;
    let if_any = |count, message: fn(usize) -> Text| (count > 0).then(|| message(count));
    let details = [
        if_any(imported.games_advanced, stats::games_advanced),
        if_any(imported.kept_both, stats::kept_both),
        if_any(imported.games_behind, stats::games_stayed),
        if_any(imported.settings_taken, stats::settings_taken),
        if_any(imported.settings_left, stats::settings_stayed),
    ];
    let details = Text::sentences(details.into_iter().flatten());
    let is_nothing_new = details.is_empty() && [solves, stars, games] == [0; 3];
    stats::imported(solves, stars, games).then(if is_nothing_new {
        stats::nothing_new()
    } else {
        details
    })
}
