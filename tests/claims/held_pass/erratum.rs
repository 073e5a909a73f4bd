//! Where the essay claims more than is true.

use super::study::{Study, names};
use crate::harness::erratum;

/// The essay explains each value that keeps to one class by its having only one component. Value 0
/// has two. They are in one class, and a theorem shows that no company could ever part them.
#[test]
fn value_zero_stays_whole_although_two_components_have_it() {
    erratum(|claim| {
        let study = Study::given(claim);
        let classes = study.classes();
        let of_zero = classes.iter().filter(|class| class.iter().any(|heap| heap.grundy() == 0));
        claim.figures("classes_of_value_zero", of_zero.map(|class| names(class)));
    });
}
