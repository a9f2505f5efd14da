//! Phrases that several pages share.

use engine::{
    Date, Puzzle, Variant,
    play::{Choice, Colour, Origin, Session},
};
use say::{Text, common, grammar};

/// Such as `December 2026`.
pub fn month(date: Date) -> Text {
    common::month_of_year(common::month_name(date.month()), date.year())
}

/// Such as `25 December 2026`.
pub fn date(date: Date) -> Text {
    common::date(date.day(), common::month_name(date.month()), date.year())
}

/// Such as `25 Dec`.
pub fn short_date(date: Date) -> Text {
    common::short_date(date.day(), common::short_month_name(date.month()))
}

pub fn size(size: usize) -> Text {
    Text::verbatim(format_args!("{size}×{size}"))
}

pub fn streak(days: u32) -> Text {
    if days == 0 { common::no_streak() } else { common::streak(days) }
}

pub fn colour(colour: Colour) -> Text {
    match colour {
        Colour::Blue => common::blue(),
        Colour::Green => common::green(),
        Colour::Orange => common::orange(),
        Colour::Purple => common::purple(),
        Colour::Red => common::red(),
        Colour::Yellow => common::yellow(),
        Colour::Teal => common::teal(),
        Colour::Pink => common::pink(),
        Colour::Grey => common::grey(),
    }
}

/// Such as `1, empty, 7`: a list with no word before its last item.
pub fn series(items: impl IntoIterator<Item = Text>) -> Text {
    items.into_iter().reduce(grammar::list_more).unwrap_or_default()
}

/// Such as `Hard`, `7×7 Hard` or `4×4`.
pub fn choice(choice: Choice) -> Text {
    match choice {
        Choice::Generated(kind) if kind.genre().sizes().len() == 1 => kind.difficulty().name(),
        Choice::Generated(kind) => {
            common::size_and_level(size(kind.size()), kind.difficulty().name())
        }
        Choice::Original { size: side } => size(side),
    }
}

/// The same, for a button among others: `4×4 Originals`.
pub fn offer(offered: Choice) -> Text {
    match offered {
        Choice::Original { size: side } => common::originals_of_size(size(side)),
        Choice::Generated(_) => choice(offered),
    }
}

/// Its page's name, unless it is a mix of rules, which has no page of its own.
pub fn kind_name(puzzle: &Puzzle) -> Text {
    match puzzle.variant() {
        Variant::Mixed => Variant::Mixed.name(),
        _ => puzzle.genre().name(),
    }
}

/// Which puzzle this is, such as `Puzzle 17 · 4×4`.
pub fn title(session: &Session) -> Text {
    let brought = match session.source {
        Some(source) if source.is_photo => common::from_photo(),
        Some(_) => common::from_solver(),
        None => common::shared_puzzle(),
    };
    let dealt = session.choice().map_or(brought, choice);
    match session.origin() {
        Origin::Original(id) => common::original_title(id, dealt),
        Origin::Daily(day) => common::daily_title(date(day), dealt),
        Origin::Generated(_) | Origin::Shared => dealt,
    }
}

/// A cause that is in words already, as the worker gives it, made into a sentence.
pub fn sentence(cause: &str) -> Text {
    grammar::sentence(Text::worded(cause))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_is_said_at_three_lengths() {
        let day = "2026-09-05".parse().unwrap();
        let said = [date(day), short_date(day), month(day)].map(String::from);
        assert_eq!(said, ["5 September 2026", "5 Sep", "September 2026"]);
    }

    #[test]
    fn a_cause_gains_a_capital_and_a_stop() {
        assert_eq!(sentence("it is too short").to_string(), "It is too short.");
    }
}
