use super::Vault;
use crate::{
    Game,
    play::Choice,
    progress::{Category, Collection, Log, Merge, Solve},
    record::{self, Record},
};

pub(super) const COLLECTION: &str = "collection";
pub(super) const TIMES: &str = "times:";

/// A record that only grows.
pub(super) trait Growing: Record + Merge + Default + Clone + PartialEq {
    const ENCODE: fn(&Self) -> String;
}

impl Growing for Log {
    const ENCODE: fn(&Self) -> String = Self::encode;
}

impl Growing for Collection {
    const ENCODE: fn(&Self) -> String = Self::encode;
}

fn key(category: Category) -> String {
    let (game, size, name) = match category {
        Category::Dealt(Choice::Generated(kind)) => {
            (kind.game(), Some(kind.size()), kind.level().slug())
        }
        Category::Dealt(Choice::Original { size }) => (Game::Futoshiki, Some(size), "originals"),
        Category::Shared(game) => (game, None, "shared"),
        Category::Dailies(game) => (game, None, "dailies"),
    };
    let size = size.map(|size| format!(":{size}")).unwrap_or_default();
    [TIMES, game.slug(), &size, ":", name].concat()
}

fn reconcile<T: Growing>(ours: &str, theirs: &str) -> Option<String> {
    let mut merged: T = record::decode(ours).ok()?;
    merged.merge(&record::decode(theirs).ok()?);
    Some(T::ENCODE(&merged))
}

impl Vault {
    pub fn log(&mut self, category: Category) -> Log {
        self.read(&key(category)).unwrap_or_default()
    }

    pub fn collection(&mut self) -> Collection {
        self.read(COLLECTION).unwrap_or_default()
    }

    pub fn add_solve(&mut self, category: Category, solve: Solve) {
        self.grow(&key(category), &|log: &mut Log| log.add(solve));
    }

    pub(crate) fn grow_collection(&mut self, change: &dyn Fn(&mut Collection)) -> Collection {
        self.grow(COLLECTION, change)
    }

    /// Starts from what is stored now, so that another tab's additions are kept.
    pub(super) fn grow<T: Growing>(&mut self, key: &str, change: &dyn Fn(&mut T)) -> T {
        let before: T = self.read(key).unwrap_or_default();
        let mut after = before.clone();
        change(&mut after);
        if after != before {
            self.set(key, Some(T::ENCODE(&after)), Some(reconcile::<T>));
        }
        after
    }
}
