format: 1
title: What a tame heap may be replaced by
claims:
  - name: in_normal_play_a_position_may_be_replaced_by_its_nim_heap
    kind: theorem
    says: Under normal play a position and the Nim heap of its Grundy value win and lose in the same sums.
    sentences: [9b, 9c, 61b, 103b]
    proof: >-
      Sprague and Grundy. A position of value g can move to every smaller value and never to g, so
      beside a Nim heap of g the second player can always restore equal values.
  - name: misere_nim_differs_from_normal_nim_only_when_every_heap_is_one
    kind: theorem
    says: The mover loses misère Nim at nim-sum 0 if some heap exceeds one, and at nim-sum 1 if none does.
    sentences: [21b, 37b, 109b]
    proof: >-
      Bouton. The normal-play winner plays as usual until one heap above one is left, and then cuts
      it to 0 or 1 so as to leave an odd number of single counters.
  - name: a_heap_of_two_is_the_least_that_makes_misere_nim_follow_normal_play
    kind: theorem
    says: One heap added to single counters makes both plays agree just when it has two counters or more.
    sentences: [29a, 29b]
    proof: The rule for misère Nim reverses the normal outcome just when no heap exceeds one.
  - name: the_head_of_the_genus_is_the_grundy_value
    kind: theorem
    says: A position beside the Nim heap of its head is a normal-play loss.
    sentences: [3a, 25a, 27a, 119a]
    proof: The head is the mex of the options' heads, which is the recursion for the Grundy value.
  - name: the_tail_lists_the_misere_values_beside_heaps_of_two
    kind: theorem
    says: Entry i of the tail is the misère value that a search finds beside i Nim heaps of two.
    sentences: [3a, 25a, 27b, 117a]
    proof: >-
      A move is made in the position, or removes a heap of two, or leaves one counter of it. That
      counter flips the last bit of a misère value. The tail's recursion is the mex over these.
  - name: the_tail_ends_by_alternating_its_last_two_entries
    kind: theorem
    says: Every tail comes to alternate two values, and the symbol stops at their first appearance.
    sentences: [27c, 117b]
    proof: >-
      Once the options' tails alternate, the entry two places on is a function of the present one.
      That function takes at most two values and fixes the smaller, so it reaches a fixed point.
  - name: a_nim_position_of_single_counters_is_fickle
    kind: theorem
    says: An even number of single counters has the genus of the empty board, and an odd number that of one.
    sentences: [109a]
    stated: {genera: [0^120, 1^031]}
    proof: By the rule for misère Nim, which is reversed alone and ordinary beside any heap of two.
  - name: a_nim_position_with_a_heap_of_two_or_more_is_firm
    kind: theorem
    says: A Nim position of nim-sum g with a heap above one has head g and a tail that alternates g and g ⊕ 2.
    sentences: [111a]
    proof: Every sum that contains such a position has its normal-play outcome, by the rule for misère Nim.
    reading: >-
      The plus sign in the tail is nim-addition. Heads 0 and 1 are firm only in positions of several
      heaps, so "a Nim heap" is read as a Nim position that contains one.
  - name: every_genus_decides_the_misere_outcome
    kind: theorem
    says: Tame or wild, a position is a misère loss just when its tail opens with 0.
    sentences: [79a, 79b, 79c]
    proof: A mex is 0 just when no option has value 0, and a position with no move is given 1.
  - name: a_sum_of_hereditarily_tame_heaps_plays_as_the_sum_of_their_stand_ins
    kind: theorem
    says: If play in the parts never meets a wild position, their sum has the genus and outcome of their stand-ins.
    sentences: [77a, 77b, 79c, 99c]
    proof: >-
      Conway's theorem on tame games. By induction on the sum, its genus is tame, with the nim-sum
      of the heads as its head, and is fickle just when every part is. The same is true in Nim.
    reading: >-
      The theorem in the literature is about this stronger tameness, in every part of the sum. The
      essay's own definition looks at one genus only, and the errata show that it is not enough.
  - name: a_kayles_row_of_eight_may_be_replaced_by_nim_two_and_three_in_any_misere_sum
    kind: theorem
    says: No impartial company tells a Kayles row of eight from Nim heaps of two and three under misère play.
    sentences: [13b]
    proof: They have the same misère canonical form, and simplifying to it changes no sum's outcome.
  - name: every_tame_census_heap_but_kayles_seven_may_be_replaced_in_any_misere_sum
    kind: theorem
    says: Apart from the Kayles row of seven, each tame heap of the census equals its stand-in in every impartial company.
    sentences: [67a, 99b]
    given: {games: [kayles, dawson, 0.6, "sub{1,2}"], max_heap: 9, exceptions: [kayles(7)]}
    proof: Each has the misère canonical form of its stand-in.
  - name: the_octal_code_of_kayles_fells_one_pin_or_two_neighbours
    kind: theorem
    says: The moves of 0.77 are those of knocking one pin, or two adjacent pins, out of a row.
    sentences: [47a]
    proof: Each digit 7 lets its number of counters be taken so as to leave no heap, one or two.
  - name: kayles_values_have_period_twelve
    kind: theorem
    says: From heap 71 on, a Kayles row has the Grundy value of the row twelve pins longer.
    sentences: [47a]
    given: {certificate_heaps: 200, sample_heaps: 1000}
    stated: {period: 12, start: at most 72}
    proof: >-
      Guy and Smith. If the values repeat from heap s to heap 2s + p + 1, every move in a longer
      row leaves a piece that can be shortened by p without changing its value.
    reading: The sentence gives a heap from which the period holds, and does not call it the first.
  - name: the_misere_quotient_of_kayles_has_order_forty_for_every_heap
    kind: theorem
    says: A monoid of order 40 decides every misère sum of Kayles rows, whose values in it have period 12 from heap 71.
    sentences: [97c, 127b]
    proof: >-
      The verifier shows that no move joins two losing values and that every other position has a
      move to one. The rows' values repeat for long enough to do so for ever (Plambeck and Siegel).

  - name: the_first_nim_position_with_the_genus_of_kayles_eight_is_two_and_three
    kind: search
    says: In a table of small Nim positions, the first with the genus of the row of eight is heaps of two and three.
    sentences: [113b, 121a, 121b]
    given: {heaps: 3, max_heap: 4}
    stated: {stand_in: "nim(2,3)"}
    input: reconstructed
    reading: Smallest means fewest heaps, then lexicographic order. By counters alone, 1 + 2 + 2 would tie.
  - name: the_head_merges_a_fickle_genus_with_a_firm_one
    kind: search
    says: Heads 0 and 1 each belong to two tame genera, and every other head to one.
    sentences: [91b, 91c]
    given: {heaps: 3, max_heap: 4}
    stated: {merged: 2}
    reading: Two classes are merged at a time, and this happens at two heads.
  - name: a_heap_is_tame_when_a_nim_position_has_its_genus
    kind: search
    says: The genus and stand-in of each small heap, and the first wild heap of each game.
    sentences: [3b, 107b, 113b]
    given: {games: [nim, kayles, dawson, 0.6, "sub{1,2}"], max_heap: 9}
    input: stand_in
    reading: The seven games are not named. These are Nim and the four games of the census.
  - name: tails_of_ones_and_of_twos_classify_the_census_heaps_alike
    kind: search
    says: Making tails with single counters would change the verdict on no heap of the census.
    sentences: [29c]
    given: {games: [kayles, dawson, 0.6, "sub{1,2}"], max_heap: 9}
    reading: The sentence is about games in general, where a witness bears it out.
  - name: stand_ins_decide_every_pair_of_small_tame_heaps
    kind: search
    says: In four games, swapping both of two tame heaps for their stand-ins always keeps the misère outcome.
    sentences: [35b, 37a, 39a, 39b, 39c, 39d, 65a, 99b, 123a]
    given: {games: [kayles, dawson, 0.6, "sub{1,2}"], max_heap: 9}
    stated: {pairs: [28, 36, 36, 45], right: [28, 36, 36, 45]}
    reading: A pair is unordered, comes from one game, and may be the same heap twice.
  - name: the_naive_swap_fails_just_where_it_turns_a_firm_sum_fickle
    kind: search
    says: Swapping by Grundy value fails on the pairs with a firm heap and no head above 1, all of which hold the row of eight.
    sentences: [31c, 39e, 43a, 45a, 85a, 93a, 93b, 111c]
    given: {games: [kayles, dawson, 0.6, "sub{1,2}"], max_heap: 9}
    stated:
      kayles_pairs: 28
      kayles_right: 25
      failures: 3
      failing: ["kayles(1,8)", "kayles(4,8)", "kayles(8,8)"]
  - name: only_kayles_eight_needs_two_nim_heaps_in_the_census
    kind: search
    says: Every other tame heap of the census has the genus of a single Nim heap, so the naive swap cannot fail on it.
    sentences: [39e, 41a, 41b, 93a]
    given: {games: [kayles, dawson, 0.6, "sub{1,2}"], max_heap: 9, look_ahead: 20}
    stated: {in_census: [kayles(8)]}
    reading: The sentences speak of tame heaps only, since the census leaves the wild ones out.
  - name: the_genera_of_two_small_heaps_determine_the_genus_of_their_sum
    kind: search
    says: Across several games, pairs of small heaps with the same two genera have sums of the same genus.
    sentences: [77c, 77d]
    given: {games: [nim, kayles, dawson, 0.6, "sub{1,2}"], max_heap: 11}
    stated: {conflicts: 0}
    read_from: {conflicts: 'that the genera "agree" is 0 conflicts'}
    input: stand_in
    reading: Neither the nine games nor the range is given. This is the largest range in which these five agree.
  - name: stand_ins_decide_longer_sums_of_small_tame_heaps
    kind: search
    says: The census is still always right with three heaps and with four.
    sentences: [65a, 67a, 69b, 99c]
    given: {games: [kayles, dawson, 0.6, "sub{1,2}"], max_heap: 9, heaps: [3, 4]}
  - name: the_genus_matches_the_quotient_while_the_heaps_are_hereditarily_tame
    kind: search
    says: >-
      Genera and quotient elements sort a game's sums alike until a heap is wild. Later the quotient
      is usually the finer, and in some games neither refines the other.
    sentences: [97c, 127a]
    given:
      largest_sums:
        - nim(9,9,9,9)
        - sub{1,2}(9,9,9,9)
        - kayles(9,9,9,9)
        - dawson(13,13,13,13)
        - 0.6(11,11,11,11,11)
    input: stand_in
    reading: >-
      The essay does not say for which games and heaps it has quotients. "Larger" is read as having
      more elements than the sums have genera, which is so of some wild ranges and of no tame one.
  - name: some_wild_heaps_of_different_games_share_a_misere_form
    kind: search
    says: The wild heaps of several games, grouped by misère canonical form. Heaps in one group are interchangeable in every sum.
    sentences: [127b]
    given: {games: [kayles, dawson, 0.6, 0.17], max_heap: 16}

  - name: a_position_and_its_copy_need_not_cancel_in_misere_play
    kind: witness
    says: Two Nim heaps of two are a misère loss, and the empty board is a win.
    sentences: [11b, 53b]
  - name: a_kayles_row_of_eight_is_worth_star_in_normal_play
    kind: witness
    says: The row of eight has Grundy value 1, and two of them are a normal-play loss.
    sentences: [17a, 17b, 47b, 103b]
    stated: {value: 1, value_of_two: 0}
  - name: two_rows_of_eight_are_a_misere_loss_where_two_counters_are_a_win
    kind: witness
    says: Under misère play the mover loses two rows of eight and wins two single counters.
    sentences: [19a, 19b, 19c, 49a, 49b]
  - name: two_copies_of_nim_two_and_three_are_a_misere_loss
    kind: witness
    says: Heaps of two and three have nim-sum 1, and two copies are a misère loss by rule and by search.
    sentences: [21a, 21b, 51a, 51b]
    stated: {nim_sum: 1, nim_sum_of_two: 0}
  - name: a_single_counter_is_fickle_with_head_one
    kind: witness
    says: One counter has genus 1^031, with misère value 0 alone and 3 beside a heap of two.
    sentences: [31a, 89b, 111b]
    stated: {genus: 1^031, alone: 0, beside_a_two: 3}
    read_from: {alone: '"worth nothing" is 0'}
  - name: a_kayles_row_of_eight_is_firm_with_head_one
    kind: witness
    says: The row of eight has genus 1^13, which differs from one counter's only in the first entry of the tail.
    sentences: [31b, 31c, 89a, 89b, 89c, 111b, 111c]
    stated: {genus: 1^13}
    reading: The "two first tail entries" are the first entry of each tail.
  - name: the_naive_swap_calls_a_lost_pair_of_rows_won
    kind: witness
    says: A row of eight beside a row of one, four or eight is a misère loss, which stand-ins get right and Grundy values wrong.
    sentences: [31c, 45a, 85a, 93a, 111c]
  - name: a_tail_of_single_counters_would_call_a_wild_heap_tame
    kind: witness
    says: The heap of seven in 0.35 is wild, yet beside single counters it has the values of a Nim position.
    sentences: [29c]
  - name: a_wild_heap_has_a_tail_that_no_nim_position_has
    kind: witness
    says: Kayles rows of five and nine, and Dawson's heap of nine, have tails that Nim never produces.
    sentences: [59a, 59b, 59c]
    stated: {kayles_five: 4^146, kayles_nine: 4^046, dawson_nine: 3^1431}
  - name: a_company_can_separate_positions_with_one_outcome
    kind: witness
    says: Two single counters and a heap of two are both misère wins, and one more counter separates them.
    sentences: [101b]
  - name: two_wild_rows_of_one_genus_are_not_interchangeable
    kind: witness
    says: Kayles rows of nine and twelve share a genus, and Dawson's heap of nine separates them.
    sentences: [97a, 97b]
  - name: two_tame_heaps_of_one_game_can_defeat_their_stand_ins
    kind: witness
    says: Heaps of 15 and 18 in 0.6 each have the genus of a Nim heap of two, yet together they are a misère win.
    sentences: [69c, 99b]

  - name: a_tame_heap_cannot_always_be_replaced_beside_a_wild_one
    kind: erratum
    says: The Kayles row of twenty has the genus of one counter, and a row of five separates the two.
    sentences: [5b, 67a, 99b, 99c]
    reading: Tame is as the essay defines it, by the position's own genus, and the sum is any sum.
  - name: the_tame_kayles_row_of_seven_is_not_a_nim_heap_of_two_in_every_sum
    kind: erratum
    says: The row of seven has the genus of a Nim heap of two, and three heaps within the census's range separate them.
    sentences: [5b, 67a, 99b, 99c]
  - name: the_census_total_includes_the_subtraction_game
    kind: erratum
    says: The census checks 145 pairs. The three octal games alone account for 100.
    sentences: [69b]
    given: {games: [kayles, dawson, 0.6, "sub{1,2}"], max_heap: 9}
    stated: {pairs: 100}
    correct: {pairs: 145, octal_pairs: 100}
  - name: the_genera_of_wild_parts_do_not_determine_the_genus_of_their_sum
    kind: erratum
    says: Two rows of one wild genus, each added to Dawson's heap of nine, give sums of different genus and outcome.
    sentences: [81a, 81b, 81c, 81d, 81e]
    correct: {genera: [7^075, 7^3157]}
exempt:
  - {sentences: [75a], reason: own_parts}
  - {sentences: [101a, 103c], reason: figure_of_speech}
