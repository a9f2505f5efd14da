use serde::{Deserialize, Serialize};

use super::{Vault, record};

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
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    on: Vec<String>,
    off: Vec<String>,
}

impl Settings {
    pub fn is_on(&self, switch: Switch) -> bool {
        let (name, by_default) = switch.definition();
        let lists = |names: &[String]| names.iter().any(|known| known == name);
        lists(&self.on) || by_default && !lists(&self.off)
    }

    fn set(&mut self, switch: Switch, on: bool) {
        let (name, _) = switch.definition();
        for names in [&mut self.on, &mut self.off] {
            names.retain(|known| known != name);
        }
        if on { &mut self.on } else { &mut self.off }.push(name.into());
    }
}

impl Vault {
    pub fn settings(&mut self) -> Settings {
        self.read(KEY).unwrap_or_default()
    }

    pub fn set_switch(&mut self, switch: Switch, on: bool) -> Settings {
        let mut settings = self.settings();
        settings.set(switch, on);
        self.set(KEY, Some(record::encode(&settings)), None);
        settings
    }
}
