# Model-written. Whether a caller has finished, and whether one who speaks over the agent wants to. See the English file.

fillers: [ehm, euh, euhm]
hesitations: [eh, ehm, uh, uhm, euh, euhm]
backchannels: [ja, jawel, ok, oké, oke, okay, goed, is goed, prima, precies, juist, klopt, inderdaad, aha, oh, ach zo, ik snap het,
  ik begrijp het, duidelijk, bedankt, dank u, dank u wel, dank je, mhm, hm hm, ja hoor, mooi, top, zeker, natuurlijk]
objections: [stop, ho, wacht, moment, maar, nee, niet, fout, sorry, pardon, hallo, annuleren, medewerker, herhalen, doei]

# A verb's particle ends many sentences, so "aan", "af", "in", "op", "uit" and "voor" are not among these.
dangling: [de, mijn, m'n, onze, uw, elke, en, of, maar, want, omdat, als, tenzij, naar, met, vanaf, tussen, zonder, sinds, te, apenstaartje,
  streepje]
loose: [een, van, dus, namelijk, tot, dubbel]
loose_pairs: [ik wil, ik wilde, ik heb, ik ben, ik zou, ik moet, wil graag, zou graag, nummer is, naam is, adres is, dat is, het is, kunt u,
  kan ik]
final_pairs: [doe maar, laat maar, dat maar, het maar, ga maar, zeg maar, kom maar, u maar, stop maar, annuleer maar, ben er, is er,
  zijn er, last van, niets van, niks van, er een, nog een]

invitations: [anders, nog, verder, helpen]
question_words: [wat, wie, welk, welke, waar, wanneer, hoe, hoeveel, waarom, waarmee, waarover]

greetings: [hallo, hoi, goedemorgen, goedemiddag, goedenavond, goedendag]
introductions: [mijn naam is, u spreekt met, met, ik heet]
digits: [nul, een, één, twee, drie, vier, vijf, zes, zeven, acht, negen]
number_leads: [is, nummer, code]
