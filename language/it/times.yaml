# Times of day, and lengths of time.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

clock:
  layouts: {midnight: "15:04 di notte", morning: "3:04 del mattino", noon: "15:04 del pomeriggio", afternoon: "15:04"}
  on_the_hour: {midnight: mezzanotte, morning: 3 del mattino, noon: mezzogiorno}

  cues: [alle, le, ore, all', l', dalle, delle, sulle]
  hour_words: [h]
  o_clock: [in punto]
  named_hours: {12: mezzogiorno, 0: mezzanotte}
  now: [adesso, ora, subito]

  # "Le tre meno un quarto", and "un quarto alle tre".
  named_minutes: {15: [un quarto, quarto], 30: [mezza, mezzo], 45: tre quarti}
  minutes: [minuto, minuti]
  after_hour: {1: e, -1: meno}
  past_or_to: {-1: [alle, all']}
  maybe_range: [alle, all']

  after_time:
    forenoon: ["{di|del|al} mattino", "{di|della|la} mattina", stamattina, domattina]
    morning: [am]
    afternoon: ["{di|del|nel} pomeriggio", pm]
    evening: ["{di|della|la} sera", stasera]
    night: ["{di|della} notte", stanotte]
  am_pm: [am, pm]
  parts_of_day: {forenoon: [mattina, mattino, mattinata, stamattina, domattina], afternoon: pomeriggio, evening: [sera, serata, stasera, cena],
    night: [notte, stanotte]}
  not_part_of_day: [buon, buona, una, a]

  after_bare: [di, del, il, domani, oggi, dopodomani, circa, lunedì, martedì, mercoledì, giovedì, venerdì, sabato, domenica]
  not_before: [il, del, dal, al, giorno]
  length_cues: [per, in, da]
  alternatives: ["-", o]
  range_openers: [dalle, tra le, fra le]
  range_links: [alle, e le]

lengths:
  units:
    second: [secondo, secondi]
    minute: [minuto, minuti, min]
    quarter_hour: ["quart{o|i} d'ora"]
    half_hour: [mezz'ora, mezzora, mezz'oretta]
    hour: [ora, ore, un'ora, un'oretta, d'ore, h]
    day: [giorno, giorni, notte, notti]
    week: [settimana, settimane]
    month: [mese, mesi]
    year: [anno, anni]
  singles: [un'ora, un'oretta, mezz'ora, mezzora, mezz'oretta]
  counts: {0.5: [mezza, mezzo], 2: un paio di}
  more: [altri, altre]
  and: [e]
  ahead: {1: [tra, fra, tra circa, fra circa]}
  ago: {-1: fa, 1: [da oggi, da adesso, da ora]}
  from: {1: [da, dal, "a partire {da|dal}", dopo], -1: [prima di, prima del]}

  names:
    year: {one: anno, many: anni}
    month: {one: mese, many: mesi}
    day: {one: giorno, many: giorni}
    hour: {one: ora, many: ore}
    minute: {one: minuto, many: minuti}
    second: {one: secondo, many: secondi}
  join: " e "
  ranges: ["-", o]
  idioms: [un secondo]
  not_for: [fa, di età]

ranges:
  layouts: {between: "dalle {first} alle {last}", from: "dopo le {first}", until: "prima delle {last}", at: "alle {first}"}
  openers: [dalle, dall', da, tra, fra]
  links: [alle, all', a, "fino {alle|all'|a}"]
  between: [tra, fra]
  and: [e]
  for: [per]
  before: {from: [dopo, dalle, dall', "a partire {dalle|da}", non prima delle], until: ["prima {delle|dell'|di}", entro, "fino {alle|all'|a}",
    non oltre]}
  after: {from: [in poi, in avanti], until: [al più tardi]}
  parts:
    00:00-23:59: [a qualsiasi ora, qualsiasi ora, a qualunque ora, tutto il giorno]
    06:00-09:00: ["{la |di |}mattina presto"]
    06:00-12:00: ["{la |di |}mattina", "{al |di |}mattino", in mattinata, stamattina, domattina]
    10:00-12:00: ["{in |}tarda mattinata"]
    12:00-14:00: ["{all'ora di|ora di|a} pranzo"]
    12:00-18:00: ["{nel |il |di |}pomeriggio"]
    13:00-15:00: ["{nel |}primo pomeriggio", dopo pranzo]
    16:00-18:00: ["{nel |}tardo pomeriggio"]
    18:00-22:00: ["{la |di |}sera", in serata, stasera]
  articles: ["{le|alle|verso le}{| ore}", ore, l', all']
  day_links: [di, del]
