use super::Merge;
use crate::record::{self, Fields, Record};

/// How far the player has got in each lesson, as a count that only rises.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Course(Vec<(String, u32)>);

impl Course {
    pub fn count(&self, lesson: &str) -> u32 {
        self.place_of(lesson).map_or(0, |place| self.0[place].1)
    }

    /// Raises a lesson's count to at least `count`. A lesson's name is one line.
    pub fn advance(&mut self, lesson: &str, count: u32) {
        match self.place_of(lesson) {
            Ok(place) => self.0[place].1 = self.0[place].1.max(count),
            Err(_) if count == 0 || lesson.contains('\n') => {}
            Err(place) => self.0.insert(place, (lesson.into(), count)),
        }
    }

    fn place_of(&self, lesson: &str) -> Result<usize, usize> {
        self.0.binary_search_by(|(known, _)| known.as_str().cmp(lesson))
    }

    /// The stored form.
    pub fn encode(&self) -> String {
        let lines: String =
            self.0.iter().map(|(name, count)| format!("{count} {name}\n")).collect();
        record::encode(Self::VERSION, &|out| out.text("lessons", &lines))
    }

    pub(crate) fn lessons(&self) -> impl Iterator<Item = (&str, u32)> {
        self.0.iter().map(|(lesson, count)| (lesson.as_str(), *count))
    }
}

impl Merge for Course {
    fn merge(&mut self, other: &Self) {
        other.lessons().for_each(|(lesson, count)| self.advance(lesson, count));
    }
}

impl Record for Course {
    /// There is no version 1, whose strings could hold no escapes.
    const VERSION: u64 = 2;

    fn read(fields: &Fields) -> Option<Self> {
        let mut course = Self::default();
        for line in fields.unescaped("lessons")?.split_terminator('\n') {
            let (count, lesson) = line.split_once(' ')?;
            course.advance(lesson, count.parse().ok()?);
        }
        Some(course)
    }
}
