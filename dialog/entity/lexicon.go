package entity

// lexicon is the words of one language.
type lexicon struct {
	// Numbers.
	small        phrases[int] // 0 to 99
	smallOrdinal phrases[int]
	hundreds     phrases[int] // words for 100 to 900 that take no multiplier
	hundred      set
	scales       phrases[int]
	and          set // within a number
	article      set // words for "one" that are more often "a"
	point        set
	minus        set
	andAHalf     set
	ordinalMark  set // after figures: the "th" of "4th"
	repeats      phrases[int]
	soundsLike   phrases[int]    // what a recogniser writes for a digit that it took for a word
	opensNumber  map[string]bool // spares other words the grammar of numbers
	decimalComma bool
	compounds    bool // a number is written as one word

	calendar calendar
	clock    *clockWords // nil for English, whose times have a grammar of their own

	// Answers.
	answers    phrases[answer]
	yes, no    string
	but        set
	leadIn     set // before an answer: "it's"
	thanks     set // after one
	denial     set // before a value that is not meant
	correction set // between a wrong value and the right one
}

var (
	lexicons = map[string]*lexicon{"en": indexed(english()), "es": indexed(spanish()), "fr": indexed(french()), "de": indexed(german())}
	// figuresOnly serves every other language.
	figuresOnly = &lexicon{}

	hesitations = newSet("um, umm, uh, uhh, uhm, er, erm, ah, hmm, euh, äh, ähm")
)

func indexed(l *lexicon) *lexicon {
	l.opensNumber = map[string]bool{"a": true, "couple": true, "quarter": true, "hundredth": true}
	for _, table := range []phrases[int]{l.small, l.smallOrdinal, l.hundreds, l.scales, collectives, ordinalScales} {
		for word := range table {
			l.opensNumber[word] = true
		}
	}
	for _, table := range []set{l.hundred, l.point, l.minus, halves} {
		for word := range table {
			l.opensNumber[word] = true
		}
	}
	return l
}

func lexiconOf(tag string) *lexicon {
	if l, ok := lexicons[baseLanguage(tag)]; ok {
		return l
	}
	return figuresOnly
}
