# Times of day, and lengths of time.

clock:
  grammar: continental
  # In a layout, 3 or 15 stands for the hour and 04 for the minutes.
  layouts: {morning: "3:04 Uhr morgens", noon: "15:04 Uhr mittags", afternoon: "15:04 Uhr"}
  written: "15:04 Uhr"

  # Before and after a bare hour.
  cues: [um, gegen]
  o_clock: [uhr]
  named_hours: {0: mitternacht}

  # "Viertel nach drei", and "fünf vor halb vier". 1 adds the minutes, and -1 takes them away.
  named_minutes: {15: viertel}
  past_or_to: {1: nach, -1: vor}
  before_hour: {-30: halb, -15: dreiviertel}

  after_time: &parts
    morning: [morgens, früh, vormittags, vormittag, am morgen, am vormittag]
    afternoon: [mittags, nachmittags, nachmittag, abends, abend, am nachmittag, am abend]
    night: [nachts]
  parts_of_day: *parts
  not_part_of_day: [guten]

lengths:
  units: {minute: [minute, minuten], hour: [stunde, stunden], day: [tag, tage, tagen], week: [woche, wochen],
    month: [monat, monate, monaten], year: [jahr, jahre, jahren]}
  # 1 is into the future, and -1 into the past.
  ahead: {1: in, -1: vor}

# Ranges of times.
ranges:
  layouts: {between: "von {first} bis {last}", from: "ab {first}", until: "bis {last}", at: "um {first}"}
  openers: [von, zwischen]
  links: [bis]
  between: [zwischen]
  and: [und]
  before: {from: [ab, nach], until: [bis, vor, spätestens um]}
  parts:
    00:00-23:59: [jederzeit, den ganzen tag]
    06:00-10:00: [früh, morgens, am morgen, heute morgen]
    08:00-12:00: [vormittag, vormittags, am vormittag]
    12:00-14:00: [mittag, mittags]
    12:00-18:00: [nachmittag, nachmittags, am nachmittag]
    18:00-22:00: [abend, abends, am abend]
  articles: [um, gegen]
  day_links: [am]
