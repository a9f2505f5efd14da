//! The markup that puts a game on someone else's page.

use engine::play::Session;
use say::t;

use crate::{
    address::{Embed, EmbeddedGame, LinkedPuzzle},
    browser::location,
};

/// Each button's label, and the code that it copies.
pub fn embed_codes(session: &Session) -> Vec<(String, String)> {
    let (puzzle, genre) = (session.puzzle().clone(), session.puzzle().genre());
    let code = |game, title: String| {
        iframe(&location::absolute(&Embed { game, theme: None }.address()), &title)
    };
    let this = EmbeddedGame::Puzzle(LinkedPuzzle { puzzle, fault: None });
    let mut codes = vec![(t!(game::copy_embed()), code(this, t!(game::embed_title(genre.name()))))];
    codes.extend(session.daily().map(|daily| {
        // The others have one daily, whose level goes by the weekday.
        let level = genre.is_standard().then_some(daily.level);
        let each_day = EmbeddedGame::Daily { genre, date: None, level };
        (t!(game::copy_daily_embed()), code(each_day, t!(game::daily_embed_title(genre.name()))))
    }));
    codes
}

fn iframe(url: &str, title: &str) -> String {
    let [url, title] = [url, title].map(|it| it.replace('&', "&amp;").replace('"', "&quot;"));
    format!(
        r#"<iframe src="{url}" title="{title}" width="420" height="700" style="max-width:100%;border:0" loading="lazy"></iframe>"#
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_address_and_the_title_stay_inside_their_attributes() {
        let code = iframe("https://a.example/embed?daily=sudoku&level=hard", "A \"b\"");
        assert!(
            code.contains(r#"?daily=sudoku&amp;level=hard" title="A &quot;b&quot;" "#),
            "{code}"
        );
    }
}
