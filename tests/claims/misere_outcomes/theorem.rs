//! What holds for every game: the nine normal-play cells, their reasons, and misère Nim.

use std::cmp::Ordering::{Equal, Greater, Less};

use cgt_claims::{
    Ending::{self, Misere, Normal},
    Nimber,
    Outcome::{self, L, N, P, R},
    Play,
    Player::{self, Left, Right},
    impartial::{Counters, Genus, Heaps, Ruleset, Tameness},
    partizan::{Arena, Cell, Form, SumRule, SumTable, Value},
};
use itertools::{Itertools, iproduct};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{select, subsequence},
};

use super::{
    games::{all_small_game, any_game, game_of, is_all_small, won_either_way, written_value},
    splits::{Splits, in_words, nim_positions},
    tables::{CONVENTIONS, check_determined, lopsided, proved_cells, reached},
};
use crate::{
    harness::{Claim, theorem, theorem_in_steps},
    misere_search::classes::representatives,
    vocabulary::{
        InBudget, game,
        heaps::{
            CertifiesQuotients, Searcher, grundy, heaps_to, signatures, sum, summariser, sums_up_to,
        },
        samples::{mixed_sum, sum_in},
    },
};

/// Who wins, from the rules alone. `stuck_wins` is the fate of a player who has no move.
fn wins_first(arena: &Arena, g: Form, mover: Player, stuck_wins: bool) -> bool {
    match arena.options(g, mover) {
        [] => stuck_wins,
        moves => moves.iter().any(|&next| !wins_first(arena, next, mover.opponent(), stuck_wins)),
    }
}

/// Whether `player` has an answer to every first move of the opponent's.
fn wins_second(arena: &Arena, g: Form, player: Player, stuck_wins: bool) -> bool {
    match arena.options(g, player.opponent()) {
        [] => !stuck_wins,
        moves => moves.iter().all(|&next| wins_first(arena, next, player, stuck_wins)),
    }
}

/// Whether each player has a move, so that a strategy has something to answer.
fn both_can_move(arena: &Arena, g: Form) -> bool {
    Player::BOTH.iter().all(|&player| !arena.options(g, player).is_empty())
}

/// Each class is defined by who has a winning strategy. Under either ending a game meets one of
/// the four definitions and no other.
#[test]
fn every_game_is_in_exactly_one_outcome_class() {
    theorem(any_game(), |claim, g| {
        let mut arena = Arena::default();
        let g = game(&mut arena, &g);
        for class in Outcome::ALL {
            claim.hard_case(&format!("misère {class}"), arena.outcome(g, Misere) == class);
        }
        for (ending, stuck_wins) in [(Normal, false), (Misere, true)] {
            let first = |player| wins_first(&arena, g, player, stuck_wins);
            let second = |player| wins_second(&arena, g, player, stuck_wins);
            let meets = |class: &Outcome| match class {
                P => second(Left) && second(Right),
                N => first(Left) && first(Right),
                L => first(Left) && second(Left),
                R => first(Right) && second(Right),
            };
            let met = Outcome::ALL.into_iter().filter(meets).collect_vec();
            claim.equal(met, [arena.outcome(g, ending)]);
        }
    });
}

/// The two endings share their positions and their moves. One recursion answers both, and it needs
/// to be told only whether a player with no move has won.
#[test]
fn one_constant_turns_normal_play_into_misere_play() {
    theorem(prop_oneof![3 => any_game(), 1 => won_either_way()], |claim, g| {
        let mut arena = Arena::default();
        let g = game(&mut arena, &g);
        let scored = |stuck_wins| {
            let [left, right] = Player::BOTH.map(|mover| wins_first(&arena, g, mover, stuck_wins));
            Outcome::of(left, right)
        };
        claim.hard_case("the endings disagree", scored(false) != scored(true));
        claim.hard_case("the endings agree", scored(false) == scored(true));
        claim.equal([false, true].map(scored), Ending::BOTH.map(|ending| arena.outcome(g, ending)));
    });
}

/// However large its tree, a game that the mover loses simplifies to the game with no moves, and
/// nothing else does.
#[test]
fn a_game_is_p_exactly_when_it_is_worth_zero_in_normal_play() {
    theorem(prop_oneof![any_game(), game_of(P)], |claim, g| {
        let mut arena = Arena::default();
        let g = game(&mut arena, &g);
        let is_p = arena.outcome(g, Normal) == P;
        claim.hard_case("a P-position in which both can move", is_p && both_can_move(&arena, g));
        claim.hard_case("not a P-position", !is_p);
        claim.equal(arena.value(g).in_budget() == Value::ZERO, is_p);
    });
}

/// Equality can be settled by play. A third of the cases compare G with G in disguise, a P-position
/// added to it, so that both directions are tried.
#[test]
fn games_are_equal_exactly_when_their_difference_is_p_in_normal_play() {
    let disguised = (any_game(), game_of(P)).prop_map(|(g, zero)| (format!("{g} + {zero}"), g));
    let alike = select(&[N, L, R]).prop_flat_map(|class| (game_of(class), game_of(class)));
    theorem(prop_oneof![(any_game(), any_game()), alike, disguised], |claim, (g, h)| {
        let mut arena = Arena::default();
        let difference = game(&mut arena, &format!("{g} + -({h})"));
        let [g, h] = [g, h].map(|text| game(&mut arena, &text));
        let equal = arena.value(g).in_budget() == arena.value(h).in_budget();
        claim.hard_case("equal, with different trees", equal && g != h);
        let alike = arena.outcome(g, Normal) == arena.outcome(h, Normal);
        claim.hard_case("unequal, with one outcome", !equal && alike);
        claim.equal(arena.outcome(difference, Normal) == P, equal);
    });
}

/// The normal-play classes are the four ways to compare with zero: equal, confused, above, below.
#[test]
fn the_normal_outcome_is_the_comparison_with_zero() {
    theorem(any_game(), |claim, g| {
        let mut arena = Arena::default();
        let g = game(&mut arena, &g);
        let class = match arena.compare(g, Form::ZERO).in_budget() {
            Some(Equal) => P,
            None => N,
            Some(Greater) => L,
            Some(Less) => R,
        };
        for each in Outcome::ALL {
            claim.hard_case(&format!("class {each}"), class == each);
        }
        claim.equal(arena.outcome(g, Normal), class);
    });
}

/// This is the reason for the row and the column headed P.
#[test]
fn adding_a_p_position_keeps_the_value_in_normal_play() {
    theorem((game_of(P), any_game()), |claim, (zero, g)| {
        let mut arena = Arena::default();
        let sums = [format!("{zero} + {g}"), format!("{g} + {zero}")];
        let parts = [&zero, &g].map(|text| game(&mut arena, text));
        let lively = parts.iter().all(|&part| both_can_move(&arena, part));
        claim.hard_case("both players can move in both parts", lively);
        let mut value = |text: &str| {
            let form = game(&mut arena, text);
            arena.value(form).in_budget()
        };
        claim.equal(sums.map(|sum| value(&sum)), [value(&g); 2]);
    });
}

/// Builds games of the cell's two classes, and plays out the whole tree of their sum.
#[track_caller]
fn cell(row: Outcome, column: Outcome, outcome: Outcome) {
    theorem((game_of(row), game_of(column)), |claim, (g, h)| {
        let mut arena = Arena::default();
        let [g, h] = [g, h].map(|text| game(&mut arena, &text));
        let sum = arena.sum(g, h).in_budget();
        let lively = both_can_move(&arena, g) && both_can_move(&arena, h);
        claim.hard_case("both players can move in both parts", lively);
        claim.equal([g, h, sum].map(|form| arena.outcome(form, Normal)), [row, column, outcome]);
        claim.holds(Cell(row, column).is_theorem(Normal), "the tables mark this cell as proved");
    });
}

/// The second player answers each move in the part where it was made, and so wins both parts.
#[test]
fn in_normal_play_p_plus_p_is_p() {
    cell(P, P, P);
}

/// The mover's winning move in the second part is still a winning move.
#[test]
fn in_normal_play_p_plus_n_is_n() {
    cell(P, N, N);
}

/// Left plays to win the second part, and touches the first only to answer Right.
#[test]
fn in_normal_play_p_plus_l_is_l() {
    cell(P, L, L);
}

/// Right plays to win the second part, and touches the first only to answer Left.
#[test]
fn in_normal_play_p_plus_r_is_r() {
    cell(P, R, R);
}

/// The mover's winning move in the first part is still a winning move.
#[test]
fn in_normal_play_n_plus_p_is_n() {
    cell(N, P, N);
}

/// A positive game stays positive when zero is added.
#[test]
fn in_normal_play_l_plus_p_is_l() {
    cell(L, P, L);
}

/// A negative game stays negative when zero is added.
#[test]
fn in_normal_play_r_plus_p_is_r() {
    cell(R, P, R);
}

/// Left can start in either part, and afterwards follows Right from one to the other.
#[test]
fn in_normal_play_l_plus_l_is_l() {
    cell(L, L, L);
}

/// Right can start in either part, and afterwards follows Left from one to the other.
#[test]
fn in_normal_play_r_plus_r_is_r() {
    cell(R, R, R);
}

/// Why the seven failing cells do no harm: each part can be replaced by its value before adding,
/// and the total gives the value and the winner of the whole sum.
#[test]
fn values_add_and_their_total_gives_the_normal_outcome() {
    theorem((any_game(), any_game()), |claim, (g, h)| {
        let mut arena = Arena::default();
        let [g, h] = [g, h].map(|text| game(&mut arena, &text));
        let sum = arena.sum(g, h).in_budget();
        let cell = Cell(arena.outcome(g, Normal), arena.outcome(h, Normal));
        claim.hard_case("the outcomes alone do not settle the sum", !cell.is_theorem(Normal));
        let [g, h, whole] = [g, h, sum].map(|form| arena.value(form).in_budget());
        let total = arena.add(g, h).in_budget();
        claim.equal(total, whole);
        claim.equal(arena.outcome(total.form(), Normal), arena.outcome(sum, Normal));
    });
}

/// The negative −G is G with the players exchanged. In G + (−G) the second player copies each move
/// in the other part, so has the last move.
#[test]
fn in_normal_play_a_game_and_its_negative_cancel() {
    theorem(any_game(), |claim, g| {
        let mut arena = Arena::default();
        let mirror = game(&mut arena, &format!("{g} + -{g}"));
        claim.hard_case("there are moves to copy", mirror != Form::ZERO);
        claim.equal(arena.outcome(mirror, Normal), P);
        claim.figure("worth", written_value(&mut arena, mirror));
    });
}

/// Misère play has no zero but the empty game. Say Left has a move in G, and let the company give
/// Left nothing, and Right a move to the adjoint of each of Left's options. Left, to move, wins the
/// company alone by being stuck. Beside G she has to move, and Right's answer leaves her a loss.
#[test]
fn some_partizan_company_separates_every_non_empty_game_from_zero_in_misere_play() {
    theorem(any_game(), |claim, g| {
        let mut arena = Arena::default();
        let g = game(&mut arena, &g);
        claim.suppose(g != Form::ZERO);
        claim.hard_case("a misère P-position", arena.outcome(g, Misere) == P);
        claim.hard_case("the misère outcome of zero", arena.outcome(g, Misere) == N);
        let only_right_moves = arena.options(g, Left).is_empty();
        claim.hard_case("only Right has a move", only_right_moves);

        let g = if only_right_moves { arena.negative(g).in_budget() } else { g };
        let answers = adjoints(&mut arena, g, Left);
        let company = arena.form(&[], &answers).in_budget();
        let sum = arena.sum(g, company).in_budget();
        let left_wins = |form| arena.outcome(form, Misere).wins_first(Left);
        claim.equal([company, sum].map(left_wins), [true, false]);
    });
}

/// The adjoints of a player's options, or just 0 if there are none. The adjoint of G offers Left
/// those of Right's options in G, and Right those of Left's. Its sum with G is a misère P-position.
fn adjoints(arena: &mut Arena, g: Form, player: Player) -> Vec<Form> {
    let options = arena.options(g, player).to_vec();
    if options.is_empty() {
        return vec![Form::ZERO];
    }
    let adjoint = |option| {
        let [left, right] = [Right, Left].map(|player| adjoints(arena, option, player));
        arena.form(&left, &right).in_budget()
    };
    options.into_iter().map(adjoint).collect()
}

/// What a search can be trusted for. More games can only add outcomes to a cell, so a cell that is
/// ambiguous stays so, while one that is determined may not.
#[test]
fn a_larger_pool_keeps_every_outcome_of_every_cell() {
    theorem((vec(any_game(), 1..4), vec(any_game(), 1..3)), |claim, (pool, added)| {
        let mut arena = Arena::default();
        let larger = pool.iter().chain(&added).map(|text| game(&mut arena, text)).collect_vec();
        for (ending, rule) in CONVENTIONS {
            let [before, after] = [&larger[..pool.len()], &larger]
                .map(|pool| SumTable::of(&mut arena, pool, ending, rule).in_budget());
            let spoilt = before.determined().any(|cell| after.ambiguous().contains(&cell));
            claim.hard_case("a determined cell becomes ambiguous", spoilt);
            claim.hard_case("a cell is ambiguous already", before.ambiguous().next().is_some());
            for (cell, outcome) in iproduct!(Cell::all(), Outcome::ALL) {
                let kept = after.sums(cell, outcome) >= before.sums(cell, outcome);
                claim.holds(kept, format_args!("{cell} keeps its sums of outcome {outcome}"));
            }
        }
    });
}

/// Certifies that the claim's `named_games` determine just the `expected` cells and make the rest
/// ambiguous, and then attacks that with more games. Gives the table of the named games.
fn settled_by_the_named_games(
    claim: &Claim,
    ending: Ending,
    rule: SumRule,
    expected: &[Cell],
) -> SumTable {
    let mut arena = Arena::default();
    let named = claim.given_list::<String>("named_games");
    let named = named.iter().map(|text| game(&mut arena, text)).collect_vec();
    let table = claim.certificate("the named games make every unproved cell ambiguous", |claim| {
        let table = SumTable::of(&mut arena, &named, ending, rule).in_budget();
        claim.finds_no("empty cell", Cell::all().filter(|cell| !reached(&table).contains(cell)));
        check_determined(claim, &table, expected);
        table
    });
    claim.for_all(any_game(), |claim, added| {
        let pool = [&named[..], &[game(&mut arena, &added)]].concat();
        claim.hard_case("the game is new to the pool", pool.iter().all_unique());
        check_determined(
            claim,
            &SumTable::of(&mut arena, &pool, ending, rule).in_budget(),
            expected,
        );
    });
    table
}

/// The essay never lists its pool, and for normal play it need not. The games that it names along
/// the way already make seven cells ambiguous, and no further game can disturb the nine that are proved.
#[test]
fn every_pool_with_the_named_games_determines_just_the_proved_normal_cells() {
    theorem_in_steps(|claim| {
        let table = settled_by_the_named_games(claim, Normal, SumRule::True, &proved_cells());
        let (with_p, without_p): (Vec<_>, Vec<_>) =
            table.determined().partition(|&Cell(g, h)| g == P || h == P);
        claim.figure("cells", reached(&table).count());
        claim.figure("normal_determined", table.determined().count());
        claim.figure("normal_ambiguous", table.ambiguous().count());
        claim.figure("determined_with_p", with_p.len());
        claim.figure("determined_without_p", without_p.len());
    });
}

/// The same games settle the other half of the headline, as the essay scores its sums. So "nine
/// against zero" owes nothing to our guess at the rest of the pool.
#[test]
fn under_the_reduced_sum_no_pool_with_the_named_games_determines_a_misere_cell() {
    theorem_in_steps(|claim| {
        let table = settled_by_the_named_games(claim, Misere, SumRule::Reduced, &[]);
        claim.figure("misere_determined", table.determined().count());
        claim.figure("misere_ambiguous", table.ambiguous().count());
    });
}

/// Which Nim heaps the essay took does not matter. A lone counter is the only heap that is a misère
/// loss, so the cell P + P holds one sum.
#[test]
fn over_any_pool_of_single_nim_heaps_with_a_lone_counter_misere_p_plus_p_is_n() {
    let mut arena = Arena::default();
    let others = [0].into_iter().chain(2..=8).collect_vec();
    theorem(subsequence(others, 0..=8), |claim, others: Vec<u32>| {
        claim.hard_case("the pool has the empty heap", others.contains(&0));
        let pool = [1].iter().chain(&others).map(|size| game(&mut arena, &format!("*{size}")));
        let pool = pool.collect_vec();
        for rule in SumRule::BOTH {
            let table = SumTable::of(&mut arena, &pool, Misere, rule).in_budget();
            claim.equal(table.outcomes(Cell(P, P)).iter().collect_vec(), [N]);
        }
    });
}

/// Nor does it matter which games the essay set beside their negatives. Each such sum reduces to
/// the empty game, where the mover is stuck and so has won. No list could have failed its check.
#[test]
fn under_the_reduced_sum_a_game_beside_its_negative_is_always_a_misere_win() {
    theorem(prop_oneof![any_game(), all_small_game()], |claim, g| {
        let mut arena = Arena::default();
        let [g, negative] = [g.clone(), format!("-({g})")].map(|text| game(&mut arena, &text));
        claim.hard_case("both players can move", both_can_move(&arena, g));
        claim.equal(arena.outcome_of_sum(g, negative, Misere, SumRule::Reduced).in_budget(), N);
    });
}

/// Nor which infinitesimals it took, or how many are added. Where neither player can ever be left
/// with a move to spare, a game lies closer to zero than any other number does.
#[test]
fn all_small_games_add_to_no_number_but_zero() {
    let cancelling = all_small_game().prop_map(|g| vec![format!("-({g})"), g]);
    theorem(prop_oneof![3 => vec(all_small_game(), 2..=3), 1 => cancelling], |claim, parts| {
        let mut arena = Arena::default();
        let mut total = Value::ZERO;
        for part in parts {
            let part = game(&mut arena, &part);
            assert!(is_all_small(&arena, part));
            let part = arena.value(part).in_budget();
            total = arena.add(total, part).in_budget();
        }
        let outcome = arena.outcome(total.form(), Normal);
        claim.hard_case("the sum favours one player", matches!(outcome, L | R));
        claim.hard_case("the sum is zero", outcome == P);
        claim.equal(arena.is_number(total), total == Value::ZERO);
    });
}

/// Exchanging the players turns G + H into (−G) + (−H), and L into R. So when a table favours one
/// player, it is the list of games that does so and not the rules.
#[test]
fn a_pool_with_the_negative_of_each_tree_has_a_table_that_treats_the_players_alike() {
    theorem(vec(any_game(), 1..4), |claim, pool| {
        let mut arena = Arena::default();
        let open = pool.iter().map(|text| game(&mut arena, text)).collect_vec();
        let closed = open.iter().flat_map(|&g| [g, arena.negative(g).in_budget()]).collect_vec();
        for (ending, rule) in CONVENTIONS {
            let [before, after] = [&open, &closed].map(|pool| {
                lopsided(&SumTable::of(&mut arena, pool, ending, rule).in_budget()).collect_vec()
            });
            claim.hard_case("the table is lopsided without the negatives", !before.is_empty());
            claim.finds_no("cell that favours one player", after);
        }
    });
}

/// Bouton's misère strategy aims for a nim-sum of zero, as in normal play, unless no heap would be
/// left above one counter; then it aims for an odd number of heaps. It has a move exactly when a
/// search says that the mover wins, and its moves are all the winning ones.
#[test]
fn misere_nim_is_played_as_normal_nim_until_only_single_counters_would_remain() {
    theorem_in_steps(|claim| {
        let single: Counters = claim.given("endgame_heap");
        let is_target = |position: &Heaps| match position.sizes().all(|size| size == single) {
            true => position.heaps().len() % 2 == 1,
            false => grundy(position) == Nimber::ZERO,
        };
        let mut misere = Searcher::new(Play::Misere);
        let nim = |sizes: Vec<u64>| sum(&Ruleset::NIM, sizes);
        let singles = (1..=40_usize).prop_map(|count| vec![1; count]);
        let one_larger =
            (2..=9_u64, 0..=8_usize).prop_map(|(n, ones)| [vec![n], vec![1; ones]].concat());
        let cancelling = vec(1..=7_u64, 2..=4)
            .prop_map(|sizes| [vec![sizes.iter().fold(0, |x, y| x ^ y)], sizes].concat());
        let positions =
            prop_oneof![singles, one_larger, cancelling, vec(1..=9_u64, 1..=5)].prop_map(nim);
        claim.for_all(positions, |claim, position| {
            let large = position.sizes().filter(|size| size.0 > 1).count();
            claim.hard_case("only single counters", large == 0);
            claim.hard_case("one larger heap", large == 1);
            claim.hard_case("larger heaps that cancel", large > 1 && is_target(&position));
            claim.hard_case("larger heaps that do not cancel", large > 1 && !is_target(&position));
            let advised = position.options().filter(is_target).collect_vec();
            let winning = position.options().filter(|next| misere.outcome(next) == P).collect_vec();
            claim.equal(misere.outcome(&position) == N, !advised.is_empty());
            claim.equal(advised, winning);
        });
    });
}

/// Both players have the same moves in Nim, so neither can be favoured. Here the position is built
/// as a partizan tree and scored for Left and for Right separately.
#[test]
fn a_nim_position_is_never_l_or_r() {
    theorem_in_steps(|claim| {
        let mut arena = Arena::default();
        claim.for_all(sum_in(Ruleset::NIM, 4, 6), |claim, position| {
            let form = arena.form_of_heaps(&position).in_budget();
            for ending in Ending::BOTH {
                claim.holds(matches!(arena.outcome(form, ending), P | N), "it is P or N");
            }
        });
    });
}

/// The cheapest witness of the essay's search is the cheapest in all of Nim, since any rival would
/// be small enough to have been tried. The sample draws witnesses of larger positions too.
#[test]
fn just_one_misere_witness_among_all_non_empty_nim_positions_has_five_counters_or_fewer() {
    let counters = |split: &[Heaps; 3]| split.iter().map(|part| part.counters().0).sum::<u64>();
    theorem_in_steps(|claim| {
        let most: u64 = claim.given("counters");
        let only =
            claim.certificate("every witness within that many counters is listed", |claim| {
                let mut cheap =
                    nim_witnesses(most).into_iter().filter(|split| counters(split) <= most);
                let only = cheap.next();
                claim.equal(only.as_ref().map(counters), Some(most));
                claim.finds_no("second witness", cheap.map(in_words));
                only
            });
        claim.for_all(select(nim_witnesses(most + 1)), |claim, split| {
            let is_dearer = counters(&split) > most;
            claim.holds(is_dearer || Some(split) == only, "any other witness is dearer");
        });
    });
}

/// Every misère witness among the non-empty Nim positions of up to `most` counters each.
fn nim_witnesses(most: u64) -> Vec<[Heaps; 3]> {
    let mut positions = sums_up_to(&heaps_to(&[Ruleset::NIM], Counters(most)), most as usize);
    positions.retain(|position| (1..=most).contains(&position.counters().0));
    let splits = Splits::among(&positions).all;
    splits.iter().map(|split| split.map(|place| positions[place].clone())).collect()
}

/// The essay counts the classes of small Nim within a bounded range. The count is final: the
/// quotient is verified for sums of every length, and plain search finds as many classes as it has
/// elements. Within it, the classes of two parts do settle the outcome of their sum.
#[test]
fn the_misere_classes_of_small_nim_hold_for_sums_of_every_length() {
    theorem_in_steps(|claim| {
        let largest: Counters = claim.given("max_heap");
        let quotient = claim.certified_quotient(&Ruleset::NIM, largest);
        claim.figure("misere_classes", quotient.order());
        let short = sums_up_to(&heaps_to(&[Ruleset::NIM], largest), claim.given("short_sum"));
        claim.equal(signatures(&short, &short, Play::Misere).classes().len(), quotient.order());

        let mut misere = Searcher::new(Play::Misere);
        let long = || sum_in(Ruleset::NIM, claim.given("long_sum"), largest.0);
        claim.for_all((long(), long()), |claim, (g, h)| {
            let [x, y] = [&g, &h].map(|part| quotient.value_of(part).unwrap());
            let lost = misere.outcome(&(&g + &h)) == P;
            claim.hard_case("the sum is lost", lost);
            claim.equal(quotient.is_losing(quotient.product(x, y)), lost);
        });
    });
}

/// The essay allows that a pair which survives its Nim search might fall to one more heap. None
/// does. Bouton's rule sees only the nim-sum and whether some heap exceeds one counter, and every
/// surviving pair agrees on both, so it agrees beside any Nim position at all. The verified
/// quotient says the same, without Bouton, for the heaps that it covers.
#[test]
fn no_further_nim_heap_separates_the_pairs_that_remain() {
    let seen_by_bouton =
        |position: &Heaps| (grundy(position), position.sizes().any(|size| size.0 > 1));
    theorem_in_steps(|claim| {
        let searched = nim_positions(claim);
        let positions = &searched[1..];
        let remaining = Splits::among(positions).unseparated();
        let pairs =
            remaining.iter().map(|pair| pair.map(|place| positions[place].clone())).collect_vec();
        let largest = claim.given::<Counters>("company_heap").max(claim.given("max_heap"));
        let quotient = claim.certified_quotient(&Ruleset::NIM, largest);
        claim.certificate(
            "each pair agrees in the quotient and in all that Bouton's rule sees",
            |claim| {
                for [g, h] in &pairs {
                    claim.equal(quotient.value_of(g).unwrap(), quotient.value_of(h).unwrap());
                    claim.equal(seen_by_bouton(g), seen_by_bouton(h));
                }
            },
        );
        let too_long = searched.iter().map(|sum| sum.heaps().len() + 1).max().unwrap_or(0);
        let mut misere = Searcher::new(Play::Misere);
        let companies = sum_in(Ruleset::NIM, claim.given("long_sum"), largest.0);
        claim.for_all((select(pairs), companies), |claim, ([g, h], company)| {
            let [one, other] = [g, h].map(|position| misere.outcome(&(&position + &company)));
            claim.hard_case("the sums are lost", one == P);
            claim.hard_case(
                "the company is longer than any searched",
                company.heaps().len() >= too_long,
            );
            claim.equal(one, other);
        });
    });
}

/// A wild game's count of classes need not rise for ever. It never falls as the heap limit rises, and
/// Kayles has as many classes at one limit as it has with no limit at all. In the sample, a longer
/// row is always in the class of some sum of rows within that limit.
#[test]
fn the_misere_classes_of_kayles_stop_growing_at_heap_twenty_seven() {
    theorem_in_steps(|claim| {
        let whole = claim.certified_quotient(&Ruleset::KAYLES, Counters::LIMIT);
        let last_step = whole.steps().last().unwrap().heap;
        claim.equal(last_step, claim.given::<Counters>("last_step"));
        let [before, at] = [last_step.0 - 1, last_step.0]
            .map(|limit| claim.certified_quotient(&Ruleset::KAYLES, Counters(limit)));
        claim.certificate("that limit is the least with as many classes as there are", |claim| {
            claim.holds(
                whole.value_of(&sum(&Ruleset::KAYLES, [Counters::LIMIT.0])).is_some(),
                "every row is covered",
            );
            claim.holds(before.order() < at.order(), "the last step adds classes");
            claim.equal(at.order(), whole.order());
        });
        let within =
            representatives(&at).into_values().map(|sum| whole.value_of(&sum)).collect_vec();
        claim.for_all(vec(last_step.0 + 1..500, 1..=3), |claim, sizes| {
            let rows = sum(&Ruleset::KAYLES, sizes);
            claim
                .holds(within.contains(&whole.value_of(&rows)), "shorter rows have the same class");
        });
    });
}

/// Where the genus does work. If play in each heap meets only positions with the genus of some Nim
/// position, each heap can give way to that Nim position without changing the winner.
#[test]
fn the_genera_of_hereditarily_tame_heaps_decide_their_misere_sum() {
    let (mut genus, mut tameness) = (summariser::<Genus>(), summariser::<Tameness>());
    let mut misere = Searcher::new(Play::Misere);
    let doubled = (mixed_sum(2, 6), 2..=3_u64)
        .prop_map(|(half, size)| &(&half + &half) + &sum(&Ruleset::NIM, [size, size]));
    theorem(prop_oneof![3 => mixed_sum(4, 7), 1 => doubled], |claim, drawn| {
        let heaps = drawn.heaps().iter().cloned().map(Heaps::from);
        let tame = heaps.filter(|heap| tameness(heap).hereditary).collect_vec();
        claim.suppose(tame.len() > 1);
        let stand_ins = tame.iter().map(|heap| genus(heap).stands_for().unwrap()).collect_vec();
        let [sum, nim] = [tame, stand_ins]
            .map(|parts| parts.iter().fold(Heaps::default(), |sum, part| &sum + part));
        let firm = nim.sizes().any(|size| size.0 > 1);
        claim.hard_case("every stand-in is a single counter or nothing", !firm);
        claim.hard_case("larger stand-ins cancel", firm && grundy(&nim) == Nimber::ZERO);
        claim.equal(misere.outcome(&sum), misere.outcome(&nim));
    });
}

/// G + H and H + G are one game, so two games make only three sums. A pool that puts every outcome
/// in every cell must therefore have at least three games of each class.
#[test]
fn two_games_never_add_to_all_four_outcomes() {
    theorem((any_game(), any_game()), |claim, (g, h)| {
        let mut arena = Arena::default();
        let pool = [g, h].map(|text| game(&mut arena, &text));
        for (ending, rule) in CONVENTIONS {
            let [gg, gh, hg, hh] = [[0, 0], [0, 1], [1, 0], [1, 1]]
                .map(|[x, y]| arena.outcome_of_sum(pool[x], pool[y], ending, rule).in_budget());
            claim.hard_case("the other three sums all differ", [gg, gh, hh].iter().all_unique());
            claim.equal(hg, gh);
        }
    });
}
