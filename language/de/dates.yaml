# Days of the calendar. Lengths of time, as in "in three days", are in times.yaml.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

month_names: [Januar, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember]
layout: "{day}. {month} {year}"
short_layout: "{day}. {month}"
either_order_in: [US]

months: {1: [jan, jänner], 2: [feb, feber], 3: [maerz, mär, mrz], 4: apr, 6: [juno, jun], 7: [julei, jul], 8: aug, 9: [sep, sept], 10: okt,
  11: nov, 12: dez}
the: [der, den, dem, am, zum, vom]
of: [tag im, tag des, tag des monats]
before_year: ["im jahr{|e}"]
at: [an, zu]
within: [in, im, des, im jahr, im jahre, des jahres]
past_cues: [seit, geboren, geboren am, letzten, vergangenen, letztes, vergangenes]
# A number before one of these counts no things, so it may be a day or a time.
after_day: [um, gegen, bitte, danke, und, oder, bis, in, im, so, will, ab, von, für, wenn, aber, ist, wäre, passt, geht, würde, kann, habe, hätte,
  bin, ich, dann, mit, geboren, vormittags, nachmittags, abends, morgens, des monats, zurück, wieder, kommen, vorbei]
range_links: [bis, bis zum, und, oder]

# By months, years or days from the present.
of_month: {-1: "{des |}{letzten|vergangenen} monat{|s}", 0: "diese{s|n} monat{|s}", 1: "{des |}{nächsten|kommenden} monat{|s}"}
relative_year: {-1: [letztes jahr, letzten jahres], 0: [dieses jahr, dieses jahres], 1: [nächstes jahr, nächsten jahres]}
relative_days: {-3: vorvorgestern, 3: überübermorgen, -2: vorgestern, -1: [gestern, gestern morgen, "{am |}gestrigen tag"],
  0: [heute, heute morgen, "{am |}heutigen tag"], 1: [morgen, "{am |}morgigen tag"], 2: [übermorgen, uebermorgen]}
# After these, "Morgen" is the morning.
not_relative: [guten, am, jeden, "{sonn|mon|diens|donners|frei|sams}tag", mittwoch, "{früh|spät|nächst|dies|selb}en"]
now: [jetzt, sofort]

weekdays: {1: mo, 2: di, 3: mi, 4: do, 5: fr, 6: [sonnabend, sa]}
word_weekdays: [mo, di, mi, do, fr, sa]
before_weekday:
  this: ["diese{|n|r|m}"]
  coming: ["kommende{|n|r|m}"]
  next: ["nächste{|n|r|m}"]
  last: ["{letzte|vergangene|vorige}{|n|r|m}"]
  this_week: ["diese woche{| am}"]
  next_week: ["{nächste|kommende} woche{| am}"]
  last_week: ["{letzte|vergangene} woche{| am}"]
  week_after_next: ["übernächste woche{| am}", "übernächste{n|r}"]
after_weekday:
  this_week: ["diese{|r} woche"]
  next_week: ["{nächste|kommende}{|r} woche"]
  last_week: ["letzte{|r} woche"]
  week_after_next: ["übernächste{|r} woche"]

holidays: {01-01: neujahr, 02-14: valentinstag, 11-01: allerheiligen, 12-24: [heiligabend, heiligen abend],
  12-25: ["erste{|n|r} weihnachts{|feier}tag", christtag, weihnachten], 12-26: ["zweite{|n|r} weihnachts{|feier}tag", stefanitag], 12-31: silvester,
  01-06: [dreikönigstag, heilige drei könige], 05-01: [tag der arbeit, maifeiertag], 06-24: johannistag, 08-15: mariä himmelfahrt,
  10-03: tag der deutschen einheit, 10-31: [reformationstag, halloween], 11-02: allerseelen, 11-11: martinstag, 12-06: nikolaustag}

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
    week -1: ["{letzte|vergangene|vorige}{|r|n} woche"]
    week 0: [diese woche, dieser woche]
    week 1: ["{nächste|kommende}{|r|n} woche"]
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
  rest: [rest]
  quarters: {1: "erste{n|s} quartal", 2: "zweite{n|s} quartal", 3: "dritte{n|s} quartal", 4: "vierte{n|s} quartal"}
  weekend_of: [wochenende vom]
  week_of: [woche im, woche vom]
weekday_names: [Sonntag, Montag, Dienstag, Mittwoch, Donnerstag, Freitag, Samstag]
# "Montagabend" is one word.
day_endings: [vormittag, nachmittag, morgen, mittag, abend, nacht, fruh]
on: [am]
cues: [bis, ab, seit, für]
figure_cues: ["geboren{| am}", "geburtsdatum{| ist| ist der}"]
not_after_day: [uhr]
not_after_year: [uhr]
range_openers: [vom, von, zwischen]
list_links: [und, oder]
relative_month: {-1: "letzten monat{|s}", 0: ["monat{|s}", dieses monats, diesen monats], 1: "nächsten monat{|s}"}
not_one_day: [jeden, immer]
day_beside: {-1: [tag vor], 1: [tag nach]}
beside: {-1: vor, 1: nach}
weekday_plurals: {0: sonntage, 1: montage, 2: dienstage, 3: mittwoche, 4: donnerstage, 5: freitage, 6: samstage}
in_week_of: ["{in |}der woche {vom|des}"]
in_weeks: [in]
weeks: [woche, wochen]
nights: [nacht, nächte]
feasts:
  - {easter: true, names: [ostern, ostersonntag]}
  - {easter: true, plus: 1, names: ostermontag}
  - {easter: true, plus: -2, names: karfreitag}
  - {easter: true, plus: 39, names: [christi himmelfahrt, himmelfahrt, auffahrt]}
  - {easter: true, plus: 49, names: [pfingsten, pfingstsonntag]}
  - {easter: true, plus: 50, names: pfingstmontag}
  - {easter: true, plus: -48, names: rosenmontag}
  - {easter: true, plus: -46, names: aschermittwoch}
  - {easter: true, plus: -7, names: palmsonntag}
  - {easter: true, plus: -3, names: gründonnerstag}
  - {easter: true, plus: -1, names: karsamstag}
  - {easter: true, plus: 60, names: fronleichnam}
  - {month: 5, weekday: 0, nth: 2, names: muttertag}
  - {easter: true, plus: -52, names: [weiberfastnacht, weiberfasching]}
  - {easter: true, plus: -47, names: [faschingsdienstag, fastnachtsdienstag]}
  - {month: 11, weekday: 4, nth: 4, plus: 1, names: black friday}
  - {month: 11, weekday: 4, nth: 4, plus: 4, names: cyber monday}
  - {month: 3, day: 8, names: [weltfrauentag, frauentag]}
  - {month: 4, day: 22, names: tag der erde}
  - {month: 4, day: 30, names: walpurgisnacht}
  - {month: 12, day: 8, names: mariä empfängnis}
  - {month: 3, day: 19, names: [josefstag, josefitag]}
  - {month: 2, day: 2, names: mariä lichtmess}
  - {region: DE, easter: true, plus: 39, names: vatertag}
  - {region: DE, month: 9, day: 20, names: weltkindertag}
  - {region: AT, month: 10, day: 26, names: nationalfeiertag}
  - {region: CH, month: 8, day: 1, names: [bundesfeier, bundesfeiertag]}
last: ["letzte{|n|r}"]
last_day_of: ["letzte{|n|r} tag {im|des}"]
end_of: [ende des, ende]
roughly: [gegen]
every: [jeden, jedes]
