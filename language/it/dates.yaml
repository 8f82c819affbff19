# Days of the calendar. Lengths of time, as in "in three days", are in times.yaml.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

month_names: [gennaio, febbraio, marzo, aprile, maggio, giugno, luglio, agosto, settembre, ottobre, novembre, dicembre]
weekday_names: [domenica, lunedì, martedì, mercoledì, giovedì, venerdì, sabato]
layout: "{day} {month} {year}"
short_layout: "{day} {month}"
first_day: 1º
either_order_in: [US]
cardinal_days: true

months: {1: gen, 2: feb, 3: mar, 4: apr, 5: mag, 6: giu, 7: lug, 8: ago, 9: [set, sett], 10: ott, 11: nov, 12: dic}
word_months: [mar, giu, ago, set]
the: [il, l', il giorno, giorno]
before_year: [nel, nell'anno]
at: [a, per]
of: [di, del, dell', dell'anno, del mese di, giorno di, giorno del mese di]
within: [di, del, nel, a, in, nell'anno]
on: [di]
cues: [entro, per, dal, fino al]
figure_cues: ["nat{o|a} il", "nascita{| è| è il}"]
past_cues: ["nat{o|a}{| il| l'}", pagato il, scorso, lo scorso]
after_day: [a, al, alle, all', e, o, per, verso, dalle, in, se, ma, va, andrebbe, sarebbe, è, mi, grazie, oppure, però, quindi, mattina,
  pomeriggio, sera, di mattina, di pomeriggio, di sera, del mese, fino, con, allora]
range_openers: [dal, da, tra, fra]
range_links: [al, all', a, e, o]
list_links: [e, o]

of_month: {-1: ["{del|il} mese scorso", dello scorso mese], 0: [di questo mese, del mese corrente], 1: "{del|il} {mese prossimo|prossimo mese}"}
relative_month: {-1: [mese scorso, scorso mese], 0: [mese, questo mese], 1: [mese prossimo, prossimo mese]}
relative_year: {-1: ["{dell'|l'}anno scorso", "{dello|lo} scorso anno"], 0: [quest'anno], 1: ["{dell'|l'}anno prossimo", "{il |}prossimo anno"]}
relative_days:
  -2: [l'altro ieri, altro ieri, ieri l'altro, l'altroieri, altroieri, avantieri]
  -1: [ieri]
  0: [oggi, quest'oggi, stamattina, stamani, stasera, stanotte, questa mattina, questo pomeriggio, questa sera]
  1: [domani, domattina]
  2: [dopodomani, dopo domani, domani l'altro]
plus_a_week: [a otto]
now: [adesso, ora, subito]

weekdays: {0: dom, 1: lun, 3: mer, 4: gio, 5: ven, 6: sab}
word_weekdays: [dom, lun, mer, gio, ven, sab]
before_weekday:
  this: ["quest{o|a}"]
  next: ["prossim{o|a}"]
  last: ["scors{o|a}"]
  this_week: [questa settimana]
  next_week: [settimana prossima, prossima settimana]
  last_week: [settimana scorsa, scorsa settimana]
after_weekday:
  next: ["prossim{o|a}", che viene]
  last: ["scors{o|a}", "passat{o|a}", precedente]
  this_week: ["{di |}questa settimana"]
  next_week: ["{della |la |}{settimana prossima|prossima settimana|settimana seguente}"]
  last_week: ["{della |la |}{settimana scorsa|scorsa settimana|settimana passata}"]
not_one_day: [ogni, tutti i, tutte le]
day_beside: {-1: ["giorno prima {di|del}"], 1: [giorno dopo]}
beside: {-1: [prima di, prima del, prima delle], 1: [dopo, dopo le]}
weekday_plurals: {0: domeniche, 1: lunedì, 2: martedì, 3: mercoledì, 4: giovedì, 5: venerdì, 6: sabati}
in_week_of: ["{della|nella} settimana {del|dell'}"]
in_weeks: [tra, fra]
weeks: ["settiman{a|e}"]
nights: ["nott{e|i}"]

holidays: {01-01: capodanno, 01-06: [epifania, l'epifania], 02-14: san valentino, 08-15: ferragosto, 11-01: ognissanti, 12-24: vigilia di natale,
  12-25: natale, 12-26: santo stefano, 12-31: san silvestro, 04-25: festa della liberazione, 05-01: "festa {del lavoro|dei lavoratori}",
  06-02: festa della repubblica, 10-31: halloween, 12-08: "{|l'}immacolata"}
feasts:
  - {easter: true, names: [pasqua, domenica di pasqua]}
  - {easter: true, plus: 1, names: [pasquetta, lunedì dell'angelo, lunedì di pasqua]}
  - {easter: true, plus: -2, names: venerdì santo}
  - {easter: true, plus: -7, names: domenica delle palme}
  - {easter: true, plus: -46, names: mercoledì delle ceneri}
  - {easter: true, plus: -3, names: giovedì santo}
  - {easter: true, plus: -1, names: sabato santo}
  - {easter: true, plus: -47, names: martedì grasso}
  - {easter: true, plus: -52, names: giovedì grasso}
  - {easter: true, plus: 49, names: pentecoste}
  - {month: 11, weekday: 4, nth: 4, plus: 1, names: [venerdì nero, black friday]}
  - {month: 11, weekday: 4, nth: 4, plus: 4, names: cyber monday}
  - {month: 3, day: 8, names: festa della donna}
  - {month: 4, day: 22, names: giornata della terra}
  - {month: 11, day: 2, names: giorno dei morti}
  - {month: 3, day: 19, names: festa del papà}
  - {month: 5, weekday: 0, nth: 2, names: festa della mamma}
last: ["{|l'}ultim{o|a}"]
last_day_of: ["{|l'}ultimo giorno {di|del}"]
end_of: [fine, fine del, fine di]
roughly: [verso, verso la]
every: [ogni]

ranges:
  layouts: {between: "dal {first} al {last}", from: "dal {first}", until: "fino al {last}"}
  openers: [da, dal, dall', dalla, tra, fra]
  links: [a, al, all', alla, "fino {a|al|all'}"]
  between: [tra, fra]
  and: [e]
  for: [per]
  before:
    from: ["{a partire |}{da|dal|dall'|dalla}", "non prima {di|del}"]
    after: [dopo]
    until: ["fino {a|al|all'|alla}", entro, non oltre]
    before: ["prima {di|del|dell'|della}"]
  after: {from: [in poi, in avanti], until: [al più tardi]}
  periods:
    week -1: ["{la |}{settimana scorsa|scorsa settimana|settimana passata}"]
    week 0: [questa settimana, in settimana]
    week 1: ["{la |}{settimana prossima|prossima settimana}"]
    weekend -1: ["scorso {fine settimana|weekend}", "{fine settimana|weekend} scorso"]
    weekend 0: ["{questo |nel |}{fine settimana|weekend}"]
    weekend 1: ["prossimo {fine settimana|weekend}", "{fine settimana|weekend} prossimo"]
    month -1: ["{il |}mese scorso", "{lo |}scorso mese"]
    month 0: [questo mese, mese corrente]
    month 1: ["{il |}{mese prossimo|prossimo mese}"]
    quarter -1: [scorso trimestre, trimestre scorso]
    quarter 0: [questo trimestre]
    quarter 1: [prossimo trimestre]
    year -1: ["{l'|dell'|}anno scorso", "{lo |}scorso anno"]
    year 0: [quest'anno]
    year 1: ["{l'|dell'|}anno prossimo", "{il |}prossimo anno"]
  rolling: {1: ["prossim{i|e}", entro], -1: ["ultim{i|e}", "scors{i|e}"]}
  thirds: {early: ["{|all'}inizio{| di| del| della}", primi di], middle: ["metà{| di| del| della}"], late: ["fine{| di| del| della}"]}
  rest: ["resto {di|del|della}"]
  quarters: {1: primo trimestre, 2: secondo trimestre, 3: terzo trimestre, 4: quarto trimestre}
  weekend_of: ["{fine settimana|weekend} {di|del}"]
  week_of: ["settimana {di|del}"]
