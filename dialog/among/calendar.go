package among

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"time"

	"trunkline/dialog/entity"
	"trunkline/internal/phrase"
	"trunkline/language"
)

// This file picks from dates and times that the agent has named, by whatever the caller says of them: "Tuesday", "at two", "the morning one".

// span is some days, some times of day, or both. What it does not say is empty.
type span struct{ firstDay, lastDay, from, to string }

// calendarEntities are those that a caller may describe a member with.
var calendarEntities = sync.OnceValue(func() map[string]*entity.Entity {
	all := map[string]*entity.Entity{}
	for _, name := range []string{"date", "time", "date_range", "time_range"} {
		all[name], _ = entity.Builtin(name)
	}
	return all
})

// spanOf reads a member. That of a text slot may be any kind of date or time.
func spanOf(member string, of *entity.Entity, env entity.Env) span {
	if moment, ok := entity.Moment(member, env.Now.Location()); ok {
		return parseSpan(moment.Format("2006-01-02T15:04"))
	}
	all := calendarEntities()
	for _, e := range []*entity.Entity{all[of.Type()], all["time_range"], all["date_range"]} {
		if e == nil {
			continue
		}
		if value, ok := e.Normalise(member, env); ok {
			return parseSpan(value)
		}
	}
	return span{}
}

// parseSpan reads a value of one of the calendar's entities.
func parseSpan(value string) span {
	divide := func(end string) (day, clock string) {
		if day, clock, both := strings.Cut(end, "T"); both || !strings.Contains(end, ":") {
			return day, clock
		}
		return "", end
	}
	start, end, _ := strings.Cut(value, "/")
	var s span
	s.firstDay, s.from = divide(start)
	s.lastDay, s.to = divide(cmp.Or(end, start))
	if s.lastDay == ".." {
		s.lastDay = "9999"
	}
	return s
}

// fits reports whether a member lies in what the caller said. Only what both speak of counts, and there must be something.
func (said span) fits(member span) bool {
	days, hours := said.firstDay != "" && member.firstDay != "", said.from != "" && member.from != ""
	if days && (member.lastDay < said.firstDay || member.firstDay > said.lastDay) {
		return false
	}
	switch {
	case !hours:
		return days
	case said.from == said.to:
		return member.from == said.from || member.from < said.from && said.from < member.to
	default: // an afternoon has a visit at 12:00, and a morning does not
		return member.from < said.to && (member.from >= said.from || member.to > said.from)
	}
}

// clue is one thing that an answer says of the member, in each of its readings.
type clue struct {
	entity.Match
	readings []span
	weekday  string // if it is no more than a weekday's name, which then means that day of any week
}

func (c clue) fits(member span) bool {
	if day, err := time.Parse(time.DateOnly, member.firstDay); err == nil && c.weekday == day.Weekday().String() {
		return slices.ContainsFunc(c.readings, func(s span) bool {
			s.firstDay, s.lastDay = member.firstDay, member.lastDay
			return s.fits(member)
		})
	}
	return slices.ContainsFunc(c.readings, func(s span) bool { return s.fits(member) })
}

// byCalendar finds the members that fit both what an answer says of days and what it says of hours.
func (l List) byCalendar(text string, env entity.Env) entity.Match {
	spans := make([]span, len(l.Members))
	for n, member := range l.Members {
		spans[n] = spanOf(member, l.Entity, env)
	}
	var ofDays, ofHours []clue
	start, end := len(text), 0
	for _, c := range l.clues(text, env) {
		switch said := c.readings[0]; {
		case said.from != "" && slices.ContainsFunc(spans, func(s span) bool { return s.from != "" }):
			ofHours = append(ofHours, c)
		case said.firstDay != "" && slices.ContainsFunc(spans, func(s span) bool { return s.firstDay != "" }):
			ofDays = append(ofDays, c)
		default:
			continue // it may be for another slot
		}
		start, end = min(start, c.Start), max(end, c.End)
	}
	if end == 0 {
		return entity.Match{}
	}
	var members []string
	for n, member := range l.Members {
		allow := func(clues []clue) bool {
			return clues == nil || slices.ContainsFunc(clues, func(c clue) bool { return c.fits(spans[n]) })
		}
		if allow(ofDays) && allow(ofHours) {
			members = union(members, []string{member})
		}
	}
	return spanning(text, start, end, members)
}

// clues returns the dates, times and ranges in an answer. Of those that overlap, the more exact counts, unless it is a part of a range.
func (l List) clues(text string, env entity.Env) []clue {
	var all []clue
	lang := env.Lang()
	text = withoutPronoun(text, lang)
	order := []string{"time", "date", "date_range", "time_range"}
	if own := l.Entity.Type(); l.takesMoments() {
		order = union([]string{own}, order)
	}
	for n, name := range order {
		env.Asked = n == 0 // a bare number is of the slot's own kind
		for _, match := range calendarEntities()[name].Find(text, env) {
			if match.Partial {
				continue
			}
			c := clue{Match: match, weekday: bareWeekday(match.Text, lang)}
			for _, value := range valuesOf(match) {
				c.readings = append(c.readings, parseSpan(value))
			}
			all = withClue(all, c)
		}
	}
	return all
}

// withoutPronoun blanks the "one" of "the morning one", which is neither an hour nor a day.
func withoutPronoun(text string, lang *language.Language) string {
	tokens, numbers, clock := phrase.NewStream(text), lang.Numbers(), &lang.Times().Clock
	afterArticle := false
	for i := range tokens.Len() {
		isNumber := tokens.Follows(i, clock.Cues) || tokens.Follows(i, clock.PastOrTo.Set) || tokens.Follows(i, lang.Dates().The)
		if afterArticle && tokens.Has(i, numbers.Pronoun) && !isNumber {
			pronoun := tokens.Token(i)
			return text[:pronoun.Start] + strings.Repeat(" ", pronoun.End-pronoun.Start) + text[pronoun.End:]
		}
		afterArticle = afterArticle || tokens.Has(i, lang.Dates().The)
	}
	return text
}

// withClue adds a clue in place of the shorter ones that it covers. A part of the day adds nothing to a time that was said beside it.
func withClue(clues []clue, c clue) []clue {
	covers := func(a, b clue) bool { return a.Start <= b.Start && b.End <= a.End }
	isExactTime := func(c clue) bool { return c.readings[0].from != "" && c.readings[0].from == c.readings[0].to }
	for _, other := range clues {
		saysMore := c.readings[0].from != "" && other.readings[0].from == "" // "this evening" is more than a date
		besideTime := isExactTime(other) && c.readings[0].from != "" && !isExactTime(c) && !covers(c, other)
		if covers(other, c) && !saysMore || besideTime {
			return clues
		}
	}
	return append(slices.DeleteFunc(clues, func(other clue) bool { return covers(c, other) }), c)
}

// bareWeekday returns the weekday that a mention names, if it does not say which week's.
func bareWeekday(text string, lang *language.Language) string {
	tokens, words := phrase.NewStream(text), lang.Dates()
	weekday, end := words.Weekdays.At(tokens, 0)
	if end == 0 || end < tokens.Len() && !tokens.Has(end, lang.Times().Ranges.Parts.Set) {
		return ""
	}
	return weekday.String()
}
