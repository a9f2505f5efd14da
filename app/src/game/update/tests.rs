//! The game, played by messages alone.
