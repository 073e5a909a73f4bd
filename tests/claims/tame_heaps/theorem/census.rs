// The heaps of the census, in sums of every length.

/// Each tame heap of the claim's games, with its stand-in.
fn tame_heaps(claim: &Claim) -> Vec<(Heaps, Heaps)> {
    let mut genus = summariser::<Genus>();
    let pool = heaps_to(&claim.given_list("games"), claim.given("max_heap"));
    let stand_in = |heap: Heaps| genus(&heap).stands_for().map(|nim| (heap, nim));
    pool.into_iter().map(Heaps::from).filter_map(stand_in).collect()
}

/// The same, with a certificate that the stand-ins decide every sum of them. The row of seven differs
/// from a Nim heap only beside wild heaps, and the quotient of Kayles shows that these sums never bring
/// that out.
fn certified_stand_ins(claim: &Claim) -> Vec<(Heaps, Heaps)> {
    let tame = tame_heaps(claim);
    let kayles = claim.certified_quotient(&Ruleset::KAYLES, claim.given("max_heap"));
    let mut forms = MisereForms::new(&Budget::default());
    let mut same_form = |a: &Heaps, b: &Heaps| forms.of(a).in_budget() == forms.of(b).in_budget();
    claim.certificate("each heap and its stand-in may give way to the same rows", |claim| {
        for (heap, nim) in &tame {
            let rows = Ruleset::KAYLES.sum(nim.sizes());
            let value = kayles.value_of(&rows);
            claim.holds(value.is_some() && same_form(nim, &rows), format!("{nim} is {rows}"));
            let alike = same_form(heap, &rows) || kayles.value_of(heap) == value;
            claim.holds(alike, format!("{heap} is {rows}"));
        }
    });
    tame
}

/// The row of eight is not hereditarily tame, since play can reach the wild row of five. The
/// essay's chief example is right all the same, for a stronger reason than its genus.
#[test]
fn a_kayles_row_of_eight_may_be_replaced_by_nim_two_and_three_in_any_impartial_misere_sum() {
    theorem_in_steps(|claim| {
        let [row, stand_in] = ["row", "stand_in"].map(|key| claim.given::<Heaps>(key));
        claim.holds(!summariser::<Tameness>()(&row).hereditary, "the row has a wild follower");
        claim.certificate("the two have one misère canonical form", |claim| {
            let mut forms = MisereForms::new(&Budget::default());
            claim.equal(forms.of(&row).in_budget(), forms.of(&stand_in).in_budget());
        });
        let (mut genus, mut misere) = (summariser::<Genus>(), Searcher::new(Play::Misere));
        claim.for_all(often_wild(9), |claim, company| {
            let replaced = misere.outcome(&(&stand_in + &company));
            claim.equal(replaced, misere.outcome(&(&row + &company)));
            claim.hard_case("the company is wild", !genus(&company).is_tame());
            claim.hard_case("the sum is lost", replaced == Outcome::P);
        });
    });
}

/// Canonical forms settle the same question for each tame heap of the census. All pass except the
/// Kayles row of seven, for which the errata give a company.
#[test]
fn every_tame_census_heap_but_kayles_seven_may_be_replaced_in_any_impartial_misere_sum() {
    theorem_in_steps(|claim| {
        let safe =
            claim.certificate("each has the misère canonical form of its stand-in", |claim| {
                let mut forms = MisereForms::new(&Budget::default());
                let (safe, others): (Vec<_>, Vec<_>) =
                    (tame_heaps(claim).into_iter()).partition(|(heap, nim)| {
                        forms.of(heap).in_budget() == forms.of(nim).in_budget()
                    });
                let others = others.into_iter().map(|(heap, _)| heap).collect_vec();
                claim.equal(others, claim.given_list::<Heaps>("exceptions"));
                safe
            });
        let (mut genus, mut misere) = (summariser::<Genus>(), Searcher::new(Play::Misere));
        claim.for_all((select(safe), often_wild(9)), |claim, ((heap, nim), company)| {
            let replaced = misere.outcome(&(&nim + &company));
            claim.equal(replaced, misere.outcome(&(&heap + &company)));
            claim.hard_case("the company is wild", !genus(&company).is_tame());
            claim.hard_case("the sum is lost", replaced == Outcome::P);
        });
    });
}

/// The essay's game in which the naive swap cannot go wrong. That holds of heaps of every size, and
/// beside any impartial company.
#[test]
fn taking_one_or_two_every_heap_may_be_replaced_by_the_nim_heap_of_its_value_in_any_impartial_misere_sum()
 {
    theorem_in_steps(|claim| {
        let swap =
            |size: u64| (heaps(&format!("sub{{1,2}}({size})")), sum(&Ruleset::NIM, [size % 3]));
        claim.certificate("the misère forms of two heaps running come round again", |claim| {
            let mut forms = MisereForms::new(&Budget::default());
            for (heap, nim) in (0..=4).map(swap) {
                claim.equal(forms.of(&heap).in_budget(), forms.of(&nim).in_budget());
            }
        });
        let (mut genus, mut misere) = (summariser::<Genus>(), Searcher::new(Play::Misere));
        claim.for_all((0..16_u64, often_wild(7)), |claim, (size, company)| {
            let (heap, nim) = swap(size);
            claim.equal(grundy(&heap), grundy(&nim));
            claim.equal(misere.outcome(&(&nim + &company)), misere.outcome(&(&heap + &company)));
            claim.hard_case("the company is wild", !genus(&company).is_tame());
        });
    });
}

/// The census, with no bound on the number of heaps.
#[test]
fn stand_ins_decide_every_sum_of_tame_census_heaps() {
    theorem_in_steps(|claim| {
        let tame = certified_stand_ins(claim);
        let (mut genus, mut misere) = (summariser::<Genus>(), Searcher::new(Play::Misere));
        let mut forms = MisereForms::new(&Budget::default());
        claim.for_all(vec(select(tame), 3..=6), |claim, parts| {
            let position = parts.iter().flat_map(|(heap, _)| heap.heaps()).cloned().collect();
            let trial = Trial::of(position, &mut genus, &mut misere);
            claim.equal(trial.by_genus, trial.searched);
            let mut form = |position| forms.of(position).in_budget();
            let by_quotient = parts.iter().any(|(heap, nim)| form(heap) != form(nim));
            claim.hard_case("a heap lacks the form of its stand-in", by_quotient);
            claim.hard_case("the sum is lost", trial.searched == Outcome::P);
        });
    });
}

/// And so the naive swap's failures are known for every length too. It differs from the right swap
/// only on the row of eight, and that matters only if nothing else keeps the sum firm.
#[test]
fn the_naive_swap_fails_on_a_sum_of_tame_census_heaps_just_when_it_holds_kayles_eight_and_no_value_above_one()
 {
    theorem_in_steps(|claim| {
        let (tame, row) = (certified_stand_ins(claim), claim.given::<Heaps>("row"));
        claim.certificate(
            "the two swaps differ on the row alone, which is firm with head 1",
            |claim| {
                let naive = |heap: &Heaps| sum(&Ruleset::NIM, [grundy(heap).0]);
                let unlike = tame.iter().filter(|(heap, nim)| *nim != naive(heap)).collect_vec();
                claim.equal(unlike, [&(row.clone(), heaps("nim(2,3)"))]);
                claim.equal(naive(&row), heaps("nim(1)"));
            },
        );
        let (mut genus, mut misere) = (summariser::<Genus>(), Searcher::new(Play::Misere));
        let heap =
            prop_oneof![1 => Just(row.clone()), 3 => select(tame).prop_map(|(heap, _)| heap)];
        claim.for_all(vec(heap, 2..=4), |claim, parts| {
            let position = parts.iter().flat_map(Heaps::heaps).cloned().collect();
            let trial = Trial::of(position, &mut genus, &mut misere);
            let is_low = parts.iter().all(|heap| grundy(heap) <= Nimber::STAR);
            claim.equal(!trial.naive_is_right(), parts.contains(&row) && is_low);
            claim.hard_case("the swap fails", !trial.naive_is_right());
            claim.hard_case("another heap keeps the sum firm", parts.contains(&row) && !is_low);
        });
    });
}
