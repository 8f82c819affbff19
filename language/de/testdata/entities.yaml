# Examples for the conformance test, which docs/adding-a-language.md describes. Today is Tuesday 9 March 2027, at 10:00.

entities:
  - entity: {type: date_range}
    tag: de
    examples: |
      nächste Woche => 2027-03-15/2027-03-21
      von Freitag bis Montag => 2027-03-12/2027-03-15
      Anfang Mai => 2027-05-01/2027-05-10
  - entity: {type: time_range}
    tag: de
    examples: |
      morgen Nachmittag => 2027-03-10T12:00/2027-03-10T18:00
      zwischen zwei und vier Uhr => 14:00/16:00
      ab 15 Uhr => 15:00/23:59
  - entity: {type: address}
    tag: de-DE
    examples: |
      ? ich wohne in der Hauptstraße 5a, 10115 Berlin => Hauptstraße 5A, 10115 Berlin
      ? Berliner Straße zwölf in Köln => Berliner Straße 12, Köln
  - entity: {type: yes_no}
    tag: de
    examples: |
      ? ja genau => yes
      ? das stimmt nicht => no
      ? das ist nicht richtig => no
      ? vielleicht =>
  - entity: {type: number}
    tag: de-DE
    examples: |
      zweihundertdreiundzwanzig => 223
      eintausendeins => 1001
      zweieinhalb => 2.5
      1.500 => 1500
      ein Jahrhundert =>
      zwei und drei Viertel Millionen => 2750000
      eine Million und drei Viertel => 1750000
  - entity: {type: ordinal}
    tag: de
    examples: |
      die dritte => 3
  - entity: {type: digits, length: 4}
    tag: de
    examples: |
      null zwo dreiundvierzig => 0243
  - entity: {type: date}
    tag: de
    examples: |
      Guten Morgen, übermorgen bitte => 2027-03-11
      am 3. April => 2027-04-03
      am dritten Oktober neunzehnhundertneunzig => 1990-10-03
      am 4.5. => 2027-05-04
      24.12.2027 => 2027-12-24
      in einer Woche => 2027-03-16
      am 20. nächsten Monat => 2027-04-20
      am 1. Freitag im Mai => 2027-05-07
      der fünfte Montag im Mai => 2027-05-31
      ich komme am Fr. => 2027-03-12
      am 2. Oktober im Jahr 2016 => 2016-10-02
      ich komme am 2. 10. 2016 => 2016-10-02
      am ersten Tag im Mai => 2027-05-01
      nächste Woche, Freitag => 2027-03-19
      Freitag in der nächsten Woche => 2027-03-19
      Freitag der vergangenen Woche => 2027-03-05
      ich komme am siebenundzwanzigsten => 2027-03-27
      nächstes Jahr an Ostern => 2028-04-16
      letztes Weihnachten => 2026-12-25
      ich komme am 22.04 zurück => 2027-04-22
      Montag, den 8. => 2027-03-08
      diesen 2. März => 2027-03-02
      am Black Friday => 2027-11-26
      am 1. Juli, 17 => 2027-07-01|2017-07-01
      in zwei Wochen ab Mai =>
      der fünfte Montag im April =>
  - entity: {type: time}
    tag: de
    examples: |
      um halb vier => 03:30|15:30
      fünf vor halb acht abends => 19:25
      Viertel nach neun morgens => 09:15
      um 14 Uhr 30 => 14:30
      zwölf Uhr mittags => 12:00
      für vier Personen =>
  - entity: {type: money}
    tag: de-DE
    examples: |
      zwölf Euro fünfzig => 12.50
  - entity: {type: email}
    tag: de
    examples: |
      ? anna unterstrich b at example punkt de => anna_b@example.de
  - entity: {type: number}
    tag: de
    examples: |
      zweiundvierzig => 42
      anderthalb Millionen => 1500000
  - entity: {type: ordinal}
    tag: de
    examples: |
      der hundertdritte => 103
  - entity: {type: time}
    tag: de-AT
    examples: |
      um viertel drei => 02:15|14:15
      dreiviertel drei nachmittags => 14:45
  - entity: {type: time}
    tag: de
    examples: |
      halb zwölf abends => 23:30
      Montagmorgen um halb zwölf => 11:30
  - entity: {type: date}
    tag: de-AT
    examples: |
      am dritten Feber => 2028-02-03
      Montagmorgen => 2027-03-15
  - entity: {type: money}
    tag: de-CH
    examples: |
      zwölf Franken fünfzig => 12.50
      Fr. 1'250.- => 1250
  - entity: {type: duration}
    tag: de
    examples: |
      anderthalb Stunden => PT1H30M
      eine Viertelstunde => PT15M
      eine Dreiviertelstunde => PT45M
  - entity: {type: code}
    tag: de
    examples: |
      ? B wie Berta, Ypsilon, zwölf => BY12
  - entity: {type: name}
    tag: de
    examples: |
      mein Name ist Ursula von der Heide => Ursula von der Heide
      ? Meier, Martha Anton Ida Emil Richard => Maier
      ? Jan Muller, M Ü Doppel L E R => Jan Müller
      ? ich weiß nicht =>
  - entity: {type: email}
    tag: de
    examples: |
      ? müller at example punkt de => mueller@example.de
  - entity: {type: date}
    tag: de-DE
    examples: |
      am dritten fünften => 2027-05-03
      nächstes Jahr am 5. Mai => 2028-05-05
      in zwei Wochen am Freitag => 2027-03-26
      am frühen Morgen =>
