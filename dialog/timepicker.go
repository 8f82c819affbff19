package dialog

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"trunkline/dialog/entity"
)

const (
	// mostSlots bounds a picker whose slots come from a server.
	mostSlots = 100
	// mostSlotsAloud is how many times a call reads out. A caller may still ask for any of the others.
	mostSlotsAloud = 5
	// WallClock is the layout of a moment without its time zone.
	WallClock = "2006-01-02T15:04"
)

// OffersTimes reports whether any version of the response is a time picker with slots.
func (r Response) OffersTimes() bool {
	_, found := firstPicker(r)
	return found
}

func firstPicker(versions []Version) (Reply, bool) {
	for _, version := range versions {
		for _, reply := range version.replies() {
			if len(reply.Slots) > 0 {
				return reply, true
			}
		}
	}
	return Reply{}, false
}

// picker returns a response's time picker. If the version for this moment has none, that of another version counts.
func (s *Speaker) picker(response Response, values Values) Reply {
	picker, _ := firstPicker(slices.Concat(s.suited(response, values), response))
	return picker
}

// PickerZone returns the time zone of a response's time picker.
func (s *Speaker) PickerZone(response Response, values Values) *time.Location {
	return s.zone(Fill(s.picker(response, values).TimeZone, s.stored(values)))
}

// Starts returns the times that a response's time picker offers, as the author or a server wrote them.
func (s *Speaker) Starts(response Response, values Values) (starts []string) {
	for _, slot := range s.slots(s.picker(response, values).Slots, values, time.UTC) {
		starts = append(starts, slot.Start)
	}
	return starts
}

// stored returns a function that gives variables as a program reads them.
func (s *Speaker) stored(values Values) func(name string) string {
	return func(name string) string {
		switch value, given := values.lookupRaw(name); {
		case !given:
			return s.state.Builtin(name, s.now)
		case value.Secret:
			return Hidden
		default:
			return value.Text
		}
	}
}

// zone returns the named time zone, or else the agent's.
func (s *Speaker) zone(name string) *time.Location {
	if s.lastZone != nil && s.lastZone.String() == name { // loading one reads a file
		return s.lastZone
	}
	zone, err := time.LoadLocation(name)
	if name == "" || name == "Local" || err != nil {
		return s.profile.TimeZone.Location()
	}
	s.lastZone = zone
	return zone
}

// slots fills in an author's slots. One whose start is a list variable becomes a slot for each member.
func (s *Speaker) slots(templates []TimeSlot, values Values, zone *time.Location) []TimeSlot {
	var slots []TimeSlot
	for _, template := range templates {
		members := []any{Fill(template.Start, s.stored(values))}
		if name, sole := Sole(template.Start); sole && !values[name].Secret {
			if list, isList := values[name].Raw.([]any); isList {
				members = list
			}
		}
		for _, member := range members {
			slot := readSlot(member, zone)
			slot.Duration = cmp.Or(slot.Duration, template.Duration)
			known := slices.ContainsFunc(slots, func(other TimeSlot) bool { return other.Start == slot.Start })
			if slot.Start != "" && !known && len(slots) < mostSlots {
				slots = append(slots, slot)
			}
		}
	}
	return slots
}

// readSlot reads a member of a server's list: a start, or an object with a start and either an end or a duration.
func readSlot(member any, zone *time.Location) TimeSlot {
	object, isObject := member.(map[string]any)
	if !isObject {
		object = map[string]any{"start": member}
	}
	var slot TimeSlot
	slot.Start, _ = object["start"].(string)
	end, _ := object["end"].(string)
	from, hasStart := entity.Moment(slot.Start, zone)
	to, hasEnd := entity.Moment(end, zone)
	if hasStart && hasEnd {
		slot.Duration = max(0, to.Sub(from))
	} else {
		slot.Duration = readDuration(fmt.Sprint(object["duration"]))
	}
	return slot
}

// readDuration reads 1h30m, the PT1H30M of ISO 8601, or a number of minutes. It returns 0 for anything else.
func readDuration(text string) time.Duration {
	text = strings.TrimPrefix(strings.ToLower(text), "pt")
	if strings.Trim(text, "0123456789.") == "" {
		text += "m"
	}
	duration, _ := time.ParseDuration(text)
	return max(0, duration)
}

// withTimes completes a time picker. Each slot also becomes a choice, which is how other channels show it and how it is answered.
func (s *Speaker) withTimes(r Reply, values Values) Reply {
	zone := s.zone(r.TimeZone)
	slots := s.slots(r.Slots, values, zone)
	if len(slots) == 0 {
		return Reply{Type: TextReply, Text: r.Text, Stored: r.Stored}
	}
	r.Type, r.TimeZone, r.Slots, r.Fixed = r.kind(), zone.String(), nil, false
	env := entity.Env{Language: s.state.Language, Catalog: s.profile.Catalog, Now: s.now}
	for _, slot := range slots {
		choice := Choice{Title: slot.Start, Payload: slot.Start}
		if start, ok := entity.Moment(slot.Start, zone); ok {
			choice.Title = entity.WriteMoment(start, env, s.state.Channel == Voice)
			r.Slots = append(r.Slots, TimeSlot{Start: start.Format(time.RFC3339), Seconds: int(slot.Duration.Seconds())})
		}
		r.Choices = append(r.Choices, choice)
	}
	if len(r.Slots) < len(r.Choices) { // a client pairs them by their places
		r.Slots = nil
	}
	if s.state.Channel == Voice {
		r.Choices = r.Choices[:min(len(r.Choices), mostSlotsAloud)]
	}
	return r
}
