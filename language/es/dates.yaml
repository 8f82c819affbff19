# Days of the calendar. Lengths of time, as in "in three days", are in times.yaml.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

month_names: [enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre]
layout: "{day} de {month} de {year}"
short_layout: "{day} de {month}"
either_order_in: [US]
# "El cinco" is a day of the month.
cardinal_days: true

months: {1: ene, 2: feb, 3: mar, 4: abr, 5: may, 6: jun, 7: jul, 8: ago, 9: [setiembre, sep, sept], 10: oct, 11: nov, 12: dic}
the: [el, el día, día]
before_year: [en, en el, en el año]
at: [en, para]
of: [de, del, del año, del mes de, día de, día del mes de]
past_cues: [nací, nací el, pagué el, pasado]
# A number before one of these counts no things, so it may be a day or a time.
after_day: [a, al, por, y, o, para, hasta, sobre, en, si, pero, es, está, sería, estaría, me, va, viene, gracias, entonces, con, del mes,
  de la mañana, de la tarde, que, mejor]
range_links: [al, a, hasta, y, o]

# By months, years or days from the present.
of_month: {-1: del mes pasado, 0: de este mes, 1: ["{del|el} {mes que viene|próximo mes|mes próximo|mes que entra}"]}
relative_year: {-1: año pasado, 0: este año, 1: [año que viene, próximo año, año próximo]}
relative_days:
  -3: [antes de anteayer, antes de antier]
  -2: [anteanoche, anteayer, antier, antes de ayer]
  -1: [ayer, anoche]
  0: [hoy, esta mañana, esta tarde, esta noche]
  1: [mañana]
  2: [pasado mañana]
# After these, "mañana" is the morning.
not_relative: [la, una, cada, media]
now: [ahora, ahora mismo, ahorita]

weekdays: {0: dom, 1: lun, 3: mié, 4: jue, 5: vie, 6: sáb}
word_weekdays: [dom, lun, mié, jue, vie, sáb]
before_weekday:
  this: [este]
  next: [próximo, siguiente]
  last: [pasado, último]
  this_week: [esta semana el]
  last_week: [semana pasada el]
  next_week: ["{semana que viene|próxima semana} el"]
after_weekday:
  next: [próximo, que viene, que entra]
  last: [pasado, pasada, anterior]
  this_week: ["{de |en |}esta semana"]
  next_week: ["{de |en |}la {semana que viene|próxima semana|semana próxima|semana que entra|otra semana}"]
  last_week: ["{de |en |}la semana pasada"]

holidays: {01-01: año nuevo, 01-06: día de reyes, 02-14: san valentín, 12-24: nochebuena, 12-25: navidad, 12-31: nochevieja,
  05-01: "día del {trabajo|trabajador}", 10-31: halloween, 11-01: todos los santos, 11-02: "día de {|los }muertos"}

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
    week -1: [la semana pasada, la pasada semana, la semana anterior]
    week 0: [esta semana]
    week 1: [la semana que viene, la próxima semana, la semana próxima, la semana que entra, la siguiente semana, la semana siguiente]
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
  rest: ["resto {de|del}"]
  quarters: {1: primer trimestre, 2: segundo trimestre, 3: tercer trimestre, 4: cuarto trimestre}
  weekend_of: ["fin de semana {de|del}"]
  week_of: [semana de, semana del]
weekday_names: [domingo, lunes, martes, miércoles, jueves, viernes, sábado]
word_months: [mar]
within: [de, del, en, en el, en el año]
cues: [para, hasta, desde]
figure_cues: [nací el, "nacimiento{| es| es el}"]
range_openers: [del, de, desde, entre]
list_links: [y, o]
relative_month: {-1: mes pasado, 0: [mes, este mes], 1: [mes que viene, próximo mes, mes próximo, mes que entra]}
plus_a_week: [en ocho]
not_one_day: [cada, los]
day_beside: {-1: ["{el |}día antes {de|del}"], 1: ["{el |}día después {de|del}"]}
beside: {-1: ["antes {de|del|de las}"], 1: ["después {de|del|de las}"]}
weekday_plurals: {0: domingos, 1: lunes, 2: martes, 3: miércoles, 4: jueves, 5: viernes, 6: sábados}
in_week_of: ["{de|en} la semana {de|del}"]
in_weeks: [en, dentro de, de dentro de]
weeks: [semana, semanas]
nights: [noche, noches]
feasts:
  - {easter: true, names: [pascua, domingo de pascua, domingo de resurrección]}
  - {easter: true, plus: 1, names: lunes de pascua}
  - {easter: true, plus: -2, names: viernes santo}
  - {easter: true, plus: -3, names: jueves santo}
  - {easter: true, plus: -46, names: miércoles de ceniza}
  - {easter: true, plus: -7, names: domingo de ramos}
  - {easter: true, plus: -1, names: sábado santo}
  - {easter: true, plus: 49, names: [pentecostés, domingo de pentecostés]}
  - {easter: true, plus: 50, names: lunes de pentecostés}
  - {easter: true, plus: -47, names: martes de carnaval}
  - {easter: true, plus: -6, names: lunes santo}
  - {easter: true, plus: -5, names: martes santo}
  - {easter: true, plus: -4, names: miércoles santo}
  - {month: 11, weekday: 4, nth: 4, plus: 1, names: [viernes negro, black friday]}
  - {month: 11, weekday: 4, nth: 4, plus: 4, names: [ciberlunes, cyber monday]}
  - {month: 11, weekday: 4, nth: 4, names: acción de gracias}
  - {month: 3, day: 8, names: ["día {internacional |}de la mujer"]}
  - {month: 4, day: 22, names: día de la tierra}
  - {month: 2, day: 14, names: día de los enamorados}
  - {month: 10, day: 12, names: día de la hispanidad}
  - {month: 12, day: 8, names: día de la inmaculada}
  - {month: 12, day: 28, names: día de los inocentes}
  - {region: ES, month: 12, day: 6, names: día de la constitución}
  - {region: ES, month: 3, day: 19, names: día del padre}
  - {region: ES, month: 5, weekday: 0, nth: 1, names: día de la madre}
  - {region: MX, month: 5, day: 10, names: día de las madres}
last: [último]
last_day_of: ["último día {de|del}"]
end_of: ["{fin|final} {de|del}"]
roughly: [hacia, hacia el]
every: [cada]
