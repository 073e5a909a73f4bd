// What stands in for values: the quotient, the genus and the misère canonical form.

/// The repair. Sort small Nim positions by how they fare beside every small Nim position. Normal
/// play gives a class for each Grundy value, and misère play cuts two of those classes in two.
#[test]
fn small_nim_needs_more_classes_in_misere_play_than_in_normal_play() {
    search(|claim| {
        let positions = nim_positions(claim);
        let pool = heaps_to(&[Ruleset::NIM], claim.given("max_heap"));
        let companies = sums_up_to(&pool, claim.given("company"));
        let [normal, misere] = [Play::Normal, Play::Misere].map(|play| {
            let classes = signatures(&positions, &companies, play).classes();
            let rows = classes
                .iter()
                .map(|class| row![positions[class[0]], grundy(&positions[class[0]]), class.len()]);
            claim.table(format!("Classes, {play} play"), ["least", "grundy", "positions"], rows);
            classes.iter().map(|class| &positions[class[0]]).collect_vec()
        });
        claim.holds(misere.len() > normal.len(), "misère play has the more classes");
        claim.line(format_args!("companies: {}", companies.len()));
        claim.figure("positions", positions.len());
        claim.figure("normal_classes", normal.len());
        claim.figure("misere_classes", misere.len());
        claim.figure("extra", misere.len().saturating_sub(normal.len()));
        let extra = misere.iter().filter(|least| !normal.contains(least));
        claim.figures("extra_classes", extra.clone());
        claim.figures("their_values", extra.map(|least| grundy(least)));
    });
}

/// Wild Kayles needs more classes as its heaps grow. That is not the mark of a wild game, though:
/// tame Nim's count climbs as well, and a theorem shows that the count of Kayles comes to rest.
#[test]
fn misere_classes_climb_with_the_heap_limit_in_nim_and_in_kayles() {
    search(|claim| {
        for (ruleset, limit) in [(Ruleset::NIM, "nim_heap"), (Ruleset::KAYLES, "kayles_heap")] {
            let quotient = quotient(&ruleset, claim.given(limit));
            claim.holds(
                quotient.steps().len() > 1,
                format!("larger heaps add classes to {ruleset}"),
            );
            let rows = quotient.steps().iter().map(|step| row![step.heap, step.order]);
            claim.table(ruleset, ["from heap", "classes"], rows);
        }
    });
}

/// Try every two Kayles positions of one genus beside every third, up to a total number of
/// counters. The genus is never caught out before the total that the essay names.
#[test]
fn kayles_positions_of_one_genus_are_first_separated_at_nineteen_counters() {
    search(|claim| {
        let failures = kayles_splits_within_a_genus(claim.given("max_counters"));
        let least = failures.into_iter().sorted().min_set_by_key(|&(counters, ..)| counters);
        claim.holds(!least.is_empty(), "some company separates two positions of one genus");
        claim.figure("counters", least.first().map_or("none".into(), |first| first.0.to_string()));
        let rows = least.iter().map(|(counters, genus, split)| row![counters, genus, split]);
        claim.table("The smallest failures", ["counters", "genus", "witness"], rows);
    });
}

/// Each split of two Kayles positions of one genus, within `most` counters in all: its counters,
/// the genus, and the split in words.
fn kayles_splits_within_a_genus(most: u64) -> Vec<(u64, Genus, String)> {
    let by_counters = kayles_by_counters(most);
    let within = |counters: u64| by_counters[..=counters as usize].iter().flatten();
    let (mut genus, mut misere) = (summariser::<Genus>(), Searcher::new(Play::Misere));
    let mut splits = Vec::new();
    for (genus, alike) in within(most).into_group_map_by(|position| genus(position)) {
        for [g, h] in alike.into_iter().array_combinations() {
            let used = g.counters().0 + h.counters().0;
            for company in most.checked_sub(used).into_iter().flat_map(within) {
                if misere.outcome(&(g + company)) != misere.outcome(&(h + company)) {
                    let counters = used + company.counters().0;
                    splits.push((counters, genus.clone(), in_words([g, h, company])));
                }
            }
        }
    }
    splits
}

/// The Kayles positions of no counters, of one counter, and so on up to `most`.
fn kayles_by_counters(most: u64) -> Vec<Vec<Heaps>> {
    let mut by_counters = vec![Vec::new(); most as usize + 1];
    by_counters[0].push(Heaps::default());
    for heap in Ruleset::KAYLES.heaps_to(Counters(most)) {
        let (size, heap) = (heap.size.0 as usize, Heaps::from(heap));
        for total in size..by_counters.len() {
            let longer = by_counters[total - size].iter().map(|rest| rest + &heap).collect_vec();
            by_counters[total].extend(longer);
        }
    }
    by_counters
}

/// Under normal play a heap of Grundy value g simplifies to ∗g, which has g + 1 positions and a tree
/// of 2^g nodes. Misère play allows far less to be simplified.
#[test]
fn misere_canonical_forms_outgrow_normal_ones_in_kayles_and_dawsons_chess() {
    search(|claim| {
        let mut plot = Plot::lines("Size of the canonical form", "heap", "positions").log_scale();
        for ruleset in claim.given_list::<Ruleset>("rulesets") {
            let [normal, misere] = canonical_sizes(claim, &ruleset, claim.given("max_heap"));
            let smaller =
                izip!(1.., &normal, &misere).filter(|(_, normal, misere)| misere < normal);
            let smaller = smaller.map(|(heap, ..)| ruleset.heap(Counters(heap)));
            claim.finds_no("heap whose misère form is the smaller", smaller);
            let outgrown = misere.last() > normal.iter().max();
            claim.holds(
                outgrown,
                format!("the last misère form of {ruleset} passes every normal one"),
            );
            plot = plot
                .series(format!("{ruleset}, normal"), (1_u64..).zip(normal))
                .series(format!("{ruleset}, misère"), (1_u64..).zip(misere));
        }
        claim.chart(plot);
    });
}

/// The different positions in each heap's normal-play and misère canonical forms, from heap 1.
/// The snapshot gets the sizes of the trees as well.
fn canonical_sizes(claim: &Claim, ruleset: &Ruleset, largest: Counters) -> [Vec<u64>; 2] {
    let (mut forms, mut trees) = (MisereForms::new(&Budget::default()), HashMap::new());
    let (mut normal, mut misere, mut rows) = (Vec::new(), Vec::new(), Vec::new());
    for heap in ruleset.heaps_to(largest) {
        let (size, heap) = (heap.size, Heaps::from(heap));
        let (value, form) = (grundy(&heap).0, forms.of(&heap).in_budget());
        normal.push(value + 1);
        misere.push(forms.size(form) as u64);
        let nodes = [BigUint::from(1_u8) << value, tree_nodes(&forms, form, &mut trees)];
        rows.push(row![size, value + 1, forms.size(form), nodes[0], nodes[1]]);
    }
    let header = ["heap", "normal positions", "misere positions", "normal nodes", "misere nodes"];
    claim.table(ruleset, header, rows);
    [normal, misere]
}

/// The nodes of a form written out as a tree, where a position counts each time it is reached.
fn tree_nodes(
    forms: &MisereForms,
    form: MisereForm,
    known: &mut HashMap<MisereForm, BigUint>,
) -> BigUint {
    if let Some(nodes) = known.get(&form) {
        return nodes.clone();
    }
    let below: BigUint =
        forms.options(form).iter().map(|&option| tree_nodes(forms, option, known)).sum();
    known.entry(form).or_insert(below + 1_u8).clone()
}
