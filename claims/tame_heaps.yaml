format: 3
title: What a tame heap may be replaced by
about: >-
  Five essays on combinatorial game theory are checked here. Their claims, ties and exemptions are model-labelled.
bounds:
  # The census.
  games: [kayles, dawson, 0.6, "sub{1,2}"]
  max_heap: 9
  # The table in which stand-ins are looked up.
  table_heaps: 3
  table_max_heap: 4
  # The longest sums on which genus and quotient are compared.
  compared_heaps: 4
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
    proof: >-
      Bouton. The normal-play winner plays as usual until one heap above one is left, and then cuts
      it to 0 or 1 so as to leave an odd number of single counters.
  - name: a_heap_of_two_is_the_least_that_makes_misere_nim_follow_normal_play
    kind: theorem
    says: >-
      One Nim heap added to single counters gives normal and misère play the same winner just when it has
      two counters or more.
    sentences: [21b, 29a, 29b, 37b, 51a]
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
    proof: >-
      A move is made in the position, or removes a heap of two, or leaves one counter of it. That counter
      flips the last bit of a misère value v: by induction the options beside it have v and the flips of
      the options' values, which cover all below v ⊕ 1 and miss v ⊕ 1. The tail's recursion is the mex
      over these.
  - name: the_tail_ends_by_alternating_its_last_two_entries
    kind: theorem
    says: Every tail comes to alternate two values, and the symbol stops at their first appearance.
    sentences: [27c, 117b]
    proof: >-
      By induction the options' entries come to alternate between two sets, A and B. An entry is the mex
      of its set and of x and x ⊕ 1, where x is the entry before. So at A's turn it is a = mex A, unless x
      is a or a ⊕ 1, when it is the least number b that is neither of those and not in A. The entry after
      an a is neither a nor a ⊕ 1, so the next is a again. Hence the entries at A's turn are b for ever,
      or a from some point on, and each fixes the entry after it.
  - name: a_nim_position_of_single_counters_is_fickle
    kind: theorem
    says: An even number of single counters has the genus of the empty board, and an odd number that of one.
    sentences: [109a]
    stated: {genera: [0^120, 1^031]}
    proof: >-
      Two counters have Grundy value 0 and the misère canonical form of the empty board, so dropping them
      changes neither the head nor the winner beside any Nim heaps. That leaves no counter or one, whose
      genera are computed.
  - name: a_nim_position_with_a_heap_of_two_or_more_is_firm
    kind: theorem
    says: A Nim position of nim-sum g with a heap above one has head g and a tail that alternates g and g ⊕ 2.
    sentences: [111a]
    proof: Every sum that contains such a position has its normal-play outcome, by the rule for misère Nim.
    reading: >-
      The plus sign in the tail is nim-addition. Heads 0 and 1 are firm only in positions of several
      heaps, so "a Nim heap" is read as a Nim position that contains one.
  - name: tame_genera_with_one_head_differ_just_when_one_is_fickle_and_the_other_firm
    kind: theorem
    says: Heads 0 and 1 each belong to two tame genera, a fickle one and a firm one, and every other head to one.
    sentences: [91a, 91b, 91c]
    proof: >-
      A tame genus is that of a Nim position. If that has only single counters it is fickle, with head 0 or 1,
      and otherwise it is firm. Either way the head fixes the tail, and the two tails open differently.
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
      The head of the sum is the nim-sum g of the heads. We show by induction that its misère value is g ⊕
      1 if every part is fickle, and g otherwise, as in Nim. Compare the mex of the options' heads with
      that of their misère values. A fickle part has no firm option of head 0 or 1, and if it has a move
      it can move to the other fickle genus. A firm part with a fickle option has a head above 1, and
      options of heads 0 and 1 that are both fickle or both firm. So if every part is fickle and there is
      a move, the options of the sum have the misère value g and otherwise values above 1, and the mex is
      g ⊕ 1. If some part is firm, a fickle option of the sum occurs only when 0 and 1 are among both the
      heads and the misère values, so those are one set, whose mex is g. The rest of the tail follows by
      taking heaps of two as further parts.
    reading: >-
      The theorem in the literature, which is Conway's, is about this stronger tameness, in every part of
      the sum. The essay's own definition looks at one genus only, and the errata show that it is not
      enough.
    formerly: [tame_heaps::theorem::a_sum_of_hereditarily_tame_heaps_plays_as_the_sum_of_their_stand_ins]
  - name: sums_of_hereditarily_tame_heaps_differ_in_genus_just_when_such_a_sum_separates_them_in_misere_play
    kind: theorem
    says: >-
      While a game's heaps are hereditarily tame, the classes of its misère quotient are the genera of its
      sums, however long.
    sentences: [127a]
    proof: >-
      The genera of such parts fix the genus of their sum, and so its winner. Conversely, if the heads are
      equal and the genera differ, then the head is 0 or 1 and one sum is fickle, so the winners differ already.
      So they do for the two fickle genera. Otherwise the heads differ and one sum is firm. Beside a copy of
      that one both are firm, and only it has head 0 and is lost.
  - name: a_kayles_row_of_eight_may_be_replaced_by_nim_two_and_three_in_any_impartial_misere_sum
    kind: theorem
    says: No impartial company tells a Kayles row of eight from Nim heaps of two and three under misère play.
    sentences: [13b]
    given: {row: kayles(8), stand_in: "nim(2,3)"}
    proof: >-
      They have the same impartial misère canonical form. Each step to it replaces some G by an H whose
      options are among G's, where every other option of G can move to H. That changes the outcome of no
      impartial sum: whoever wins with H plays the same way with G, and answers one of the other options
      by moving to H. If H and the company have no move the mover needs to win G alone, which the step
      requires.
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
    given: {games: $games, max_heap: $max_heap, exceptions: [kayles(7)]}
    proof: >-
      Each has the impartial misère canonical form of its stand-in, and the argument for the row of eight
      applies.
    formerly: [tame_heaps::theorem::every_tame_census_heap_but_kayles_seven_may_be_replaced_in_any_misere_sum]
  - name: taking_one_or_two_every_heap_may_be_replaced_by_the_nim_heap_of_its_value_in_any_impartial_misere_sum
    kind: theorem
    says: >-
      In sub{1,2} a heap of any size has the misère outcome of the Nim heap of its Grundy value beside every
      impartial company. The naive swap cannot go wrong there.
    sentences: [41a, 41b]
    proof: >-
      From heap 2 on, a heap's misère canonical form depends only on those of the two before it. Heaps 0 to 4
      have the forms of the Nim heaps 0, 1, 2, 0 and 1, so the forms repeat with period 3, as the Grundy values do.
  - name: stand_ins_decide_every_sum_of_tame_census_heaps
    kind: theorem
    says: >-
      A sum of any number of the census's tame heaps, from one of its games or several, has the misère
      outcome of the sum of their stand-ins.
    sentences: [65a, 67a, 67b, 69a, 69b, 99c]
    given: {games: $games, max_heap: $max_heap}
    proof: >-
      Each stand-in has the impartial misère canonical form of the Kayles rows of its sizes, and so has
      each heap but the row of seven. Swap those heaps for those rows, and the sum lies in Kayles. There
      the verified quotient gives the row of seven the value of the row of two, so it can be swapped as
      well.
    reading: The lack of a short cut is said of the plain recursion, which is all that the census uses.
    formerly: [tame_heaps::search::stand_ins_decide_longer_sums_of_small_tame_heaps]
  - name: the_naive_swap_fails_on_a_sum_of_tame_census_heaps_just_when_it_holds_kayles_eight_and_no_value_above_one
    kind: theorem
    says: >-
      Swapping by Grundy value gives the wrong misère winner of a sum of the census's tame heaps, however long,
      just when the sum holds the Kayles row of eight and no heap of a value above 1.
    sentences: [67a, 93a, 93b, 111c]
    given: {games: $games, max_heap: $max_heap, row: kayles(8)}
    proof: >-
      The stand-ins decide every such sum, by the same certificate as before. The naive swap differs from them
      only in putting one counter for heaps of two and three, so the two Nim positions have one nim-sum. By the
      rule for misère Nim their winners differ just when one has only single counters and the other has not.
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
    stated: {period: 12, start: at most 72}
    proof: >-
      Guy and Smith. Let g(n + p) = g(n) whenever s ≤ n < 2s + p + 2. Every move in a later row of n + p
      leaves a piece of at least s + p pins, and shortening that piece by p gives a move in the row of n
      with the same value. Every move there arises so, and by induction the two rows have the same mex.
    reading: The sentence gives a heap from which the period holds, and does not call it the first.
  - name: the_misere_quotient_of_kayles_has_order_forty_for_every_heap
    kind: theorem
    says: A monoid of order 40 decides every misère sum of Kayles rows, whose values in it have period 12 from heap 71.
    sentences: [127b]
    proof: >-
      The verifier shows that no move joins two losing values and that every other position with a move
      has one to a losing value. It sees a row only through its value and the set of its options' values.
      The values repeat for so long that, as with Grundy values, each later row has the same set as the
      row twelve pins shorter, and so passes with that row's value. docs/quotients.md lists the checks.

  - name: the_first_nim_position_with_the_genus_of_kayles_eight_is_two_and_three
    kind: search
    says: In a table of small Nim positions, the first with the genus of the row of eight is heaps of two and three.
    sentences: [113b, 121a, 121b]
    given: {row: kayles(8), heaps: $table_heaps, max_heap: $table_max_heap}
    stated: {stand_in: "nim(2,3)"}
    reach: {heaps: {holds_at: 6}, max_heap: {holds_at: 8}}
    reading: >-
      The essay does not say how its table is ordered, so we try the fewest heaps first and the fewest
      counters first. By counters alone 1 + 2 + 2 ties, and it has more heaps.
  - name: the_head_merges_a_fickle_genus_with_a_firm_one
    kind: search
    says: In the Nim table some genera share a head, and whenever they do, one is fickle and one is firm.
    sentences: [91a, 91b, 91c]
    given: {heaps: $table_heaps, max_heap: $table_max_heap}
    stated: {merged: 2}
    reach: {max_heap: {holds_at: 9}}
    reading: Two classes are merged at a time, and this happens at two heads.
  - name: a_heap_is_tame_when_a_nim_position_has_its_genus
    kind: search
    says: >-
      A heap of the census has a stand-in just when a Nim position has its genus. The snapshot gives the
      first wild heap of each game that has one.
    sentences: [3b, 57a, 107b, 113b]
    given: {games: $games, max_heap: $max_heap}
    reach: {max_heap: {holds_at: 20}}
    reading: The seven games belong to another essay, and are not named. We classify this essay's own.
  - name: tails_of_ones_and_of_twos_classify_the_census_heaps_alike
    kind: search
    says: Making tails with single counters would change the verdict on no heap of the census.
    sentences: [29c]
    given: {games: $games, max_heap: $max_heap}
    reach:
      games: {fails_at: [kayles, dawson, 0.6, "sub{1,2}", 0.35]}
      max_heap: {holds_at: 16}
    reading: The sentence is about games in general, where a witness bears it out.
  - name: stand_ins_decide_every_pair_of_small_tame_heaps
    kind: search
    says: >-
      Within each game of the census, swapping both of two small tame heaps for their stand-ins keeps the
      misère outcome of the pair.
    sentences: [35a, 35b, 37a, 39a, 39b, 39c, 39d, 65a, 99a, 99b, 123a, 123b]
    given: {games: $games, max_heap: $max_heap, heaps: 2}
    stated: {pairs: [28, 36, 36, 45], right: [28, 36, 36, 45]}
    reach: {max_heap: {holds_at: 17, fails_at: 18}}
    reading: A pair is unordered, comes from one game, and may be the same heap twice.
  - name: in_the_census_the_naive_swap_fails_just_where_it_turns_a_firm_sum_fickle
    kind: search
    says: >-
      Among the census's pairs, swapping by Grundy value fails just on those with a firm heap and no head
      above 1.
    sentences: [31c, 39e, 43a, 45a, 85a, 93a, 93b, 111c]
    given: {games: $games, max_heap: $max_heap}
    stated:
      kayles_pairs: 28
      kayles_right: 25
      games_with_no_failure: 3
      failures: 3
      failing: ["kayles(1,8)", "kayles(4,8)", "kayles(8,8)"]
    reach: {max_heap: {holds_at: 17, fails_at: 18}}
    reading: >-
      The set that the genus names in advance is a set of sums of the census's heaps, as the sentence
      before has it. With larger heaps the genus no longer names it.
    formerly: [tame_heaps::search::the_naive_swap_fails_just_where_it_turns_a_firm_sum_fickle]
  - name: only_kayles_eight_needs_two_nim_heaps_in_the_census
    kind: search
    says: >-
      Every tame heap of the census but the Kayles row of eight has the genus of a single Nim heap, so its
      naive swap is its stand-in.
    sentences: [39e, 41a, 41b, 93a]
    given: {games: $games, max_heap: $max_heap, row: kayles(8)}
    reach: {max_heap: {holds_at: 12, fails_at: 13}}
    reading: The sentences speak of tame heaps only, since the census leaves the wild ones out.
  - name: the_genera_of_two_small_heaps_determine_the_genus_of_their_sum
    kind: search
    says: >-
      Across the census's games and within its range, pairs of heaps with the same two genera have sums of
      the same genus.
    sentences: [77c, 77d]
    given: {games: $games, max_heap: $max_heap}
    reach:
      games: {fails_at: [kayles, dawson, 0.6, "sub{1,2}", 0.35]}
      max_heap: {holds_at: 11, fails_at: 12}
    input: stand_in
    reading: >-
      Neither the nine games nor the range is given, so we take those of the census. A trial such as the
      essay describes can come out clean, as this one does, but what the essay concludes from it is an
      erratum.
  - name: the_naive_swap_fails_in_the_same_way_on_longer_sums_of_census_heaps
    kind: search
    says: >-
      On longer sums of tame heaps of the census, the naive swap again fails just where it turns a firm
      sum fickle.
    sentences: [65a, 67a, 69b, 93b, 99c]
    given: {games: $games, max_heap: $max_heap, longer: [3, 4]}
    reach: {longer: {holds_at: [5]}}
  - name: on_short_sums_the_genus_matches_the_quotient_while_the_heaps_are_hereditarily_tame
    kind: search
    says: >-
      In Nim and in the census's games, genera and quotient elements sort the short sums alike until a
      heap is wild.
    sentences: [127a]
    given: {games: [nim, $games], max_heap: $max_heap, heaps: $compared_heaps}
    formerly: [tame_heaps::search::the_genus_matches_the_quotient_while_the_heaps_are_hereditarily_tame]
  - name: short_sums_have_fewer_genera_than_classes_in_kayles_and_dawson_but_not_in_nim
    kind: search
    says: >-
      Short sums of small heaps meet more elements of the misère quotient than genera in Kayles and in
      Dawson's chess. In Nim they do not.
    sentences: [97c]
    given: {max_heap: $max_heap, heaps: $compared_heaps}
    reach: {max_heap: {holds_at: 10}}
    reading: >-
      These are the games whose quotients the two other misère essays compute. The essay does not say how
      a monoid is larger than a symbol, and we count classes.
  - name: some_wild_heaps_of_different_games_share_a_misere_form
    kind: search
    says: >-
      Some small wild heaps of different games share an impartial misère canonical form, and so are
      interchangeable in every impartial sum.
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
  - name: two_copies_of_nim_two_and_three_are_a_misere_loss
    kind: witness
    says: Heaps of two and three have nim-sum 1, and two copies are a misère loss by rule and by search.
    sentences: [21a, 21b, 51a, 51b]
    stated: {nim_sum: 1, nim_sum_of_two: 0}
  - name: a_single_counter_is_fickle_with_head_one
    kind: witness
    says: One counter has genus 1^031, with misère value 0 alone and 3 beside a heap of two.
    sentences: [31a, 89b, 111b]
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
  - name: sums_that_a_misere_quotient_joins_can_differ_in_genus
    kind: witness
    says: >-
      With Dawson heaps to 13, dawson(9) and dawson(9,13,13) are in one misère class and have different genera.
      The game 0.6 to heap 11 has such a pair too.
    sentences: [127a]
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
  - name: four_tame_heaps_of_at_most_fifteen_can_defeat_their_stand_ins
    kind: witness
    says: The heaps of 0.6(2,15,15,15) are tame. Their sum is a misère loss, and that of their stand-ins a win.
    sentences: []
  - name: heaps_of_different_games_with_one_genus_can_give_sums_of_different_genera
    kind: witness
    says: >-
      Positions of different games with one genus need not give sums of one genus. kayles(2), 0.6(15), 0.6(18)
      and 0.35(6) all have genus 2^20. Beside 0.6(18) the first gives 0^02 and the second 0^720. Beside
      kayles(5) the first gives 6^46 and the last 6^57.
    sentences: [77d]
    reading: >-
      The sentence reports the essay's own trial, which we cannot rerun, since its games are not named. Such a
      trial can come out clean. These sums show that it is no law, and line 81, which takes it for one, is an
      erratum.

  - name: a_tame_heap_cannot_always_be_replaced_beside_a_wild_one
    kind: erratum
    says: >-
      A tame position cannot always be replaced by a Nim position of its genus in a misère sum. kayles(20)
      has the genus of nim(1), yet beside kayles(5) the first is N and the second P. Among the census's
      own heaps, kayles(7) has the genus of nim(2), yet beside kayles(1,9) + dawson(9) the first is P and
      the second N. The swap is safe when play in no part of the sum can meet a wild position.
    sentences: [5b, 69c, 99c]
    reading: >-
      Tame is as the essay defines it, by the position's own genus, and the sum is any sum. So this is not
      the theorem in the literature, as lines 69 and 99 say it is. Their counts of heaps are right.
    formerly: [tame_heaps::erratum::the_tame_kayles_row_of_seven_is_not_a_nim_heap_of_two_in_every_sum]
  - name: the_census_total_includes_the_subtraction_game
    kind: erratum
    says: The essay's total of pairs is that of its octal games alone. It leaves out the subtraction game.
    sentences: [69b]
    given: {games: $games, max_heap: $max_heap, heaps: 2}
    stated: {pairs: 100}
    correct: {pairs: 145, octal_pairs: 100}
  - name: the_genera_of_wild_parts_do_not_determine_the_genus_of_their_sum
    kind: erratum
    says: >-
      Wild genera do not compose as tame ones do. kayles(9) and kayles(12) both have genus 4^046. Beside
      dawson(9) the first gives 7^075, a misère loss, and the second 7^3157, a win.
    sentences: [81a, 81b, 81c, 81d, 81e]
    correct: {genus_of_each: 4^046, genera: [7^075, 7^3157]}
  - name: the_misere_quotient_of_nim_to_heap_three_has_no_more_classes_than_genera
    kind: erratum
    says: >-
      The quotient is not larger than the genus in every game for which the essays compute one. For Nim with
      heaps of at most three it has six classes, and they are the six genera of those positions.
    sentences: [97c]
    correct: {classes_and_genera: 6}
    reading: >-
      Larger means that it has more classes. This quotient is computed at line 101 of the essay on misère
      outcomes.

exempt:
  - {sentences: [75a], reason: own_parts}
  - {sentences: [101a, 103c], reason: figure_of_speech}

ties:
  3a: [(definition), (definition), (definition), (definition)]
  3b: [(figure_of_speech), (cross_reference)]
  9c: [(figure_of_speech)]
  11b: [(figure_of_speech)]
  13b: [row, row, stand_in@count, stand_in@1, stand_in@2]
  17a: [kayles(8)]
  17b: ["kayles(8,8)@count", "kayles(8,8)", value_of_two]
  19b: ["nim(1,1)@count", "nim(1,1)", "kayles(8,8)", nim(1), "kayles(8,8)@count"]
  21a: ["nim(2,3)@1", "nim(2,3)@2"]
  21b:
    ["nim(2,3)@count", "nim(2,3)@1", "nim(2,3)@2", nim_sum, least, (figure_of_speech), name@1 in two_copies,
     "nim(2,3)@1", "nim(2,3)@2"]
  25a: [(definition), (definition), (definition)]
  27b: [(definition), (definition), (definition), (definition)]
  29a: [least, (figure_of_speech)]
  29b: [least, least]
  29c: [(definition)]
  31a: [nim(1), counter@1, counter@2, beside_a_two, "nim(1,2)@2"]
  31b: [kayles(8), row@1, row@2]
  31c: [(figure_of_speech), failures]
  37a: [(definition)]
  37b: [least, (definition), (definition)]
  39a: [right@1, pairs@1]
  39b: [right@2, pairs@2]
  39c: [games@1, right@3, pairs@3]
  39d: [games@2, games@3, right@4, pairs@4]
  39e: [kayles_right, kayles_pairs, games_with_no_failure, games_with_no_failure]
  41a: [(figure_of_speech)]
  43a: [failures]
  45a: [failures, failing@1, failing@2, failing@3, failing@4, failing@5, failing@6]
  47a: [code, period, start, fells@1, fells@2]
  47b: [kayles(8), kayles(8), (figure_of_speech), value]
  49a: ["kayles(8,8)@1", "kayles(8,8)@2"]
  49b: ["kayles(8,8)", nim(1), "kayles(8,8)@1", "kayles(8,8)@2", "nim(1,1)@1", "nim(1,1)@2", (figure_of_speech)]
  51a:
    ["nim(2,3)@1", "nim(2,3)@2", "kayles(8,8)@1", "kayles(8,8)@2", "nim(2,3,2,3)@1", "nim(2,3,2,3)@2",
     "nim(2,3,2,3)@3", "nim(2,3,2,3)@4", least, nim_sum_of_two]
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
  93a: [failures, row, games@1]
  97b: [(figure_of_speech), (definition)]
  97c: [(definition)]
  99b: [heaps, max_heap]
  99c: [longer@1]
  101b: [(figure_of_speech), (figure_of_speech)]
  103b: [kayles(8)]
  107b: [(figure_of_speech)]
  109a: [(figure_of_speech), (definition), genera@1, genera@2, genera@3, genera@4, (definition)]
  111a: [(definition), (definition)]
  111b: [kayles(8), row@1, counter@1]
  111c: [(figure_of_speech)]
  113b: [(cross_reference)]
  117a: [(definition), (definition)]
  121a: [heaps, max_heap]
  121b: [row, stand_in@1, stand_in@2]
  123a: [(figure_of_speech)]
