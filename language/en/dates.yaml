# Days of the calendar. Lengths of time, as in "in three days", are in times.yaml.

month_names: [January, February, March, April, May, June, July, August, September, October, November, December]
weekday_names: [Sunday, Monday, Tuesday, Wednesday, Thursday, Friday, Saturday]
layout: "{day} {month} {year}"
month_first_layout: "{month} {day}, {year}"
short_layout: "{day} {month}"
month_first_short_layout: "{month} {day}"
month_first_in: [US, PH, PR, CA]
either_order_in: [CA]

# Other ways to write the months, with common slips.
months: {1: [jan, janurary], 2: [feb, febuary], 3: mar, 4: apr, 6: jun, 7: jul, 8: aug, 9: [sep, sept], 10: oct, 11: nov, 12: dec}
word_months: [may]
not_months: [may i, may be, may have, may not, may need, may we]

the: [the]
# Before a year that comes ahead of its day, as in "in 2016, on 2 October"; and before a feast.
before_year: [in, in the year]
at: [at]

of: [of, day of]
within: [of, in, during, in the year, of the year]
on: [on]
# Before a day that was not asked for; before a date that is only digits; and before a date in the past.
cues: [on, by, until, from, since]
figure_cues: [birth, birth is, birthday, birthday is, birthdate, birthdate is, birth date is, born, born on, born on the, dob, dob is, date is]
past_cues: [since, born, born on, paid on, was on, happened on, last, previous]
# A number before one of these counts no things, unlike the one in "the first time". So it may be a day or a time.
after_day: [at, please, and, or, to, until, till, through, for, in, from, if, is, would, works, will, then, instead, but, so, around, about,
  of the month, i, we, thanks, with, under, on, available, free, suits, preferably, maybe, a, um]
not_after_year: [hours, hrs]

range_openers: [from, between]
range_links: [to, until, till, through, thru, and, or]
list_links: [and, or]

# By months, years or days from the present.
of_month:
  -1: [of last month, last month]
  0: [of this month, this month, day of this month]
  1: [of next month, next month, day of next month]
relative_month: {-1: last month, 0: [this month, the month], 1: next month}
relative_year: {-1: last year, 0: this year, 1: next year}
relative_days:
  -2: [the day before yesterday, day before yesterday]
  -1: [yesterday, last night]
  0: [today, today's, todays, tonight, this morning, this afternoon, this evening]
  1: [tomorrow, tomorrow's, tmrw, tmr, tomorow, tommorow, tommorrow, 2moro]
  2: [the day after tomorrow, day after tomorrow]
plus_a_week: [week]
now: [now, right now, right away, straight away]

weekdays:
  0: [sunday, sunday's, sun]
  1: [monday, monday's, mon]
  2: [tuesday, tuesday's, tue, tues, teusday]
  3: [wednesday, wednesday's, wed, weds, wensday, wendsday, wednsday]
  4: [thursday, thursday's, thu, thur, thurs, thrusday]
  5: [friday, friday's, fri]
  6: [saturday, saturday's, sat, saterday]
word_weekdays: [sat, sun, wed, mon]
before_weekday:
  this: [this]
  coming: [coming, this coming, upcoming, this upcoming]
  next: [next, this next]
  last: [last, past, this past, previous]
  this_week: [this week, this week on, this week's]
  next_week: [next week, next week on, next week's]
  last_week: [last week, last week on, last week's]
  week_after_next: [week after next, week after next on]
after_weekday:
  this_week: [this week, of this week]
  next_week: [next week, of next week]
  last_week: [last week, of last week]
  week_later: [week, after next, the week after]
  week_after_next: [the week after next, of the week after next, week after next, in the week after next]
# Before a weekday that is a holiday or a habit, or that counts from another day.
not_one_day: [holiday, every, each, that, that same, the following]

# Days that count from other days.
day_beside: {-1: [the day before, day before, the night before], 1: [the day after, day after, the morning after]}
beside: {-1: before, 1: after}
weekday_plurals: {0: sundays, 1: mondays, 2: tuesdays, 3: wednesdays, 4: thursdays, 5: fridays, 6: saturdays}
in_week_of: ["{of |in |}the week of"]
in_weeks: [in]
weeks: [week, weeks, fortnight]
nights: [night, nights]

holidays:
  01-01: [new year's day, new years day]
  02-14: [valentine's day, valentines day]
  10-31: [halloween]
  12-24: [christmas eve]
  12-25: [christmas, christmas day, xmas]
  12-26: [boxing day]
  12-31: [new year's eve, new years eve]
# Sunday is weekday 0, and an nth of 0 is the month's last.
feasts:
  - {easter: true, names: [easter, easter sunday, easter day]}
  - {easter: true, plus: 1, names: easter monday}
  - {easter: true, plus: -1, names: easter saturday}
  - {easter: true, plus: -2, names: good friday}
  - {easter: true, plus: -7, names: palm sunday}
  - {easter: true, plus: -46, names: ash wednesday}
  - {month: 3, day: 17, names: [st patrick's day, st. patrick's day, saint patrick's day, st patricks day]}
  - {region: US, month: 1, weekday: 1, nth: 3, names: [martin luther king day, mlk day]}
  - {region: US, month: 5, weekday: 0, nth: 2, names: [mother's day, mothers day]}
  - {region: US, month: 5, weekday: 1, nth: 0, names: memorial day}
  - {region: US, month: 6, weekday: 0, nth: 3, names: [father's day, fathers day]}
  - {region: US, month: 6, day: 19, names: juneteenth}
  - {region: US, month: 7, day: 4, names: independence day}
  - {region: US, month: 9, weekday: 1, nth: 1, names: labor day}
  - {region: US, month: 11, day: 11, names: [veterans day, veteran's day]}
  - {region: US, month: 11, weekday: 4, nth: 4, names: [thanksgiving, thanksgiving day]}
  - {region: US, month: 11, weekday: 4, nth: 4, plus: 1, names: black friday}
  - {region: US, month: 11, weekday: 4, nth: 4, plus: 4, names: cyber monday}
  - {month: 3, day: 8, names: international women's day}
  - {month: 4, day: 22, names: earth day}
seasons: [weekend, week, holidays, break, egg, eggs]

# Days by rule: "the last Friday in May", "the end of the month".
last: [last, previous]
last_day_of: [last day of, last day in]
end_of: [end of]
roughly: [towards the, toward the, near the, around the]
every: [every, each]

# Ranges of days. A period is a unit, and how many of them it lies from the present one.
ranges:
  layouts: {between: "from {first} to {last}", from: "from {first}", until: "until {last}"}
  openers: [from, between, starting, starting on, starting from, since]
  links: [to, until, till, til, through, thru, through to, up to]
  between: [between]
  and: [and]
  for: [for]
  before:
    from: [from, since, starting, starting on, starting from, beginning, beginning on, as of, on or after, not before, no earlier than]
    after: [after, later than]
    until: [until, till, by, up to, up until, on or before, not after, no later than]
    before: [before, earlier than, prior to]
  after: {from: [onwards, onward, or later, or after], until: [or earlier, or before, at the latest]}
  periods:
    week -1: [last week, previous week, the previous week]
    week 0: [this week, the week, current week]
    week 1: [next week, coming week, following week]
    week 2: [week after next, the week after next]
    weekend -1: [last weekend]
    weekend 0: [this weekend, the weekend, weekend, this coming weekend]
    weekend 1: [next weekend]
    month -1: [last month, previous month, the previous month]
    month 0: [this month, the month, current month]
    month 1: [next month, coming month, following month]
    quarter -1: [last quarter, previous quarter]
    quarter 0: [this quarter, current quarter]
    quarter 1: [next quarter, following quarter]
    year -1: [last year, previous year, the previous year]
    year 0: [this year, the year, current year]
    year 1: [next year, coming year]
  rolling:
    1: [next, the next, coming, the coming, within, within the next]
    -1: [last, the last, past, the past, previous, the previous]
  thirds:
    early: [early, early in, earlier, earlier in, start of, beginning of]
    middle: [mid, middle of]
    late: [late, late in, later, later in, end of]
  so_far: [earlier, earlier in, so far]
  rest: [later, later in, rest of, remainder of]
  quarters: {1: [q1, first quarter], 2: [q2, second quarter], 3: [q3, third quarter], 4: [q4, fourth quarter]}
  belonging: [from]
  weekend_of: [weekend of]
  week_of: [week of, week in, week commencing, week beginning, week starting]
