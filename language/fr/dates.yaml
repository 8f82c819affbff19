# Days of the calendar. Lengths of time, as in "in three days", are in times.yaml.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

month_names: [janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre, décembre]
layout: "{day} {month} {year}"
short_layout: "{day} {month}"
first_day: 1er
either_order_in: [US]
# "Le cinq" is a day of the month.
cardinal_days: true

months: {1: [janv, jan], 2: [févr, fév], 3: mar, 4: [avr, d'avril], 7: [juil, juill], 8: d'août, 9: [sept, sep], 10: [oct, d'octobre], 11: nov, 12: déc}
the: [le]
before_year: [en, en l'an]
at: [à, pour]
of: [du, de, du mois de, de l'année, de l'an, jour de, jour du mois de]
past_cues: [depuis, né, née, payé]
# A number before one of these counts no things, so it may be a day or a time.
after_day: [à, au, vers, s'il, svp, et, ou, on, pour, jusqu'au, en, si, mais, c'est, ça, est, serait, me, je, merci, alors, avec, matin,
  après-midi, soir, du mois, dans]
range_links: [au, à, et, ou]

# By months or days from the present.
of_month: {-1: "{du|le} mois dernier", 0: [de ce mois, de ce mois-ci, du mois en cours], 1: "{du|le} {mois prochain|prochain mois}"}
relative_days: {14: aujourd'hui en quinze, -3: avant avant-hier, 3: après après-demain, -2: avant-hier, -1: hier, 0: [aujourd'hui, ce matin, cet après-midi, ce soir], 1: demain, 2: après-demain}
now: [maintenant, tout de suite]

weekdays: {0: dim, 1: lun, 5: ven}
word_weekdays: [dim, lun, ven]
before_weekday: {this: ce, next: prochain, next_week: [semaine prochaine], this_week: [cette semaine], last: dernier, last_week: [semaine dernière]}
after_weekday:
  coming: [qui vient]
  next: [prochain]
  last: [dernier, dernière, passé, précédent]
  this_week: ["{de |}cette semaine"]
  next_week: ["{de |}la semaine prochaine"]
  last_week: ["{de |}la semaine dernière"]
  week_later: [en huit]

holidays: {01-01: [jour de l'an, nouvel an], 02-14: saint-valentin, 11-01: toussaint, 12-24: [réveillon de noël, veille de noël], 12-25: [à noël,
  pour noël, jour de noël], 12-31: saint-sylvestre, 05-01: fête du travail, 08-15: l'assomption, 10-31: halloween}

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
    week 1: [la semaine prochaine, la prochaine semaine, la semaine qui vient]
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
  rest: ["reste {de|du}"]
  quarters: {1: premier trimestre, 2: deuxième trimestre, 3: troisième trimestre, 4: quatrième trimestre}
  weekend_of: ["{week-end|weekend} {de|du}"]
  week_of: [semaine de, semaine du]
weekday_names: [dimanche, lundi, mardi, mercredi, jeudi, vendredi, samedi]
within: [de, du, en, en l'an, en l'année]
cues: [pour, avant, depuis]
figure_cues: ["né{|e} le", "naissance{| est| est le| c'est le}"]
not_after_day: [h, heure, heures]
not_after_year: [heures]
range_openers: [du, de, entre]
list_links: [et, ou]
relative_month: {-1: mois dernier, 0: [mois, ce mois], 1: mois prochain}
relative_year: {-1: [l'année dernière, l'an dernier], 0: cette année, 1: [l'année prochaine, l'an prochain]}
plus_a_week: [en huit]
not_one_day: [chaque, tous les]
day_beside: {-1: ["la veille {de|du}"], 1: ["le lendemain {de|du}"]}
beside: {-1: avant, 1: après}
weekday_plurals: {0: dimanches, 1: lundis, 2: mardis, 3: mercredis, 4: jeudis, 5: vendredis, 6: samedis}
in_week_of: [de la semaine du]
in_weeks: [dans, en]
weeks: [semaine, semaines]
nights: [nuit, nuits]
feasts:
  - {easter: true, names: [pâques, dimanche de pâques]}
  - {easter: true, plus: 1, names: lundi de pâques}
  - {easter: true, plus: -2, names: vendredi saint}
  - {easter: true, plus: 39, names: [l'ascension, jeudi de l'ascension]}
  - {easter: true, plus: 50, names: lundi de pentecôte}
  - {easter: true, plus: -47, names: mardi gras}
  - {easter: true, plus: 49, names: [pentecôte, dimanche de pentecôte]}
  - {easter: true, plus: -46, names: mercredi des cendres}
  - {easter: true, plus: -7, names: dimanche des rameaux}
  - {easter: true, plus: -3, names: jeudi saint}
  - {easter: true, plus: -1, names: samedi saint}
  - {month: 11, weekday: 4, nth: 4, plus: 1, names: [vendredi noir, vendredi fou, black friday]}
  - {month: 11, weekday: 4, nth: 4, plus: 4, names: [cyberlundi, cyber monday]}
  - {month: 3, day: 8, names: ["journée {internationale |}{de la femme|des femmes}"]}
  - {month: 4, day: 22, names: ["{jour|journée} de la terre"]}
  - {month: 2, day: 2, names: chandeleur}
  - {month: 6, day: 21, names: fête de la musique}
  - {month: 11, day: 11, names: [jour de l'armistice]}
  - {month: 7, day: 1, names: fête du canada}
  - {region: FR, month: 7, day: 14, names: fête nationale}
  - {region: FR, month: 6, weekday: 0, nth: 3, names: fête des pères}
last: [dernier]
last_day_of: ["dernier jour {de|du}", dernier jour]
end_of: ["fin {de|du}"]
roughly: [vers la]
every: [chaque]
