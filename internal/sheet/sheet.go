// Package sheet reads CSV as spreadsheets save it.
package sheet

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"trunkline/internal/yamlfile"
)

// Sample is how many rows decide the separator and the header.
const Sample = 50

const separators = "\t;|,"

// Row is a row that is not empty. Its cells have no space around them.
type Row struct {
	Line  int
	Cells []string
	Gap   int // the empty rows before it
}

// Error is a fault at a line of a file.
type Error struct {
	Line    int
	Problem string
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Problem) }

// Read parses UTF-8 or UTF-16 text whose cells are separated by commas,
// semicolons, tabs or bars. It leaves out empty rows. An error names the line.
func Read(data []byte) ([]Row, error) { return read(data, likeliestSeparator) }

// ReadKnown is Read for a file whose header can be recognised, which then shows the separator however uneven the rows are.
func ReadKnown(data []byte, isHeader func(Row) bool) ([]Row, error) {
	return read(data, func(text string) rune {
		for _, separator := range separators {
			if rows, _ := parse(text, separator, true, Sample); slices.ContainsFunc(rows, isHeader) {
				return separator
			}
		}
		return likeliestSeparator(text)
	})
}

func read(data []byte, separatorOf func(text string) rune) ([]Row, error) {
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) {
		return nil, errors.New("this is a workbook; save it as CSV UTF-8")
	}
	content, badLine := yamlfile.Text(data)
	if badLine != 0 {
		return nil, &Error{badLine, "the file is not UTF-8 text; save it as CSV UTF-8"}
	}
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(content))
	separator := separatorOf(text)
	if first, _, _ := strings.Cut(text, "\n"); len(first) == len("sep=;") && strings.HasPrefix(first, "sep=") {
		separator, text = rune(first[4]), text[len(first):] // Excel's way to say so
	}
	rows, err := parse(text, separator, false, -1)
	if errors.Is(err, csv.ErrBareQuote) { // as in 5" screen
		rows, err = parse(text, separator, true, -1)
	}
	if broken, ok := errors.AsType[*csv.ParseError](err); ok {
		return nil, &Error{broken.StartLine, `a quotation is not closed where its cell ends; write a quote within one as ""`}
	}
	return rows, err
}

// parse reads up to limit rows, or all if it is negative.
func parse(text string, separator rune, lazy bool, limit int) ([]Row, error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.TrimLeadingSpace = separator, -1, lazy, separator != '\t'
	var rows []Row
	next := 1 // the line after the last row
	for len(rows) != limit {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return rows, err
		}
		line, _ := reader.FieldPos(0)
		end := line
		for n, cell := range cells {
			end += strings.Count(cell, "\n")
			// Read leniently, an open quote would swallow the rows after it.
			if lazy && strings.Contains(cell, "\n") && reader.InputOffset() == int64(len(text)) && !strings.HasSuffix(strings.TrimSpace(text), `"`) {
				return rows, &csv.ParseError{StartLine: line, Err: csv.ErrQuote}
			}
			cells[n] = strings.TrimSpace(cell)
		}
		if filled(cells) > 0 {
			rows = append(rows, Row{line, cells, line - next})
			next = end + 1
		}
	}
	return rows, nil
}

// likeliestSeparator picks the one that gives the most rows of one width. The comma, which text and numbers also hold, loses a tie.
func likeliestSeparator(text string) rune {
	best, most := ',', 0
	for _, separator := range separators {
		rows, _ := parse(text, separator, true, Sample)
		widths := map[int]int{}
		for _, row := range rows {
			width := len(row.Cells)
			widths[width]++
			if width > 1 && widths[width] > most && 2*widths[width] >= len(rows) {
				best, most = separator, widths[width]
			}
		}
	}
	return best
}

// Header returns the index of the row that names a table's columns: the first
// that fills most of them. Rows above it are titles and notes.
func Header(rows [][]string) int {
	rows = rows[:min(len(rows), Sample)]
	widest := 0
	for _, row := range rows {
		widest = max(widest, filled(row))
	}
	return max(0, slices.IndexFunc(rows, func(row []string) bool { return 2*filled(row) > widest }))
}

func filled(cells []string) int {
	count := 0
	for _, cell := range cells {
		if cell != "" {
			count++
		}
	}
	return count
}
