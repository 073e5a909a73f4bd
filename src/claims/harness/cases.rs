//! A theorem's cases with their type taken away, so that proptest's runner is compiled once and not
//! once for each theorem.

use std::fmt;

use proptest::{
    strategy::{NewTree, Strategy, ValueTree},
    test_runner::TestRunner,
};

/// One case, ready to be checked.
pub(super) struct Case<'a> {
    pub shown: String,
    pub check: Box<dyn FnOnce() + 'a>,
}

/// The way to draw a case.
pub(super) struct Cases<'s, 'a: 's>(pub &'s dyn Fn(&mut TestRunner) -> NewTree<Self>);

impl<'a> Strategy for Cases<'_, 'a> {
    type Tree = Box<dyn ValueTree<Value = Case<'a>> + 'a>;
    type Value = Case<'a>;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        self.0(runner)
    }
}

impl fmt::Debug for Case<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.shown)
    }
}

impl fmt::Debug for Cases<'_, '_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the cases")
    }
}
