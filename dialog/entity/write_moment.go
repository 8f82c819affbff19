package entity

import (
	"strings"
	"time"
)

// WriteMoment writes a day and a time as the region does, or in figures if the language has no words for them.
func WriteMoment(moment time.Time, env Env, aloud bool) string {
	value := moment.Format(momentLayout)
	if text, ok := new(Entity).writer(env, aloud).timeRange(value + "/" + value); ok {
		return text
	}
	return moment.Format("2006-01-02 15:04")
}

// WriteDate writes a date in the form of ISO 8601, with its time if it has one, as the region does. Other text is returned unchanged.
func WriteDate(text string, env Env) string {
	day := text
	if moment, ok := Moment(text, env.Now.Location()); ok {
		// Databases give a date as midnight in UTC, which would be the day before in America.
		if day = text[:len(time.DateOnly)]; !strings.HasPrefix(text[len(day)+1:], "00:00") {
			return WriteMoment(moment, env, false)
		}
	}
	if written, ok := new(Entity).writer(env, false).date(day); ok {
		return written
	}
	return text
}
