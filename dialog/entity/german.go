package entity

import "strings"

func german() *lexicon {
	l := &lexicon{
		small:        phrases[int]{}.with(0, "null").with(1, "eins, eine, einen, einem, einer").with(2, "zwo"),
		smallOrdinal: phrases[int]{},
		hundred:      newSet("hundert"),
		scales:       phrases[int]{}.with(1e3, "tausend").with(1e6, "million, millionen").with(1e9, "milliarde, milliarden"),
		and:          newSet("und"),
		article:      newSet("ein, eine, einen, einem, einer"),
		point:        newSet("komma"),
		minus:        newSet("minus"),
		andAHalf:     newSet("einhalb"),
		ordinalMark:  newSet("te, ten, ter"),
		repeats:      numbered(2, 1, "doppel, zweimal, zweimal die; dreimal, dreimal die"),
		decimalComma: true,
		compounds:    true,

		calendar: germanCalendar(),
		clock:    germanClock(),

		answers: phrases[answer]{}.
			with(firmYes, "ja, jawohl, jep, einverstanden, in ordnung, auf jeden fall, selbstverständlich, 👍").
			with(softYes, `jo, doch, genau, richtig, stimmt, korrekt, klar, na klar, natürlich, sicher, gerne, gern, ok, okay, gut, passt, perfekt,
				bitte, warum nicht, kein problem`).
			with(firmNo, `nein, nee, nö, auf keinen fall, keinesfalls, stimmt nicht, passt nicht, lieber nicht, natürlich nicht, sicher nicht,
				bitte nicht, noch nicht, leider nicht, doch nicht, ich glaube nicht, 👎`).
			with(softNo, "ne, falsch, niemals, das war's, das ist alles").
			with(unsure, "ich weiß nicht, weiß nicht, ich weiß es nicht, vielleicht, keine ahnung, nicht sicher, ich bin nicht sicher, ich bin mir nicht sicher").
			with(negation, "nicht, nicht ganz").
			with(padding, "also, na, ach, das, das ist, sehr, ganz, danke"),
		yes:        "ja",
		no:         "nein",
		but:        newSet("aber, außer, moment"),
		leadIn:     newSet("es ist, das ist, der, die, den, am, um, also, ja, etwa"),
		thanks:     newSet("bitte, danke"),
		denial:     newSet("nicht, nicht am, nicht um, statt, anstatt, außer"),
		correction: newSet("nein, entschuldigung, ich meine, lieber, doch"),
	}
	irregular := map[int]string{1: "erst", 3: "dritt", 7: "siebt", 8: "acht"}
	add := func(n int, word string) {
		stem := word + "t"
		if n >= 20 {
			stem = word + "st"
		} else if irregular[n] != "" {
			stem = irregular[n]
		}
		spellings := func(w string) string { return w + "," + strings.NewReplacer("ü", "ue", "ö", "oe").Replace(w) }
		l.small.with(n, spellings(word))
		for _, ending := range []string{"e", "er", "en", "es", "em"} {
			l.smallOrdinal.with(n, spellings(stem+ending))
		}
	}
	units := strings.Fields("ein zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn vierzehn fünfzehn sechzehn siebzehn achtzehn neunzehn")
	for u, unit := range units {
		add(u+1, unit)
	}
	for t, ten := range strings.Fields("zwanzig dreißig vierzig fünfzig sechzig siebzig achtzig neunzig") {
		add(20+10*t, ten)
		for u, unit := range units[:9] {
			add(21+10*t+u, unit+"und"+ten)
			add(21+10*t+u, unit+" und "+ten)
		}
	}
	return l
}

// splitCompounds divides words such as "zweihundertdrei" into the words of their number.
// The parts all keep the place of the whole.
func (s *scanner) splitCompounds() {
	split := make([]token, 0, len(s.tokens))
	for _, t := range s.tokens {
		parts := s.lang.compoundParts(t.text)
		if parts == nil {
			split = append(split, t)
		}
		for _, part := range parts {
			t.text = part
			split = append(split, t)
		}
	}
	s.tokens = split
}

var compoundJoints = strings.NewReplacer(
	"hundertund", " hundert ", "tausendund", " tausend ", "hundert", " hundert ", "tausend", " tausend ", "einhalb", " einhalb ")

func (l *lexicon) compoundParts(word string) []string {
	if len(word) <= len("hundert") {
		return nil
	}
	parts := strings.Fields(compoundJoints.Replace(word))
	for _, part := range parts {
		if l.small[part] == nil && l.smallOrdinal[part] == nil && l.hundred[part] == nil && l.scales[part] == nil && l.andAHalf[part] == nil {
			return nil
		}
	}
	return parts
}
