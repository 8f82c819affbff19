# Times of day, and lengths of time.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

clock:
  layouts: {morning: "3:04 a.m.", noon: "3:04 del mediodía", afternoon: "3:04 p.m."}
  twelve_hours_in: [US, MX, CO, PR, DO, PA, VE]

  cues: [la, las]
  hour_words: [h, hs, hrs, horas]
  maybe_counted: [horas]
  o_clock: [en punto]
  named_hours: {12: [mediodía, medio día], 0: [medianoche, media noche]}
  now: [ahora, ahora mismo, ahorita]

  # "Las tres menos cuarto" and, in Latin America, "un cuarto para las tres".
  named_minutes: {15: [cuarto, un cuarto], 30: media}
  minutes: [minuto, minutos, min]
  after_hour: {1: [y, con], -1: menos}
  past_or_to: {-1: [para las, para la]}

  after_time:
    forenoon: ["{de|por|en} la mañana", esta mañana]
    morning: [de la madrugada, am, a.m, a. m]
    midday: [del mediodía, del día]
    afternoon: ["{de|por|en} la tarde", esta tarde, pm, p.m, p. m]
    night: ["{de|por|en} la noche", esta noche]
  am_pm: [am, a.m, pm, p.m]
  parts_of_day: {forenoon: [la mañana, esta mañana], morning: madrugada, afternoon: [la tarde, esta tarde], night: [la noche, esta noche, cenar]}

  after_bare: [el, del, de, mañana, hoy, este, más o menos, aproximadamente]
  not_before: [el, del, al, día]
  length_cues: [en, durante, por, hace]
  alternatives: ["-", o, o las]
  range_openers: [de, de las, entre, entre las, desde las]
  range_links: [a, a las, y, y las, hasta las]

lengths:
  units:
    second: [segundo, segundos]
    minute: [minuto, minutos, min]
    quarter_hour: ["cuarto{|s} de hora"]
    hour: [hora, horas, h]
    day: [día, días, noche, noches]
    week: [semana, semanas]
    month: [mes, meses]
    year: [año, años]
  singles: [hora y media, semana y media, mes y medio, año y medio, día y medio]
  counts: {0.5: [media, medio], 2: un par de}
  and: [y, con]
  ahead: {1: [en, dentro de, de aquí a, en unos, en unas], -1: [hace, hace unos]}
  ago: {-1: atrás, 1: [a partir de ahora, desde ahora]}
  from: {1: [a partir de, a partir del, desde, a contar desde, después de, después del], -1: [antes de, antes del]}

  names:
    year: {one: año, many: años}
    month: {one: mes, many: meses}
    day: {one: día, many: días}
    hour: {one: hora, many: horas}
    minute: {one: minuto, many: minutos}
    second: {one: segundo, many: segundos}
  join: " y "
  ranges: ["-", o, a]
  idioms: [un segundo, media noche]
  not_for: [atrás, de edad]

# Ranges of times.
ranges:
  layouts: {between: "de {first} a {last}", from: "a partir de las {first}", until: "antes de las {last}", at: "a las {first}"}
  openers: [de, desde, entre]
  links: [a, hasta]
  between: [entre]
  and: [y]
  for: [durante]
  before: {from: [después de, después del, a partir de, desde], until: [antes de, antes del, hasta]}
  after: {from: [en adelante], until: [como muy tarde]}
  parts:
    00:00-23:59: [a cualquier hora, todo el día]
    06:00-09:00: [a primera hora]
    06:00-12:00: [por la mañana, en la mañana, esta mañana, la mañana]
    12:00-15:00: [al mediodía]
    12:00-20:00: [por la tarde, en la tarde, esta tarde, la tarde]
    20:00-23:59: [por la noche, en la noche, esta noche]
  articles: [la, las, a las, a la]
  day_links: [el, del, de]
