# Days of the calendar. Lengths of time, as in "in three days", are in times.yaml.

month_names: [enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre]
layout: "{day} de {month} de {year}"
short_layout: "{day} de {month}"
either_order_in: [US]
# "El cinco" is a day of the month.
cardinal_days: true

months: {9: setiembre}
the: [el, el día, día]
of: [de, del]
past_cues: [nací, nací el]
# A number before one of these counts no things, so it may be a day or a time.
after_day: [a, por, y]
range_links: [al]

# By months, years or days from the present.
of_month: {-1: del mes pasado, 0: de este mes, 1: [del mes que viene, del próximo mes]}
relative_year: {-1: del año pasado, 0: de este año, 1: del año que viene}
relative_days:
  -2: [anteayer, antier, antes de ayer]
  -1: [ayer, anoche]
  0: [hoy, esta mañana, esta tarde, esta noche]
  1: [mañana]
  2: [pasado mañana]
# After these, "mañana" is the morning.
not_relative: [la, una, cada]
now: [ahora]

weekdays: {0: domingo, 1: lunes, 2: martes, 3: miércoles, 4: jueves, 5: viernes, 6: sábado}
before_weekday: {this: este, next: próximo, last: pasado}
after_weekday:
  next: [próximo, que viene]
  last: [pasado]
  this_week: [de esta semana]
  next_week: [de la semana que viene, de la próxima semana]
  last_week: [de la semana pasada]

holidays: {12-24: nochebuena, 12-25: navidad, 12-31: nochevieja}

# Ranges of days. A period is a unit, and how many of them it lies from the present one.
ranges:
  layouts: {between: "del {first} al {last}", from: "a partir del {first}", until: "hasta el {last}"}
  openers: [de, del, desde, entre]
  links: [a, al, hasta]
  between: [entre]
  and: [y]
  for: [durante]
  before: {from: [desde, a partir de, a partir del], after: [después de, después del], until: [hasta], before: [antes de, antes del]}
  after: {from: [en adelante], until: [como muy tarde]}
  periods:
    week -1: [la semana pasada]
    week 0: [esta semana]
    week 1: [la semana que viene, la próxima semana, la semana próxima]
    weekend -1: [el fin de semana pasado]
    weekend 0: [este fin de semana, el fin de semana]
    weekend 1: [el próximo fin de semana, el fin de semana que viene]
    month -1: [el mes pasado, mes pasado]
    month 0: [este mes]
    month 1: [el mes que viene, el próximo mes, mes que viene, próximo mes]
    year -1: [el año pasado, año pasado]
    year 0: [este año]
    year 1: [el año que viene, el próximo año, año que viene]
  rolling: {1: [los próximos, las próximas], -1: [los últimos, las últimas]}
  thirds: {early: [principios de, principios del], middle: [mediados de, mediados del], late: [finales de, finales del]}
  week_of: [semana de, semana del]
