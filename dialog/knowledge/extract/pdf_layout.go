package extract

import (
	"slices"
	"strings"
	"unicode"

	"github.com/klippa-app/go-pdfium/responses"

	"trunkline/internal/plaintext"
)

// box is a rectangle in points, with Top above Bottom.
type box = responses.CharPosition

type pageLink struct {
	address string
	place   box
}

// line is a line of a page, divided where a gap is wider than any between words.
type line struct {
	cells      []cell
	top, floor float64
	height     float64 // of its tallest character
	hyphenated bool    // its last word goes on in the next line
}

type cell struct {
	text        []byte
	left, right float64
}

// Distances, as multiples of the height of a line's characters.
const (
	columnGap       = 1.3
	paragraphGap    = 0.95
	superscriptRise = 0.35
)

// lineBuilder builds lines from characters in reading order.
type lineBuilder struct {
	lines     []line
	open      bool // the last line is not finished
	space     bool // comes before the next character
	address   string
	linkStart int
	digit     box // the last character, if it is a digit on the line
}

// linesOf leaves out the text of struck characters. They keep their place, so that a table keeps its columns.
func linesOf(characters []*character, links []pageLink, struck []bool) []line {
	var t lineBuilder
	for n, c := range characters {
		switch {
		case c.Text == "\n" || c.Text == "\r":
			t.endLine()
		case c.Text == "\x02" || c.Text == "\ufffe": // how the engine marks a hyphen that divides a word
			if t.open {
				t.lines[len(t.lines)-1].hyphenated = true
			}
			t.endLine()
		case strings.TrimFunc(c.Text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }) == "":
			t.space = true
		case struck[n]:
			t.add("", c.PointPosition, "")
		default:
			t.add(c.Text, c.PointPosition, addressAt(links, c.PointPosition))
		}
	}
	t.endLine()
	return t.lines
}

func addressAt(links []pageLink, at box) string {
	for _, l := range links {
		if contains(l.place, centre(at)) {
			return l.address
		}
	}
	return ""
}

func (t *lineBuilder) add(text string, at box, address string) {
	if n := len(t.lines) - 1; !t.open && n >= 0 && !t.lines[n].hyphenated && t.lines[n].goesOnAt(at) {
		t.open, t.space = true, t.space || at.Left-t.cell().right > t.lines[n].height/3
	}
	if !t.open {
		t.lines = append(t.lines, line{cells: []cell{{left: at.Left}}, top: at.Top, floor: at.Bottom})
		t.open, t.space = true, false
	}
	l := &t.lines[len(t.lines)-1]
	l.top, l.floor, l.height = max(l.top, at.Top), min(l.floor, at.Bottom), max(l.height, at.Top-at.Bottom)
	apart := t.space && at.Left-t.cell().right > columnGap*l.height
	if apart || address != t.address {
		t.endLink()
	}
	if apart {
		l.cells = append(l.cells, cell{left: at.Left})
	}
	c := t.cell()
	if t.space && len(c.text) > 0 && c.text[len(c.text)-1] != ' ' {
		c.text = append(c.text, ' ')
	}
	if address != t.address {
		t.address, t.linkStart = address, len(c.text)
	}
	c.text, c.right, t.space = append(c.text, t.raise(text, at, len(c.text) > 0 && !t.space)...), at.Right, false
}

// raise keeps a digit that is set above a number out of it.
func (t *lineBuilder) raise(text string, at box, follows bool) string {
	height := t.digit.Top - t.digit.Bottom
	switch {
	case text < "0" || text > "9":
		t.digit = box{}
	case follows && height > 0 && at.Bottom-t.digit.Bottom > superscriptRise*height && at.Left > t.digit.Right-height/4:
		return raised(text)
	default:
		t.digit = at
	}
	return text
}

// goesOnAt reports whether a character is still on the line. The engine also breaks lines at superscripts and between cells.
func (l line) goesOnAt(at box) bool {
	middle := (at.Top + at.Bottom) / 2
	return l.floor < middle && middle < l.top && at.Left >= l.cells[len(l.cells)-1].right
}

func (t *lineBuilder) cell() *cell {
	cells := t.lines[len(t.lines)-1].cells
	return &cells[len(cells)-1]
}

func (t *lineBuilder) endLink() {
	if t.address != "" {
		c := t.cell()
		c.text, t.address = append(c.text[:t.linkStart], link(string(c.text[t.linkStart:]), t.address)...), ""
	}
}

func (t *lineBuilder) endLine() {
	t.endLink()
	t.open = false
}

// writeLines joins lines into paragraphs, and into tables where their cells line up.
// It takes the table that the page before ended with, and returns the one that this ends with.
func writeLines(out *document, lines []line, open pageTable) (last pageTable) {
	var paragraph strings.Builder
	for n, since := 0, 0; n < len(lines); { // since is where the open table left off
		var table pageTable
		if since == 0 && n <= marginLines || n == since && lines[n].floor > open.last.top {
			table = open.continuedAt(lines[n:], since > 0)
		}
		if table.rows == nil {
			table = tableAt(lines[n:])
		}
		rows := table.rows
		if rows != nil || n > 0 && startsParagraph(lines[n-1], lines[n]) {
			out.paragraph(paragraph.String())
			paragraph.Reset()
		}
		if rows != nil {
			n += table.lines
			open, since = table, n
			if len(lines)-n <= marginLines {
				last = table
			}
			out.table(slices.Clone(rows))
			continue
		}
		paragraph.WriteString(lines[n].prose())
		n++
	}
	out.paragraph(paragraph.String())
	return last
}

// shortLine is the length below which a line, as of an address, keeps its break.
const shortLine = 30

// prose returns a line's text and what joins it to the next.
func (l line) prose() string {
	var words []string
	for _, c := range l.cells {
		words = append(words, string(c.text))
	}
	switch text := plaintext.OneLine(strings.Join(words, " ")); {
	case text == "":
		return ""
	case l.hyphenated:
		return text
	case len(text) < shortLine:
		return text + "\n"
	default:
		return text + " "
	}
}

func startsParagraph(above, l line) bool {
	if above.hyphenated {
		return false
	}
	height, last := max(above.height, l.height), above.cells[len(above.cells)-1]
	endsShort := last.right < l.cells[len(l.cells)-1].right-4*height && strings.ContainsAny(string(last.text[max(len(last.text)-1, 0):]), ".!?:")
	return above.floor-l.top > paragraphGap*height || endsShort
}
