//! One attempt at one puzzle: commands go in, events come out.

mod cells;
mod clock;
mod command;
mod conduct;
mod handoff;
mod history;
mod origin;
mod save;
mod session;

pub use cells::Cells;
pub use clock::{Millis, format_time};
pub use command::{Command, Event};
pub use conduct::Conduct;
pub use handoff::{Handoff, HandoffError};
pub use origin::{Choice, Marks, Origin};
pub(crate) use save::Save;
pub use session::{AttemptId, Phase, Session};
