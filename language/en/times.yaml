# Times of day, and lengths of time.

clock:
  # In a layout, 3 or 15 stands for the hour and 04 for the minutes.
  layouts: {morning: "3:04 PM", noon: "3:04 PM", afternoon: "3:04 PM"}
  on_the_hour: {morning: 3 PM, noon: 3 PM, afternoon: 3 PM}
  twelve_hours_in: [US, CA, AU, NZ, IN, PH, PK, PR, SG, MY, HK]

  # Before and after a bare hour.
  cues: [at, "@", around, by, until, till, before, after, at about, at around, later than, earlier than]
  o_clock: [o'clock, oclock, o clock, o' clock, ish, -ish, sharp]
  hour_marks: [h]
  named_hours: {12: [noon, noonish, midday, mid day], 0: [midnight, mid night]}
  now: [now, right now]

  # "Ten minutes past five". "Past" always makes a time, while "ten till five" is a range.
  named_minutes: {15: [quarter, a quarter], 30: half}
  before_hour: {30: half}
  minutes: [minute, minutes, min, mins]
  past_or_to: {1: [past, after], -1: [to, till, til, before, of]}
  surely_time: [past]
  maybe_range: [of, till, til]

  after_time:
    morning: [am, a.m, a m, in the am, in the morning, this morning, morning]
    afternoon: [pm, p.m, p m, in the pm, in the afternoon, this afternoon, afternoon, in the evening, this evening, evening, noon]
    night: [at night, in the night, tonight, night, midnight]
    full_day: [hours, hrs]
  am_pm: [am, a.m, a m, pm, p.m, p m]
  maybe_counted: [night, tonight]
  # Anywhere in a message, these settle a time that says nothing of its own.
  parts_of_day: {morning: [morning, breakfast], afternoon: [afternoon, evening, dinner], night: [tonight, night]}
  not_part_of_day: [good, not, one, 1, a, per]

  # What may follow a bare hour, and what shows that a bare number is none.
  after_bare: [on, tomorrow, today, tonight, next, this, that, with, under, monday, tuesday, wednesday, thursday, friday, saturday, sunday]
  not_before: [the, of]
  length_cues: [for]

  # In "5 or 6 pm" and "from 11 to 2 pm", the second time settles the first.
  alternatives: ["-", or]
  range_openers: [from, between]
  range_links: [to, and, until, till]

  zones:
    UTC: [utc, gmt]
    Europe/London: [bst, uk time, london time]
    Europe/Paris: [cet, cest]
    America/New_York: [est, edt, eastern]
    America/Chicago: [cst, cdt, central time]
    America/Denver: [mst, mdt, mountain time]
    America/Los_Angeles: [pst, pdt, pacific]

lengths:
  units:
    second: [second, seconds, sec, secs]
    minute: [minute, minutes, min, mins]
    hour: [hour, hours, hr, hrs, h]
    day: [day, days, night, nights]
    week: [week, weeks, week's]
    fortnight: [fortnight, fortnights, fortnight's]
    month: [month, months]
    year: [year, years]
  counts:
    0.25: [a quarter of an, quarter of an]
    0.5: [half a, half an, a half, half]
    0.75: [three quarters of an]
    2: [a couple of, couple of]
  a: [a, an]
  more: [more]
  and: [and]
  # 1 is into the future, and -1 into the past.
  ahead: {1: [in, in about, in around]}
  ago: {-1: [ago, ago today, back], 1: [from now, time, "' time"]}
  from: {1: [from, after, on], -1: before}

  # The duration entity.
  names:
    year: {one: year, many: years}
    month: {one: month, many: months}
    day: {one: day, many: days}
    hour: {one: hour, many: hours}
    minute: {one: minute, many: minutes}
    second: {one: second, many: seconds}
  join: " and "
  ranges: ["-", or, to]
  idioms: [a second, a sec, one second, one sec]
  not_for: [old, ago]

# Ranges of times.
ranges:
  layouts: {between: "from {first} to {last}", from: "after {first}", until: "before {last}", at: "at {first}"}
  openers: [from, between]
  links: [to, until, till, til, through]
  between: [between]
  and: [and]
  for: [for]
  before:
    from: [after, from, later than, not before, no earlier than, starting at]
    until: [before, by, until, till, up to, earlier than, not after, no later than]
  after: {from: [onwards, onward, or later, or after], until: [or earlier, or before, at the latest]}
  parts:
    00:00-23:59: [any time, anytime, all day, any time of day, whenever]
    06:00-09:00: [early morning, first thing, first thing in the morning, early in the morning]
    06:00-12:00: [morning, mornings, in the morning, before lunch]
    09:00-11:00: [mid morning, midmorning]
    10:00-12:00: [late morning, late in the morning]
    12:00-14:00: [lunchtime, lunch time, at lunchtime, around lunchtime, at lunch, early afternoon, early in the afternoon]
    12:00-17:00: [afternoon, afternoons, in the afternoon]
    13:00-17:00: [after lunch]
    14:00-16:00: [mid afternoon, midafternoon]
    15:00-17:00: [late afternoon, late in the afternoon]
    17:00-19:00: [early evening, early in the evening]
    17:00-21:00: [evening, evenings, in the evening, after work]
    18:00-23:59: [night, at night, tonight]
    20:00-23:00: [late evening, late in the evening]
  articles: [at, about, around]
  hour_links: [sometime, some time]
  day_links: [on, of]
