package extract

import (
	"strconv"
	"strings"
	"unicode/utf16"
)

// Sizes in bytes of the records of lists (MS-DOC §2.9: LSTF, LVLF, LFO and LFOLVL).
const (
	definitionSize = 28
	levelSize      = 28
	listSize       = 16
	overrideSize   = 8
)

// listItem is a paragraph's place in a list.
type listItem struct {
	list  *list
	depth int
}

// docLists are the lists of a DOC file.
type docLists struct {
	lists   []*list          // a paragraph counts them from 1
	byStyle map[int]listItem // for paragraphs that are numbered by their style
}

// readDocLists reads the definitions, whose levels follow them all, and then the lists, whose overrides follow them all.
func readDocLists(definitions, lists []byte) docLists {
	found := docLists{byStyle: map[int]listItem{}}
	byID, records := map[int]*listDefinition{}, definitions[2:][:definitionSize*u16(definitions, 0)]
	for rest := definitions[2+len(records):]; len(records) > 0; records = records[definitionSize:] {
		definition, depths := &listDefinition{}, listLevels
		if isSimple := records[26]&1 != 0; isSimple {
			depths = 1
		}
		for depth := range depths {
			definition.levels[depth], rest = readLevel(rest)
			found.byStyle[u16(records, 8+2*depth)] = listItem{&list{listDefinition: definition}, depth}
		}
		byID[u32(records, 0)] = definition
	}
	delete(found.byStyle, 0) // the style of plain text
	records = lists[4:][:listSize*u32(lists, 0)]
	for rest := lists[4+len(records):]; len(records) > 0; records = records[listSize:] {
		l := &list{listDefinition: byID[u32(records, 0)]}
		rest = rest[4:]
		for range records[12] {
			rest = l.readOverride(rest)
		}
		found.lists = append(found.lists, l)
	}
	return found
}

func (l *list) readOverride(data []byte) (rest []byte) {
	const restarts, hasLevel = 0x10, 0x20
	start, flags := u32(data, 0), data[4]
	depth, rest := min(int(flags&0x0f), listLevels-1), data[overrideSize:]
	if flags&hasLevel != 0 {
		l.overrides[depth], rest = readLevel(rest)
		start = l.overrides[depth].start
	}
	if flags&restarts != 0 {
		l.restarts[depth] = &start
	}
	return rest
}

// levelFormats names the codes of formats (MS-OSHARED §2.2.1.3).
var levelFormats = map[byte]string{1: "upperRoman", 2: "lowerRoman", 3: "upperLetter", 4: "lowerLetter", 22: "decimalZero", 23: "bullet", 255: "none"}

// readLevel reads a level's record, and its pattern, which comes after two lists of properties.
func readLevel(data []byte) (level *listLevel, rest []byte) {
	const legal, limitsRestarts = 0x04, 0x08
	level = &listLevel{start: u32(data, 0), format: levelFormats[data[4]], legal: data[5]&legal != 0, keptFrom: listLevels}
	if data[5]&limitsRestarts != 0 {
		level.keptFrom = int(data[26])
	}
	rest = data[levelSize+int(data[24])+int(data[25]):]
	length := u16(rest, 0)
	var pattern strings.Builder
	for n := range length {
		if character := rune(u16(rest, 2+2*n)); character < listLevels {
			pattern.WriteString("%" + strconv.Itoa(int(character)+1))
		} else if !utf16.IsSurrogate(character) {
			pattern.WriteRune(character)
		}
	}
	level.setPattern(pattern.String())
	return level, rest[2+2*length:]
}

// label counts a paragraph if it is an item of a list, and returns its label.
func (d docLists) label(f format) string {
	const notListed = 0xf801
	item, styled := d.byStyle[f.style]
	if f.setsDepth {
		item.depth = f.depth
	}
	switch {
	case f.setsList && (f.list == 0 || f.list == notListed), !f.setsList && !styled:
		return ""
	case f.list > len(d.lists):
		return bullet
	case f.setsList:
		item.list = d.lists[f.list-1]
	}
	return item.list.next(item.depth)
}
