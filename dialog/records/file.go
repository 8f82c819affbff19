package records

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"trunkline/internal/sheet"
	"trunkline/internal/yamlfile"
)

// MaxSize is the most bytes in a file of records.
const MaxSize = 64 << 20

// file holds the wanted columns of a file, and serves them as a Database does.
type file struct {
	columns []string
	rows    [][]string
}

func readFile(path string, columns []string) (*file, error) {
	if info, err := os.Stat(path); err == nil && (info.Size() > MaxSize || !info.Mode().IsRegular()) {
		return nil, fmt.Errorf("%s: records must be in a file of at most %d MB", path, MaxSize>>20)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	f := &file{columns: columns}
	read := f.readCSV
	if strings.EqualFold(filepath.Ext(path), ".json") {
		read = f.readJSON
	}
	if err := read(data); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return f, nil
}

func (f *file) readCSV(data []byte) error {
	isHeader := func(row sheet.Row) bool {
		_, err := f.columnIndexes(row.Cells)
		return err == nil && len(row.Cells) > 1
	}
	rows, err := sheet.ReadKnown(data, isHeader)
	if err != nil {
		return err
	}
	at := slices.IndexFunc(rows, func(row sheet.Row) bool { _, err := f.columnIndexes(row.Cells); return err == nil })
	if at < 0 {
		return f.missingHeader(rows)
	}
	header := rows[at].Cells
	columnIndexes, _ := f.columnIndexes(header)
	for _, row := range rows[at+1:] {
		// A stray separator would shift a hidden column's value into a listed one.
		if len(row.Cells) > len(header) && strings.Join(row.Cells[len(header):], "") != "" {
			return fmt.Errorf("line %d has more cells than the header; put quotes around a cell that holds the separator", row.Line)
		}
		if slices.Equal(row.Cells, header) {
			continue
		}
		kept := make([]string, len(columnIndexes))
		for n, index := range columnIndexes {
			if index < len(row.Cells) {
				kept[n] = row.Cells[index]
			}
		}
		f.rows = append(f.rows, kept)
	}
	return nil
}

// columnIndexes finds each wanted column in a header.
func (f *file) columnIndexes(header []string) ([]int, error) {
	names := make([]string, len(header))
	for n, cell := range header {
		names[n] = plain(cell)
	}
	columnIndexes := make([]int, len(f.columns))
	for n, column := range f.columns {
		columnIndexes[n] = slices.Index(names, plain(column))
		if columnIndexes[n] < 0 {
			return nil, fmt.Errorf("no column is named %q; %s", column, yamlfile.Advise(column, header[:min(len(header), 30)]))
		}
		if slices.Contains(names[columnIndexes[n]+1:], plain(column)) {
			return nil, fmt.Errorf("two columns are named %q; rename one", column)
		}
	}
	return columnIndexes, nil
}

func (f *file) missingHeader(rows []sheet.Row) error {
	if len(rows) == 0 {
		return errors.New("the file is empty")
	}
	cells := make([][]string, len(rows))
	for n, row := range rows {
		cells[n] = row.Cells
	}
	header := rows[sheet.Header(cells)]
	_, err := f.columnIndexes(header.Cells)
	return fmt.Errorf("line %d: %w", header.Line, err)
}

func (f *file) readJSON(data []byte) error {
	text, badLine := yamlfile.Text(data)
	if badLine != 0 {
		return fmt.Errorf("line %d: %s", badLine, yamlfile.NotUTF8)
	}
	var objects []map[string]json.RawMessage
	if err := json.Unmarshal(text, &objects); err != nil {
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			return fmt.Errorf("line %d: %w", 1+bytes.Count(text[:syntax.Offset], []byte("\n")), err)
		}
		return errors.New("the file must hold an array of objects, one for each record")
	}
	for _, column := range f.columns {
		if len(objects) > 0 && !slices.ContainsFunc(objects, func(object map[string]json.RawMessage) bool { return object[column] != nil }) {
			return fmt.Errorf("no record has the field %q", column)
		}
	}
	for _, object := range objects {
		row := make([]string, len(f.columns))
		for n, column := range f.columns {
			// A string or null gives its text; anything else stays as it was written.
			var compact bytes.Buffer
			if json.Unmarshal(object[column], &row[n]) != nil && json.Compact(&compact, object[column]) == nil {
				row[n] = compact.String()
			}
			row[n] = strings.TrimSpace(row[n])
		}
		f.rows = append(f.rows, row)
	}
	return nil
}

// normalizeFiltered makes "Active" and "active." the "active" that the filter asks for, in the filter's own
// columns, which begin at first. A value from the context, such as a customer's id, must match exactly.
func (f *file) normalizeFiltered(first int, filter map[string][]string) {
	keyword := func(text string) string { return strings.TrimSuffix(strings.ToLower(norm.NFKC.String(text)), ".") }
	for n := first; n < len(f.columns); n++ {
		spellings := map[string]string{}
		for _, value := range filter[f.columns[n]] {
			spellings[keyword(value)] = value
		}
		for _, row := range f.rows {
			if value, wanted := spellings[keyword(row[n])]; wanted {
				row[n] = value
			}
		}
	}
}

// Rows relies on the listed fields being the first of the file's columns.
func (f *file) Rows(ctx context.Context, _ string, columns []string, equal map[string][]string, visit func([]string) bool) error {
	wanted := make([][]string, len(f.columns))
	for n, column := range f.columns {
		if !slices.Contains(f.columns[n+1:], column) { // a field that is both listed and filtered has a second column, which the filter tests
			wanted[n] = equal[column]
		}
	}
	for _, row := range f.rows {
		if matches(row, wanted) && !visit(row[:len(columns)]) {
			break
		}
	}
	return ctx.Err()
}

func matches(row []string, wanted [][]string) bool {
	for n, values := range wanted {
		// Spreadsheets write their truth values in capitals.
		if values != nil && !slices.Contains(values, row[n]) && (row[n] != "TRUE" && row[n] != "FALSE" || !slices.Contains(values, strings.ToLower(row[n]))) {
			return false
		}
	}
	return true
}
