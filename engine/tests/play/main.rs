//! Playing, records and storage, through the engine's public interface.

mod backup;
mod links;
mod progress;
mod properties;
mod samples;
mod saving;
mod session;
mod support;
