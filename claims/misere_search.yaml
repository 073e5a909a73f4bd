format: 3
title: A misère sum is searched, not added
about: >-
  Five essays on combinatorial game theory are checked here. Their claims, ties and exemptions are model-labelled.
claims:
  # Normal play

  - name: valuing_the_small_dawson_heaps_touches_only_a_few_positions
    kind: search
    says: Finding the Grundy values of Dawson heaps up to nine involves twenty positions.
    sentences: [9b, 31c, 71b, 71d]
    given: {game: 0.137, min_heap: 1, max_heap: 9}
    stated: {normal_positions: 20}
    reading: >-
      We count all that play can reach from the heaps, the empty position included, which was fitted to
      the figure. The heaps and what one move makes of them are 19, or 18 without the empty position.
      Only the values of single heaps are needed afterwards.
    input: reconstructed
    formerly: [misere_search::search::valuing_every_heap_touches_only_a_few_positions]

  - name: tabulating_longer_sums_of_small_dawson_heaps_costs_more_only_in_misere_play
    kind: search
    says: >-
      Under normal play the same twenty positions decide every sum of two Dawson heaps up to nine, and
      every sum of eight. Under misère play each sum is itself a position to visit, so the bill rises
      with their number.
    sentences: [9d, 21d, 33a, 33b, 53a, 83c]
    given: {game: dawson, max_heap: 9, lengths: [2, 8]}
    stated: {normal_positions: 20}
    reading: >-
      Cost means positions searched, counted as fitted to the figures 20 and 107,685. The nim-sum itself
      takes one step for each heap.
    input: reconstructed

  - name: one_table_of_grundy_values_decides_every_normal_sum_of_impartial_heaps
    kind: theorem
    says: >-
      Under normal play a sum of any number of impartial heaps is lost exactly when their Grundy values
      have nim-sum 0, so one table answers for all of them with no search.
    sentences: [9a, 9c, 11c, 11d, 53b, 53c]
    given: {game: dawson, max_heap: 9, sample_counters: 45}
    stated: {losing_total: 0}
    proof: >-
      Sprague and Grundy. A move changes one heap's value, so it changes the nim-sum. If the nim-sum
      is not 0, some heap has its leading bit, and by the mex rule that heap can move to the smaller
      value that cancels the rest.
    formerly: [misere_search::theorem::one_table_of_grundy_values_decides_every_normal_sum]

  - name: dawsons_values_have_period_thirty_four
    kind: theorem
    says: From heap 52 on, the Grundy values of Dawson's chess repeat with least period 34.
    sentences: [75b]
    given: {game: 0.137, certificate_heaps: 200, sample_heaps: 1000}
    stated: {period: 34}
    proof: >-
      Guy and Smith: if no move takes more than k counters, and g(n + p) = g(n) for s ≤ n < 2s + p + k
      with s ≥ 1, then the same holds for all n ≥ s. The test checks that stretch. A shorter period
      would divide 34 and hold from the same heap, so it would have been found first.

  - name: no_dawson_heap_is_worth_more_than_nine
    kind: theorem
    says: The largest Grundy value of any heap of Dawson's chess is 9.
    sentences: []
    given: {game: dawson, certificate_heaps: 200, sample_heaps: 1000}
    stated: {largest: 9}
    proof: >-
      The test checks the Guy–Smith condition for a period. Every heap then has the value of one
      that comes before the end of the first period.

  - name: dawsons_values_pass_three_at_heap_thirteen
    kind: erratum
    says: >-
      Dawson's chess keeps to four Grundy values only as far as heap 12. Heap 13 is worth 4, heap 85
      is worth 9, nine values occur, and their nim-sums number sixteen.
    sentences: [3a, 65b, 75b]
    given: {game: 0.137, certificate_heaps: 200}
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
      A description computed from each part alone does determine the misère outcome of a sum of heaps:
      the part's misère canonical form. It tells the Dawson positions 3 and 3 + 3 + 3 apart without
      looking at any company, since their forms have 3 and 7 positions.
    sentences: [15b, 27e, 59d]
    given: {game: dawson, max_heap: 9, heaps: 3}
    reading: >-
      A form is a finite tree, so it can be written as a number. This does not make the search cheap,
      since adding forms is itself a search.

  # What the search costs

  - name: a_misere_search_costs_more_with_every_heap_on_average_over_short_dawson_sums
    kind: search
    says: >-
      The mean cost of one misère search climbs from 6 positions for a single Dawson heap of up to nine
      to more than 5,000 for eight, where the dearest sum costs more than 32,000.
    sentences: [5a, 17c, 17d, 17e, 55a, 65d, 75d]
    given: {game: dawson, max_heap: 9, heaps: 8, quoted_heaps: [1, 2, 4, 6, 8]}
    stated: {means: [6, 23, about 200, about 1300, over 5000], dearest: over 32000}
    reading: >-
      Each sum starts with an empty memo, and means are rounded. The search stops at its first
      winning move. It tries heaps from the smallest, takes from the fewest counters, and splits from
      the most lopsided, after the move that does not split. That order was fitted to the figure 107,685.
    input: reconstructed
    formerly: [misere_search::search::a_misere_search_costs_more_with_every_heap]

  - name: the_mean_cost_grows_by_a_falling_factor_over_short_dawson_sums
    kind: erratum
    says: >-
      With Dawson heaps up to nine, three more heaps multiply the mean cost of a misère search by 36.6
      from one heap, and by less each time after. The factor is near ten only from five heaps to eight.
    sentences: [19a, 81c]
    given: {game: dawson, max_heap: 9, heaps: 8, step: 3}
    stated: {factors: [about 10, about 10, about 10, about 10, about 10]}
    correct: {factors: [36.6, 23.2, 17.1, 13.4, 10.8]}
    reading: >-
      The exact factors rest on the reconstructed move order, but the error does not. In each of sixteen
      orders the first factor is over twenty, and the essay's own means go from 6 at one heap to about
      200 at four.
    input: reconstructed
    formerly: [misere_search::erratum::the_mean_cost_grows_by_a_falling_factor]

  - name: only_taking_three_counters_splits_a_dawson_heap
    kind: erratum
    says: >-
      A move that splits a heap of Dawson's chess takes three counters, never one. In the code 0.137
      only the third digit allows two heaps to be left.
    sentences: [19b]
    given: {game: dawson, max_heap: 9}
    stated: {taken_by_a_split: [1]}
    correct: {taken_by_a_split: [3], fewest_taken: 3}

  - name: a_search_passes_through_longer_sums_than_it_starts_from
    kind: search
    says: Searches that begin with eight Dawson heaps visit positions of nine heaps, ten, and beyond.
    sentences: [19b]
    given: {game: dawson, max_heap: 9, heaps: 8}
    stated: {pieces: 2, next_lengths: [9, 10], longest: over 10}
    read_from: {longest: '"ten and more" goes past 10'}
    reading: Which positions are visited depends on the reconstructed move order.
    input: reconstructed

  - name: the_positions_in_reach_of_a_few_dawson_heaps_grow_ever_more_steeply_within_a_polynomial
    kind: search
    says: >-
      The positions in reach of k Dawson heaps of up to nine outnumber the sums of at most k heaps, and
      for small k their growth steepens on logarithmic axes. They never exceed C(3k + 9, 9), a
      polynomial of degree nine.
    sentences: [19c]
    given: {game: dawson, max_heap: 9, heaps: 4}
    reading: A polynomial has one degree, so a degree that rises with k is taken to be the slope on logarithmic axes.
    formerly: [misere_search::erratum::the_heap_limit_bounds_the_degree_of_the_growth]

  - name: the_dearest_short_sums_are_made_of_large_heaps
    kind: search
    says: Under misère play the dearest sums of one, two and three Dawson heaps up to nine are 9, 9 + 9 and 7 + 8 + 9.
    sentences: [21b, 21c]
    given: {game: dawson, max_heap: 9, heaps: 3}
    stated: {dearest: ["dawson(9)", "dawson(9,9)", "dawson(7,8,9)"]}
    reading: >-
      We take "largest heaps" loosely, as the essay's own list does: 9 + 9 + 9 is cheaper than
      7 + 8 + 9. The costs rest on the reconstructed move order.
    input: reconstructed

  - name: dearer_sums_of_four_and_of_eight_heaps_exist
    kind: erratum
    says: >-
      With Dawson heaps up to nine, the dearest misère sum of eight is 7, 8, 8 and five nines. It costs
      78,064 positions, where the essay's 5, 5, 6, 7, 7, 9, 9, 9 costs 32,517. The dearest of four is 7,
      8, 9, 9, and not 8, 8, 9, 9.
    sentences: [21b]
    given: {game: dawson, max_heap: 9, sample: 200}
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
      For sums of up to four heaps of up to nine, the mean misère search of Kayles is dearer than that
      of Dawson's chess.
    sentences: [81b]
    given: {max_heap: 9, heaps: 4}
    reading: Both games are searched in the reconstructed move order.
    input: reconstructed
    formerly: [misere_search::search::kayles_costs_more_to_search_than_dawsons_chess]

  - name: one_memo_serves_every_sum_of_a_given_length
    kind: search
    says: Deciding every misère sum of eight Dawson heaps up to nine with a single memo visits 107,685 positions.
    sentences: [31a, 31b, 31c, 83b]
    given: {game: dawson, max_heap: 9, heaps: 8}
    stated: {misere_positions: "107,685", in_round_numbers: about 100000}
    reading: The move order was chosen to give this figure, so the match does not confirm it independently.
    input: reconstructed

  - name: the_shared_memo_answers_shorter_sums_but_not_all_longer_ones_nor_larger_heaps
    kind: search
    says: >-
      The memo for all misère sums of eight Dawson heaps up to nine lacks some sums of nine heaps, and
      all with a heap of ten. It does hold every sum of eight heaps or fewer.
    sentences: [33c, 33d, 41d]
    given: {game: dawson, max_heap: 9, heaps: 8}
    stated: {first_length_missed: 9, first_heap_missed: 10}
    reading: >-
      "Exactly eight" is true of the finished table, and not of the memo behind it. A solver who keeps
      the memo has the shorter sums for nothing, so the advice to build a quotient stands only for
      sums that cannot be foreseen. The memo's contents rest on the reconstructed move order.
    input: reconstructed
    formerly: [misere_search::search::the_shared_memo_answers_shorter_sums_but_not_longer_ones_or_larger_heaps]

  # What classes cost, and what they buy

  - name: short_sums_fall_into_a_few_misere_classes_in_dawsons_chess_to_heap_nine
    kind: search
    says: Sums of at most four Dawson heaps up to nine, tested against one another, make twelve misère classes.
    sentences: [27d]
    given: {game: dawson, max_heap: 9, heaps: 4}
    stated: {classes: 12}
    formerly: [misere_search::search::short_sums_fall_into_a_few_misere_classes]

  - name: classes_found_among_short_sums_of_small_dawson_heaps_decide_sums_twice_as_long
    kind: search
    says: >-
      With Dawson heaps up to nine, the misère classes found among sums of up to four heaps give the
      right outcome for every sum of eight.
    sentences: [41d, 45a, 45b]
    given: {game: dawson, max_heap: 9, short_heaps: 4, long_heaps: 8}

  - name: the_misere_classes_grow_in_steps_with_the_heap_limit_in_dawsons_chess
    kind: search
    says: >-
      As the heap limit rises, the misère classes of Dawson's chess jump to six at heap 3, to twelve
      at heap 9, and again at heap 13.
    sentences: [3a, 65a, 65c, 65d]
    given: {game: dawson, max_heap: 13, built_to: 9}
    stated: {first_two_jumps: [6, 12], first_heap_uncovered: [10]}
    reading: >-
      We take building again to mean that the new heap must be placed and the quotient checked.
      Heap 10 adds no class, as it turns out: it acts as heap 5.
    formerly: [misere_search::search::the_misere_classes_grow_in_steps_with_the_heap_limit]

  - name: multiplying_the_heaps_classes_decides_a_misere_sum
    kind: theorem
    says: >-
      Given a game's misère quotient, k − 1 multiplications find the class of a sum of k of the heaps
      that it covers, and the class gives the outcome.
    sentences: [27b, 37a, 37b, 39a]
    given: {game: dawson, max_heap: 9, sample_counters: 45}
    stated: {heaps_less_look_ups: 1}
    proof: >-
      Positions that no company separates stay so when the same position is added to both. The class
      of a sum therefore depends only on the classes of its parts, and the empty company shows that
      a class has one outcome. The test verifies the table for this game.

  - name: classifying_short_dawson_sums_costs_more_than_tabulating_sums_twice_as_long
    kind: search
    says: >-
      With Dawson heaps up to nine, testing all sums of up to four heaps against one another takes about
      half a million outcomes, some five times the positions searched for all sums of eight.
    sentences: [39b, 41b, 41c, 87a, 87d]
    given: {game: dawson, max_heap: 9, heaps: 4, table_heaps: 8}
    stated: {outcomes: about 500000, table: about 100000}
    reading: >-
      The universe includes the empty position, and pairs are ordered. Only the cost of the table
      rests on the reconstructed move order.
    input: reconstructed
    formerly: [misere_search::search::classifying_a_universe_against_itself_costs_more_than_tabulating_long_sums]

  - name: two_heap_tests_give_classes_that_hold_in_longer_company_to_heap_nine
    kind: search
    says: >-
      In Dawson's chess and in Kayles, with heaps up to nine, swapping positions of up to two heaps that
      two-heap tests cannot tell apart never changes the misère winner beside up to four heaps of the
      same game, in about 30,000 swaps each.
    sentences: [47a, 47b, 47c, 47e]
    given: {games: [dawson, kayles], max_heap: 9, position_heaps: 2, test_heaps: 2, company_heaps: 4}
    stated: {swaps: [about 30000, about 30000], changed: under 1}
    reading: >-
      The thirty thousand is for each game. Positions, tests and companies include the empty one, and
      the first member of a class is not swapped for itself.
    formerly: [misere_search::search::two_heap_tests_give_classes_that_hold_in_longer_company]

  - name: one_heap_tests_give_classes_that_fail_in_longer_company
    kind: search
    says: >-
      When misère classes of heaps up to nine come from single-heap tests, 832 swaps beside up to four
      heaps change the winner in Dawson's chess, and 1,521 in Kayles.
    sentences: [47a, 47b, 47d, 47e]
    given: {games: [dawson, kayles], max_heap: 9, position_heaps: 2, test_heaps: 1, company_heaps: 4}
    stated: {changed: [832, "1,521"]}
    reading: >-
      The counts depend on which member of a class comes first. Dictionary order, with 1 + 9 before 2,
      is the one that fits them.
    input: reconstructed

  # For sums of every length, and the closing question

  - name: dawsons_chess_to_heap_nine_has_twelve_misere_classes
    kind: theorem
    says: Sums of any number of Dawson heaps up to nine fall into exactly twelve misère classes.
    sentences: [27d]
    given: {game: dawson, max_heap: 9, sample_counters: 36, company_counters: 12}
    stated: {classes: 12}
    proof: >-
      The test verifies a quotient in the manner of Plambeck and Siegel. No move joins two losing
      classes, every other position with a move can reach one, every element is the class of some sum,
      and some company parts any two.

  - name: kayles_to_heap_nine_has_eighteen_misere_classes
    kind: theorem
    says: Sums of any number of Kayles heaps up to nine fall into exactly eighteen misère classes.
    sentences: []
    given: {game: kayles, max_heap: 9, sample_counters: 30, company_counters: 10}
    stated: {classes: 18}
    proof: The test verifies a quotient in the manner of Plambeck and Siegel, as for Dawson's chess.

  - name: classes_built_from_two_heap_tests_are_right_in_every_company_of_the_same_game_to_heap_nine
    kind: theorem
    says: >-
      In Dawson's chess and in Kayles, with heaps up to nine, two sums that agree under misère play
      beside every test of at most two heaps agree beside every sum of that game's heaps up to nine.
    sentences: [41d, 45c, 47f]
    given: {games: [dawson, kayles], max_heap: 9, test_heaps: 2, sample_heaps: 2, company_counters: 28}
    proof: >-
      The test verifies each quotient, and finds by search that the short tests part every two of its
      elements. Sums that pass the same tests are therefore the same element, whatever their length.
    formerly: [misere_search::theorem::classes_built_from_two_heap_tests_are_right_in_every_company]

  - name: short_positions_and_shorter_tests_find_every_class_to_heap_nine
    kind: search
    says: >-
      The count of misère classes depends on both sizes of the universe. In Dawson's chess and in Kayles
      to heap nine, positions of three heaps and tests of two find them all, at a cost of 12,100
      outcomes.
    sentences: [85a, 87c, 87d]
    given: {games: [dawson, kayles], max_heap: 9, heaps: 3}
    formerly: [misere_search::search::short_positions_and_shorter_tests_find_every_class]

  - name: dawsons_classes_need_seven_tests_and_those_of_kayles_nine_with_heaps_to_nine
    kind: theorem
    says: >-
      With heaps up to nine, the least set of tests that tells every misère class apart has seven
      members in Dawson's chess and nine in Kayles.
    sentences: [85a, 87d]
    given: {games: [dawson, kayles], max_heap: 9, sample_counters: 20}
    stated: {fewest_tests: [7, 9]}
    read_from: {fewest_tests: these answer the question and are not in it}
    proof: >-
      Tests of one class give the same results, so a set of tests is a set of elements of the verified
      quotient. The test shows a set that serves, and tries every set with one member fewer.
    reading: A test is any sum of the game's heaps up to nine. The empty sum counts as a test.
    formerly: [misere_search::theorem::dawsons_classes_need_seven_tests_and_those_of_kayles_nine]

  - name: two_heap_tests_miss_classes_among_larger_heaps
    kind: search
    says: Among sums of up to four Dawson heaps up to thirteen, two-heap tests find only 19 of the 24 misère classes.
    sentences: [87c]
    given: {game: dawson, max_heap: 13, position_heaps: 4, test_heaps: 2}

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
  17c: [means@1]
  17d: [quoted_heaps@2, means@2, quoted_heaps@3, means@3, quoted_heaps@4, means@4, quoted_heaps@5, means@5]
  17e: [quoted_heaps@5, dearest]
  19a: [factors, step]
  19b: [taken_by_a_split, pieces, heaps, next_lengths@1, next_lengths@2]
  21b:
    [dearest@1, dearest@2, dearest@3, dearest@4, dearest@5, dearest@6,
     dearest_of_four@1, dearest_of_four@2, dearest_of_four@3, dearest_of_four@4,
     dearest_of_eight@1, dearest_of_eight@2, dearest_of_eight@3, dearest_of_eight@4,
     dearest_of_eight@5, dearest_of_eight@6, dearest_of_eight@7, dearest_of_eight@8, dearest_of_eight@count]
  27b: [(figure_of_speech)]
  27d: [max_heap, classes, heaps]
  31a: [name]
  31b: [name]
  31c: [heaps, misere_positions, in_round_numbers, normal_positions]
  33d: [heaps, max_heap, first_length_missed, first_heap_missed]

  # The quotient
  37a: [(figure_of_speech), (figure_of_speech), (definition)]
  37b: [heaps_less_look_ups]
  39b: [(figure_of_speech), (definition)]
  41b: [heaps, max_heap, outcomes, table_heaps, table]
  41c: [table_heaps]
  41d: [heaps, short_heaps, long_heaps]
  47a: [max_heap]
  47b: [position_heaps, company_heaps]
  47c: [test_heaps, changed, swaps, position_heaps, company_heaps]
  47d: [changed@1, changed@2]
  47e: [(figure_of_speech)]
  59b: [dawson(3), "dawson(3,3,3)@count", "dawson(3,3,3)", worth]
  59c: ["dawson(3) + dawson(1,9)@2", "dawson(3) + dawson(1,9)@3"]
  65b: [values]
  65c: [built_to, first_heap_uncovered]
  65d: [(figure_of_speech)]
  71b: [game, max_heap]

  # The method and its limits
  71d: [normal_positions, min_heap, max_heap]
  75b: [(date), game, largest, period]
  75d: [(own_parts), (figure_of_speech)]
  81c: [factors, step]
  83b: [in_round_numbers, (figure_of_speech)]
  87a: [outcomes, heaps, heaps]
  87c: [(definition)]
  87d: [outcomes]

  # Names
  dawsons_values_have_period_thirty_four: [period]
  no_dawson_heap_is_worth_more_than_nine: [largest]
  dawsons_values_pass_three_at_heap_thirteen: [largest, first_heap_above_three]
  only_taking_three_counters_splits_a_dawson_heap: [fewest_taken]
  dearer_sums_of_four_and_of_eight_heaps_exist: [dearest_of_four@count, dearest_of_eight@count]
  short_sums_fall_into_a_few_misere_classes_in_dawsons_chess_to_heap_nine: [max_heap]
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
  - {sentences: [15c, 71c], reason: definition}
  - {sentences: [81a], reason: own_parts}
