//! Classes of positions, found by search or read from a quotient.

use cgt_claims::{
    Play,
    impartial::{Counters, Element, HeapQuotient, Heaps, Ruleset},
};
use indexmap::IndexMap;
use itertools::Itertools;
use proptest::{collection::vec, prelude::*};

use crate::vocabulary::heaps::{signatures, sum, sums_up_to};

/// Every sum of at most `count` heaps, none above `largest`, the fewest heaps first.
pub fn universe(game: &Ruleset, count: usize, largest: Counters) -> Vec<Heaps> {
    sums_up_to(&game.heaps_to(largest).collect_vec(), count)
}

/// The misère classes into which `tests` sort `positions`, as places in that list.
pub fn classes(positions: &[Heaps], tests: &[Heaps]) -> Vec<Vec<usize>> {
    signatures(positions, tests, Play::Misere).classes()
}

/// At `[p][t]`, the classes into which tests of at most `t` heaps sort positions of at most `p`.
/// As position and as test, a sum acts like the shortest of its class, so those `members` suffice.
pub fn classes_by_length(members: &[Heaps], most: usize) -> Vec<Vec<usize>> {
    let within = |heaps| &members[..members.partition_point(|sum| sum.heaps().len() <= heaps)];
    let played = signatures(within(most), within(most), Play::Misere);
    let found = |p, t| {
        (0..within(p).len()).unique_by(|&at| &played.signature(at)[..within(t).len()]).count()
    };
    (0..=most).map(|p| (0..=most).map(|t| found(p, t)).collect()).collect()
}

/// Each position that is not the first of its class, paired with the one that is.
pub fn substitutions(classes: &[Vec<usize>]) -> Vec<(usize, usize)> {
    classes.iter().flat_map(|class| class[1..].iter().map(|&other| (other, class[0]))).collect()
}

/// A shortest sum in each class of a quotient, the shortest first.
pub fn representatives(quotient: &HeapQuotient) -> IndexMap<Element, Heaps> {
    let game = &quotient.certificate().games[0];
    let heaps = game.ruleset.heaps_to(game.last_heap()).map(Heaps::from).collect_vec();
    let mut found = IndexMap::from([(Element::IDENTITY, Heaps::default())]);
    let mut next = 0;
    while let Some(shorter) = found.get_index(next).map(|(_, sum)| sum.clone()) {
        for sum in heaps.iter().map(|heap| &shorter + heap) {
            found.entry(quotient.value_of(&sum).unwrap()).or_insert(sum);
        }
        next += 1;
    }
    found
}

/// A least set of classes that, used as tests, part every two classes.
pub fn fewest_tests(quotient: &HeapQuotient) -> Vec<Element> {
    let lists = separators(quotient);
    (0..).find_map(|room| meeting_all(&lists.iter().collect_vec(), room)).unwrap()
}

/// For each two classes, the classes of the companies that part them.
fn separators(quotient: &HeapQuotient) -> Vec<Vec<Element>> {
    let lost = |x, z| quotient.is_losing(quotient.product(x, z));
    let parting =
        |[x, y]: [Element; 2]| quotient.elements().filter(move |&z| lost(x, z) != lost(y, z));
    quotient.elements().array_combinations().map(|pair| parting(pair).collect()).collect()
}

/// At most `room` elements that meet every one of `lists`, if there are such. One of them must come
/// from the shortest list, so trying each of its members misses no answer.
fn meeting_all(lists: &[&Vec<Element>], room: usize) -> Option<Vec<Element>> {
    let Some(shortest) = lists.iter().min_by_key(|list| list.len()) else {
        return Some(Vec::new());
    };
    let room = room.checked_sub(1)?;
    shortest.iter().find_map(|chosen| {
        let unmet = lists.iter().copied().filter(|list| !list.contains(chosen)).collect_vec();
        Some([vec![*chosen], meeting_all(&unmet, room)?].concat())
    })
}

/// A sum of any number of heaps, none above `largest`, that stays within `counters` in all.
/// It is the counters, more than the heaps, that make a sum slow to search.
pub fn long_sum(
    game: &Ruleset,
    largest: Counters,
    counters: u64,
) -> impl Strategy<Value = Heaps> + use<> {
    let game = game.clone();
    vec(1..=largest.0, 0..=16).prop_map(move |sizes| {
        let fitting = sizes.into_iter().scan(counters, |left, size| {
            let fits = size <= *left;
            *left -= if fits { size } else { 0 };
            Some(fits.then_some(size))
        });
        sum(&game, fitting.flatten())
    })
}
