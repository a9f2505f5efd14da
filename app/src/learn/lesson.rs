//! A lesson's state: its example, then exercise after exercise. Nothing here touches the browser.

use engine::{
    Genre,
    course::{Stop, Topic},
    exercise::{Attempt, Demonstration, Exercise, Problem, Verdict},
    grid::Square,
    logic::Technique,
};
use say::{Text, learn};

use super::{
    guided::Guided,
    practice::Practice,
    screen::{Input, Screen, Tone},
    slides::Slides,
};
use crate::{components::Speech, words};

pub struct Lesson {
    pub stop: Stop,
    /// Exercises solved, here and on earlier visits.
    pub solved: u32,
    pub speech: Speech,
    /// Changes when the answers still to come from the worker are no longer wanted.
    pub ticket: u32,
    opening: Opening,
    part: Part,
    practice: Option<Practice>,
    cursor: Option<Square>,
    /// Stands in for the usual words until the next input.
    remark: Option<(Tone, Text)>,
}

enum Opening {
    Guided(Guided),
    Example(Slides),
}

enum Part {
    Opening,
    /// For an exercise. The board before it stays on show.
    Waiting,
    Practice,
    Answer(Slides),
}

/// What the lesson needs done.
#[derive(Debug, PartialEq, Eq)]
pub enum Need {
    Exercise(Stop),
    Verdict(Box<Problem>, Attempt),
    Puzzle(Technique, Genre),
    /// One more exercise is to be counted.
    Credit,
}

impl Lesson {
    /// With no example, it is the guided game.
    pub fn new(stop: Stop, example: Option<Demonstration>) -> Self {
        let guided = || Opening::Guided(Guided::new(stop.genre.game()));
        Self {
            stop,
            solved: 0,
            speech: Speech::default(),
            ticket: 0,
            opening: example.map_or_else(guided, |it| Opening::Example(Slides::new(it))),
            part: Part::Opening,
            practice: None,
            cursor: None,
            remark: None,
        }
    }

    pub fn is_practising(&self) -> bool {
        !matches!(self.part, Part::Opening)
    }

    pub fn take(&mut self, input: Input) -> Option<Need> {
        let before = self.screen();
        if matches!(input, Input::Number(digit) if before.keys.iter().all(|key| key.digit != digit))
        {
            return None;
        }
        self.remark = None;
        let need = self.follow(input);
        let after = self.screen();
        let is_entry = matches!(input, Input::Number(_)) && need.is_none();
        if after.words() != before.words() || is_entry && after.tone == Tone::Wrong {
            self.speech.say(after.words());
        } else if let (Input::Number(digit), true) = (input, is_entry) {
            self.speech.say(match after.keys[digit.index()].is_chosen {
                None => learn::digit_entered(digit),
                Some(true) => learn::digit_on(digit),
                Some(false) => learn::digit_off(digit),
            });
        } else if matches!(input, Input::Tap(_) | Input::Clear)
            && after.offered(0) == Some(Input::Check)
        {
            self.speech.say(learn::squares_marked(after.diagram.selection.len()));
        }
        need
    }

    fn follow(&mut self, input: Input) -> Option<Need> {
        if let Input::Reach(square) | Input::Tap(square) = input {
            self.cursor = Some(square);
        }
        let is_under_way = self.practice.as_ref().is_some_and(|it| !it.is_solved());
        match (input, &mut self.part, &mut self.opening) {
            (Input::Deal, ..) => {
                let Topic::Technique(technique) = self.stop.topic else { return None };
                return Some(Need::Puzzle(technique, self.stop.genre));
            }
            (Input::ShowExample, ..) => self.go_to(Part::Opening),
            (Input::Practise, ..) if is_under_way => self.go_to(Part::Practice),
            (Input::Practise | Input::NewExercise, ..) => {
                self.go_to(Part::Waiting);
                return Some(Need::Exercise(self.stop));
            }
            (Input::ShowAnswer, ..) => {
                let mut slides = Slides::new(self.practice.take()?.exercise.into());
                slides.turn(1);
                self.go_to(Part::Answer(slides));
            }
            (Input::Turn(by), Part::Answer(slides), _)
            | (Input::Turn(by), Part::Opening, Opening::Example(slides)) => {
                slides.turn(by);
            }
            (Input::Number(digit), _, Opening::Guided(guided)) => {
                self.cursor = guided.enter(self.cursor, digit);
                return guided.is_finished().then_some(Need::Credit);
            }
            (_, Part::Practice, _) => {
                let practice = self.practice.as_mut()?;
                if let Some(attempt) = practice.take(input, self.cursor) {
                    return Some(Need::Verdict(practice.exercise.problem.clone().into(), attempt));
                }
                if let Input::Number(digit) = input
                    && practice.screen(None).keys[digit.index()].is_chosen.is_none()
                {
                    self.remark = Some((Tone::Wrong, learn::select_first()));
                }
            }
            _ => {}
        }
        None
    }

    fn go_to(&mut self, part: Part) {
        (self.part, self.cursor) = (part, None);
        self.ticket += 1;
    }

    pub fn begin(&mut self, exercise: Exercise) {
        self.practice = Some(Practice::new(exercise));
        self.go_to(Part::Practice);
        self.announce();
    }

    /// Says whether that solved the exercise, which happens only once.
    pub fn hear(&mut self, attempt: Attempt, verdict: Verdict) -> bool {
        let Some(practice) = self.practice.as_mut().filter(|it| !it.is_solved()) else {
            return false;
        };
        if matches!(attempt, Attempt::Pattern(_)) && verdict.is_right {
            self.cursor = None;
        }
        practice.hear(attempt, verdict);
        let is_solved = practice.is_solved();
        self.solved += u32::from(is_solved);
        self.announce();
        is_solved
    }

    pub fn fail(&mut self, cause: &str) {
        self.remark = Some((Tone::Wrong, words::sentence(cause)));
        self.announce();
    }

    fn announce(&mut self) {
        self.speech.say(self.screen().words());
    }

    pub fn screen(&self) -> Screen {
        let opening = || match &self.opening {
            Opening::Guided(guided) => guided.screen(self.cursor),
            Opening::Example(it) => it.screen(
                learn::example_step,
                (learn::try_it_yourself(), Input::Practise),
                self.cursor,
            ),
        };
        let practice = || self.practice.as_ref().map(|it| it.screen(self.cursor));
        let mut screen = match &self.part {
            Part::Opening => opening(),
            Part::Practice => practice().unwrap_or_else(opening),
            Part::Answer(it) => it.screen(
                learn::answer_step,
                (learn::try_another(), Input::NewExercise),
                self.cursor,
            ),
            Part::Waiting => Screen {
                heading: learn::one_moment(),
                text: learn::setting_up().into(),
                tone: Tone::Plain,
                keys: Vec::new(),
                offers: [
                    self.remark.as_ref().map(|_| (learn::try_again(), Input::NewExercise)),
                    None,
                    None,
                ],
                ..practice().unwrap_or_else(opening)
            },
        };
        let goal = self.stop.goal();
        if self.stop.topic != Topic::Rules {
            screen.progress = (self.solved.min(goal) as usize, goal as usize);
        }
        let is_solved = self.practice.as_ref().is_some_and(Practice::is_solved);
        if matches!(self.part, Part::Practice) && is_solved && self.solved >= goal {
            screen.leads_on = true;
            if self.solved == goal {
                screen.heading = learn::lesson_passed();
            }
        }
        if let Some((tone, text)) = &self.remark {
            (screen.heading, screen.text, screen.tone) =
                (learn::not_yet(), text.to_string(), *tone);
        }
        screen
    }
}

#[cfg(test)]
mod tests {
    use engine::{exercise, grid::Digit, lessons};

    use super::*;

    fn practising(slug: &str) -> Lesson {
        let stop = Stop::all_at(slug).next().unwrap();
        let example = Demonstration::of(
            stop,
            Technique::from_slug(slug)
                .and_then(lessons::of)
                .unwrap()
                .example_in(stop.genre)
                .unwrap(),
        );
        let mut lesson = Lesson::new(stop, Some(example));
        play(&mut lesson, Input::Practise);
        lesson
    }

    /// Does the worker's part at once. Says whether an exercise was solved.
    fn play(lesson: &mut Lesson, input: Input) -> bool {
        match lesson.take(input) {
            Some(Need::Exercise(stop)) => {
                lesson.begin(exercise::pose(stop, lesson.ticket.into()).unwrap())
            }
            Some(Need::Verdict(problem, attempt)) => {
                return lesson.hear(attempt, exercise::judge(&problem, attempt));
            }
            _ => {}
        }
        false
    }

    fn answer(lesson: &Lesson) -> engine::coach::Highlights {
        lesson.practice.as_ref().unwrap().exercise.pages.last().unwrap().highlights.clone()
    }

    #[test]
    fn a_pattern_is_marked_and_then_used_and_three_of_them_pass_the_lesson() {
        let mut lesson = practising("naked-pair");
        for round in 1..=3 {
            let answer = answer(&lesson);
            play(&mut lesson, Input::Check);
            assert_eq!(lesson.screen().tone, Tone::Wrong);
            answer.evidence.iter().for_each(|square| _ = play(&mut lesson, Input::Tap(square)));
            assert_eq!(lesson.speech.words(), "2 squares marked");
            assert!(!play(&mut lesson, Input::Check));
            let struck = answer.removals[0];
            play(&mut lesson, Input::Number(struck.digit));
            assert!(lesson.speech.words().contains("Select a square first"));
            play(&mut lesson, Input::Tap(struck.square));
            assert!(play(&mut lesson, Input::Number(struck.digit)));
            assert!(!play(&mut lesson, Input::Number(struck.digit)));
            assert_eq!(
                (lesson.screen().progress, lesson.screen().leads_on),
                ((round, 3), round == 3)
            );
            play(&mut lesson, Input::NewExercise);
        }
    }

    #[test]
    fn a_look_at_the_example_keeps_the_exercise_and_a_look_at_the_answer_gives_it_up() {
        let mut lesson = practising("scanning");
        let (posed, placed) = (lesson.screen().diagram.puzzle, answer(&lesson).placement.unwrap());
        play(&mut lesson, Input::ShowExample);
        assert_ne!(lesson.screen().diagram.puzzle, posed);
        play(&mut lesson, Input::Practise);
        assert_eq!(lesson.screen().diagram.puzzle, posed);
        play(&mut lesson, Input::ShowAnswer);
        play(&mut lesson, Input::Tap(placed.square));
        assert!(!play(&mut lesson, Input::Number(placed.digit)));
        play(&mut lesson, Input::Practise);
        assert_ne!(lesson.screen().diagram.puzzle, posed);
    }

    #[test]
    fn an_exercise_that_cannot_be_had_says_why_and_can_be_asked_for_again() {
        let mut lesson = practising("scanning");
        lesson.take(Input::NewExercise);
        lesson.fail("the worker is away");
        let screen = lesson.screen();
        assert_eq!(screen.text, "The worker is away.");
        assert_eq!(lesson.take(screen.offered(0).unwrap()), Some(Need::Exercise(lesson.stop)));
    }

    #[test]
    fn the_guided_game_takes_a_number_for_the_square_that_it_points_at_and_only_once() {
        let mut lesson = Lesson::new(Stop { genre: Genre::Futoshiki, topic: Topic::Rules }, None);
        let second = (1, "Step 2 of 5");
        for (number, heading) in [(9, "Step 1 of 5"), (2, "Not quite"), second, second] {
            assert_eq!(lesson.take(Input::Number(Digit::new(number).unwrap())), None);
            assert_eq!(lesson.screen().heading.to_string(), heading);
        }
        assert_eq!(lesson.screen().diagram.cursor, Some(Square::new(2)));
    }
}
