format: 1
title: A misère sum is searched, not added
claims:
  # Normal play

  - name: valuing_every_heap_touches_only_a_few_positions
    kind: search
    says: Finding the Grundy values of Dawson heaps up to nine involves twenty positions.
    sentences: [9b, 9d, 31c, 71d]
    given: {game: dawson, max_heap: 9}
    stated: {positions: 20}
    reading: >-
      We count all that play can reach from the heaps, the empty position included. Only nine of
      the twenty values belong to single heaps, and only those are needed afterwards.

  - name: one_table_of_grundy_values_decides_every_normal_sum
    kind: theorem
    says: >-
      Under normal play a sum of any length is lost exactly when its heaps' Grundy values have
      nim-sum 0, so one table answers every question with no search.
    sentences: [9a, 9c, 9d, 11c, 21d, 53a, 53b]
    given: {game: dawson, max_heap: 9, sample_counters: 45}
    proof: >-
      Sprague and Grundy. A move changes one heap's value, so it changes the nim-sum. If the nim-sum
      is not 0, some heap has its leading bit, and by the mex rule that heap can move to the smaller
      value that cancels the rest.
    reading: Cost means positions searched. The nim-sum itself takes one step for each heap.

  - name: dawsons_values_have_period_thirty_four
    kind: theorem
    says: From heap 52 on, the Grundy values of Dawson's chess repeat with least period 34.
    sentences: [75b]
    given: {game: dawson, certificate_heaps: 200, sample_heaps: 1000}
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
    given: {game: dawson, certificate_heaps: 200}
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
    sentences: [15a, 15b]
    reading: >-
      The numbers meant are Grundy values. Taken to cover every possible number the sentence would
      be too strong, since a heap's size is such a number.

  - name: one_heap_of_three_and_three_of_them_part_beside_one_and_nine
    kind: witness
    says: >-
      The Dawson positions 3 and 3 + 3 + 3 are both worth *2 and both misère wins, but beside 1 + 9
      the first is a win and the second a loss.
    sentences: [59b, 59c]

  # What the search costs

  - name: a_misere_search_costs_more_with_every_heap
    kind: search
    says: >-
      The mean cost of one misère search climbs from 6 positions for a single Dawson heap to more
      than 5,000 for eight, where the dearest sum costs more than 32,000.
    sentences: [5a, 17c, 17d, 17e, 75d]
    given: {game: dawson, max_heap: 9, heaps: 8, quoted_heaps: [1, 2, 4, 6, 8]}
    stated: {means: [6, 23, about 200, about 1300, over 5000], dearest: over 32000}
    input: reconstructed
    reading: >-
      Each sum starts with an empty memo, and means are rounded. The search stops at its first
      winning move. It tries heaps from the smallest, takes from the fewest counters, and splits from
      the most lopsided, after the move that does not split. That order was fitted to the figure 107,685.

  - name: the_mean_cost_grows_by_a_falling_factor
    kind: erratum
    says: >-
      Three more heaps multiply the mean cost by 36.6 from one heap, and by less each time after.
      The factor is near ten only from five heaps to eight.
    sentences: [19a, 81c]
    given: {game: dawson, max_heap: 9, heaps: 8}
    stated: {factors: [about 10, about 10, about 10, about 10, about 10]}
    correct: {factors: [36.6, 23.2, 17.1, 13.4, 10.8]}
    input: reconstructed
    reading: >-
      The exact factors rest on the reconstructed move order. The essay's own means point the same
      way, since they go from 6 at one heap to about 200 at four.

  - name: only_taking_three_counters_splits_a_dawson_heap
    kind: erratum
    says: A move that splits a heap of Dawson's chess takes three counters, never one.
    sentences: [19b]
    given: {game: dawson, max_heap: 9}
    stated: {taken_by_a_split: [1]}
    correct: {taken_by_a_split: [3]}

  - name: a_search_passes_through_longer_sums_than_it_starts_from
    kind: search
    says: Searches that begin with eight Dawson heaps visit positions of nine heaps, ten, and beyond.
    sentences: [19b]
    given: {game: dawson, max_heap: 9, heaps: 8}
    stated: {next_lengths: [9, 10], longest: over 10}
    input: reconstructed
    reading: Which positions are visited depends on the reconstructed move order.

  - name: the_heap_limit_bounds_the_degree_of_the_growth
    kind: erratum
    says: >-
      Sums of k Dawson heaps of up to nine counters reach at most C(3k + 9, 9) positions, so the
      degree of the growth is at most nine and does not rise with k.
    sentences: [19c]
    given: {game: dawson, max_heap: 9, heaps: 3}
    correct: {most_pieces_of_a_heap: 3}
    reading: The bound counts all that play can reach, so it holds for any order of moves.

  - name: the_dearest_short_sums_are_made_of_large_heaps
    kind: search
    says: The dearest sums of one, two and three Dawson heaps are 9, 9 + 9 and 7 + 8 + 9.
    sentences: [21b, 21c]
    given: {game: dawson, max_heap: 9, heaps: 3}
    stated: {dearest: ["dawson(9)", "dawson(9,9)", "dawson(7,8,9)"]}
    input: reconstructed
    reading: >-
      We take "largest heaps" loosely, as the essay's own list does: 9 + 9 + 9 is cheaper than
      7 + 8 + 9. The costs rest on the reconstructed move order.

  - name: dearer_sums_of_four_and_of_eight_heaps_exist
    kind: erratum
    says: >-
      The dearest sum of four Dawson heaps is 7, 8, 9, 9. The dearest of eight is 7, 8, 8 and five
      nines, which costs 78,064 positions where the essay's costs 32,517.
    sentences: [21b]
    given: {game: dawson, max_heap: 9, sample: 200}
    stated: {dearest_of_four: "dawson(8,8,9,9)", dearest_of_eight: "dawson(5,5,6,7,7,9,9,9)"}
    correct:
      dearest_of_four: dawson(7,8,9,9)
      dearest_of_eight: dawson(7,8,8,9,9,9,9,9)
      their_costs: [1399, 78064]
      dearest_in_the_sample: ["dawson(8,8,9,9)", "dawson(5,5,6,7,7,9,9,9)"]
      costs_in_the_sample: [1385, 32517]
    input: reconstructed
    reading: >-
      This rests on the reconstructed move order, which gives the essay's 107,685 to the digit. The
      essay mentions no sample. Ours was fitted to its two sums: of n sums in dictionary order, the
      first and every ⌈n/200⌉-th after it.

  - name: kayles_costs_more_to_search_than_dawsons_chess
    kind: search
    says: With the same heaps, the mean misère search of Kayles is dearer than that of Dawson's chess.
    sentences: [81b]
    given: {max_heap: 9, heaps: 4}
    input: reconstructed
    reading: Both games are searched in the reconstructed move order.

  - name: one_memo_serves_every_sum_of_a_given_length
    kind: search
    says: Deciding every sum of eight Dawson heaps with a single memo visits 107,685 positions.
    sentences: [31a, 31b, 31c, 83b]
    given: {game: dawson, max_heap: 9, heaps: 8}
    stated: {positions: "107,685", in_round_numbers: about 100000}
    input: reconstructed
    reading: The move order was chosen to give this figure, so the match does not confirm it independently.

  - name: the_shared_memo_answers_shorter_sums_but_not_longer_ones_or_larger_heaps
    kind: search
    says: >-
      The memo for all sums of eight heaps does not cover the sums of nine, or a heap of ten. It does
      hold every sum of eight heaps or fewer.
    sentences: [33d, 41d]
    given: {game: dawson, max_heap: 9, heaps: 8}
    input: reconstructed
    reading: >-
      "Exactly eight" is true of the finished table, and not of the memo behind it. A solver who keeps
      the memo has the shorter sums for nothing, so the advice to build a quotient stands only for
      sums that cannot be foreseen. The memo's contents rest on the reconstructed move order.

  # What classes cost, and what they buy

  - name: short_sums_fall_into_a_few_misere_classes
    kind: search
    says: Sums of at most four Dawson heaps up to nine, tested against one another, make twelve classes.
    sentences: [3a, 27d]
    given: {game: dawson, max_heap: 9, heaps: 4}
    stated: {classes: 12}

  - name: the_misere_classes_grow_in_steps_with_the_heap_limit
    kind: search
    says: >-
      As the heap limit rises, the misère classes of Dawson's chess jump to six at heap 3, to twelve
      at heap 9, and again at heap 13.
    sentences: [3a, 65a, 65c]
    given: {game: dawson, max_heap: 13}
    stated: {first_two_jumps: [6, 12]}
    reading: >-
      We take building again to mean that the new heap must be placed and the quotient checked.
      Heap 10 adds no class, as it turns out: it acts as heap 5.

  - name: multiplying_the_heaps_classes_decides_a_misere_sum
    kind: theorem
    says: >-
      Given the quotient, k − 1 multiplications find the class of a sum of k heaps, and the class
      gives the misère outcome.
    sentences: [27b, 37a, 37b]
    given: {game: dawson, max_heap: 9, sample_counters: 45}
    proof: >-
      Positions that no company separates stay so when the same position is added to both. The class
      of a sum therefore depends only on the classes of its parts, and the empty company shows that
      a class has one outcome. The test verifies the table for this game.

  - name: classifying_a_universe_against_itself_costs_more_than_tabulating_long_sums
    kind: search
    says: >-
      Testing all sums of up to four heaps against one another takes about half a million outcomes,
      some five times the positions searched for all sums of eight.
    sentences: [39b, 41b, 41c, 87a]
    given: {game: dawson, max_heap: 9, heaps: 4, table_heaps: 8}
    stated: {outcomes: about 500000, table: about 100000}
    input: reconstructed
    reading: >-
      The universe includes the empty position, and pairs are ordered. Only the cost of the table
      rests on the reconstructed move order.

  - name: two_heap_tests_give_classes_that_hold_in_longer_company
    kind: search
    says: >-
      In Dawson's chess and in Kayles, swapping positions that two-heap tests cannot tell apart never
      changes the winner beside up to four heaps, in about 30,000 swaps each.
    sentences: [47a, 47b, 47c, 47e]
    given: {games: [dawson, kayles], max_heap: 9, position_heaps: 2, test_heaps: 2, company_heaps: 4}
    stated: {swaps: [about 30000, about 30000], changed: 0}
    read_from: {changed: '"not one" is 0'}
    reading: >-
      The thirty thousand is for each game. Positions, tests and companies include the empty one, and
      the first member of a class is not swapped for itself.

  - name: one_heap_tests_give_classes_that_fail_in_longer_company
    kind: search
    says: >-
      When the classes come from single-heap tests, 832 swaps change the winner in Dawson's chess and
      1,521 in Kayles.
    sentences: [47a, 47b, 47d, 47e]
    given: {games: [dawson, kayles], max_heap: 9, position_heaps: 2, test_heaps: 1, company_heaps: 4}
    stated: {changed: [832, "1,521"]}
    input: reconstructed
    reading: >-
      The counts depend on which member of a class comes first. Dictionary order, with 1 + 9 before 2,
      is the one that fits them.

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

  - name: classes_built_from_two_heap_tests_are_right_in_every_company
    kind: theorem
    says: >-
      In Dawson's chess and in Kayles, with heaps up to nine, two sums that agree beside every test of
      at most two heaps agree beside every sum of such heaps.
    sentences: [41d, 45c, 47f]
    given: {games: [dawson, kayles], max_heap: 9, test_heaps: 2, sample_heaps: 2, company_counters: 28}
    proof: >-
      The test verifies each quotient, and finds by search that the short tests part every two of its
      elements. Sums that pass the same tests are therefore the same element, whatever their length.

  - name: short_positions_and_shorter_tests_find_every_class
    kind: search
    says: >-
      The count of classes depends on both sizes of the universe. For heaps up to nine, positions of
      three heaps and tests of two find them all, at a cost of 12,100 outcomes.
    sentences: [85a, 87c, 87d]
    given: {games: [dawson, kayles], max_heap: 9, heaps: 3}

  - name: dawsons_classes_need_seven_tests_and_those_of_kayles_nine
    kind: theorem
    says: >-
      With heaps up to nine, the least set of tests that tells every class apart has seven members in
      Dawson's chess and nine in Kayles.
    sentences: [85a, 87d]
    given: {games: [dawson, kayles], max_heap: 9, sample_counters: 20}
    stated: {fewest_tests: [7, 9]}
    read_from: {fewest_tests: these answer the question and are not in it}
    proof: >-
      Tests of one class give the same results, so a set of tests is a set of elements of the verified
      quotient. An exhaustive search of those sets, in order of size, finds the least that serves.
    reading: A test is any sum of the game's heaps up to nine. The empty sum counts as a test.

  - name: two_heap_tests_miss_classes_among_larger_heaps
    kind: search
    says: With Dawson heaps up to thirteen, two-heap tests find only 19 of the 24 classes.
    sentences: [87c]
    given: {game: dawson, max_heap: 13, position_heaps: 4, test_heaps: 2}

  - name: heaps_of_nine_and_thirteen_pass_every_two_heap_test_and_still_differ
    kind: witness
    says: >-
      Dawson heaps of 9 and 13 agree under misère play beside any two heaps up to thirteen, and
      differ beside 3 + 3 + 5.
    sentences: [87c]

exempt:
  - {sentences: [3c, 39c, 65d], reason: figure_of_speech}
  - {sentences: [15c, 71b, 71c], reason: definition}
  - {sentences: [81a], reason: own_parts}
