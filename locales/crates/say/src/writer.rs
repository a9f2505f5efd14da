//! Puts a [`Text`] into one language's words.

use catalogue::{Catalogue, Form, Key, Message, Piece, Selector};

use crate::{Join, Text, grammar, text::Node};

pub(crate) fn words(catalogue: &Catalogue, text: &Text) -> String {
    Writer::new(catalogue, false).finish(text, "")
}

struct Writer<'a> {
    catalogue: &'a Catalogue,
    written: String,
    starts_sentence: bool,
}

impl<'a> Writer<'a> {
    fn new(catalogue: &'a Catalogue, starts_sentence: bool) -> Self {
        Self { catalogue, written: String::new(), starts_sentence }
    }

    fn finish(mut self, text: &Text, form: &str) -> String {
        self.text(text, form);
        self.written
    }

    fn text(&mut self, text: &Text, form: &str) {
        match &text.0 {
            Node::Message(id, arguments) => {
                self.pattern(&self.message(*id).pattern, arguments, form);
            }
            Node::Number(number) => self.words(&number.to_string()),
            Node::Verbatim(text) => {
                self.starts_sentence = false;
                self.words(text);
            }
            Node::Worded(words) => self.words(words),
            Node::List(join, items) => self.list(items, *join, form),
            Node::Sentences(sentences) => {
                let each =
                    sentences.iter().map(|it| Self::new(self.catalogue, true).finish(it, form));
                let whole = each.map(Text::verbatim).reduce(grammar::next_sentence);
                whole.inspect(|whole| self.text(whole, ""));
            }
        }
    }

    fn message(&self, id: u16) -> &'a Message {
        let message = self.catalogue.messages[usize::from(id)].as_ref();
        message.unwrap_or_else(|| panic!("message {id} is not in this page's bundle"))
    }

    fn words(&mut self, words: &str) {
        let mut letters = words.chars();
        if self.starts_sentence
            && let Some(first) = letters.next()
        {
            self.written.push(self.catalogue.capital(first));
            self.starts_sentence = false;
        }
        self.written += letters.as_str();
    }

    fn list(&mut self, items: &[Text], join: Join, form: &str) {
        let word = |item| Self::new(self.catalogue, false).finish(item, form);
        let is_long = items.len() > 2 && items.iter().any(|it| word(it).contains([',', '、']));
        let mut whole = items.first().cloned().unwrap_or_default();
        for (place, next) in items.iter().enumerate().skip(1) {
            let joined = match (is_long, place + 1 == items.len(), join) {
                (false, false, _) => grammar::list_more,
                (false, true, Join::And) => grammar::list_and,
                (false, true, Join::Or) => grammar::list_or,
                (true, false, _) => grammar::long_list_more,
                (true, true, Join::And) => grammar::long_list_and,
                (true, true, Join::Or) => grammar::long_list_or,
            };
            whole = joined(whole, next.clone());
        }
        self.text(&whole, form);
    }

    fn pattern(&mut self, pattern: &[Piece], arguments: &[Text], form: &str) {
        for piece in pattern {
            match piece {
                Piece::Words(words) => self.words(words),
                Piece::Capital => self.starts_sentence = true,
                Piece::Argument(place, asked) => {
                    let asked = match asked {
                        Form::Plain => "",
                        Form::Named(name) => name,
                        Form::Inherited => form,
                    };
                    self.text(&arguments[usize::from(*place)], asked);
                }
                Piece::Choice(selector, variants) => {
                    let fits = |(key, _): &&(Key, _)| self.fits(key, *selector, arguments, form);
                    if let Some((_, chosen)) = variants.iter().find(fits).or(variants.last()) {
                        self.pattern(chosen, arguments, form);
                    }
                }
            }
        }
    }

    fn fits(&self, key: &Key, selector: Selector, arguments: &[Text], form: &str) -> bool {
        let argument = |place: u8| &arguments[usize::from(place)];
        let is_named = |name: &str| matches!(key, Key::Name(known) if known == name);
        let is_number = |number: i64| {
            [Key::Exactly(number), Key::Plural(self.catalogue.plural(number))].contains(key)
        };
        match selector {
            Selector::Number(place) => {
                matches!(argument(place).0, Node::Number(it) if is_number(it))
            }
            Selector::Count(place) => is_number(count(argument(place))),
            Selector::Gender(place) => is_named(self.gender(argument(place))),
            Selector::Form => is_named(form),
        }
    }

    /// A message's own, or else that of the first phrase within it that has one.
    fn gender(&self, text: &Text) -> &'a str {
        match text.0 {
            Node::Message(id, _) if !self.message(id).gender.is_empty() => &self.message(id).gender,
            _ => text
                .parts()
                .iter()
                .map(|it| self.gender(it))
                .find(|it| !it.is_empty())
                .unwrap_or(""),
        }
    }
}

/// How many things a phrase names, by the longest list within it.
fn count(text: &Text) -> i64 {
    let counts = text.parts().iter().map(count);
    match text.0 {
        Node::List(..) => counts.sum(),
        _ => counts.max().unwrap_or(1),
    }
}
