// Misère comparison in a universe, beside a twin that knows only how to play a sum.

use cgt_claims::{
    Player,
    partizan::{Arena, Form, Member, MisereOrder, Universe},
    twin::Tree,
};

use super::trees::{Case, belongs, born_by, does_worse};
use crate::{harness::theorem, vocabulary::game};

/// The recursive test tries no company. Whenever it says that G ≥ H, the twin plays both beside
/// every tree of day 2 in the universe and beside a larger one, and G never does worse.
#[test]
fn a_misere_comparison_that_holds_is_never_refuted_by_a_company_of_its_universe() {
    let (mut library, small) = (Library::default(), born_by(2));
    let ends = |game: &Tree| [game.left.is_empty(), game.right.is_empty()];
    let ends_differ = move |case: &Case| ends(&case.pair[0]) != ends(&case.pair[1]);
    let at_an_end = cases().prop_filter("the same players can move", ends_differ);
    theorem(prop_oneof![3 => cases(), 1 => at_an_end], |claim, case| {
        let (arena, order, [g, h]) = library.admit(claim, &case);
        claim.suppose(order.at_least(arena, g, h).in_budget());
        let [g, h] = &case.pair;
        claim.hard_case(&format!("the games are among {} games", case.universe), true);
        claim.hard_case("a player can move in just one of the games", ends_differ(&case));
        let companies = small.iter().filter(|company| belongs(company, case.universe));
        let refuting = companies.chain([&case.company]).find(|it| does_worse(g, h, it));
        claim.equal(refuting.map(Tree::to_string), None::<String>);
    });
}

/// When the test fails there is a company to show for it. The twin checks that it lies in the
/// universe, and plays it out. Most of these pairs are too deep for any small company to part.
#[test]
fn a_misere_comparison_that_fails_has_a_company_in_its_universe_that_refutes_it() {
    let mut library = Library::default();
    // The narrower the universe, the more often a small company serves, so those get more cases.
    let deep = |universe| cases_in(Just(universe), 5);
    let cases = prop_oneof![
        1 => cases(),
        2 => deep(Universe::All),
        2 => deep(Universe::DeadEnding),
        4 => deep(Universe::Dicot),
        7 => deep(Universe::Impartial),
    ];
    theorem(cases, |claim, case| {
        let (arena, order, [g, h]) = library.admit(claim, &case);
        claim.suppose(!order.at_least(arena, g, h).in_budget());
        let company = order.refute(arena, g, h).in_budget().expect("a company").company.form();
        let is_built = arena.birthday(company) > case.universe.last_listed();
        claim.hard_case(&format!("a company is built among {} games", case.universe), is_built);
        let (company, [g, h]) = (tree_of(arena, company), &case.pair);
        claim.holds(belongs(&company, case.universe), format!("{company} is in the universe"));
        claim.holds(does_worse(g, h, &company), format!("{company} refutes the comparison"));
    });
}

/// Different trees that are equal simplify to one tree. That tree is in the universe, and the twin
/// finds it to play as they do, so unequal games cannot share it.
#[test]
fn games_that_are_equal_in_a_universe_have_one_simplest_misere_form() {
    let (mut library, small) = (Library::default(), born_by(2));
    theorem(cases(), |claim, case| {
        let (arena, order, pair @ [g, h]) = library.admit(claim, &case);
        claim.suppose(order.compare(arena, g, h).in_budget().is_some_and(|it| it.is_eq()));
        let [simplest, other] = pair.map(|game| order.simplest(arena, game).in_budget().form());
        claim.equal(arena.write(simplest), arena.write(other));

        claim.hard_case(&format!("the games are among {} games", case.universe), true);
        let through_an_end = pair.iter().any(|&game| reverses_through_an_end(arena, order, game));
        claim.hard_case("an option reverses through an end", through_an_end);

        let (simplest, g) = (tree_of(arena, simplest), &case.pair[0]);
        claim.holds(belongs(&simplest, case.universe), format!("{simplest} is in the universe"));
        let companies = small.iter().filter(|company| belongs(company, case.universe));
        let parts = |it: &&Tree| does_worse(g, &simplest, it) || does_worse(&simplest, g, it);
        let parting = companies.chain([&case.company]).find(parts);
        claim.equal(parting.map(Tree::to_string), None::<String>);
    });
}

fn cases() -> impl Strategy<Value = Case> {
    cases_in(select(&Universe::EACH), 0)
}

fn cases_in(
    universes: impl Strategy<Value = Universe>,
    layers: usize,
) -> impl Strategy<Value = Case> {
    (universes, vec(any::<u8>(), 200))
        .prop_map(move |(universe, choices)| Case::new(universe, layers, choices))
}

/// An arena and the order of each universe, kept from case to case.
#[derive(Default)]
struct Library {
    arena: Arena,
    orders: std::collections::HashMap<Universe, MisereOrder>,
}

impl Library {
    /// The two games of a case, which are supposed to be different trees in its universe.
    fn admit(&mut self, claim: &Claim, case: &Case) -> (&mut Arena, &mut MisereOrder, [Member; 2]) {
        let (arena, universe) = (&mut self.arena, case.universe);
        let order =
            self.orders.entry(universe).or_insert_with(|| MisereOrder::new(universe, arena));
        let [g, h] = case.pair.each_ref().map(|tree| {
            let form = game(arena, &tree.to_string());
            let member = order.member(arena, form).ok();
            assert_eq!(member.is_some(), belongs(tree, universe), "whether {tree} is a member");
            member
        });
        claim.suppose(g.is_some() && h.is_some() && g != h);
        (arena, order, [g.unwrap(), h.unwrap()])
    }
}

fn tree_of(arena: &Arena, form: Form) -> Tree {
    let [left, right] = Player::BOTH
        .map(|player| arena.options(form, player).iter().map(|&it| tree_of(arena, it)).collect());
    Tree::new(left, right)
}

/// Whether G ≥ Gᴸᴿ for some Gᴸᴿ in which Left has no move.
fn reverses_through_an_end(arena: &Arena, order: &mut MisereOrder, g: Member) -> bool {
    let options = arena.options(g.form(), Player::Left);
    options.iter().flat_map(|&option| arena.options(option, Player::Right)).any(|&reply| {
        let end = order.member(arena, reply).unwrap();
        arena.options(reply, Player::Left).is_empty() && order.at_least(arena, g, end).in_budget()
    })
}
