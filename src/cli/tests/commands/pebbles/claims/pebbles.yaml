format: 3
title: Taking <i>pebbles</i>
claims:
  - name: level_heaps_are_lost
    kind: theorem
    says: Level heaps are lost under misère play.
    sentences: [7a]
    proof: The second player copies.
    formerly: [pebbles::erratum::level_heaps_are_won]
  - name: small_heaps_are_counted
    kind: search
    says: '=1+1, "*2" | {1|0} <script>window.hacked = true</script> [a](b) {{ c }}'
    sentences: [5a]
    given: {max_heap: 4}
    stated: {positions: about 1300}
    read_from: {positions: rounded}
    reading: </dd><img src=x onerror="window.hacked = true">
    input: stand_in
  - name: a_heap_wins
    kind: witness
    says: "- A single heap is won."
    sentences: [5b]
  - name: a_heap_wins_twice
    kind: witness
    says: So is another.
  - name: a_move_may_take_five
    kind: erratum
    says: A move may take five pebbles.
    sentences: [7b]
    stated: {taken: 4}
    correct: {taken: 5}
ties:
  5a: [(not_given)]
  5b: [(definition)]
  7b: [taken]
exempt:
  - {sentences: [3a], reason: date}
