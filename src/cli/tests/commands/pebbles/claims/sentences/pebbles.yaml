# Written by `cargo claims`. Do not edit.
format: 3
sentences:
- {label: 1a, line: 1, fingerprint: "73517ce772b9"}
- {label: 3a, line: 3, fingerprint: "9342eca64660", numbers: [1901]}
- {label: 3b, line: 3, fingerprint: "6451feb0e878"}
- {label: 5a, line: 5, fingerprint: "3f3e3ca20740", numbers: [1278]}
- {label: 5b, line: 5, fingerprint: "e3ef14477ba3", numbers: [2]}
- {label: 7a, line: 7, fingerprint: "31c96cfa0e78"}
- {label: 7b, line: 7, fingerprint: "f718160c9f3c", numbers: [4], refuted: "f718160c9f3c"}
reviewed:
- {sentences: {3a: "d11377329177"}}
- {claim: "a_heap_wins", state: "f8468da83836", sentences: {5b: "eeaed6df610c"}}
- {claim: "a_heap_wins_twice", state: "943d3e83eba2", sentences: {}}
- {claim: "a_move_may_take_five", state: "b054ef196667", sentences: {7b: "df55d68c1be0"}}
- {claim: "level_heaps_are_lost", state: "61e123f2a96c", sentences: {7a: "5734c145788c"}}
- {claim: "small_heaps_are_counted", state: "7b7501ddea94", sentences: {5a: "8bd821b2a8af"}}
