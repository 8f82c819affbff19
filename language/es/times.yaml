# Times of day, and lengths of time.

clock:
  grammar: continental
  # In a layout, 3 or 15 stands for the hour and 04 for the minutes.
  layouts: {morning: "3:04 a.m.", noon: "3:04 del mediodía", afternoon: "3:04 p.m."}
  twelve_hours_in: [US, MX, CO, PR, DO, PA, VE]

  # Before and after a bare hour.
  cues: [la, las]
  o_clock: [en punto, h]
  named_hours: {12: mediodía, 0: medianoche}
  length_cues: [en]

  # "Las tres menos cuarto", and "un cuarto para las tres". 1 adds the minutes, and -1 takes them away.
  named_minutes: {15: [cuarto, un cuarto], 30: media}
  after_hour: {1: [y, con], -1: menos}
  past_or_to: {-1: [para las, para la]}

  after_time: &parts
    morning: [de la mañana, por la mañana, de la madrugada, am, a.m]
    afternoon: [de la tarde, por la tarde, esta tarde, del mediodía, pm, p.m]
    night: [de la noche, por la noche, esta noche]
  parts_of_day: *parts

lengths:
  units: {minute: [minuto, minutos], hour: [hora, horas], day: [día, días], week: [semana, semanas], month: [mes, meses], year: [año, años]}
  # 1 is into the future, and -1 into the past.
  ahead: {1: [en, dentro de], -1: hace}

# Ranges of times.
ranges:
  layouts: {between: "de {first} a {last}", from: "a partir de las {first}", until: "antes de las {last}", at: "a las {first}"}
  openers: [de, desde, entre]
  links: [a, hasta]
  between: [entre]
  and: [y]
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
