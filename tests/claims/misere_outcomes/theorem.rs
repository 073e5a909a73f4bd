//! What holds for every game: the nine normal-play cells, their reasons, and misère Nim.

use std::cmp::Ordering::{Equal, Greater, Less};

use cgt_claims::{
    Ending::{self, Misere, Normal},
    Nimber,
    Outcome::{self, L, N, P, R},
    Play,
    Player::{self, Left, Right},
    impartial::{Counters, Genus, Heaps, Ruleset, Tameness},
    partizan::{Arena, Cell, Form, SumTable, Value},
};
use itertools::{Itertools, iproduct};
use proptest::{collection::vec, prelude::*, sample::select};

use super::{
    games::{any_game, game_of, written_value},
    splits::{Splits, nim_positions},
    tables::{CONVENTIONS, treats_the_players_alike},
};
use crate::{
    harness::{theorem, theorem_in_steps},
    vocabulary::{
        game,
        heaps::{
            CertifiesQuotients, Searcher, grundy, heaps_to, signatures, summariser, sums_up_to,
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
            claim.figure("classes_of_a_game", met.len());
            claim.equal(met, [arena.outcome(g, ending)]);
        }
    });
}

/// The two endings share their positions and their moves. One recursion answers both, and it needs
/// to be told only whether a player with no move has won.
#[test]
fn one_constant_turns_normal_play_into_misere_play() {
    theorem(any_game(), |claim, g| {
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
    theorem(any_game(), |claim, g| {
        let mut arena = Arena::default();
        let g = game(&mut arena, &g);
        let is_p = arena.outcome(g, Normal) == P;
        claim.hard_case("a P-position in which both can move", is_p && both_can_move(&arena, g));
        claim.hard_case("not a P-position", !is_p);
        claim.equal(arena.value(g).unwrap() == Value::ZERO, is_p);
        if is_p {
            claim.figure("worth", written_value(&mut arena, g));
        }
    });
}

/// Equality can be settled by play. Half the cases compare G with G in disguise, a P-position
/// added to it, so that both directions are tried.
#[test]
fn games_are_equal_exactly_when_their_difference_is_p_in_normal_play() {
    let disguised = (any_game(), game_of(P)).prop_map(|(g, zero)| (format!("{g} + {zero}"), g));
    theorem(prop_oneof![(any_game(), any_game()), disguised], |claim, (g, h)| {
        let mut arena = Arena::default();
        let difference = game(&mut arena, &format!("{g} + -({h})"));
        let [g, h] = [g, h].map(|text| game(&mut arena, &text));
        let equal = arena.value(g).unwrap() == arena.value(h).unwrap();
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
        let class = match arena.compare(g, Form::ZERO).unwrap() {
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
        claim.figure("worth", written_value(&mut arena, parts[0]));
        let mut value = |text: &str| {
            let form = game(&mut arena, text);
            arena.value(form).unwrap()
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
        let sum = arena.sum(g, h).unwrap();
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
        let sum = arena.sum(g, h).unwrap();
        let cell = Cell(arena.outcome(g, Normal), arena.outcome(h, Normal));
        claim.hard_case("the outcomes alone do not settle the sum", !cell.is_theorem(Normal));
        let [g, h, whole] = [g, h, sum].map(|form| arena.value(form).unwrap());
        let total = arena.add(g, h).unwrap();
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

        let g = if only_right_moves { arena.negative(g).unwrap() } else { g };
        let answers = adjoints(&mut arena, g, Left);
        let company = arena.form(&[], &answers).unwrap();
        let sum = arena.sum(g, company).unwrap();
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
        arena.form(&left, &right).unwrap()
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
                .map(|pool| SumTable::of(&mut arena, pool, ending, rule).unwrap());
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

/// Exchanging the players turns G + H into (−G) + (−H), and L into R. So when a table favours one
/// player, it is the list of games that does so and not the rules.
#[test]
fn a_pool_with_the_negative_of_each_tree_has_a_table_that_treats_the_players_alike() {
    theorem(vec(any_game(), 1..4), |claim, pool| {
        let mut arena = Arena::default();
        let open = pool.iter().map(|text| game(&mut arena, text)).collect_vec();
        let closed = open.iter().flat_map(|&g| [g, arena.negative(g).unwrap()]).collect_vec();
        for (ending, rule) in CONVENTIONS {
            let [before, after] = [&open, &closed].map(|pool| {
                treats_the_players_alike(&SumTable::of(&mut arena, pool, ending, rule).unwrap())
            });
            claim.hard_case("the table is lopsided without the negatives", !before);
            claim.holds(after, "the table treats Left and Right alike");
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
        let nim = |count, largest| sum_in(Ruleset::NIM, count, largest);
        let positions = prop_oneof![nim(5, 9), nim(7, 3), nim(7, 2), nim(12, 1)];
        claim.for_all(positions, |claim, position| {
            claim.suppose(!position.heaps().is_empty());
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
            let form = arena.form_of_heaps(&position).unwrap();
            for ending in Ending::BOTH {
                claim.holds(matches!(arena.outcome(form, ending), P | N), "it is P or N");
            }
        });
    });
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

/// Where the genus does work. If play in each heap meets only positions with the genus of some Nim
/// position, each heap can give way to that Nim position without changing the winner.
#[test]
fn the_genera_of_hereditarily_tame_heaps_decide_their_misere_sum() {
    let (mut genus, mut tameness) = (summariser::<Genus>(), summariser::<Tameness>());
    let mut misere = Searcher::new(Play::Misere);
    theorem(mixed_sum(4, 7), |claim, drawn| {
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
                .map(|[x, y]| arena.outcome_of_sum(pool[x], pool[y], ending, rule).unwrap());
            claim.hard_case("the other three sums all differ", [gg, gh, hh].iter().all_unique());
            claim.equal(hg, gh);
        }
    });
}
