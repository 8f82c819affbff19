package handover

import (
	"path"
	"strings"
	"time"

	"trunkline/dialog"
	"trunkline/dialog/entity"
)

// NextOpening returns the variables of ClosedResponse, or false if the caller was not refused for the queue's hours.
// They are in the caller's language and the queue's time zone.
func (h *Handover) NextOpening() (dialog.Values, bool) {
	c, now := h.conv, time.Now()
	opening, closed := h.services.Queues.Board().NextOpening(h.Ticket, now)
	if !closed {
		return nil, false
	}
	tag, _ := c.Agent.Profile().Match(c.State.Language)
	env := entity.Env{Language: tag, Catalog: c.Host.Catalog, Now: now.In(opening.Location())}
	write := func(kind, layout string) string {
		writer, _ := entity.Builtin(kind)
		if c.IsCall() {
			return writer.Speak(opening.Format(layout), env)
		}
		return writer.Write(opening.Format(layout), env)
	}
	day := write("date", time.DateOnly)
	if names := env.Lang().Dates().WeekdayNames; len(names) > int(opening.Weekday()) {
		day = names[opening.Weekday()] + " " + day
	}
	city := strings.ReplaceAll(path.Base(opening.Location().String()), "_", " ")
	return dialog.Values{"day": {Text: day}, "time": {Text: write("time", "15:04")}, "zone": {Text: city}}, true
}
