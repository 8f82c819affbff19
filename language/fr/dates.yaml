# Days of the calendar. Lengths of time, as in "in three days", are in times.yaml.

month_names: [janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre, décembre]
layout: "{day} {month} {year}"
short_layout: "{day} {month}"
first_day: 1er
either_order_in: [US]
# "Le cinq" is a day of the month.
cardinal_days: true

months: {1: janv, 2: févr, 10: oct, 11: nov, 12: déc}
the: [le]
of: [du]
past_cues: [depuis, né, née]
# A number before one of these counts no things, so it may be a day or a time.
after_day: [à, vers, s'il, et, on]
range_links: [au]

# By months or days from the present.
of_month: {-1: du mois dernier, 0: de ce mois, 1: du mois prochain}
relative_days: {-2: avant-hier, -1: hier, 0: [aujourd'hui, ce matin, cet après-midi, ce soir], 1: demain, 2: après-demain}
now: [maintenant]

weekdays: {0: dimanche, 1: lundi, 2: mardi, 3: mercredi, 4: jeudi, 5: vendredi, 6: samedi}
before_weekday: {this: ce, next: prochain}
after_weekday:
  next: [prochain]
  last: [dernier, passé]
  this_week: [de cette semaine]
  next_week: [de la semaine prochaine]
  last_week: [de la semaine dernière]

holidays: {12-25: [à noël, le jour de noël]}

# Ranges of days. A period is a unit, and how many of them it lies from the present one.
ranges:
  layouts: {between: "du {first} au {last}", from: "à partir du {first}", until: "jusqu'au {last}"}
  openers: [de, du, entre]
  links: [à, au, jusqu'à, jusqu'au]
  between: [entre]
  and: [et]
  for: [pendant, pour]
  before: {from: [depuis, dès, à partir de, à partir du], after: [après], until: [jusqu'à, jusqu'au, d'ici], before: [avant]}
  after: {until: [au plus tard]}
  periods:
    week -1: [la semaine dernière, la semaine passée]
    week 0: [cette semaine]
    week 1: [la semaine prochaine]
    weekend -1: [le week-end dernier, le weekend dernier]
    weekend 0: [ce week-end, ce weekend, le week-end]
    weekend 1: [le week-end prochain, le weekend prochain]
    month -1: [le mois dernier, mois dernier]
    month 0: [ce mois, ce mois-ci]
    month 1: [le mois prochain, mois prochain]
    year -1: [l'année dernière, l'an dernier]
    year 0: [cette année]
    year 1: [l'année prochaine, l'an prochain]
  rolling: {1: [d'ici, sous, prochains, prochaines], -1: [depuis, derniers, dernières]}
  thirds: {early: [début, début de, début du], middle: [mi], late: [fin, fin de, fin du]}
  week_of: [semaine de, semaine du]
