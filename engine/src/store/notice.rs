use super::GameId;

/// Something that happened to a game, which the player should be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    /// The game being played here moved on in another tab, and the newer one is now on the board.
    MovedOn,
    /// The game was removed in another tab. It is paused here, and resuming it keeps it.
    RemovedElsewhere,
    /// Two games on one puzzle went different ways. `other` is the one that is not on the board.
    KeptBoth { other: GameId },
    /// A link held an earlier state of the game here, which stays.
    YoursWasFurther,
    /// A link held a later state of the game here, which has caught up with it.
    CaughtUp,
    /// A link's game came finished. It is shown, but is not added to this device's records.
    FinishedElsewhere,
    /// This attempt, or this daily, has been finished before. It goes on as practice.
    AlreadyCounted,
    /// The page's unfinished game gave way to this one, and is still among the player's games.
    EarlierKept { earlier: GameId },
}
