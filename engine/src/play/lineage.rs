use crate::radix;

/// Which moves a copy of an attempt has been through, in a few characters.
///
/// Moves are made in stints: one tab, from loading the game to leaving it. A stint has one author,
/// so its tag and a count name one point in one line of play, on any device. Undo counts as a move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Lineage(Vec<Stint>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Stint {
    /// Odd if it only stands for a grid that came with no lineage.
    tag: u32,
    /// The attempt's moves, up to the end of this stint.
    moves: u32,
}

const TAG_WIDTH: usize = 5;
const MOVES_WIDTH: usize = 3;
const MOST_MOVES: u32 = (1 << (6 * MOVES_WIDTH)) - 1;
/// A copy from further back than this is taken to have parted ways, which loses nothing.
const STINTS_KEPT: usize = 32;

fn tag_of(text: &str) -> u32 {
    (radix::hash(text) >> (64 - 6 * TAG_WIDTH)) as u32
}

impl Lineage {
    /// For moves that came with no lineage. The same `text` gives the same one on every device.
    pub fn guessed(text: &str, moves: usize) -> Self {
        Self(vec![Stint { tag: tag_of(text) | 1, moves: (moves as u32).min(MOST_MOVES) }])
    }

    pub fn is_guessed(&self) -> bool {
        self.0.last().is_some_and(|stint| stint.tag & 1 == 1)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn moves(&self) -> u32 {
        self.0.last().map_or(0, |stint| stint.moves)
    }

    /// `unique` must differ from that of every other stint.
    pub fn begin_stint(&mut self, unique: &str) {
        self.push(Stint { tag: tag_of(unique) & !1, moves: self.moves() });
    }

    pub fn count_move(&mut self) {
        if let Some(stint) = self.0.last_mut() {
            stint.moves = (stint.moves + 1).min(MOST_MOVES);
        }
    }

    fn push(&mut self, stint: Stint) {
        self.0.retain(|known| known.tag != stint.tag);
        if self.0.len() == STINTS_KEPT {
            self.0.remove(0);
        }
        self.0.push(stint);
    }

    /// Whether this has been through the point at which `other` stands.
    pub fn includes(&self, other: &Self) -> bool {
        other.0.last().is_none_or(|last| {
            self.0.iter().any(|stint| stint.tag == last.tag && stint.moves >= last.moves)
        })
    }

    /// Moves on to where `later` stands, remembering the stints that it has dropped.
    pub fn advance_to(&mut self, later: &Self) {
        later.0.iter().for_each(|&stint| self.push(stint));
    }

    /// The last `most` stints.
    pub fn text(&self, most: usize) -> String {
        let mut text = String::new();
        for stint in &self.0[self.0.len().saturating_sub(most)..] {
            radix::push(&mut text, stint.tag.into(), TAG_WIDTH);
            radix::push(&mut text, stint.moves.into(), MOVES_WIDTH);
        }
        text
    }

    pub fn from_text(text: &str) -> Option<Self> {
        let (mut lineage, mut rest) = (Self::default(), text.as_bytes());
        while !rest.is_empty() {
            let tag = radix::take(&mut rest, TAG_WIDTH)? as u32;
            lineage.push(Stint { tag, moves: radix::take(&mut rest, MOVES_WIDTH)? as u32 });
        }
        Some(lineage)
    }
}
