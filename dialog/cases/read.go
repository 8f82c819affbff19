package cases

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"trunkline/dialog"
	"trunkline/internal/yamlfile"
)

// Limits on a file of cases.
const (
	MaxSize     = 32 << 20 // bytes
	maxTitle    = 50       // lines above the header
	maxProblems = 50
)

// Read parses a file of cases, however a spreadsheet saved it. The name is for
// messages. The error lists every problem as "file:line: problem".
func Read(name string, data []byte) ([]Case, error) {
	r := reader{name: name}
	if len(data) > MaxSize {
		return nil, fmt.Errorf("%s: the file is larger than the limit of %d MB", name, MaxSize>>20)
	}
	if strings.HasPrefix(string(data[:min(len(data), 4)]), "PK\x03\x04") {
		return nil, fmt.Errorf("%s: this is a workbook; save it as CSV UTF-8", name)
	}
	content, badLine := yamlfile.Text(data)
	if badLine != 0 {
		return nil, fmt.Errorf("%s:%d: the file is not UTF-8 text; save it as CSV UTF-8", name, badLine)
	}
	table, found := findTable(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(content)))
	if !found {
		return nil, fmt.Errorf("%s: no header row; the first row should name the columns, such as message,expected_intent", name)
	}
	cases := r.readTable(table)
	if len(cases) == 0 && len(r.problems) == 0 {
		r.report(table.skipped+1, "there are no cases under the header")
	}
	if len(r.problems) > 0 {
		return nil, errors.Join(r.problems...)
	}
	return cases, nil
}

// table is a file from its header on.
type table struct {
	text      string
	separator rune
	skipped   int // lines above the header
}

// findTable takes for the header the first line that names the message and another column.
func findTable(text string) (table, bool) {
	for skipped := 0; skipped < maxTitle && text != ""; skipped++ {
		line, rest, _ := strings.Cut(text, "\n")
		for _, separator := range ",;\t|" {
			cells, _ := table{text: line, separator: separator}.records(true).Read()
			isMessage := func(cell string) bool { return columnOf(cell) == &columns[0] }
			if len(cells) > 1 && slices.ContainsFunc(cells, isMessage) {
				return table{text, separator, skipped}, true
			}
		}
		text = rest
	}
	return table{}, false
}

func (t table) records(lazy bool) *csv.Reader {
	records := csv.NewReader(strings.NewReader(t.text))
	records.Comma, records.FieldsPerRecord, records.LazyQuotes = t.separator, -1, lazy
	records.TrimLeadingSpace = t.separator != '\t'
	return records
}

// hasBareQuotes reports whether the first fault is a quote within an unquoted
// cell, as in 5" screen. Quotes are otherwise read strictly, since one that is
// left open would swallow the rows after it.
func (t table) hasBareQuotes() bool {
	_, err := t.records(false).ReadAll()
	return errors.Is(err, csv.ErrBareQuote)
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

func (r *reader) readTable(t table) []Case {
	var cases []Case
	lazy := t.hasBareQuotes()
	for records := t.records(lazy); ; {
		cells, err := records.Read()
		if errors.Is(err, io.EOF) {
			r.checkPurpose(cases)
			return cases
		}
		if broken, ok := errors.AsType[*csv.ParseError](err); ok {
			r.report(t.skipped+broken.StartLine, `a quotation is not closed where its cell ends; write a quote within one as ""`)
			return nil
		}
		line, _ := records.FieldPos(0)
		line += t.skipped
		for i := range cells {
			cells[i] = restored(strings.TrimSpace(cells[i]))
		}
		switch all := strings.Join(cells, ""); {
		case r.header == nil:
			r.readHeader(line, cells)
		case lazy && strings.Contains(all, "\n"):
			r.report(line, `a quotation may not be closed; write a quote within a cell as "", in a cell that is quoted`)
		case all != "" && !slices.Equal(cells, r.header):
			cases = append(cases, r.readRow(line, cells))
		}
	}
}

// readHeader ignores columns of the author's own, such as notes, but not what looks like a slip for one of ours.
func (r *reader) readHeader(line int, cells []string) {
	var known []string
	for _, c := range columns {
		known = append(known, c.names[0])
	}
	r.header = cells
	for _, cell := range cells {
		found, name := columnOf(cell), heading(cell)
		switch {
		case found != nil && slices.Contains(r.columns, found):
			r.report(line, fmt.Sprintf("two columns mean %s; keep one", found.names[0]))
		case found == nil && (strings.HasPrefix(name, "expect") || len(name) > 5 && yamlfile.Suggest(name, known) != ""):
			r.report(line, fmt.Sprintf("unknown column %.40q; %s", cell, yamlfile.Advise(name, known)))
		}
		r.columns = append(r.columns, found)
	}
}

func (r *reader) readRow(line int, cells []string) Case {
	c := Case{Line: line, Input: dialog.Text}
	for i, cell := range cells {
		switch {
		case cell == "":
		case i >= len(r.header):
			r.report(line, "the row has more cells than the header; put quotes around a cell that holds the separator")
			return c
		case r.columns[i] != nil:
			if err := r.columns[i].read(&c, cell); err != nil {
				r.report(line, r.columns[i].names[0]+": "+err.Error())
			}
		}
	}
	if c.Message == "" && c.Input != dialog.NoInput {
		r.report(line, "the row has no message; give it one, or remove it")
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
		if step := c.Continues || i+1 < len(cases) && cases[i+1].Continues; c.expectsNothing() && !step {
			found = append(found, c)
		}
	}
	return found
}
