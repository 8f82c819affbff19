package extract

import (
	"encoding/xml"
	"strconv"
)

// longestPattern is the most bytes in the pattern of a list's labels. A longer one gives a bullet.
const longestPattern = 255

// listReader follows the elements of a document's numbering part. Until the first of their kind, its pointers lead to values that nothing uses.
type listReader struct {
	lists       map[string]*list
	definitions map[string]*listDefinition
	styled      map[string]*listDefinition // by the list style that they define
	linked      map[*listDefinition]string // the list style that each stands for

	list   *list
	levels *[listLevels]*listLevel // of the open definition or list
	level  *listLevel
	depth  int
}

// readLists returns a document's lists by their ids.
func readLists(p parts) (map[string]*list, error) {
	r := listReader{
		lists: map[string]*list{}, definitions: map[string]*listDefinition{}, styled: map[string]*listDefinition{}, linked: map[*listDefinition]string{},
		list: &list{}, levels: new([listLevels]*listLevel), level: &listLevel{},
	}
	err := p.tokens("word/numbering.xml", func(decoder *xml.Decoder, token xml.Token) error {
		e, starts := token.(xml.StartElement)
		if starts && e.Name.Local == "Choice" { // its fallback has a standard format
			return decoder.Skip()
		}
		if starts {
			r.start(e)
		}
		return nil
	})
	for _, l := range r.lists {
		if style, isLink := r.linked[l.listDefinition]; isLink {
			l.listDefinition = r.styled[style]
		}
	}
	return r.lists, err
}

func (r *listReader) start(e xml.StartElement) {
	setting := value(e, "val")
	number, _ := strconv.Atoi(setting)
	switch e.Name.Local {
	case "abstractNum":
		r.list = &list{listDefinition: &listDefinition{}}
		r.definitions[value(e, "abstractNumId")], r.levels = r.list.listDefinition, &r.list.levels
	case "styleLink":
		r.styled[setting] = r.list.listDefinition
	case "numStyleLink":
		r.linked[r.list.listDefinition] = setting
	case "num":
		r.list = &list{}
		r.lists[value(e, "numId")], r.levels = r.list, &r.list.overrides
	case "abstractNumId":
		r.list.listDefinition = r.definitions[setting]
	case "lvlOverride":
		r.depth = depthOf(e)
	case "startOverride":
		r.list.restarts[r.depth] = &number
	case "lvl":
		r.level = &listLevel{keptFrom: listLevels}
		r.levels[depthOf(e)] = r.level
	default:
		r.level.apply(e.Name.Local, setting, number)
	}
}

func (l *listLevel) apply(name, setting string, number int) {
	switch name {
	case "start":
		l.start = number
	case "numFmt":
		l.format = setting
	case "lvlText":
		l.setPattern(setting)
	case "isLgl":
		l.legal = isOn(setting)
	case "lvlRestart":
		l.keptFrom = number
	}
}

func (l *listLevel) setPattern(pattern string) {
	l.pattern = pattern
	if len(pattern) > longestPattern {
		l.pattern = bullet
	}
}

func depthOf(e xml.StartElement) int {
	depth, _ := strconv.Atoi(value(e, "ilvl"))
	return min(max(depth, 0), listLevels-1)
}
