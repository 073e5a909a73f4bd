format: 3
title: The step nobody took for thirty-four years
about: >-
  Five essays on combinatorial game theory are checked here. Their claims, ties and exemptions are model-labelled.
bounds:
  # The six games that the essay names, in the order in which it first gives their values.
  games: [nim, "sub{1,2,3}", "sub{1,2}", kayles, dawson, "sub{2,5}"]
  heaps: 3
  max_heap: 6
  # The candidates for the two that it does not name.
  largest_amount: 6
  code_places: 2
  # How many heaps a turn of Moore's kind may move in.
  at_once: 2
claims:
  # The two rules

  - name: in_normal_play_a_nim_position_is_lost_exactly_when_its_sizes_cancel
    kind: theorem
    says: Under normal play the mover loses at Nim if and only if the exclusive-or of the heap sizes is 0.
    sentences: [9a, 9b, 49a, 97a]
    proof: >-
      Bouton. A move changes one size, so it cannot keep the total at 0. If the total is not 0, some
      heap has its leading bit, and can be cut down to the exclusive-or of the others.
    formerly: [bouton_to_grundy::theorem::a_nim_position_is_lost_exactly_when_its_sizes_cancel]

  - name: in_normal_play_an_impartial_sum_is_lost_exactly_when_its_grundy_values_cancel
    kind: theorem
    says: >-
      Bouton's test, given Grundy values for sizes and otherwise unchanged, decides every sum of
      impartial games under normal play.
    sentences: [5a, 11a, 11b, 13a, 13b, 13c, 43b, 51b, 69b, 105a, 105b, 111b, 115b]
    proof: >-
      Sprague and Grundy. By the mex rule a part can move to every smaller value and never to its
      own, and those are the only facts about Nim heaps that Bouton's argument uses.
    reading: The sample draws its parts from Nim, octal games and subtraction games.
    formerly: [bouton_to_grundy::theorem::any_sum_is_lost_exactly_when_its_grundy_values_cancel]

  - name: a_move_can_make_the_grundy_values_cancel_just_when_they_do_not
    kind: theorem
    says: >-
      Bouton's closure argument holds of Grundy values in any impartial sum. No move keeps their
      exclusive-or at 0, and some move brings any other total to 0.
    sentences: [69a, 69b, 69c]
    proof: >-
      A move changes the value of one part, since a mex is no option's value. If the total is not 0, some
      part has its leading bit, and by the mex rule can move to the exclusive-or of the others, which is
      smaller.
    reading: >-
      Depth is a matter of opinion. What can be checked is that the two steps of the old proof are the two
      steps of the new.

  - name: in_normal_play_an_impartial_position_plays_as_the_nim_heap_that_the_mex_rule_names
    kind: theorem
    says: >-
      Under normal play an impartial position can be replaced, in any sum, by the Nim heap whose size is
      the least number missing from its options' values.
    sentences: [23a, 53b]
    proof: >-
      Beside that heap the position is lost. A move to a smaller value in either part is matched in
      the other, and a move to a larger value is taken back. Adding a lost position changes no outcome.
    formerly: [bouton_to_grundy::theorem::a_position_plays_as_the_nim_heap_that_the_mex_rule_names]

  - name: a_split_heap_is_worth_the_nim_sum_of_its_pieces
    kind: theorem
    says: When a move leaves two heaps, what is left is worth the exclusive-or of their two values.
    sentences: [113a, 113b]
    proof: The pieces form a sum, and each can be replaced by the Nim heap of its value.

  - name: a_nim_heaps_value_is_its_size
    kind: theorem
    says: The mex rule gives a Nim heap of n counters the value n.
    sentences: [23b, 23c, 29a, 79b, 81a, 83b]
    proof: By induction the options have the values 0 to n − 1, and the least number missing is n.

  # The sweep

  - name: the_positions_of_the_sweep_are_counted_with_and_without_order
    kind: search
    says: The positions of a game in the sweep, counted as lists of heaps and as bags of them.
    sentences: [101a, 101b]
    given: {heaps: $heaps, max_heap: $max_heap}
    stated: {ordered: 343, positions: 84}
    reading: A heap may be empty.
    formerly: [bouton_to_grundy::search::ignoring_the_order_of_the_heaps_leaves_far_fewer_positions]

  - name: in_the_sweep_the_rule_with_values_is_exact_on_every_game
    kind: search
    says: >-
      With Grundy values the rule agrees with a normal-play search on every position of the sweep, in each
      named game and in each candidate for an unnamed one.
    sentences: [15a, 15b, 19a, 103a, 103b, 107a, 109a, 111a]
    given:
      games: $games
      heaps: $heaps
      max_heap: $max_heap
      games_swept: 8
      largest_amount: $largest_amount
      code_places: $code_places
    stated: {positions_a_game: 84, positions_in_all: 672}
    reach: {max_heap: {holds_at: 8}}
    reading: >-
      Every game has as many positions as Nim, so the total does not depend on which games are unnamed.
    formerly: [bouton_to_grundy::search::the_rule_with_values_is_exact_on_every_game]

  - name: in_the_sweep_the_rule_with_sizes_is_exact_on_nim_alone_and_mostly_right_elsewhere
    kind: search
    says: >-
      Of the named games of the sweep, the rule with sizes is exact on Nim alone. On each of the others it
      is right more often than not.
    sentences: [19b, 21a, 39a, 49a, 81b, 123a, 123b, 127a]
    given: {games: $games, heaps: $heaps, max_heap: $max_heap, out_of: 5}
    stated: {exact_on: [nim], lowest: 70, highest: 93, right_of_those: about 4}
    reach: {heaps: {holds_at: 5}, max_heap: {holds_at: 12}}
    reading: >-
      The other games are those of the sweep, and per cents are rounded to the nearest. The named games
      give both ends of the range. The accuracies that the essay reports for the unnamed ones lie between
      them.
    formerly: [bouton_to_grundy::search::the_rule_with_sizes_is_exact_on_nim_alone_and_mostly_right_elsewhere]

  - name: the_sweep_stops_at_heaps_of_six
    kind: erratum
    says: >-
      The sweep runs to heaps of six, and not of eight. Its count of positions needs that limit, and at
      eight the named games have other accuracies than those reported.
    sentences: [109a, 111a]
    given: {games: $games, heaps: $heaps, positions: 84, limit_elsewhere: $max_heap, max_heap: 8}
    stated: {limit: 8}
    correct: {limit: 6, positions_at_eight: 165, range_at_eight: [61, 90]}

  - name: the_swap_changes_nothing_in_nim
    kind: search
    says: Both rules are right about every Nim position of the sweep, and are given the same numbers.
    sentences: [77a, 79a, 79b, 81a, 81b]
    given: {heaps: $heaps, max_heap: $max_heap}
    stated: {right_by_sizes: 84, right_by_values: 84}
    reach: {max_heap: {holds_at: 12}}

  # The sequences

  - name: the_mex_rule_gives_the_quoted_sequences
    kind: witness
    says: The first Grundy values of each game are as the essay lists them.
    sentences: [29a, 29b, 29c, 29d]
    given: {games: [nim, "sub{1,2,3}", "sub{1,2}", kayles, dawson], max_heap: $max_heap}
    stated:
      nim: [0, 1, 2, 3, 4, 5, 6]
      one_to_three: [0, 1, 2, 3, 0, 1, 2]
      terms_as_in_nim: 4
      one_or_two: [0, 1, 2, 0, 1, 2, 0]
      kayles: [0, 1, 2, 3, 1, 4, 3]
      dawson: [0, 1, 1, 2, 0, 3, 1]

  - name: every_sequence_of_the_sweep_starts_at_nought_and_only_nims_keeps_to_the_sizes
    kind: search
    says: >-
      The sequence of each named game begins with 0, and every one but Nim's parts from the sizes within
      the sweep.
    sentences: [27a, 31a, 31c, 75a]
    given: {games: $games, max_heap: $max_heap}
    stated: {first_term: [0], terms_shared: at least 1, unchanged: [nim]}
    reach: {max_heap: {holds_at: 100}}
    reading: >-
      The empty heap counts as a term, as it does at line 29, so to begin on the identity is to give it 0. No
      more is true: in the game of taking two or five a single counter has no move, and is worth 0 where Nim
      has 1. Nim is excepted from leaving the identity.
    formerly: [bouton_to_grundy::search::every_sequence_starts_as_nims_does_and_then_leaves_it]

  - name: values_are_nought_until_the_first_heap_with_a_move_which_is_worth_one
    kind: theorem
    says: In every heap game the empty heap has Grundy value 0, and the smallest heap that has a move has 1.
    sentences: [31b]
    stated: {with_no_move: 0, first_with_a_move: 1}
    proof: >-
      With no options, the least missing value is 0. The first heap with a move can leave only heaps
      that have none, so its options are all worth 0 and the least missing value is 1.
    reading: The heap with one option of value 0 has no other option. It need not be the heap of one counter.

  - name: small_subtraction_games_whose_value_is_the_size_modulo_a_power_of_two_are_counted
    kind: search
    says: >-
      Small subtraction games, counted by whether the value is the size modulo a power of two. The mex
      rule solves the others as well, each with a proved period.
    sentences: [33a, 33b, 63b]
    given: {largest_amount: 6, most_amounts: 4}
    stated: {games: 56, of_boutons_shape: 7, others: 49}
    input: stand_in
    reading: >-
      The games and the meaning of Bouton's shape belong to another essay. We chose both to give its
      counts, so the match confirms nothing, and other choices give them too.
    formerly:
      - bouton_to_grundy::search::few_subtraction_games_are_solved_by_the_last_binary_digits_of_the_sizes
      - bouton_to_grundy::search::few_small_subtraction_games_have_the_size_modulo_a_power_of_two_for_a_value

  # Departure and accuracy

  - name: boutons_rule_is_exact_just_when_no_heap_departs_from_its_size
    kind: theorem
    says: >-
      Under normal play, on three heaps of an octal or subtraction game up to any limit, the rule with
      sizes is exact if and only if every heap up to that limit has its size for a value.
    sentences: [37a, 39a, 39b]
    proof: >-
      With no departure the two rules are one. Otherwise let h be the first heap to depart. If
      g(h) < h, the heaps h and g(h) are lost though their sizes differ. If g(h) > h, then h can move
      to two smaller heaps whose sizes have exclusive-or h, and those two with h are won though their
      sizes cancel.

  - name: in_the_sweep_the_rule_with_sizes_is_mostly_right_even_when_every_heap_departs
    kind: search
    says: >-
      In each game that the essay picks out the rule with sizes is right more often than not, although in
      one of them no heap of the sweep has its size for a value.
    sentences: [41a, 41b, 41c, 41d]
    given: {games: ["sub{2,5}", kayles, "sub{1,2}"], heaps: $heaps, max_heap: $max_heap}
    stated: {departures: [1, 1/2, 2/3], per_cent: [71, 93, 70]}
    read_from: {departures: '"every heap" departs, and "not one" stays, in a share of 1'}
    reach: {heaps: {holds_at: 5}, max_heap: {holds_at: 12}}
    reading: >-
      Departure leaves out the empty heap, whose value is always its size. The shares given for the other
      games need that.
    formerly: [bouton_to_grundy::search::the_rule_with_sizes_stays_mostly_right_however_many_heaps_depart]

  - name: in_the_sweep_accuracy_falls_with_departure_but_not_steadily
    kind: search
    says: Of two named games of the sweep, the one that departs more usually scores less, but not always.
    sentences: [43a, 43b, 107c]
    given: {games: $games, heaps: $heaps, max_heap: $max_heap}
    stated: {per_cent: [100, 87, 93, 70, 81, 71]}
    reach: {heaps: {holds_at: 5}, max_heap: {holds_at: 9, fails_at: 8}}
    reading: >-
      The fifth and eighth figures belong to the unnamed games. Games of equal departure keep the order in
      which the essay introduces them.
    formerly: [bouton_to_grundy::search::accuracy_falls_with_departure_but_not_steadily]

  - name: several_pairs_of_small_games_fit_the_figures_of_the_two_unnamed_games
    kind: search
    says: >-
      More than one pair of a subtraction game and an octal game has the accuracies that the essay gives for
      its unnamed games, at the same ranks in order of departure.
    sentences: [43a, 107b]
    given:
      games: $games
      heaps: $heaps
      max_heap: $max_heap
      largest_amount: $largest_amount
      code_places: $code_places
      ranks: [5, 8]
      unnamed_per_cent: [87, 76]
    input: stand_in
    reading: The figures choose the games, so this shows that they are possible and does not confirm them.

  - name: equal_departures_can_give_unequal_accuracies
    kind: witness
    says: >-
      In the sweep Kayles and the game of taking one, two or three depart at equally many heaps, yet the
      rule with sizes does better on Kayles.
    sentences: [43b, 45a]

  - name: a_shuffle_of_the_small_sizes_keeps_every_verdict_just_when_it_respects_nim_sums
    kind: search
    says: >-
      Of the ways to shuffle the small heap sizes, just those that respect nim-sums keep every verdict on
      the sweep's Nim positions, and some of them move every number.
    sentences: [43b]
    given: {heaps: $heaps, max_heap: $max_heap}
    reach: {max_heap: {holds_at: 7}}
    reading: >-
      The essay names no shift or shuffle, so we try every shuffle of the numbers from 1 to 7, and count
      the verdicts that a shift by one keeps. Empty heaps keep the number 0.
    formerly: [bouton_to_grundy::search::renumbering_every_heap_can_leave_the_verdicts_alone]

  # The price of the missing half, and its limits

  - name: a_short_table_of_values_takes_one_mex_and_a_few_look_ups_a_heap
    kind: search
    says: >-
      A table of values takes one use of the mex rule for each heap. In the essay's subtraction game and
      in Dawson's chess, no heap takes more look-ups than it has counters.
    sentences: [59a, 59b, 61a, 61b, 63a, 71c, 73b]
    given: {subtraction_game: "sub{1,2,3}", octal_game: dawson, max_heap: 20}
    stated: {applications: 20, look_ups: at most 3}
    reach: {max_heap: {holds_at: 100}}
    reading: >-
      We take "no worse" to mean still a job for a pencil, since the same sentence calls Dawson's chess
      harder. The empty heap is known to be worth 0.
    formerly: [bouton_to_grundy::search::a_table_of_values_takes_a_few_look_ups_a_heap]

  - name: grundy_values_do_not_carry_the_misere_rule_to_other_games
    kind: witness
    says: >-
      Bouton's misère rule, given Grundy values, calls kayles(1,5) and dawson(1,9) wins. Both are
      misère losses.
    sentences: [117a, 117b]

  - name: taking_one_two_or_three_the_rule_with_sizes_only_overlooks_losses
    kind: search
    says: >-
      On the sweep's positions of this subtraction game, the rule with sizes calls some losses wins, and
      never calls a win a loss.
    sentences: [125a]
    given: {game: "sub{1,2,3}", heaps: $heaps, max_heap: $max_heap}
    reach: {heaps: {holds_at: 6}, max_heap: {holds_at: 16}}
    input: stand_in
    reading: The game is not named, and sub{1,2,3} is one that fits.

  - name: taking_one_two_or_three_any_heaps_whose_sizes_cancel_are_lost_in_normal_play
    kind: theorem
    says: >-
      In sub{1,2,3} under normal play, any number of heaps of any sizes are lost if the sizes have
      exclusive-or 0. So a player who moves to such a position is never misled.
    sentences: [125a, 125b]
    proof: >-
      A heap's value depends on the three before it, and the values 0, 1, 2, 3 come round again, so the value
      of every heap is the last two binary digits of its size. If all the columns of the sizes cancel, then
      those two do, and the sum is lost by the theorem of Sprague and Grundy.
    input: stand_in
    reading: >-
      The game is not named, and sub{1,2,3} is one that fits. A player who follows the rule takes it as advice
      on where to move. As a verdict on the position in hand it does promise wins that are not there, as at a
      single heap of four.
    formerly: [bouton_to_grundy::erratum::a_rule_that_calls_losses_wins_promises_wins_that_are_not_there]

  - name: the_rule_with_sizes_also_calls_wins_losses
    kind: erratum
    says: >-
      The rule with sizes does not err only by calling losses wins. Taking one or two, heaps of one, two
      and three have sizes that cancel, and are won. Most of the named games have such a mistake in the
      sweep.
    sentences: [127b]
    given: {games: $games, heaps: $heaps, max_heap: $max_heap}
    stated: {wins_called_losses: 0}
    read_from: {wins_called_losses: if all mistakes are forgiving then none is of the other kind}
    correct: {wins_called_losses: 10, games_with_such_mistakes: 4}
    reading: >-
      The sentence joins the direction of the errors to the accuracy over the whole sweep, so we take
      it to speak of the sweep's games.

  # Wythoff's rule

  - name: wythoffs_game_is_lost_exactly_when_the_smaller_heap_is_the_difference_times_phi
    kind: theorem
    says: >-
      Let a move take from one of two heaps, or equally from both. Under normal play the mover loses if
      and only if the smaller heap is ⌊nφ⌋, where n is the difference of the heaps and φ the golden ratio.
    sentences: [49a, 51c]
    proof: >-
      Wythoff. By Beatty's theorem the boards (⌊nφ⌋, ⌊nφ⌋ + n) use each positive size once, and each
      difference once, so no move joins two of them. From any other board, cut the larger heap to the
      partner of the smaller if that is lower, and otherwise take from both to reach the lost board of the
      same difference.
    reading: The essay does not name the paper of 1907. It is Wythoff's.

  - name: the_rules_of_bouton_and_wythoff_each_fail_on_the_others_game
    kind: witness
    says: >-
      Under normal play, heaps of 1 and 1 are lost in Nim and won in Wythoff's game, and heaps of 1 and 2
      the reverse.
    sentences: [49a, 105c]

  # Moore's rule

  - name: moores_game_is_lost_exactly_when_every_binary_column_divides_by_k_plus_one
    kind: theorem
    says: >-
      Under normal play, when a turn may take from up to k Nim heaps, the mover loses if and only if each
      binary column of the sizes sums to a multiple of k + 1.
    sentences: [49a, 131a]
    proof: >-
      Moore. In the highest column that a turn changes, it clears from 1 to k bits and sets none, so it
      cannot keep every sum a multiple of k + 1. From any other position, mend the columns from the
      highest down, using first the heaps already cut, whose lower bits are free; k heaps are enough.

  - name: moores_rule_for_one_heap_at_a_time_is_boutons
    kind: theorem
    says: At k = 1, Moore's column sums give the same verdict as the exclusive-or.
    sentences: [51c, 131a]
    proof: A bit of the exclusive-or is the sum of that column modulo 2.
    given: {k: 1}

  # The closing question

  - name: grundy_values_fit_moores_rule_on_k_plus_one_heaps_of_a_subtraction_game
    kind: theorem
    says: >-
      In a subtraction game played up to k heaps at a time, Moore's rule with Grundy values is exact on
      positions of k + 1 heaps. So for k = 2 a sweep of three heaps cannot catch it out.
    sentences: [133b]
    proof: >-
      On k + 1 numbers the rule asks whether all are equal. A turn changes some values and leaves at
      least one, so it destroys equality. From unequal values, the mex rule lets the mover bring the
      larger ones, at most k of them, down to the least.

  - name: with_two_heaps_to_a_turn_grundy_values_do_not_carry_moores_rule_to_the_other_games
    kind: search
    says: >-
      Played up to two heaps at a time, each named game other than Nim has small positions on which
      Moore's rule with Grundy values is wrong.
    sentences: [129a, 133b]
    given: {games: $games, at_once: $at_once, max_heap: $max_heap}
    reach: {at_once: {holds_at: 3}}
    reading: >-
      A turn is one move in each of up to k heaps, and the pieces of a split are separate heaps from the
      next turn on. The positions tried have up to k + 2 heaps.
    formerly: [bouton_to_grundy::search::grundy_values_do_not_carry_moores_rule_to_the_other_games]

  - name: moores_rule_calls_a_sum_of_two_losses_a_loss
    kind: theorem
    says: Whatever numbers the heaps are given, two positions that Moore's rule calls lost have a sum that it calls lost.
    sentences: [133b]
    proof: Each column sum of the whole is the sum of two multiples of k + 1.

  - name: with_two_heaps_to_a_turn_no_numbering_fits_moores_rule_to_the_other_games
    kind: search
    says: >-
      Played up to two heaps at a time, each named game other than Nim has two lost positions with a won
      sum. So neither the sizes nor any other numbers make Moore's rule exact on it.
    sentences: [49a, 133a, 133b, 135b]
    given: {games: $games, at_once: $at_once, max_heap: $max_heap}
    reach: {at_once: {holds_at: 3}}
    reading: The game is played as Moore's is, with a turn moving in up to k heaps.
    formerly: [bouton_to_grundy::search::no_numbering_fits_moores_rule_to_the_other_games]

  - name: two_losses_make_a_win_in_every_small_subtraction_game_played_moores_way
    kind: search
    says: With several heaps to a turn, each set of small amounts has two lost positions with a won sum.
    sentences: [133b, 135b]
    given: {largest_amount: $largest_amount, at_once: $at_once}
    reach: {at_once: {holds_at: 6}, largest_amount: {holds_at: 8}}

  - name: with_several_heaps_to_a_turn_no_numbering_fits_moores_rule_to_a_finite_subtraction_game
    kind: theorem
    says: >-
      For every finite set of amounts and every k from 2 up, the subtraction game played up to k heaps
      at a time has two lost positions with a won sum. No numbering makes Moore's rule exact on it.
    sentences: [133a, 133b, 135b]
    proof: >-
      Let s be the least amount. First, g(n) = 1 just when g(n − s) = 0. For at the least n where that
      fails, either g(n − s) = 0 and some g(n − t) = 1, or g(n) = 1 and some g(n − s − t) = 0; the
      statement for n − t then gives a move that keeps a value. Some heap h ≥ s has value 0, or else a
      large heap would have no option of value 0 and so be one. Then h − s is won, so some h − s − t has
      value 0, and h − t has value 1. Any k + 1 heaps of equal value are lost, since a turn makes the
      values unequal and the reply brings the larger ones down to the least. So k + 1 heaps of s are lost,
      and h is lost, but from their sum the mover takes one heap of s and takes t from h, which leaves k +
      1 heaps of value 1.
    formerly: [bouton_to_grundy::theorem::no_numbering_fits_moores_rule_to_a_finite_subtraction_game]

  - name: with_two_heaps_to_a_turn_no_numbering_fits_moores_rule_to_a_two_place_octal_game_whose_moves_can_leave_a_heap
    kind: theorem
    says: >-
      Played up to two heaps at a time, no octal game with a code from 0.01 to 0.77 has a numbering that makes
      Moore's rule exact, unless its every move takes a whole heap, as in 0.01, 0.10 and 0.11.
    sentences: [133a, 133b, 135b]
    proof: >-
      For each game a search finds two lost positions whose sum is won. Under any numbering, if the columns
      of each part add to multiples of three then so do those of the sum, so the rule is wrong about one of
      the three positions.
    reading: The pieces of a split are separate heaps from the next turn on.

  - name: halved_sizes_fit_moores_rule_when_a_move_takes_at_least_two
    kind: theorem
    says: >-
      If a move takes any number of counters from two up, and a turn moves in up to k heaps, Moore's rule
      is exact on the halved sizes, rounded down. The game is Nim in disguise.
    sentences: [133b, 135a]
    proof: >-
      A heap of h counters can move to any size up to h − 2, and their halves are exactly the numbers
      below ⌊h/2⌋. So the heap has the game tree of that Nim heap, and Moore's theorem applies.

  - name: with_several_unsplit_heaps_to_a_turn_moores_rule_fits_just_nim_in_disguise
    kind: theorem
    says: >-
      Let heaps never split, and let a turn move in up to k of them, with k at least 2. Some numbering of
      the heaps makes Moore's rule exact if and only if no move raises a Grundy value, which makes the
      game Nim in disguise.
    sentences: [129a, 133b, 135a, 135b]
    proof: >-
      If no move raises a value, a heap of value g moves to just the values below g, and Moore's theorem
      applies to the values. Otherwise let X move to Y of a larger value, so that Y moves to some Z of the
      value of X. Any k + 1 heaps of equal value are lost, and so (k + 1)X, (k + 1)Y and kX + Z are. An
      exact rule calls sums of these lost, both (k + 1)X + (k + 1)Y and kX + Z + (k + 1)Y. But one turn,
      of X to Y and Y to Z, leads from the first to the second.

exempt:
  - {sentences: [1a, 3b, 55a, 63c, 67a, 115a], reason: date}
  - {sentences: [3a, 3c, 53a, 83c], reason: cross_reference, note: The early papers and the essays about them.}
  - {sentences: [7a, 97b, 99a, 121a], reason: own_parts}
  - {sentences: [57a, 91c, 93a], reason: figure_of_speech}

ties:
  5a: [(figure_of_speech)]
  9a: [(date)]
  11a: [(date)]
  13a: [(figure_of_speech)]
  13b: [(definition)]
  15b: [(not_given), games_swept]
  19a: [heaps, max_heap, positions_a_game, positions_in_all]
  19b: [lowest, highest]
  21a: [exact_on@count]
  23b: [(date)]
  27a: [(not_given)]
  29a: [nim@1, nim@2, nim@3, nim@4, nim@5, nim@6, nim@7]
  29b:
    [games@1, games@2, games@3, one_to_three@1, one_to_three@2, one_to_three@3, one_to_three@4,
     one_to_three@5, one_to_three@6, one_to_three@7, terms_as_in_nim]
  29c:
    [games@4, games@5, one_or_two@1, one_or_two@2, one_or_two@3, one_or_two@4, one_or_two@5, one_or_two@6,
     one_or_two@7]
  29d:
    [kayles@1, kayles@2, kayles@3, kayles@4, kayles@5, kayles@6, kayles@7, dawson@1, dawson@2, dawson@3,
     dawson@4, dawson@5, dawson@6, dawson@7]
  31a: [first_term, terms_shared]
  31b: [with_no_move, (definition), with_no_move, first_with_a_move]
  31c: [(date)]
  33a: [games, of_boutons_shape]
  33b: [others]
  37a: [(own_parts)]
  39a: [(figure_of_speech)]
  39b: [(definition)]
  41b: [games@1, games@2, (figure_of_speech), per_cent@1]
  41c: [departures@2, per_cent@2]
  41d: [games@3, games@4, departures@3, per_cent@3]
  43a:
    [per_cent@1, per_cent@2, per_cent@3, per_cent@4, unnamed_per_cent@1, per_cent@5, per_cent@6,
     unnamed_per_cent@2]
  43b: [heaps, (definition), (definition)]
  45a: [(date)]
  49a: [(cross_reference), (date), (date), (cross_reference), (cross_reference), (cross_reference)]
  51c: [(date), (date), (date)]
  59b: [(definition)]
  61a: [subtraction_game@1, subtraction_game@2, subtraction_game@3, max_heap, applications, look_ups]
  61b: [(date), (date), max_heap]
  63b: [others, (date)]
  69b: [(figure_of_speech)]
  71c: [max_heap, applications]
  75a: [unchanged@count]
  79a: [right_by_sizes]
  79b: [right_by_values, (own_parts), (figure_of_speech)]
  81a: [(figure_of_speech)]
  81b: [(date), (date)]
  101a: [(date)]
  101b: [heaps, max_heap, positions, ordered]
  107a: [games_swept]
  107b: [(not_given), (not_given)]
  109a: [games_swept, limit]
  111a: [games_swept, limit]
  113b: [(definition), (date)]
  115b: [(figure_of_speech), (figure_of_speech)]
  123a: [lowest, highest]
  123b: [right_of_those, out_of]
  125a: [(cross_reference), (not_given)]
  127b: [(date)]
  129a: [(date)]
  131a: [(date), (definition), k]
  133a: [(figure_of_speech)]
  135a: [(date), (figure_of_speech), (figure_of_speech)]
  135b: [(own_parts), (date), (date)]
