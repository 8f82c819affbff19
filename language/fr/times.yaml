# Times of day, and lengths of time.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

clock:
  layouts: {midnight: "minuit 04", morning: 3 h 04 du matin, noon: midi 04, afternoon: 15 h 04}
  on_the_hour: {midnight: minuit, morning: 3 h du matin, noon: midi, afternoon: 15 h}
  written: 15 h 04

  hour_words: [heure, heures, h]
  o_clock: [pile, précises]
  named_hours: {12: midi, 0: minuit}
  now: [maintenant, tout de suite]

  # "Trois heures moins le quart".
  named_minutes: {15: [quart, le quart, un quart], 30: [demie, demi], 45: trois quarts}
  minutes: [minute, minutes, min]
  after_hour: {1: et, -1: moins}

  after_time: &parts
    forenoon: [du matin, le matin, ce matin, matin, l'avant-midi, avant-midi]
    afternoon: [de l'après-midi, l'après-midi, cet après-midi, après-midi, l'aprèm, aprèm]
    evening: [du soir, le soir, ce soir, soir]
    night: [de la nuit, cette nuit]
  parts_of_day: *parts

  after_bare: [le, demain, aujourd'hui, ce, environ, lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche]
  not_before: [le, du, au]
  # After these, "deux heures" is a length of time.
  length_cues: [pendant, durant, en, depuis, dure]
  alternatives: ["-", ou]
  range_openers: [de, entre]
  range_links: [à, et]

lengths:
  units:
    second: [seconde, secondes]
    minute: [minute, minutes, min]
    quarter_hour: ["quart{|s} d'heure"]
    hour: [heure, heures, h]
    day: [jour, jours, journée, journées, nuit, nuits]
    week: [semaine, semaines]
    month: [mois]
    year: [an, ans, année, années]
  counts: {0.5: [une demi, un demi, demi]}
  and: [et]
  ahead: {1: [dans, dans environ, d'ici], -1: [il y a, ça fait]}
  ago: {1: [à partir de maintenant, "à {partir|compter} d'aujourd'hui"]}
  from: {1: [après, à partir de, à partir du, "à compter {de|du}"], -1: avant}

  names:
    year: {one: an, many: ans}
    month: {one: mois, many: mois}
    day: {one: jour, many: jours}
    hour: {one: heure, many: heures}
    minute: {one: minute, many: minutes}
    second: {one: seconde, many: secondes}
  join: " et "
  ranges: ["-", ou, à]
  idioms: [une seconde]
  not_for: [du matin, du soir, de l'après-midi]

# Ranges of times.
ranges:
  layouts: {between: "de {first} à {last}", from: "après {first}", until: "avant {last}", at: "à {first}"}
  openers: [de, entre]
  links: [à, jusqu'à]
  between: [entre]
  and: [et]
  for: [pendant]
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
