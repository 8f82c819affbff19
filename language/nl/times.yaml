# Times of day, and lengths of time.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

clock:
  layouts: {midnight: "15:04 uur 's nachts", morning: "3:04 uur 's ochtends", noon: "15:04 uur 's middags", afternoon: "15:04 uur"}
  on_the_hour: {midnight: middernacht, morning: "3 uur 's ochtends", noon: "15 uur 's middags", afternoon: 15 uur}
  written: "15:04 uur"

  cues: [om, rond, tegen, omstreeks]
  hour_words: [uur, u]
  o_clock: [precies, stipt]
  named_hours: {0: middernacht, 12: het middaguur}
  now: [nu, meteen]

  # "Half drie" is 2:30, and "tien voor half drie" 2:20. Flemish has "na" for "over".
  named_minutes: {15: [kwart, een kwartier, kwartier]}
  minutes: [minuut, minuten, min]
  past_or_to: {1: [over, na], -1: voor}
  surely_time: [over, na, voor half]
  before_hour: {-30: half}

  after_time:
    forenoon: ["{'s|s} {ochtends|morgens}", sochtends, smorgens, "in de {ochtend|morgen|voormiddag}", vanochtend, vanmorgen]
    midday: ["{'s|s} middags", smiddags, in de middag, vanmiddag]
    afternoon: [in de namiddag, "'s namiddags"]
    evening: ["{'s|s} avonds", savonds, in de avond, vanavond]
    night: ["{'s|s} nachts", snachts, in de nacht, vannacht]
  parts_of_day:
    forenoon: ["{|s}ochtends", "{|s}morgens", ochtend, voormiddag, vanochtend, vanmorgen, morgen vroeg,
      "{zon|maan|dins|woens|donder|vrij|zater}dag morgen"]
    midday: ["{|s}middags", middag, vanmiddag]
    afternoon: [namiddag]
    evening: ["{|s}avonds", avond, vanavond]
    night: ["{|s}nachts", vannacht]
  not_part_of_day: [goede, goeie]

  after_bare: [morgen, vandaag, overmorgen, ongeveer, "{zon|maan|dins|woens|donder|vrij|zater}dag"]
  not_before: [de, met]
  length_cues: [gedurende, duurt, binnen, al]
  alternatives: ["-", of]
  range_openers: [van, tussen]
  range_links: [tot, en]

lengths:
  units:
    second: [seconde, seconden]
    minute: [minuut, minuten, minuutje, minuutjes, min]
    quarter_hour: [kwartier, kwartiertje]
    half_hour: [halfuur, halfuurtje]
    hour: [uur, uren, uurtje, uurtjes, u]
    day: [dag, dagen, nacht, nachten]
    week: [week, weken]
    month: [maand, maanden]
    year: [jaar, jaren]
  counts: {0.5: [een half, half, een halve, halve]}
  and: [en]
  ahead: {1: [over, binnen, over ongeveer]}
  ago: {-1: geleden, 1: [vanaf nu]}
  from: {1: [na, vanaf, gerekend vanaf, te rekenen vanaf], -1: voor}

  names:
    year: {one: jaar, many: jaar}
    month: {one: maand, many: maanden}
    day: {one: dag, many: dagen}
    hour: {one: uur, many: uur}
    minute: {one: minuut, many: minuten}
    second: {one: seconde, many: seconden}
  join: " en "
  ranges: ["-", of, tot, à]
  idioms: [een seconde]
  not_for: [oud, geleden]

ranges:
  layouts: {between: "van {first} tot {last}", from: "na {first}", until: "voor {last}", at: "om {first}"}
  openers: [van, tussen, vanaf]
  links: [tot]
  between: [tussen]
  and: [en]
  for: [gedurende]
  before: {from: [na, vanaf, niet voor], until: [voor, tot, uiterlijk, uiterlijk om]}
  after: {from: [of later], until: [of eerder]}
  parts:
    00:00-23:59: [de hele dag, elk moment, elk tijdstip, maakt niet uit hoe laat]
    06:00-09:00: [vroeg in de ochtend, "'s ochtends vroeg"]
    06:00-12:00: ["{in de |}{ochtend|voormiddag}", "{'s|s} {ochtends|morgens}", in de morgen, vanochtend, vanmorgen,
      "{zon|maan|dins|woens|donder|vrij|zater}dag morgen"]
    12:00-14:00: [tussen de middag, rond de middag, rond lunchtijd, begin van de middag]
    12:00-18:00: ["{in de |}{middag|namiddag}", "{'s|s} middags", vanmiddag]
    16:00-18:00: ["eind{|e} van de middag"]
    18:00-22:00: ["{in de |}avond", "{'s|s} avonds", vanavond]
  articles: [om, rond]
  day_links: [op]
