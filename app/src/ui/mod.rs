//! Small pieces of interface.
//!
//! They return `AnyView`, so that each is compiled into the wasm once however often it is used.

mod block;
mod button;
mod icon;
mod markup;
mod qr;
mod speech;
mod stars;
mod steady;
mod trouble;

pub use block::{Block, group};
pub use button::Button;
pub use icon::Icon;
pub use markup::{
    described_link, drawing, flag, heading, link, live, nothing, paragraph, span, technique_links,
};
pub use qr::qr_code;
pub use speech::Speech;
pub use stars::star_list;
pub use steady::Look;
pub use trouble::trouble_notice;
