format: 3
title: Notes on the calendar
source: calendar.md
claims:
  - name: the_leap_years_repeat
    kind: theorem
    says: A year and the one a cycle later have the same length.
    sentences: [8b]
    given: {cycle: 400}
    proof: The rule looks only at the remainder of the year by 400.
  - name: the_leap_years_of_a_span_are_counted
    kind: search
    says: The span has this many leap years.
    sentences: [10a]
    given: {first: 2001, last: 2100}
    stated: {leap_years: 24}
  - name: a_century_year_may_be_common
    kind: witness
    says: Some years that end a century are not leap years.
    sentences: [10b]
  - name: february_may_have_a_day_more
    kind: erratum
    says: In a leap year February has 29 days.
    sentences: [12a]
    stated: {days: 28}
    correct: {days: 29}
ties:
  8b: [cycle]
  10a: [first, last, leap_years]
  10b: ["1900"]
  12a: [days]
exempt:
  - {sentences: [8a], reason: date}
