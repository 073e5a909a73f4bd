/// A game with a period is solved for every heap. Of the others the table gives the last heap that
/// was proved and the order there. Running out of budget does not show that a quotient is infinite.
#[test]
fn with_a_pass_most_two_digit_octal_games_have_a_periodic_quotient_within_the_budget() {
    use cgt_claims::impartial::HeapQuotient;
    use itertools::Either;

    search(|claim| {
        let budget = &Budget::of(claim.given("budget"));
        let digits = std::iter::repeat_n(0..8, claim.given("digits")).multi_cartesian_product();
        // The first code allows no move.
        let codes = digits.skip(1).map(|digits| format!("0.{}", digits.iter().join("")));
        let (solved, stopped): (Vec<_>, Vec<_>) = codes.partition_map(|code| {
            let games = [code.parse::<Ruleset>().unwrap()];
            match HeapQuotient::of(Play::Pass, &games, Counters::LIMIT, budget) {
                Ok(quotient) => Either::Left((code, quotient)),
                Err(unfinished) => Either::Right((code, unfinished.proved)),
            }
        });
        claim.holds(
            solved.len() > stopped.len(),
            format!("{} games are most of them", solved.len()),
        );
        let game = |quotient: &HeapQuotient| quotient.certificate().games[0].clone();
        let orders = solved.iter().map(|(_, quotient)| quotient.order());
        let early: Counters = claim.given("early_heap");

        claim.figure("games", solved.len() + stopped.len());
        claim.figure("periodic", solved.len());
        claim.figures("orders", orders.clone().min().into_iter().chain(orders.max()));
        claim.figure("stopped", stopped.len());
        let stopped_early = stopped.iter().filter(|(_, proved)| game(proved).last_heap() < early);
        claim.figures("stopped_early", stopped_early.map(|(code, _)| code));
        claim.table(
            "Proved for every heap",
            ["game", "order", "losing", "period", "from heap"],
            solved.iter().map(|(code, quotient)| {
                let period = game(quotient).period.unwrap();
                let losing = quotient.losing().count();
                crate::harness::row![code, quotient.order(), losing, period.length, period.start]
            }),
        );
        claim.table(
            "Where the budget ran out",
            ["game", "last heap proved", "order there"],
            stopped.iter().map(|(code, proved)| {
                crate::harness::row![code, game(proved).last_heap(), proved.order()]
            }),
        );
    });
}
