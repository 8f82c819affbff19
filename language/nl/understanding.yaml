# Model-written. What the intent classifier and the search of documents know of the language. See the English file.

stop_words: [de, het, een, dit, dat, die, deze, er, ik, me, mij, mijn, we, wij, ons, u, uw, je, jij, jullie, is, ben, bent, zijn, heb,
  heeft, hebben, te, van, voor, met, in, om, bij, en, of, wat, hoe, wil, wilde, zou, willen, graag, kan, kunt, kun, kunnen, mag, even, eens,
  alstublieft, alsjeblieft, hallo]
openers: [hallo, hoi, goedemorgen, goedemiddag, goedenavond, goedendag, eh, ehm, nou, ja, dus, sorry]
contractions: {mn: mijn, zn: zijn, aub: alstublieft}
synonyms:
  - [betalen, betaald, betaling, voldoen, afrekenen]
  - [rekening, factuur, nota]
  - [annuleren, annuleer, geannuleerd, afzeggen]
  - [opzeggen, opgezegd, beëindigen, stopzetten]
  - [wijzigen, gewijzigd, veranderen, aanpassen]
  - [boeken, reserveren, reserveer, inplannen]
  - [sturen, versturen, opsturen, verzenden]
  - [verloren, kwijt, kwijtgeraakt]
  - [blokkeren, blokkeer, geblokkeerd]
  - [kapot, defect, stuk]
  - [repareren, reparatie, herstellen]
  - [monteur, technicus, technieker]
  - [verhuizen, verhuis, verhuisd, verhuizing]
  - [open, geopend]
  - [sluiten, gesloten, dicht]

frames: [wat is mijn, wat is de, hoe kan ik, hoeveel is, waar is de, wanneer is het, ik wil een, ik wil graag, ik heb een, kunt u,
  vertel me, ik zou graag willen, ik wil weten, mag ik]
small_talk:
  - [hallo, hoi, goedemorgen, goedemiddag, hoe gaat het]
  - [doei, tot ziens, fijne dag]
  - [bedankt, dank u wel]
  - [ja, oké]
  - [nee, niets]
  - [wie ben je, hoe heet je, ben je een robot, hoe oud ben je]
  - [help, wat kun je, ik heb een vraag]
  - [vertel een mop, zing een liedje]
  - [wat voor weer is het, gaat het morgen regenen]
  - [hoe laat is het, welke dag is het vandaag]

question_words: [de, het, een, dit, dat, die, er, ik, me, mij, mijn, u, uw, je, jullie, is, zijn, heb, heeft, hebben, te, van, voor, met,
  in, op, om, bij, aan, en, of, als, wat, wie, welk, welke, waar, wanneer, hoe, hoeveel, waarom, wil, graag, weten, kan, kunt, moet, mag,
  iets, alstublieft, hallo, bedankt]
