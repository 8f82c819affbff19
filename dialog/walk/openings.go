package walk

import (
	"slices"
	"strings"
	"time"

	"trunkline/dialog"
	"trunkline/dialog/action"
)

// opening is the circumstances that a conversation starts in.
type opening struct {
	state dialog.State
	now   time.Time
}

// someCaller is a number that is set aside for fiction.
const someCaller = "+14155550123"

// openings returns the circumstances that conditions can tell apart, and whether those are all.
func (s *seeds) openings() (all []opening, complete bool) {
	combined, complete := combinations(s.circumstances())
	for _, values := range combined {
		o := opening{dialog.State{Conversation: "walk", Context: map[string]string{}}, s.now}
		for name, value := range values {
			if key, ok := strings.CutPrefix(name, "context."); ok || name == "caller" {
				o.state.Context[key] = action.Text(value)
			}
		}
		o.state.Channel, o.state.Language = dialog.Channel(action.Text(values["channel"])), action.Text(values["language"])
		o.now = momentOf(values, s.now)
		all = append(all, o)
	}
	return all, complete
}

// circumstances returns the values to try for the built-in variables and the start context.
func (s *seeds) circumstances() map[string][]any {
	options := map[string][]any{"channel": {string(dialog.Web)}, "caller": {someCaller}}
	if s.texts || s.groups["channel"] != nil {
		channels := slices.DeleteFunc(s.options("channel"), func(option any) bool { return !dialog.Channel(action.Text(option)).Valid() })
		options["channel"] = distinct(slices.Concat(options["channel"], []any{string(dialog.Voice), string(dialog.SMS)}, channels))
	}
	for _, field := range s.fields {
		if slices.Contains(dialog.Variables(field.Default), "caller") {
			options["caller"] = []any{someCaller, ""}
		}
	}
	for _, name := range s.inputs {
		if strings.HasPrefix(name, "context.") {
			options[name] = []any{ordinary}
		}
	}
	for path := range s.groups {
		switch {
		case s.isSlot(path):
		case path == "caller":
			options[path] = distinct(append([]any{someCaller, ""}, s.groups[path].constants...))
		case path == "language":
			for _, tag := range s.agent.Languages() {
				options[path] = append(options[path], tag)
			}
		case path == "weekday":
			for day := range time.Saturday + 1 {
				options[path] = append(options[path], day.String())
			}
		case path == "date", path == "time":
			options[path] = append([]any{""}, around(s.groups[path].constants)...)
		case strings.HasPrefix(path, "context."):
			options[path] = append(s.options(path), "")
		}
	}
	return options
}

func (s *seeds) isSlot(name string) bool {
	for _, field := range s.fields {
		if field.Name == name {
			return true
		}
	}
	return false
}

// momentOf returns noon today, or the date, weekday and time that are among some values.
func momentOf(values map[string]any, now time.Time) time.Time {
	day, err := time.Parse(time.DateOnly, action.Text(values["date"]))
	if err != nil {
		day = now
		for values["weekday"] != nil && day.Weekday().String() != values["weekday"] {
			day = day.AddDate(0, 0, 1)
		}
	}
	clock, err := time.Parse(clockLayout, action.Text(values["time"]))
	if err != nil {
		clock = time.Time{}.Add(12 * time.Hour)
	}
	return time.Date(day.Year(), day.Month(), day.Day(), clock.Hour(), clock.Minute(), 0, 0, now.Location())
}
