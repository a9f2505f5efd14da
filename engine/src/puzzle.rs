use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{
    Game, Genre, Variant,
    grid::{Cage, Direction, Grid, Layout, SharedLayout, Sign, SquareSet},
};

/// Givens, and the rules that they stand under: a kind and size, houses, signs and cages.
///
/// Its shape is valid by construction. It may still have no solution, or several: ask `search`.
/// `Display` and `FromStr` use the text form, and so does serde.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Puzzle {
    givens: Grid,
    /// Sorted and without repeats, so that equal puzzles compare equal.
    signs: Vec<Sign>,
    pub(crate) layout: SharedLayout,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ShapeError {
    #[error("the numbers do not fit the grid")]
    Givens,
    #[error(
        "a sign must stand between two neighbouring squares of a Futoshiki or Greater-than Sudoku"
    )]
    Sign,
    #[error("each region must be in one piece, with as many squares as a row")]
    Region,
    #[error("each cage needs a sum below 100, and no more squares than a row")]
    Cage,
    #[error("this is a killer with gaps: each square must be in one cage with a sum")]
    Gap,
}

impl Puzzle {
    /// A jigsaw or a killer needs more than this: see [`Self::jigsaw`] and [`Self::killer`].
    pub fn new(
        layout: &'static Layout,
        givens: Grid,
        signs: Vec<Sign>,
    ) -> Result<Self, ShapeError> {
        match layout.variant() {
            Variant::Jigsaw => Err(ShapeError::Region),
            Variant::Killer => Err(ShapeError::Gap),
            _ => Self::on(layout.into(), givens, signs),
        }
    }

    pub fn jigsaw(size: usize, givens: Grid, regions: &[SquareSet]) -> Result<Self, ShapeError> {
        let fixed = Layout::of(Variant::Jigsaw, size).ok_or(ShapeError::Givens)?;
        let order = tiling(fixed, regions).ok_or(ShapeError::Region)?;
        let regions: Vec<_> = order.iter().map(|&index| regions[index]).collect();
        if regions.iter().any(|&region| region.len() != size || !fixed.is_joined(region)) {
            return Err(ShapeError::Region);
        }
        let own = Some(Arc::new(Layout::new(Variant::Jigsaw, size, &regions)));
        Self::on(SharedLayout { fixed, own }, givens, Vec::new())
    }

    /// A sum that its cage cannot make is no fault of shape: that puzzle has no solution. A cage
    /// may be in several pieces.
    pub fn killer(size: usize, givens: Grid, cages: &[Cage]) -> Result<Self, ShapeError> {
        let fixed = Layout::of(Variant::Killer, size).ok_or(ShapeError::Givens)?;
        let shapes: Vec<_> = cages.iter().map(|cage| cage.squares).collect();
        let order = tiling(fixed, &shapes).ok_or(ShapeError::Gap)?;
        let cages: Vec<_> = order.iter().map(|&index| cages[index]).collect();
        if cages.iter().any(|it| !(1..100).contains(&it.sum) || it.squares.len() > size) {
            return Err(ShapeError::Cage);
        }
        let own = Some(Arc::new(fixed.with_cages(cages)));
        Self::on(SharedLayout { fixed, own }, givens, Vec::new())
    }

    fn on(layout: SharedLayout, givens: Grid, signs: Vec<Sign>) -> Result<Self, ShapeError> {
        if !givens.fits(&layout) {
            return Err(ShapeError::Givens);
        }
        let mut sorted = Vec::with_capacity(signs.len());
        for sign in signs {
            let reaches =
                |direction| layout.neighbour(sign.greater, direction) == Some(sign.lesser);
            let is_in_a_gap =
                layout.squares().contains(sign.greater) && Direction::ALL.into_iter().any(reaches);
            if !is_in_a_gap || !layout.variant().has_signs() {
                return Err(ShapeError::Sign);
            }
            if let Err(place) = sorted.binary_search(&sign) {
                sorted.insert(place, sign);
            }
        }
        Ok(Self { layout, givens, signs: sorted })
    }

    /// A puzzle with no givens and no signs. A jigsaw's regions, or a killer's cages, are its rows.
    pub fn blank(layout: &'static Layout) -> Self {
        let (size, givens) = (layout.size(), Grid::empty(layout));
        let rows = layout.rows().iter().map(|row| row.squares);
        let cage = |squares| Cage { squares, sum: layout.digits().sum() as u8 };
        let shaped = match layout.variant() {
            Variant::Jigsaw => Self::jigsaw(size, givens, &rows.collect::<Vec<_>>()).ok(),
            Variant::Killer => Self::killer(size, givens, &rows.map(cage).collect::<Vec<_>>()).ok(),
            _ => None,
        };
        shaped.unwrap_or(Self { layout: layout.into(), givens, signs: Vec::new() })
    }

    /// The same houses and cages with other givens and signs.
    pub fn with_clues(&self, givens: Grid, signs: Vec<Sign>) -> Result<Self, ShapeError> {
        Self::on(self.layout.clone(), givens, signs)
    }

    /// The same rules with other givens.
    pub fn with_givens(&self, givens: Grid) -> Result<Self, ShapeError> {
        if givens.fits(&self.layout) {
            Ok(Self { givens, ..self.clone() })
        } else {
            Err(ShapeError::Givens)
        }
    }

    pub fn game(&self) -> Game {
        self.variant().game()
    }

    #[inline]
    pub fn variant(&self) -> Variant {
        self.layout.fixed.variant()
    }

    pub fn genre(&self) -> Genre {
        Genre::of(self.variant(), self.layout.fixed.size())
    }

    /// Whether it is a classic 9×9 Sudoku or a Futoshiki, so that [`Self::game`] says all.
    pub fn is_standard(&self) -> bool {
        self.genre().is_standard()
    }

    /// Such as `6×6 Killer Sudoku`.
    pub fn title(&self) -> String {
        self.variant().title(self.layout.fixed.size())
    }

    /// What every puzzle of its kind and size has. That leaves out regions and cages.
    #[inline]
    pub fn layout(&self) -> &'static Layout {
        self.layout.fixed
    }

    /// All its houses and cages, and so all the peers of each square.
    #[inline]
    pub fn own_layout(&self) -> &Layout {
        &self.layout
    }

    pub fn cages(&self) -> &[Cage] {
        self.layout.cages()
    }

    #[inline]
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    #[inline]
    pub fn signs(&self) -> &[Sign] {
        &self.signs
    }

    pub fn has_sign(&self, sign: Sign) -> bool {
        self.signs.binary_search(&sign).is_ok()
    }
}

/// The shapes' indices in reading order, if they cover the grid once.
fn tiling(layout: &Layout, shapes: &[SquareSet]) -> Option<Vec<usize>> {
    let (mut order, mut rest) = (Vec::new(), layout.squares());
    while let Some(square) = rest.first() {
        let index = shapes.iter().position(|it| it.contains(square) && it.is_subset(rest))?;
        rest -= shapes[index];
        order.push(index);
    }
    (order.len() == shapes.len()).then_some(order)
}
