format: 3
title: Two misère outcomes are not enough
about: >-
  Five essays on combinatorial game theory are checked here. Their claims, ties and exemptions are model-labelled.
bounds:
  pools: [default_ten, twenty_six, thirty, infinitesimal_ten, nim_heaps]
  # Every game that the essay spells out.
  named_games:
    ["0", "*", "*2", "*3", "^", "v", "^^", "vv", "1", "2", "-1", "{3/4|1/4}", "{{2|0}|0}", "{0|{0|-1}}", "{1|*}"]
  # The search for witnesses in Nim: the largest heap, and the most heaps.
  witness_heap: 4
  witness_heaps: 4
  # The largest heap in the quotient of Nim.
  quotient_heap: 3
  # The size at which the essay expects the misère table to fill.
  larger_pool: 100
  last_kayles_step: 27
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

  - name: a_game_is_p_exactly_when_it_is_worth_zero_in_normal_play
    kind: theorem
    says: Under normal play the P-positions are the games equal to zero.
    sentences: [17b, 55a]
    proof: >-
      Whoever wins X also wins G + X when G is P, by answering in G whenever the opponent moves there.
      Conversely a game equal to 0 has the outcome of 0.
    formerly: [misere_outcomes::theorem::a_game_is_p_exactly_when_it_is_worth_zero]

  - name: games_are_equal_exactly_when_their_difference_is_p_in_normal_play
    kind: theorem
    says: Under normal play two games have the same value exactly when the second player wins their difference.
    sentences: [17b]
    proof: >-
      Equal games have the same outcome in every company. H − H is P, by copying, so if G equals H then G
      − H is P. Conversely let G − H be P. Adding a P-position changes no outcome, so G + X, G + (H − H) +
      X and H + X all have one outcome, the second being H + (G − H) + X.
    formerly: [misere_outcomes::theorem::games_are_equal_exactly_when_their_difference_is_p]

  - name: the_normal_outcome_is_the_comparison_with_zero
    kind: theorem
    says: Under normal play L is above zero, R is below it, P is equal to it and N is confused with it.
    sentences: [19b, 21b]
    proof: >-
      G ≥ 0 means that no Right option is ≤ 0, and Left wins G moving second just when Right wins no Right
      option moving second. By induction, with the players exchanged, these are the same condition. The
      classes are the four combinations of it and its mirror image.

  - name: adding_a_p_position_keeps_the_value_in_normal_play
    kind: theorem
    says: Under normal play, adding a P-position on either side leaves a game's value alone.
    sentences: [17c]
    proof: A P-position equals zero, and equal games may be exchanged in a sum.
    formerly: [misere_outcomes::theorem::adding_a_p_position_keeps_the_value]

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
    sentences: [73b, 73c, 85c, 121b]
    given: {pool: twenty_six}
    reach: {pool: {holds_at: hundred}}
    stated: {games: 26, sums: 676, cells: 16, normal_determined: 9, normal_ambiguous: 7}
    input: reconstructed

  - name: no_misere_cell_is_determined
    kind: search
    says: Over the main pool every cell of the misère table holds more than one outcome, under either sum.
    sentences: [1a, 11b, 53a, 73b, 73c, 85b, 85c, 119b, 121b, 143c]
    given: {pool: twenty_six}
    stated: {games: 26, sums: 676, cells: 16, misere_determined: 0, misere_ambiguous: 16}
    reading: The essay's sums are reduced to normal-play canonical form before they are scored.
    input: reconstructed

  - name: a_small_pool_determines_the_same_normal_cells
    kind: search
    says: Over the small pool, as over the main one, the determined normal-play cells are just the proved ones.
    sentences: [23a, 73b, 73c]
    given: {pool: default_ten}
    stated: {small_games: 10, small_sums: 100, normal_determined: 9, normal_ambiguous: 7}
    input: stand_in

  - name: misere_n_plus_n_is_determined_only_by_a_small_pool_under_the_reduced_sum
    kind: search
    says: >-
      Under the reduced sum the small pool determines the misère cell N+N, and the main pool makes it
      ambiguous.
    sentences: [23b, 69b, 69d, 73b, 73c, 85b, 117b, 117c]
    given: {small_pool: default_ten, main_pool: twenty_six}
    stated: {games: 26, small_games: 10, small_sums: 100, small_determined: 1, small_ambiguous: 15, cell: N+N = N}
    reading: >-
      The essay is taken to reduce its sums. Under the true sum N+N is ambiguous in the small pool too,
      since *2 + *2 is P.
    input: stand_in
    formerly: [misere_outcomes::search::misere_n_plus_n_is_determined_only_by_a_small_pool]

  - name: a_larger_pool_keeps_every_outcome_of_every_cell
    kind: theorem
    says: >-
      Under either ending and either sum, adding games to a pool takes no outcome from any cell, so an
      ambiguous cell stays ambiguous.
    sentences: [85a, 85b, 85c]
    proof: Every sum of the smaller pool is a sum of the larger, and is filed in the same cell.
    reading: >-
      The bound is on ambiguity, as the next sentences explain. A search can find too few outcomes in a
      cell, and never too many.

  - name: every_pool_with_the_named_games_determines_just_the_proved_normal_cells
    kind: theorem
    says: >-
      Every pool that holds the games which the essay names has one outcome in each proved normal-play
      cell, and several in every other.
    sentences: [5a, 11a, 13a, 15a, 17a, 17d, 19a, 21a, 21c, 23a, 45a, 115b]
    given: {named_games: $named_games}
    stated: {cells: 16, normal_determined: 9, normal_ambiguous: 7, determined_with_p: 7, determined_without_p: 2}
    proof: >-
      The test finds two outcomes in each unproved cell among the named games, and a sum in each proved
      one. A larger pool keeps those sums. The proved cells have one outcome for all games, by the
      theorems in_normal_play_p_plus_p_is_p and those that follow it.
    reading: The essay names each of these games somewhere. It does not say that its main pool holds them all.

  - name: under_the_reduced_sum_no_pool_with_the_named_games_determines_a_misere_cell
    kind: theorem
    says: >-
      Under the reduced sum, every pool that holds the games which the essay names has several outcomes in
      every misère cell.
    sentences: [11a, 45a, 53a]
    given: {named_games: $named_games}
    stated: {misere_determined: 0, misere_ambiguous: 16}
    proof: The test finds two outcomes in each cell among the named games, and a larger pool keeps those sums.
    reading: >-
      The essay is taken to reduce its sums. Under the true sum these games alone leave some cells
      determined, though the main pool does not.

  # Witnesses that outcomes do not add

  - name: misere_nim_is_played_as_normal_nim_until_only_single_counters_would_remain
    kind: theorem
    says: >-
      The winning moves of misère Nim are those of normal Nim, except that a move which leaves only
      single counters must leave an odd number of them.
    sentences: [27b]
    given: {endgame_heap: 1}
    proof: >-
      Bouton's argument, by induction. With only single counters, parity decides. With one larger heap the
      nim-sum is not zero, and the mover wins by cutting that heap to one counter or none. With two or
      more, every move changes the nim-sum, a nim-sum that is not zero can be made zero as in normal play,
      and a move that makes it so leaves at least two larger heaps.

  - name: one_counter_separates_a_heap_of_two_from_two_single_counters_in_misere_nim
    kind: witness
    says: nim(2) and nim(1,1) are both misère N; beside nim(1) the first is N and the second P.
    sentences: [29a, 29b, 29c, 29d, 31a, 31b, 33a]
    formerly: [misere_outcomes::witness::one_counter_separates_a_heap_of_two_from_two_single_counters]

  - name: a_heap_of_two_and_two_single_counters_have_different_values
    kind: witness
    says: Under normal play nim(2) is worth *2 and nim(1,1) is worth 0.
    sentences: [33b]

  - name: most_nim_pairs_of_one_misere_outcome_are_separated_among_small_positions
    kind: search
    says: Most pairs of small Nim positions that share a misère outcome differ beside some small Nim company.
    sentences: [77a, 77b, 91a, 91b]
    given: {max_heap: $witness_heap, max_heaps: $witness_heaps}
    reach: {max_heap: {holds_at: 5}, max_heaps: {holds_at: 5}}
    stated: {positions: 69, witnesses: 1278}
    reading: >-
      A witness here is an unordered pair, counted once however many companies separate it. That was
      fitted to the figure. The partizan counts need the other convention, a pair with its company,
      which gives far more here.
    input: reconstructed
    pinned_by: misere_outcomes::search::only_one_natural_way_to_count_nim_witnesses_gives_their_number
    formerly: [misere_outcomes::search::most_nim_pairs_of_one_misere_outcome_are_separated]

  - name: only_one_natural_way_to_count_nim_witnesses_gives_their_number
    kind: search
    says: >-
      Of the natural ways to count the misère witnesses among small Nim positions, just one gives the
      essay's figure.
    sentences: [77b]
    given: {max_heap: $witness_heap, max_heaps: $witness_heaps}
    stated: {witnesses: 1278}
    among: the 4 counts of pairs, ordered or not, with or without their company

  - name: the_cheapest_nim_witness_is_unique_among_non_empty_misere_positions
    kind: search
    says: >-
      Among small non-empty Nim positions, no other misère witness has as few counters as nim(2) and
      nim(1,1) beside nim(1).
    sentences: [27a, 77b]
    given: {max_heap: $witness_heap, max_heaps: $witness_heaps}
    stated: {counters: 5, nim_witness: "nim(2) and nim(1,1) beside nim(1)"}
    read_from: {nim_witness: the witness that the essay has already set out}
    reading: All three positions are non-empty, as in the essay's search. Otherwise three counters suffice.
    formerly: [misere_outcomes::search::the_cheapest_nim_witness_is_unique]

  - name: just_one_misere_witness_among_all_non_empty_nim_positions_has_five_counters_or_fewer
    kind: theorem
    says: >-
      Among non-empty Nim positions of any size, one misère witness has five counters, and every other has
      more.
    sentences: [25a, 27a]
    given: {counters: 5}
    proof: >-
      In a witness of at most five counters, each position has at most five heaps of at most five. The
      test tries every three such positions.
    reading: A witness is an unordered pair of one misère outcome, with a company that separates them.

  - name: minus_one_separates_one_from_two_in_misere_play
    kind: witness
    says: 1 and 2 are both misère R; beside −1 the first is N and the second R, under either sum.
    sentences: [37b, 37c, 41a]

  - name: minus_one_separates_one_from_two_in_normal_play
    kind: witness
    says: 1 and 2 are both normal L; beside −1 they are worth 0 and 1, so are P and L.
    sentences: [39b, 41a, 41c]
    stated: {totals: [0, 1]}

  - name: the_partizan_witnesses_of_the_main_pool_are_counted_under_both_endings
    kind: search
    says: >-
      The witnesses in the main pool are counted under each ending. The misère count is that of the
      reduced sum.
    sentences: [77a, 77c]
    given: {pool: twenty_six}
    stated: {games: 26, normal_witnesses: 864, misere_witnesses: 880}
    reading: >-
      Unlike the Nim count, these count an unordered pair once for each company that separates it. That
      was fitted to the figures, as was the pool, which lists one game twice.
    input: reconstructed
    formerly: [misere_outcomes::search::partizan_witnesses_abound_under_both_endings]

  - name: the_counts_of_witnesses_rest_on_a_game_that_the_main_pool_lists_twice
    kind: search
    says: >-
      The main pool lists ↓ twice. Without the repeat its counts of witnesses change, under either
      ending and either sum.
    sentences: []
    given: {pool: twenty_six}
    input: reconstructed

  - name: three_integers_are_a_cheapest_partizan_witness_under_both_endings_in_the_main_pool
    kind: search
    says: Under each ending and either sum, some cheapest witness in the main pool is made of integers.
    sentences: [25a, 37a, 39a, 41a, 77c]
    given: {pool: twenty_six}
    reach: {pool: {holds_at: hundred}}
    stated: {games: 26, witness: [1, 2, -1]}
    reading: >-
      The price is the number of nodes in the three game trees, which was fitted to the answer. A tie goes
      to the integers listed first.
    input: reconstructed
    formerly: [misere_outcomes::search::three_integers_are_a_cheapest_partizan_witness_under_both_endings]

  - name: a_heap_of_two_separates_heaps_of_two_and_three
    kind: witness
    says: Under both endings nim(2) and nim(3) are N, and beside nim(2) the first is P and the second N.
    sentences: [43a, 43b]
    reading: >-
      "So do" is taken to say that each sum reads the same under both endings. They are not both N, as
      the sentence itself goes on to say.

  - name: heaps_of_two_and_three_add_as_nimbers_in_normal_play
    kind: witness
    says: Under normal play nim(2,2) is worth 0 and nim(2,3) is worth *.
    sentences: [43c]
    stated: {nim_sums: [0, 1]}
    formerly: [misere_outcomes::witness::heaps_of_two_and_three_add_as_nimbers]

  # No zero, no negatives, no relabelling

  - name: a_nim_position_is_never_l_or_r
    kind: theorem
    says: Under either ending a Nim position is P or N.
    sentences: [47a]
    proof: The players have the same moves, so a strategy for one is a strategy for the other.

  - name: over_single_nim_heaps_misere_p_plus_p_is_n
    kind: search
    says: Over a few single Nim heaps, P+P is P under normal play, and N under misère play with either sum.
    sentences: [47a, 49b, 49c]
    given: {pool: nim_heaps}
    reach: {pool: {fails_at: "impartial:3"}}
    stated: {classes_reached: 2}
    reading: A pool of Nim heaps holds single heaps, and no sums of them.
    input: stand_in

  - name: over_any_pool_of_single_nim_heaps_with_a_lone_counter_misere_p_plus_p_is_n
    kind: theorem
    says: Under either sum, the misère cell P+P is N over every pool of single Nim heaps that reaches it.
    sentences: [49c]
    proof: >-
      The mover wins the empty heap by being stuck, and a heap of two or more by leaving one counter. So
      the only sum in the cell is * + *, which is N, as is its reduced form 0.

  - name: two_misere_losses_in_nim_can_add_to_a_loss
    kind: witness
    says: nim(2,2) is misère P, and so is its double, so P+P = N does not extend from single heaps to all of Nim.
    sentences: [49c]

  - name: a_misere_p_position_is_not_a_zero
    kind: witness
    says: nim(1) is misère P, yet adding it changes outcomes, and its double is N.
    sentences: [49c, 49d, 55b, 57b]

  - name: some_partizan_company_separates_every_non_empty_game_from_zero_in_misere_play
    kind: theorem
    says: Under misère play, with every partizan game allowed as company, only the game with no moves equals zero.
    sentences: [51a, 55b, 57b, 57c]
    proof: >-
      Let the adjoint H° give Left a move to the adjoint of each Right option of H, or to 0 if there is
      none, and Right likewise. By induction H + H° is a misère P-position: the mover is never stuck, a
      move to 0 leaves the opponent stuck, and any other move is answered by its counterpart. Now by
      symmetry let Left have a move in G, and let X give Left no move, and Right a move to the adjoint of
      each Left option of G. Moving first, Left wins X by being stuck. In G + X she has to move in G, and
      Right answers with that option's adjoint.
    reading: >-
      "Nothing" means nothing but the empty game itself. In narrower company other games vanish, as
      nim(1,1) does in Nim.

  - name: in_normal_play_a_game_and_its_negative_cancel
    kind: theorem
    says: Under normal play G + (−G) is P and is worth zero.
    sentences: [55c]
    stated: {worth: 0}
    proof: The second player copies each move in the other part, which leaves a smaller sum of the same shape.

  - name: a_few_mirror_sums_are_all_normal_losses_and_never_misere_losses
    kind: search
    says: >-
      For each game of a short chosen list, G + (−G) is zero and P under normal play, and is not P under
      misère play with either sum.
    sentences: [79a]
    given: {pool: mirror_eight}
    reach: {pool: {fails_at: twenty_six}}
    stated: {mirror_sums: 8, worth: 0, normal_losses: 8, misere_losses: 0}
    reading: >-
      Under the reduced sum any list would do, as the next claim shows. Ours was chosen to hold under the
      true sum too, so it leaves out games such as *2, and the match confirms nothing.
    input: stand_in

  - name: under_the_reduced_sum_a_game_beside_its_negative_is_always_a_misere_win
    kind: theorem
    says: Under misère play with the reduced sum, G + (−G) is N for every game G.
    sentences: [79a, 79b]
    proof: >-
      The sum is worth zero under normal play, so it reduces to the game with no moves, which the mover
      wins.
    reading: >-
      If the essay reduces its sums, as its other figures suggest, then its mirror check could not have
      failed on any list of games.

  - name: a_game_beside_its_negative_can_be_a_misere_win_or_a_misere_loss
    kind: witness
    says: Under misère play with the true sum, 1 + (−1) is N, but *2 + *2 is P.
    sentences: [55d]
    reading: The essay says that copying loses, which is true. It does not follow that the second player loses.

  - name: some_mirror_sums_are_misere_losses
    kind: search
    says: Among the canonical forms born early, some have G + (−G) of misère class P under the true sum.
    sentences: []
    given: {pool: "day:3"}

  - name: two_misere_losses_can_add_to_any_outcome
    kind: search
    says: >-
      The misère cell P+P holds every outcome, over the main pool under the reduced sum and over a wider
      pool under the true sum.
    sentences: [57b, 57c]
    given: {pool: twenty_six, wider_pool: "day:3"}
    stated: {p_plus_p: PNLR}
    reading: The essay is taken to reduce its sums. Over the main pool the true sum misses P.
    input: reconstructed

  - name: zero_up_and_down_change_class_with_the_ending_and_star_two_does_not
    kind: witness
    says: From normal to misère play 0 goes from P to N, ↑ from L to R and ↓ from R to L, while *2 stays N.
    sentences: [59b]
    stated: {changed: 3}
    reading: The resemblance to a permutation is loose, since both P and N go to N. The essay goes on to reject it.

  - name: changing_the_ending_does_not_permute_the_classes
    kind: search
    says: In the main pool, games of one normal-play class fall in different misère classes.
    sentences: [61a, 61b]
    given: {pool: twenty_six}
    stated: {games: 26, changed: 22}
    reading: Up-star and down-star are the unsimplified sums. With their canonical forms two more games change class.
    input: reconstructed

  - name: in_the_main_pool_a_normal_win_for_one_side_passes_to_the_other_or_becomes_a_misere_loss
    kind: search
    says: >-
      Each game of the main pool that is L under normal play is R or P under misère play, and each that is
      R is L or P.
    sentences: [61c, 61d, 63a, 67a]
    given: {pool: twenty_six}
    reach: {pool: {holds_at: "day:3", fails_at: "all:2"}}
    stated:
      normal_l: 8
      l_to_r: 7
      l_to_p: 1
      normal_r: 7
      r_to_l: 6
      r_to_p: 1
      exceptions: 2
      exceptional_games: ["^^", vv]
    input: reconstructed

  - name: the_normal_outcome_does_not_determine_the_misere_outcome
    kind: witness
    says: ↑ and ⇑ are both normal L, but are misère R and P; likewise ↓ and ⇓.
    sentences: [51a, 59a, 63b, 65a, 65b]

  - name: an_independent_recursion_agrees_that_double_up_is_a_misere_loss
    kind: witness
    says: A recursion that shares no code with the library also finds ↑ to be misère R, and ⇑ and ⇓ to be P.
    sentences: [63b, 63c]

  - name: double_up_is_greater_than_star
    kind: erratum
    says: >-
      ⇑ is greater than *, since Left wins ⇑ − * under normal play whoever starts. Of ⇑ and ⇓, only ⇓ is
      below a star.
    sentences: [63a]
    stated: {below_star: 2}
    read_from: {below_star: both of the games named are said to be below a star}
    correct: {below_star: 1}
    reading: Below is taken in the order of games.

  # Other pools

  - name: a_pool_of_infinitesimals_determines_a_corner_of_the_misere_table
    kind: search
    says: Over a pool of nimbers, ups and downs, either sum determines just the misère cells among L and R.
    sentences: [67a, 67b, 69b]
    given: {pool: infinitesimal_ten}
    reach: {pool: {fails_at: infinitesimal_twelve}}
    stated: {corner_sums: 100, corner_determined: 4}
    input: reconstructed

  - name: the_infinitesimals_add_to_no_number_but_zero
    kind: search
    says: >-
      The pool of nimbers, ups and downs is closed under negation and infinitesimal, and no sum of two
      of its games is a number other than 0.
    sentences: [69c]
    given: {pool: infinitesimal_ten, parts: 2}
    reach: {parts: {holds_at: 4}}
    reading: >-
      The essay counts 0 among the nimbers and not the numbers, as it does in describing the pool. Each
      game and its negative add to 0.
    input: reconstructed

  - name: all_small_games_add_to_no_number_but_zero
    kind: theorem
    says: >-
      If one player can move just when the other can, throughout each of some games, then under normal
      play their sum is no number other than 0.
    sentences: [69c]
    proof: >-
      The sum G has the same property. By induction on G, G ≤ x for every positive number x, which is
      clear if G has no move. Otherwise let Right start in x − G. A move in x leaves a larger number, and
      Left answers in −G and wins by induction. A move in −G leaves x − H, where H ≤ x/2 < x, so Left
      wins. Hence G ≤ x/2 < x, and by symmetry G is above every negative number.

  - name: the_essays_pools_that_reach_every_cell_determine_the_same_normal_cells
    kind: search
    says: Each of the essay's pools that reaches all the cells determines just the proved normal-play ones.
    sentences: [15a, 23a, 69e, 117c]
    given: {pools: $pools}
    stated: {cells: 16, normal_determined: 9}
    input: stand_in

  - name: under_the_reduced_sum_no_two_of_the_essays_pools_determine_the_same_misere_cell
    kind: search
    says: Under the reduced sum no two of the essay's pools determine the same misère cell.
    sentences: [69e, 117c]
    given: {pools: $pools}
    reading: >-
      The essay is taken to reduce its sums, and to mean determined cells. Ambiguous ones often agree
      between pools, and under the true sum two pools determine P+P.
    input: stand_in
    formerly: [misere_outcomes::search::determined_normal_cells_recur_in_every_pool_and_misere_cells_in_none]

  - name: the_main_pool_is_not_closed_under_negation
    kind: search
    says: Some games of the main pool have no negative in it.
    sentences: [87a, 87b, 87c]
    given: {pool: twenty_six}
    stated:
      games: 26
      unpaired: 4
      unpaired_games: ["{3/4|1/4}", "{{2|0}|0}", "{0|{0|-1}}", "{1|*}"]
    reading: >-
      The essay is taken to reduce its sums, and the snapshot lists the cells that then treat Left and
      Right differently. Under the true sum this pool's table is symmetric already.
    input: reconstructed

  - name: adding_the_missing_negatives_evens_the_table_and_keeps_the_headline_under_the_reduced_sum
    kind: search
    says: >-
      With its missing negatives, the main pool determines just the proved normal-play cells. Under the
      reduced sum its misère table is symmetric and has no determined cell.
    sentences: [87c, 89a, 89b]
    given: {pool: twenty_six}
    reach: {pool: {holds_at: hundred}}
    stated: {games: 26, closed_games: 30, unpaired: 4, normal_determined: 9, misere_determined: 0}
    read_from: {misere_determined: '"none" is 0'}
    input: reconstructed
    formerly: [misere_outcomes::search::adding_the_missing_negatives_evens_the_table_and_keeps_the_headline]

  - name: a_pool_with_the_negative_of_each_tree_has_a_table_that_treats_the_players_alike
    kind: theorem
    says: >-
      Under either ending and either sum, a pool that holds the negative of each of its game trees has a
      table that is unchanged when Left and Right are exchanged.
    sentences: [89c]
    proof: >-
      Negation permutes the pool, commutes with both sums, and exchanges L and R in the class of each
      part and of the whole.

  - name: a_few_misere_cells_fall_short_of_every_outcome_over_the_main_pool
    kind: search
    says: Over the main pool and under the reduced sum, some misère cells lack an outcome.
    sentences: [141b]
    given: {pool: twenty_six}
    reach: {pool: {holds_at: hundred, fails_at: "dead-ending:2"}}
    stated: {near_misses: 4, outcomes_held: [2, 3]}
    reading: The essay is taken to reduce its sums. Under the true sum more cells fall short.
    input: reconstructed
    formerly: [misere_outcomes::search::a_few_misere_cells_fall_short_of_every_outcome]

  # The reduced sum

  - name: reducing_a_sum_can_change_its_misere_outcome
    kind: witness
    says: "*2 + *2 is misère P, but its normal-play canonical form, 0, is N."
    sentences: []

  - name: two_forms_of_up_star_have_different_misere_outcomes
    kind: witness
    says: The sum ↑ + * is misère N, and its canonical form ↑* is L.
    sentences: [57a]

  - name: the_two_sums_disagree_on_most_misere_outcomes_over_the_main_pool
    kind: search
    says: Over the main pool, reducing a sum changes its misère outcome more often than not.
    sentences: []
    given: {pool: twenty_six}
    reach: {pool: {holds_at: thirty, fails_at: hundred}}
    input: reconstructed
    formerly: [misere_outcomes::search::the_two_sums_disagree_on_most_misere_outcomes]

  - name: the_partizan_misere_figures_need_the_reduced_sum_over_the_main_pool
    kind: search
    says: >-
      Over the main pool the essay's witness count, near misses and P+P cell all come out under the
      reduced sum, and none under the true sum.
    sentences: [57c, 73b, 77c, 141b]
    given: {pool: twenty_six}
    reach: {pool: {holds_at: thirty}}
    stated: {misere_witnesses: 880, near_misses: 4, p_plus_p: PNLR}
    reading: The essay says only that it adds with its usual arithmetic. That this simplifies is inferred from the fit.
    input: reconstructed
    formerly: [misere_outcomes::search::the_partizan_misere_figures_need_the_reduced_sum]

  # The repairs

  - name: small_nim_needs_more_classes_in_misere_play_than_in_normal_play
    kind: search
    says: Small Nim positions fall into more classes under misère play than under normal play.
    sentences: [101a, 101b, 101c, 103a, 131c]
    given: {max_heap: $quotient_heap, max_heaps: 6, company: 4}
    reach: {max_heap: {holds_at: 4}}
    stated:
      positions: 84
      normal_classes: 4
      misere_classes: 6
      extra: 2
      extra_classes: ["nim(2,2)", "nim(2,3)"]
      their_values: [0, 1]
    reading: The empty position is counted. Where the essay repeats the counts for Nim at large, it still means heaps of at most three.

  - name: nim_positions_of_one_value_can_differ_in_misere_play
    kind: witness
    says: nim(2,2) has the value of the empty position and nim(2,3) that of nim(1), but not their misère outcomes.
    sentences: [101b, 101c]

  - name: two_counters_vanish_in_the_quotient_of_nim_but_not_beside_a_partizan_game
    kind: witness
    says: >-
      nim(1,1) is in the class of the empty position in the misère quotient of Nim to heap 3, yet beside
      1 the first is P and the second R.
    sentences: [99a, 99b]

  - name: misere_classes_climb_with_the_heap_limit_in_nim_and_in_kayles
    kind: search
    says: Raising the heap limit adds misère classes to Kayles, a wild game, and to Nim, a tame one.
    sentences: [103b]
    given: {nim_heap: 8, kayles_heap: $last_kayles_step}
    reading: >-
      The sentence says what a wild game's count depends on, and it does depend on the heap limit. It is
      not taken to say that the count rises for ever, or that a tame game's stands still. Neither is so.
    formerly: [misere_outcomes::search::misere_classes_climb_with_the_heap_limit_in_nim_and_in_kayles_until_kayles_stops]

  - name: the_misere_classes_of_kayles_stop_growing_at_heap_twenty_seven
    kind: theorem
    says: Kayles gains misère classes when the heap limit reaches 27, and at no later limit.
    sentences: [103b]
    given: {last_step: $last_kayles_step}
    proof: >-
      A company that parts two sums at one limit still does at any larger, so the number of classes never
      falls, and never passes the number with no limit. The test verifies the quotients at limits 26 and
      27 and, by its period, the quotient for every heap. The last two have the same order, and the first
      a smaller one.

  - name: the_genera_of_hereditarily_tame_heaps_decide_their_misere_sum
    kind: theorem
    says: >-
      If every position that play can reach in each heap of a sum has the genus of a Nim position, the
      sum has the misère outcome of the sum of those Nim positions.
    sentences: [109c]
    proof: >-
      Pair each position's normal and misère Grundy values. Here it is fickle, (0, 1) or (1, 0), or firm,
      (n, n). By the two mex rules, a fickle position with a move has a fickle option of the other value
      and no firm one below 2. A firm 0 or 1 has no fickle option. A larger firm position has options of
      both fickle kinds, or else firm options of both 0 and 1. By induction, then, a sum of fickle parts
      is fickle. Any other sum is firm: an option's two values differ only where the one firm part turns
      fickle, and the moves in that part give misère values 0 and 1 all the same. So the parts' pairs give
      the sum's pair, and its outcome, just as they do for the Nim positions.

  - name: kayles_positions_of_one_genus_can_be_separated
    kind: witness
    says: The empty position and kayles(5,5) share a genus, but beside kayles(9) they are misère P and N.
    sentences: [109c, 143b]
    stated: {counters: 19}
    reading: >-
      The essay gives only the size of its witness. Counting the counters of both positions and the
      company was fitted to that.
    input: reconstructed

  - name: kayles_positions_of_one_genus_are_first_separated_at_nineteen_counters
    kind: search
    says: >-
      No Kayles position separates two others of one genus under misère play until they hold nineteen
      counters between them all.
    sentences: [143b]
    given: {max_counters: 19}
    stated: {counters: 19}
    reading: Counting the counters of all three positions was fitted to the figure.
    input: reconstructed
    formerly: [misere_outcomes::search::the_genus_is_right_about_every_smaller_kayles_sum]

  # Past the essay: its bounds lifted, and its questions answered

  - name: the_misere_classes_of_small_nim_hold_for_sums_of_every_length
    kind: theorem
    says: >-
      Nim with heaps of at most three has six misère classes however many heaps there are, and they
      determine the outcome of any sum of such heaps.
    sentences: [97b, 101b, 103a, 143c]
    given: {max_heap: $quotient_heap, short_sum: 4, long_sum: 15}
    stated: {misere_classes: 6}
    proof: >-
      The test verifies the quotient. No move joins two losing values, and every other position with a
      move can reach one, so by induction the value of a sum of any length gives its outcome, and there
      are no more classes than elements. Plain search tells that many short sums apart, so there are no
      fewer.

  - name: no_further_nim_heap_separates_the_pairs_that_remain
    kind: theorem
    says: Two small Nim positions that the essay's search cannot separate have the same misère outcome beside every Nim position.
    sentences: [91b]
    given: {max_heap: $witness_heap, max_heaps: $witness_heaps, company_heap: 7, long_sum: 8}
    proof: >-
      By Bouton's rule the outcome depends only on the nim-sum and on whether some heap exceeds one
      counter. Each pair agrees on both, and still does after any heaps are added.
    reading: The essay says only that its search leaves the matter open, which is fair.

  - name: most_pools_topped_up_from_day_three_fill_every_misere_cell_under_the_reduced_sum
    kind: search
    says: >-
      Made up to a hundred games with evenly spread values from a larger source, the main pool usually
      puts every outcome in every misère cell under the reduced sum, as the essay predicts.
    sentences: [141a, 141c]
    given: {pool: twenty_six, source: "day:3", games: $larger_pool}
    reach: {games: {holds_at: 200}}
    reading: The essay is taken to reduce its sums, and names no pool. Under the true sum these pools leave cells short.
    input: stand_in

  - name: the_near_misses_survive_a_pool_padded_with_numbers
    kind: search
    says: >-
      Padded with numbers to a hundred games, the main pool leaves the same misère cells short of an
      outcome as before, under either sum.
    sentences: [141a, 141c]
    given: {pool: twenty_six, padded_pool: hundred, games: $larger_pool}
    reading: >-
      The padding was chosen to add little. It shows that size alone is not enough, and does not refute
      the prediction.
    input: stand_in

  - name: day_three_fills_every_misere_cell_under_the_reduced_sum_but_not_the_true_sum
    kind: search
    says: >-
      Over the canonical forms born by day 3 the reduced sum puts every outcome in every misère cell, and
      the true sum does not.
    sentences: [141a, 141c]
    given: {pool: "day:3"}

  - name: three_games_of_each_class_can_fill_every_misere_cell_under_the_true_sum
    kind: search
    says: >-
      One pool of canonical forms, three of each misère class, puts every outcome in every cell under
      the true sum.
    sentences: [141a]
    given: {pool: fewest_full, of_each_class: 3}
    formerly: [misere_outcomes::search::three_games_of_each_class_can_fill_every_misere_cell]

  - name: two_games_never_add_to_all_four_outcomes
    kind: theorem
    says: >-
      Under either ending and either sum, the sums from a pool of two games miss some outcome, so a full
      table needs three games of each class.
    sentences: []
    proof: Addition is commutative, so the only sums are G + G, G + H and H + H.

  - name: canonical_forms_of_day_four_give_the_missing_misere_losses
    kind: witness
    says: Each of the misère cells P+L, P+R and L+R holds a true sum of outcome P whose parts are canonical forms born by day 4.
    sentences: [141a]

  - name: canonical_forms_alone_can_fill_every_misere_cell
    kind: search
    says: >-
      The canonical forms born by day 3, with a few from the next day, put every outcome in every misère
      cell under either sum.
    sentences: [141a]
    given: {pool: "day:3", added: day_four_few}

  - name: misere_canonical_forms_outgrow_normal_ones_in_kayles_and_dawsons_chess
    kind: search
    says: >-
      In Kayles and Dawson's chess no heap has fewer positions in its misère canonical form than in its
      normal-play one, and the last misère form has more than any normal-play form.
    sentences: [137b, 137c]
    given: {rulesets: [kayles, dawson], max_heap: 30}
    reach: {max_heap: {holds_at: 36}}
    reading: The forms are Conway's for impartial games. Size is counted both in different positions and in nodes of the tree.
    formerly: [misere_outcomes::search::misere_canonical_forms_outgrow_normal_ones]

  - name: some_games_cancel_their_negatives_in_misere_play_within_a_universe_and_not_outside
    kind: witness
    says: >-
      Under misère play 1 − 1 and 1/2 − 1/2 equal zero among dead-ending games, and * + * and ↑ + ↓ among
      dicots. Among all games none of them does.
    sentences: [139b, 139c]
    reading: >-
      That comparison behaves is taken to mean that it can be decided, and that some equalities return.
      Not all do, and no cell of the outcome table becomes determined: docs/findings.md has the measure of
      it.

ties:
  # The classes and the two tables
  1a: [(definition)]
  3b: [(definition), (figure_of_speech)]
  5a: [(definition), (definition), cells, cells]
  7b: [(figure_of_speech)]
  11a: [normal_determined, misere_determined]
  13a: [normal_determined, normal_ambiguous]
  15a: [normal_determined, (figure_of_speech)]
  17a: [determined_with_p]
  17b: [name in worth_zero]
  17c: [(definition), (definition)]
  17d: [determined_with_p]
  19a: [determined_without_p]
  19b: [(figure_of_speech), name in comparison_with_zero, (definition)]
  21a: [normal_ambiguous]
  21b: [(definition)]
  21c: [normal_determined, normal_ambiguous]
  23a: [normal_determined]
  23b: [small_determined]

  # The witnesses
  25a: [(own_parts), counters, (definition)]
  27a: [(figure_of_speech), counters]
  27b: [endgame_heap]
  29a: [nim(2)]
  29b: [(figure_of_speech)]
  29c: ["nim(1,1)@count", "nim(1,1)"]
  29d: [(figure_of_speech), nim(1)]
  31a: [(own_parts), (definition)]
  31b: [nim(2) + nim(1)@2]
  33a: [(own_parts)]
  33b: [nim(2), "*2", "nim(1,1)@count", "nim(1,1)", "*1 + *1@1", "*1 + *1@2", "0"]
  37a: [games, witness@1, witness@2, witness@3]
  37b: ["1", "2", (definition)]
  37c: ["-1"]
  39a: [(own_parts)]
  39b: ["1", "2", 1 + -1@2]
  41a: [(definition), (own_parts)]
  41c: ["1", "2", 1 + -1@1, 1 + -1@2, totals@1, 2 + -1@1, 2 + -1@2, totals@2]
  43b: [nim(2), nim(3), nim(3) + nim(2)@2, (figure_of_speech)]
  43c:
    [(figure_of_speech), "*2", "*3", "*2 + *2@1", "*2 + *2@2", nim_sums@1, "*3 + *2@1", "*3 + *2@2",
     nim_sums@2]
  45a: [(own_parts), misere_ambiguous, normal_ambiguous]

  # Zero, negatives and relabelling
  47a: [classes_reached, (definition)]
  49b: [(definition), (definition), (definition)]
  49c: [(figure_of_speech)]
  49d: [(definition)]
  51a: [name in from_zero]
  55a: [(figure_of_speech), name in worth_zero]
  55c: [(figure_of_speech), worth]
  57b: [(figure_of_speech), (definition)]
  57c: [(definition)]
  59b: [(figure_of_speech), "*2", changed, (definition)]
  61a: [games]
  61b: [changed, games, (definition)]
  61c: [normal_l, l_to_r, l_to_p]
  61d: [normal_r, r_to_l, r_to_p]
  63a: [exceptions]
  63b: [(figure_of_speech)]
  63c: [(own_parts)]
  67a: [exceptions, (own_parts)]
  69b: [corner_determined, corner_sums, small_games, games]
  69c: [parts]
  69e: [normal_determined, normal_determined, cells, (figure_of_speech)]

  # The method and its limits
  71a: [(figure_of_speech)]
  73b: [cells, sums, games, small_sums, small_games]
  73c: [normal_determined, normal_ambiguous, small_determined, small_ambiguous, misere_determined, misere_ambiguous]
  75a: [name]
  75b: [name, (own_parts)]
  77b: [max_heap, max_heaps, positions, max_heaps, max_heap, (definition), witnesses, (figure_of_speech)]
  77c: [games, misere_witnesses, normal_witnesses, witness@1, witness@2, witness@3]
  79a: [mirror_sums, normal_losses, mirror_sums, worth, misere_losses, mirror_sums]
  85b: [(definition), sums, (definition), small_games, games]
  85c: [misere_determined, cells, normal_determined, cells, normal_determined]
  87b:
    [unpaired, games, unpaired_games@1, unpaired_games@2, unpaired_games@3, unpaired_games@4,
     unpaired_games@5, unpaired_games@6, unpaired_games@7, unpaired_games@8, unpaired_games@9]
  87c: [unpaired]
  89a: [normal_determined, closed_games, games]
  91b: [max_heaps, max_heap, positions, (figure_of_speech)]

  # The repairs and the close
  101b:
    [max_heap, positions, max_heaps, company, misere_classes, normal_classes, extra, extra,
     extra_classes@1, extra_classes@2, their_values@1, extra_classes@3, extra_classes@4, their_values@2, nim(1)]
  101c: [extra]
  103a: [misere_classes, normal_classes]
  115b: [cells, (own_parts)]
  117c: [(figure_of_speech)]
  121b: [sums]
  129b: [name]
  137c: [(cross_reference)]
  141b: [near_misses, outcomes_held@1, outcomes_held@2, (definition)]
  141c: [games]
  143b: [counters]

  # Names
  three_integers_are_a_cheapest_partizan_witness_under_both_endings_in_the_main_pool: [witness@count]
  kayles_positions_of_one_genus_are_first_separated_at_nineteen_counters: [(definition), counters]
  three_games_of_each_class_can_fill_every_misere_cell_under_the_true_sum: [of_each_class]

exempt:
  - {sentences: [107a, 109b, 111a, 111b], reason: date}
  - {sentences: [83a, 115a, 131a], reason: own_parts}
  - {sentences: [135a], reason: cross_reference}
  - {sentences: [97a], reason: definition}
  - {sentences: [69a, 117a, 119c], reason: figure_of_speech}
