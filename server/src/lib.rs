//! The web server. It keeps no state, so any number of replicas can stand behind a proxy.

mod api;
mod assets;
mod base_url;
mod connections;
mod cors;
mod encoding;
mod etag;
mod export;
mod headers;
mod live_reload;
mod logs;
mod manifest;
mod preview;
mod router;
mod serve;
mod site_index;
mod workers;

pub use assets::{Assets, Embedded, File};
pub use base_url::{BaseUrl, BaseUrlError};
pub use connections::{Patience, accept};
pub use export::{ExportError, ExportOptions, export};
pub use router::{Config, Render, router};
pub use serve::{Options, ServeError, serve};
pub use workers::Limits;
