format: 3
title: What a component would have to carry
about: >-
  Five essays on combinatorial game theory are checked here. Their claims, ties and exemptions are model-labelled.
bounds:
  games: [nim, kayles, dawson]
  # The most heaps in a company.
  company: 2
  # The largest heap in the main pool, in the table by ruleset, and in the table of growth.
  size: 8
  ruleset_size: 10
  largest_size: 12
claims:
  - name: the_mover_loses_with_a_pass_just_when_the_held_value_is_zero
    kind: theorem
    says: Played by the letter of the rule, a position with a pass is lost just when its held value is 0.
    sentences: [27a, 31b, 89a]
    proof: A position with the pass unspent is an impartial game, and the held value is its Grundy value.
    reading: >-
      The held value is 0 if there is no move. Otherwise it is the mex of the options' held values
      and the position's own Grundy value.
  - name: a_legal_pass_wins_just_when_the_whole_board_has_nim_sum_zero
    kind: theorem
    says: >-
      While some move is left, spending the pass wins just when the Grundy values of all the components
      cancel.
    sentences: [41b]
    proof: The pass hands the opponent the same board under normal play, which is lost just at nim-sum 0.
  - name: more_companies_split_classes_and_never_join_them
    kind: theorem
    says: Each class under a longer list of companies lies inside a class under the shorter list.
    sentences: [11d, 47c, 89c]
    proof: Components that agree beside every company of a list agree beside every company of a part of it.
  - name: in_normal_play_no_company_separates_one_counter_from_kayles_eight
    kind: theorem
    says: Under normal play with no pass, one counter and a Kayles row of eight win and lose in the same sums.
    sentences: [17a, 19b]
    proof: >-
      Call them G and H. The certificate plays G + H out, and the mover loses it. Adding a loss to a sum does
      not change its winner, who answers each move in the part where it was made. H + H is lost too, by
      copying. So G + X, G + H + H + X and H + X have one winner.
    formerly: [held_pass::theorem::without_a_pass_no_company_separates_one_counter_from_kayles_eight]
  - name: the_held_value_of_a_nim_heap_is_its_partners_size
    kind: theorem
    says: A Nim heap of 2k − 1 has held value 2k, and a heap of 2k has held value 2k − 1.
    sentences: [57b, 57c, 69b]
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
  - name: the_one_nim_heap_that_makes_a_loss_with_a_pass_is_the_held_value
    kind: theorem
    says: >-
      With a pass, an impartial position beside one Nim heap is lost just when the size of the heap is its
      held value. So the held value of two heaps names the third that loses.
    sentences: [57c, 69b]
    proof: >-
      By induction, a move in the position wins when the heap is the held value of an option, and the pass
      wins when it is the Grundy value. The least size that is neither is lost, and any larger heap can be
      cut to it. Beside a position with no move, the heap is taken whole.
  - name: every_nim_heap_is_in_a_class_of_its_own
    kind: theorem
    says: >-
      With a pass, as without one, any two Nim heaps are separated by a third. So a pool that holds all of
      Nim has infinitely many classes.
    sentences: [57b, 97a, 97c]
    proof: By the rule for two heaps, a heap's partner is lost beside it and won beside any other.
    reading: >-
      This answers for the essay's pool, which grows to hold every Nim heap. It says nothing of Kayles or
      Dawson's chess alone.
  - name: with_a_pass_no_impartial_company_separates_dawson_four_from_dawson_eight
    kind: theorem
    says: With a pass, Dawson's heap of four or of eight is lost beside an impartial game just when that game has Grundy value 1.
    sentences: [67d]
    proof: >-
      Both heaps have value 0 and a move, so the pass is legal. Use induction on the company X. If X
      has value 0, pass. If it has 2 or more, move it to 1. If it has 1, passing loses and so does
      any move in X. The heap of four can only become ∗, and the opponent then passes from ∗ + X.
      Any move in the heap of eight is answered by a move to the tree of the heap of four.
    formerly: [held_pass::theorem::no_company_separates_dawson_four_from_dawson_eight]
  - name: the_heaps_of_kayles_and_dawsons_chess_share_finitely_many_grundy_values
    kind: theorem
    says: The Grundy values of Kayles and of Dawson's chess are periodic, so ever more heaps share the same few.
    sentences: [49a]
    given: {games: [kayles, dawson], certificate_heaps: $misere_search.certificate_heaps}
    proof: >-
      Let a move take at most k counters, and let the values repeat with period p from heap s to heap 2s + p + k.
      Any move in a later heap leaves a piece of at least s + p, and taking p from that piece gives the matching
      move one period earlier. So they repeat for ever.
    formerly: [held_pass::search::the_kayles_and_dawson_heaps_of_the_pool_share_a_few_grundy_values]
  - name: with_a_pass_kayles_rows_with_equal_pairs_are_equal_beside_every_sum_of_kayles_rows
    kind: theorem
    says: >-
      With a pass, Kayles rows of any length that agree in Grundy value and held value win and lose beside the
      same sums of Kayles rows.
    sentences: [59b]
    given: {certificate_heaps: 250}
    proof: >-
      The verified quotient gives each row's class, which fixes its Grundy value, and it proves the classes
      periodic. The held value is the one Nim heap beside which the row is lost, so a verified quotient that
      allows one Nim heap proves the held values periodic too; docs/quotients.md has both arguments. The rows
      that run through both periods then have every combination of pair and class, and the certificate
      compares them all.

  - name: the_classes_of_the_essays_pool_are_counted_under_short_companies
    kind: search
    says: >-
      With a pass, the small heaps of Nim, Kayles and Dawson's chess are sorted into classes by short sums of
      them.
    sentences: [5c, 9c, 11a, 11b, 11c, 11d, 89b, 101a]
    given: {games: $games, size: $size, company: $company}
    stated: {components: 24, companies: 325, classes: 15}
    reading: >-
      Heaps of different games count as different components even when their trees are the same. The pool that
      the essay calls fixed is this one. The table of growth names its other sizes, but in the table by ruleset
      only Nim's count does.
    formerly: [held_pass::search::short_companies_sort_the_pool_into_classes]
  - name: longer_companies_find_more_classes
    kind: search
    says: >-
      In the essay's pool, one more heap in the companies splits a class that its own companies leave whole.
    sentences: [11d, 47c, 89c]
    given: {games: $games, size: $size, company: $company}
    reach: {company: {fails_at: 3}}
  - name: each_short_summary_takes_fewer_values_than_there_are_classes
    kind: search
    says: >-
      On the essay's pool, the Grundy value, with or without a flag for emptiness, and the pair all take fewer
      values than there are classes.
    sentences: [3d, 13a, 13b, 13c, 13d, 13e, 15a, 25a, 29c]
    given: {games: $games, size: $size, company: $company}
    stated: {components: 24, values: 9, with_empty_bit: 9, pairs: 14, classes: 15}
    reach: {size: {holds_at: 12}}
  - name: under_short_companies_the_pair_misses_only_the_split_between_kayles_three_and_six
    kind: search
    says: >-
      In the essay's pool, short companies separate components with equal pairs only where they part the class
      of the Kayles row of three from the row of six.
    sentences: [29b, 29c, 95b]
    given: {games: $games, size: $size, company: $company, rows: [kayles(3), kayles(6)]}
    stated: {companies: ["nim(6,8)"]}
    formerly: [held_pass::search::the_pair_misses_only_the_split_between_kayles_three_and_six]
    reach: {size: {holds_at: 9, fails_at: 10}, company: {fails_at: 3}}
  - name: the_classes_outgrow_the_pairs_as_the_pool_grows
    kind: search
    says: >-
      Against short companies the pair is enough in the smallest pools. After that there are more classes than
      pairs, and the gap never narrows.
    sentences: [43a, 45b, 47a, 47b, 49a, 49b, 49c, 77d, 83c, 97b]
    given: {games: $games, max_size: $largest_size, company: $company}
    stated:
      classes: [12, 15, 18, 21, 24, 27]
      pairs: [12, 14, 17, 18, 21, 23]
      pair_enough_to: 7
      components_then: 21
      pair_fails_at: 8
    reading: >-
      Enough means against companies of at most two heaps. A witness shows that longer ones defeat the
      pair sooner. The classes are those of a misère quotient only in the sense that the sentence goes on
      to give, since a quotient sorts and tests with sums of every length.
    reach: {max_size: {holds_at: 13}}
  - name: on_small_heaps_the_pair_is_enough_within_nim_or_kayles_but_not_within_dawson
    kind: search
    says: >-
      Beside short sums of a game's own small heaps, components with equal pairs share a class in Nim and in
      Kayles, and not always in Dawson's chess.
    sentences: [51a, 53a, 57a, 59a, 59b, 61a, 61b, 61c, 69a]
    given: {size: $ruleset_size, company: $company}
    stated: {classes: [10, 7, 7], pairs: [10, 7, 6], nim_values: 10}
    read_from: {pairs: Nim has as many pairs as it has values}
    input: reconstructed
    reading: >-
      The essay names the size only for Nim. Each game supplies its own companies, as it says of the other
      two.
    formerly: [held_pass::search::the_pair_is_enough_within_nim_or_kayles_but_not_within_dawson]
    pinned_by: held_pass::search::only_one_size_gives_the_essays_counts_for_kayles_and_dawson_alone
    reach: {size: {holds_at: 14}, company: {holds_at: 3}}
  - name: only_one_size_gives_the_essays_counts_for_kayles_and_dawson_alone
    kind: search
    says: >-
      Kayles and Dawson's chess, each beside short sums of its own heaps, have the essay's numbers of classes and
      of pairs at just one size. It is the size that the essay names for Nim.
    sentences: [57a, 59a, 61a]
    given: {max_size: $largest_size, company: $company, octal_classes: [7, 7], octal_pairs: [7, 6]}
    among: the sizes of the essay's pools
    formerly: [held_pass::erratum::the_counts_by_ruleset_need_heaps_larger_than_eight]
    reach: {max_size: {holds_at: 13}}
    stated: {size: 10}
  - name: in_the_table_by_ruleset_every_mixture_has_more_classes_than_pairs
    kind: search
    says: >-
      On small heaps and beside short companies, any two of the games have more classes than pairs, and more
      classes than any one game has alone.
    sentences: [53a, 63a, 63b]
    given: {games: $games, size: $ruleset_size, company: $company}
    input: reconstructed
    reading: >-
      The essay gives no size or count for the mixtures. We take the size of the single games, and each mixture
      supplies its own companies.
    formerly: [held_pass::search::every_mixture_of_two_games_has_more_classes_than_pairs]
    reach: {size: {holds_at: 12}}
  - name: in_the_essays_pool_only_small_grundy_values_split_into_several_classes
    kind: search
    says: >-
      In the essay's pool, every Grundy value that short companies split into several classes is below every
      value that only Nim takes.
    sentences: [67a, 67b, 67c]
    given: {games: $games, size: $size, company: $company}
    stated:
      components: 24
      values: 9
      split_into: [3, 2]
      most_split: [1, 3]
      less_split: [2, 4]
      whole: 5
      other_games_take: [0 to 4]
      nim_alone: [5 to 8]
    reading: This is about the pool at size eight. Longer Kayles rows take larger values.
    formerly: [held_pass::search::only_small_grundy_values_split_into_several_classes]
    reach: {size: {holds_at: 10, fails_at: 11}}
  - name: one_move_down_is_enough_for_the_essays_pool
    kind: search
    says: >-
      In the essay's largest pool, components that a short company separates always have different sets of
      option pairs.
    sentences: [71a, 73c, 75a, 75b, 75c, 77b, 77c, 77e]
    given: {games: $games, size: $largest_size, company: $company}
    stated: {components: 36, classes: 27, pairs: 23, merged_by_pairs: 4, summaries: 30}
    reach: {size: {holds_at: 13}}
  - name: small_components_agree_one_move_down_only_when_their_trees_are_equal
    kind: search
    says: >-
      Among small heaps of Nim, Kayles and Dawson's chess, the deeper summary is as fine as the game tree
      itself.
    sentences: [75a, 77c, 77d]
    given: {games: $games, size: $largest_size}
    reach: {size: {holds_at: 31, fails_at: 32}}
  - name: held_values_in_company_make_more_classes_than_outcomes
    kind: search
    says: >-
      In the essay's pool, two components that win and lose beside the same short companies can give a sum
      different held values.
    sentences: [91a, 91b]
    given: {games: $games, size: $size, company: $company}
    reach: {company: {fails_at: 3}}
  - name: the_number_of_moves_or_the_longest_play_rescues_the_pair_against_short_companies
    kind: search
    says: >-
      In the essay's largest pool, against short companies, the pair is enough once the number of moves or the
      longest play is added.
    sentences: [77e, 95b, 95c]
    given: {games: $games, size: $largest_size, company: $company}
    reading: >-
      Moves are counted by the different sums that they leave. The value after the first move is read as
      the set of all such values. Each of the three is a way of looking ahead.
    reach: {company: {fails_at: 3}}
  - name: under_short_companies_the_classes_add_until_the_pair_fails
    kind: search
    says: >-
      Against short companies, the classes of two components fix the class of their sum at just those sizes at
      which the pair is enough.
    sentences: [83c, 101b, 101c, 103a, 103b, 103c]
    given: {games: $games, max_size: $size, company: $company}
    reading: >-
      Sums are sorted by the same companies as single components. The sentences propose a test. Passing it
      does not make the classes a quotient, since longer companies still split them.
    formerly: [held_pass::search::the_classes_add_until_the_pair_fails]
    reach: {company: {fails_at: 3}}

  - name: a_pass_tells_a_heap_of_three_from_heaps_of_one_and_two
    kind: witness
    says: A Nim heap of three is won with a pass, and heaps of one and two, of the same nim-sum, are lost.
    sentences: [3b, 103e]
  - name: a_grundy_value_does_not_say_whether_the_pass_is_legal
    kind: witness
    says: >-
      The empty board and two single counters both have Grundy value 0. With a pass the first is lost, and
      the second is won by passing.
    sentences: [3c]
  - name: the_held_values_of_nim_heaps_do_not_combine_by_nim_sum
    kind: witness
    says: >-
      In nim(1,1) and in nim(2,2) both the sizes and the held values cancel, yet with a pass a third heap
      of one makes only the first a loss.
    sentences: [57c, 69b]
  - name: a_heap_of_two_separates_one_counter_from_kayles_eight
    kind: witness
    says: >-
      One counter and a Kayles row of eight are both non-empty and worth ∗. With a pass, beside a Nim heap
      of two, only the row is won.
    sentences: [3d, 17a, 19a, 19c, 21a, 23a, 35a, 37a, 45a]
    stated: {value: 1}
  - name: no_smaller_company_separates_one_counter_from_kayles_eight
    kind: witness
    says: >-
      With a pass, one counter and the Kayles row of eight are both won alone, and both won beside a
      single counter.
    sentences: [23b]
    reading: >-
      The essay measures a company by its components, and this one has a single heap. It is also the least
      heap that separates the two.
  - name: kayles_eight_has_many_options_where_one_counter_has_one
    kind: witness
    says: >-
      The Kayles row of eight has eight options, six of them splits, with values 0, 2, 3, 5 and 6. One
      counter can only be taken.
    sentences: [21b, 21c, 21d, 37d, 37e]
    stated: {options: 8, range: [0, 6], counter_options: 1}
    reading: Mirror images count once. Nought and six are the extremes, and not every value between them occurs.
  - name: one_counter_and_kayles_eight_have_different_held_values
    kind: witness
    says: One counter has held value 2, and the Kayles row of eight has 4.
    sentences: [27b]
    stated: {held: [2, 4]}
  - name: two_nim_heaps_separate_kayles_three_from_six_despite_equal_pairs
    kind: witness
    says: >-
      Kayles rows of three and six both have value 3 and held value 0. With a pass, beside Nim heaps of
      six and eight, only the first is won.
    sentences: [25a, 29a, 29b, 31b, 31c, 39b, 41a, 45a, 69c, 73a, 77e]
    stated: {pair: [3, 0], company_nim_sum: 14}
    reading: >-
      The "number per component" that cannot be enough is a value of the component played alone, such as these
      two. The essay grants later that the whole tree is enough, and that other numbers might be.
  - name: kayles_eight_beside_a_heap_of_two_is_won_only_by_felling_the_third_pin
    kind: witness
    says: >-
      With a pass, the one winning move from a Kayles row of eight and a Nim heap of two leaves rows of
      two and five beside the heap.
    sentences: [35a, 35b, 37b, 37c, 37d, 39c]
    stated: {pin: 3}
  - name: kayles_three_beside_nim_six_and_eight_is_won_only_by_leaving_a_row_of_two
    kind: witness
    says: >-
      With a pass, beside Nim heaps of six and eight, the Kayles row of three has one winning move, and
      the row of six has none.
    sentences: [35b, 39a, 39b, 39c]
  - name: dawson_heaps_separate_dawson_five_from_ten_despite_equal_pairs
    kind: witness
    says: >-
      Dawson's heaps of five and ten have the same pair, and with a pass two Dawson heaps of three
      separate them.
    sentences: [61b, 61c, 61d]
  - name: dawson_heaps_separate_dawson_six_from_twenty_one_despite_equal_pairs
    kind: witness
    says: >-
      Dawson's heaps of 6 and 21 have the same pair too, and with a pass two Dawson heaps of three separate
      them.
    sentences: [61c, 61d]
    reading: The larger heap is past the essay's pool, whose own example is the heaps of five and ten.
  - name: a_longer_company_separates_one_counter_from_kayles_four_despite_equal_pairs
    kind: witness
    says: >-
      One counter and a certain Kayles row have the same pair, and no short company of the pool separates them
      with a pass. A longer sum of small Nim heaps does.
    sentences: [9a, 9b, 47c, 77d]
    given: {games: $games, size: $size, company: $company}
    reading: >-
      The test is finite because it keeps to a smaller set of companies, as its sentence says. So it can
      refute a summary and cannot confirm one, and the essay calls its counts lower bounds.
  - name: nim_heaps_separate_two_components_that_agree_one_move_down
    kind: witness
    says: >-
      The Kayles row of 23 and Dawson's heap of 32 agree one move down, and with a pass two Nim heaps of
      eight separate them.
    sentences: [77c, 77d]
  - name: three_nim_heaps_separate_components_with_equal_pairs_moves_and_longest_play
    kind: witness
    says: >-
      The Kayles row of four and Dawson's heap of seven agree in their pairs, their numbers of moves and
      their longest plays. With a pass, Nim heaps of 2, 10 and 12 separate them.
    sentences: [95c]
  - name: under_misere_play_equal_grundy_values_can_have_different_winners
    kind: witness
    says: >-
      One counter and a Kayles row of eight are both worth ∗. Under misère play the counter is lost and
      the row is won.
    sentences: [83a]
  - name: the_misere_quotient_of_kayles_grows_as_longer_rows_are_allowed
    kind: witness
    says: With rows of at most 1, 2, 5 and 9 pins, the misère quotient of Kayles has order 2, 6, 12 and 18.
    sentences: [83b]
  - name: misere_classes_under_short_companies_do_not_add_either
    kind: witness
    says: >-
      In the pool of heaps up to nine, which is a size larger than the essay's, there are a Kayles row and a Nim
      heap that no short company separates under misère play. With a pin added to each, one does.
    sentences: [103d]
    given: {games: $games, size: 9, company: $company}
    reading: >-
      The sentence draws a moral from a test that it has not run. In the essay's own pool the misère classes pass
      that test and the held-pass classes fail it, but only because the companies are short: with a heap more
      in them, those add too. The moral is true of Nim for another reason, which the findings prove: with small
      heaps its misère quotient is finite, and its held-pass quotient is not.

  - name: value_zero_stays_whole_although_two_components_have_it
    kind: erratum
    says: >-
      A Grundy value can keep to one class although two components have it. dawson(4) and dawson(8) are
      both worth 0, and no company of the essay's separates them with a pass.
    sentences: [67d]
    given: {games: $games, size: $size, company: $company}
    correct: {classes_of_value_zero: [dawson(4) dawson(8)]}
  - name: in_both_witnesses_the_winner_can_be_made_to_spend_the_pass
    kind: erratum
    says: >-
      In both witnesses the pass is a move that must be made, and not only a threat. From kayles(8) +
      nim(2) and from kayles(3) + nim(6,8), a player who never passes loses. In the second, after the
      winning move to kayles(2) + nim(6,8) and the reply to kayles(2) + nim(4,6), passing is the only move
      that wins.
    sentences: [39d]
    reading: >-
      The sentence before deals with the first moves, and is right. This one speaks of the part that the
      pass has in the whole win.
    formerly: [held_pass::witness::the_winner_needs_the_pass_but_not_as_the_first_move]
  - name: the_longest_play_of_each_row_alone_tells_kayles_three_from_six
    kind: erratum
    says: >-
      A single number computed from each row alone does tell the two Kayles rows apart: the length of the longest
      play. With it added to the pair, components that agree are never separated by the essay's companies.
    sentences: [31d]
    given: {games: $games, size: $size, company: $company}
    reading: >-
      The sentence is true of the Grundy value and the held value, but it speaks of every number. Longer companies
      defeat the longest play on other components. They cannot defeat a number that encodes the whole tree.

exempt:
  - {sentences: [5a], reason: cross_reference, note: Another essay's report that no formula is known.}
  - {sentences: [85b], reason: definition}
  - {sentences: [33a, 55a, 77a], reason: own_parts}
  - {sentences: [41c], reason: figure_of_speech}

ties:
  3b: [(definition)]
  3d: [(definition)]
  9a: [(definition)]
  9b: [(figure_of_speech)]
  9c: [(definition), (figure_of_speech)]
  11a: [(definition), size, components]
  11b: [(definition), company, companies]
  11c: [(definition), (definition), companies]
  11d: [classes]
  13b: [components, values]
  13c: [with_empty_bit]
  13d: [pairs]
  13e: [classes, pairs, values]
  17a: [(figure_of_speech)]
  19a: [nim(1), kayles(8), value]
  19c: [nim(2), (figure_of_speech)]
  21a: [(cross_reference), "nim(1,2)@1", "nim(1,2)@2", (definition), (definition), (definition)]
  21b: [kayles(8)]
  21c: [options, range@1, range@2, (definition)]
  25a: [(definition)]
  27b: [nim(1), held@1, kayles(8), held@2]
  29b: [rows@1, rows@2, pair@1, pair@2, (figure_of_speech), "nim(6,8)@count", companies@1, companies@2]
  29c: [pairs, classes]
  31b: [pair@2]
  31c: ["nim(6,8)@count", company_nim_sum]
  31d: [kayles(3), kayles(6)]
  35a: [(figure_of_speech)]
  37a: [nim(1), nim(2), (cross_reference), "nim(1,2)@1", "nim(1,2)@2"]
  37b: [kayles(8), nim(2), pin, "kayles(2,5)@1", "kayles(2,5)@2"]
  37c: ["kayles(2,5) + nim(2)@count"]
  37d: [kayles(8), options, (definition), (figure_of_speech)]
  37e: [nim(1), counter_options]
  39a: [kayles(3), kayles(2), "kayles(6) + nim(6,8)@1"]
  39b: [pair@1, pair@2, "nim(6,8)@count"]
  45a: [(figure_of_speech)]
  47a: [pair_enough_to, classes@1, pairs@1, components_then]
  47b: [pair_fails_at, classes@2, pairs@2, classes@3, pairs@3, classes@4, pairs@4, classes@5, pairs@5, classes@6, pairs@6, max_size]
  51a: [(definition)]
  53a: [(definition)]
  57a: [(figure_of_speech), size, classes@1, nim_values]
  57c: [(cross_reference), (cross_reference), (cross_reference)]
  59a: [classes@2, pairs@2]
  61a: [classes@3, pairs@3]
  61b: [(figure_of_speech)]
  67b:
    [values, components, most_split@1, most_split@2, split_into@1, less_split@1, less_split@2,
     split_into@2, whole]
  67c: [other_games_take@1, other_games_take@2, nim_alone@1, nim_alone@2, nim_alone@1, nim_alone@2]
  69b: [(cross_reference), (cross_reference)]
  71a: [(definition)]
  73a: [(definition)]
  73c: [(own_parts), (definition), (definition), (definition)]
  75b: [size, components, classes, pairs, merged_by_pairs, summaries]
  77b: [summaries, classes, (definition)]
  77c: [components]
  77d: [pair_enough_to, pair_fails_at]
  77e: [(definition)]
  83b: [(figure_of_speech)]
  89a: [(definition)]
  89b: [(definition), size, (definition), company]
  91b: [(figure_of_speech), (figure_of_speech)]
  95b: [(figure_of_speech), rows@2, rows@1]
  95c: [(definition), (definition)]
  97b: [classes@6, max_size]
  103b: [(figure_of_speech)]
  103c: [(definition)]
  103e: [nim(3), "nim(1,2)@1", "nim(1,2)@2"]
  a_longer_company_separates_one_counter_from_kayles_four_despite_equal_pairs: [nim(1), kayles(4)]
  the_longest_play_of_each_row_alone_tells_kayles_three_from_six: [kayles(3), kayles(6)]
