package entity

import (
	"time"

	"trunkline/internal/phrase"
	"trunkline/language"
)

// dates is a date that was read, in each of its readings.
type dates struct {
	days     []time.Time
	end      int
	partial  bool
	noYear   bool // the year was not said
	noMonth  bool // nor was the month
	doubtful bool // it is a date only if it falls on the weekday before it
}

// dayMonthParser reads dates that name their day of the month: "the 9th of March 2027", "March 9", "the 9th".
type dayMonthParser struct {
	*sentence
	words    *language.Dates
	times    *language.Times
	def      *Definition
	today    time.Time
	integers *integerParser
}

func newDayMonthParser(s *search) *dayMonthParser {
	return &dayMonthParser{s.sentence, s.locale.lang.Dates(), s.locale.lang.Times(), &s.entity.def, dayOf(s.env.Now), s.integers}
}

// direction returns where a date at token i lies if it does not say so itself.
func (p *dayMonthParser) direction(i int) direction {
	if p.def.Prefer == "past" || p.def.Prefer == "" && p.Follows(i, p.words.PastCues) {
		return past
	}
	return future
}

// countsNoThings reports whether what comes at token i lets the number before it be a day or a time. In "the first time", it does not.
func countsNoThings(s *sentence, words *language.Dates, i int) bool {
	return !s.IsLetters(i) || s.Has(i, words.AfterDay)
}

func (p *dayMonthParser) countsNoThings(i int) bool { return countsNoThings(p.sentence, p.words, i) }

// day reads "5", "5th", "fifth" or the German "5.".
func (p *dayMonthParser) day(i int) integer {
	at := p.Skip(i, p.integers.words.Digits.Oh)
	day := p.integers.twoDigits(at)
	if day.n < 1 || day.n > 31 || p.Joins(day.end, ":") || p.Has(i, p.times.Clock.Hours.Set) {
		return integer{end: i}
	}
	// After figures, a sign may belong to them and not to this number: "12 € 5 March".
	isPartOfNumber := p.Joins(i-1, ":", ".", ",") && p.IsFigures(i-2) || p.Is(i-1, "$", "£") && !p.IsFigures(i-2)
	if isPartOfNumber {
		return integer{end: i}
	}
	if p.integers.words.OrdinalStop && p.IsFigures(i) && p.Is(day.end, ".") && p.Glued(day.end) {
		return integer{day.n, true, day.end + 1}
	}
	return day
}

// month reads a month's name, and the stop after an abbreviation.
func (p *dayMonthParser) month(i int) (month, end int) {
	month, end = p.words.Months.At(p.Stream, i)
	if end == i {
		return 0, i
	}
	if p.Has(i, p.integers.words.Cardinals.Set) && !p.IsFigures(i-1) && !p.IsFigures(i-2) { // the French "sept" is 7 among words
		return 0, i
	}
	writtenAsName := p.Capitalised(i) && !p.InCapitals(i)
	if p.Has(i, p.words.NotMonths) && !p.Follows(i, p.words.Of) && !writtenAsName {
		return 0, i
	}
	if len(p.Word(i)) <= 4 && p.Is(end, ".") && p.IsFigures(p.Skip(end+1, p.words.Of)) {
		end++
	}
	return month, end
}

// yearThenMonth reads "2027/Mar/09" and "2027 March 9th".
func (p *dayMonthParser) yearThenMonth(i int) dates {
	year, ok := p.integers.figures(i, 4)
	if !ok || year < 1900 || year >= 2100 {
		return dates{end: i}
	}
	at := p.SkipMark(i+1, "/", "-", ".")
	month, end := p.month(at)
	day := p.day(p.SkipMark(end, "/", "-"))
	expected := at > i+1 || p.skipPause(0) == i || p.Follows(i, p.words.Cues) || p.Follows(i, p.words.FigureCues)
	if end == at || day.n == 0 || !expected || p.isYear(p.SkipMark(day.end, ",")) {
		return dates{end: i}
	}
	return dates{days: validDay(year, month, day.n), end: day.end}
}

// anyOrder reads a day, a month's name and a full year that have marks between them, which leave no doubt in any order: "23-2027-Sep".
func (p *dayMonthParser) anyOrder(i int) dates {
	if !p.Glued(i + 1) {
		return dates{end: i}
	}
	var year, month, day int
	at := i
	for part := range 3 {
		if part > 0 {
			if !p.Glued(at) || !p.Is(at, "/", "-", ".") || !p.Glued(at+1) {
				return dates{end: i}
			}
			at++
		}
		n, isFigures := p.integers.figures(at, 4)
		switch {
		case !isFigures:
			month, _ = p.words.Months.At(p.Stream, at)
		case isFullYear(n):
			year = n
		default:
			day = n
		}
		at++
	}
	if days := validDay(year, month, day); days != nil {
		return dates{days: days, end: at}
	}
	return dates{end: i}
}

// monthThenDay reads "March the 9th, 2027". In an answer, a month without a day is partial.
func (p *dayMonthParser) monthThenDay(i int) dates {
	month, end := p.month(i)
	if end == i {
		return dates{end: i}
	}
	at := p.Skip(p.SkipMark(end, "-", "/"), p.words.The)
	if p.Is(end, ",") && p.Is(end+2, ",") && p.isYear(end+3) { // "March, 9, 2027"
		at++
	}
	day := p.day(at)
	_, yearEnd := p.fullYear(end)
	_, laterYearEnd := p.fullYear(p.SkipMark(day.end, ","))
	onlyYear := yearEnd > end && laterYearEnd <= day.end+1 && !day.ordinal // "June twenty twenty seven"
	if day.end > at && !onlyYear && !p.Has(day.end, p.words.NotAfterDay) {
		return p.withYear(i, day.end, month, day.n)
	}
	if p.asked && (!p.Has(i, p.words.WordMonths) || p.endsAt(at) || yearEnd > end) {
		return dates{end: max(at, yearEnd), partial: true}
	}
	return dates{end: i}
}

// dayThenMonth reads "the 9th of March 2027" and "the twenty seventh of the ninth".
func (p *dayMonthParser) dayThenMonth(i int) dates {
	dayAt := p.Skip(i, p.words.The)
	day := p.day(dayAt)
	if day.end == dayAt {
		return dates{end: i}
	}
	if months, end := p.words.OfMonth.At(p.Stream, day.end); end > day.end && (day.ordinal || dayAt > i || p.IsFigures(i) && p.Has(day.end, p.words.Of)) {
		month := addMonths(p.today, months)
		return dates{days: validDay(month.Year(), int(month.Month()), day.n), end: end, noYear: true}
	}
	afterOf := p.Skip(day.end, p.words.Of)
	if afterOf > day.end+1 && !day.ordinal && p.Has(i, p.integers.words.Articles) { // "un día de mayo"
		return dates{end: i}
	}
	at := p.SkipMark(afterOf, "-", "/")
	if day.ordinal {
		at = p.Skip(at, p.words.The)
	}
	if month, end := p.month(at); end > at {
		return p.withYear(i, end, month, day.n)
	}
	at = p.Skip(afterOf, p.words.The)
	if day.ordinal && p.def.NeedsYear { // a recogniser writes "on the" for "of the"
		at = p.Skip(p.Skip(at, p.words.On), p.words.The)
	}
	if month := p.day(at); month.end > at && month.n <= 12 && p.isDayAndMonth(i, day, month, afterOf > day.end) {
		return p.withYear(i, month.end, month.n, day.n)
	}
	if afterOf > day.end && (day.ordinal || p.asked) && p.endsAt(at) {
		return dates{end: at, partial: true}
	}
	return dates{end: i}
}

// isDayAndMonth reports whether two numbers from token i on, perhaps with "of" between them, are a day and its month.
func (p *dayMonthParser) isDayAndMonth(i int, day, month integer, of bool) bool {
	if p.isYear(p.skipMarkOr(month.end, p.words.Of, ",")) {
		return of || day.ordinal || month.ordinal
	}
	ordinals := day.ordinal && month.ordinal
	// "El 17 del 11" and "am dritten fünften" are as usual in their languages as "the third of the fifth".
	usual := ordinals && (of || p.integers.words.OrdinalStop) || of && p.words.CardinalDays && (p.Has(i, p.words.The) || p.Follows(i, p.words.The))
	return usual && p.countsNoThings(month.end) || (ordinals || of) && p.isWholeAnswer(i, month.end)
}

// dayAlone reads "the 5th", which is the nearest day with that number.
func (p *dayMonthParser) dayAlone(i int, afterWeekday bool) dates {
	at := p.Skip(i, p.words.The)
	day := p.day(at)
	if day.end == at || !p.countsNoThings(day.end) || p.integers.inWords(at).end > day.end || p.Joins(at+1, ".") {
		return dates{end: i}
	}
	looksLikeDay := day.ordinal || (at > i || afterWeekday) && p.words.CardinalDays || afterWeekday && day.n > 12 && p.endsAt(day.end)
	expected := afterWeekday || p.asked || p.IsFigures(at) || p.Follows(i, p.words.Cues) || at > i && day.n > 12 && p.endsAt(day.end)
	isDay := looksLikeDay && expected || !afterWeekday && p.isWholeAnswer(i, day.end)
	if !isDay {
		return dates{end: i}
	}
	if p.asked && p.IsFigures(day.end) && !p.Is(day.end+1, ":") {
		return dates{end: day.end + 1} // a longer date that was misheard
	}
	if months, said := saidBefore(p, i, &p.words.RelativeMonth); said && months != 0 {
		month := addMonths(p.today, months)
		return dates{days: validDay(month.Year(), int(month.Month()), day.n), end: day.end, noYear: true}
	}
	return dates{days: inNearestMonth(p.today, p.direction(i), day.n), end: day.end, noYear: true, noMonth: true}
}

// saidBefore returns the meaning of a table's phrase that comes just before the day at token i: "next year, on the fifth of May".
func saidBefore[T any](p *dayMonthParser, i int, table *phrase.Table[T]) (meaning T, said bool) {
	for start := max(0, i-reachBefore); start < i; start++ {
		if meaning, end := table.At(p.Stream, start); end > start && p.leadsTo(end, i) {
			return meaning, true
		}
	}
	return meaning, false
}

// reachBefore is how many tokens before a day its year, month or week may begin.
const reachBefore = 7

// leadsTo reports whether no more than a comma, a preposition and an article lie between token from and the day at token i.
func (p *dayMonthParser) leadsTo(from, i int) bool {
	at := p.SkipMark(from, ",")
	afterOn := max(p.Skip(at, p.words.On), p.Skip(at, p.words.At))
	return at == i || afterOn == i || p.Skip(afterOn, p.words.The) == i || p.Skip(at, p.words.The) == i
}

// rangeStart reads the "17" of "17 to 19 July", which takes its month from the end of the range.
func (p *dayMonthParser) rangeStart(i int) dates {
	at := p.Skip(i, p.words.The)
	first := p.day(at)
	next := p.Skip(first.end, p.words.RangeLinks)
	if first.end == at || next == first.end {
		return dates{end: i}
	}
	last := p.dayThenMonth(next)
	if len(last.days) != 1 {
		return dates{end: i}
	}
	return dates{days: inNearestMonth(last.days[0], past, first.n), end: first.end, noYear: last.noYear}
}

// rangeEnd reads the "22" of "July 14 to 22", which takes its month from the start of the range.
func (p *dayMonthParser) rangeEnd(i int) dates {
	link := i - 1
	if !p.Has(link, p.words.RangeLinks) {
		return dates{end: i}
	}
	at := p.Skip(i, p.words.The)
	last := p.day(at)
	if last.end == at || !last.ordinal && (!p.countsNoThings(last.end) || p.Has(link, p.words.ListLinks)) {
		return dates{end: i}
	}
	for start := max(0, i-7); start < link; start++ {
		firsts := []dates{p.monthThenDay(start), p.dayThenMonth(start)}
		if last.ordinal && !p.Has(last.end, p.words.Of) {
			firsts = append(firsts, p.dayAlone(start, false))
		}
		for _, first := range firsts {
			if first.end == link && len(first.days) == 1 {
				return dates{days: inNearestMonth(first.days[0], future, last.n), end: last.end, noYear: first.noYear}
			}
		}
	}
	return dates{end: i}
}
