format: 3
title: A misère sum is searched, not added
about: >-
  Five essays on combinatorial game theory are checked here. Their claims, ties and exemptions are model-labelled.
bounds:
  games: [dawson, kayles]
  max_heap: 9
  # The heaps in the sums that are tabulated, and in those that are sorted into classes.
  long_heaps: 8
  short_heaps: 4
  # The trial of small classes.
  position_heaps: 2
  test_heaps: 2
  company_heaps: 4
  # The first limit past the essay's at which Dawson's chess gains classes.
  larger_heap: 13
  certificate_heaps: 200
claims:
  # Normal play

  - name: the_positions_touched_in_valuing_small_dawson_heaps_are_counted
    kind: search
    says: The positions met in finding the Grundy values of small Dawson heaps are counted.
    sentences: [9b, 31c, 71b, 71d]
    given: {game: 0.137, max_heap: $max_heap}
    stated: {normal_positions: 20}
    reading: >-
      We count all that play can reach from the heaps, the empty position included, which was fitted to
      the figure. The heaps and what one move makes of them are 19, or 18 without the empty position.
      Only the values of single heaps are needed afterwards.
    input: reconstructed
    formerly:
      - misere_search::search::valuing_every_heap_touches_only_a_few_positions
      - misere_search::search::valuing_the_small_dawson_heaps_touches_only_a_few_positions

  - name: tabulating_longer_sums_of_small_dawson_heaps_costs_more_only_in_misere_play
    kind: search
    says: >-
      Under normal play the same few positions decide every sum of small Dawson heaps, short or long.
      Under misère play each sum is itself a position to visit, so the bill rises with their number.
    sentences: [9d, 21d, 33a, 33b, 53a, 83c]
    given: {game: dawson, max_heap: $max_heap, lengths: [2, $long_heaps]}
    reach: {lengths: {holds_at: [2, 9]}}
    stated: {normal_positions: 20}
    reading: >-
      Cost means positions searched, and both ways of counting them were fitted to the essay's figures.
      The nim-sum itself takes one step for each heap.
    input: reconstructed

  - name: one_table_of_grundy_values_decides_every_normal_sum_of_impartial_heaps
    kind: theorem
    says: >-
      Under normal play a sum of any number of impartial heaps is lost exactly when their Grundy values
      have nim-sum 0, so one table answers for all of them with no search.
    sentences: [9a, 9c, 11c, 11d, 53b, 53c]
    stated: {losing_total: 0}
    proof: >-
      By induction on the sum. A move changes one heap's value, so it changes the nim-sum, and none leads
      from 0 to 0. If the nim-sum is not 0, some heap has its leading bit, and by the mex rule that heap
      can move to the smaller value that cancels the rest.
    formerly: [misere_search::theorem::one_table_of_grundy_values_decides_every_normal_sum]

  - name: dawsons_values_have_period_thirty_four
    kind: theorem
    says: After some early exceptions, the Grundy values of Dawson's chess repeat with least period 34.
    sentences: [75b]
    given: {game: 0.137, certificate_heaps: $certificate_heaps, sample_heaps: 1000}
    stated: {period: 34}
    proof: >-
      Let no move take more than k counters, and let g(n + p) = g(n) for s ≤ n < 2s + p + k, with s ≥ 1.
      The test checks that stretch. For a later n, each move in heap n + p leaves a piece of at least s +
      p, and taking p from that piece matches it with a move in heap n. By induction the two heaps have
      options of the same values (Guy and Smith's argument). A shorter period would divide 34 and hold
      from the same heap, so it would have been found first.

  - name: no_dawson_heap_is_worth_more_than_nine
    kind: theorem
    says: The largest Grundy value of any heap of Dawson's chess is 9.
    sentences: []
    given: {game: dawson, certificate_heaps: $certificate_heaps, sample_heaps: 1000}
    stated: {largest: 9}
    proof: >-
      The test checks the stretch that proves the period, as in dawsons_values_have_period_thirty_four.
      Every heap then has the value of one that comes before the end of the first period.

  - name: dawsons_values_pass_three_at_heap_thirteen
    kind: erratum
    says: >-
      Dawson's chess does not keep to the Grundy values up to three. Heap 13 is the first above them, heap
      85 is worth 9, nine values occur, and their nim-sums number sixteen.
    sentences: [3a, 65b, 75b]
    given: {game: 0.137, certificate_heaps: $certificate_heaps}
    stated: {values: 4, kinds_of_position: 4, largest: at most 3}
    correct:
      values: 9
      kinds_of_position: 16
      largest: 9
      first_heap_above_three: 13
      first_heap_of_largest_value: 85

  # Why a misère sum is searched

  - name: the_parts_misere_outcomes_do_not_decide_a_sum
    kind: witness
    says: Dawson heaps of 3 and 5 are both misère wins, yet 3 + 3 is a loss and 5 + 3 a win.
    sentences: [15b]

  - name: the_parts_grundy_values_do_not_decide_a_misere_sum
    kind: witness
    says: Dawson heaps of 5 and 9 have one Grundy value, yet 5 + 1 is a misère win and 9 + 1 a loss.
    sentences: [15a]
    reading: >-
      "Such a summary" is one like the Grundy value, which is added with no search. A heap's misère
      canonical form does determine its sums, but adding forms is itself a search.

  - name: one_heap_of_three_and_three_of_them_part_beside_one_and_nine_in_misere_dawson
    kind: witness
    says: >-
      The Dawson positions 3 and 3 + 3 + 3 are both worth *2 and both misère wins, but beside 1 + 9
      the first is a win and the second a loss.
    sentences: [59b, 59c]
    stated: {worth: 2}
    formerly: [misere_search::witness::one_heap_of_three_and_three_of_them_part_beside_one_and_nine]

  - name: the_misere_canonical_form_of_each_part_alone_determines_a_sum_of_heaps
    kind: erratum
    says: >-
      A finite description computed from each part alone does determine the misère outcome of a sum of
      heaps: the part's misère canonical form. It needs no quotient and nothing else about the family, and
      the forms can be added in place of the heaps. It tells the Dawson positions 3 and 3 + 3 + 3 apart
      without looking at any company.
    sentences: [15b, 15c, 27c, 27e, 57c, 59a, 59d, 59f]
    given: {game: dawson, max_heap: $max_heap, heaps: 3, split_pair: [dawson(3), "dawson(3,3,3)"]}
    reading: >-
      A form is a finite tree, so it can be written as a number. The essay's point about cost survives,
      since adding forms is itself a search, though of simplified positions. What is false is that no such
      description exists, and that the search has to take in every move of every heap.

  # What the search costs

  - name: a_misere_search_costs_more_with_every_heap_on_average_over_short_dawson_sums
    kind: search
    says: >-
      The mean cost of one misère search over small Dawson heaps rises with each heap that is added to the
      sum.
    sentences: [5a, 17c, 17d, 17e, 55a, 65d, 75d, 81a]
    given: {game: dawson, max_heap: $max_heap, heaps: $long_heaps, quoted_heaps: [1, 2, 4, 6, $long_heaps]}
    stated: {means: [6, 23, about 200, about 1300, over 5000], dearest: over 32000}
    reading: >-
      Each sum starts with an empty memo, and means are rounded. The search stops at its first winning
      move. It tries heaps from the smallest, takes from the fewest counters, and splits from the most
      lopsided, after the move that does not split. The essay's floor under the dearest sum is true but
      confirms nothing: that sum costs more than twice as much. The floor fits the sum that the essay
      wrongly takes to be the dearest (dearer_sums_of_four_and_of_eight_heaps_exist).
    input: reconstructed
    pinned_by: misere_search::search::only_one_natural_order_of_moves_gives_the_cost_of_the_shared_memo
    formerly: [misere_search::search::a_misere_search_costs_more_with_every_heap]

  - name: the_mean_cost_grows_by_a_falling_factor_over_short_dawson_sums
    kind: erratum
    says: >-
      With Dawson heaps up to nine, three more heaps multiply the mean cost of a misère search by 36.6
      from one heap, and by less each time after. Only the last factor, which ends at eight heaps, is near
      ten.
    sentences: [19a, 81c]
    given: {game: dawson, max_heap: $max_heap, heaps: $long_heaps, step: 3}
    stated: {factors: [about 10, about 10, about 10, about 10, about 10]}
    correct: {factors: [36.6, 23.2, 17.1, 13.4, 10.8], least_first_factor: 35.8}
    reading: >-
      The exact factors rest on the reconstructed move order, but the error does not. The least first
      factor is taken over all sixteen orders, and the essay's own means go from 6 at one heap to about
      200 at four.
    input: reconstructed
    pinned_by: misere_search::search::only_one_natural_order_of_moves_gives_the_cost_of_the_shared_memo
    formerly: [misere_search::erratum::the_mean_cost_grows_by_a_falling_factor]

  - name: only_taking_three_counters_splits_a_dawson_heap
    kind: erratum
    says: >-
      A move that splits a heap of Dawson's chess takes three counters, never one. In the code 0.137
      only the third digit allows two heaps to be left.
    sentences: [19b]
    given: {game: 0.137}
    stated: {taken_by_a_split: [1]}
    correct: {taken_by_a_split: [3]}

  - name: a_search_passes_through_longer_sums_than_it_starts_from
    kind: search
    says: Misère searches of Dawson sums visit positions with more heaps than they began with.
    sentences: [19b]
    given: {game: dawson, max_heap: $max_heap, heaps: $long_heaps}
    stated: {next_lengths: [9, 10], longest: over 10}
    read_from: {longest: '"ten and more" goes past 10'}
    reading: Which positions are visited depends on the reconstructed move order.
    input: reconstructed
    pinned_by: misere_search::search::only_one_natural_order_of_moves_gives_the_cost_of_the_shared_memo

  - name: the_positions_in_reach_of_a_few_dawson_heaps_grow_ever_more_steeply_within_a_polynomial
    kind: search
    says: >-
      The positions in reach of k small Dawson heaps outnumber the sums of at most k heaps, and for small
      k their growth steepens on logarithmic axes. They stay below one polynomial in k.
    sentences: [19c]
    given: {game: dawson, max_heap: $max_heap, heaps: 4}
    reach: {max_heap: {holds_at: 10}}
    reading: A polynomial has one degree, so a degree that rises with k is taken to be the slope on logarithmic axes.
    formerly: [misere_search::erratum::the_heap_limit_bounds_the_degree_of_the_growth]

  - name: a_polynomial_in_their_number_bounds_the_positions_in_reach_of_dawson_heaps_to_nine
    kind: theorem
    says: >-
      However large k is, the positions in reach of k Dawson heaps up to nine are bounded by one
      polynomial in k, of degree nine.
    sentences: [19c]
    given: {game: dawson, max_heap: $max_heap}
    proof: >-
      Weigh a heap as its counters plus 3. The test checks that no move in a heap up to nine adds weight.
      Such a heap weighs at most 12 and every heap at least 4, so k of them never become more than 3k. No
      heap grows, and the sums of at most 3k heaps of nine sizes number C(3k + 9, 9).

  - name: the_dearest_short_sums_are_made_of_large_heaps
    kind: search
    says: >-
      Under misère play, every heap in the dearest Dawson sum of each short length is nearer to the heap
      limit than to nothing.
    sentences: [21b, 21c]
    given: {game: dawson, max_heap: $max_heap, heaps: 3}
    reach: {max_heap: {holds_at: 16}, heaps: {holds_at: 6}}
    stated: {dearest: ["dawson(9)", "dawson(9,9)", "dawson(7,8,9)"]}
    reading: >-
      We take "largest heaps" as loosely as the essay's own list does, whose heaps are all above half the
      limit: 9 + 9 + 9 is cheaper than 7 + 8 + 9. The costs rest on the reconstructed move order.
    input: reconstructed
    pinned_by: misere_search::search::only_one_natural_order_of_moves_gives_the_cost_of_the_shared_memo

  - name: dearer_sums_of_four_and_of_eight_heaps_exist
    kind: erratum
    says: >-
      With Dawson heaps up to nine, the dearest misère sum of eight is 7, 8, 8, 9, 9, 9, 9, 9. It costs
      78,064 positions, where the essay's 5, 5, 6, 7, 7, 9, 9, 9 costs 32,517. Nor is its 8, 8, 9, 9 the
      dearest sum of that length, which is 7, 8, 9, 9.
    sentences: [21b]
    given: {game: dawson, max_heap: $max_heap, sample: 200}
    stated: {dearest_of_four: "dawson(8,8,9,9)", dearest_of_eight: "dawson(5,5,6,7,7,9,9,9)"}
    correct:
      dearest_of_four: dawson(7,8,9,9)
      dearest_of_eight: dawson(7,8,8,9,9,9,9,9)
      their_costs: [1399, 78064]
      dearest_in_the_sample: ["dawson(8,8,9,9)", "dawson(5,5,6,7,7,9,9,9)"]
      costs_in_the_sample: [1385, 32517]
    reading: >-
      The exact costs and the sum of four rest on the reconstructed move order, but the error does not:
      the essay's sum of eight is the cheaper in each of sixteen orders. The essay mentions no sample.
      Ours was fitted to its two sums, and takes the first of n sums in dictionary order and every
      ⌈n/200⌉-th after it.
    input: reconstructed

  - name: kayles_costs_more_to_search_than_dawsons_chess_on_average_over_short_misere_sums
    kind: search
    says: >-
      For short sums of small heaps, the mean misère search of Kayles is dearer than that of Dawson's
      chess.
    sentences: [81b]
    given: {max_heap: $max_heap, heaps: 4}
    reach: {max_heap: {holds_at: 10}, heaps: {holds_at: 5}}
    reading: Both games are searched in the reconstructed move order.
    input: reconstructed
    pinned_by: misere_search::search::only_one_natural_order_of_moves_gives_the_cost_of_the_shared_memo
    formerly: [misere_search::search::kayles_costs_more_to_search_than_dawsons_chess]

  - name: the_positions_in_one_memo_for_all_dawson_sums_of_a_length_are_counted
    kind: search
    says: >-
      The positions visited in deciding every misère Dawson sum of one length with a single memo are
      counted.
    sentences: [31a, 31b, 31c, 83b]
    given: {game: dawson, max_heap: $max_heap, heaps: $long_heaps}
    stated: {misere_positions: "107,685", in_round_numbers: about 100000}
    reading: The move order was identified by this figure. It then gives the essay's mean costs as well.
    input: reconstructed
    pinned_by: misere_search::search::only_one_natural_order_of_moves_gives_the_cost_of_the_shared_memo
    formerly: [misere_search::search::one_memo_serves_every_sum_of_a_given_length]

  - name: only_one_natural_order_of_moves_gives_the_cost_of_the_shared_memo
    kind: search
    says: Of the natural orders in which to try moves, just one gives the essay's cost for the shared memo.
    sentences: [31c]
    given: {game: dawson, max_heap: $max_heap, heaps: $long_heaps}
    stated: {misere_positions: "107,685"}
    among: the 16 orders of moves by heap, counters taken and split
    reading: >-
      An order takes the smallest or the largest heap first, the fewest or the most counters, the splits
      before or after the move that leaves one heap, and the most lopsided or the most even split.

  - name: the_shared_memo_answers_shorter_sums_but_not_all_longer_ones
    kind: search
    says: >-
      The memo for all misère Dawson sums of one length holds every shorter sum, and lacks some sums with
      one heap more.
    sentences: [33c, 33d, 41d]
    given: {game: dawson, max_heap: $max_heap, heaps: $long_heaps}
    stated: {first_length_missed: 9}
    reading: >-
      "Exactly eight" is true of the finished table, and not of the memo behind it. A solver who keeps the
      memo has the shorter sums for nothing, so the advice to build a quotient stands only for sums that
      cannot be foreseen. That the memo holds no larger heap needs no test, since no move makes one. The
      memo's contents rest on the reconstructed move order.
    input: reconstructed
    pinned_by: misere_search::search::only_one_natural_order_of_moves_gives_the_cost_of_the_shared_memo
    formerly:
      - misere_search::search::the_shared_memo_answers_shorter_sums_but_not_longer_ones_or_larger_heaps
      - misere_search::search::the_shared_memo_answers_shorter_sums_but_not_all_longer_ones_nor_larger_heaps

  - name: a_misere_search_of_a_dawson_sum_padded_with_lone_counters_visits_the_sum_itself
    kind: theorem
    says: >-
      A misère search that tries the smallest heap first, given a Dawson sum and some lone counters,
      visits the sum alone. So a memo for all sums of one length holds every shorter sum.
    sentences: []
    proof: >-
      The first move tried takes a lone counter, and the first option is always searched. Induct on the
      number of counters added.

  # What classes cost, and what they buy

  - name: the_misere_classes_of_short_dawson_sums_are_counted
    kind: search
    says: Short sums of small Dawson heaps are tested against one another, and their misère classes counted.
    sentences: [27d]
    given: {game: dawson, max_heap: $max_heap, heaps: $short_heaps}
    stated: {classes: 12}
    formerly:
      - misere_search::search::short_sums_fall_into_a_few_misere_classes
      - misere_search::search::short_sums_fall_into_a_few_misere_classes_in_dawsons_chess_to_heap_nine

  - name: classes_found_among_short_sums_of_small_dawson_heaps_decide_sums_twice_as_long
    kind: search
    says: >-
      With small Dawson heaps, the misère classes found among short sums give the right outcome for every
      sum of twice the length.
    sentences: [41d, 45a, 45b]
    given: {game: dawson, max_heap: $max_heap, short_heaps: $short_heaps, long_heaps: $long_heaps}
    reach: {long_heaps: {holds_at: 9}}

  - name: the_misere_classes_grow_in_steps_with_the_heap_limit_in_dawsons_chess
    kind: search
    says: >-
      As the heap limit rises, the number of misère classes of Dawson's chess jumps at some heaps and
      stands still at others.
    sentences: [3a, 65a, 65c, 65d]
    given: {game: dawson, max_heap: $larger_heap}
    stated: {first_two_jumps: [6, 12], most: over 12}
    read_from: {most: '"twelve, and more" goes past 12'}
    reading: >-
      The heaps of nine and ten are an example. We take building again to mean that the new heap must be
      placed and the quotient checked. Heap 10 adds no class, as it turns out: it acts as heap 5.
    formerly: [misere_search::search::the_misere_classes_grow_in_steps_with_the_heap_limit]

  - name: multiplying_the_heaps_classes_decides_a_misere_sum
    kind: theorem
    says: >-
      Given a game's misère quotient, k − 1 multiplications find the class of a sum of k of the heaps
      that it covers, and the class gives the outcome.
    sentences: [27b, 37a, 37b, 39a]
    proof: >-
      Positions that no company separates stay so when the same position is added to both. The class of a
      sum therefore depends only on the classes of its parts, and the empty company shows that a class has
      one outcome.

  - name: classifying_short_dawson_sums_costs_more_than_tabulating_sums_twice_as_long
    kind: search
    says: >-
      With small Dawson heaps, testing all short sums against one another takes more outcomes than there
      are positions in a shared search of all sums of twice the length.
    sentences: [39b, 41b, 41c, 87a, 87d]
    given:
      game: dawson
      max_heap: $max_heap
      heaps: $short_heaps
      table_heaps: $long_heaps
    reach: {table_heaps: {fails_at: 11}}
    stated: {outcomes: about 500000, table: about 100000}
    reading: >-
      The universe includes the empty position, and pairs are ordered. Only the cost of the table
      rests on the reconstructed move order.
    input: reconstructed
    pinned_by: misere_search::search::only_one_natural_order_of_moves_gives_the_cost_of_the_shared_memo
    formerly: [misere_search::search::classifying_a_universe_against_itself_costs_more_than_tabulating_long_sums]

  - name: two_heap_tests_give_classes_that_hold_in_longer_company_to_heap_nine
    kind: search
    says: >-
      In Dawson's chess and in Kayles, with heaps up to nine, swapping short positions that two-heap tests
      cannot tell apart never changes the misère winner in longer company of the same game.
    sentences: [47a, 47b, 47c, 47e]
    given:
      games: $games
      max_heap: $max_heap
      position_heaps: $position_heaps
      test_heaps: $test_heaps
      company_heaps: $company_heaps
    reach: {max_heap: {fails_at: 12}}
    stated: {swaps: [about 30000, about 30000]}
    reading: >-
      The thirty thousand is for each game. Positions, tests and companies include the empty one, and
      the first member of a class is not swapped for itself.
    formerly: [misere_search::search::two_heap_tests_give_classes_that_hold_in_longer_company]

  - name: one_heap_tests_give_classes_that_fail_in_longer_company
    kind: search
    says: >-
      When misère classes come from single-heap tests, some swaps within a class change the winner in
      longer company, both in Dawson's chess and in Kayles.
    sentences: [47a, 47b, 47d, 47e]
    given:
      games: $games
      max_heap: $max_heap
      position_heaps: $position_heaps
      test_heaps: 1
      company_heaps: $company_heaps
    reach: {test_heaps: {fails_at: 2}}
    stated: {changed: [832, "1,521"]}
    reading: >-
      The counts depend on which member of a class comes first, though whether any swap fails does not. We
      list positions in dictionary order, with 1 + 9 before 2, because that fits. It is not the only
      listing that does.
    input: reconstructed

  # For sums of every length, and the closing question

  - name: dawsons_chess_to_heap_nine_has_twelve_misere_classes
    kind: theorem
    says: Sums of any number of Dawson heaps up to nine fall into exactly twelve misère classes.
    sentences: [27d]
    given: {game: dawson, max_heap: $max_heap, sample_counters: 36, company_counters: 12}
    stated: {classes: 12}
    proof: >-
      The test verifies a quotient in the manner of Plambeck and Siegel. No move joins two losing values,
      and every other position with a move can reach one, so by induction the value of a sum gives its
      outcome. Every element is the value of some sum and some company parts any two, so the elements are
      the classes. docs/quotients.md says why finitely many checks cover every sum.

  - name: kayles_to_heap_nine_has_eighteen_misere_classes
    kind: theorem
    says: Sums of any number of Kayles heaps up to nine fall into exactly eighteen misère classes.
    sentences: []
    given: {game: kayles, max_heap: $max_heap, sample_counters: 30, company_counters: 10}
    stated: {classes: 18}
    proof: The test verifies a quotient in the manner of Plambeck and Siegel, as for Dawson's chess.

  - name: classes_built_from_two_heap_tests_are_right_in_every_company_of_the_same_game_to_heap_nine
    kind: theorem
    says: >-
      In Dawson's chess and in Kayles, with heaps up to nine, two sums that agree under misère play
      beside every test of at most two heaps agree beside every sum of that game's heaps up to nine.
    sentences: [41d, 45c, 47f]
    given:
      games: $games
      max_heap: $max_heap
      test_heaps: $test_heaps
      sample_heaps: 2
      company_counters: 28
    proof: >-
      The test verifies each quotient, and finds by search that the short tests part every two of its
      elements. Sums that pass the same tests are therefore the same element, whatever their length.
    formerly: [misere_search::theorem::classes_built_from_two_heap_tests_are_right_in_every_company]

  - name: short_positions_and_shorter_tests_find_every_class_to_heap_nine
    kind: search
    says: >-
      In Dawson's chess and in Kayles to heap nine, every misère class has a member of at most three
      heaps, and tests of at most two tell all the classes apart.
    sentences: [85a, 87c, 87d]
    given: {games: $games, max_heap: $max_heap, position_heaps: 3, test_heaps: $test_heaps}
    reach: {max_heap: {holds_at: 11, fails_at: 12}}
    formerly: [misere_search::search::short_positions_and_shorter_tests_find_every_class]

  - name: dawsons_classes_need_seven_tests_and_those_of_kayles_nine_with_heaps_to_nine
    kind: theorem
    says: >-
      With heaps up to nine, the least set of tests that tells every misère class apart has seven
      members in Dawson's chess and nine in Kayles.
    sentences: [85a, 87d]
    given: {games: $games, max_heap: $max_heap, sample_counters: 20}
    stated: {fewest_tests: [7, 9]}
    read_from: {fewest_tests: these answer the question and are not in it}
    proof: >-
      Tests of one class give the same results, so a set of tests is a set of elements of the verified
      quotient. The test shows a set that serves, and tries every set with one member fewer.
    reading: A test is any sum of the game's heaps up to nine. The empty sum counts as a test.
    formerly: [misere_search::theorem::dawsons_classes_need_seven_tests_and_those_of_kayles_nine]

  - name: two_heap_tests_miss_classes_among_larger_heaps
    kind: search
    says: With larger Dawson heaps, some different misère classes pass all the same two-heap tests.
    sentences: [87c]
    given: {game: dawson, max_heap: $larger_heap, test_heaps: $test_heaps}
    reach: {max_heap: {holds_at: 16}, test_heaps: {fails_at: 3}}

  - name: dawson_heaps_of_nine_and_thirteen_pass_every_test_of_two_heaps_no_larger_and_still_differ
    kind: witness
    says: >-
      Dawson heaps of 9 and 13 agree under misère play beside any two heaps up to thirteen, and
      differ beside 3 + 3 + 5.
    sentences: [87c]
    formerly: [misere_search::witness::heaps_of_nine_and_thirteen_pass_every_two_heap_test_and_still_differ]

ties:
  # The two bills
  3a: [kinds_of_position, first_two_jumps@1, first_two_jumps@2]
  5a: [(definition)]
  9b: [max_heap, normal_positions]
  9c: [losing_total]
  9d: [lengths@1, lengths@2, normal_positions]
  15c: [(definition)]
  17c: [means@1]
  17d: [quoted_heaps@2, means@2, quoted_heaps@3, means@3, quoted_heaps@4, means@4, quoted_heaps@5, means@5]
  17e: [quoted_heaps@5, dearest]
  19a: [factors, step]
  19b: [taken_by_a_split, (definition), heaps, next_lengths@1, next_lengths@2]
  21b:
    [dearest@1, dearest@2, dearest@3, dearest@4, dearest@5, dearest@6,
     dearest_of_four@1, dearest_of_four@2, dearest_of_four@3, dearest_of_four@4,
     dearest_of_eight@1, dearest_of_eight@2, dearest_of_eight@3, dearest_of_eight@4,
     dearest_of_eight@5, dearest_of_eight@6, dearest_of_eight@7, dearest_of_eight@8, dearest_of_eight@count]
  27b: [(figure_of_speech)]
  27d: [max_heap, classes, heaps]
  31a: [(definition)]
  31b: [(definition)]
  31c: [heaps, misere_positions, in_round_numbers, normal_positions]
  33d: [heaps, max_heap, first_length_missed, (figure_of_speech)]

  # The quotient
  37a: [(figure_of_speech), (figure_of_speech), (definition)]
  37b: [(definition)]
  39b: [(figure_of_speech), (definition)]
  41b: [heaps, max_heap, outcomes, table_heaps, table]
  41c: [table_heaps]
  41d: [heaps, short_heaps, long_heaps]
  47a: [max_heap]
  47b: [position_heaps, company_heaps]
  47c: [test_heaps, (figure_of_speech), swaps, position_heaps, company_heaps]
  47d: [changed@1, changed@2]
  47e: [(figure_of_speech)]
  59b: [dawson(3), "dawson(3,3,3)@count", "dawson(3,3,3)", worth]
  59c: ["dawson(3) + dawson(1,9)@2", "dawson(3) + dawson(1,9)@3"]
  65b: [values]
  65c: [(figure_of_speech), (figure_of_speech)]
  65d: [(figure_of_speech)]
  71b: [game, max_heap]

  # The method and its limits
  71d: [normal_positions, (definition), max_heap]
  75b: [(date), game, largest, period]
  75d: [(own_parts), (figure_of_speech)]
  81a: [(own_parts), (own_parts)]
  81c: [factors, step]
  83b: [in_round_numbers, (figure_of_speech)]
  87a: [outcomes, heaps, heaps]
  87c: [(definition)]
  87d: [outcomes]

  # Names
  dawsons_values_have_period_thirty_four: [period]
  no_dawson_heap_is_worth_more_than_nine: [largest]
  dawsons_values_pass_three_at_heap_thirteen: [largest, first_heap_above_three]
  dearer_sums_of_four_and_of_eight_heaps_exist: [dearest_of_four@count, dearest_of_eight@count]
  two_heap_tests_give_classes_that_hold_in_longer_company_to_heap_nine: [test_heaps, max_heap]
  one_heap_tests_give_classes_that_fail_in_longer_company: [test_heaps]
  dawsons_chess_to_heap_nine_has_twelve_misere_classes: [max_heap, classes]
  kayles_to_heap_nine_has_eighteen_misere_classes: [max_heap, classes]
  classes_built_from_two_heap_tests_are_right_in_every_company_of_the_same_game_to_heap_nine: [test_heaps, max_heap]
  short_positions_and_shorter_tests_find_every_class_to_heap_nine: [max_heap]
  dawsons_classes_need_seven_tests_and_those_of_kayles_nine_with_heaps_to_nine: [fewest_tests@1, fewest_tests@2, max_heap]
  two_heap_tests_miss_classes_among_larger_heaps: [test_heaps]

exempt:
  - {sentences: [3c, 39c], reason: figure_of_speech}
  - {sentences: [71c], reason: definition}
