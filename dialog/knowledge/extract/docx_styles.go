package extract

import (
	"encoding/xml"
	"strconv"
	"strings"
)

// style is what a named style, or a paragraph's or run's own settings, say of text.
type style struct {
	level                  int    // of a heading
	list                   string // its id, if the paragraph is in one
	depth                  int    // in that list
	hidden, struck, raised bool
	doubleStruck           bool
}

func (s *style) apply(e xml.StartElement) {
	switch setting := value(e, "val"); e.Name.Local {
	case "vanish":
		s.hidden = isOn(setting)
	case "strike":
		s.struck = isOn(setting)
	case "dstrike":
		s.doubleStruck = isOn(setting)
	case "vertAlign":
		s.raised = setting == "superscript"
	case "numId":
		s.list = setting
	case "ilvl":
		s.depth, _ = strconv.Atoi(setting)
	case "outlineLvl":
		const bodyText = 9
		level, _ := strconv.Atoi(setting)
		s.level = (level + 1) % (bodyText + 1)
	}
}

func (s *style) shows() bool { return !s.hidden && !s.struck && !s.doubleStruck }

// isOn reads a setting whose element alone turns it on.
func isOn(setting string) bool { return setting != "0" && setting != "false" && setting != "off" }

// styleSheet holds the settings of each style that matter here, by its id.
type styleSheet map[string]map[string]xml.StartElement

// longestLineage bounds a chain of styles that are based on each other, which may be a circle.
const longestLineage = 10

func readStyles(p parts) (styleSheet, error) {
	styles, settings := styleSheet{}, map[string]xml.StartElement{}
	return styles, p.walk("word/styles.xml", func(e xml.StartElement) {
		switch e.Name.Local {
		case "style":
			settings = map[string]xml.StartElement{}
			styles[value(e, "styleId")] = settings
		case "name", "basedOn", "vanish", "strike", "dstrike", "vertAlign", "numId", "ilvl", "outlineLvl":
			settings[e.Name.Local] = e
		}
	})
}

// apply knows headings by their styles' names, which unlike their ids are the same in every language.
func (styles styleSheet) apply(s *style, id string, depth int) {
	settings := styles[id]
	if settings == nil || depth == longestLineage {
		return
	}
	styles.apply(s, value(settings["basedOn"], "val"), depth+1)
	for _, e := range settings {
		s.apply(e)
	}
	name := strings.ToLower(value(settings["name"], "val"))
	if level, isHeading := strings.CutPrefix(name, "heading "); isHeading {
		s.level, _ = strconv.Atoi(level)
	} else if name == "title" {
		s.level = 1
	}
}
