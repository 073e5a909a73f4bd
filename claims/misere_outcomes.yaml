format: 1
title: Two misère outcomes are not enough
claims:
  # The classes, and the nine normal-play cells

  - name: every_game_is_in_exactly_one_outcome_class
    kind: theorem
    says: Under either ending, a game belongs to one of P, N, L and R and to no other.
    sentences: [3a, 3b]
    proof: >-
      Play is finite and has no draws, so by induction exactly one player wins when Left starts, and
      exactly one when Right starts. The classes are the four combinations.

  - name: one_constant_turns_normal_play_into_misere_play
    kind: theorem
    says: One recursion gives the outcome under both endings, which differ only in how a player with no move is scored.
    sentences: [71a, 75a, 75b, 129b]
    proof: The endings have the same moves, so they can differ only where the mover has none.
    reading: The essay's program is not available. The test checks that such a recursion answers both questions.

  - name: a_game_is_p_exactly_when_it_is_worth_zero
    kind: theorem
    says: Under normal play the P-positions are the games equal to zero.
    sentences: [17b, 55a]
    proof: >-
      Whoever wins X also wins G + X when G is P, by answering in G whenever the opponent moves there.
      Conversely a game equal to 0 has the outcome of 0.

  - name: games_are_equal_exactly_when_their_difference_is_p
    kind: theorem
    says: Two games have the same value exactly when the second player wins their difference.
    sentences: [17b]
    proof: Values form a group in which the P-positions are zero, and each has one canonical form (Conway, On Numbers and Games).

  - name: the_normal_outcome_is_the_comparison_with_zero
    kind: theorem
    says: Under normal play L is above zero, R is below it, P is equal to it and N is confused with it.
    sentences: [19b, 21b]
    proof: By induction on the definition of the order, G ≥ 0 exactly when Left wins G moving second.

  - name: adding_a_p_position_keeps_the_value
    kind: theorem
    says: Under normal play, adding a P-position on either side leaves a game's value alone.
    sentences: [17c]
    proof: A P-position equals zero, and equal games may be exchanged in a sum.

  - name: in_normal_play_p_plus_p_is_p
    kind: theorem
    says: Under normal play, a game of class P plus a game of class P is of class P.
    sentences: [17a, 17c, 17d, 49b]
    proof: The second player replies in whichever part the first has just moved in, and never runs out.

  - name: in_normal_play_p_plus_n_is_n
    kind: theorem
    says: Under normal play, a game of class P plus a game of class N is of class N.
    sentences: [17a, 17c, 17d, 117b]
    proof: The mover turns the second part into a game won moving second, and then replies part by part.

  - name: in_normal_play_p_plus_l_is_l
    kind: theorem
    says: Under normal play, a game of class P plus a game of class L is of class L.
    sentences: [17a, 17c, 17d]
    proof: Left follows a winning strategy in the second part, and moves in the first only to reply.

  - name: in_normal_play_p_plus_r_is_r
    kind: theorem
    says: Under normal play, a game of class P plus a game of class R is of class R.
    sentences: [17a, 17c, 17d]
    proof: Right follows a winning strategy in the second part, and moves in the first only to reply.

  - name: in_normal_play_n_plus_p_is_n
    kind: theorem
    says: Under normal play, a game of class N plus a game of class P is of class N.
    sentences: [17a, 17c, 17d]
    proof: The mover turns the first part into a game won moving second, and then replies part by part.

  - name: in_normal_play_l_plus_p_is_l
    kind: theorem
    says: Under normal play, a game of class L plus a game of class P is of class L.
    sentences: [17a, 17c, 17d]
    proof: Left follows a winning strategy in the first part, and moves in the second only to reply.

  - name: in_normal_play_r_plus_p_is_r
    kind: theorem
    says: Under normal play, a game of class R plus a game of class P is of class R.
    sentences: [17a, 17c, 17d]
    proof: Right follows a winning strategy in the first part, and moves in the second only to reply.

  - name: in_normal_play_l_plus_l_is_l
    kind: theorem
    says: Under normal play, a game of class L plus a game of class L is of class L.
    sentences: [19a, 19b]
    proof: Left wins each part moving second, so wins the sum by replying; moving first, Left opens with a winning move in either.

  - name: in_normal_play_r_plus_r_is_r
    kind: theorem
    says: Under normal play, a game of class R plus a game of class R is of class R.
    sentences: [19a, 19b]
    proof: Right wins each part moving second, so wins the sum by replying; moving first, Right opens with a winning move in either.

  - name: each_unproved_normal_cell_holds_sums_with_different_outcomes
    kind: witness
    says: Every normal-play cell that no theorem settles holds two sums with different outcomes.
    sentences: [13a, 21a, 21b, 21c]

  - name: values_add_and_their_total_gives_the_normal_outcome
    kind: theorem
    says: Under normal play the values of the parts give the value of a sum, and so its outcome.
    sentences: [7a, 7b]
    proof: Equality is preserved by addition, and equal games have the same outcome.

  # The two tables

  - name: only_the_proved_normal_cells_are_determined
    kind: search
    says: Over the main pool the normal-play table has one outcome in each proved cell, and several in every other.
    sentences: [3b, 5a, 11a, 13a, 15a, 17a, 17d, 19a, 21a, 21c, 45a, 73b, 73c, 85c, 115a, 115b, 121b]
    given: {pool: twenty_six}
    stated:
      games: 26
      sums: 676
      classes: 4
      cells: 16
      determined: 9
      ambiguous: 7
      determined_with_p: 7
      determined_without_p: 2
    input: reconstructed

  - name: no_misere_cell_is_determined
    kind: search
    says: Over the main pool every cell of the misère table holds more than one outcome, under either sum.
    sentences: [1a, 11a, 11b, 45a, 53a, 73b, 73c, 85c, 119b, 121b]
    given: {pool: twenty_six}
    stated: {games: 26, sums: 676, determined: 0, ambiguous: 16}
    reading: The essay's sums are reduced to normal-play canonical form before they are scored.
    input: reconstructed

  - name: a_small_pool_determines_the_same_normal_cells
    kind: search
    says: The small pool leaves the same normal-play cells determined as the main one.
    sentences: [23a, 73b, 73c]
    given: {pool: default_ten}
    stated: {games: 10, sums: 100, determined: 9, ambiguous: 7}
    input: stand_in

  - name: misere_n_plus_n_is_determined_only_by_a_small_pool
    kind: search
    says: The small pool determines one misère cell, N+N, and the main pool makes it ambiguous.
    sentences: [23b, 69b, 73b, 73c, 85b, 117b, 117c]
    given: {small_pool: default_ten, main_pool: twenty_six}
    stated: {games: [10, 26], sums: 100, determined: 1, ambiguous: 15, cell: N+N = N}
    reading: Reduced sum. Under the true sum N+N is ambiguous in the small pool too, since *2 + *2 is P.
    input: stand_in

  # Witnesses that outcomes do not add

  - name: misere_nim_is_played_as_normal_nim_until_only_single_counters_would_remain
    kind: theorem
    says: >-
      The winning moves of misère Nim are those of normal Nim, except that a move which leaves only
      single counters must leave an odd number of them.
    sentences: [27b]
    proof: >-
      Bouton (1902). With only single counters, parity decides. With one larger heap the mover can
      choose the parity. With two or more, a move to nim-sum zero leaves at least two.

  - name: one_counter_separates_a_heap_of_two_from_two_single_counters
    kind: witness
    says: nim(2) and nim(1,1) are both misère N; beside nim(1) the first is N and the second P.
    sentences: [29a, 29b, 29c, 29d, 31a, 31b, 33a]
    stated: {counters: 2}

  - name: a_heap_of_two_and_two_single_counters_have_different_values
    kind: witness
    says: Under normal play nim(2) is worth *2 and nim(1,1) is worth 0.
    sentences: [33b]

  - name: most_nim_pairs_of_one_misere_outcome_are_separated
    kind: search
    says: Most pairs of small Nim positions that share a misère outcome differ beside some third.
    sentences: [77b, 91b]
    given: {max_heap: 4, max_heaps: 4}
    stated: {positions: 69, witnesses: 1278}
    reading: A witness here is an unordered pair, counted once however many companies separate it.

  - name: the_cheapest_nim_witness_is_unique
    kind: search
    says: No other witness in misère Nim has as few counters as nim(2) and nim(1,1) beside nim(1).
    sentences: [25a, 27a, 77b]
    given: {max_heap: 4, max_heaps: 4}
    stated: {counters: 5, witness: "nim(2) and nim(1,1) beside nim(1)"}
    reading: All three positions are non-empty, as in the essay's search. Otherwise three counters suffice.

  - name: minus_one_separates_one_from_two_in_misere_play
    kind: witness
    says: 1 and 2 are both misère R; beside −1 the first is N and the second R.
    sentences: [37b, 37c, 41a]

  - name: minus_one_separates_one_from_two_in_normal_play
    kind: witness
    says: 1 and 2 are both normal L; beside −1 they are worth 0 and 1, so are P and L.
    sentences: [39b, 41a, 41c]

  - name: partizan_witnesses_abound_under_both_endings
    kind: search
    says: The main pool holds hundreds of witnesses under each ending.
    sentences: [77c]
    given: {pool: twenty_six}
    stated: {games: 26, normal: 864, misere: 880}
    reading: Reduced sum. Unlike the Nim count, these count an unordered pair once for each company that separates it.
    input: reconstructed

  - name: three_integers_are_a_cheapest_partizan_witness_under_both_endings
    kind: search
    says: Under each ending, no witness in the main pool is cheaper than 1 and 2 beside −1.
    sentences: [25a, 37a, 39a, 41a, 77c]
    given: {pool: twenty_six}
    stated: {games: 26, witness: [1, 2, -1]}
    reading: The price is the number of nodes in the three game trees. A tie goes to the games listed first.
    input: reconstructed

  - name: a_heap_of_two_separates_heaps_of_two_and_three
    kind: witness
    says: Under both endings nim(2) and nim(3) are N, and beside nim(2) the first is P and the second N.
    sentences: [43a, 43b]
    reading: The sums are taken to agree between the two endings, and not both to be N, which the same sentence goes on to deny.

  - name: heaps_of_two_and_three_add_as_nimbers
    kind: witness
    says: Under normal play nim(2,2) is worth 0 and nim(2,3) is worth *.
    sentences: [43c]

  # No zero, no negatives, no relabelling

  - name: a_nim_position_is_never_l_or_r
    kind: theorem
    says: Under either ending a Nim position is P or N.
    sentences: [47a]
    proof: The players have the same moves, so a strategy for one is a strategy for the other.

  - name: over_single_nim_heaps_misere_p_plus_p_is_n
    kind: search
    says: Over single Nim heaps, P+P is P under normal play and N under misère play.
    sentences: [47a, 49b, 49c]
    given: {pool: nim_heaps}
    stated: {classes: 2, p_plus_p: N}
    reading: A pool of Nim heaps holds single heaps, and no sums of them.
    input: stand_in

  - name: two_misere_losses_in_nim_can_add_to_a_loss
    kind: witness
    says: nim(2,2) is misère P, and so is its double, so P+P = N does not extend from single heaps to all of Nim.
    sentences: [49c]

  - name: a_misere_p_position_is_not_a_zero
    kind: witness
    says: nim(1) is misère P, yet adding it changes outcomes, and its double is N.
    sentences: [49c, 49d, 51a, 57b]
    reading: Nothing is worth zero in the sense that being P no longer lets a game be dropped from a sum.

  - name: in_normal_play_a_game_and_its_negative_cancel
    kind: theorem
    says: Under normal play G + (−G) is P and is worth zero.
    sentences: [55c]
    proof: The second player copies each move in the other part, which leaves a smaller sum of the same shape.

  - name: a_few_mirror_sums_are_all_normal_losses_and_never_misere_losses
    kind: search
    says: For each game of a short list, G + (−G) is zero and P under normal play, and is not P under misère play.
    sentences: [79a]
    given: {pool: mirror_eight}
    stated: {sums: 8, worth_zero: 8, normal_losses: 8, misere_losses: 0}
    input: stand_in

  - name: a_game_beside_its_negative_can_be_a_misere_win_or_a_misere_loss
    kind: witness
    says: Under misère play 1 + (−1) is N, but *2 + *2 is P.
    sentences: [55d]
    reading: The essay says that copying loses, which is true. It does not follow that the second player loses.

  - name: some_mirror_sums_are_misere_losses
    kind: search
    says: Among the canonical forms born by day 3, some have G + (−G) of misère class P.
    sentences: []
    given: {pool: "day:3"}

  - name: two_misere_losses_can_add_to_any_outcome
    kind: search
    says: The misère cell P+P holds all four outcomes.
    sentences: [57b, 57c]
    given: {pool: twenty_six, wider_pool: "day:3"}
    stated: {p_plus_p: PNLR}
    reading: Reduced sum. The true sum misses P over the main pool, and reaches it over the wider one.
    input: reconstructed

  - name: zero_up_and_down_change_class_with_the_ending_and_star_two_does_not
    kind: witness
    says: From normal to misère play 0 goes from P to N, ↑ from L to R and ↓ from R to L, while *2 stays N.
    sentences: [59b]
    stated: {games: 4, changed: 3}
    reading: The resemblance to a permutation is loose, since both P and N go to N. The essay goes on to reject it.

  - name: changing_the_ending_does_not_permute_the_classes
    kind: search
    says: Most of the main pool changes class with the ending. L and R trade places, except that ⇑ and ⇓ become P.
    sentences: [61a, 61b, 61c, 61d, 63a, 67a]
    given: {pool: twenty_six}
    stated:
      games: 26
      changed: 22
      l_to_r_to_p: [8, 7, 1]
      r_to_l_to_p: [7, 6, 1]
      exceptions: ["^^", vv]
    reading: Up-star and down-star are the unsimplified sums. With their canonical forms two more games change class.
    input: reconstructed

  - name: the_normal_outcome_does_not_determine_the_misere_outcome
    kind: witness
    says: ↑ and ⇑ are both normal L, but are misère R and P; likewise ↓ and ⇓.
    sentences: [51a, 63b, 65a, 65b]

  - name: an_independent_recursion_agrees_that_double_up_is_a_misere_loss
    kind: witness
    says: A recursion that shares no code with the library also finds ↑ to be misère R, and ⇑ and ⇓ to be P.
    sentences: [63b, 63c]

  - name: double_up_is_greater_than_star
    kind: erratum
    says: ⇑ is greater than *. Of ⇑ and ⇓, only ⇓ is below it.
    sentences: [63a]
    stated: {below_star: 2}
    correct: {below_star: 1}
    reading: Below is taken in the order of games.

  # Other pools

  - name: a_pool_of_infinitesimals_determines_a_corner_of_the_misere_table
    kind: search
    says: Over nimbers, ups and downs, the misère cells among L and R are determined, each by a single sum.
    sentences: [67a, 67b, 69b]
    given: {pool: infinitesimal_ten}
    stated: {sums: 100, determined: 4}
    reading: Reduced sum. The true sum determines the same cells.
    input: reconstructed

  - name: the_infinitesimals_add_to_no_number_but_zero
    kind: search
    says: That pool is closed under negation and infinitesimal, and no sum of two of its games is a number other than 0.
    sentences: [69c]
    given: {pool: infinitesimal_ten}
    stated: {other_numbers: 0}
    read_from: {other_numbers: '"no sum" is 0'}
    reading: A number here is a non-zero number, since each game and its negative add to 0.
    input: reconstructed

  - name: determined_normal_cells_recur_in_every_pool_and_misere_cells_in_none
    kind: search
    says: Every pool that reaches all the cells determines the same normal ones, and no two pools determine the same misère cell.
    sentences: [15a, 23a, 69e, 117c]
    given: {pools: [default_ten, twenty_six, thirty, infinitesimal_ten, nim_heaps]}
    stated: {cells: 16, normal_determined: 9, misere_repeated: 0}
    read_from: {misere_repeated: '"no misère cell" is 0'}
    reading: Reduced sum. The sentence is about determined misère cells; ambiguous ones often agree between pools.
    input: stand_in

  - name: the_main_pool_is_not_closed_under_negation
    kind: search
    says: Some games of the main pool have no negative in it, and its misère table treats Left and Right differently.
    sentences: [87a, 87b, 87c]
    given: {pool: twenty_six}
    stated:
      games: 26
      unpaired: 4
      unpaired_games: ["{3/4|1/4}", "{{2|0}|0}", "{0|{0|-1}}", "{1|*}"]
    reading: Reduced sum. Under the true sum this pool's table is symmetric already.
    input: reconstructed

  - name: adding_the_missing_negatives_evens_the_table_and_keeps_the_headline
    kind: search
    says: With its missing negatives the main pool has a symmetric misère table, and the same determined cells as before.
    sentences: [87c, 89a, 89b]
    given: {pool: twenty_six, closed_pool: thirty}
    stated: {games: [26, 30], added: 4, normal_determined: 9, misere_determined: 0}
    read_from: {misere_determined: '"none" is 0'}
    input: reconstructed

  - name: a_few_misere_cells_fall_short_of_every_outcome
    kind: search
    says: Over the main pool a few misère cells hold more than one outcome and fewer than four.
    sentences: [141b]
    given: {pool: twenty_six}
    stated: {near_misses: 4, outcomes_held: [2, 3]}
    reading: Reduced sum.
    input: reconstructed

  # The reduced sum

  - name: reducing_a_sum_can_change_its_misere_outcome
    kind: witness
    says: "*2 + *2 is misère P, but its normal-play canonical form, 0, is N."
    sentences: []

  - name: two_forms_of_up_star_have_different_misere_outcomes
    kind: witness
    says: The sum ↑ + * is misère N, and its canonical form ↑* is L.
    sentences: []

  - name: the_two_sums_disagree_on_most_misere_outcomes
    kind: search
    says: Over the main pool, reducing a sum changes its misère outcome more often than not.
    sentences: []
    given: {pool: twenty_six}
    input: reconstructed

  - name: the_partizan_misere_figures_need_the_reduced_sum
    kind: search
    says: The essay's witness count, near misses and P+P cell all come out under the reduced sum, and none under the true sum.
    sentences: [57c, 73b, 77c, 141b]
    given: {pool: twenty_six}
    stated: {witnesses: 880, near_misses: 4, p_plus_p: PNLR}
    reading: The essay says only that it adds with its usual arithmetic. That this simplifies is inferred from the fit.
    input: reconstructed

  # The repairs

  - name: small_nim_needs_more_classes_in_misere_play_than_in_normal_play
    kind: search
    says: Small Nim positions fall into the normal-play classes and, under misère play, two more, led by nim(2,2) and nim(2,3).
    sentences: [101b, 101c, 103a]
    given: {max_heap: 3, max_heaps: 6, company: 4}
    stated: {positions: 84, normal: 4, misere: 6, extra: 2, extra_classes: ["nim(2,2)", "nim(2,3)"]}
    reading: The empty position is counted. Where the essay repeats the counts for Nim at large, it still means heaps of at most three.

  - name: nim_positions_of_one_value_can_differ_in_misere_play
    kind: witness
    says: nim(2,2) has the value of the empty position and nim(2,3) that of nim(1), but not their misère outcomes.
    sentences: [101b, 101c]

  - name: kayles_positions_of_one_genus_can_be_separated
    kind: witness
    says: The empty position and kayles(5,5) share a genus, but beside kayles(9) they are misère P and N.
    sentences: [143b]
    stated: {counters: 19}
    reading: The essay gives only the size of its witness, taken to be the counters in both positions and the company.

  - name: the_genus_is_right_about_every_smaller_kayles_sum
    kind: search
    says: No two Kayles positions of one genus are separated by a third with fewer counters in all than that witness.
    sentences: [143b]
    given: {max_counters: 19}
    stated: {counters: 19}

  # Past the essay: its bounds lifted, and its questions answered

  - name: the_misere_classes_of_small_nim_hold_for_sums_of_every_length
    kind: theorem
    says: Nim with heaps of at most three has six misère classes however many heaps there are, and they determine the outcome of a sum.
    sentences: [97b, 101b, 103a]
    given: {max_heap: 3, short_sum: 4, long_sum: 15}
    stated: {classes: 6}
    proof: >-
      The quotient passes Plambeck and Siegel's verification, which covers sums of every length, so
      there are no more classes. Plain search tells that many short sums apart, so there are no fewer.

  - name: no_further_nim_heap_separates_the_pairs_that_remain
    kind: theorem
    says: Two small Nim positions that the essay's search cannot separate have the same misère outcome beside every Nim position.
    sentences: [91b]
    given: {max_heap: 4, max_heaps: 4, company_heap: 7, long_sum: 8}
    proof: >-
      By Bouton's rule the outcome depends only on the nim-sum and on whether some heap exceeds one
      counter. Each pair agrees on both, and still does after any heaps are added.
    reading: The essay says only that its search leaves the matter open, which is fair.

  - name: the_near_misses_survive_a_pool_padded_with_numbers
    kind: search
    says: A pool of a hundred games can leave the same misère cells short of an outcome as the main pool does.
    sentences: [141a, 141c]
    given: {pool: twenty_six, padded_pool: hundred}
    stated: {games: 100}
    reading: Reduced sum. The essay predicts the opposite but names no pool, and other pools bear it out.
    input: stand_in

  - name: day_three_fills_every_misere_cell_under_the_reduced_sum_but_not_the_true_sum
    kind: search
    says: >-
      Over the canonical forms born by day 3 the reduced sum puts every outcome in every misère cell.
      The true sum leaves P out of some.
    sentences: [141a, 141c]
    given: {pool: "day:3"}

  - name: three_games_of_each_class_can_fill_every_misere_cell
    kind: search
    says: One pool with three games of each misère class puts every outcome in every cell under the true sum.
    sentences: [141a]
    given: {pool: fewest_full}

  - name: two_games_never_add_to_all_four_outcomes
    kind: theorem
    says: The sums from a pool of two games miss some outcome, so a full table needs three games of each class.
    sentences: []
    proof: Addition is commutative, so the only sums are G + G, G + H and H + H.

  - name: canonical_forms_of_day_four_give_the_missing_misere_losses
    kind: witness
    says: Each of the misère cells P+L, P+R and L+R holds a true sum of outcome P whose parts are canonical forms born by day 4.
    sentences: [141a]

  - name: canonical_forms_alone_can_fill_every_misere_cell
    kind: search
    says: The canonical forms born by day 3, with a few from day 4, put every outcome in every misère cell under the true sum.
    sentences: [141a]
    given: {pool: "day:3", added: day_four_few}

  - name: misere_canonical_forms_outgrow_normal_ones
    kind: search
    says: The misère canonical forms of Kayles and Dawson's chess heaps grow far beyond their normal-play ones.
    sentences: [137b, 137c]
    given: {rulesets: [kayles, dawson], max_heap: 30}
    reading: The forms are Conway's for impartial games. Size is counted both in different positions and in nodes of the tree.

exempt:
  - {sentences: [107a, 109b, 111a, 111b], reason: date}
  - {sentences: [83a, 131a], reason: own_parts}
  - {sentences: [135a], reason: cross_reference}
  - {sentences: [97a], reason: definition}
  - {sentences: [69a, 117a, 119c], reason: figure_of_speech}
