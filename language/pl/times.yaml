# Times of day, and lengths of time.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

clock:
  layouts: {midnight: "15:04 w nocy", morning: "3:04 rano", noon: "15:04 w południe", afternoon: "15:04"}

  # An hour is a feminine ordinal: "trzecia", "o trzeciej".
  hours: {1: "pierwsz{a|ej}", 2: "drug{a|iej}", 3: "trzeci{a|ej}", 4: "czwart{a|ej}", 5: "piąt{a|ej}", 6: "szóst{a|ej}", 7: "siódm{a|ej}",
    8: "ósm{a|ej}", 9: "dziewiąt{a|ej}", 10: "dziesiąt{a|ej}", 11: "jedenast{a|ej}", 12: "dwunast{a|ej}", 13: "trzynast{a|ej}",
    14: "czternast{a|ej}", 15: "piętnast{a|ej}", 16: "szesnast{a|ej}", 17: "siedemnast{a|ej}", 18: "osiemnast{a|ej}", 19: "dziewiętnast{a|ej}",
    20: "dwudziest{a|ej}", 21: "dwudziest{a|ej} pierwsz{a|ej}", 22: "dwudziest{a|ej} drug{a|iej}", 23: "dwudziest{a|ej} trzeci{a|ej}",
    24: "dwudziest{a|ej} czwart{a|ej}"}
  cues: [o, na, około, koło, "godzin{a|ie|ę|y}", godz, godz.]
  named_hours: {12: [w południe, południe, południa], 0: [północ, północy]}
  now: [teraz, zaraz]

  # "Kwadrans po trzeciej", "za pięć trzecia" and "wpół do trzeciej", which is 2:30.
  named_minutes: {15: kwadrans}
  minutes: ["minut{|a|ę|y}", min]
  past_or_to: {1: po, -1: przed}
  surely_time: [po, przed]
  before_minutes: {-1: za}
  before_hour: {-30: [wpół do, w pół do, pół do]}

  after_time: &parts
    forenoon: [rano, z rana, przed południem]
    morning: [nad ranem]
    midday: [w południe]
    afternoon: [po południu, popołudniu]
    evening: [wieczorem, wieczór]
    night: [w nocy]
  parts_of_day: *parts
  not_part_of_day: [dobry]

  after_bare: [jutro, dziś, dzisiaj, pojutrze]
  not_before: [dnia]
  length_cues: [przez]
  alternatives: ["-", lub, albo]
  range_openers: [od, między]
  range_links: [do, a]

lengths:
  units:
    second: ["sekund{|a|ę|y}"]
    minute: ["minut{|a|ę|y}", min]
    quarter_hour: ["kwadrans{|e|a}"]
    hour: ["godzin{|a|ę|y}", godz, h]
    day: [dzień, dni, dnia, "dob{a|ę|y}", noc, noce, nocy]
    week: [tydzień, "tygodni{|e|a}"]
    month: ["miesiąc{|e|a}", miesięcy]
    year: [rok, roku, lata, lat]
  # "Za tydzień" is in one week.
  singles: ["minut{a|ę}", kwadrans, "godzin{a|ę}", dzień, "dob{a|ę}", tydzień, miesiąc, rok]
  counts: {0.5: pół}
  and: [i]
  ahead: {1: [za, za około, za jakieś]}
  ago: {-1: temu, 1: od teraz}
  from: {1: [od, po], -1: przed}

  names:
    year: {one: rok, few: lata, many: lat}
    month: {one: miesiąc, few: miesiące, many: miesięcy}
    day: {one: dzień, many: dni}
    hour: {one: godzina, few: godziny, many: godzin}
    minute: {one: minuta, few: minuty, many: minut}
    second: {one: sekunda, few: sekundy, many: sekund}
  join: " i "
  ranges: ["-", lub, albo, do]
  idioms: [dzień, godzina, rok]
  not_for: [temu]

ranges:
  layouts: {between: "od {first} do {last}", from: "po {first}", until: "przed {last}", at: "o {first}"}
  openers: [od, między, pomiędzy]
  links: [do]
  between: [między, pomiędzy]
  and: [a, i]
  for: [przez, na]
  before: {from: [po, od, najwcześniej], until: [przed, do, najpóźniej]}
  after: {from: [lub później], until: [lub wcześniej]}
  parts:
    00:00-23:59: [o dowolnej porze, o każdej porze, cały dzień, kiedykolwiek]
    06:00-09:00: [wcześnie rano, z samego rana]
    06:00-12:00: [rano, z rana, przed południem, przedpołudnie]
    12:00-18:00: [po południu, popołudniu, popołudnie]
    13:00-15:00: [wczesnym popołudniem]
    16:00-18:00: [późnym popołudniem]
    18:00-22:00: [wieczorem, wieczór]
  articles: [o, około, "{|o }godzin{a|ie|y}", godz, godz.]
  day_links: [w, we]
