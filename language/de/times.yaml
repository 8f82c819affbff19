# Times of day, and lengths of time.

clock:
  grammar: continental
  # In a layout, 3 or 15 stands for the hour and 04 for the minutes.
  layouts: {morning: "3:04 Uhr morgens", noon: "15:04 Uhr mittags", afternoon: "15:04 Uhr"}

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
