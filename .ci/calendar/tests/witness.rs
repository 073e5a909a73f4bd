use cgt_claims::claims::harness::{
    rstest::{self, rstest},
    witness,
};

use super::february;

#[rstest]
#[case("1800")]
#[case("1900")]
fn a_century_year_may_be_common(#[case] year: &str) {
    witness(|claim| claim.equal(february(claim.plays(year).parse().unwrap()), 28));
}
