package cases

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"trunkline/dialog"
	"trunkline/internal/sheet"
	"trunkline/internal/yamlfile"
)

// Limits on a file of cases.
const (
	MaxSize     = 32 << 20 // bytes
	maxTitle    = 50       // rows above the header
	maxProblems = 50
)

// Read parses a file of cases, however a spreadsheet saved it. The name is for
// messages. The error lists every problem as "file:line: problem".
func Read(name string, data []byte) ([]Case, error) { return (&reader{name: name}).read(data) }

// Ignored returns the headings of the columns that Read passes over, as the author's own.
func Ignored(data []byte) []string {
	var r reader
	_, _ = r.read(data) // Read reports the problems
	var headings []string
	for i, cell := range r.header {
		if r.columns[i] == nil && cell != "" {
			headings = append(headings, cell)
		}
	}
	return headings
}

func (r *reader) read(data []byte) ([]Case, error) {
	name := r.name
	if len(data) > MaxSize {
		return nil, fmt.Errorf("%s: the file is larger than the limit of %d MB", name, MaxSize>>20)
	}
	rows, err := sheet.ReadKnown(data, isHeader)
	if broken, ok := errors.AsType[*sheet.Error](err); ok {
		return nil, fmt.Errorf("%s:%d: %s", name, broken.Line, broken.Problem)
	} else if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	top := slices.IndexFunc(rows[:min(len(rows), maxTitle)], isHeader)
	if top < 0 {
		return nil, fmt.Errorf("%s: no header row; the first row should name the columns, such as message,expected_intent", name)
	}
	cases := r.readTable(rows[top], rows[top+1:])
	if len(r.problems) > 0 {
		return nil, errors.Join(r.problems...)
	}
	return cases, nil
}

// isHeader reports whether a row names the message and another column.
func isHeader(row sheet.Row) bool {
	return len(row.Cells) > 1 && slices.ContainsFunc(row.Cells, func(cell string) bool { return columnOf(cell) == &columns[0] })
}

func heading(cell string) string { return strings.Join(dialog.Words(cell), "_") }

func columnOf(cell string) *column {
	joined := strings.Join(dialog.Words(cell), "")
	for i := range columns {
		if slices.ContainsFunc(columns[i].names, func(name string) bool { return strings.ReplaceAll(name, "_", "") == joined }) {
			return &columns[i]
		}
	}
	return nil
}

type reader struct {
	name     string
	header   []string
	columns  []*column // nil for one that is ignored
	problems []error
}

func (r *reader) report(line int, problem string) {
	if len(r.problems) < maxProblems {
		r.problems = append(r.problems, fmt.Errorf("%s:%d: %s", r.name, line, problem))
	}
}

func (r *reader) readTable(header sheet.Row, rows []sheet.Row) []Case {
	r.readHeader(header.Line, header.Cells)
	var cases []Case
	for _, row := range rows {
		if !slices.Equal(row.Cells, header.Cells) { // files that were joined repeat it
			cases = append(cases, r.readRow(row.Line, row.Cells))
		}
	}
	if len(cases) == 0 {
		r.report(header.Line, "there are no cases under the header")
	}
	r.checkPurpose(cases)
	return cases
}

// readHeader ignores columns of the author's own, such as notes, but not what looks like a slip for one of ours.
func (r *reader) readHeader(line int, cells []string) {
	var known []string
	for _, c := range columns {
		known = append(known, c.names...)
	}
	r.header = cells
	for _, cell := range cells {
		found, name := columnOf(cell), heading(cell)
		switch {
		case found != nil && slices.Contains(r.columns, found):
			r.report(line, fmt.Sprintf("two columns mean %s; keep one", found.names[0]))
		case found == nil && (resemblesExpectation(cell) || len(name) > 4 && yamlfile.Suggest(name, known) != ""):
			r.report(line, fmt.Sprintf("unknown column %.40q; %s; a column of your own can be named note_%s", cell, yamlfile.Advise(name, known), name))
		}
		r.columns = append(r.columns, found)
	}
}

// expectationWords are those from which people make the name of a column that a case should be checked against.
var expectationWords = strings.Fields("exp expect expects expected should want wanted text txt reply answer response intent slot slots action tool path exit forbidden never unexpected")

// resemblesExpectation reports whether a heading has such a word, or a slip for one. To ignore its column would let every case pass unchecked.
func resemblesExpectation(cell string) bool {
	words := dialog.Words(cell)
	if len(words) > 0 && slices.Contains([]string{"note", "notes", "actual"}, words[0]) {
		return false
	}
	return slices.ContainsFunc(words, func(word string) bool {
		return strings.HasPrefix(word, "expect") || slices.Contains(expectationWords, word) || len(word) > 5 && yamlfile.Suggest(word, expectationWords) != ""
	})
}

func (r *reader) readRow(line int, cells []string) Case {
	c := Case{Line: line, Input: dialog.Text}
	for i, cell := range cells {
		switch {
		case cell == "":
		case i >= len(r.header):
			r.report(line, "the row has more cells than the header; put quotes around a cell that holds the separator")
			return c
		case r.header[i] == "" && i > 0: // the first column may only number the rows
			r.report(line, fmt.Sprintf("column %d has a value and no heading; give it one", i+1))
		case r.columns[i] != nil:
			if err := r.columns[i].read(&c, restored(cell)); err != nil {
				r.report(line, r.columns[i].names[0]+": "+err.Error())
			}
		}
	}
	if c.Message == "" && c.needsMessage() {
		r.report(line, "the row has no message; give it one, or remove it")
	}
	if column, problem := c.conflict(); problem != "" {
		r.report(line, column+": "+problem)
	}
	return c
}

// checkPurpose refuses a row that could never fail, unless it is a step in a longer conversation.
func (r *reader) checkPurpose(cases []Case) {
	if len(r.problems) > 0 {
		return
	}
	for _, c := range pointless(cases) {
		r.report(c.Line, "the row expects nothing; give it an expected_intent (fallback if none should match), or remove it")
	}
}

func pointless(cases []Case) (found []Case) {
	for i, c := range cases {
		if step := c.Continues || i+1 < len(cases) && cases[i+1].Continues; c.ExpectsNothing() && !step {
			found = append(found, c)
		}
	}
	return found
}
