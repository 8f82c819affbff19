package extract

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
)

// flow gathers the paragraphs, fields and tables of a Word document, in either format.
type flow struct {
	out    *document
	text   []byte  // of the paragraph or cell so far
	begins int     // where in text the latest paragraph does
	fields []field // those that are open, innermost last
	row    []string
	rows   [][]string
}

// field is an instruction, such as HYPERLINK "…", and then the text that it shows.
type field struct {
	instruction []byte
	showing     bool
	start       int // of the shown text
}

// deepestField bounds how often links within links can rewrite one text.
const deepestField = 8

var hyperlink = regexp.MustCompile(`^\s*HYPERLINK\s+"?([^"\s\\][^"]*?)(?:"|\s*$)`)

func (f *flow) write(text string) {
	if n := len(f.fields) - 1; n >= 0 && !f.fields[n].showing {
		f.fields[n].instruction = append(f.fields[n].instruction, text...)
		return
	}
	f.text = append(f.text, text...)
}

func (f *flow) beginField() { f.fields = append(f.fields, field{}) }

func (f *flow) showField() {
	if n := len(f.fields) - 1; n >= 0 {
		f.fields[n].showing, f.fields[n].start = true, len(f.text)
	}
}

func (f *flow) endField() {
	n := len(f.fields) - 1
	if n < 0 {
		return
	}
	closed := f.fields[n]
	f.fields = f.fields[:n]
	if address := hyperlink.FindSubmatch(closed.instruction); address != nil && closed.showing && closed.start <= len(f.text) && n < deepestField {
		f.text = append(f.text[:closed.start], link(string(f.text[closed.start:]), string(address[1]))...)
	}
}

func (f *flow) take() string {
	text := string(f.text)
	f.text, f.begins = f.text[:0], 0
	return text
}

// hasText reports whether the latest paragraph has any.
func (f *flow) hasText() bool { return len(bytes.TrimSpace(f.text[min(f.begins, len(f.text)):])) > 0 }

// label puts a list's label before the latest paragraph. In a cell a bullet is left out, and a number stands even without text.
func (f *flow) label(label string, inCell bool) {
	if label == "" || inCell && label == bullet || !inCell && !f.hasText() {
		return
	}
	begins := min(f.begins, len(f.text))
	f.text = slices.Replace(f.text, begins, len(f.text), slices.Concat([]byte(label+" "), bytes.TrimSpace(f.text[begins:]))...)
}

// endParagraph ends one that is outside any table. level is that of a heading, or 0.
func (f *flow) endParagraph(level int) {
	f.endTable()
	if level > 0 {
		f.out.heading(level, strings.TrimPrefix(strings.TrimSpace(f.take()), bullet+" "))
	} else {
		f.out.paragraph(f.take())
	}
}

// beginParagraph sets one apart from the others that its cell may have.
func (f *flow) beginParagraph() {
	f.write(" ")
	f.begins = len(f.text)
}

func (f *flow) endCell() { f.row = append(f.row, f.take()) }

func (f *flow) endRow() { f.rows, f.row = append(f.rows, f.row), nil }

func (f *flow) endTable() {
	f.out.table(f.rows)
	f.rows = nil
}
