//! What each lesson says.

mod cages;
mod chains;
mod clues;
mod fins;
mod houses;
mod pairs;
mod patterns;
mod sets;
mod signs;
mod singles;
mod subsets;
mod sums;
mod text;
mod uniqueness;

pub(super) use text::Text;

pub(super) fn find(slug: &str) -> Option<&'static Text> {
    let topics = [
        singles::TEXTS,
        signs::TEXTS,
        subsets::TEXTS,
        patterns::TEXTS,
        fins::TEXTS,
        pairs::TEXTS,
        uniqueness::TEXTS,
        chains::TEXTS,
        sets::TEXTS,
        cages::TEXTS,
        sums::TEXTS,
        houses::TEXTS,
        clues::TEXTS,
    ];
    topics.into_iter().flatten().find(|text| text.slug == slug)
}
