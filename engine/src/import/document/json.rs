//! JSON: a known program's, or any other, whose keys say what its grids are.

use serde_json::{Map, Value};

use super::{gnome, ipuz};
use crate::{
    Puzzle, Variant,
    grid::{Grid, Layout},
    import::{
        Cause, Imported, Unread, companions::Players, error::excerpt, f_puzzles, prose, saved,
        symbol, unread, values,
    },
};

/// Saved games that stand apart from their puzzles are looked for among this many.
const MAX_SAVED_GAMES: usize = 1000;
/// Keys of lists that say nothing of the rules.
const NO_CLUES: [&str; 9] =
    ["candidates", "history", "marks", "moves", "notes", "size", "solutions", "steps", "undo"];

/// Not the likes of `[Puzzle]` or `{1, 2}`.
pub fn starts(line: &str) -> bool {
    let line = line.strip_prefix("ipuz(").unwrap_or(line);
    let follows = |bracket, next| {
        let rest = line.strip_prefix(bracket).map(str::trim_start);
        rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(next))
    };
    follows('{', '"') || follows('[', '{')
}

/// Finds where a document ends, since text or another document may follow it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Nesting(usize);

impl Nesting {
    pub fn is_closed_by(&mut self, line: &str) -> bool {
        let (mut is_in_string, mut is_escaped) = (false, false);
        for byte in line.bytes() {
            match byte {
                b'"' if !is_escaped => is_in_string = !is_in_string,
                b'{' | b'[' if !is_in_string => self.0 += 1,
                b'}' | b']' if !is_in_string => self.0 = self.0.saturating_sub(1),
                _ => {}
            }
            is_escaped = byte == b'\\' && !is_escaped;
        }
        // No string goes on over a line's end, so this one was cut short.
        self.0 == 0 || is_in_string
    }
}

#[allow(clippy::large_enum_variant, reason = "it is taken apart at once")]
pub enum Read {
    Game(Result<Imported, Cause>),
    /// Nothing if it is not JSON.
    Other(Option<Players>),
}

pub fn read(text: &str) -> Read {
    let text = text.trim_start();
    let mut documents =
        serde_json::Deserializer::from_str(text.strip_prefix("ipuz(").unwrap_or(text)).into_iter();
    let Some(Ok::<Value, _>(json)) = documents.next() else {
        let marks = [
            ("ipuz.org", ipuz::DAMAGED),
            ("\"earmarks\"", gnome::DAMAGED),
            ("\"grid\":[[{", f_puzzles::DAMAGED_JSON),
        ];
        let known = marks.into_iter().find(|mark| text.contains(mark.0));
        return known.map_or(Read::Other(None), |mark| Read::Game(Err(mark.1)));
    };
    Read::Game(if ipuz::is_one(&json) {
        ipuz::game(&json)
    } else if gnome::is_one(&json) {
        gnome::game(&json)
    } else if f_puzzles::is_one(&json) {
        f_puzzles::game(&json)
    } else if let Some(cause) = other_rule(&json) {
        Err(cause)
    } else {
        return Read::Other(Some(players(&json)));
    })
}

fn other_rule(json: &Value) -> Option<Cause> {
    let Value::Object(members) = json else {
        return values::list(json).iter().find_map(other_rule);
    };
    if members.contains_key("sum") && members.values().any(Value::is_array) {
        return Some(Cause::Unread(Unread::CageList));
    }
    if let Some(key) = unknown_clues(members) {
        return Some(Cause::Rule(excerpt(key)));
    }
    // Settings may have such names too.
    let mut members =
        members.iter().filter(|(key, value)| values::is_set(value) && *key != "settings");
    members.find_map(|(key, value)| {
        let is_rule = unread::is_rule(key) && value != "none";
        if is_rule { Some(Cause::Rule(excerpt(key))) } else { other_rule(value) }
    })
}

/// The key of data that no reader knows, beside givens that are too few without it.
fn unknown_clues(members: &Map<String, Value>) -> Option<&str> {
    let is_unknown = |(key, value): &(&String, &Value)| {
        let words = symbol::lower_words(key);
        let is_numbers = |item: &Value| item.is_number() || item.is_array();
        let is_data = |item: &Value| {
            is_numbers(item) || item.as_object().is_some_and(|it| it.values().any(is_numbers))
        };
        match value {
            Value::Bool(is_on) => *is_on && words.iter().any(|word| word == "x"),
            _ => {
                values::list(value).iter().any(is_data)
                    && !words.iter().any(|word| NO_CLUES.contains(&word.as_str()))
                    && grid_in(value).is_none()
            }
        }
    };
    let (key, _) = members.iter().find(is_unknown)?;
    let is_open = |value: &Value| {
        let givens =
            grid_in(value).filter(|_| !value.as_str().is_some_and(|it| it.contains(':')))?;
        let layout = Layout::of(Variant::Classic, givens.values().len().isqrt())?;
        Some(saved::solution_count(&Puzzle::new(layout, givens, Vec::new()).ok()?)? > 1)
    };
    members.values().any(|value| is_open(value) == Some(true)).then_some(key)
}

/// A grid in a document, its key, and which object has it.
struct Member<'a> {
    grid: Grid,
    key: &'a str,
    object: usize,
}

/// In one object, a grid that goes on from another is the player's, and so is one whose key says
/// so. Under such a key it may also stand in another object than its puzzle.
fn players(json: &Value) -> Players {
    let (mut members, mut players) = (Vec::new(), Players::new());
    gather(json, &mut members, &mut 0);
    let mut pair = |puzzle: &Member, player: &Member| {
        if puzzle.grid != player.grid {
            players.insert(puzzle.grid.to_string(), Some(player.grid));
            players.insert(player.grid.to_string(), None);
        }
    };
    let goes_on = |puzzle: &Member, player: &Member| {
        saved::agrees(&player.grid, &puzzle.grid)
            && !puzzle.grid.filled().is_empty()
            && !player.grid.is_full()
    };
    let is_saved = |member: &&Member| prose::speaks_of_progress(member.key);
    let puzzles: Vec<&Member> =
        members.iter().filter(|it| !is_saved(it) && !it.grid.is_full()).collect();
    for object in puzzles.chunk_by(|one, next| one.object == next.object) {
        if let [one, other] = object {
            [(one, other), (other, one)]
                .into_iter()
                .filter(|it| goes_on(it.0, it.1))
                .for_each(|it| pair(it.0, it.1));
        }
    }
    for (count, player) in members.iter().filter(is_saved).enumerate() {
        let start = puzzles.partition_point(|it| it.object < player.object);
        let own = puzzles.get(start).filter(|it| {
            it.object == player.object && it.grid.values().len() == player.grid.values().len()
        });
        let apart = || puzzles.iter().find(|it| count < MAX_SAVED_GAMES && goes_on(it, player));
        if let Some(puzzle) = own.or_else(apart) {
            pair(puzzle, player);
        }
    }
    players
}

fn gather<'a>(json: &'a Value, members: &mut Vec<Member<'a>>, objects: &mut usize) {
    let Value::Object(own) = json else {
        return values::list(json).iter().for_each(|item| gather(item, members, objects));
    };
    *objects += 1;
    let object = *objects;
    members.extend(
        own.iter().filter_map(|(key, it)| Some(Member { grid: grid_in(it)?, key, object })),
    );
    own.values().for_each(|value| gather(value, members, objects));
}

fn grid_in(value: &Value) -> Option<Grid> {
    fn squares(value: &Value) -> String {
        match value {
            Value::Array(items) => items.iter().map(squares).collect(),
            Value::String(text) if !text.is_empty() => text.replace(symbol::is_empty_square, "."),
            Value::Number(number) => number.to_string().replace("-1", "."),
            Value::Object(_) => "?".into(),
            _ => ".".into(),
        }
    }
    if let Some(puzzle) = value.as_str().and_then(|text| text.parse::<Puzzle>().ok()) {
        return Some(*puzzle.givens());
    }
    Grid::from_text(&squares(value))
        .filter(|grid| (4..=9).any(|size| size * size == grid.values().len()))
}
