format: 1
title: The step nobody took for thirty-four years
claims:
  # The two rules

  - name: a_nim_position_is_lost_exactly_when_its_sizes_cancel
    kind: theorem
    says: The mover loses at Nim if and only if the exclusive-or of the heap sizes is 0.
    sentences: [9a, 9b]
    proof: >-
      Bouton. A move changes one size, so it cannot keep the total at 0. If the total is not 0, some
      heap has its leading bit, and can be cut down to the exclusive-or of the others.

  - name: any_sum_is_lost_exactly_when_its_grundy_values_cancel
    kind: theorem
    says: >-
      Bouton's test, given Grundy values for sizes and otherwise unchanged, decides every sum of
      impartial games under normal play.
    sentences: [5a, 11a, 11b, 13a, 13b, 69b, 111b, 115b]
    proof: >-
      Sprague and Grundy. By the mex rule a part can move to every smaller value and never to its
      own, and those are the only facts about Nim heaps that Bouton's argument uses.
    reading: The sample draws its parts from Nim, octal games and subtraction games.

  - name: a_position_plays_as_the_nim_heap_that_the_mex_rule_names
    kind: theorem
    says: >-
      Under normal play a position can be replaced, in any sum, by the Nim heap whose size is the
      least number missing from its options' values.
    sentences: [23a, 53b]
    proof: >-
      Beside that heap the position is lost. A move to a smaller value in either part is matched in
      the other, and a move to a larger value is taken back. Adding a lost position changes no outcome.

  - name: a_split_heap_is_worth_the_nim_sum_of_its_pieces
    kind: theorem
    says: When a move leaves two heaps, what is left is worth the exclusive-or of their two values.
    sentences: [113b]
    proof: The pieces form a sum, and each can be replaced by the Nim heap of its value.

  - name: a_nim_heaps_value_is_its_size
    kind: theorem
    says: The mex rule gives a Nim heap of n counters the value n.
    sentences: [23b, 29a, 79b, 81a]
    proof: By induction the options have the values 0 to n − 1, and the least number missing is n.

  # The sweep

  - name: ignoring_the_order_of_the_heaps_leaves_far_fewer_positions
    kind: search
    says: Three heaps of 0 to 6 counters can be listed in 343 ways, which make 84 positions.
    sentences: [101a, 101b]
    given: {heaps: 3, max_heap: 6}
    stated: {ordered: 343, positions: 84}
    reading: A heap may be empty.

  - name: the_rule_with_values_is_exact_on_every_game
    kind: search
    says: With Grundy values the rule agrees with a search on all 84 positions of all eight games.
    sentences: [15b, 19a, 103b, 107a, 107b]
    given:
      games: [nim, "sub{1,2,3}", kayles, "sub{1,2}", "sub{1,3,4}", dawson, "sub{2,5}", "0.07"]
      heaps: 3
      max_heap: 6
    stated: {games: 8, subtraction_games: 4, splitting_games: 3, positions_a_game: [84], right: 672}
    input: stand_in
    reading: >-
      The essay names six games. For its fourth subtraction game and third octal game we use sub{1,3,4}
      and 0.07, one of many pairs that fit its figures.

  - name: the_rule_with_sizes_is_exact_on_nim_alone_and_mostly_right_elsewhere
    kind: search
    says: >-
      With sizes the rule is exact on Nim only. On each other game it is right about 70 to 93 per cent
      of positions, and on about four in five over all.
    sentences: [19b, 21a, 39a, 81b, 123a, 123b]
    given:
      games: [nim, "sub{1,2,3}", kayles, "sub{1,2}", "sub{1,3,4}", dawson, "sub{2,5}", "0.07"]
      heaps: 3
      max_heap: 6
    stated: {exact_on: [nim], lowest: 70, highest: 93, share: about 4/5}
    input: stand_in
    reading: >-
      Per cents are rounded to the nearest. Both ends of the range come from named games; sub{1,3,4}
      and 0.07 stand in for the unnamed ones.

  - name: the_sweep_stops_at_heaps_of_six
    kind: erratum
    says: >-
      The sweep's 84 positions need a heap limit of six. A limit of eight gives 165 positions, and
      accuracies from 61 to 90 per cent.
    sentences: [109a, 111a]
    given:
      games: ["sub{1,2,3}", kayles, "sub{1,2}", dawson, "sub{2,5}"]
      heaps: 3
      positions: 84
      max_heap: 8
    stated: {max_heap: 8}
    correct: {max_heap: 6, positions_at_eight: 165, range_at_eight: [61, 90]}

  - name: the_swap_changes_nothing_in_nim
    kind: search
    says: Both rules are right about all 84 Nim positions, and are given the same numbers.
    sentences: [79a, 79b, 81a, 81b]
    given: {heaps: 3, max_heap: 6}
    stated: {positions: 84, right_by_sizes: 84, right_by_values: 84}

  # The sequences

  - name: the_mex_rule_gives_the_quoted_sequences
    kind: witness
    says: The values of heaps 0 to 6 in Nim, sub{1,2,3}, sub{1,2}, Kayles and Dawson's chess are as quoted.
    sentences: [29a, 29b, 29c, 29d]
    given: {max_heap: 6}
    stated:
      nim: [0, 1, 2, 3, 4, 5, 6]
      one_to_three: [0, 1, 2, 3, 0, 1, 2]
      one_or_two: [0, 1, 2, 0, 1, 2, 0]
      kayles: [0, 1, 2, 3, 1, 4, 3]
      dawson: [0, 1, 1, 2, 0, 3, 1]

  - name: every_sequence_starts_as_nims_does_and_then_leaves_it
    kind: search
    says: All eight sequences begin with 0, and every one but Nim's parts from the sizes by heap 6.
    sentences: [27a, 31a, 31c, 75a]
    given:
      games: [nim, "sub{1,2,3}", kayles, "sub{1,2}", "sub{1,3,4}", dawson, "sub{2,5}", "0.07"]
      max_heap: 6
    stated: {sequences: 8, first_term: [0], terms_shared: at least 1}
    input: stand_in
    reading: >-
      The one shared term is the 0 of the empty heap, since in sub{2,5} a single counter is worth 0 too.
      Nim is excepted from leaving. sub{1,3,4} and 0.07 stand in for the unnamed games.

  - name: values_are_nought_until_the_first_heap_with_a_move_which_is_worth_one
    kind: theorem
    says: In every heap game the empty heap is worth 0, and the smallest heap that has a move is worth 1.
    sentences: [31a, 31b]
    proof: >-
      With no options, the least missing value is 0. The first heap with a move can leave only heaps
      that have none, so its options are all worth 0 and the least missing value is 1.
    reading: The heap with one option of value 0 has no other option. It need not be the heap of one counter.

  - name: few_subtraction_games_are_solved_by_the_last_binary_digits_of_the_sizes
    kind: search
    says: >-
      Of 56 subtraction games, seven have the size modulo a power of two for a value. The mex rule
      solves the other 49 as well, each with a proved period.
    sentences: [33a, 33b, 63b]
    given: {largest_amount: 6, most_amounts: 4}
    stated: {games: 56, of_boutons_shape: 7, others: 49}
    input: stand_in
    reading: >-
      The games and the meaning of Bouton's shape belong to another essay. We take the sets of one to
      four amounts from 1 to 6, and ask that g(h) be h modulo a power of two. Other families fit too.

  # Departure and accuracy

  - name: boutons_rule_is_exact_just_when_no_heap_departs_from_its_size
    kind: theorem
    says: >-
      On three heaps up to any limit, the rule with sizes is exact if and only if every heap up to that
      limit has its size for a value.
    sentences: [37a, 39a, 39b]
    proof: >-
      With no departure the two rules are one. Otherwise let h be the first heap to depart. If
      g(h) < h, the heaps h and g(h) are lost though their sizes differ. If g(h) > h, then h can move
      to two smaller heaps whose sizes have exclusive-or h, and those two with h are won though their
      sizes cancel.

  - name: the_rule_with_sizes_stays_mostly_right_however_many_heaps_depart
    kind: search
    says: >-
      In sub{2,5} every heap departs and the rule scores 71 per cent. In Kayles half do and it scores
      93; in sub{1,2}, two thirds and 70.
    sentences: [41b, 41c, 41d]
    given: {games: ["sub{2,5}", kayles, "sub{1,2}"], heaps: 3, max_heap: 6}
    stated: {departures: [1, 1/2, 2/3], per_cent: [71, 93, 70]}
    read_from: {departures: '"every heap" is a share of 1'}
    reading: Departure leaves out the empty heap, whose value is always its size.

  - name: accuracy_falls_with_departure_but_not_steadily
    kind: search
    says: In order of departure the eight games score 100, 87, 93, 70, 87, 81, 71 and 76 per cent.
    sentences: [43a, 43b]
    given:
      games: [nim, "sub{1,2,3}", kayles, "sub{1,2}", "sub{1,3,4}", dawson, "sub{2,5}", "0.07"]
      heaps: 3
      max_heap: 6
    stated: {per_cent: [100, 87, 93, 70, 87, 81, 71, 76]}
    input: stand_in
    reading: >-
      The fifth and eighth figures were used to choose sub{1,3,4} and 0.07, so they confirm nothing.
      Games of equal departure keep the order in which they are listed, which is fitted too.

  - name: equal_departures_can_give_unequal_accuracies
    kind: witness
    says: Kayles and sub{1,2,3} both depart at three heaps of six, yet the rule gets 78 and 73 of 84 right.
    sentences: [43b, 45a]

  - name: renumbering_every_heap_can_leave_the_verdicts_alone
    kind: search
    says: >-
      Shifting every size by one leaves most of the rule's verdicts unchanged, and a suitable shuffle
      of the numbers below eight leaves them all.
    sentences: [43b]
    given: {heaps: 3, max_heap: 6}
    reading: The essay names no shift or shuffle, so we give one of each. Empty heaps keep the number 0.

  # The price of the missing half, and its limits

  - name: a_table_of_values_takes_a_few_look_ups_a_heap
    kind: search
    says: >-
      Valuing sub{1,2,3} to heap 20 takes twenty uses of the mex rule, with at most three look-ups
      each. Dawson's chess takes twenty uses too.
    sentences: [59b, 61a, 61b, 71c]
    given: {subtraction_game: "sub{1,2,3}", octal_game: dawson, max_heap: 20}
    stated: {applications: [20, 20], look_ups: at most 3}
    reading: >-
      We take "no worse" to mean still a job for a pencil. Dawson's chess has about twice as many
      options to look at.

  - name: grundy_values_do_not_carry_the_misere_rule_to_other_games
    kind: witness
    says: >-
      Bouton's misère rule, given Grundy values, calls kayles(1,5) and dawson(1,9) wins. Both are
      misère losses.
    sentences: [117b]

  - name: taking_one_two_or_three_the_rule_with_sizes_only_overlooks_losses
    kind: search
    says: In sub{1,2,3} the rule with sizes calls some losses wins, and never calls a win a loss.
    sentences: [125a, 125b]
    given: {game: "sub{1,2,3}", heaps: 3, max_heap: 6}
    stated: {wins_called_losses: 0}
    read_from: {wins_called_losses: '"never the reverse" is 0'}
    input: stand_in
    reading: >-
      The game is not named, and sub{1,2,3} is one that fits. The player who is never misled is the one
      who moves so that the sizes cancel. The mover at sub{1,2,3}(4) is promised a win that is not there.

  - name: the_rule_with_sizes_also_calls_wins_losses
    kind: erratum
    says: >-
      In four of the named games the rule with sizes errs in both directions. For one, sub{1,2}(1,2,3)
      has exclusive-or 0 and is won.
    sentences: [127b]
    given:
      games: [nim, "sub{1,2,3}", kayles, "sub{1,2}", dawson, "sub{2,5}"]
      heaps: 3
      max_heap: 6
    stated: {wins_called_losses: 0}
    read_from: {wins_called_losses: if all mistakes are forgiving then none is of the other kind}
    correct: {wins_called_losses: 10, games_with_such_mistakes: 4}
    reading: >-
      The sentence joins the direction of the errors to the accuracy over the whole sweep, so we take
      it to speak of the sweep's games.

  # Moore's rule

  - name: moores_game_is_lost_exactly_when_every_binary_column_divides_by_k_plus_one
    kind: theorem
    says: >-
      When a turn may take from up to k Nim heaps, the mover loses if and only if each binary column of
      the sizes sums to a multiple of k + 1.
    sentences: [131a]
    proof: >-
      Moore. In the highest column that a turn changes, it clears from 1 to k bits and sets none, so it
      cannot keep every sum a multiple of k + 1. From any other position, mend the columns from the
      highest down, using first the heaps already cut, whose lower bits are free; k heaps are enough.

  - name: moores_rule_for_one_heap_at_a_time_is_boutons
    kind: theorem
    says: At k = 1, Moore's column sums give the same verdict as the exclusive-or.
    sentences: [51c, 131a]
    proof: A bit of the exclusive-or is the sum of that column modulo 2.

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

  - name: grundy_values_do_not_carry_moores_rule_to_the_other_games
    kind: search
    says: >-
      Played up to two heaps at a time, each of the seven games has four-heap positions on which
      Moore's rule with Grundy values is wrong.
    sentences: [129a, 133b]
    given:
      games: ["sub{1,2,3}", kayles, "sub{1,2}", "sub{1,3,4}", dawson, "sub{2,5}", "0.07"]
      at_once: 2
      heaps: [3, 4]
      max_heap: 6
    input: stand_in
    reading: >-
      A turn is one move in each of up to k heaps, and the pieces of a split are separate heaps from
      the next turn on. sub{1,3,4} and 0.07 stand in for the unnamed games.

  - name: moores_rule_calls_a_sum_of_two_losses_a_loss
    kind: theorem
    says: Whatever numbers the heaps are given, two positions that Moore's rule calls lost have a sum that it calls lost.
    sentences: [133b]
    proof: Each column sum of the whole is the sum of two multiples of k + 1.

  - name: no_numbering_fits_moores_rule_to_the_other_games
    kind: search
    says: >-
      Played up to two heaps at a time, each of the seven games has two lost positions with a won sum,
      so no number for each heap makes Moore's rule exact on it.
    sentences: [133b, 135b]
    given:
      games: ["sub{1,2,3}", kayles, "sub{1,2}", "sub{1,3,4}", dawson, "sub{2,5}", "0.07"]
      at_once: 2
      heaps: 3
      max_heap: 6
    input: stand_in
    reading: >-
      The game is played as Moore's is, with a turn moving in up to k heaps. sub{1,3,4} and 0.07 stand
      in for the unnamed games.

  - name: two_losses_make_a_win_in_every_small_subtraction_game_played_moores_way
    kind: search
    says: Each of the 63 sets of amounts from 1 to 6 has two lost positions with a won sum, at k = 2.
    sentences: [133b, 135b]
    given: {largest_amount: 6, at_once: 2, max_heap: 20}

  - name: no_numbering_fits_moores_rule_to_a_finite_subtraction_game
    kind: theorem
    says: >-
      For every finite set of amounts and every k from 2 up, the subtraction game played up to k heaps
      at a time has two lost positions with a won sum. No numbering makes Moore's rule exact on it.
    sentences: [133b, 135b]
    proof: >-
      Let s be the least amount. Some heap h ≥ s has value 0, or else a large heap would have no option
      of value 0 and so be one. Then h − s is won, so h − s − t has value 0 for some amount t, and by
      Ferguson's pairing (g(n) = 1 exactly when g(n − s) = 0) h − t has value 1. Now k + 1 heaps of equal
      value are lost. So k + 1 heaps of s are lost, and h is lost, but from their sum the mover takes one
      heap of s and takes t from h, which leaves k + 1 heaps of value 1.

  - name: halved_sizes_fit_moores_rule_when_a_move_takes_at_least_two
    kind: theorem
    says: >-
      If a move takes any number of counters from two up, Moore's rule is exact on the halved sizes,
      rounded down. The game is Nim in disguise.
    sentences: [133b, 135a]
    proof: >-
      A heap of h counters can move to any size up to h − 2, and their halves are exactly the numbers
      below ⌊h/2⌋. So the heap has the game tree of that Nim heap, and Moore's theorem applies.

exempt:
  - {sentences: [1a, 3b, 55a, 63c, 67a, 115a], reason: date}
  - {sentences: [3a, 3c, 49a, 53a, 83c], reason: cross_reference, note: The early papers and the essays about them.}
  - {sentences: [7a, 97b, 99a, 121a], reason: own_parts}
  - {sentences: [57a, 91c, 93a, 133a], reason: figure_of_speech}
