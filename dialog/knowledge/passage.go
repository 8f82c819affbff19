package knowledge

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"trunkline/dialog/clause"
)

// Lengths, in bytes.
const (
	longestPassage = 1500
	// Paragraphs shorter than shortestPassage are joined; a list's items and a table's rows are, up to usualPassage.
	shortestPassage = 200
	usualPassage    = 700
	// Headings and a table's header are repeated in each of their passages, within these bounds.
	longestHeadings = 200
	longestHeader   = 600
)

// Limits on what one document may give. Headings and headers are repeated, so its passages can be far larger than its text.
const (
	maxPassages     = 200_000
	maxPassageBytes = 96 << 20
)

var errTooManyPassages = fmt.Errorf("the text makes more than the limit of %d passages or %d MB; divide the document", maxPassages, maxPassageBytes>>20)

// CheckSize fails for a document's text that would be left out of a base for its size.
func CheckSize(text string) error {
	_, err := cut(text)
	return err
}

type passage struct {
	text     string
	body     int    // where its own words begin, after its headings
	title    string // of its document
	document int
}

// indexed is what a passage is found by.
func (p passage) indexed() string { return p.title + "\n" + p.text }

var (
	headingLine = regexp.MustCompile(`^(#{1,6})\s+(.*?)[\s#]*$`)
	tableRule   = regexp.MustCompile(`^\|?(\s*:?-+:?\s*\|)+(\s*:?-+:?\s*)?$`)
	listItem    = regexp.MustCompile(`^\s*([-*•]|\d+[.)])\s`)
)

// cutter divides a Markdown or plain text into passages that can each be read alone.
type cutter struct {
	passages []passage
	size     int // their bytes
	headings [6]string
	unused   bool   // the last heading has had no passage
	body     string // of the passage so far
	leadsOn  bool   // it ends in a question or a title, which belongs with what follows
}

func (c *cutter) full() bool { return len(c.passages) > maxPassages || c.size > maxPassageBytes }

func cut(text string) ([]passage, error) {
	var c cutter
	var block []string
	fenced := false
	for line := range strings.Lines(text + "\n\n") {
		line = strings.TrimRight(line, " \t\r\n")
		fenced = fenced != strings.HasPrefix(line, "```")
		isHeading := !fenced && strings.HasPrefix(line, "#") && len(line) < longestHeadings && headingLine.MatchString(line)
		if line != "" && !isHeading {
			block = append(block, line)
			continue
		}
		c.block(block)
		block = block[:0]
		if isHeading {
			c.heading(line)
		}
		if c.full() {
			break
		}
	}
	c.endSection(1)
	if c.full() {
		return nil, errTooManyPassages
	}
	return c.passages, nil
}

func (c *cutter) heading(line string) {
	parts := headingLine.FindStringSubmatch(line)
	level := len(parts[1])
	c.endSection(level)
	if c.unused && len(c.trail())+len(" > "+parts[2]) > longestHeadings {
		c.emit("") // it would drop off the trail
	}
	clear(c.headings[level-1:])
	c.headings[level-1], c.unused = parts[2], true
}

// endSection keeps a heading that has nothing under it, since it may itself be the fact.
func (c *cutter) endSection(level int) {
	c.flush()
	if c.unused && strings.Join(c.headings[level-1:], "") != "" {
		c.emit("")
	}
}

func (c *cutter) block(lines []string) {
	rule := slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, "-") && tableRule.MatchString(line) })
	if rule < 1 || rule == len(lines)-1 {
		c.paragraph(strings.Join(lines, "\n"))
		return
	}
	c.paragraph(strings.Join(lines[:rule-1], "\n"))
	c.table(lines[rule-1], lines[rule], lines[rule+1:])
}

func (c *cutter) paragraph(text string) {
	if text == "" {
		return
	}
	item := listItem.MatchString(text)
	leadsOn := !item && len(text) < shortestPassage && !strings.Contains(text, "\n") && !strings.ContainsAny(text[len(text)-1:], `.!")`)
	belongs := c.leadsOn || !leadsOn && len(c.body) < shortestPassage
	if item || c.leadsOn {
		belongs = len(c.body) < usualPassage
	}
	if fits := len(c.body)+len(text)+2 <= c.room(); !belongs || !fits && !c.leadsOn {
		c.flush()
	}
	c.body, c.leadsOn = strings.TrimLeft(c.body+"\n\n"+text, "\n"), leadsOn
}

// table puts the header, and a caption just before it, above each group of rows.
func (c *cutter) table(header, rule string, rows []string) {
	top := header + "\n" + strings.Repeat("|-", strings.Count(strings.Trim(rule, "|"), "|")+1) + "|\n"
	if len(c.body) < shortestPassage && c.body != "" && len(c.body)+len(top) < longestHeader {
		top, c.body = c.body+"\n\n"+top, ""
	}
	c.flush()
	if len(top) > longestHeader {
		c.wideTable(header, rows)
		return
	}
	for len(rows) > 0 && !c.full() {
		count, size := 1, len(rows[0])
		for ; count < len(rows) && size+len(rows[count]) < usualPassage; count++ {
			size += len(rows[count]) + 1
		}
		for _, part := range divide(strings.Join(rows[:count], "\n"), c.room()-len(top)) {
			c.emit(top + part)
		}
		rows = rows[count:]
	}
}

// wideTable writes each cell after its column's name, where the header is too long to repeat.
func (c *cutter) wideTable(header string, rows []string) {
	cells := func(row string) []string {
		return strings.Split(strings.ReplaceAll(strings.Trim(row, "|"), `\|`, "/"), "|")
	}
	names := cells(header)
	for _, row := range rows {
		if c.full() {
			return
		}
		var lines []string
		for n, cell := range cells(row) {
			cell = strings.TrimSpace(cell)
			if cell != "" && n < len(names) {
				lines = append(lines, clip(strings.TrimSpace(names[n]), shortestPassage)+": "+cell)
			} else if cell != "" {
				lines = append(lines, cell)
			}
		}
		if len(lines) == 0 {
			continue
		}
		subject := clip(lines[0], shortestPassage) + "\n"
		for n, part := range divide(strings.Join(lines, "\n"), c.room()-len(subject)) {
			if n > 0 {
				part = subject + part
			}
			c.emit(part)
		}
	}
	c.body = header
	c.flush()
}

func (c *cutter) flush() {
	for _, part := range divide(c.body, c.room()) {
		c.emit(part)
	}
	c.body, c.leadsOn = "", false
}

func (c *cutter) emit(text string) {
	whole := strings.TrimSpace(c.trail() + text)
	c.passages = append(c.passages, passage{text: whole, body: max(0, len(whole)-len(strings.TrimSpace(text)))})
	c.size += len(whole)
	c.unused = false
}

// trail is the line of headings that a passage lies under.
func (c *cutter) trail() string {
	headings := slices.DeleteFunc(slices.Clone(c.headings[:]), func(heading string) bool { return heading == "" })
	for len(headings) > 1 && len(strings.Join(headings, " > ")) > longestHeadings {
		headings = headings[1:]
	}
	if len(headings) == 0 {
		return ""
	}
	return strings.Join(headings, " > ") + "\n"
}

func (c *cutter) room() int { return longestPassage - len(c.trail()) }

// divide cuts a text that is longer than room into even parts, between sentences. Each part repeats the last sentence of the one before.
func divide(text string, room int) []string {
	if text == "" {
		return nil
	}
	if len(text) <= room {
		return []string{text}
	}
	even := len(text) / (len(text)/(room*4/5) + 1)
	var parts []string
	part, previous, fresh := "", "", 0
	for _, sentence := range clause.Split(text) {
		for sentence != "" {
			piece := clip(sentence, room/2)
			if fresh >= even || len(part)+len(piece) > room {
				parts, part, fresh = append(parts, strings.TrimSpace(part)), previous, 0
			}
			part, previous, fresh, sentence = part+piece, piece, fresh+len(piece), sentence[len(piece):]
		}
	}
	return append(parts, strings.TrimSpace(part))
}

// clip shortens a text without dividing a character.
func clip(text string, length int) string {
	if len(text) <= length {
		return text
	}
	for back := 0; back < utf8.UTFMax && !utf8.RuneStart(text[length]); back++ {
		length--
	}
	return text[:length]
}
