# Examples for the conformance test, which docs/adding-a-language.md describes. Today is Tuesday 9 March 2027, at 10:00.

entities:
  - entity: {type: number}
    tag: it-IT
    examples: |
      duecentotrentatré => 233
      centottantuno => 181
      milleduecentocinquanta => 1250
      due milioni trecentomila => 2300000
      tre virgola quattordici => 3.14
      un milione e mezzo => 1500000
      un attimo =>
      Milano =>
      cinque e tre quarti miliardi => 5750000000
      un miliardo e mezzo milione => 1000500000
      vent'anni => 20
  - entity: {type: ordinal}
    tag: it-IT
    examples: |
      la ventitreesima => 23
      il 3° => 3
  - entity: {type: digits, length: 6}
    tag: it-IT
    examples: |
      ? zero sette, doppio tre, quarantotto => 073348
  - entity: {type: code}
    tag: it-IT
    examples: |
      ? A come Ancona, bi, zeta, centoventi => ABZ120
  - entity: {type: money}
    tag: it-IT
    examples: |
      quarantadue euro e cinquanta => 42.50
      ? quarantadue e cinquanta => 42.50
      un centesimo => 0.01
      € 1.234,56 => 1234.56
      tre milioni di dollari => 3000000 USD
  - entity: {type: date}
    tag: it-IT
    examples: |
      l'otto marzo duemilaventotto => 2028-03-08
      il primo maggio => 2027-05-01
      l'11 aprile del 1985 => 1985-04-11
      lunedì prossimo => 2027-03-15
      tra due settimane => 2027-03-23
      tre giorni fa => 2027-03-06
      dopodomani alle tre => 2027-03-11
      a Pasquetta => 2027-03-29
      l'ultimo venerdì di maggio => 2027-05-28
      il 20 il mese prossimo => 2027-04-20
      il primo venerdì di maggio => 2027-05-07
      il quinto lunedì di maggio => 2027-05-31
      il 2 ottobre nell'anno 2016 => 2016-10-02
      nel 2016, il 2 ottobre => 2016-10-02
      torno il 2 / 10 / 2016 => 2016-10-02
      il primo giorno di maggio => 2027-05-01
      la prossima settimana, di venerdì => 2027-03-19
      venerdì della settimana seguente => 2027-03-19
      venerdì della settimana passata => 2027-03-05
      torno il ventisette => 2027-03-27
      l'anno prossimo a Pasqua => 2028-04-16
      lo scorso Natale => 2026-12-25
      torno il 22.04 => 2027-04-22
      lunedì 8 => 2027-03-08
      questo 2 marzo => 2027-03-02
      il venerdì nero => 2027-11-26
      il 1 luglio, 17 => 2027-07-01|2017-07-01
      tra due settimane da maggio =>
      il quinto lunedì di aprile =>
  - entity: {type: time}
    tag: it-IT
    examples: |
      alle tre e mezza del pomeriggio => 15:30
      all'una e un quarto => 01:15|13:15
      alle otto meno dieci di sera => 19:50
      a mezzogiorno e mezzo => 12:30
      il dieci alle quindici e trenta => 15:30
      tra mezz'ora => 10:30
  - entity: {type: duration}
    tag: it-IT
    examples: |
      un'ora e mezza => PT1H30M
      tre quarti d'ora => PT45M
  - entity: {type: date_range}
    tag: it-IT
    examples: |
      la prossima settimana => 2027-03-15/2027-03-21
      dal 3 all'11 maggio => 2027-05-03/2027-05-11
  - entity: {type: time_range}
    tag: it-IT
    examples: |
      dalle due alle quattro => 14:00/16:00
      domani pomeriggio => 2027-03-10T12:00/2027-03-10T18:00
  - entity: {type: phone}
    tag: it-IT
    examples: |
      tre quattro sette, dodici, trentaquattro, cinquecentosessantasette => +393471234567
  - entity: {type: email}
    tag: it-IT
    examples: |
      ? mario punto rossi chiocciola example punto it => mario.rossi@example.it
  - entity: {type: name}
    tag: it-IT
    examples: |
      mi chiamo Giulia De Luca => Giulia De Luca
      ? Mario Rosi, erre o doppia esse i => Mario Rossi
      ? non lo so =>
  - entity: {type: address}
    tag: it-IT
    examples: |
      ? abito in via Giuseppe Verdi 12, 20121 Milano => Via Giuseppe Verdi 12, 20121 Milano
      ? Via 4 Novembre 7, Roma => Via 4 Novembre 7, Roma
  - entity: {type: yes_no}
    tag: it-IT
    examples: |
      ? sì, va bene => yes
      ? non va bene => no
      ? non lo so =>
  - entity: {values: [conto corrente, piano 2]}
    tag: it-IT
    examples: |
      i conti correnti => conto corrente
      il piano due => piano 2
