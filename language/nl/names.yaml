# The words around a person's name. There is no list of names.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

cues: [naam is, ik heet, op naam van, onder de naam, achternaam is, voornaam is, familienaam is, "naam:"]
titles: [meneer, mijnheer, de heer, dhr, dhr., mevrouw, mevr, mevr., mw, mw., dokter, dr, dr.]
capital_cues: [ik ben, met, spreekt met, dit is, het is, hier is, naam, achternaam]
weak_cues: [ik ben, met]
after: [is de naam, is mijn naam]
after_full: [hier]
spelled: [gespeld, gespeld als, dat is, dat schrijf je, dat spel je]
particles: [van, de, der, den, ten, ter, te, het, in, op, el, al]

not_names: [ik, jij, je, u, hij, zij, ze, wij, we, mij, me, mijn, uw, het, een, dit, dat, deze, die, er, hier, daar, wat, wie, hoe, waar, wanneer,
  waarom, welke, is, ben, bent, zijn, was, heb, hebt, heeft, kan, kunt, wil, wilt, zou, moet, mag, en, of, maar, als, dus, omdat, in, op, te, met,
  voor, naar, aan, bij, om, over, niet, geen, nee, ja, jawel, ok, oké, okay, goed, prima, nou, hallo, hoi, dag, goedemorgen, goedemiddag,
  goedenavond, doei, bedankt, dank, alstublieft, alsjeblieft, graag, sorry, pardon, naam, achternaam, voornaam, heet, gespeld, spreekt, spreken,
  weet, snap, begrijp, zeg, zei, wacht, stop, herhaal, herhalen, annuleren, wijzigen, betalen, help, hulp, medewerker, mens, iemand, niemand,
  niets, niks, nooit, alleen, ook, heel, misschien, nog, even, fout, verkeerd, klopt, klant, rekening, factuur, kaart, nummer, bestelling,
  afspraak, reservering, saldo, probleem, moment, momentje, nu, vandaag, morgen, gisteren, "{zon|maan|dins|woens|donder|vrij|zater}dag", twee,
  drie, vier, vijf, zes, zeven, acht, negen, tien, euro, alles, de rekening, de factuur, de naam]
