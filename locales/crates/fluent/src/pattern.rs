//! One message, from Fluent's syntax to a catalogue's pieces.

use std::collections::BTreeSet;

use catalogue::{Form, Key, Message, Piece, Plural, Selector};
use fluent_syntax::{
    ast::{self, Expression, InlineExpression as Inline, PatternElement, VariantKey},
    unicode::unescape_unicode_to_string,
};

use crate::{
    Faults,
    source::{Kind, Parameter},
};

const SENTENCE_ENDS: [char; 3] = ['.', '?', '!'];
/// The variable that holds the form which a message was asked for.
const FORM: &str = "form";

/// An error ends a sentence that starts with the message's name.
pub fn compile(entry: &ast::Message<String>, parameters: &[Parameter]) -> Result<Message, String> {
    let scope = Scope(parameters);
    let mut pattern = scope.pattern(entry.value.as_ref().ok_or("has no words")?)?;
    if is_sentence(&pattern) && !matches!(pattern[0], Piece::Words(_)) {
        pattern.insert(0, Piece::Capital);
    }
    let mut gender = String::new();
    for attribute in &entry.attributes {
        match (&*attribute.id.name, &attribute.value.elements[..]) {
            ("gender", [PatternElement::TextElement { value }]) => gender.clone_from(value),
            (name, _) => return Err(format!("has .{name}, and only a plain .gender is known")),
        }
    }
    let mut used = BTreeSet::new();
    visit(&pattern, &mut |piece| match piece {
        Piece::Argument(place, _) | Piece::Choice(Selector::Number(place), _) => {
            used.insert(usize::from(*place));
        }
        _ => {}
    });
    match parameters.iter().enumerate().find(|(place, it)| it.is_shown && !used.contains(place)) {
        Some((_, lost)) => Err(format!("leaves out ${}", lost.name)),
        None => Ok(Message { pattern, gender }),
    }
}

pub fn visit(pattern: &[Piece], see: &mut dyn FnMut(&Piece)) {
    for piece in pattern {
        see(piece);
        if let Piece::Choice(_, variants) = piece {
            variants.iter().for_each(|(_, pattern)| visit(pattern, see));
        }
    }
}

/// A misspelt form would quietly give the plain one.
pub fn check_forms(code: &str, messages: &[((&str, &str), &Message)], faults: &mut Faults) {
    let mut offered = Vec::new();
    for (_, message) in messages {
        visit(&message.pattern, &mut |piece| {
            if let Piece::Choice(Selector::Form, variants) = piece {
                offered.extend(variants.iter().map(|(key, _)| key.clone()));
            }
        });
    }
    for ((section, name), message) in messages {
        visit(&message.pattern, &mut |piece| match piece {
            Piece::Argument(_, Form::Named(form))
                if !offered.contains(&Key::Name(form.clone())) =>
            {
                let cause = format!("asks for the form “{form}”, which no message has");
                faults.0.push(format!("{code}/{section}.ftl: {name} {cause}"));
            }
            _ => {}
        });
    }
}

fn is_sentence(pattern: &[Piece]) -> bool {
    match pattern.last() {
        Some(Piece::Words(words)) => words.ends_with(SENTENCE_ENDS),
        Some(Piece::Choice(_, variants)) => variants.iter().all(|(_, it)| is_sentence(it)),
        _ => false,
    }
}

/// A stop after a digit or an argument may only make it an ordinal, but then a noun follows.
fn starts_a_sentence(before: &[Piece]) -> bool {
    let Some(Piece::Words(words)) = before.last() else { return false };
    words.strip_suffix(' ').is_some_and(|words| words.ends_with(SENTENCE_ENDS))
}

#[derive(Clone, Copy)]
struct Scope<'a>(&'a [Parameter]);

impl Scope<'_> {
    fn pattern(self, pattern: &ast::Pattern<String>) -> Result<Vec<Piece>, String> {
        let mut pieces = Vec::new();
        for element in &pattern.elements {
            let piece = match element {
                // A long message may be wrapped. A line break that is meant is written `{"\u000A"}`.
                PatternElement::TextElement { value } => Piece::Words(value.replace('\n', " ")),
                PatternElement::Placeable { expression } => self.expression(expression)?,
            };
            match (piece, pieces.last_mut()) {
                (Piece::Words(more), Some(Piece::Words(words))) => *words += &more,
                (piece, _) => {
                    pieces.extend(starts_a_sentence(&pieces).then_some(Piece::Capital));
                    pieces.push(piece);
                }
            }
        }
        Ok(pieces)
    }

    fn expression(self, expression: &Expression<String>) -> Result<Piece, String> {
        match expression {
            Expression::Inline(Inline::StringLiteral { value }) => {
                Ok(Piece::Words(unescape_unicode_to_string(value).into()))
            }
            Expression::Inline(Inline::VariableReference { id }) => {
                Ok(Piece::Argument(self.place(&id.name)?, Form::Plain))
            }
            Expression::Inline(inline) if let Some(("FORM", [phrase, form])) = call(inline) => {
                let form = match form {
                    Inline::StringLiteral { value } => Form::Named(value.clone()),
                    Inline::VariableReference { id } if id.name == FORM => Form::Inherited,
                    _ => return Err("gives FORM neither a name in quotes nor $form".into()),
                };
                Ok(Piece::Argument(self.of_kind(phrase, Kind::Phrase)?, form))
            }
            Expression::Inline(_) => {
                Err("has something in braces that is no argument, FORM or choice".into())
            }
            Expression::Select { selector, variants } => {
                let selector = self.selector(selector)?;
                let mut variants: Vec<_> = variants.iter().collect();
                variants.sort_by_key(|variant| variant.default);
                let compiled = variants.iter().map(|variant| {
                    Ok((key(selector, &variant.key)?, self.pattern(&variant.value)?))
                });
                Ok(Piece::Choice(selector, compiled.collect::<Result<_, String>>()?))
            }
        }
    }

    fn selector(self, selector: &Inline<String>) -> Result<Selector, String> {
        match (selector, call(selector)) {
            (Inline::VariableReference { id }, _) if id.name == FORM => Ok(Selector::Form),
            (_, Some(("COUNT", [it]))) => self.of_kind(it, Kind::Phrase).map(Selector::Count),
            (_, Some(("GENDER", [it]))) => self.of_kind(it, Kind::Phrase).map(Selector::Gender),
            (_, Some(("NUMBER", [it]))) => self.of_kind(it, Kind::Phrase).map(Selector::Number),
            _ => self.of_kind(selector, Kind::Number).map(Selector::Number),
        }
    }

    fn place(self, name: &str) -> Result<u8, String> {
        let place = self.0.iter().position(|parameter| parameter.name == name);
        place.map(|place| place as u8).ok_or(format!("has no argument ${name}"))
    }

    fn of_kind(self, argument: &Inline<String>, kind: Kind) -> Result<u8, String> {
        let Inline::VariableReference { id } = argument else {
            return Err(format!("needs an argument that is a {kind:?} where it has none"));
        };
        let place = self.place(&id.name)?;
        match self.0[usize::from(place)].kind {
            found if found == kind => Ok(place),
            found => Err(format!("uses ${} as a {kind:?}, but it is a {found:?}", id.name)),
        }
    }
}

fn call(inline: &Inline<String>) -> Option<(&str, &[Inline<String>])> {
    let Inline::FunctionReference { id, arguments } = inline else { return None };
    arguments.named.is_empty().then_some((&id.name, &arguments.positional))
}

fn key(selector: Selector, key: &VariantKey<String>) -> Result<Key, String> {
    let (VariantKey::Identifier { name } | VariantKey::NumberLiteral { value: name }) = key;
    if matches!(selector, Selector::Form | Selector::Gender(_)) {
        return Ok(Key::Name(name.clone()));
    }
    Ok(Key::Plural(match &**name {
        "zero" => Plural::Zero,
        "one" => Plural::One,
        "two" => Plural::Two,
        "few" => Plural::Few,
        "many" => Plural::Many,
        "other" => Plural::Other,
        _ => {
            let fault = |_| format!("has [{name}], which is no whole number or plural category");
            return name.parse().map(Key::Exactly).map_err(fault);
        }
    }))
}
