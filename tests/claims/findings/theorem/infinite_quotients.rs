// Games whose held-pass quotient is infinite. In each, who wins turns on a race between the numbers
// of two sorts of heap, which no finite table can follow.

use super::closed_form::{ClosedForm, Count};

/// Nim with heaps of at most four.
const SMALL_NIM: ClosedForm<5> = ClosedForm {
    counts: [
        Count::of(&[1]).exact_to(1),
        Count::of(&[2]),
        Count::of(&[3]).exact_to(1),
        Count::of(&[4]).exact_to(1).modulo(6),
        Count::of(&[2]).less(&[4]).exact_to(3).modulo(3),
    ],
    is_lost: |[ones, twos, threes, fours, lead], nim_sum| {
        let lone = twos == 0 && fours > 1 && fours % 6 == 1;
        let even = fours % 2 == 0;
        if ones + threes >= 2 || lead >= 4 {
            nim_sum == Nimber::STAR
        } else if ones == 1 {
            lead <= 1 && lead.rem_euclid(3) == 1
        } else if threes == 1 {
            lead <= 2 && lead.rem_euclid(3) == 2 && !(lone || even && lead == 2)
        } else {
            twos + fours == 0 || lone || even && lead == 3
        }
    },
};

/// 0.14 with heaps of at most eight. Heaps of two and three have no move.
const OCTAL_14: ClosedForm<5> = ClosedForm {
    counts: [
        Count::of(&[1, 7]).exact_to(1),
        Count::of(&[4, 5]),
        Count::of(&[6]).exact_to(3),
        Count::of(&[8]),
        Count::of(&[6]).less(&[8]).exact_to(2),
    ],
    is_lost: |[ones_and_sevens, fours_and_fives, sixes, eights, lead], nim_sum| match (
        ones_and_sevens,
        fours_and_fives,
    ) {
        (0, 0) => eights == 0 && matches!(sixes, 0 | 3),
        (1, 0) if lead <= 2 => nim_sum != Nimber::STAR,
        _ => nim_sum == Nimber::STAR,
    },
};

/// 0.33, in which a move takes one counter or two, with heaps of at most eight. The mover loses at
/// nim-sum 1, but for some exceptions. Heaps of one, four and seven are worth 1, and are called odd.
const OCTAL_33: ClosedForm<8> = ClosedForm {
    counts: [
        Count::of(&[1, 4, 7]).exact_to(1),
        Count::of(&[2, 5]).exact_to(3),
        Count::of(&[3]),
        Count::of(&[4]),
        Count::of(&[6]).exact_to(1),
        Count::of(&[7]),
        Count::of(&[8]).exact_to(1),
        Count::of(&[2, 5]).less(&[8]),
    ],
    is_lost: |[odd, twos_and_fives, threes, fours, sixes, sevens, eights, lead], nim_sum| {
        let exception = match (odd, (twos_and_fives, sixes, eights)) {
            (0, (0, 0, 0)) => threes == 0,
            (0, rest) => matches!(rest, (0, 2.., 1) | (1, 1, 0) | (2, 0, 1) | (3, 0, 0)),
            (1, (_, _, 0)) if sevens == 1 => twos_and_fives >= 2 || sixes >= 1,
            (1, (_, _, 1)) if sevens == 1 => twos_and_fives >= 1 || sixes == 0,
            (1, _) if sevens == 1 => lead >= 0,
            (1, (0 | 1, 0, 0)) => fours == 0,
            (1, rest) => matches!(rest, (0, 1, 0) | (0 | 1, 0, 1) | (2, 0, 0)),
            _ => false,
        };
        (nim_sum == Nimber::STAR) != exception
    },
};

/// Proves a closed form for the sums of the claim's `game`, with heaps up to `max_heap`.
fn certify<const N: usize>(claim: &Claim, rule: &ClosedForm<N>) -> Ruleset {
    let game: Ruleset = claim.given("game");
    let heaps: Vec<_> = game.heaps_to(claim.given("max_heap")).collect();
    claim.certificate(
        "the closed form passes the induction step at every kind of position",
        |claim| {
            let failures = rule.failures(&heaps).into_iter().map(|tally| format!("{tally:?}"));
            claim.finds_no("position at which the step fails", failures);
        },
    );
    game
}

/// With one counter less in the largest heap, the quotient is still finite. Gives that heap.
fn order_one_heap_sooner(claim: &Claim, game: &Ruleset) -> Counters {
    let largest = Counters(claim.given::<u64>("max_heap") - 1);
    let sooner = quotient_under(Play::Pass, std::slice::from_ref(game), largest);
    claim.figure("order_before", sooner.order());
    largest
}

/// Checks that `company(m)` separates `member(m)` from every later member, where m is even and
/// positive. The closed form speaks for long sums, and a search has to agree on the first few.
fn parts_pairwise<const N: usize>(
    claim: &Claim,
    rule: &ClosedForm<N>,
    member: impl Fn(usize) -> Heaps,
    company: impl Fn(usize) -> Heaps,
) {
    let sums = |m, later| [m, later].map(|count| &member(count) + &company(m));
    claim.for_all((1..40_usize, 1..40_usize), |claim, (half, more)| {
        let [one, other] = sums(2 * half, 2 * (half + more)).map(|sum| rule.outcome(&sum));
        claim.differ(one, other);
    });
    let mut search = Searcher::new(Play::Pass);
    for sum in sums(2, 4) {
        claim.equal(search.outcome(&sum), rule.outcome(&sum));
    }
}

/// With the pass unspent, the rule `SMALL_NIM` names the winner of every sum of Nim heaps of at most
/// four. Beside two odd heaps the pass is just one more counter. With fewer, the winner depends on
/// the lead of the twos over the fours.
#[test]
fn with_a_pass_a_closed_form_decides_every_sum_of_nim_heaps_up_to_four() {
    theorem_in_steps(|claim| {
        let nim = certify(claim, &SMALL_NIM);
        let mut search = Searcher::new(Play::Pass);
        let counts = (0..3_usize, 0..12_usize, 0..3_usize, 0..9_usize);
        let few_odd = (0..2_usize, 0..12_usize, 0..9_usize);
        let few_odd = few_odd.prop_map(|(ones, twos, fours)| (ones, twos, 1 - ones, fours));
        claim.for_all(prop_oneof![counts, few_odd], |claim, (ones, twos, threes, fours)| {
            let sizes = [vec![1; ones], vec![2; twos], vec![3; threes], vec![4; fours]];
            let position = sum(&nim, sizes.concat());
            for position in position.options().chain([position.clone()]) {
                let outcome = search.outcome(&position);
                claim.equal(SMALL_NIM.outcome(&position), outcome);
                let (lost, star) = (outcome == Outcome::P, grundy(&position) == Nimber::STAR);
                claim.hard_case("a loss whose nim-sum is not 1", lost && !star);
                claim.hard_case("a win whose nim-sum is 1", !lost && star);
            }
        });
    });
}

/// An even number of fours is lost beside three more twos than that, and beside no other number of
/// twos. So no two such sums are in one class. Under misère play the same heaps have a small quotient.
#[test]
fn the_held_pass_quotient_of_nim_with_heaps_up_to_four_is_infinite() {
    theorem_in_steps(|claim| {
        let (nim, lead) = (certify(claim, &SMALL_NIM), claim.given::<usize>("lead"));
        let [fours, twos] = [4, 2].map(|size| {
            let nim = &nim;
            move |count| sum(nim, vec![size; count])
        });
        parts_pairwise(claim, &SMALL_NIM, fours, |m| twos(m + lead));
        claim.for_all((1..20_usize, 0..50_usize), |claim, (half, n)| {
            let outcome = SMALL_NIM.outcome(&(&fours(2 * half) + &twos(n)));
            claim.equal(outcome, Outcome::impartial(n != 2 * half + lead));
        });

        order_one_heap_sooner(claim, &nim);
        let misere = quotient_under(Play::Misere, &[nim], claim.given("max_heap"));
        claim.figure("misere_order", misere.order());
    });
}

/// One counter and an even number of eights are lost beside an odd number of sixes just when the
/// sixes lead by at most two.
#[test]
fn the_held_pass_quotient_of_octal_14_is_infinite_from_heap_eight() {
    theorem_in_steps(|claim| {
        let game = certify(claim, &OCTAL_14);
        let member = |m| sum(&game, [vec![1], vec![8; m]].concat());
        parts_pairwise(claim, &OCTAL_14, member, |m| sum(&game, vec![6; m + 3]));
        claim.figure("heap_before", order_one_heap_sooner(claim, &game));
    });
}

/// A seven and some eights are won beside as many twos, and lost if there are more eights by an even
/// number. The games 0.22 and 0.23 are the same, with a counter in each heap that need not be taken.
#[test]
fn the_held_pass_quotients_of_octal_22_23_and_33_are_infinite() {
    theorem_in_steps(|claim| {
        let game = certify(claim, &OCTAL_33);
        let member = |m| sum(&game, [vec![7], vec![8; m]].concat());
        parts_pairwise(claim, &OCTAL_33, member, |m| sum(&game, vec![2; m]));
        claim.figure("heap_before", order_one_heap_sooner(claim, &game));

        claim.certificate("the other games have the same trees, one heap later", |claim| {
            let mut arena = Arena::default();
            let mut tree = |game, size| arena.form_of_heaps(&sum(game, [size])).in_budget();
            let others = claim.given_list::<Ruleset>("one_heap_later");
            for (other, size) in itertools::iproduct!(&others, 0..=claim.given("max_heap")) {
                claim.equal(tree(other, size + 1), tree(&game, size));
            }
        });
    });
}
