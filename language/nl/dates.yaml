# Days of the calendar. Lengths of time, as in "in three days", are in times.yaml.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

month_names: [januari, februari, maart, april, mei, juni, juli, augustus, september, oktober, november, december]
weekday_names: [zondag, maandag, dinsdag, woensdag, donderdag, vrijdag, zaterdag]
layout: "{day} {month} {year}"
short_layout: "{day} {month}"
either_order_in: [US]
# "12-4" is a date.
hyphens: true
# "Maandagmiddag" is one word.
day_endings: [voormiddag, namiddag, ochtend, morgen, middag, avond, nacht]

months: {1: jan, 2: feb, 3: mrt, 4: apr, 6: jun, 7: jul, 8: aug, 9: [sep, sept], 10: okt, 11: nov, 12: dec}
word_months: [jan]
the: [de, den]
before_year: [in, in het jaar]
at: [met]
of: [van, van de maand, van het jaar, dag van, dag in]
within: [van, in, in het jaar]
on: [op]
cues: [op, voor, tot, vanaf, sinds, per]
figure_cues: ["geboren{| op}", "geboortedatum{| is}"]
past_cues: [sinds, "geboren{| op}", betaald op, afgelopen, vorige]
after_day: [om, rond, en, of, tot, voor, in, van de maand, als, maar, is, zou, kan, komt, past, lukt, graag, alstublieft, alsjeblieft, dan, dus,
  ik, met, op, bedankt, misschien, ochtend, middag, avond, terug, weer, komen, langs]
not_after_day: [uur]
not_after_year: [uur]
range_openers: [van, tussen, vanaf]
range_links: [tot, tot en met, t/m, en, of]
list_links: [en, of]

of_month: {-1: ["{van |}vorige maand"], 0: ["{van |}deze maand"], 1: ["{van |van de |}volgende maand"]}
relative_month: {-1: vorige maand, 0: [de maand, deze maand], 1: volgende maand}
relative_year: {-1: vorig jaar, 0: dit jaar, 1: volgend jaar}
relative_days:
  -2: [eergisteren, eergister]
  -1: [gisteren, gister]
  0: [vandaag, vanochtend, vanmorgen, vanmiddag, vanavond, vannacht, "deze {morgen|ochtend|voormiddag|middag|namiddag|avond}"]
  1: [morgen, morgenvroeg]
  2: [overmorgen]
# After these, "morgen" is the morning.
not_relative: [goede, goeie, de, elke, gisteren, gister, "{zon|maan|dins|woens|donder|vrij|zater}dag", vroege, volgende, die]
now: [nu, meteen, direct]

weekdays: {1: ma, 2: di, 3: wo, 4: do, 5: vr, 6: za}
word_weekdays: [ma, di, wo, do, vr, za]
before_weekday:
  this: [deze]
  coming: [komende, aanstaande, a.s.]
  next: [volgende]
  last: [afgelopen, vorige, verleden]
  this_week: ["deze week{| op}"]
  next_week: ["{volgende|komende} week{| op}"]
  last_week: ["{vorige|afgelopen} week{| op}"]
after_weekday:
  coming: [aanstaande, a.s.]
  last: [jongstleden, jl]
  this_week: ["{van |}deze week"]
  next_week: ["{van |}{volgende|komende} week"]
  last_week: ["{van |}{vorige|afgelopen} week"]
not_one_day: [elke, iedere]
day_beside: {-1: ["{de |}dag voor"], 1: ["{de |}dag na"]}
beside: {-1: voor, 1: na}
weekday_plurals: {0: zondagen, 1: maandagen, 2: dinsdagen, 3: woensdagen, 4: donderdagen, 5: vrijdagen, 6: zaterdagen}
in_week_of: ["{in|van} de week van"]
in_weeks: [over, binnen]
weeks: [week, weken]
nights: [nacht, nachten]

holidays: {01-01: [nieuwjaarsdag, nieuwjaar], 02-14: valentijnsdag, 12-24: kerstavond, 12-25: [kerst, kerstmis, kerstdag, eerste kerstdag],
  12-26: tweede kerstdag, 12-31: [oudejaarsdag, oudejaarsavond, oudjaar], 01-06: driekoningen, 05-01: dag van de arbeid, 05-04: dodenherdenking,
  05-05: bevrijdingsdag, 10-31: halloween, 11-01: allerheiligen, 11-11: [sint-maarten, wapenstilstand], 12-05: [pakjesavond, sinterklaasavond]}
feasts:
  - {easter: true, names: [pasen, eerste paasdag, paaszondag]}
  - {easter: true, plus: 1, names: [tweede paasdag, paasmaandag]}
  - {easter: true, plus: -2, names: goede vrijdag}
  - {easter: true, plus: 39, names: [hemelvaart, hemelvaartsdag]}
  - {easter: true, plus: 49, names: [pinksteren, eerste pinksterdag]}
  - {easter: true, plus: 50, names: [tweede pinksterdag, pinkstermaandag]}
  - {easter: true, plus: -46, names: aswoensdag}
  - {easter: true, plus: -7, names: palmzondag}
  - {easter: true, plus: -3, names: witte donderdag}
  - {month: 5, weekday: 0, nth: 2, names: moederdag}
  - {region: NL, month: 6, weekday: 0, nth: 3, names: vaderdag}
  - {region: NL, month: 9, weekday: 2, nth: 3, names: prinsjesdag}
  - {easter: true, plus: -1, names: [stille zaterdag, paaszaterdag]}
  - {easter: true, plus: -47, names: vastenavond}
  - {month: 11, weekday: 4, nth: 4, plus: 1, names: [zwarte vrijdag, black friday]}
  - {month: 11, weekday: 4, nth: 4, plus: 4, names: cyber monday}
  - {month: 3, day: 8, names: vrouwendag}
  - {month: 4, day: 22, names: dag van de aarde}
  - {month: 10, day: 4, names: [dierendag, werelddierendag]}
  - {month: 11, day: 2, names: allerzielen}
  - {month: 7, day: 1, names: [keti koti, ketikoti]}
  - {month: 8, day: 15, names: maria hemelvaart}
  - {region: BE, month: 7, day: 21, names: nationale feestdag}
last: [laatste]
last_day_of: ["laatste dag {van|in}"]
end_of: ["eind{|e} van"]
roughly: [tegen het, rond het]
every: [elke, iedere]

ranges:
  layouts: {between: "van {first} tot en met {last}", from: "vanaf {first}", until: "tot en met {last}"}
  openers: [van, vanaf, tussen]
  links: [tot, tot en met, t/m]
  between: [tussen]
  and: [en]
  for: [voor, gedurende]
  before: {from: [vanaf, sinds, met ingang van, niet voor], after: [na], until: [tot, tot en met, t/m, uiterlijk], before: [voor]}
  after: {from: [of later], until: [of eerder, op zijn laatst]}
  periods:
    week -1: ["{vorige|afgelopen|verleden} week"]
    week 0: [deze week]
    week 1: ["{volgende|komende} week"]
    weekend -1: ["{vorig|afgelopen} weekend"]
    weekend 0: ["{dit|het|komend} weekend"]
    weekend 1: [volgend weekend]
    month -1: ["{vorige|afgelopen} maand"]
    month 0: [deze maand, de maand]
    month 1: ["{volgende|komende} maand"]
    quarter -1: [vorig kwartaal]
    quarter 0: [dit kwartaal]
    quarter 1: [volgend kwartaal]
    year -1: ["{vorig|afgelopen} jaar"]
    year 0: [dit jaar, het jaar]
    year 1: ["{volgend|komend} jaar"]
  rolling: {1: ["{de |}{komende|volgende}", binnen], -1: ["{de |}{afgelopen|laatste}"]}
  thirds: {early: [begin, begin van], middle: [half, midden, medio, halverwege], late: ["eind{|e}{| van}"]}
  so_far: [eerder]
  rest: [later, rest van]
  quarters: {1: eerste kwartaal, 2: tweede kwartaal, 3: derde kwartaal, 4: vierde kwartaal}
  belonging: [van]
  weekend_of: [weekend van]
  week_of: [week van, week in]
