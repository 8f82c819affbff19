package conversation

import (
	"maps"
	"slices"
	"sync"
	"time"

	"trunkline/dialog/entity"
)

// maxLines is how much of a transcript the desk shows. The records have all of it.
const maxLines = 100

// live is what the desk sees of a conversation. Any goroutine may use it, so that reading never waits for the owner.
type live struct {
	id string
	sb *Switchboard // nil in a rehearsal

	mu      sync.Mutex
	detail  Detail
	watched bool // it has been read since it last changed
}

// update changes the detail, whose maps and slices it must replace and not change.
func (l *live) update(change func(*Detail)) {
	l.mu.Lock()
	change(&l.detail)
	watched := l.watched
	l.watched = false
	l.mu.Unlock()
	if watched {
		l.sb.wake(l.id)
		l.sb.Store.Notices.Notify(woken + " " + l.id)
	}
}

func (l *live) add(from, name, text string) {
	if text == "" {
		return
	}
	l.update(func(d *Detail) {
		line := Line{Number: d.lastLine() + 1, At: time.Now(), From: from, Name: name, Text: text}
		d.Lines = append(d.Lines[max(0, len(d.Lines)-maxLines+1):], line)
	})
}

func (d *Detail) lastLine() int {
	if len(d.Lines) == 0 {
		return 0
	}
	return d.Lines[len(d.Lines)-1].Number
}

// share adds values to the context that the desk shows.
func (l *live) share(values map[string]string) {
	l.update(func(d *Detail) {
		all := map[string]string{}
		maps.Copy(all, d.Context)
		for name, value := range values {
			if name != "handover" && name != "escalation" {
				all[name] = entity.RedactCards(value)
			}
		}
		d.Context = all
	})
}

// since returns the detail with the lines after a number.
func (l *live) since(after int) Detail {
	l.mu.Lock()
	defer l.mu.Unlock()
	d := l.detail
	fresh := min(max(d.lastLine()-after, 0), len(d.Lines))
	d.ID, d.Lines = l.id, slices.Clip(d.Lines[len(d.Lines)-fresh:])
	return d
}

// read is since for a desk, which is woken by the next change.
func (l *live) read(after int) *Detail {
	l.mu.Lock()
	l.watched = true
	l.mu.Unlock()
	return new(l.since(after))
}
