# Days of the calendar. Lengths of time, as in "in three days", are in times.yaml.

month_names: [Januar, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember]
layout: "{day}. {month} {year}"
short_layout: "{day}. {month}"
either_order_in: [US]

months: {1: [jan, jänner], 2: feb, 3: maerz, 4: apr, 6: juno, 7: julei, 8: aug, 9: [sep, sept], 10: okt, 11: nov, 12: dez}
the: [der, den, dem, am, zum, vom]
within: [in]
past_cues: [seit, geboren]
# A number before one of these counts no things, so it may be a day or a time.
after_day: [um, bitte, und, in, so, will]
range_links: [bis, bis zum]

# By months, years or days from the present.
of_month: {-1: letzten monats, 0: dieses monats, 1: nächsten monats}
relative_year: {-1: letztes jahr, 0: dieses jahr, 1: nächstes jahr}
relative_days: {-2: vorgestern, -1: [gestern, gestern morgen], 0: [heute, heute morgen], 1: morgen, 2: [übermorgen, uebermorgen]}
# After these, "Morgen" is the morning.
not_relative: [guten, am, jeden]
now: [jetzt]

weekdays: {0: sonntag, 1: montag, 2: dienstag, 3: mittwoch, 4: donnerstag, 5: freitag, 6: [samstag, sonnabend]}
before_weekday:
  this: [diesen, dieser, diesem]
  coming: [kommenden, kommender]
  next: [nächsten, nächster]
  last: [letzten, letzter, vergangenen]
  this_week: [diese woche, diese woche am]
  next_week: [nächste woche, nächste woche am]
  last_week: [letzte woche, letzte woche am]
after_weekday:
  this_week: [dieser woche]
  next_week: [nächste woche, nächster woche]
  last_week: [letzte woche, letzter woche]

holidays: {01-01: neujahr, 12-24: heiligabend, 12-31: silvester}

# Ranges of days. A period is a unit, and how many of them it lies from the present one.
ranges:
  layouts: {between: "vom {first} bis {last}", from: "ab {first}", until: "bis {last}"}
  openers: [von, vom, zwischen, ab]
  links: [bis, bis zum]
  between: [zwischen]
  and: [und]
  for: [für]
  before: {from: [ab, seit], after: [nach], until: [bis, bis zum, spätestens], before: [vor]}
  periods:
    week -1: [letzte woche, letzter woche, vergangene woche]
    week 0: [diese woche, dieser woche]
    week 1: [nächste woche, nächster woche, kommende woche]
    week 2: [übernächste woche]
    weekend -1: [letztes wochenende]
    weekend 0: [dieses wochenende, am wochenende]
    weekend 1: [nächstes wochenende]
    month -1: [letzten monat, letzter monat, letzten monats]
    month 0: [diesen monat, diesem monat, des monats]
    month 1: [nächsten monat, nächster monat, nächsten monats]
    year -1: [letztes jahr]
    year 0: [dieses jahr]
    year 1: [nächstes jahr]
  rolling: {1: [den nächsten, die nächsten, innerhalb von], -1: [den letzten, die letzten]}
  thirds: {early: [anfang], middle: [mitte], late: [ende]}
  week_of: [woche im, woche vom]
