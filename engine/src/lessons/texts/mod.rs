//! What each lesson says.

mod chains;
mod patterns;
mod signs;
mod singles;
mod subsets;

pub(super) struct Text {
    pub slug: &'static str,
    pub summary: &'static str,
    pub idea: &'static [&'static str],
    pub spotting: &'static [&'static str],
}

pub(super) fn find(slug: &str) -> Option<&'static Text> {
    let topics = [singles::TEXTS, signs::TEXTS, subsets::TEXTS, patterns::TEXTS, chains::TEXTS];
    topics.into_iter().flatten().find(|text| text.slug == slug)
}
