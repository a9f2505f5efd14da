//! Opening the one game of a frame on another site.

use engine::Date;

use super::Turn;
use crate::{
    address::{Embed, EmbeddedGame, Wanted},
    game::message::{Effect, Visit},
};

impl Turn<'_> {
    /// Another site wrote the address, so nothing in it brings moves in or opens some other game.
    pub(super) fn open_embed(&mut self, embed: Result<Embed, String>, today: Date, seed: u64) {
        let embed = match embed {
            Ok(embed) => embed,
            Err(cause) => return self.link_failed(cause),
        };
        if embed.genre() != self.state.tab.genre() {
            return self.emit(Effect::Redirect(Embed::page_of(embed.genre()) + &embed.query()));
        }
        let mut visit = Visit::default();
        match embed.game {
            EmbeddedGame::Puzzle(linked) => visit.wanted = Wanted::Linked(linked),
            EmbeddedGame::Daily { date, level, .. } => {
                (self.state.is_daily_page, visit.date, visit.level) = (true, date, level);
            }
        }
        self.open(visit, today, seed);
    }
}
