package entity

import "strings"

//nolint:misspell // French
func french() *lexicon {
	l := &lexicon{
		small:        phrases[int]{}.with(0, "zéro").with(80, "quatre-vingts"),
		smallOrdinal: numbered(1, 1, "premier, première; second, seconde"),
		hundred:      newSet("cent, cents"),
		scales:       phrases[int]{}.with(1e3, "mille, mil").with(1e6, "million, millions").with(1e9, "milliard, milliards"),
		article:      newSet("un, une"),
		point:        newSet("virgule"),
		minus:        newSet("moins"),
		andAHalf:     newSet("et demi, et demie"),
		ordinalMark:  newSet("er, re, ère, e, ème"),
		repeats:      numbered(2, 1, "double, deux fois; triple, trois fois"),
		decimalComma: true,

		calendar: frenchCalendar(),
		clock:    frenchClock(),

		answers: phrases[answer]{}.
			with(firmYes, "oui, ouais, d'accord, bien sûr, tout à fait, c'est ça, c'est bien ça, volontiers, allez-y, ça marche, 👍").
			with(softYes, `si, ok, okay, exact, exactement, absolument, correct, parfait, bien, c'est bon, entendu, certainement, voilà,
				je confirme, pourquoi pas, pas de problème, pas de souci, ça me va, s'il vous plaît`).
			with(firmNo, "non, nan, pas du tout, absolument pas, certainement pas, bien sûr que non, pas vraiment, pas encore, je ne pense pas, incorrect, 👎").
			with(softNo, "jamais, faux, ce n'est pas ça, c'est pas ça, c'est tout").
			with(unsure, "je ne sais pas, je sais pas, peut-être, aucune idée, pas sûr, pas sûre, je ne suis pas sûr, je ne suis pas sûre").
			with(negation, "pas, ce n'est pas, c'est pas, je ne suis pas").
			with(padding, "ben, bah, eh bien, alors, mais, c'est, très, merci, je suis"),
		yes:        "oui",
		no:         "non",
		but:        newSet("mais, sauf, attendez"),
		leadIn:     newSet("c'est, c'est le, le, la, pour le, alors, oui, à, vers, environ"),
		thanks:     newSet("s'il vous plaît, s'il te plaît, merci"),
		denial:     newSet("pas, pas le, pas à, sauf, sauf le, au lieu de, au lieu du"),
		correction: newSet("non, pardon, plutôt, je veux dire, enfin"),
	}
	add := func(n int, words string) {
		l.small.with(n, words)
		if strings.HasSuffix(words, "un") {
			l.small.with(n, words+"e")
		}
		stem := strings.NewReplacer("cinq|", "cinqu", "neuf|", "neuv", "e|", "", "|", "").Replace(words + "|")
		l.smallOrdinal.with(n, stem+"ième")
	}
	units := strings.Fields("un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize dix-sept dix-huit dix-neuf")
	for u, unit := range units {
		add(u+1, unit)
	}
	for ten, n := range map[string]int{
		"vingt": 20, "trente": 30, "quarante": 40, "cinquante": 50, "soixante": 60, "septante": 70, "quatre-vingt": 80, "huitante": 80, "nonante": 90,
	} {
		add(n, ten)
		for u, unit := range units {
			if u < 9 || ten == "soixante" || ten == "quatre-vingt" {
				add(n+u+1, ten+" "+unit)
			}
		}
		add(n+1, ten+" et un")
	}
	add(71, "soixante et onze")
	return l
}
