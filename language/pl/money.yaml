# Amounts of money. The shared folder has the codes, the signs and the usual names.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

currencies:
  PLN: ["złot{y|e|ych|ego|ymi}", "złotów{ka|kę|ki|ek}", złoty polski, złote polskie, złotych polskich]
  USD CAD AUD NZD SGD HKD: ["dolar{|a|y|ów}"]
  GBP: ["funt{|a|y|ów}", funt szterling, funty szterlingi, funtów szterlingów]
  CHF: ["frank{|a|i|ów}", frank szwajcarski, franki szwajcarskie, franków szwajcarskich]
  # Other currencies. Their full names are from Unicode CLDR (https://www.unicode.org/license.txt).
  JPY: [jen, jeny, jenów, jen japoński, jeny japońskie, jenów japońskich]
  CNY: [juan, juany, juanów, juan chiński, juany chińskie, juanów chińskich]
  RUB: [rubel, ruble, rubli, rubel rosyjski, ruble rosyjskie, rubli rosyjskich]
  CZK SEK NOK DKK: [korona, korony, koron]
  HUF: [forint, forinty, forintów, forint węgierski, forinty węgierskie, forintów węgierskich]
  UAH: [hrywna, hrywny, hrywien, hrywna ukraińska, hrywny ukraińskie, hrywien ukraińskich]
  USD: [dolar amerykański, dolary amerykańskie, dolarów amerykańskich]
  CAD: [dolar kanadyjski, dolary kanadyjskie, dolarów kanadyjskich]
  AUD: [dolar australijski, dolary australijskie, dolarów australijskich]
  NZD: [dolar nowozelandzki, dolary nowozelandzkie, dolarów nowozelandzkich]
  SGD: [dolar singapurski, dolary singapurskie, dolarów singapurskich]
  HKD: [dolar hongkoński, dolary hongkońskie, dolarów hongkońskich]
  INR: [rupia indyjska, rupie indyjskie, rupii indyjskich]
  KRW: [won południowokoreański, wony południowokoreańskie, wonów południowokoreańskich]
  MXN: [peso meksykańskie, pesos meksykańskie, pesos meksykańskich]
  ARS: [peso argentyńskie, pesos argentyńskie, pesos argentyńskich]
  COP: [peso kolumbijskie, pesos kolumbijskie, pesos kolumbijskich]
  CLP: [peso chilijskie, pesos chilijskie, pesos chilijskich]
  UYU: [peso urugwajskie, pesos urugwajskie, pesos urugwajskich]
  PEN: [sol peruwiański, sole peruwiańskie, soli peruwiańskich]
  BRL: [real brazylijski, reale brazylijskie, reali brazylijskich]
  CZK: [korona czeska, korony czeskie, koron czeskich]
  RON: [lej rumuński, leje rumuńskie, lejów rumuńskich]
  SEK: [korona szwedzka, korony szwedzkie, koron szwedzkich]
  NOK: [korona norweska, korony norweskie, koron norweskich]
  DKK: [korona duńska, korony duńskie, koron duńskich]
  TRY: [lira turecka, liry tureckie, lir tureckich]
  ZAR: [rand południowoafrykański, randy południowoafrykańskie, randów południowoafrykańskich]
  MAD: [dirham marokański, dirhamy marokańskie, dirhamów marokańskich]
cents:
  PLN: ["grosz{|a|e|y}", gr]
  EUR USD CAD AUD: ["{|euro}cent{|a|y|ów}"]
  GBP: ["pens{|a|y|ów}"]

cents_links: [i]
alternatives: [lub, albo]
ranges: [do, lub, albo, "-"]
unnumbered: {1: ["złotów{ka|kę}"]}
not_money: [procent, osób, osoby, razy]

cards:
  ending: o numerze kończącym się na {digits}
  expiry_cues: [ważna do, data ważności, data ważności to, wygasa, wygasa w]
  expiry_links: [łamane przez, łamane na, ukośnik, przez]
