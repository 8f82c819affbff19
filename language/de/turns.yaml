# Model-written. Whether a caller has finished, and whether one who speaks over the agent wants to. See the English file.

fillers: [äh, ähm, öh, öhm]
hesitations: [äh, ähm, öh, öhm]
backchannels: [ja, jo, genau, ok, okay, gut, aha, ach so, achso, alles klar, verstehe, ich verstehe, verstanden, richtig, stimmt, danke,
  vielen dank, mhm, in ordnung, sehr gut, super, prima, perfekt, klar, natürlich, na gut]
objections: [stopp, halt, moment, warten, aber, nein, nicht, falsch, entschuldigung, hallo, abbrechen, mitarbeiter, wiederholen, tschüss]

# A verb's particle ends many sentences, so "an", "auf", "aus", "ein", "mit" and "zu" are not among these.
dangling: [der, die, den, dem, des, eine, einen, einem, einer, mein, meine, meinen, meinem, meiner, unsere, ihren, und, oder, aber, sondern,
  weil, dass, ob, wenn, falls, für, von, vom, zum, zur, im, am, ins, beim, bis, seit, wegen, zwischen, ohne, bindestrich, unterstrich]
loose: [lautet, also, nämlich, in, bei, doppel]
loose_pairs: [ich möchte, ich will, ich brauche, ich habe, ich bin, ich hätte, ich würde, ich wollte, ich muss, hätte gern, hätte gerne,
  würde gern, würde gerne, nummer ist, name ist, adresse ist, das ist, es ist, können sie, kann ich]
final_pairs: [nur eine, nur einen, nur einer, noch eine, noch einen, nehme den, nehme die, genau der, genau die]

invitations: [sonst, noch, helfen]
question_words: [was, wer, wen, wem, welche, welcher, welches, welchen, welchem, wo, wohin, wann, wie, warum, womit, wobei, worum]

greetings: [hallo, guten, grüß]
introductions: [mein name ist, hier ist, hier spricht, ich heiße]
digits: ["null", eins, zwei, zwo, drei, vier, fünf, sechs, sieben, acht, neun]
number_leads: [ist, lautet, nummer]
