# Examples for the conformance test, which docs/adding-a-language.md describes. Today is Tuesday 9 March 2027, at 10:00.

entities:
  - entity: {type: number}
    tag: nl-NL
    examples: |
      vierentwintig => 24
      tweehonderdtweeëntwintig => 222
      twaalfhonderd => 1200
      drieduizend vijfhonderdenzes => 3506
      tweeënhalf => 2.5
      anderhalf miljoen => 1500000
      een vraag =>
      vijf en drie kwart miljard => 5750000000
      twee miljard en een half miljoen => 2000500000
  - entity: {type: ordinal}
    tag: nl-NL
    examples: |
      de eenentwintigste => 21
      de 3e => 3
  - entity: {type: digits, length: 6}
    tag: nl-NL
    examples: |
      ? nul zeven, dubbel drie, achtenveertig => 073348
  - entity: {type: code}
    tag: nl-NL
    examples: |
      ? de A van Anton, Bernard, twaalf => AB12
  - entity: {type: money}
    tag: nl-NL
    examples: |
      tweeënveertig euro vijftig => 42.50
      € 42,- => 42
      vijftig cent => 0.50
  - entity: {type: date}
    tag: nl-NL
    examples: |
      vijf april negentienhonderdvijfentachtig => 1985-04-05
      drie mei negentien negentig => 1990-05-03
      volgende week donderdag => 2027-03-18
      maandagmorgen => 2027-03-15
      morgenmiddag => 2027-03-10
      morgen over een week => 2027-03-17
      tweede paasdag => 2027-03-29
      de eerste vrijdag van mei => 2027-05-07
      de vijfde maandag van mei => 2027-05-31
      ik kom op vr => 2027-03-12
      2 oktober in het jaar 2016 => 2016-10-02
      in 2016 op 2 oktober => 2016-10-02
      de eerste dag van mei => 2027-05-01
      volgende week, vrijdag => 2027-03-19
      vrijdag in de volgende week => 2027-03-19
      vrijdag van de vorige week => 2027-03-05
      ik kom de zevenentwintigste => 2027-03-27
      volgend jaar met Pasen => 2028-04-16
      afgelopen kerst => 2026-12-25
      maandag de 8e => 2027-03-08
      deze 2 maart => 2027-03-02
      op zwarte vrijdag => 2027-11-26
      1 juli, 17 => 2027-07-01|2017-07-01
      over twee weken vanaf mei =>
      de vijfde maandag van april =>
  - entity: {type: time}
    tag: nl-NL
    examples: |
      om half drie => 02:30|14:30
      tien voor half drie 's middags => 14:20
      kwart over acht 's avonds => 20:15
      vrijdagavond om half twaalf => 23:30
      om 14.30 uur => 14:30
      over een kwartier => 10:15
  - entity: {type: time}
    tag: nl-BE
    examples: |
      twintig na drie in de namiddag => 15:20
      om 15u30 => 15:30
  - entity: {type: duration}
    tag: nl-NL
    examples: |
      anderhalf uur => PT1H30M
      drie kwartier => PT45M
  - entity: {type: date_range}
    tag: nl-NL
    examples: |
      volgende week => 2027-03-15/2027-03-21
      van 3 tot en met 12 mei => 2027-05-03/2027-05-12
  - entity: {type: time_range}
    tag: nl-NL
    examples: |
      tussen twee en vier uur => 14:00/16:00
      donderdagochtend => 2027-03-11T06:00/2027-03-11T12:00
  - entity: {type: phone}
    tag: nl-NL
    examples: |
      nul zes, twaalf vierendertig zesenvijftig achtenzeventig => +31612345678
  - entity: {type: email}
    tag: nl-NL
    examples: |
      ? jan punt jansen apenstaartje example punt nl => jan.jansen@example.nl
  - entity: {type: name}
    tag: nl-NL
    examples: |
      u spreekt met Anna van der Berg => Anna van der Berg
      ? mijn naam is Jansen, J A N dubbel S E N => Janssen
      ? ik weet het niet =>
  - entity: {type: address}
    tag: nl-NL
    examples: |
      ? ik woon op Kerkstraat 12a, 1017 GC Amsterdam => Kerkstraat 12A, 1017 GC Amsterdam
  - entity: {type: yes_no}
    tag: nl-NL
    examples: |
      ? ja, dat klopt => yes
      ? dat is niet goed => no
      ? geen idee =>
  - entity: {type: number}
    tag: nl-NL
    examples: |
      één kaartje => 1
      twee derde =>
  - entity: {type: date}
    tag: nl-NL
    examples: |
      op 12-4 => 2027-04-12
