format: 1
title: Past the essays
source: docs/findings.md
claims:
  - name: small_heaps_have_small_misere_quotients
    kind: search
    says: The verified quotients of Nim to heap 3, and of Dawson's chess and Kayles to heap 9, have orders 6, 12 and 18.
    sentences: [9c]
    given: {largest_heaps: [nim(3), dawson(9), kayles(9)]}
    stated: {orders: [6, 12, 18]}

  - name: some_nim_pairs_outlast_the_search_for_witnesses
    kind: search
    says: Among small Nim positions, 258 pairs share a misère outcome and are separated by no third.
    sentences: [9e]
    given: {max_heap: 4, max_heaps: 4}
    stated: {pairs: 258}

  - name: dawsons_chess_and_kayles_repeat_within_the_heaps_examined
    kind: search
    says: The first heaps of Dawson's chess and Kayles prove their periods, Dawson's largest value and the quotient of Kayles.
    sentences: [20b, 20c]
    given: {certificate_heaps: 200}
    stated: {periods: [34, 12], largest_dawson_value: 9, kayles_order: 40}

  - name: padding_the_main_pool_leaves_cells_short_of_an_outcome
    kind: search
    says: Over the padded pool, four misère cells lack an outcome under the reduced sum.
    sentences: [29b]
    given: {pool: hundred}
    stated: {games: 100, short: 4}
    input: stand_in

  - name: a_few_chosen_games_fill_the_cells_that_day_three_leaves_short
    kind: search
    says: Under the true sum day 3 leaves six misère cells short. Three more canonical forms fill them, and twelve trees fill the table alone.
    sentences: [29c, 29d]
    given: {pool: "day:3", added: day_four_few, least: fewest_full}
    stated: {games: [1474, 3, 12], short: 6}

  - name: a_large_heap_has_more_positions_in_its_misere_form
    kind: search
    says: At heap 30 the misère and normal-play canonical forms have 751 and 8 positions in Kayles, and 69 and 6 in Dawson's chess.
    sentences: [41b]
    given: {heaps: [kayles(30), dawson(30)]}
    stated: {misere: [751, 69], normal: [8, 6]}

  - name: a_few_tests_part_every_class_of_small_heaps
    kind: search
    says: To heap 9, seven tests part the classes of Dawson's chess and nine those of Kayles, and no fewer do.
    sentences: [47b]
    given: {games: [dawson, kayles], max_heap: 9}
    stated: {fewest_tests: [7, 9]}

  - name: short_tests_find_fewer_classes_than_the_quotient_has
    kind: search
    says: With Dawson heaps to 13, tests of two heaps find 19 of the 24 classes.
    sentences: [47d]
    given: {game: dawson, max_heap: 13, test_heaps: 2}
    stated: {found: 19, classes: 24}

  - name: nearly_every_small_tame_heap_has_the_misere_form_of_its_stand_in
    kind: search
    says: Of the 32 tame heaps of the census, all but the Kayles row of seven have their stand-in's misère canonical form.
    sentences: [56b]
    given: {games: [kayles, dawson, 0.6, "sub{1,2}"], max_heap: 9}
    stated: {tame: 32, replaceable: 31, exceptions: [kayles(7)]}

  - name: short_sums_with_wild_heaps_have_fewer_genera_than_classes
    kind: search
    says: Short sums of heaps to 9 have 14 genera and 18 classes in Kayles, and 10 and 12 in Dawson's chess.
    sentences: [61c]
    given: {games: [kayles, dawson], max_heap: 9, heaps: 4}
    stated: {genera: [14, 10], classes: [18, 12]}

  - name: nim_heaps_separate_two_pairs_of_components_under_a_pass
    kind: witness
    says: With a pass held, nim(8,8) separates kayles(23) from dawson(32), and nim(2,10,12) separates kayles(4) from dawson(7).
    sentences: [72b, 72c]

  - name: dawson_four_and_eight_are_different_trees_that_agree_beside_small_companies
    kind: search
    says: Dawson's heaps of four and eight have different trees, and with a pass held they agree beside every small company.
    sentences: [83b]
    given: {games: [nim, kayles, dawson], max_heap: 6, company: 3}
    reading: The theorem that the sentence cites covers every impartial company.
