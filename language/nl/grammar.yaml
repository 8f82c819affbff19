# Model-written. The small words that give a sentence its shape. See the English file.

fillers: [eh, ehm, uh, ah, oh, ok, oké, nou, dus, alstublieft, alsjeblieft, aub, graag, bedankt, dank u, dank u wel, dank je, dank je wel,
  dankjewel, hallo, hoi, ja, nee, sorry, pardon, helaas, nu, hoor]
courtesies: [dat, is, het, was, de, een, op, om, in, voor, goed, prima, heel, erg, alles, klopt, ik, ben, denk, we, wij, zijn, mijn,
  doe maar, verder, niets, niks, dag, doei, tot ziens]
thanks: [alstublieft, alsjeblieft, aub, graag, bedankt, dank u, dank u wel, dank je, dank je wel, dankjewel]
articles: [de, het, een, mijn, mn, onze, ons, uw, deze, dit]
common: [het, een, ik, mijn, wat, hoe, hoeveel, waar, wanneer, wil, graag, kan, kunt, voor, met, van, niet, heb, hallo, jullie, zijn,
  bedankt, alstublieft]

questions: [wat, wanneer, waar, wie, hoe, hoeveel, welk, welke, waarom, tot hoe, is er, zijn er, is het, heeft u, hebben jullie,
  zijn jullie, bent u, kost, kunt u me vertellen, trouwens]
changes_of_mind: [liever, eigenlijk, toch liever, laat maar, vergeet, bij nader inzien]
corrections: [nee, niet, liever, toch, sorry, wacht, oeps, ik bedoel, ik bedoelde, ik zei, maak er, doe maar, doe toch maar, verander,
  eigenlijk, bij nader inzien]
declines: [geen, geen van beide, geen enkele, niets, niks, verder niets, verder niks, dat is alles, dat was het, dat was alles, dat is het]
alternatives: [of]
day_parts: [ochtends, morgens, middags, avonds, nachts, ochtend, middag, avond, middernacht]
roles:
  van: [van, vertrek, herkomst]
  naar: [naar, bestemming, aankomst]
  tot: [tot]

joins: [en, maar, daarna, bovendien, en ook, en dan, verder]
restarts: [ik wil alleen, ik wilde alleen, ik hoef alleen, kunt u, wat is mijn, hoe laat]
topics: [omdat, want, over, vanwege, terwijl]

negations: [niet, geen, nooit, niemand, reeds]
after_verbs: [niet, nooit]
refusals: [wil niet, wilde niet, wil geen, hoef niet, hoef geen, hoeft niet, ga niet, bel niet voor, bel niet over, liever niet,
  liever geen, weiger te]
helpers: [meer, te, nog, me, laten, kunnen, helemaal, meteen, nu, op tijd, geld om te, in staat]
troubles: [probleem, problemen, fout, foutmelding, vergeten, moeite, storing, mislukt, kapot, defect]
absences: [geen]
faults: [lek, gaslek, lekkage, gaslucht, noodgeval, spoed, storing, probleem, brand, fout, ongeluk, schade, fraude, klacht]
undoing: [annuleren, opzeggen, afzeggen, sluiten, stoppen, stopzetten, verwijderen, beëindigen, retourneren]
reversals: [de, ont]
same_actions:
  - [betalen, betaal, betaalt, betaald, betaling, voldoen, afrekenen]
  - [verliezen, verloren, kwijt, kwijtgeraakt]
  - [stelen, gestolen, gejat, diefstal]
  - [annuleren, annuleer, geannuleerd, opzeggen, opgezegd, afzeggen, beëindigen]
  - [boeken, geboekt, reserveren, reserveer, inplannen]
  - [blokkeren, blokkeer, geblokkeerd]
  - [wijzigen, gewijzigd, veranderen, aanpassen]
  - [overmaken, overgemaakt, overboeken, overschrijven, sturen]
  - [kopen, gekocht, bestellen, besteld]

# Other words may come between these and their "niet".
inabilities: [kan, kon, lukt, vind]
subjects: [ik, mijn, we, wij, gisteren, het, de, er, iemand, vorige]
wishes: [wil, wilde, willen, graag, moet, nodig, zou, alstublieft, kan ik, kunt u, mag ik]

# What a caller calls a slot of each type, to change it. Here an apostrophe is left out.
type_names:
  date: [datum, dag]
  time: [tijd, tijdstip]
  money: [bedrag]
  name: [naam]
  address: [adres]
  phone: [telefoonnummer]
  email: [mail, mailadres]
