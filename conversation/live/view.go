package live

import (
	"maps"
	"slices"
	"sync"
	"time"
)

// MaxLines is how much of a chat's transcript is in memory. The desk gets the rest from its stored pages.
const MaxLines = 100

// View holds one conversation's Detail. It is safe for concurrent use, so that a desk never waits for the conversation's owner.
type View struct {
	watchers *Watchers

	mu      sync.Mutex
	detail  Detail
	keepAll bool
	watched bool // a desk has read it since it last changed
	// revised is the number of the last line when earlier ones were last rewritten. A desk that has read no further gets them all again.
	revised int
}

// NewView returns the view of the conversation with an id. watchers may be nil if no desk can read it.
func NewView(id string, watchers *Watchers) *View {
	return &View{watchers: watchers, detail: Detail{ID: id, Phase: WithAgent}}
}

// ID returns the conversation's id.
func (v *View) ID() string {
	v.mu.Lock()
	defer v.mu.Unlock()
	return v.detail.ID
}

// KeepAllLines lifts MaxLines, for a call, which has a time limit and no stored pages. It must come before any other use.
func (v *View) KeepAllLines() { v.keepAll = true }

// Update changes the detail and wakes the desks that show it. change must replace the detail's maps and slices, and not alter them.
func (v *View) Update(change func(*Detail)) {
	v.mu.Lock()
	change(&v.detail)
	id, watched := v.detail.ID, v.watched
	v.watched = false
	v.mu.Unlock()
	if watched {
		v.watchers.changed(id)
	}
}

// Close wakes the desks that show the conversation, which has ended or left this node.
func (v *View) Close() { v.Update(func(*Detail) {}) }

// AddLine adds to the transcript, unless text is empty. name is the operator's.
func (v *View) AddLine(from Speaker, name, text string) {
	if text != "" {
		v.Add(Line{From: from, Name: name, Text: text})
	}
}

// Add gives a line its number and time, and adds it to the transcript.
func (v *View) Add(line Line) {
	v.Update(func(d *Detail) {
		line.Number, line.At = d.LastLine()+1, time.Now()
		if !v.keepAll {
			d.Lines = d.Lines[max(0, len(d.Lines)-MaxLines+1):]
		}
		d.Lines = append(d.Lines, line)
	})
}

// AddContext adds values to the context.
func (v *View) AddContext(values map[string]string) {
	v.Update(func(d *Detail) {
		all := map[string]string{}
		maps.Copy(all, d.Context)
		maps.Copy(all, values)
		d.Context = all
	})
}

// Rewrite passes the transcript and the summary through a function.
func (v *View) Rewrite(rewrite func(string) string) {
	v.Update(func(d *Detail) {
		d.Lines, v.revised = RewriteLines(d.Lines, rewrite), d.LastLine()
		if d.Summary != nil {
			d.Summary = &Summary{Text: rewrite(d.Summary.Text), ByAI: d.Summary.ByAI}
		}
	})
}

// RewriteLines returns a copy of lines whose texts have passed through a function.
func RewriteLines(lines []Line, rewrite func(string) string) []Line {
	lines = slices.Clone(lines)
	for i, line := range lines {
		lines[i].Text = rewrite(line.Text)
	}
	return lines
}

// Since returns the detail with the lines after a number.
func (v *View) Since(after int) Detail {
	v.mu.Lock()
	defer v.mu.Unlock()
	return v.since(after)
}

func (v *View) since(after int) Detail {
	d := v.detail
	fresh := min(max(d.LastLine()-after, 0), len(d.Lines))
	d.Lines = slices.Clip(d.Lines[len(d.Lines)-fresh:])
	return d
}

// Read is Since for a desk, which the next change then wakes.
func (v *View) Read(after int) *Detail {
	v.mu.Lock()
	defer v.mu.Unlock()
	v.watched = true
	if after <= v.revised {
		after = 0
	}
	return new(v.since(after))
}
