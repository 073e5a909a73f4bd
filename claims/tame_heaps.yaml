format: 2
title: What a tame heap may be replaced by
about: >-
  Five essays on combinatorial game theory are checked here. Their claims, ties and exemptions are model-labelled.
claims:
  - name: in_normal_play_an_impartial_position_may_be_replaced_by_its_nim_heap
    kind: theorem
    says: >-
      Under normal play an impartial position and the Nim heap of its Grundy value win and lose in the
      same sums.
    sentences: [9a, 9b, 9c, 61b, 103b]
    proof: >-
      Sprague and Grundy. A position of value g can move to every smaller value and never to g, so
      beside a Nim heap of g the second player can always restore equal values.
    formerly: [tame_heaps::theorem::in_normal_play_a_position_may_be_replaced_by_its_nim_heap]
  - name: misere_nim_differs_from_normal_nim_only_when_every_heap_is_one
    kind: theorem
    says: The mover loses misère Nim at nim-sum 0 if some heap exceeds one, and at nim-sum 1 if none does.
    sentences: [21b, 37b, 51a, 109b]
    given: {ordinary_from: 2, losing_sum: 0, reversed_at: 1}
    proof: >-
      Bouton. The normal-play winner plays as usual until one heap above one is left, and then cuts
      it to 0 or 1 so as to leave an odd number of single counters.
  - name: a_heap_of_two_is_the_least_that_makes_misere_nim_follow_normal_play
    kind: theorem
    says: >-
      One Nim heap added to single counters gives normal and misère play the same winner just when it has
      two counters or more.
    sentences: [29a, 29b]
    given: {rival: 3}
    stated: {least: 2}
    proof: The rule for misère Nim reverses the normal outcome just when no heap exceeds one.
  - name: the_head_of_the_genus_is_the_grundy_value
    kind: theorem
    says: An impartial position beside the Nim heap of the head of its genus is a normal-play loss.
    sentences: [3a, 25a, 27a, 87a, 87b, 119a]
    proof: The head is the mex of the options' heads, which is the recursion for the Grundy value.
  - name: the_tail_lists_the_misere_values_beside_heaps_of_two
    kind: theorem
    says: Entry i of the tail is the misère value that a search finds beside i Nim heaps of two.
    sentences: [3a, 25a, 27b, 97b, 117a]
    given: {beside: 2, first_copies: [0, 1, 2]}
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
    given: {counter: nim(1)}
    stated: {genera: [0^120, 1^031]}
    proof: By the rule for misère Nim, which is reversed alone and ordinary beside any heap of two.
  - name: a_nim_position_with_a_heap_of_two_or_more_is_firm
    kind: theorem
    says: A Nim position of nim-sum g with a heap above one has head g and a tail that alternates g and g ⊕ 2.
    sentences: [111a]
    given: {firm_from: 2, tail_step: 2}
    proof: Every sum that contains such a position has its normal-play outcome, by the rule for misère Nim.
    reading: >-
      The plus sign in the tail is nim-addition. Heads 0 and 1 are firm only in positions of several
      heaps, so "a Nim heap" is read as a Nim position that contains one.
  - name: a_tame_position_changes_its_winner_with_the_ending_just_when_it_is_fickle
    kind: theorem
    says: Normal and misère play give a fickle position opposite winners, and a firm position the same winner.
    sentences: [107c, 109b]
    proof: >-
      The head is 0 at a normal-play loss, and the tail opens with 0 at a misère loss. A firm tail opens
      with its head, and a fickle one with the other of 0 and 1.
    reading: The paragraph divides the tame positions. A wild one may change its winner or not.
  - name: every_genus_decides_the_misere_outcome
    kind: theorem
    says: Tame or wild, an impartial position is a misère loss just when its tail opens with 0.
    sentences: [79a, 79b, 79c]
    proof: A mex is 0 just when no option has value 0, and a position with no move is given 1.
  - name: a_sum_of_hereditarily_tame_heaps_has_the_genus_of_the_sum_of_their_stand_ins
    kind: theorem
    says: >-
      If play in no part of a sum can meet a wild position, the sum has the genus and the misère outcome
      of the sum of their stand-ins.
    sentences: [61c, 77a, 77b, 79c, 99c]
    proof: >-
      Conway's theorem on tame games. By induction on the sum, its genus is tame, with the nim-sum
      of the heads as its head, and is fickle just when every part is. The same is true in Nim.
    reading: >-
      The theorem in the literature is about this stronger tameness, in every part of the sum. The
      essay's own definition looks at one genus only, and the errata show that it is not enough.
    formerly: [tame_heaps::theorem::a_sum_of_hereditarily_tame_heaps_plays_as_the_sum_of_their_stand_ins]
  - name: a_kayles_row_of_eight_may_be_replaced_by_nim_two_and_three_in_any_impartial_misere_sum
    kind: theorem
    says: No impartial company tells a Kayles row of eight from Nim heaps of two and three under misère play.
    sentences: [13b]
    given: {row: kayles(8), stand_in: "nim(2,3)"}
    proof: >-
      They have the same impartial misère canonical form, and simplifying to it changes the outcome of no
      impartial sum.
    reading: >-
      The essay deals in impartial games only, so its sums are impartial. A partizan company does separate
      the two.
    formerly: [tame_heaps::theorem::a_kayles_row_of_eight_may_be_replaced_by_nim_two_and_three_in_any_misere_sum]
  - name: every_tame_census_heap_but_kayles_seven_may_be_replaced_in_any_impartial_misere_sum
    kind: theorem
    says: >-
      Apart from the Kayles row of seven, each tame heap of the census has the misère outcome of its
      stand-in beside every impartial company.
    sentences: [11c, 67a, 99b]
    given: {games: [kayles, dawson, 0.6, "sub{1,2}"], max_heap: 9, exceptions: [kayles(7)]}
    proof: Each has the impartial misère canonical form of its stand-in.
    formerly: [tame_heaps::theorem::every_tame_census_heap_but_kayles_seven_may_be_replaced_in_any_misere_sum]
  - name: stand_ins_decide_every_sum_of_tame_census_heaps
    kind: theorem
    says: >-
      A sum of any number of the census's tame heaps, from one of its games or several, has the misère
      outcome of the sum of their stand-ins.
    sentences: [65a, 67a, 67b, 69a, 69b, 99c]
    given: {games: [kayles, dawson, 0.6, "sub{1,2}"], max_heap: 9}
    proof: >-
      Each stand-in has the impartial misère canonical form of the Kayles rows of its sizes, and so has
      each heap but the row of seven. Swap those heaps for those rows, and the sum lies in Kayles. There
      the verified quotient gives the row of seven the value of the row of two, so it can be swapped as
      well.
    reading: The lack of a short cut is said of the plain recursion, which is all that the census uses.
    formerly: [tame_heaps::search::stand_ins_decide_longer_sums_of_small_tame_heaps]
  - name: the_octal_code_of_kayles_fells_one_pin_or_two_neighbours
    kind: theorem
    says: The moves of 0.77 are those of knocking one pin, or two adjacent pins, out of a row.
    sentences: [47a]
    given: {code: 0.77, fells: [1, 2]}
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
    sentences: [127b]
    proof: >-
      The verifier shows that no move joins two losing values and that every other position has a
      move to one. The rows' values repeat for long enough to do so for ever (Plambeck and Siegel).

  - name: the_first_nim_position_with_the_genus_of_kayles_eight_is_two_and_three
    kind: search
    says: In a table of small Nim positions, the first with the genus of the row of eight is heaps of two and three.
    sentences: [113b, 121a, 121b]
    given: {row: kayles(8), heaps: 3, max_heap: 4}
    stated: {stand_in: "nim(2,3)"}
    input: reconstructed
    reading: Smallest means fewest heaps, then lexicographic order. By counters alone, 1 + 2 + 2 would tie.
  - name: the_head_merges_a_fickle_genus_with_a_firm_one
    kind: search
    says: Among small Nim positions, heads 0 and 1 each belong to two genera, and every other head to one.
    sentences: [91a, 91b, 91c]
    given: {heaps: 3, max_heap: 4}
    stated: {merged: 2}
    reading: Two classes are merged at a time, and this happens at two heads.
  - name: a_heap_is_tame_when_a_nim_position_has_its_genus
    kind: search
    says: >-
      A small heap of Nim or of the census's games has a stand-in just when a Nim position has its genus,
      and some have none.
    sentences: [3b, 57a, 107b, 113b]
    given: {games: [nim, kayles, dawson, 0.6, "sub{1,2}"], max_heap: 9}
    input: stand_in
    reading: The seven games are not named. These are Nim and the four games of the census.
  - name: tails_of_ones_and_of_twos_classify_the_census_heaps_alike
    kind: search
    says: Making tails with single counters would change the verdict on no heap of the census.
    sentences: [29c]
    given: {games: [kayles, dawson, 0.6, "sub{1,2}"], max_heap: 9, beside: 1}
    reading: The sentence is about games in general, where a witness bears it out.
  - name: stand_ins_decide_every_pair_of_small_tame_heaps
    kind: search
    says: >-
      Within each game of the census, swapping both of two small tame heaps for their stand-ins keeps the
      misère outcome of the pair.
    sentences: [35a, 35b, 37a, 39a, 39b, 39c, 39d, 65a, 99a, 99b, 123a, 123b]
    given: {games: [kayles, dawson, 0.6, "sub{1,2}"], max_heap: 9, heaps: 2}
    stated: {pairs: [28, 36, 36, 45], right: [28, 36, 36, 45]}
    reading: A pair is unordered, comes from one game, and may be the same heap twice.
  - name: in_the_census_the_naive_swap_fails_just_where_it_turns_a_firm_sum_fickle
    kind: search
    says: >-
      Among the census's pairs, swapping by Grundy value fails just on those with a firm heap and no head
      above 1. All of them hold the Kayles row of eight.
    sentences: [31c, 39e, 43a, 45a, 85a, 93a, 93b, 111c]
    given: {games: [kayles, dawson, 0.6, "sub{1,2}"], max_heap: 9}
    stated:
      kayles_pairs: 28
      kayles_right: 25
      games_with_no_failure: 3
      failures: 3
      failing: ["kayles(1,8)", "kayles(4,8)", "kayles(8,8)"]
    reading: >-
      The set that the genus names in advance is a set of the census's pairs, as the sentence before has
      it. For larger heaps the genus's own swap fails, which is an erratum.
    formerly: [tame_heaps::search::the_naive_swap_fails_just_where_it_turns_a_firm_sum_fickle]
  - name: only_kayles_eight_needs_two_nim_heaps_in_the_census
    kind: search
    says: >-
      Every tame heap of the census but the Kayles row of eight has the genus of a single Nim heap, so its
      naive swap is its stand-in.
    sentences: [39e, 41a, 41b, 93a]
    given: {games: [kayles, dawson, 0.6, "sub{1,2}"], max_heap: 9, look_ahead: 20}
    stated: {in_census: [kayles(8)]}
    reading: The sentences speak of tame heaps only, since the census leaves the wild ones out.
  - name: the_genera_of_two_small_heaps_determine_the_genus_of_their_sum
    kind: search
    says: >-
      Across five games, pairs of small heaps with the same two genera have sums of the same genus. With
      one counter more allowed, some do not.
    sentences: [77c, 77d]
    given: {games: [nim, kayles, dawson, 0.6, "sub{1,2}"], max_heap: 11}
    stated: {conflicts: 0}
    read_from: {conflicts: 'that the genera "agree" is 0 conflicts'}
    input: stand_in
    reading: Neither the nine games nor the range is given. This is the largest range in which these five agree.
  - name: the_naive_swap_fails_in_the_same_way_on_longer_sums_of_census_heaps
    kind: search
    says: >-
      On sums of three and of four tame heaps of the census the stand-ins are right, and the naive swap
      again fails just where it turns a firm sum fickle.
    sentences: [65a, 67a, 69b, 93b, 99c]
    given: {games: [kayles, dawson, 0.6, "sub{1,2}"], max_heap: 9, longer: [3, 4]}
  - name: on_short_sums_the_genus_matches_the_quotient_while_the_heaps_are_hereditarily_tame
    kind: search
    says: >-
      In five games, genera and quotient elements sort the short sums alike until a heap is wild. At the
      largest heaps tried, each wild game has sums of one genus that the quotient parts, and some game has
      the reverse too.
    sentences: [127a]
    given:
      largest_sums:
        - nim(9,9,9,9)
        - sub{1,2}(9,9,9,9)
        - kayles(9,9,9,9)
        - dawson(13,13,13,13)
        - 0.6(11,11,11,11,11)
    formerly: [tame_heaps::search::the_genus_matches_the_quotient_while_the_heaps_are_hereditarily_tame]
  - name: short_sums_have_fewer_genera_than_classes_in_kayles_and_dawson_but_not_in_nim
    kind: search
    says: >-
      Short sums of small heaps meet more elements of the misère quotient than genera in Kayles and in
      Dawson's chess. In Nim they meet equally many.
    sentences: [97c]
    given: {largest_heaps: [kayles(9), dawson(9), nim(3)], heaps: 4}
    stated: {larger_in: [kayles, dawson]}
    input: stand_in
    reading: >-
      The essay does not list its games; these are the quotients of the two other misère essays. Nor does
      it say how a monoid is larger than a symbol. We count classes, and take the games meant to be those
      with wild heaps, which are the subject of the paragraph.
  - name: some_wild_heaps_of_different_games_share_a_misere_form
    kind: search
    says: >-
      Some small wild heaps of different games share an impartial misère canonical form, and so are
      interchangeable in every impartial sum. Some of one genus do not.
    sentences: [127b]
    given: {games: [kayles, dawson, 0.6, 0.17], max_heap: 16}

  - name: a_position_and_its_copy_need_not_cancel_in_misere_play
    kind: witness
    says: Two Nim heaps of two are a misère loss, and the empty board is a win.
    sentences: [11a, 11b, 53a, 53b]
    reading: >-
      The essay denies a law. Some positions, such as one counter, do cancel their copies in impartial
      sums.
  - name: a_kayles_row_of_eight_is_worth_star_in_normal_play
    kind: witness
    says: The Kayles row of eight has Grundy value 1, and two of them are a normal-play loss.
    sentences: [17a, 17b, 47b, 103a, 103b]
    stated: {value: 1, value_of_two: 0}
  - name: two_rows_of_eight_are_a_misere_loss_where_two_counters_are_a_win
    kind: witness
    says: Under misère play the mover loses two Kayles rows of eight and wins two single counters.
    sentences: [19a, 19b, 19c, 49a, 49b, 49c, 51a]
    stated: {heaps_taken: 1}
  - name: two_copies_of_nim_two_and_three_are_a_misere_loss
    kind: witness
    says: Heaps of two and three have nim-sum 1, and two copies are a misère loss by rule and by search.
    sentences: [21a, 21b, 51a, 51b]
    given: {copies: 2}
    stated: {nim_sum: 1, nim_sum_of_two: 0}
  - name: a_single_counter_is_fickle_with_head_one
    kind: witness
    says: One counter has genus 1^031, with misère value 0 alone and 3 beside a heap of two.
    sentences: [31a, 89b, 111b]
    given: {beside: 2}
    stated: {counter: 1^031, alone: 0, beside_a_two: 3}
    read_from: {alone: '"worth nothing" is 0'}
  - name: a_kayles_row_of_eight_is_firm_with_head_one
    kind: witness
    says: >-
      The Kayles row of eight has genus 1^13, which differs from one counter's only in the first entry of
      the tail.
    sentences: [21c, 31b, 31c, 89a, 89b, 89c, 111b, 111c]
    stated: {row: 1^13}
    reading: The "two first tail entries" are the first entry of each tail.
  - name: the_naive_swap_calls_a_lost_pair_of_rows_won
    kind: witness
    says: >-
      A Kayles row of eight beside a row of one, four or eight is a misère loss, which stand-ins get right
      and Grundy values wrong.
    sentences: [31c, 45a, 85a, 93a, 111c]
  - name: a_tail_of_single_counters_would_call_a_wild_heap_tame
    kind: witness
    says: The heap of seven in 0.35 is wild, yet beside single counters it has the values of a Nim position.
    sentences: [29c]
    given: {beside: 1}
  - name: the_essays_wild_heaps_have_tails_that_no_nim_position_has
    kind: witness
    says: Kayles rows of five and nine, and Dawson's heap of nine, have tails that Nim never produces.
    sentences: [59a, 59b, 59c]
    stated: {kayles_five: 4^146, kayles_nine: 4^046, dawson_nine: 3^1431}
    reading: >-
      To be solved as itself is to have no Nim position to stand in. A misère quotient may still decide
      such a pair.
    formerly: [tame_heaps::witness::a_wild_heap_has_a_tail_that_no_nim_position_has]
  - name: a_company_can_separate_positions_with_one_outcome
    kind: witness
    says: Two single counters and a heap of two are both misère wins, and one more counter separates them.
    sentences: [101b]
  - name: two_wild_rows_of_one_genus_are_not_interchangeable
    kind: witness
    says: >-
      Kayles rows of nine and twelve share a genus, and under misère play Dawson's heap of nine separates
      them.
    sentences: [97a, 97b]
  - name: a_partizan_company_separates_a_heap_from_a_stand_in_of_the_same_impartial_form
    kind: witness
    says: >-
      Under misère play the game 1 separates the Kayles row of eight from Nim heaps of two and three, and
      −1 separates Dawson's heap of four from the empty board.
    sentences: []
  - name: two_tame_heaps_of_one_game_can_defeat_their_stand_ins
    kind: witness
    says: >-
      Heaps of 15 and 18 in 0.6 each have the genus of a Nim heap of two. Together they are a misère win,
      where two such Nim heaps are a loss.
    sentences: [69c, 99b]

  - name: a_tame_heap_cannot_always_be_replaced_beside_a_wild_one
    kind: erratum
    says: >-
      A tame position cannot always be replaced by a Nim position of its genus in a misère sum. kayles(20)
      has the genus of nim(1), yet beside kayles(5) the first is N and the second P. Among the census's
      own heaps, kayles(7) has the genus of nim(2), yet beside kayles(1,9) + dawson(9) the first is P and
      the second N. The swap is safe when play in no part of the sum can meet a wild position.
    sentences: [5b, 67a, 99b, 99c]
    reading: Tame is as the essay defines it, by the position's own genus, and the sum is any sum.
    formerly: [tame_heaps::erratum::the_tame_kayles_row_of_seven_is_not_a_nim_heap_of_two_in_every_sum]
  - name: the_census_total_includes_the_subtraction_game
    kind: erratum
    says: >-
      The census checks 145 pairs of tame heaps, and not 100. That is the total of its three octal games,
      without the subtraction game.
    sentences: [69b]
    given: {games: [kayles, dawson, 0.6, "sub{1,2}"], max_heap: 9, heaps: 2}
    stated: {pairs: 100}
    correct: {pairs: 145, octal_pairs: 100}
  - name: the_genera_of_wild_parts_do_not_determine_the_genus_of_their_sum
    kind: erratum
    says: >-
      Wild genera do not compose as tame ones do. kayles(9) and kayles(12) both have genus 4^046. Beside
      dawson(9) the first gives 7^075, a misère loss, and the second 7^3157, a win.
    sentences: [81a, 81b, 81c, 81d, 81e]
    correct: {genus_of_each: 4^046, genera: [7^075, 7^3157]}

exempt:
  - {sentences: [75a], reason: own_parts}
  - {sentences: [101a, 103c], reason: figure_of_speech}

ties:
  3a: [first_copies@1, first_copies@2, first_copies@3, beside]
  3b: [(figure_of_speech), (not_given)]
  9c: [(figure_of_speech)]
  11b: ["0"]
  13b: [row, row, stand_in@count, stand_in@1, stand_in@2]
  17a: [kayles(8)]
  17b: ["kayles(8,8)@count", "kayles(8,8)", value_of_two]
  19b: ["nim(1,1)@count", "nim(1,1)", "kayles(8,8)", nim(1), "kayles(8,8)@count"]
  21a: ["nim(2,3)@1", "nim(2,3)@2"]
  21b:
    ["nim(2,3)@count", "nim(2,3)@1", "nim(2,3)@2", nim_sum, ordinary_from, (figure_of_speech), copies,
     "nim(2,3)@1", "nim(2,3)@2"]
  25a: [first_copies@1, first_copies@2, first_copies@3]
  27b: [first_copies@1, first_copies@2, first_copies@3, beside]
  29a: [least, rival]
  29b: [least, least]
  29c: [beside]
  31a: [nim(1), counter@1, counter@2, beside_a_two, beside]
  31b: [kayles(8), row@1, row@2]
  31c: [(figure_of_speech), failures]
  37a: [(definition)]
  37b: [ordinary_from, losing_sum, reversed_at]
  39a: [right@1, pairs@1]
  39b: [right@2, pairs@2]
  39c: [games@1, right@3, pairs@3]
  39d: [games@2, games@3, right@4, pairs@4]
  39e: [kayles_right, kayles_pairs, games_with_no_failure, games_with_no_failure]
  41a: [(figure_of_speech)]
  43a: [failures]
  45a: [failures, failing@1, failing@2, failing@3, failing@4, failing@5, failing@6]
  47a: [code, period, start, fells@1, fells@2]
  47b: [kayles(8), kayles(8), nim(1)@count, value]
  49a: ["kayles(8,8)@1", "kayles(8,8)@2"]
  49b: ["kayles(8,8)", nim(1), "kayles(8,8)@1", "kayles(8,8)@2", "nim(1,1)@1", "nim(1,1)@2", heaps_taken]
  51a:
    ["nim(2,3)@1", "nim(2,3)@2", "kayles(8,8)@1", "kayles(8,8)@2", "nim(2,3,2,3)@1", "nim(2,3,2,3)@2",
     "nim(2,3,2,3)@3", "nim(2,3,2,3)@4", ordinary_from, nim_sum_of_two]
  59b:
    [kayles(5), kayles_five@1, kayles_five@2, kayles(9), kayles_nine@1, kayles_nine@2, dawson(9),
     dawson_nine@1, dawson_nine@2]
  61b: [(figure_of_speech), (figure_of_speech)]
  65a: [heaps, longer@1]
  67a: [longer@1, longer@2]
  69b: [(definition), heaps, pairs, longer@1]
  77b: [(figure_of_speech)]
  77c: [(not_given), (figure_of_speech), (not_given)]
  77d: [(figure_of_speech)]
  81a: [(own_parts)]
  81e: [(cross_reference)]
  85a: [failures]
  89a: [kayles(8)]
  89b: [kayles(8), nim(1), row@1, row@2, counter@2]
  89c: [(figure_of_speech), (figure_of_speech)]
  91c: [(definition), merged]
  93a: [failures, in_census, games@1]
  97b: [(figure_of_speech), beside]
  97c: [(definition)]
  99b: [heaps, max_heap]
  99c: [longer@1]
  101b: [(figure_of_speech), (figure_of_speech)]
  103b: [kayles(8)]
  107b: [(figure_of_speech)]
  109a: [(figure_of_speech), genera@count, genera@1, genera@2, genera@3, genera@4, counter]
  111a: [tail_step, firm_from]
  111b: [kayles(8), row@1, counter@1]
  111c: [(figure_of_speech)]
  113b: [(cross_reference)]
  117a: [beside, first_copies@1]
  121a: [heaps, max_heap]
  121b: [row, stand_in@1, stand_in@2]
  123a: [(figure_of_speech)]
  two_copies_of_nim_two_and_three_are_a_misere_loss: [copies, "nim(2,3)@1", "nim(2,3)@2"]
