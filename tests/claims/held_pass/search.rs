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
        InBudget,
        heaps::{signatures, summariser},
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

/// Some numbers as the essay would give them: "0 to 4", and so on for each unbroken run.
fn runs(numbers: &BTreeSet<u64>) -> impl Iterator<Item = String> {
    let runs = numbers.iter().map(|&number| (number, number));
    let runs = runs.coalesce(|a, b| if a.1 + 1 == b.0 { Ok((a.0, b.1)) } else { Err((a, b)) });
    runs.map(|(least, most)| format!("{least} to {most}"))
}

/// A row of the table by ruleset: one game, with companies from its own heaps.
fn alone(claim: &Claim, game: Ruleset, size: Counters) -> Study {
    Study::of(&[game], size, claim.given("company"))
}

/// The essay's measurement: every component beside every company.
#[test]
fn the_classes_of_the_essays_pool_are_counted_under_short_companies() {
    search(|claim| {
        let study = Study::given(claim);
        claim.figure("components", study.pool.len());
        claim.figure("companies", study.companies.len());
        claim.figure("classes", study.classes().len());
        write_classes(claim, &study);
    });
}

/// That count is only a floor. One more heap in the companies already raises it.
#[test]
fn longer_companies_find_more_classes() {
    search(|claim| {
        let (short, longer) = (Study::given(claim), claim.given::<usize>("company") + 1);
        let long = Study::of(&claim.given_list("games"), claim.given("size"), longer);
        let [few, more] = [&short, &long].map(|study| study.classes().len());
        claim.holds(
            few < more,
            format!("companies of {longer} heaps split one of the {few} classes"),
        );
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
        let classes = study.classes().len();
        claim.figure("classes", classes);
        for (summary, count) in [
            ("values", study.count(Component::grundy)),
            ("with_empty_bit", study.count(|heap| (heap.grundy(), heap.moves() == 0))),
            ("pairs", study.count(Component::pair)),
        ] {
            claim.figure(summary, count);
            claim.holds(
                count < classes,
                format!("{count} {summary} are fewer than {classes} classes"),
            );
        }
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
        let others = confusions.iter().filter(|found| named(found) == 0);
        claim.finds_no("confusion that involves neither row", others);
        let rows = confusions.iter().map(|Confusion { heaps: [one, other], companies }| {
            row![one, other, companies.iter().join("; ")]
        });
        claim.table("Equal pairs, different classes", ["one", "other", "separated by"], rows);
    });
}

/// The pool grows, and the companies grow with it. The pair keeps up for a while and then falls ever
/// further behind. The essay gives figures from the last size at which it keeps up.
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

        let gaps = classes.clone().zip(pairs.clone());
        let gaps = gaps.map(|((size, classes), (_, pairs))| (size, classes as i64 - pairs as i64));
        let fails_at = gaps.clone().find(|&(_, gap)| gap > 0).map(|(size, _)| size);
        let Some(fails_at) = fails_at else {
            return claim.holds(false, "the classes outnumber the pairs at some size");
        };
        let narrowing = gaps.tuple_windows().filter(|(before, after)| after.1 < before.1);
        claim.finds_no(
            "size at which the pairs gain on the classes",
            narrowing.map(|((_, was), (size, is))| {
                format!("{size}, where the gap goes from {was} to {is}")
            }),
        );

        let enough =
            studies.values().take_while(|study| study.confusions(Component::pair).is_empty());
        claim.figure("pair_enough_to", enough.clone().count());
        claim.figure("components_then", enough.last().map_or(0, |study| study.pool.len()));
        claim.figure("pair_fails_at", fails_at);
        for (key, counts) in [("classes", classes.clone()), ("pairs", pairs.clone())] {
            claim.figures(key, counts.filter(|(size, _)| size + 1 >= fails_at).map(|(_, n)| n));
        }

        write_counts(claim, "size", studies.iter().map(|(size, study)| (size.to_string(), study)));
        let plot = Plot::lines("Held-pass classes by size", "largest component", "how many");
        claim.chart(
            plot.series("classes", classes).series("pairs", pairs).series("Grundy values", values),
        );
    });
}

/// Each game is studied alone, with companies from its own heaps. Only Dawson's chess defeats the
/// pair.
#[test]
fn on_small_heaps_the_pair_is_enough_within_nim_or_kayles_but_not_within_dawson() {
    search(|claim| {
        let games = [Ruleset::NIM, Ruleset::KAYLES, Ruleset::DAWSON];
        let studies @ [nim, kayles, dawson] =
            &games.clone().map(|game| alone(claim, game, claim.given("size")));
        let confusions = |study| Study::confusions(study, Component::pair);
        claim
            .finds_no("confusion in Nim or Kayles", [nim, kayles].into_iter().flat_map(confusions));
        claim.holds(!confusions(dawson).is_empty(), "the pair confuses two Dawson heaps");
        claim.figures("classes", studies.iter().map(|study| study.classes().len()));
        claim.figures("pairs", studies.iter().map(|study| study.count(Component::pair)));
        claim.figure("nim_values", nim.count(Component::grundy));
        write_counts(claim, "game", games.iter().map(Ruleset::to_string).zip(studies));
    });
}

/// The essay names the size of its table by ruleset only for Nim. Its counts for the other two games
/// leave no choice.
#[test]
fn only_one_size_gives_the_essays_counts_for_kayles_and_dawson_alone() {
    search(|claim| {
        let reported = ["octal_classes", "octal_pairs"].map(|key| claim.given_list::<usize>(key));
        let counts = Vec::from_iter((1..=claim.given("max_size")).map(|size| {
            let octal =
                [Ruleset::KAYLES, Ruleset::DAWSON].map(|game| alone(claim, game, Counters(size)));
            let classes = octal.iter().map(|study| study.classes().len());
            let pairs = octal.iter().map(|study| study.count(Component::pair));
            (size, [classes.collect_vec(), pairs.collect_vec()])
        }));
        let fitting =
            counts.iter().filter(|(_, counts)| *counts == reported).map(|(size, _)| *size);
        let fitting = fitting.collect_vec();
        claim.holds(fitting.len() == 1, format!("just one size fits, of {fitting:?}"));
        claim.figure("size", fitting.iter().join(" or "));
        let rows = counts.iter().map(|(size, [classes, pairs])| {
            row![size, classes.iter().join(", "), pairs.iter().join(", ")]
        });
        claim.table("Kayles, then Dawson's chess", ["size", "classes", "pairs"], rows);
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
        for (mixed, games) in &studies {
            let (classes, games) = (mixed.classes().len(), games.iter().join(" with "));
            let pairs = mixed.count(Component::pair);
            claim
                .holds(classes > pairs, format!("{games} has more classes than its {pairs} pairs"));
            claim
                .holds(Some(classes) > most_alone, format!("{games} has more than any game alone"));
        }
        let named = studies.iter().map(|(study, games)| (games.iter().join(" and "), study));
        write_counts(claim, "mixture", named);
    });
}

/// The extra classes lie at the small values, where the games overlap: below all that only Nim takes.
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
        let alone: BTreeSet<_> =
            by_value.keys().copied().filter(|it| !taken.contains(it)).collect();
        claim.figures("other_games_take", runs(&taken));
        claim.figures("nim_alone", runs(&alone));
        let large = by_value.iter().filter(|(value, _)| alone.first().is_some_and(|it| it < value));
        claim.finds_no(
            "value that splits above one that only Nim takes",
            large.filter(|(_, classes)| classes.len() > 1).map(|(value, classes)| {
                format!("{value}, into {}", classes.iter().map(|class| names(class)).join(" and "))
            }),
        );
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
        let confusions = study.confusions(|heap| heap.profile.below.clone());
        claim.finds_no("confusion by the pairs of the options", confusions);
        let parted = study.classes().into_iter().filter_map(|class| {
            let summaries = class.iter().map(|member| member.one_move_down()).unique().count();
            (summaries > 1).then(|| row![names(&class), summaries])
        });
        claim.table("Classes with several summaries", ["components", "summaries"], parted);
    });
}

/// That success is cheap. In the essay's pool, and far beyond it, two components agree one move down
/// only when they are the same game, and then no test could fail.
#[test]
fn small_components_agree_one_move_down_only_when_their_trees_are_equal() {
    search(|claim| {
        let pool = Component::pool(&claim.given_list("games"), claim.given("size"));
        let alike = pool.iter().array_combinations();
        let alike = alike.filter(|[one, other]| one.one_move_down() == other.one_move_down());
        let alike = alike.map(|both| both.map(|component| &component.heap)).collect_vec();
        let mut arena = Arena::default();
        let mut tree = |heap| arena.form_of_heaps(heap).in_budget();
        let different = alike.iter().filter(|[one, other]| tree(one) != tree(other));
        claim.finds_no(
            "different trees that agree one move down",
            different.map(|[one, other]| format!("{one} and {other}")),
        );
        let rows = alike.iter().map(|[one, other]| row![one, other]);
        claim.table("Equal summaries", ["one", "other"], rows);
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
            if class.len() == 1 {
                return vec![names(&class)];
            }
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
        for (third, confusions) in &thirds[..2] {
            claim.finds_no(format!("confusion by the pair and the {third}"), confusions);
        }
        let rows = thirds.iter().map(|(third, found)| row![third, found.len(), first(found)]);
        claim.table("The pair and one thing more", ["third", "confusions", "first"], rows);
    });
}

/// For the classes to be an algebra, the sums of members of two classes would have to share a
/// class. A cell of the addition table is ambiguous if the same companies separate two of its sums.
#[test]
fn under_short_companies_the_classes_add_until_the_pair_fails() {
    search(|claim| {
        for size in (1..=claim.given("max_size")).map(Counters) {
            let study = Study::at(claim, size);
            let classes = study.classes();
            let cells = classes.iter().combinations_with_replacement(2).map(|cell| {
                let members = cell[0].iter().cartesian_product(cell[1]);
                members.map(|(one, other)| &one.heap + &other.heap).unique().collect_vec()
            });
            let cells = cells.collect_vec();
            let sums = cells.iter().filter(|sums| sums.len() > 1).flatten().cloned().collect_vec();
            let outcomes = signatures(&sums, &study.companies, Play::Pass);
            let place = |sum: &Heaps| sums.iter().take_while(|&other| other != sum).count();
            let ambiguous = cells.iter().filter_map(|cell| {
                cell[1..].iter().find_map(|other| {
                    let company = outcomes.separating(place(&cell[0]), place(other)).next()?;
                    Some(row![cell[0], other, study.companies[company]])
                })
            });
            let rows = ambiguous.collect_vec();
            let (adds, enough) = (rows.is_empty(), study.confusions(Component::pair).is_empty());
            claim.holds(
                adds == enough,
                format!("at size {size} the classes add just if the pair is enough"),
            );
            let caption =
                format!("Size {size}: {} of {} cells are ambiguous", rows.len(), cells.len());
            if adds {
                claim.line(caption);
            } else {
                claim.table(caption, ["one sum", "another", "separated by"], rows);
            }
        }
    });
}
