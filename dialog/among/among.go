// Package among matches a caller's answer to one member of a list, such as the times on offer or the postcodes
// on a customer's record. It starts no goroutines.
//
// Dates, amounts and digits must have a member's value. Words and codes may be a near miss in sound or spelling.
package among

import (
	"cmp"
	"slices"
	"time"

	"trunkline/dialog/entity"
)

// List is the values that an answer may have.
type List struct {
	Members []string // as a back end writes them
	Entity  *entity.Entity
	Zone    *time.Location // of the times that the caller was offered, if it is not the agent's
	// Named says that the caller has been told the members, so that a position or a part of a name picks one.
	// Otherwise the list may be a secret that the caller must show they know.
	Named bool
	// Secure allows no near miss, and none of a recogniser's alternatives.
	Secure bool
}

// Match returns the member that an answer gives, as the Value of a match within the answer. If the list was
// named and several members fit, they are its Readings. Alternatives are a recogniser's other transcripts.
func (l List) Match(answer string, alternatives []string, env entity.Env) (entity.Match, bool) {
	env.Asked, env.Now = true, l.local(env.Now)
	match := l.read(answer, env)
	// A caller who has clearly asked for something that is not on offer must not get what sounds like it.
	clearlyOther := l.Named && !l.takesWords() && slices.ContainsFunc(l.Entity.Find(answer, env), isWhole)
	if match.Readings == nil && !l.Secure && !clearlyOther {
		match = whole(answer, l.agreedBy(alternatives, env))
	}
	if len(match.Readings) == 1 {
		match.Value, match.Readings = match.Readings[0], nil
	}
	return match, match.Value != "" || match.Readings != nil
}

func (l List) local(now time.Time) time.Time { return now.In(cmp.Or(l.Zone, now.Location())) }

// agreedBy returns the one member that the alternatives give, or nothing if they give several.
func (l List) agreedBy(alternatives []string, env entity.Env) []string {
	var members []string
	for _, alternative := range alternatives {
		members = union(members, l.read(alternative, env).Readings)
	}
	if len(members) > 1 {
		return nil
	}
	return members
}

// Member returns the member, as the list writes it, that a value of the list's entity stands for.
func (l List) Member(value string, env entity.Env) (string, bool) {
	env.Now = l.local(env.Now)
	members := l.equalTo(value, env)
	if members == nil && l.takesWords() {
		members = l.closest(value, env).Readings
	}
	if len(members) != 1 {
		return "", false
	}
	return members[0], true
}

// read returns the members that one transcript gives, as the Readings of a match.
func (l List) read(text string, env entity.Env) entity.Match {
	if l.Named && slices.Contains(l.Members, text) { // a button's payload
		return whole(text, []string{text})
	}
	pointed, surely := l.pointedAt(text, env)
	if surely {
		return whole(text, pointed)
	}
	var match entity.Match
	switch {
	case l.Named && l.takesMoments():
		match = l.byCalendar(text, env)
	case l.takesWords():
		match = l.byWords(text, env)
	default:
		match = l.byValue(text, env)
	}
	switch {
	case match.Readings == nil && pointed == nil:
		return l.pointedAtInClause(text, env)
	case match.Readings == nil:
		return whole(text, pointed)
	case len(match.Readings) > 1 && !l.Named: // to ask which was meant would give them away
		return entity.Match{}
	case l.Named && substance(text[:match.Start]+" "+text[match.End:], env) == nil:
		return whole(text, match.Readings)
	default:
		return match
	}
}

func (l List) takesWords() bool {
	return slices.Contains([]string{"text", "name", "code", "regex", "email", "address"}, l.Entity.Type())
}

func (l List) takesMoments() bool {
	return slices.Contains([]string{"date", "time", "date_range", "time_range"}, l.Entity.Type())
}

// byValue finds the members that have a value which the entity reads. Unless the list was named, an answer is one guess and no more.
func (l List) byValue(text string, env entity.Env) entity.Match {
	var found entity.Match
	var guesses []string
	for _, match := range slices.DeleteFunc(l.Entity.Find(text, env), func(m entity.Match) bool { return m.Partial }) {
		values := valuesOf(match)
		guesses = union(guesses, values[:1])
		var members []string
		for _, value := range values {
			members = union(members, l.equalTo(value, env))
		}
		if members != nil {
			found = spanning(text, match.Start, match.End, union(found.Readings, members))
		}
	}
	if len(guesses) > 1 && !l.Named {
		return entity.Match{}
	}
	return found
}

func (l List) equalTo(value string, env entity.Env) (members []string) {
	if slices.Contains(l.Members, value) {
		return []string{value}
	}
	if l.takesWords() {
		return nil
	}
	for _, member := range l.Members {
		if normal, ok := l.Entity.Normalise(member, env); ok && l.Entity.Same(normal, value) {
			members = union(members, []string{member})
		}
	}
	return members
}

func isWhole(m entity.Match) bool { return !m.Partial }

func valuesOf(m entity.Match) []string {
	if m.Value != "" {
		return []string{m.Value}
	}
	return m.Readings
}

func whole(text string, members []string) entity.Match { return spanning(text, 0, len(text), members) }

func spanning(text string, start, end int, members []string) entity.Match {
	return entity.Match{Start: start, End: end, Text: text[start:end], Readings: members}
}

// union appends the items that a list lacks.
func union(list, more []string) []string {
	for _, item := range more {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}
