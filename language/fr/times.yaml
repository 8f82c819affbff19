# Times of day, and lengths of time.

clock:
  grammar: continental
  # In a layout, 3 or 15 stands for the hour and 04 for the minutes.
  layouts: {morning: 3 h 04 du matin, noon: midi 04, afternoon: 15 h 04}
  on_the_hour: {noon: midi}
  written: 15 h 04

  o_clock: [heure, heures, h]
  named_hours: {12: midi, 0: minuit}
  # After these, "deux heures" is a length of time.
  length_cues: [pendant, pour, en, depuis]

  # "Trois heures moins le quart". 1 adds the minutes, and -1 takes them away.
  named_minutes: {15: [quart, le quart], 30: [demie, demi]}
  after_hour: {1: et, -1: moins}

  after_time: &parts
    morning: [du matin, matin]
    afternoon: [de l'après-midi, l'après-midi, après-midi]
    night: [du soir, soir]
  parts_of_day: *parts

lengths:
  units: {minute: [minute, minutes], hour: [heure, heures], day: [jour, jours], week: [semaine, semaines], month: mois, year: [an, ans]}
  # 1 is into the future, and -1 into the past.
  ahead: {1: dans, -1: il y a}

# Ranges of times.
ranges:
  layouts: {between: "de {first} à {last}", from: "après {first}", until: "avant {last}", at: "à {first}"}
  openers: [de, entre]
  links: [à, jusqu'à]
  between: [entre]
  and: [et]
  before: {from: [après, à partir de, dès], until: [avant, jusqu'à]}
  after: {until: [au plus tard]}
  parts:
    00:00-23:59: [n'importe quand, toute la journée]
    06:00-12:00: [matin, le matin, ce matin, dans la matinée]
    12:00-18:00: [après-midi, l'après-midi, cet après-midi, dans l'après-midi]
    16:00-18:00: [en fin d'après-midi]
    18:00-22:00: [soir, le soir, ce soir, dans la soirée]
  articles: [à, vers]
  day_links: [le]
