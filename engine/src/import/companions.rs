//! Tells puzzles from the grids that come with them: a solution, the player's grid, or a map of
//! regions. Any of those may come first.

use std::collections::{HashMap, VecDeque};

use super::{
    Assumption, Cause, ImportError, Imported, Unread, imported::Item, prose, saved, unread,
};
use crate::{
    Conflicts, Puzzle, Variant,
    grid::Grid,
    rule::{Rule, RuleKind},
};

/// How many puzzles may stand between one and its solution, as in a book with answers at the back.
const REACH: usize = 1000;

/// By the squares of a grid in a document: the player's numbers for it, or nothing if it is
/// itself the player's.
pub type Players = HashMap<String, Option<Grid>>;

/// How a grid stands in its file.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Setting {
    /// In a list, where each line is a puzzle however like the last it is.
    #[default]
    Listed,
    /// In rows.
    Drawn,
    /// Under words that speak of a game under way.
    Progress,
}

#[derive(Debug, Default)]
pub struct Companions {
    pub ready: Vec<Item>,
    /// Whether any puzzle or fault has come.
    pub has_any: bool,
    pub players: Players,
    /// The last puzzle or faulty grid, which the next lines may yet explain.
    held: Option<Item>,
    held_setting: Setting,
    /// Full grids, whose puzzles may yet come.
    full: VecDeque<Imported>,
    /// The last puzzles, whose solutions may yet come.
    open: VecDeque<Puzzle>,
    /// Unread clues have come, and their grid has not.
    spoils_next: bool,
}

impl Companions {
    pub fn take(&mut self, mut game: Imported, setting: Setting) {
        self.has_any = true;
        if !self.players.is_empty() && game.puzzle.variant() == Variant::Classic {
            match self.players.get(&game.puzzle.givens().to_string()) {
                Some(None) => return,
                Some(Some(numbers)) => game = game.clone().with_entries(numbers).unwrap_or(game),
                None => {}
            }
        }
        let (givens, is_classic) =
            (game.puzzle.givens(), game.puzzle.variant() == Variant::Classic);
        let empty = givens.values().iter().filter(|value| value.is_none()).count();
        // Regions may be numbered from 0.
        if is_classic && empty <= 9 && unread::is_region_map(givens.values()) {
            return self.spoil(Cause::Unread(Unread::RegionMap).at(game.line), false);
        }
        if empty == 0 {
            return self.take_full(game);
        }
        if std::mem::take(&mut self.spoils_next) && is_classic {
            return;
        }
        let Some(game) = self.pair_with_last(game, setting) else { return };

        self.release();
        let waiting = self.full.len();
        let mut distance = waiting;
        self.full.retain(|full| {
            distance -= 1;
            !solves(&full.puzzle, &game.puzzle, distance)
        });
        // Where one was a solution, the others probably are too.
        if self.full.len() == waiting {
            self.ready.extend(self.full.drain(..).map(Ok));
        }
        if self.open.len() == REACH {
            self.open.pop_front();
        }
        self.open.push_back(game.puzzle.clone());
        (self.held, self.held_setting) = (Some(Ok(game)), setting);
    }

    fn take_full(&mut self, game: Imported) {
        let mut earlier = self.open.iter().rev().enumerate();
        if !earlier.any(|(distance, puzzle)| solves(&game.puzzle, puzzle, distance)) {
            self.release();
            if self.full.len() == REACH {
                self.ready.extend(self.full.pop_front().map(Ok));
            }
            self.full.push_back(game);
        }
    }

    /// The puzzle to go on with. Nothing if this is the player's grid of the last one.
    fn pair_with_last(&mut self, game: Imported, setting: Setting) -> Option<Imported> {
        let Some(Ok(held)) = &mut self.held else {
            // The puzzle has gone out already, so the entries are lost.
            let goes_on = |last| saved::goes_on_from(&game.puzzle, last);
            let is_players = is_progress(&game, setting) && self.open.back().is_some_and(goes_on);
            return (!is_players).then_some(game);
        };
        if let Some(played) = played(held, &game, setting) {
            *held = played;
            return None;
        }
        let played = played(&game, held, self.held_setting);
        if played.is_some() {
            self.held = None;
        }
        played.or(Some(game))
    }

    pub fn revise_last(&mut self, revise: impl FnOnce(Imported) -> Result<Imported, Cause>) {
        self.held = self.held.take().map(|held| {
            let line = held.as_ref().map_or(0, |game| game.line);
            revise(held?).map_err(|cause| cause.at(line))
        });
    }

    /// Takes what needs nothing else to explain it: a saved game, or a faulty line.
    pub fn take_alone(&mut self, item: Item) {
        self.finish();
        self.has_any = true;
        self.ready.push(item);
    }

    pub fn take_grid_fault(&mut self, fault: ImportError) {
        if matches!(fault.cause, Cause::Unread(_)) {
            self.spoil(fault, false);
        } else if !self.holds_unread() {
            self.finish();
            (self.held, self.has_any) = (Some(Err(fault)), true);
        }
    }

    /// Takes clues that were not understood. Without them, the grid beside them is not the puzzle:
    /// it is the one that the caller has dropped, or else the last, or else the next.
    pub fn spoil(&mut self, fault: ImportError, has_dropped_grid: bool) {
        if self.holds_unread() && !has_dropped_grid {
            return;
        }
        if has_dropped_grid {
            self.finish();
        }
        self.spoils_next = self.held.is_none() && !has_dropped_grid;
        (self.held, self.has_any) = (Some(Err(fault)), true);
    }

    fn holds_unread(&self) -> bool {
        matches!(self.held, Some(Err(ImportError { cause: Cause::Unread(_) | Cause::Rule(_), .. })))
    }

    /// Lets the last puzzle go, unless it may be the player's grid of the next.
    pub fn pause(&mut self) {
        if !matches!(&self.held, Some(Ok(held)) if is_progress(held, self.held_setting))
            && !self.holds_unread()
        {
            self.release();
        }
    }

    fn release(&mut self) {
        self.ready.extend(self.held.take());
    }

    pub fn finish(&mut self) {
        self.release();
        self.ready.extend(self.full.drain(..).map(Ok));
    }
}

fn is_progress(game: &Imported, setting: Setting) -> bool {
    setting == Setting::Progress || game.label.as_deref().is_some_and(prose::speaks_of_progress)
}

/// The game with the fuller grid's numbers as its entries, if that grid is the player's.
fn played(game: &Imported, fuller: &Imported, setting: Setting) -> Option<Imported> {
    if !saved::goes_on_from(&fuller.puzzle, &game.puzzle) {
        return None;
    }
    let mut played = game.clone().with_entries(fuller.puzzle.givens()).ok()?;
    let adds_numbers = fuller.puzzle.givens() != game.puzzle.givens();
    if is_progress(fuller, setting)
        || (adds_numbers && game.label.as_deref().is_some_and(prose::speaks_of_origin))
    {
        return Some(played);
    }
    // More clues make no other puzzle of one that has a single solution already.
    let is_players =
        setting == Setting::Drawn && adds_numbers && saved::solution_count(&game.puzzle) == Some(1);
    if game.entries.filled().is_empty() {
        played.add_notice(Assumption::PlayersGrid);
    }
    is_players.then_some(played)
}

/// From further off, a puzzle with few clues might agree with a full grid by chance.
fn solves(full: &Puzzle, puzzle: &Puzzle, distance: usize) -> bool {
    let (layout, givens) = (puzzle.layout(), puzzle.givens());
    if layout.size() != full.layout().size() || !saved::agrees(full.givens(), givens) {
        return false;
    }
    let is_clue = |rule: &&Rule| !rule.squares.is_empty() && rule.kind != RuleKind::Region;
    let drawn = puzzle.rules().iter().filter(is_clue).count();
    let clues = givens.filled().len() + drawn;
    let has_same_rules = full.rules() == puzzle.rules();
    clues > if distance == 0 { 0 } else { layout.size() }
        && (has_same_rules || Conflicts::find(puzzle, full.givens()).is_empty())
}
