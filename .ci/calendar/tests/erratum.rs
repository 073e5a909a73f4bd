use cgt_claims::claims::harness::erratum;

use super::february;

#[test]
fn february_may_have_a_day_more() {
    erratum(|claim| claim.figure("days", february(2024)));
}
