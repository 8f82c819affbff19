package api

import (
	"encoding/csv"
	"fmt"
	"io"
	"iter"
	"regexp"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"trunkline/dialog/cases"
)

// WriteCSV writes the rows of each item for a spreadsheet, in which text stays text. Spaces divide the header's names.
func WriteCSV[T any](w io.Writer, header string, all iter.Seq2[T, error], rows func(T) [][]any) error {
	if _, err := io.WriteString(w, "\uFEFF"); err != nil { // without it, Excel does not read UTF-8
		return err
	}
	table := csv.NewWriter(w)
	_ = table.Write(strings.Fields(header)) // a later Write, or Error, repeats its fault
	for item, err := range all {
		if err != nil {
			return err
		}
		for _, row := range rows(item) {
			cells := make([]string, len(row))
			for i, value := range row {
				cells[i] = cell(value)
			}
			if err := table.Write(cells); err != nil {
				return err
			}
		}
	}
	table.Flush()
	return table.Error()
}

// looksNumeric matches text that a spreadsheet would turn into a number or a date, dropping zeros and digits.
var looksNumeric = regexp.MustCompile(`^\s*[(.]?\d[\d\s.,:/()eE+%-]*$`)

func cell(value any) string {
	switch value := value.(type) {
	case string:
		if looksNumeric.MatchString(norm.NFKC.String(value)) {
			return "'" + value
		}
		return cases.Inert(value)
	case time.Time:
		if value.IsZero() {
			return ""
		}
		return value.Format(time.RFC3339)
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64)
	}
	return fmt.Sprint(value)
}
