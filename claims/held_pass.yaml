format: 1
title: What a component would have to carry
claims:
  - name: the_mover_loses_with_a_pass_just_when_the_held_value_is_zero
    kind: theorem
    says: Played by the letter of the rule, a position with a pass is lost just when its held value is 0.
    sentences: [27a, 31b, 89a]
    proof: A position with the pass unspent is an impartial game, and the held value is its Grundy value.
    reading: >-
      The held value is 0 if there is no move. Otherwise it is the mex of the options' held values
      and the position's own Grundy value.
  - name: more_companies_split_classes_and_never_join_them
    kind: theorem
    says: Each class under a longer list of companies lies inside a class under the shorter list.
    sentences: [11d, 47c, 89c]
    proof: Components that agree beside every company of a list agree beside every company of a part of it.
  - name: without_a_pass_no_company_separates_one_counter_from_kayles_eight
    kind: theorem
    says: In ordinary play one counter and a Kayles row of eight win and lose in the same sums.
    sentences: [17a, 19b]
    proof: Both have Grundy value 1, and by Sprague and Grundy the values of the parts decide a sum.
  - name: the_held_value_of_a_nim_heap_is_its_partners_size
    kind: theorem
    says: A Nim heap of 2k − 1 has held value 2k, and a heap of 2k has held value 2k − 1.
    sentences: [57b, 57c]
    proof: >-
      By induction the heaps below 2k − 1 have the held values 0 to 2k − 2. From 2k − 1 the pass
      adds that value, so the mex is 2k. From 2k nothing reaches 2k − 1.
    reading: The essay does not restate its formula for one heap. This is the one that its rules give.
  - name: two_nim_heaps_are_lost_with_a_pass_just_when_they_are_partners
    kind: theorem
    says: Two non-empty Nim heaps are lost with a pass just when their sizes are 2k − 1 and 2k.
    sentences: [21a, 37a, 57c]
    proof: >-
      Partners are unequal, so passing from them loses, and no move leads from partners to partners
      or to the empty board. Equal heaps are won by passing, one heap by taking it, and any other
      two by cutting the larger to the partner of the smaller.
  - name: every_nim_heap_is_in_a_class_of_its_own
    kind: theorem
    says: Any two Nim heaps are separated by a third, so the number of classes has no bound.
    sentences: [57b, 97a, 97c]
    proof: By the rule for two heaps, a heap's partner is lost beside it and won beside any other.
  - name: no_company_separates_dawson_four_from_dawson_eight
    kind: theorem
    says: With a pass, Dawson's heap of four or of eight is lost beside an impartial game just when that game has Grundy value 1.
    sentences: [67d]
    proof: >-
      Both heaps have value 0 and a move, so the pass is legal. Use induction on the company X. If X
      has value 0, pass. If it has 2 or more, move it to 1. If it has 1, passing loses and so does
      any move in X. The heap of four can only become ∗, and the opponent then passes from ∗ + X.
      Any move in the heap of eight is answered by a move to the tree of the heap of four.

  - name: short_companies_sort_the_pool_into_classes
    kind: search
    says: The heaps of three games to size eight fall into 15 classes beside the sums of at most two of them.
    sentences: [9c, 11a, 11b, 11c, 11d, 89b]
    given: {games: [nim, kayles, dawson], size: 8, company: 2}
    stated: {components: 24, companies: 325, classes: 15}
    reading: Heaps of different games count as different components even when their trees are the same.
  - name: longer_companies_find_more_classes
    kind: search
    says: Companies of three heaps split a class that companies of two leave whole.
    sentences: [11d, 47c, 89c]
    given: {games: [nim, kayles, dawson], size: 8, company: 2, longer: 3}
  - name: each_short_summary_takes_fewer_values_than_there_are_classes
    kind: search
    says: The Grundy value, with or without a flag for emptiness, and the pair all take too few values.
    sentences: [3d, 13b, 13c, 13d, 13e, 25a, 29c]
    given: {games: [nim, kayles, dawson], size: 8, company: 2}
    stated: {components: 24, values: 9, with_empty_bit: 9, pairs: 14, classes: 15}
  - name: the_pair_misses_only_the_split_between_kayles_three_and_six
    kind: search
    says: Only one company separates components with equal pairs, and it parts the Kayles row of three from the row of six.
    sentences: [29b, 29c, 95b]
    given: {games: [nim, kayles, dawson], size: 8, company: 2}
    stated: {companies: ["nim(6,8)"]}
  - name: the_classes_outgrow_the_pairs_as_the_pool_grows
    kind: search
    says: The pair is enough to size seven. From size eight there are more classes than pairs, and the gap widens.
    sentences: [45b, 47a, 47b, 49b, 49c, 77d, 97b]
    given: {games: [nim, kayles, dawson], max_size: 12, company: 2, quoted: [7, 8, 9, 10, 11, 12]}
    stated:
      classes: [12, 15, 18, 21, 24, 27]
      pairs: [12, 14, 17, 18, 21, 23]
      pair_enough_to: 7
      components_then: 21
    reading: Enough means against companies of at most two heaps. A witness shows that longer ones defeat the pair sooner.
  - name: the_pair_is_enough_within_nim_or_kayles_but_not_within_dawson
    kind: search
    says: Beside its own heaps, each of Nim and Kayles has as many classes as pairs, and Dawson's chess has one more.
    sentences: [51a, 53a, 57a, 59a, 59b, 61a, 61b, 69a]
    given: {games: [nim, kayles, dawson], size: 10, company: 2}
    stated: {classes: [10, 7, 7], pairs: [10, 7, 6], nim_values: 10, pair_fails_in: [dawson]}
    input: reconstructed
    reading: The size is taken from the ten Nim heaps, and each game supplies its own companies.
  - name: every_mixture_of_two_games_has_more_classes_than_pairs
    kind: search
    says: Any two of the games have more classes than pairs, and more classes than either has alone.
    sentences: [53a, 63a, 63b]
    given: {games: [nim, kayles, dawson], size: 10, company: 2}
    input: reconstructed
    reading: The size is that of the single games, and each mixture supplies its own companies.
  - name: only_small_grundy_values_split_into_several_classes
    kind: search
    says: Values 1 and 3 make three classes each, and 2 and 4 make two. The other values make one.
    sentences: [67b, 67c]
    given: {games: [nim, kayles, dawson], size: 8, company: 2}
    stated:
      values: 9
      in_three: [1, 3]
      in_two: [2, 4]
      whole: 5
      nim_only: [5, 6, 7, 8]
      other_games_take: [0, 1, 2, 3, 4]
    read_from:
      nim_only: the range from five to eight
      other_games_take: the range from nought to four
    reading: This is about the pool at size eight. Longer Kayles rows take larger values.
  - name: one_move_down_is_enough_for_the_essays_pool
    kind: search
    says: At size twelve, components of different classes always have different sets of option pairs.
    sentences: [71a, 73c, 75a, 75b, 75c, 77b, 77c]
    given: {games: [nim, kayles, dawson], size: 12, company: 2}
    stated: {components: 36, classes: 27, pairs: 23, merged_by_pairs: 4, summaries: 30, confused: 0}
    read_from: {confused: '"merges none" is 0'}
  - name: small_components_agree_one_move_down_only_when_their_trees_are_equal
    kind: search
    says: To size 31 the deeper summary is as fine as the game tree itself. At 32 it is not.
    sentences: [75a, 77c, 77d]
    given: {games: [nim, kayles, dawson], size: 31}
  - name: held_values_in_company_make_more_classes_than_outcomes
    kind: search
    says: Two components of one class can give a sum different held values.
    sentences: [91b]
    given: {games: [nim, kayles, dawson], size: 8, company: 2}
  - name: the_number_of_moves_or_the_longest_play_rescues_the_pair_against_short_companies
    kind: search
    says: The pair passes the essay's test with the number of moves or the longest play added, but not with the options' Grundy values.
    sentences: [95b, 95c]
    given: {games: [nim, kayles, dawson], size: 12, company: 2}
    reading: Moves are counted by the different sums that they leave. The value after the first move is read as the set of all such values.
  - name: the_classes_add_until_the_pair_fails
    kind: search
    says: At size seven the classes of two components fix the class of their sum. At size eight they do not.
    sentences: [101b, 103b, 103c]
    given: {games: [nim, kayles, dawson], sizes: [7, 8], company: 2}
    reading: Sums are sorted by the same companies as single components.

  - name: a_pass_tells_a_heap_of_three_from_heaps_of_one_and_two
    kind: witness
    says: A Nim heap of three is won with a pass, and heaps of one and two, of the same nim-sum, are lost.
    sentences: [3b, 103e]
  - name: a_heap_of_two_separates_one_counter_from_kayles_eight
    kind: witness
    says: One counter and a row of eight are both non-empty and worth ∗. Beside a heap of two, only the row is won.
    sentences: [3d, 17a, 19a, 19c, 23a, 35a, 37a, 45a]
    stated: {value: 1}
  - name: no_smaller_company_separates_one_counter_from_kayles_eight
    kind: witness
    says: Both are won alone, and both are won beside a single counter.
    sentences: [23b]
    reading: A single counter is a smaller company than a heap of two, so this is read as the smallest that separates them.
  - name: kayles_eight_has_many_options_where_one_counter_has_one
    kind: witness
    says: The row has eight options, six of them splits, with values 0, 2, 3, 5 and 6. The counter can only be taken.
    sentences: [21b, 21c, 37d, 37e]
    stated: {options: 8, range: [0, 6]}
    reading: Mirror images count once. Nought and six are the extremes, and not every value between them occurs.
  - name: one_counter_and_kayles_eight_have_different_held_values
    kind: witness
    says: One counter has held value 2, and the row of eight has 4.
    sentences: [27b]
    stated: {held: [2, 4]}
  - name: two_nim_heaps_separate_kayles_three_from_six_despite_equal_pairs
    kind: witness
    says: Rows of three and six both have value 3 and held value 0. Beside Nim heaps of six and eight, only the first is won.
    sentences: [25a, 29b, 31b, 31c, 31d, 39b, 45a, 73a, 77e]
    stated: {pair: [3, 0], company_nim_sum: 14}
    reading: The "single number" that cannot tell the rows apart is either of these two. Their lengths of course differ.
  - name: kayles_eight_beside_a_heap_of_two_is_won_only_by_felling_the_third_pin
    kind: witness
    says: The one winning move leaves rows of two and five beside the heap, and no reply to it wins.
    sentences: [35a, 35b, 37b, 37c, 37d]
    stated: {components_left: 3}
  - name: kayles_three_beside_nim_six_and_eight_is_won_only_by_leaving_a_row_of_two
    kind: witness
    says: The row of three has one winning move in that company, and the row of six has none.
    sentences: [35b, 39a, 39b]
  - name: the_winner_needs_the_pass_but_not_as_the_first_move
    kind: witness
    says: In both won sums the pass is a losing first move, and yet a player who never passes cannot win.
    sentences: [39c, 39d]
    reading: The sentences are read as speaking of the first move only. Of the whole play they would be false.
  - name: dawson_heaps_separate_dawson_five_from_ten_despite_equal_pairs
    kind: witness
    says: Dawson's heaps of five and ten have the same pair, and two Dawson heaps of three separate them.
    sentences: [61b, 61d]
  - name: a_longer_company_separates_one_counter_from_kayles_four_despite_equal_pairs
    kind: witness
    says: One counter and a row of four have the same pair, and five Nim heaps of at most four separate them.
    sentences: [47c, 77d]
  - name: nim_heaps_separate_two_components_that_agree_one_move_down
    kind: witness
    says: The Kayles row of 23 and Dawson's heap of 32 agree one move down, and two Nim heaps of eight separate them.
    sentences: [77c, 77d]
  - name: three_nim_heaps_separate_components_with_equal_pairs_moves_and_longest_play
    kind: witness
    says: The Kayles row of four and Dawson's heap of seven agree on all four numbers, and Nim heaps of 2, 10 and 12 separate them.
    sentences: [95c]
  - name: the_misere_quotient_of_kayles_grows_as_longer_rows_are_allowed
    kind: witness
    says: With rows of at most 1, 2, 5 and 9 pins, the misère quotient of Kayles has order 2, 6, 12 and 18.
    sentences: [83b]
  - name: misere_classes_under_short_companies_do_not_add_either
    kind: witness
    says: Under misère play a row of seven and a Nim heap of two share a class, and with a pin added to each they do not.
    sentences: [103d]
    given: {games: [nim, kayles, dawson], size: 9, company: 2}

  - name: value_zero_stays_whole_although_two_components_have_it
    kind: erratum
    says: Dawson's heaps of four and eight both have Grundy value 0, and they are in one class.
    sentences: [67d]
    given: {games: [nim, kayles, dawson], size: 8, company: 2}
    correct: {classes_of_value_zero: [dawson(4) dawson(8)]}
exempt:
  - {sentences: [5a, 69b], reason: cross_reference, note: Another essay's report that no formula is known.}
  - {sentences: [9a, 9b, 85b], reason: definition}
  - {sentences: [33a, 55a, 77a], reason: own_parts}
  - {sentences: [41c], reason: figure_of_speech}
