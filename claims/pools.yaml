# The lists of games behind the partizan searches. Quote every game: YAML reads * and { as its own.
# Add games at the end of a list, so that the witnesses in the snapshots stay put.
format: 1
pools:
  infinitesimal_ten:
    about: Nimbers and small infinitesimals. Up-star is the unsimplified sum, as the essay's counts need.
    input: reconstructed
    games: ["0", "*", "*2", "*3", "^", "v", "^^", "vv", "^ + *", "v + *"]

  default_ten:
    about: A small mixed pool, one of very many that give the essay's figures.
    input: stand_in
    games: ["0", "*", "*2", "1", "-1", "2", "-2", "^", "v", "{1|-1}"]

  twenty_six:
    about: >-
      The main pool, fitted to all the essay's figures at once. {*|0} is down a second time, without
      which the counts of L and R cannot come out. The halves and *3 could be other fractions and nimbers.
    input: reconstructed
    games:
      - "0"
      - "*"
      - "*2"
      - "*3"
      - "^"
      - "v"
      - "^^"
      - "vv"
      - "^ + *"
      - "v + *"
      - "1"
      - "-1"
      - "2"
      - "-2"
      - "1/2"
      - "-1/2"
      - "{1|-1}"
      - "{1|0}"
      - "{0|-1}"
      - "{2|0}"
      - "{0|-2}"
      - "{*|0}"
      - "{3/4|1/4}"
      - "{{2|0}|0}"
      - "{0|{0|-1}}"
      - "{1|*}"

  thirty:
    about: The main pool with its missing negatives.
    input: reconstructed
    games: ["0", "*", "*2", "*3", "^", "v", "^^", "vv", "^ + *", "v + *",
            "1", "-1", "2", "-2", "1/2", "-1/2", "{1|-1}", "{1|0}", "{0|-1}", "{2|0}", "{0|-2}", "{*|0}",
            "{3/4|1/4}", "{{2|0}|0}", "{0|{0|-1}}", "{1|*}",
            "-{3/4|1/4}", "-{{2|0}|0}", "-{0|{0|-1}}", "-{1|*}"]

  mirror_eight:
    about: Games to set beside their own negatives. The essay does not say which it used.
    input: stand_in
    games: ["1", "2", "1/2", "*", "^", "^^", "{1|-1}", "{1|0}"]

  nim_heaps:
    about: Single Nim heaps. The essay does not say how many it took.
    input: stand_in
    games: ["0", "*", "*2", "*3", "*4"]
