# Written by `cargo claims new` and `cargo claims relink`. Do not edit.
format: 1
sentences:
- {label: 1a, line: 1, fingerprint: "73517ce772b9"}
- {label: 3a, line: 3, fingerprint: "9342eca64660", numbers: [1901]}
- {label: 3b, line: 3, fingerprint: "6451feb0e878"}
- {label: 5a, line: 5, fingerprint: "3f3e3ca20740", numbers: [1278]}
- {label: 5b, line: 5, fingerprint: "e3ef14477ba3", numbers: [2]}
- {label: 7a, line: 7, fingerprint: "31c96cfa0e78"}
- {label: 7b, line: 7, fingerprint: "f718160c9f3c", numbers: [4]}
