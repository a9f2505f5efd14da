//! Stepping through a worked example, or through an exercise's answer.

use engine::{course::Topic, exercise::Demonstration, grid::Square};
use say::{Text, learn};

use super::screen::{Input, Offer, Screen};

pub struct Slides {
    pub demonstration: Demonstration,
    place: usize,
}

impl Slides {
    pub fn new(demonstration: Demonstration) -> Self {
        Self { demonstration, place: 0 }
    }

    pub fn turn(&mut self, by: isize) {
        self.place = self.place.saturating_add_signed(by).min(self.demonstration.pages.len() - 1);
    }

    /// `heading` takes a page's number and how many there are. `afterwards` is what the last page offers.
    pub fn screen(
        &self,
        heading: fn(usize, usize) -> Text,
        afterwards: Offer,
        cursor: Option<Square>,
    ) -> Screen {
        let Demonstration { stop, puzzle, notes, pages } = &self.demonstration;
        let (page, mut notes) = (&pages[self.place], notes.clone());
        for gone in pages[..self.place].iter().flat_map(|earlier| &earlier.teaches) {
            if let Some(notes) = notes.get_mut(gone.square.index()) {
                notes.remove(gone.digit);
            }
        }
        // The lesson's own name would only repeat the page's heading.
        let is_own = page.technique.map(Topic::Technique) == Some(stop.topic);
        let text = if is_own { page.body() } else { &page.text };
        let onward = if self.place + 1 < pages.len() {
            (learn::next_page(), Input::Turn(1))
        } else {
            afterwards
        };
        let back = (self.place > 0).then_some((learn::previous_page(), Input::Turn(-1)));
        Screen {
            heading: heading(self.place + 1, pages.len()),
            text: text.into(),
            offers: [Some(onward), back, None],
            ..Screen::new(puzzle, &notes, page.highlights.clone(), cursor)
        }
    }
}
