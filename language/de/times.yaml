# Times of day, and lengths of time.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

clock:
  layouts: {midnight: "15:04 Uhr nachts", morning: "3:04 Uhr morgens", noon: "15:04 Uhr mittags", afternoon: "15:04 Uhr"}
  on_the_hour: {midnight: Mitternacht, morning: 3 Uhr morgens, noon: 15 Uhr mittags, afternoon: 15 Uhr}
  written: "15:04 Uhr"

  cues: [um, gegen]
  hour_words: [uhr]
  named_hours: {0: mitternacht}
  now: [jetzt, sofort]

  # "Halb drei" is 2:30. In Austria and the east, "viertel drei" is 2:15 and "dreiviertel drei" 2:45. The Swiss say "ab" for "nach".
  named_minutes: {15: viertel}
  minutes: [minute, minuten]
  past_or_to: {1: [nach, ab, über], -1: vor}
  surely_time: [nach, vor]
  maybe_range: [ab, über]
  before_hour: {-45: viertel, -30: halb, -15: drei viertel}

  after_time: &parts
    forenoon: [morgens, früh, in der früh, vormittags, vormittag, am morgen, am vormittag, heute morgen,
      "{sonn|mon|diens|donners|frei|sams}tag morgen", mittwoch morgen]
    midday: [mittags, mittag, am mittag, zu mittag]
    afternoon: [nachmittags, nachmittag, am nachmittag]
    evening: [abends, abend, am abend]
    night: [nachts, in der nacht]
  parts_of_day: *parts
  not_part_of_day: [guten, zu]

  after_bare: [am, morgen, heute, übermorgen, herum, "{sonn|mon|diens|donners|frei|sams}tag", mittwoch]
  not_before: [am, der, den, dem, zum, vom]
  length_cues: [für]
  alternatives: ["-", oder]
  range_openers: [von, zwischen]
  range_links: [bis, und]

lengths:
  units:
    second: [sekunde, sekunden]
    minute: [minute, minuten, min]
    quarter_hour: ["viertelstunde{|n}", "viertel stunde{|n}"]
    three_quarter_hour: [dreiviertelstunde, dreiviertel stunde]
    hour: [stunde, stunden, std, h]
    day: [tag, tage, tagen, nacht, nächte, nächten]
    week: [woche, wochen]
    month: [monat, monate, monaten]
    year: [jahr, jahre, jahren]
  counts: {0.5: ["{ein|eine|einer|einem|einen} halbe{|n|s}", "halbe{|s}"]}
  more: [weitere, weiteren]
  and: [und]
  ahead: {1: [in, in etwa], -1: vor}
  ago: {-1: her, 1: ab jetzt}
  from: {1: [nach, ab, von, gerechnet ab], -1: vor}

  names:
    year: {one: Jahr, many: Jahre}
    month: {one: Monat, many: Monate}
    day: {one: Tag, many: Tage}
    hour: {one: Stunde, many: Stunden}
    minute: {one: Minute, many: Minuten}
    second: {one: Sekunde, many: Sekunden}
  join: " und "
  ranges: ["-", oder, bis]
  idioms: [eine sekunde]
  not_for: [alt, her]

# Ranges of times.
ranges:
  layouts: {between: "von {first} bis {last}", from: "ab {first}", until: "bis {last}", at: "um {first}"}
  openers: [von, zwischen]
  links: [bis]
  between: [zwischen]
  and: [und]
  for: [für]
  before: {from: [ab, nach], until: [bis, vor, spätestens um]}
  parts:
    00:00-23:59: [jederzeit, den ganzen tag]
    06:00-10:00: [früh, morgens, am morgen, heute morgen, "{sonn|mon|diens|donners|frei|sams}tag morgen", mittwoch morgen]
    08:00-12:00: [vormittag, vormittags, am vormittag]
    12:00-14:00: [mittag, mittags]
    12:00-18:00: [nachmittag, nachmittags, am nachmittag]
    18:00-22:00: [abend, abends, am abend]
  articles: [um, gegen]
  day_links: [am]
