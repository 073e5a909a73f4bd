use cgt_claims::claims::harness::theorem;

use super::february;

#[test]
fn the_leap_years_repeat() {
    theorem((16..100_u32, 0..4_u32), |claim, (century, year)| {
        claim.hard_case("the year ends a century", year == 0);
        let year = 100 * century + year;
        claim.equal(february(year + claim.given::<u32>("cycle")), february(year));
    });
}
