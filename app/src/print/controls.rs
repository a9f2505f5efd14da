//! The form for a worksheet or a booklet.

use leptos::{ev::KeyboardEvent, prelude::*, task::spawn_local};
use say::{Text, print, t};

use super::{
    batch_fields::BatchList,
    maker::Maker,
    options::{self, PAPERS, PER_PAGE, Part},
    ramp_fields::RampFields,
    request::{self, LONGEST_TITLE, Look},
};
use crate::{
    browser::{events, location, share},
    components::{
        Button, Switch,
        form::{Outcome, SelectField},
    },
};

#[component]
pub fn WorksheetForm(is_ready: RwSignal<bool>) -> impl IntoView {
    let maker: Maker = expect_context();
    let is_unfinished = Memo::new(move |_| !maker.is_whole());
    let make_on_enter = move |event: KeyboardEvent| {
        // Enter only ends the typing, where the puzzles that are wanted are there or on their way.
        let has_work = untrack(|| !maker.has_puzzles() && maker.progress.read().is_none());
        if event.key() == "Enter" && events::closest(&event, "input").is_some() && has_work {
            maker.run(maker.make());
        }
    };
    let copy_link = move || {
        let Some(sheet) = maker.printout.get_untracked() else { return };
        let copying = share::copy(&location::absolute(&sheet.link(&maker.look.get_untracked())));
        spawn_local(async move {
            maker.outcome.set(match copying.await {
                true => Ok(t!(print::link_copied())),
                false => Err(t!(print::link_not_copied())),
            });
        });
    };
    let progress = move || maker.progress.get().unwrap_or_default();
    let is_booklet = move || maker.is_booklet.get();
    let is_outdated = move || maker.printout.read().is_some() && !maker.has_puzzles();
    let mode = move |label: Text, mode: bool| {
        view! { <Button class="option" label pressed=Signal::derive(move || is_booklet() == mode) on_press=move || maker.is_booklet.set(mode) /> }
    };
    let make = move || {
        let label = if is_booklet() { print::make_booklet() } else { print::make_worksheet() };
        view! { <Button class="primary" label on_press=move || maker.run(maker.make()) /> }
    };
    view! {
        <div class="worksheet-form" data-ready=move || is_ready.get() on:keydown=make_on_enter>
            <div class="chooser" role="group" aria-label=t!(print::what_to_make())>{mode(print::worksheet(), false)}{mode(print::booklet(), true)}</div>
            <Show when=is_booklet fallback=BatchList><RampFields /></Show>
            <div class="fields"><TitleField /><FormatFields /><Show when=is_booklet><PartField /></Show></div>
            <div class="switches">
                <FormatSwitch label=print::large_print() field=|look| &mut look.format.large_print />
                <FormatSwitch label=print::with_name_line() field=|look| &mut look.format.name_line />
                <FormatSwitch label=print::with_rules() field=|look| &mut look.format.rules />
                <Show when=is_booklet fallback=|| view! { <FormatSwitch label=print::with_answers() field=|look| &mut look.format.answers /> }>
                    <FormatSwitch label=print::with_cover() field=|look| &mut look.has_cover />
                </Show>
                <FormatSwitch label=print::with_codes() field=|look| &mut look.has_codes />
            </div>
            <div class="buttons">
                {make}
                <Button class="quiet" label=t!(print::print()) disabled=is_unfinished on_press=share::print />
                <Button class="quiet" label=t!(print::copy_link()) disabled=is_unfinished on_press=copy_link />
                <Show when=move || maker.progress.get().is_some()>
                    <Button class="quiet" label=t!(print::cancel()) on_press=move || maker.cancel() />
                    <progress
                        aria-label=t!(print::making())
                        max=move || progress().1.to_string()
                        value=move || progress().0.to_string()
                    ></progress>
                </Show>
            </div>
            <Outcome result=maker.outcome />
            <Show when=is_outdated><p class="muted">{t!(print::outdated())}</p></Show>
        </div>
    }
}

#[component]
fn TitleField() -> impl IntoView {
    let maker: Maker = expect_context();
    let typed = RwSignal::new(String::new());
    // What is being typed keeps its spaces, unless a link has brought another title.
    let text = move || {
        let (typed, title) = (typed.get(), maker.title.get());
        if request::tidy_title(&typed) == title { typed } else { title }
    };
    view! {
        <div class="field title-field">
            <label for="title">{t!(print::title_label(LONGEST_TITLE))}</label>
            <input
                id="title"
                type="text"
                dir="auto"
                maxlength=LONGEST_TITLE.to_string()
                autocomplete="off"
                placeholder=t!(print::title_placeholder())
                prop:value=text
                on:input:target=move |event| {
                    typed.set(event.target().value());
                    maker.retitle(&event.target().value());
                }
            />
        </div>
    }
}

#[component]
fn FormatFields() -> impl IntoView {
    let maker: Maker = expect_context();
    // A booklet's pages are counted, so this changes how many puzzles it needs.
    let set_per_page = move |text: String| match text.parse() {
        Ok(count) if maker.is_booklet.get_untracked() => maker.ramp.write().per_page = count,
        Ok(count) => maker.reformat(|look| look.format.per_page = count),
        Err(_) => {}
    };
    let per_page = Memo::new(move |_| match maker.is_booklet.get() {
        true => maker.ramp.read().per_page,
        false => maker.look.read().format.per_page,
    });
    let set_paper = move |text: String| {
        maker.reformat(|Look { format, .. }| {
            format.paper = options::read_paper(&text).unwrap_or(format.paper)
        });
    };
    view! {
        <SelectField
            id="puzzles-to-a-page"
            label=t!(print::puzzles_per_page())
            options=PER_PAGE.map(|count| (count.to_string(), count.to_string())).to_vec()
            chosen=move || per_page.get().to_string()
            on_change=Callback::new(set_per_page)
        />
        <SelectField
            id="paper"
            label=t!(print::paper())
            options=PAPERS.map(|(slug, name)| (slug.to_owned(), name.into())).to_vec()
            chosen=move || maker.look.read().format.paper.to_owned()
            on_change=Callback::new(set_paper)
        />
    }
}

#[component]
fn PartField() -> impl IntoView {
    let maker: Maker = expect_context();
    let choose = move |text: String| {
        maker.reformat(|look| look.part = Part::read(&text).unwrap_or(look.part))
    };
    view! {
        <SelectField
            id="what-to-print"
            label=t!(print::what_to_print())
            options=Part::ALL.map(|part| (part.slug().to_owned(), part.name().into())).to_vec()
            chosen=move || maker.look.read().part.slug().to_owned()
            on_change=Callback::new(choose)
        />
    }
}

#[component]
fn FormatSwitch(label: Text, field: fn(&mut Look) -> &mut bool) -> impl IntoView {
    let maker: Maker = expect_context();
    view! {
        <Switch
            label
            checked=move || *field(&mut maker.look.get())
            on_flip=move || maker.reformat(|look| *field(look) ^= true)
        />
    }
}
