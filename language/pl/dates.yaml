# Days of the calendar. Lengths of time, as in "in three days", are in times.yaml.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

month_names: [styczeń, luty, marzec, kwiecień, maj, czerwiec, lipiec, sierpień, wrzesień, październik, listopad, grudzień]
months_in_dates: [stycznia, lutego, marca, kwietnia, maja, czerwca, lipca, sierpnia, września, października, listopada, grudnia]
weekday_names: [niedziela, poniedziałek, wtorek, środa, czwartek, piątek, sobota]
layout: "{day} {month} {year}"
short_layout: "{day} {month}"
either_order_in: [US]
ordinal_years: true

months: {1: [styczniu, styczniem, sty], 2: [lutym, lut], 3: [marcu, marcem, mar], 4: [kwietniu, kwietniem, kwi], 5: [maju, majem], 6: [czerwcu,
  czerwcem, cze], 7: [lipcu, lipcem, lip], 8: [sierpniu, sierpniem, sie], 9: [wrześniu, wrześniem, wrz], 10: [październiku, październikiem, paź],
  11: [listopadzie, listopadem, lis], 12: [grudniu, grudniem, gru]}
# Without its accent, "mają" ("they have") is written as "maja".
word_months: [maja, lis, sie]
the: [dnia, dzień, w dniu]
before_year: [w, w roku]
of: [roku]
within: [w, we]
on: [w, we, na]
cues: [na, do, od]
figure_cues: ["urodzenia{| to}", "urodzi{łem|łam} się"]
past_cues: ["urodzi{łem|łam} się", "urodzon{y|a}", "zapłaci{łem|łam}", ubiegłego, zeszłego, "{ostatni|zeszł|ubiegł}e"]
after_day: [o, około, i, a, lub, albo, do, od, na, w, we, po, przed, z, jeśli, ale, to, jest, będzie, pasuje, może, proszę, poproszę, dziękuję, mi,
  rano, wieczorem]
after_year: [roku, rok, r, r.]
range_openers: [od, między, pomiędzy]
range_links: [do, i, a, lub, albo]
list_links: [i, a, lub, albo]

of_month: {-1: ["{zeszłego|ubiegłego|poprzedniego} miesiąca"], 0: ["{tego|bieżącego} miesiąca"], 1: ["{przyszłego|następnego} miesiąca"]}
relative_month: {-1: ["{zeszłego|ubiegłego} miesiąca"], 0: ["{|tego }miesiąca"], 1: ["{przyszłego|następnego} miesiąca"]}
relative_year: {-1: ["{zeszł|ubiegł}{ego|ym} roku"], 0: ["{tego|tym|bieżącego} roku"], 1: ["{przyszł|następn}{ego|ym} roku"]}
relative_days: {-2: przedwczoraj, -1: [wczoraj, dniu wczorajszym], 0: [dziś, dzisiaj, dniu dzisiejszym],
  1: [jutro, jutra, dniu jutrzejszym], 2: [pojutrze]}
now: [teraz, zaraz, od razu]

weekdays: {0: "niedz{|ielę|ieli}", 1: "pon{|iedziałku|iedziałkiem}", 2: "wt{|orku|orkiem}", 3: "śr{|odę|ody|odzie}", 4: "czw{|artku|artkiem}",
  5: [pt, "piąt{ku|kiem}"], 6: "sob{|otę|oty|ocie}"}
word_weekdays: [niedz, pon, wt, śr, czw, pt, sob]
before_weekday:
  this: [ten, tę, ta, tego, tej]
  coming: ["najbliższ{y|a|ego|ej}"]
  next: ["{przyszł|następn}{y|a|ego|ej}"]
  last: ["{zeszł|ubiegł|minion}{y|a|ego|ej}", "ostatni{|a|ego|ej}"]
  this_week: ["tym tygodniu {w|we}"]
  next_week: ["{przyszłym|następnym} tygodniu {w|we}"]
  last_week: ["{zeszłym|ubiegłym} tygodniu {w|we}"]
after_weekday:
  this_week: [w tym tygodniu]
  next_week: ["w {przyszłym|następnym} tygodniu"]
  last_week: ["w {zeszłym|ubiegłym} tygodniu"]
not_one_day: ["każd{y|a|ego|ej}", co]
day_beside: {-1: dzień przed, 1: dzień po}
beside: {-1: przed, 1: po}
weekday_plurals: {0: niedziele, 1: poniedziałki, 2: wtorki, 3: środy, 4: czwartki, 5: piątki, 6: soboty}
in_week_of: [w tygodniu od]
in_weeks: [za]
weeks: [tydzień, tygodnie, tygodni]
nights: [noc, noce, nocy]

holidays: {01-01: nowy rok, 01-06: trzech króli, 11-01: wszystkich świętych, 12-24: "wigili{a|ę|i}", 12-25: [boże narodzenie, bożego narodzenia,
  bożym narodzeniu], 12-31: "sylwest{er|ra}"}
feasts:
  - {easter: true, names: [wielkanoc, wielkanocy, niedziela wielkanocna]}
  - {easter: true, plus: 1, names: [poniedziałek wielkanocny, lany poniedziałek]}
  - {easter: true, plus: -2, names: wielki piątek}
  - {easter: true, plus: 60, names: [boże ciało, bożego ciała]}
  - {easter: true, plus: -3, names: wielki czwartek}
  - {easter: true, plus: -1, names: ["wielk{a sobota|ą sobotę}"]}
  - {easter: true, plus: -7, names: ["niedziel{a palmowa|ę palmową}"]}
  - {easter: true, plus: -46, names: ["środ{a popielcowa|ę popielcową}"]}
  - {easter: true, plus: -52, names: tłusty czwartek}
  - {easter: true, plus: 49, names: zielone świątki}
  - {month: 11, weekday: 4, nth: 4, plus: 1, names: [czarny piątek, black friday]}
  - {month: 11, weekday: 4, nth: 4, plus: 4, names: cyber monday}
  - {month: 3, day: 8, names: dzień kobiet}
  - {month: 4, day: 22, names: dzień ziemi}
  - {month: 2, day: 14, names: walentynki}
  - {month: 5, day: 1, names: święto pracy}
  - {month: 5, day: 26, names: dzień matki}
  - {month: 6, day: 1, names: dzień dziecka}
  - {month: 6, day: 23, names: dzień ojca}
  - {month: 11, day: 11, names: ["{święto|dzień} niepodległości"]}
  - {month: 12, day: 6, names: mikołajki}
last: ["ostatni{|a|ego|ej}"]
last_day_of: [ostatni dzień, ostatniego dnia, ostatniego]
end_of: [koniec, końca]
roughly: [pod]

ranges:
  layouts: {between: "od {first} do {last}", from: "od {first}", until: "do {last}"}
  openers: [od, między, pomiędzy]
  links: [do]
  between: [między, pomiędzy]
  and: [a, i]
  for: [na, przez]
  before: {from: [od, począwszy od, najwcześniej], after: [po], until: [do, najpóźniej, najpóźniej do], before: [przed]}
  after: {from: [lub później], until: [lub wcześniej]}
  periods:
    week -1: ["{zeszł|ubiegł|poprzedn}{y tydzień|ym tygodniu|ego tygodnia}"]
    week 0: [ten tydzień, tym tygodniu, tego tygodnia]
    week 1: ["{przyszł|następn}{y tydzień|ym tygodniu|ego tygodnia}"]
    weekend -1: ["{zeszły|ubiegły|ostatni} weekend"]
    weekend 0: ["{ten |najbliższy |}weekend"]
    weekend 1: ["{przyszły|następny} weekend"]
    month -1: ["{zeszł|ubiegł}{y miesiąc|ym miesiącu|ego miesiąca}", poprzedni miesiąc, poprzednim miesiącu]
    month 0: [ten miesiąc, tym miesiącu, tego miesiąca]
    month 1: ["{przyszł|następn}{y miesiąc|ym miesiącu|ego miesiąca}"]
    quarter -1: ["zeszł{y kwartał|ym kwartale}"]
    quarter 0: [ten kwartał, tym kwartale]
    quarter 1: ["przyszł{y kwartał|ym kwartale}"]
    year -1: ["{zeszł|ubiegł}{y rok|ym roku|ego roku}"]
    year 0: [ten rok, tym roku, tego roku]
    year 1: ["{przyszł|następn}{y rok|ym roku|ego roku}"]
  rolling: {1: ["{najbliższ|następn|kolejn}{e|ych}", w ciągu], -1: ["ostatni{e|ch}"]}
  thirds: {early: [początek, początku], middle: [połowa, połowie, połowy], late: [koniec, końca, końcu]}
  rest: ["reszt{a|ę}"]
  quarters: {1: "pierwsz{y kwartał|ym kwartale}", 2: "drug{i kwartał|im kwartale}", 3: "trzec{i kwartał|im kwartale}",
    4: "czwart{y kwartał|ym kwartale}"}
  week_of: [tydzień, tygodniu]
