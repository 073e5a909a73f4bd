# The lists of games behind the partizan searches. Quote every game: YAML reads * and { as its own.
# Add games at the end of a list, so that the witnesses in the snapshots stay put.
format: 1
pools:
  infinitesimal_ten:
    about: Nimbers and small infinitesimals. Up-star is the unsimplified sum, as the essay's counts need.
    input: reconstructed
    games: ["0", "*", "*2", "*3", "^", "v", "^^", "vv", "^ + *", "v + *"]

  infinitesimal_twelve:
    about: The infinitesimals, with up-star and down-star in canonical form as well.
    extends: infinitesimal_ten
    games: ["^*", "v*"]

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
    about: The main pool with the negatives that the essay adds to it.
    extends: twenty_six
    games: ["-{3/4|1/4}", "-{{2|0}|0}", "-{0|{0|-1}}", "-{1|*}"]

  mirror_eight:
    about: >-
      Games to set beside their own negatives. The essay does not say which it used. *2 and *3 are
      left out, since the true sum of either with its negative is a misère loss.
    input: stand_in
    games: ["1", "2", "1/2", "*", "^", "^^", "{1|-1}", "{1|0}"]

  nim_heaps:
    about: Single Nim heaps. The essay does not say how many it took.
    input: stand_in
    games: ["0", "*", "*2", "*3", "*4"]

  hundred:
    about: The main pool, padded with the other eighths from -5 to 5.
    input: stand_in
    extends: twenty_six
    games: ["1/8", "-1/8", "1/4", "-1/4", "3/8", "-3/8", "5/8", "-5/8", "3/4", "-3/4", "7/8", "-7/8", "9/8",
            "-9/8", "5/4", "-5/4", "11/8", "-11/8", "3/2", "-3/2", "13/8", "-13/8", "7/4", "-7/4", "15/8",
            "-15/8", "17/8", "-17/8", "9/4", "-9/4", "19/8", "-19/8", "5/2", "-5/2", "21/8", "-21/8",
            "11/4", "-11/4", "23/8", "-23/8", "3", "-3", "25/8", "-25/8", "13/4", "-13/4", "27/8", "-27/8",
            "7/2", "-7/2", "29/8", "-29/8", "15/4", "-15/4", "31/8", "-31/8", "4", "-4", "33/8", "-33/8",
            "17/4", "-17/4", "35/8", "-35/8", "9/2", "-9/2", "37/8", "-37/8", "19/4", "-19/4", "39/8",
            "-39/8", "5", "-5"]

  fewest_full:
    about: As few games as can put every outcome in every misère cell under the true sum. All are canonical.
    games: ["vv", "^^", "{v*|-1*}", "*2", "{{2|0}|vv}", "{^^|{*2|-2}}",
            "-2", "{vv|0}", "{^^|{0,*|*,v}}", "2", "{*2|vv}", "{^|{0|-1}}"]

  day_four_few:
    about: Canonical forms of day 4 that supply the misère outcomes which the true sum misses over day 3.
    games: ["{{0|-1,{0|-1}}|-2}", "{2|{1,{1|0}|0}}", "{^^|{0,*|-1,{0|-1}}}"]
