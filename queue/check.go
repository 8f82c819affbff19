package queue

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/language"

	"trunkline/dialog"
)

const maxCapacity = 20

var queueID = regexp.MustCompile(`^[A-Za-z0-9_-]{1,64}$`)

// Check reports each fault with the name of its field. checkURI judges a SIP target.
func (q *Queue) Check(report func(path, problem string), checkURI func(string) error) {
	if !queueID.MatchString(q.ID) {
		report("id", "give the queue an id of up to 64 letters, digits, - and _, such as support")
	}
	if q.Hours != nil {
		q.Hours.Check(report)
	}
	channels := dialog.Channels()
	for channel, mode := range q.Modes {
		if !slices.Contains(channels, dialog.Channel(channel)) {
			report("modes."+channel, fmt.Sprintf("is not a channel; use one of %v", channels))
		}
		dialog.OneOf("modes."+channel, string(mode), []string{string(AIFirst), string(AIBackup), string(NoAI)}, report)
	}
	for name, count := range map[string]int{"max_answers": q.MaxAnswers, "spare_answers": q.SpareAnswers, "max_waiting": q.MaxWaiting} {
		if count < 0 {
			report(name, "must not be negative")
		}
	}
	for name, length := range map[string]Duration{"ring": q.Ring, "max_wait": q.MaxWait} {
		if length < Duration(time.Second) {
			report(name, "must be at least 1s")
		}
	}
	if q.Overflow == q.ID && q.ID != "" {
		report("overflow", "must be another queue")
	} else if q.overflowsOut() {
		if err := checkURI(q.Overflow); err != nil {
			report("overflow", err.Error())
		}
	}
}

// overflowsOut reports whether Overflow is a URI.
func (q *Queue) overflowsOut() bool { return strings.Contains(q.Overflow, ":") }

// OverflowQueue returns the id of the queue that q overflows to, or "".
func (q *Queue) OverflowQueue() string {
	if q.overflowsOut() {
		return ""
	}
	return q.Overflow
}

// Check reports each fault with the name of its field. checkURI judges a SIP target.
func (o *Operator) Check(report func(path, problem string), checkURI func(string) error) {
	if o.ID == "" || len(o.ID) > 256 {
		report("id", "is needed, and may have up to 256 characters")
	}
	if strings.TrimSpace(o.Name) == "" {
		report("name", "is needed; callers see it")
	}
	if o.Capacity < 1 || o.Capacity > maxCapacity {
		report("capacity", fmt.Sprintf("must be from 1 to %d chats", maxCapacity))
	}
	if _, err := language.Parse(o.Language); err != nil && o.Language != "" {
		report("language", fmt.Sprintf("%q is not a language tag; write it as en or fr-CA", o.Language))
	}
	if o.Phone != "" {
		if err := checkURI(o.Phone); err != nil {
			report("phone", err.Error())
		}
	}
}
