use cgt_claims::claims::harness::search;

use super::february;

#[test]
fn the_leap_years_of_a_span_are_counted() {
    search(|claim| {
        let years = claim.given("first")..=claim.given("last");
        claim.figure("leap_years", years.filter(|&year| february(year) == 29).count());
    });
}
