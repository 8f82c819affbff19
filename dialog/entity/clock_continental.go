package entity

import (
	"cmp"
	"strings"
	"time"
)

// clockWords is the words for times of a language that puts the minutes after the hour's word: "trois heures dix".
type clockWords struct {
	cues     set           // before a bare hour
	hours    set           // after one
	named    phrases[int]  // hours with names
	joins    phrases[int]  // before minutes: 1 to add them, -1 to take them away
	parts    phrases[int]  // minutes with names
	before   phrases[int]  // minutes that are said first, as in "halb vier"
	relation phrases[int]  // after minutes that are said first: 1 for "nach", -1 for "vor"
	halves   phrases[half] // of the day
	// layouts are for a time before noon and for one after. Both readings of "half past three" must sound different.
	layouts [2]string
	noon    string // the layout from 12:00 to 12:59
}

func spanishClock() *clockWords {
	return &clockWords{
		layouts:  [2]string{"3:04 a.m.", "3:04 p.m."},
		noon:     "3:04 del mediodía",
		cues:     newSet("la, las"),
		hours:    newSet("en punto, h"),
		named:    phrases[int]{}.with(12, "mediodía").with(0, "medianoche"),
		joins:    phrases[int]{}.with(1, "y, con").with(-1, "menos"),
		parts:    phrases[int]{}.with(15, "cuarto, un cuarto").with(30, "media"),
		relation: phrases[int]{}.with(-1, "para las, para la"),
		halves: phrases[half]{}.with(morning, "de la mañana, por la mañana, de la madrugada, am, a.m").
			with(afternoon, "de la tarde, por la tarde, esta tarde, del mediodía, pm, p.m").with(night, "de la noche, por la noche, esta noche"),
	}
}

func frenchClock() *clockWords {
	return &clockWords{
		layouts: [2]string{"3 h 04 du matin", "15 h 04"},
		noon:    "midi 04",
		hours:   newSet("heure, heures, h"),
		named:   phrases[int]{}.with(12, "midi").with(0, "minuit"),
		joins:   phrases[int]{}.with(1, "et").with(-1, "moins"),
		parts:   phrases[int]{}.with(15, "quart, le quart").with(30, "demie, demi"),
		halves:  phrases[half]{}.with(morning, "du matin, matin").with(afternoon, "de l'après-midi, l'après-midi, après-midi").with(night, "du soir, soir"),
	}
}

func germanClock() *clockWords {
	return &clockWords{
		layouts:  [2]string{"3:04 Uhr morgens", "15:04 Uhr"},
		noon:     "15:04 Uhr mittags",
		cues:     newSet("um, gegen"),
		hours:    newSet("uhr"),
		named:    phrases[int]{}.with(0, "mitternacht"),
		parts:    phrases[int]{}.with(15, "viertel"),
		before:   phrases[int]{}.with(-30, "halb").with(-15, "dreiviertel"),
		relation: phrases[int]{}.with(1, "nach").with(-1, "vor"),
		halves: phrases[half]{}.with(morning, "morgens, früh, vormittags, vormittag, am morgen, am vormittag").
			with(afternoon, "mittags, nachmittags, nachmittag, abends, abend, am nachmittag, am abend").with(night, "nachts"),
	}
}

func (w *clockWords) say(t time.Time) string {
	if t.Hour() == 12 {
		return strings.TrimSuffix(t.Format(w.noon), " 00")
	}
	return t.Format(w.layouts[t.Hour()/12])
}

// continentalTimeAt is timeAt for Spanish, French and German.
func (s *scanner) continentalTimeAt(i int, part half) hit {
	words := s.lang.clock
	if h := s.timeFromNow(i); h.end > i {
		return h
	}
	if end := words.halves.skip(s, i); end > i {
		return hit{end: end} // the "midi" of "après-midi"
	}
	c := s.continentalClock(i)
	if c.end == i {
		return hit{}
	}
	if said, end := words.halves.at(s, c.end); end > c.end {
		c.half, c.certain, c.end = said, true, end
	}
	isLength := s.lang.calendar.units.has(s, i+1) && s.is(i-1, "pendant", "pour", "en", "depuis")
	if isLength || !c.certain && !s.alone(i, c.end) && (!words.cues.before(s, i) || !s.closesDate(c.end) && !s.lang.calendar.the.has(s, c.end)) {
		return hit{}
	}
	if c.half == eitherHalf {
		c.half = part
	}
	return found(c.end, c.readings()...)
}

func (s *scanner) continentalClock(i int) clock {
	words := s.lang.clock
	early, at := s.minutesFirst(i)
	c := s.figureClock(at)
	if c.end == at {
		c = s.hour(at)
	}
	if hour, end := words.named.at(s, at); end > at {
		c = clock{hour: hour, half: fullDay, certain: true, end: end}
	}
	if c.end == at {
		return clock{end: i}
	}
	marked := words.hours.skip(s, c.end)
	c.minutes, c.certain = c.minutes+early, c.certain || at > i || marked > c.end
	if c.end = marked; c.minutes != 0 {
		return c
	}
	sign, at := words.joins.at(s, c.end)
	minutes, end := s.namedMinutes(at)
	if end > at && !s.joins(end, ":") && !words.hours.has(s, end) && (sign != 0 || c.certain || minutes >= 10) {
		c.minutes, c.end = cmp.Or(sign, 1)*minutes, end
	}
	return c
}

// minutesFirst reads the "Viertel nach" or "fünf vor halb" before an hour.
func (s *scanner) minutesFirst(i int) (minutes, end int) {
	count, at := s.namedMinutes(i)
	sign, end := s.lang.clock.relation.at(s, at)
	if at == i || sign == 0 {
		count, end = 0, i
	}
	part, end := s.lang.clock.before.at(s, end)
	return sign*count + part, end
}

func (s *scanner) namedMinutes(i int) (minutes, end int) {
	if minutes, end := s.lang.clock.parts.at(s, i); end > i {
		return minutes, end
	}
	if w := s.twoDigit(i); !w.ordinal && w.n < 60 {
		return w.n, w.end
	}
	return 0, i
}
