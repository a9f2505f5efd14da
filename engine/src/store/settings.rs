use super::Vault;
use crate::record::{self, Fields, Record};

pub(super) const KEY: &str = "settings";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    Coach,
    Sound,
    TidyNotes,
    NumberFirst,
    CountRemaining,
    LightNotes,
    HideClock,
    LeftHanded,
    KeepAwake,
    LetterKeys,
}

impl Switch {
    /// The stored name, and whether it is on until the player says otherwise.
    const fn definition(self) -> (&'static str, bool) {
        match self {
            Self::Coach => ("coach", false),
            Self::Sound => ("sound", false),
            Self::TidyNotes => ("tidy-notes", true),
            Self::NumberFirst => ("number-first", false),
            Self::CountRemaining => ("count-remaining", true),
            Self::LightNotes => ("light-notes", true),
            Self::HideClock => ("hide-clock", false),
            Self::LeftHanded => ("left-handed", false),
            Self::KeepAwake => ("keep-awake", false),
            Self::LetterKeys => ("letter-keys", true),
        }
    }
}

/// The switches that the player has set. Names from a later version are kept.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// Names, each followed by a space.
    on: String,
    off: String,
}

fn names(list: &str) -> impl Iterator<Item = &str> {
    list.split_terminator(' ')
}

impl Settings {
    pub fn is_on(&self, switch: Switch) -> bool {
        let (name, by_default) = switch.definition();
        let is_in = |list| names(list).any(|known| known == name);
        is_in(&self.on) || by_default && !is_in(&self.off)
    }

    fn set(&mut self, switch: Switch, on: bool) {
        let (name, _) = switch.definition();
        for (list, takes_it) in [(&mut self.on, on), (&mut self.off, !on)] {
            let kept = names(list).filter(|&known| known != name).chain(takes_it.then_some(name));
            *list = kept.fold(String::new(), |list, name| list + name + " ");
        }
    }
}

impl Record for Settings {
    fn read(fields: &Fields) -> Option<Self> {
        Some(Self { on: fields.text("on")?.into(), off: fields.text("off")?.into() })
    }
}

impl Vault {
    pub fn settings(&mut self) -> Settings {
        self.read(KEY).unwrap_or_default()
    }

    pub fn set_switch(&mut self, switch: Switch, on: bool) -> Settings {
        let mut settings = self.settings();
        settings.set(switch, on);
        let text = record::encode(&|out| {
            out.text("on", &settings.on);
            out.text("off", &settings.off);
        });
        self.set(KEY, Some(text), None);
        settings
    }
}
