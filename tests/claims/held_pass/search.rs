//! Counts of classes, set against counts of summaries.

use std::collections::{BTreeMap, BTreeSet};

use cgt_claims::{
    Play,
    claims::index::Plot,
    impartial::{Counters, Heaps, PassValues, Ruleset},
    partizan::Arena,
};
use itertools::Itertools;

use super::study::{Component, Confusion, Study, first, names};
use crate::{
    harness::{Claim, row, search},
    vocabulary::{
        heaps::{signatures, summariser},
        periods::Periodic,
    },
};

fn write_classes(claim: &Claim, study: &Study) {
    let rows = study.classes().into_iter().sorted_by_key(|class| class[0].pair()).map(|class| {
        let held = class.iter().map(|member| member.pair().held).unique().join(" ");
        row![class[0].grundy(), held, names(&class)]
    });
    claim.table("Classes", ["Grundy value", "held value", "components"], rows);
}

/// One study for each row, with its counts and a witness wherever the pair is not enough.
fn write_counts<'a>(
    claim: &Claim,
    heading: &str,
    studies: impl IntoIterator<Item = (String, &'a Study)>,
) {
    let rows = studies.into_iter().map(|(name, study)| {
        let (values, pairs) = (study.count(Component::grundy), study.count(Component::pair));
        let witness = first(&study.confusions(Component::pair));
        row![name, study.pool.len(), values, pairs, study.classes().len(), witness]
    });
    let header = [heading, "components", "values", "pairs", "classes", "the pair confuses"];
    claim.table(format!("Counts by {heading}"), header, rows);
}

/// Checks that some numbers run with no gap between the two ends that are stated under `key`.
fn range(claim: &Claim, key: &str, numbers: BTreeSet<u64>) {
    claim.figures(key, numbers.first().into_iter().chain(numbers.last()));
    claim.holds(numbers.iter().tuple_windows().all(|(a, b)| a + 1 == *b), "the range has no gap");
}

/// The essay's measurement: every component beside every company.
#[test]
fn short_companies_sort_the_pool_into_classes() {
    search(|claim| {
        let study = Study::given(claim);
        claim.figure("components", study.pool.len());
        let sizes = study.pool.iter().map(|component| component.heap.counters());
        claim.figure("smallest", sizes.min().unwrap_or_default());
        let lengths = study.companies.iter().map(|company| company.heaps().len());
        claim.figure("fewest_in_company", lengths.filter(|&heaps| heaps > 0).min().unwrap_or(0));
        claim.figure("companies", study.companies.len());
        claim.figure("classes", study.classes().len());
        write_classes(claim, &study);
    });
}

/// That count is only a floor. Companies of three heaps already raise it.
#[test]
fn longer_companies_find_more_classes() {
    search(|claim| {
        let short = Study::given(claim);
        let long =
            Study::of(&claim.given_list("games"), claim.given("size"), claim.given("longer"));
        let [few, more] = [&short, &long].map(|study| study.classes().len());
        claim.holds(few < more, "the longer companies split a class");
        claim
            .line(format!("{few} classes become {more}, under {} companies", long.companies.len()));
        write_classes(claim, &long);
    });
}

/// A summary that takes fewer values than there are classes cannot be enough. Recording whether a
/// component is empty adds nothing, because none of them is.
#[test]
fn each_short_summary_takes_fewer_values_than_there_are_classes() {
    search(|claim| {
        let study = Study::given(claim);
        claim.figure("components", study.pool.len());
        claim.figure("values", study.count(Component::grundy));
        claim.figure("with_empty_bit", study.count(|heap| (heap.grundy(), heap.moves() == 0)));
        claim.figure("pairs", study.count(Component::pair));
        claim.figure("classes", study.classes().len());
        claim.line(format!("Values confuse {}", first(&study.confusions(Component::grundy))));
        claim.line(format!("Pairs confuse {}", first(&study.confusions(Component::pair))));
    });
}

/// The one class that the pair misses is a narrow thing: a single company brings it out.
#[test]
fn under_short_companies_the_pair_misses_only_the_split_between_kayles_three_and_six() {
    search(|claim| {
        let study = Study::given(claim);
        let confusions = study.confusions(Component::pair);
        let companies = confusions.iter().flat_map(|found| &found.companies).unique();
        claim.figures("companies", companies);
        let rows = claim.given_list::<Heaps>("rows");
        let named =
            |found: &Confusion| found.heaps.iter().filter(|heap| rows.contains(heap)).count();
        claim.holds(confusions.iter().any(|found| named(found) == 2), "the rows are confused");
        claim.holds(confusions.iter().all(|found| named(found) > 0), "one is in every confusion");
        let rows = confusions.iter().map(|Confusion { heaps: [one, other], companies }| {
            row![one, other, companies.iter().join("; ")]
        });
        claim.table("Equal pairs, different classes", ["one", "other", "separated by"], rows);
    });
}

/// The pool grows, and the companies grow with it. The pair keeps up for a while and then falls
/// behind, though never as far as the Grundy value. The essay gives figures for the `quoted` sizes.
#[test]
fn the_classes_outgrow_the_pairs_as_the_pool_grows() {
    search(|claim| {
        let sizes = 1..=claim.given::<u64>("max_size");
        let studies: BTreeMap<_, _> =
            sizes.map(|size| (size, Study::at(claim, Counters(size)))).collect();
        let series = |count: fn(&Study) -> usize| {
            studies.iter().map(move |(&size, study)| (size, count(study)))
        };
        let classes = series(|study| study.classes().len());
        let pairs = series(|study| study.count(Component::pair));
        let values = series(|study| study.count(Component::grundy));

        let quoted = claim.given_list::<u64>("quoted");
        for (key, counts) in [("classes", classes.clone()), ("pairs", pairs.clone())] {
            claim.figures(key, counts.filter(|(size, _)| quoted.contains(size)).map(|(_, n)| n));
        }
        let enough =
            studies.values().take_while(|study| study.confusions(Component::pair).is_empty());
        claim.figure("pair_enough_to", enough.clone().count());
        claim.figure("components_then", enough.last().map_or(0, |study| study.pool.len()));
        let ahead = classes.clone().zip(pairs.clone()).find(|(classes, pairs)| classes > pairs);
        claim.figure("pair_fails_at", ahead.map_or(0, |((size, _), _)| size));
        let lead = |over: Vec<(u64, usize)>| {
            let quoted = classes.clone().zip(over).filter(|((size, _), _)| quoted.contains(size));
            quoted.map(|((_, classes), (_, other))| classes as i64 - other as i64).collect_vec()
        };
        let [on_pairs, on_values] = [pairs.clone().collect(), values.clone().collect()].map(lead);
        claim.holds(classes.clone().is_sorted_by(|a, b| a.1 < b.1), "each size adds a class");
        claim.holds(on_pairs.is_sorted() && on_pairs.first() < on_pairs.last(), "the gap widens");
        let further = on_values.iter().zip(on_pairs).map(|(values, pairs)| values - pairs);
        claim
            .holds(further.is_sorted_by(|a, b| 0 < *a && a <= b), "the values fall further behind");

        write_counts(claim, "size", studies.iter().map(|(size, study)| (size.to_string(), study)));
        let plot = Plot::lines("Held-pass classes by size", "largest component", "how many");
        claim.chart(
            plot.series("classes", classes).series("pairs", pairs).series("Grundy values", values),
        );
    });
}

/// Why the Grundy values fall behind: only Nim keeps bringing new ones. The other two games have
/// periods, and so finitely many values in all.
#[test]
fn the_kayles_and_dawson_heaps_of_the_pool_share_a_few_grundy_values() {
    search(|claim| {
        let games = claim.given_list::<Ruleset>("games");
        let pool = Component::pool(&games, claim.given("size"));
        claim.figure("components", pool.len());
        claim.figure("values", pool.iter().map(Component::grundy).unique().count());
        let rows = games.iter().filter_map(|game| {
            let proved = Periodic::proved(game, claim.given("certificate_heaps"));
            claim.holds(proved.is_some(), format!("{game} has a period"));
            proved.map(|values| row![game, values.period, values.occurring().iter().join(" ")])
        });
        claim.table("Grundy values of every heap", ["game", "period", "values"], rows);
    });
}

/// Each game is studied alone, with companies from its own heaps. Only Dawson's chess defeats the
/// pair.
#[test]
fn on_small_heaps_the_pair_is_enough_within_nim_or_kayles_but_not_within_dawson() {
    search(|claim| {
        let games = claim.given_list::<Ruleset>("games").into_iter();
        let study = |game: &Ruleset| {
            Study::of(std::slice::from_ref(game), claim.given("size"), claim.given("company"))
        };
        let studies = games.map(|game| (game.to_string(), study(&game))).collect_vec();
        claim.figures("classes", studies.iter().map(|(_, study)| study.classes().len()));
        claim.figures("pairs", studies.iter().map(|(_, study)| study.count(Component::pair)));
        let nim = study(&Ruleset::NIM);
        claim.figure("nim_values", nim.count(Component::grundy));
        claim.figure("nim_classes_a_heap", format!("{}/{}", nim.classes().len(), nim.pool.len()));
        let confusions = studies.iter().flat_map(|(_, study)| study.confusions(Component::pair));
        claim.figure("heaps_confused", confusions.flat_map(|found| found.heaps).unique().count());
        let failing =
            studies.iter().filter(|(_, study)| !study.confusions(Component::pair).is_empty());
        claim.figures("pair_fails_in", failing.map(|(game, _)| game));
        write_counts(claim, "game", studies.iter().map(|(game, study)| (game.clone(), study)));
    });
}

/// Any two of the games together defeat it, even Nim and Kayles, which are each safe alone.
#[test]
fn in_the_table_by_ruleset_every_mixture_has_more_classes_than_pairs() {
    search(|claim| {
        let study =
            |games: &[Ruleset]| Study::of(games, claim.given("size"), claim.given("company"));
        let games = claim.given_list::<Ruleset>("games");
        let most_alone = games.chunks(1).map(|game| study(game).classes().len()).max();
        let mixtures = games.into_iter().combinations(2);
        let studies = mixtures.map(|games| (study(&games), games)).collect_vec();
        for (mixed, _) in &studies {
            let classes = mixed.classes().len();
            claim.holds(classes > mixed.count(Component::pair), "the classes outnumber the pairs");
            claim.holds(Some(classes) > most_alone, "the mixture has more classes than any game");
        }
        let named = studies.iter().map(|(study, games)| (games.iter().join(" and "), study));
        write_counts(claim, "mixture", named);
    });
}

/// The extra classes lie at the small values, which all three games take.
#[test]
fn in_the_essays_pool_only_small_grundy_values_split_into_several_classes() {
    search(|claim| {
        let study = Study::given(claim);
        let by_value = study.classes().into_iter().into_group_map_by(|class| class[0].grundy());
        let by_value: BTreeMap<_, _> = by_value.into_iter().collect();
        let split_in = |parts| by_value.iter().filter(move |(_, classes)| classes.len() == parts);
        claim.figure("components", study.pool.len());
        claim.figure("values", by_value.len());
        let parts: BTreeSet<_> = by_value.values().map(Vec::len).filter(|&n| n > 1).collect();
        claim.figures("split_into", parts.iter().rev());
        for (key, &parts) in ["most_split", "less_split"].into_iter().zip(parts.iter().rev()) {
            claim.figures(key, split_in(parts).map(|(value, _)| value));
        }
        claim.figure("whole", split_in(1).count());

        let others = study.pool.iter().filter(|member| !member.heap.is_nim());
        let taken: BTreeSet<_> = others.map(Component::grundy).collect();
        let alone = study.pool.iter().filter(|member| !taken.contains(&member.grundy()));
        range(claim, "nim_alone_heaps", alone.clone().map(|it| it.heap.counters().0).collect());
        range(claim, "nim_alone_values", alone.map(Component::grundy).collect());
        range(claim, "other_games_take", taken);
        let rows = by_value.iter().map(|(value, classes)| {
            row![value, classes.len(), classes.iter().map(|class| names(class)).join(" | ")]
        });
        claim.table("Classes by Grundy value", ["value", "classes", "components"], rows);
    });
}

/// The deeper summary confuses nothing, here or in any smaller pool, whose companies are among
/// these. It also parts some components that share a class.
#[test]
fn one_move_down_is_enough_for_the_essays_pool() {
    search(|claim| {
        let study = Study::given(claim);
        let (classes, pairs) = (study.classes().len(), study.count(Component::pair));
        claim.figure("components", study.pool.len());
        claim.figure("classes", classes);
        claim.figure("pairs", pairs);
        claim.figure("merged_by_pairs", classes.saturating_sub(pairs));
        claim.figure("summaries", study.count(Component::one_move_down));
        claim.figure("confused", study.confusions(|heap| heap.profile.below.clone()).len());
        let by_depth =
            [study.confusions(Component::pair), study.confusions(Component::one_move_down)];
        claim.figure("moves_down", by_depth.iter().take_while(|it| !it.is_empty()).count());
        let parted = study.classes().into_iter().filter_map(|class| {
            let summaries = class.iter().map(|member| member.one_move_down()).unique().count();
            (summaries > 1).then(|| row![names(&class), summaries])
        });
        claim.table("Classes with several summaries", ["components", "summaries"], parted);
    });
}

/// That success is cheap. Far beyond the essay's pool, two components agree one move down only when
/// they are the same game, and then no test could fail. The next size has the first true repeat.
#[test]
fn small_components_agree_one_move_down_only_when_their_trees_are_equal() {
    search(|claim| {
        let (size, mut arena) = (claim.given::<Counters>("size"), Arena::default());
        let pool = Component::pool(&claim.given_list("games"), Counters(size.0 + 1));
        let (mut rows, mut repeats) = (Vec::new(), false);
        for (place, later) in pool.iter().enumerate() {
            let alike = |earlier: &&Component| earlier.one_move_down() == later.one_move_down();
            let Some(earlier) = pool[..place].iter().find(alike) else { continue };
            let heaps = [&earlier.heap, &later.heap];
            let same = heaps.iter().map(|heap| arena.form_of_heaps(heap).unwrap()).all_equal();
            let within = heaps.iter().all(|heap| heap.counters() <= size);
            claim.holds(same || !within, format!("{heaps:?} have one tree"));
            repeats |= !same;
            rows.push(row![heaps[0], heaps[1], if same { "same" } else { "different" }]);
        }
        claim.holds(repeats, "one size more has different trees with one summary");
        claim.table("Equal summaries, to one size more", ["one", "other", "trees"], rows);
    });
}

/// Asking for the held value of each sum, and not only for its winner, is a finer test.
#[test]
fn held_values_in_company_make_more_classes_than_outcomes() {
    search(|claim| {
        let (study, mut values) = (Study::given(claim), summariser::<PassValues>());
        let mut held = |heap: &Heaps| {
            study.companies.iter().map(|company| values(&(heap + company)).held).collect_vec()
        };
        let parts = |class: Vec<&Component>| {
            let groups = class.into_iter().into_group_map_by(|member| held(&member.heap));
            groups.values().map(|group| names(group)).sorted().collect_vec()
        };
        let classes = study.classes().into_iter().map(parts).collect_vec();
        let finer = classes.iter().flatten().count();
        claim.holds(finer > classes.len(), "held values split some class");
        claim.line(format!("{} classes by outcome, {finer} by held value", classes.len()));
        for parts in classes.iter().filter(|parts| parts.len() > 1) {
            claim.line(format!("Split: {}", parts.join(" | ")));
        }
    });
}

/// The essay's untried candidates for a third number. Two of them rescue the pair against
/// companies of two heaps, though a witness shows that three heaps defeat both. The last does not.
#[test]
fn the_number_of_moves_or_the_longest_play_rescues_the_pair_against_short_companies() {
    search(|claim| {
        let study = Study::given(claim);
        let values_below = |heap: &Component| {
            heap.profile.below.iter().map(|pair| pair.grundy).dedup().collect_vec()
        };
        let thirds = [
            ("number of moves", study.confusions(|heap| (heap.pair(), heap.moves()))),
            ("longest play", study.confusions(|heap| (heap.pair(), heap.profile.longest))),
            ("values after a move", study.confusions(|heap| (heap.pair(), values_below(heap)))),
        ];
        claim.equal(thirds.each_ref().map(|(_, found)| found.is_empty()), [true, true, false]);
        let rows = thirds.iter().map(|(third, found)| row![third, found.len(), first(found)]);
        claim.table("The pair and one thing more", ["third", "confusions", "first"], rows);
    });
}

/// For the classes to be an algebra, the sums of members of two classes would have to share a
/// class. A cell of the addition table is ambiguous if the same companies separate two of its sums.
#[test]
fn under_short_companies_the_classes_add_until_the_pair_fails() {
    search(|claim| {
        let mut adds = Vec::new();
        for size in claim.given_list("sizes") {
            let study = Study::at(claim, size);
            let classes = study.classes();
            let cells = classes.iter().combinations_with_replacement(2).map(|cell| {
                let members = cell[0].iter().cartesian_product(cell[1]);
                members.map(|(one, other)| &one.heap + &other.heap).unique().collect_vec()
            });
            let cells = cells.collect_vec();
            let sums = cells.iter().filter(|sums| sums.len() > 1).flatten().cloned().collect_vec();
            let outcomes = signatures(&sums, &study.companies, Play::Pass);
            let place = |sum: &Heaps| sums.iter().position(|other| other == sum).unwrap();
            let ambiguous = cells.iter().filter_map(|cell| {
                cell[1..].iter().find_map(|other| {
                    let company = outcomes.separating(place(&cell[0]), place(other)).next()?;
                    Some(row![cell[0], other, study.companies[company]])
                })
            });
            let rows = ambiguous.collect_vec();
            claim.equal(rows.is_empty(), study.confusions(Component::pair).is_empty());
            let caption =
                format!("Size {size}: {} of {} cells are ambiguous", rows.len(), cells.len());
            adds.push(rows.is_empty());
            claim.table(caption, ["one sum", "another", "separated by"], rows);
        }
        claim.equal(adds.into_iter().dedup().collect_vec(), [true, false]);
    });
}
