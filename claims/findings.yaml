format: 3
title: Past the essays
about: >-
  “Past the essays” is our own, and answers their open questions. It is model-written and model-labelled.
source: docs/findings.md
bounds:
  universes: [all, dead-ending, dicot, impartial]
claims:
  - name: small_heaps_have_finite_misere_quotients
    kind: theorem
    says: >-
      On small heaps, the sums of every length fall into finitely many misère classes in Nim, Dawson's chess
      and Kayles.
    sentences: [9c]
    given:
      nim_heap: $misere_outcomes.quotient_heap
      games: $misere_search.games
      max_heap: $misere_search.max_heap
    stated: {orders: [6, 12, 18]}
    proof: >-
      For each monoid the verifier shows that no position that it calls lost has a move to another, that every
      other position with a move has one, and that a company parts any two elements. By induction it then
      gives every outcome, and its elements are the classes. docs/quotients.md says why the checks are finite.
    formerly: [findings::search::small_heaps_have_small_misere_quotients]

  - name: some_nim_pairs_outlast_the_search_for_witnesses
    kind: search
    says: >-
      Among short sums of small Nim heaps, some pairs share a misère outcome and are separated by no other
      such sum.
    sentences: [9e]
    given:
      max_heap: $misere_outcomes.witness_heap
      max_heaps: $misere_outcomes.witness_heaps
    stated: {pairs: 258}

  - name: dawsons_chess_and_kayles_are_periodic_and_so_is_misere_kayles
    kind: theorem
    says: >-
      The Grundy values of Dawson's chess and Kayles are periodic, and so are the values of Kayles rows in
      their finite misère quotient.
    sentences: [20b, 20c]
    given: {certificate_heaps: $misere_search.certificate_heaps}
    stated: {periods: [34, 12], largest_dawson_value: 9, kayles_order: 40}
    proof: >-
      Once values have repeated for long enough, any move in a later heap leaves a piece from which a period
      can be taken, and that gives the matching move one period earlier. So the two heaps' options have the
      same values. The mex rule and the quotient's verifier see a heap only through those.
    formerly: [findings::search::dawsons_chess_and_kayles_repeat_within_the_heaps_examined]

  - name: the_true_sum_changes_the_misere_counts_of_the_main_pool
    kind: search
    says: >-
      Over the main pool the true and reduced sums often differ in misère outcome, and give different
      counts of witnesses and of cells short of an outcome.
    sentences: [34a, 34b]
    given: {pool: twenty_six}
    stated:
      differing: 403
      sums: 676
      true_witnesses: 915
      reduced_witnesses: 880
      true_short: 7
      reduced_short: 4
    input: reconstructed

  - name: topping_up_the_main_pool_from_day_three_usually_fills_its_table_under_the_reduced_sum
    kind: search
    says: >-
      Topped up with values spread evenly through an early day, the main pool usually has every outcome in
      every misère cell under the reduced sum.
    sentences: [44a]
    given: {pool: twenty_six, source: "day:3", games: $misere_outcomes.larger_pool}
    stated: {full: 19, trials: 19}
    input: stand_in

  - name: padding_the_main_pool_leaves_cells_short_of_an_outcome
    kind: search
    says: Over the main pool padded with numbers, some misère cells lack an outcome under the reduced sum.
    sentences: [29b]
    given: {pool: hundred, games: $misere_outcomes.larger_pool}
    stated: {short: 4}
    input: stand_in

  - name: a_few_chosen_games_fill_the_cells_that_day_three_leaves_short
    kind: search
    says: >-
      Under the true sum, a few more canonical forms fill the misère cells that the values of an early day
      leave short. A small pool of canonical forms fills the table alone.
    sentences: [29c, 29d]
    given: {pool: "day:3", added: day_four_few, least: fewest_full}
    stated: {games: [1474, 3, 12], short: 6}

  - name: a_large_heap_has_more_positions_in_its_misere_form
    kind: search
    says: >-
      A large heap of Kayles or of Dawson's chess has more positions in its impartial misère canonical form
      than in its normal-play one.
    sentences: [41b]
    given: {heaps: [kayles(30), dawson(30)]}
    stated: {misere: [751, 69], normal: [8, 6]}

  - name: the_positions_must_be_longer_than_the_tests_only_for_the_larger_heaps
    kind: search
    says: >-
      To find every misère class among the smaller Dawson heaps, the positions need be no longer than the
      tests. Among the larger heaps they must be, in Kayles as well.
    sentences: [47e, 47f]
    given:
      smaller: dawson(5)
      games: $misere_search.games
      max_heap: $misere_search.max_heap
      most_heaps: 3
    stated: {smaller_needs: [2, 2], larger_needs: [3, 2]}

  - name: the_fewest_tests_that_part_the_misere_classes_of_small_heaps_are_counted
    kind: search
    says: >-
      The least sets of sums that part all the misère classes of small heaps are counted, in Dawson's chess
      and in Kayles.
    sentences: [47b]
    given: {games: $misere_search.games, max_heap: $misere_search.max_heap}
    stated: {fewest_tests: [7, 9]}
    formerly: [findings::search::a_few_tests_part_every_class_of_small_heaps]

  - name: short_tests_find_fewer_classes_than_the_quotient_has
    kind: search
    says: Among larger Dawson heaps, short tests miss some of the misère classes.
    sentences: [47d]
    given: {game: dawson, max_heap: $misere_search.larger_heap, test_heaps: $misere_search.test_heaps}
    stated: {found: 19, classes: 24}

  - name: the_tame_census_heaps_with_the_misere_form_of_their_stand_in_are_counted
    kind: search
    says: >-
      The tame heaps of the census are sorted by whether they have their stand-in's impartial misère canonical
      form.
    sentences: [56b]
    given: {games: $tame_heaps.games, max_heap: $tame_heaps.max_heap}
    stated: {tame: 32, replaceable: 31, exceptions: [kayles(7)]}
    formerly: [findings::search::nearly_every_small_tame_heap_has_the_misere_form_of_its_stand_in]

  - name: short_sums_with_wild_heaps_have_fewer_genera_than_classes
    kind: search
    says: >-
      Short sums of small heaps have fewer genera than misère classes in Kayles and in Dawson's chess. With
      larger Dawson heaps, some class has several genera.
    sentences: [61c, 64a, 67a]
    given:
      games: [kayles, dawson]
      max_heap: $tame_heaps.max_heap
      heaps: $tame_heaps.compared_heaps
      genus_finer_by: dawson(13)
    stated: {genera: [14, 10], classes: [18, 12]}

  - name: nim_heaps_separate_two_pairs_of_components_under_a_pass
    kind: witness
    says: With a pass held, nim(8,8) separates kayles(23) from dawson(32), and nim(2,10,12) separates kayles(4) from dawson(7).
    sentences: [72b, 72c]

  - name: larger_heaps_and_other_games_break_the_patterns_of_the_tame_census
    kind: witness
    says: >-
      Past the census's range, stand-ins get misère sums of tame heaps wrong, another row needs two Nim heaps, and
      parts of equal genera give sums of different genera.
    sentences: [237b, 237c, 237d, 237e, 237f]

  - name: companies_past_the_essays_bounds_separate_more_components_under_a_pass
    kind: witness
    says: >-
      With a pass held, a longer company or a larger pool separates components of one Grundy value that the
      essay's pool leaves together or does not have. Some of them share a held value too.
    sentences: [223c, 223d, 223e]

  - name: in_the_essays_pool_short_companies_give_misere_classes_that_add_and_held_pass_classes_that_do_not
    kind: witness
    says: >-
      In the pool of the essay on the held pass, and beside its short companies, the misère classes of two heaps fix
      the class of their sum. The held-pass classes do not.
    sentences: [160a]
    given: {games: $held_pass.games, size: $held_pass.size, company: $held_pass.company}
    stated: {misere_classes: 11, held_classes: 15}

  - name: the_sweeps_accuracy_falls_steadily_at_heap_limit_eight_and_not_at_nine
    kind: witness
    says: >-
      With heaps up to eight, no named game of the sweep that departs more than another scores more. With heaps up to
      nine, one does.
    sentences: [250a]
    given: {games: $bouton_to_grundy.games, heaps: $bouton_to_grundy.heaps, steady_at: 8, unsteady_at: 9}

  - name: positions_past_the_essays_bounds_break_their_misere_patterns
    kind: witness
    says: >-
      Under misère play kayles(1,9,9) separates kayles(1,9) from kayles(1,12), which no company of at most two
      rows of up to twelve pins does. *2 beside its negative is P, and 1 + *, which is L under normal play, is N.
    sentences: [252b, 252c, 252d]

  - name: dawson_four_and_eight_are_different_trees_that_agree_beside_small_companies
    kind: search
    says: Dawson's heaps of four and eight have different trees, and with a pass held they agree beside every small company.
    sentences: [83b]
    given: {pair: [dawson(4), dawson(8)], games: $held_pass.games, max_heap: 6, company: 3}
    reading: The theorem that the sentence cites covers every impartial company.

  - name: the_games_of_the_sweep_have_two_losses_that_make_a_win_with_two_heaps_to_a_turn
    kind: search
    says: >-
      Played up to two heaps at a time, each named game of the sweep but Nim has two small lost positions with
      a won sum.
    sentences: [89a]
    given:
      games: $bouton_to_grundy.games
      at_once: $bouton_to_grundy.at_once
      heaps: $bouton_to_grundy.heaps
      max_heap: $bouton_to_grundy.max_heap

  - name: with_a_pass_a_finite_monoid_decides_every_sum_of_kayles_rows
    kind: theorem
    says: >-
      With a pass held, a finite monoid decides every sum of Kayles rows, and the rows' values in it are
      periodic.
    sentences: [106b]
    given: {games: [kayles]}
    stated: {order: 27, period: 12, start: 71}
    proof: >-
      Each element carries a Grundy value, which says where passing wins. The verifier shows that no losing
      position has a winning move, and that every other position with a move has one. Past the heaps that it
      lists, a heap's options have the same values as those of the heap one period less. It then has the same
      Grundy value and offers the pass alike, so it passes the same checks.

  - name: with_a_pass_a_finite_monoid_decides_every_sum_of_dawson_heaps
    kind: theorem
    says: >-
      With a pass held, a finite monoid decides every sum of heaps of Dawson's chess, and the heaps' values in
      it are periodic.
    sentences: [106c]
    given: {games: [dawson]}
    stated: {order: 39, period: 34, start: 52}
    proof: The verifier and the argument from the period, as for Kayles.

  - name: with_a_pass_a_finite_monoid_decides_every_mixed_sum_of_kayles_and_dawson_heaps
    kind: theorem
    says: With a pass held, a finite monoid decides every sum of Kayles rows and heaps of Dawson's chess.
    sentences: [106d]
    given: {games: [kayles, dawson]}
    stated: {order: 139}
    proof: >-
      The verifier, on the heaps of both games together. The argument from a period does not depend on the
      other heaps of a sum, so it serves for each game in turn.

  - name: with_a_pass_a_closed_form_decides_every_sum_of_nim_heaps_up_to_four
    kind: theorem
    says: With a pass held, a short rule in the numbers of heaps of each size decides every sum of Nim heaps of at most four.
    sentences: [131a, 131c, 138a, 139a, 140a, 141a]
    given: {game: nim, max_heap: 4}
    proof: >-
      By induction, a rule is right if it calls a position lost just when it calls no option lost and passing
      does not win. This rule reads only the nim-sum and some counts of heaps, each exactly near zero and
      periodically beyond. Read the counts further by the most that a move changes them, and note which sizes
      are present. That sorts all positions into finitely many kinds, and the step holds of all of a kind or
      of none. The certificate tries each kind, and finds them by adding a heap at a time. It misses none,
      since any position can be built in an order that never brings a count back into its exact range: add
      twos and fours in turn until one sort runs out.
    reading: We have not searched the literature for this, and claim no priority.

  - name: the_held_pass_quotient_of_nim_with_heaps_up_to_four_is_infinite
    kind: theorem
    says: >-
      With a pass held, an even and positive number of Nim heaps of four is lost beside three more heaps of two
      than that, and beside no other number of them. So these sums are all in different classes, although the
      misère quotient of the same heaps is finite.
    sentences: [125b, 125c, 125d]
    given: {game: nim, max_heap: 4, lead: 3}
    stated: {order_before: 14, misere_order: 10}
    proof: >-
      The certificate proves the closed form for these heaps. With no odd heap the nim-sum is never 1, and with
      an even and positive number of fours the only loss that the form then allows is at a lead of three.
    reading: We have not searched the literature for this, and claim no priority.

  - name: the_held_pass_quotient_of_octal_14_is_infinite_from_heap_eight
    kind: theorem
    says: With a pass held, the sums of heaps of 0.14 up to eight fall into infinitely many classes. With smaller heaps they do not.
    sentences: [147b]
    given: {game: 0.14, max_heap: 8}
    stated: {order_before: 11, heap_before: 7}
    proof: >-
      The certificate proves a closed form for these heaps, as it does for Nim. By that form, for even m, one
      counter and m eights are won beside m + 3 sixes, and one counter with any larger even number of eights is
      lost there. Larger heaps only add companies, so they join none of these classes.
    reading: We have not searched the literature for this, and claim no priority.

  - name: the_held_pass_quotients_of_octal_22_23_and_33_are_infinite
    kind: theorem
    says: >-
      With a pass held, the sums of heaps of 0.33 up to eight fall into infinitely many classes. So do those of
      0.22 and 0.23, which have the same trees one heap later.
    sentences: [147c]
    given: {game: 0.33, max_heap: 8, one_heap_later: [0.22, 0.23]}
    stated: {order_before: 20, heap_before: 7}
    proof: >-
      The certificate proves a closed form for these heaps of 0.33, as it does for Nim. By that form, for even
      and positive m, a seven and m eights are won beside m twos, and a seven with any larger even number of
      eights is lost there. Larger heaps only add companies, so they join none of these classes. Who wins with
      a pass depends only on the trees, so the same holds in the other two games.
    reading: We have not searched the literature for this, and claim no priority.

  - name: with_a_pass_most_two_digit_octal_games_have_a_periodic_quotient_within_the_budget
    kind: search
    says: >-
      Most of the octal games with a short code are proved to have a finite, periodic quotient with a pass
      held. The budget runs out on the others, and this search says nothing of their whole quotients.
    sentences: [122a, 122b, 122c, 122d]
    given: {digits: 2, budget: 5000, early_heap: 10}
    stated: {games: 63, periodic: 43, orders: [4, 39], stopped: 20, stopped_early: [0.14, 0.22, 0.23, 0.33]}

  - name: a_misere_comparison_that_holds_is_never_refuted_by_a_company_of_its_universe
    kind: theorem
    says: If maintenance and the proviso hold of G and H, then G does at least as well for Left beside every company from the universe.
    sentences: [146d]
    proof: >-
      By induction on all three games. Let Left win H + X moving first. If she has no move, H and X are Left
      ends and the proviso gives her G + X. A winning move in X is copied. One to an option K of H is matched
      by maintenance: either some option of G is at least K, or Right has a reply in K that is at most G, and
      she wins that beside X moving first. Right's side is the mirror image. It remains to see that the finite
      form of the proviso covers every Left end. Among all games it asks that G be one too, and she then has
      no move in the sum. Among dicots and impartial games the only end is 0. Among dead-ending games it tries
      W(0) = 0 and each W(n) = {| 0, W(n − 1)}. A dead end other than 0 that is born by day n is at least
      W(n), by what was just proved: neither game has a Left move, both have a Right move, and by induction
      each option of the first is 0 or at least W(n − 1). The test is that of Larsson, Nowakowski and Santos,
      arXiv:1606.01975.

  - name: a_misere_comparison_that_fails_has_a_company_in_its_universe_that_refutes_it
    kind: theorem
    says: If maintenance or the proviso fails, some company from the universe has G do worse for Left than H.
    sentences: [146e]
    proof: >-
      Let the adjoint G° be {(Gᴿ)° | (Gᴸ)°}, with 0 on an empty side. It is a dicot, impartial if G is, and
      the mover loses G + G°: each move is answered by its counterpart, and a move to that 0 leaves the
      opponent with none. Call a company a first or a second refutation if Left, moving first or second, loses
      G and wins H beside it. A second refutation Y gives the first refutation {Y | (Gᴸ)°},
      again with 0 on an empty side, and conversely by
      symmetry, so there are both or neither. If the proviso fails for Left, the end at which it fails is a
      first refutation; among all games that is {| (Gᴸ)°}. If maintenance fails at a Left option K of H,
      induction gives for each Kᴿ a second refutation A of G ≥ Kᴿ, and for each Gᴸ a first refutation B of Gᴸ
      ≥ K. Let X have the As for Left options and the Bs for Right options. Left wins H + X by moving to K,
      since Kᴿ is answered by its A and she wins K + B. She loses G + X, since G + A is lost and Gᴸ is
      answered by its B. An empty side gets an option that loses for its player: 0 if the opponent has no move
      in G or in K as the case may be, and else the adjoint of one such move. With both sides filled X is in
      the universe. Among impartial games give both players every option, with ∗ if there are none: a move to
      a new one is answered in G or K by the option that it was made for.

  - name: games_that_are_equal_in_a_universe_have_one_simplest_misere_form
    kind: theorem
    says: >-
      Games that are equal in one of our universes simplify to the same tree, which is in the universe and
      equal to them.
    sentences: [146f]
    proof: >-
      A game equal to 0 becomes 0, a dominated option is dropped, and a reversible one is bypassed, or among
      impartial games the game becomes the reply. Each result passes the test of comparison both ways. That
      leaves a Left option of G that reverses through a Left end, which among all games the proviso forbids.
      It is dropped if that keeps the value and the universe. Otherwise it becomes the stand-in S = {| W},
      where W is the first waiting game with G ≥ W; among dicots S = ∗ and W = 0. So S depends on the value
      alone. Moving to S wins beside any Left end, so the new game meets the proviso, and with the same Right
      options it is still at least W and at least the old end. Both options then reverse in both games, which
      are therefore equal.

      Now let G and H be equal with no step left. They are both 0 or neither is. By maintenance an option K of
      H that does not reverse is bettered by one of G. That is not S, since S ≥ K would need a reply to K that
      is at most W, and K would reverse. In turn it is bettered by an option of H, and none is dominated, so
      the options that do not reverse pair off as equals, and by induction as the same trees. Suppose that G
      has S and H has not. G without S has the Left options of H, and H ≥ W, so it meets the proviso and is at
      least W. Then S reverses in it, and it equals G. It is in the universe if Left still has a move. If she
      has none, H is a dead end other than 0, which Right loses moving first. By his proviso G then has no
      stand-in for Right, so G without S is H. Either way S would have been dropped. Right's side is the mirror
      image.
    reading: >-
      The result is known: the abstract of Larsson, Milley, Nowakowski, Renault and Santos, "Progress on misère
      dead ends", arXiv:1807.11297, announces it for dead-ending games. The proof here takes no step from that paper.

  - name: misere_values_are_counted_by_day_in_each_universe
    kind: search
    says: The misère values born by each early day are counted among all, dead-ending, dicot and impartial games.
    sentences: [154a, 154b]
    given: {last_days: [2, 2, 3, 4]}
    stated: {all: [1, 4, 256], dead_ending: [1, 4, 196], dicot: [1, 2, 9, 1268], impartial: [1, 2, 3, 5, 22]}

  - name: no_universe_makes_two_trees_of_the_main_pool_equal
    kind: search
    says: >-
      Among all, dead-ending, dicot or impartial games, no two trees of the main pool are equal under misère
      play.
    sentences: [158c, 158d]
    given: {pool: twenty_six, universes: $universes}
    stated: {members: [25, 25, 10, 4], pairs: [69, 69, 13, 3], comparable: [3, 9, 3, 0]}
    input: reconstructed
    formerly: [findings::search::no_universe_makes_two_trees_of_the_main_pool_equal_and_few_are_comparable]

  - name: some_games_of_the_main_pool_cancel_their_negatives_in_a_narrow_universe
    kind: search
    says: >-
      Among dead-ending, dicot or impartial games, some game of the main pool other than zero cancels its
      negative. Among dead-ending games every number of the pool does.
    sentences: [163b, 163c]
    given: {pool: twenty_six, universes: $universes}
    stated: {cancelling: [1, 8, 8, 2]}
    input: reconstructed

  - name: sums_from_the_main_pool_simplify_less_in_every_universe_than_under_normal_play
    kind: search
    says: >-
      In each universe, the simplest misère forms of the main pool's sums have more positions in all than
      their normal-play forms.
    sentences: [167b, 167c]
    given: {pool: twenty_six, universes: $universes}
    stated: {unsimplified: [3620, 3620, 509, 50], misere: [3608, 3425, 311, 34], normal: [1892, 1892, 195, 22]}
    input: reconstructed

  - name: no_universe_determines_a_misere_cell_under_the_true_sum
    kind: search
    says: Small dicots put every outcome in every misère cell, and small impartial games put both of theirs in every cell that they reach.
    sentences: [172a, 172b, 172c]
    given: {dicots: "dicot:3", impartial: "impartial:4"}
    stated: {impartial_cells: 4}

ties:
  9c: [nim_heap, orders@1, max_heap, orders@2, max_heap, orders@3]
  9e: [pairs]
  20b: [periods@1, largest_dawson_value, periods@2]
  20c: [kayles_order]
  34a: [differing, sums]
  34b: [true_witnesses, reduced_witnesses, true_short, reduced_short]
  44a: [games, source, full, trials]
  29b: [games, short]
  29c: [games@1, pool, short, games@2]
  29d: [games@3]
  41b: [heaps, misere@1, normal@1, misere@2, normal@2]
  47e: [smaller, smaller_needs@1, smaller_needs@2]
  47f: [max_heap, larger_needs@1, larger_needs@2]
  47b: [max_heap, fewest_tests@1, fewest_tests@2]
  47d: [max_heap, test_heaps, found, classes]
  56b: [tame, replaceable, exceptions]
  61c: [heaps, max_heap]
  67a: [genera@1, classes@1, genera@2, classes@2]
  64a: [genus_finer_by]
  72b: [kayles(23), dawson(32), "nim(8,8)@1", "nim(8,8)@2"]
  72c: [kayles(4), dawson(7), "nim(2,10,12)@1", "nim(2,10,12)@2", "nim(2,10,12)@3"]
  83b: [pair@1, pair@2]
  89a: [at_once]
  106b: [order, period, start]
  106c: [order, period, start]
  106d: [order]
  122a: [games, digits, budget]
  122b: [periodic, orders@1, orders@2]
  122c: [stopped]
  122d: [early_heap, stopped_early@1, stopped_early@2, stopped_early@3, stopped_early@4]
  125b: [max_heap, misere_order]
  125c: [lead]
  125d: [order_before]
  131a: [max_heap]
  131c: [(definition), (definition), (definition), (definition)]
  138a: [(definition), (definition), (definition)]
  139a: [(definition), (definition), (definition), (definition)]
  140a: [(definition), (definition), (definition), (definition), (definition)]
  141a: [(definition)]
  147b: [game, order_before, heap_before, max_heap]
  147c: [game, order_before, heap_before, max_heap, one_heap_later@1, one_heap_later@2]
  160a: [size, misere_classes, held_classes]
  250a: [steady_at, unsteady_at]
  223c: [nim(1), kayles(4), "nim(2,6,8)@1", "nim(2,6,8)@2", "nim(2,6,8)@3"]
  223d: [kayles(7), kayles(10), "nim(4) + kayles(5)@1", "nim(4) + kayles(5)@2"]
  223e: [kayles(11), nim(5), nim(6)]
  252b:
    ["kayles(1,9)@1", "kayles(1,9)@2", "kayles(1,12)@1", "kayles(1,12)@2",
     "kayles(1,9,9)@1", "kayles(1,9,9)@2", "kayles(1,9,9)@3"]
  252c: ["*2"]
  252d: ["1 + *"]
  154a: [all@1, all@2, all@3, dead_ending@1, dead_ending@2, dead_ending@3]
  154b: [dicot@1, dicot@2, dicot@3, dicot@4, impartial@1, impartial@2, impartial@3, impartial@4, impartial@5]
  158c: [members@1, members@2, members@3, members@4, pairs@1, pairs@2, pairs@3, pairs@4]
  158d: [comparable@1, comparable@2, comparable@3, comparable@4]
  163b: [cancelling@1, cancelling@2, cancelling@3, cancelling@4]
  167b: [unsimplified@1, unsimplified@2, unsimplified@3, unsimplified@4]
  167c: [misere@1, misere@2, misere@3, misere@4, normal@1, normal@2, normal@3, normal@4]
  172b: [dicots]
  172c: [impartial, impartial_cells]
  237b: ["0.6(15,18)@1", "0.6(15,18)@2", "0.6(15,18)@3"]
  237c: ["0.6(2,15,15,15)@1", "0.6(2,15,15,15)@2", "0.6(2,15,15,15)@3", "0.6(2,15,15,15)@4", "0.6(2,15,15,15)@5"]
  237d: [kayles(13)]
  237e: [kayles(12), kayles(9), dawson(9)]
  237f: ["0.35(3,7)@1", "0.35(3,7)@2", "0.35(3,7)@3", "0.35(5,7)@1", "0.35(5,7)@2", "0.35(5,7)@3"]
  the_held_pass_quotient_of_octal_14_is_infinite_from_heap_eight: [(definition), max_heap]
  the_held_pass_quotients_of_octal_22_23_and_33_are_infinite: [(definition), (definition), (definition)]
