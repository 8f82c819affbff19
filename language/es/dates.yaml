# Days of the calendar. Lengths of time, as in "in three days", are in times.yaml.

month_names: [enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre]
layout: "{day} de {month} de {year}"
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
