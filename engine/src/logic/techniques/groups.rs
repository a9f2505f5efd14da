//! The search behind subsets and fish: so many items that have only that many choices between them.

use crate::grid::MAX_SIZE;

/// Items, each with a tag and a set of choices, both as bits of any meaning.
pub(super) struct Groups {
    size: usize,
    items: [(u128, u128); MAX_SIZE],
    count: usize,
}

impl Groups {
    pub fn of_size(size: usize) -> Self {
        Self { size, items: [(0, 0); MAX_SIZE], count: 0 }
    }

    /// Forgets the items, to search again.
    pub fn clear(&mut self) {
        self.count = 0;
    }

    #[inline]
    pub fn add(&mut self, tag: u128, choices: u128) {
        if choices != 0 && self.is_few(choices) {
            self.items[self.count] = (tag, choices);
            self.count += 1;
        }
    }

    /// Hands over the joined tags and the joined choices of each such group.
    pub fn search(&self, found: &mut dyn FnMut(u128, u128)) {
        self.extend(0, self.size, (0, 0), found);
    }

    fn extend(
        &self,
        from: usize,
        wanted: usize,
        (tags, choices): (u128, u128),
        found: &mut dyn FnMut(u128, u128),
    ) {
        if wanted == 0 {
            return found(tags, choices);
        }
        for index in from..(self.count + 1).saturating_sub(wanted) {
            let (tag, more) = self.items[index];
            if self.is_few(choices | more) {
                self.extend(index + 1, wanted - 1, (tags | tag, choices | more), found);
            }
        }
    }

    /// Quicker than counting on processors that are not known to have an instruction for it.
    #[inline]
    fn is_few(&self, choices: u128) -> bool {
        (0..self.size).fold(choices, |rest, _| rest & rest.wrapping_sub(1)) == 0
    }
}
