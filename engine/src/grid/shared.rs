use std::{ops::Deref, sync::Arc};

use super::Layout;

/// A puzzle's layout, cheap to clone: its kind's fixed one, unless it has regions or cages.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SharedLayout {
    pub fixed: &'static Layout,
    pub own: Option<Arc<Layout>>,
}

impl From<&'static Layout> for SharedLayout {
    fn from(fixed: &'static Layout) -> Self {
        Self { fixed, own: None }
    }
}

impl Deref for SharedLayout {
    type Target = Layout;

    #[inline]
    fn deref(&self) -> &Layout {
        self.own.as_deref().unwrap_or(self.fixed)
    }
}
