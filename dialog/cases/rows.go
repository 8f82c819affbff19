package cases

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"time"

	"trunkline/dialog"
)

// Row is a case as an editor holds it: its cells, by their columns' documented names.
type Row = map[string]string

// Row returns the cells that Read would make this case of.
func (c Case) Row() Row {
	row := Row{
		"message": c.Message, "name": c.Name, "language": c.Language, "channel": string(c.Channel), "context": writePairs(c.Context),
		"expected_intent": c.Intent, "expected_language": c.ExpectedLanguage, "expected_response": c.Response,
		"expected_action": c.Action, "expected_path": c.Path, "expected_slots": writePairs(c.Slots), "expected_exit": c.Exit,
		"expected_inputs": writePairs(c.Inputs), "mocks": c.Mocks,
		"forbidden_action": strings.Join(c.ForbiddenActions, "; "), "forbidden_response": strings.Join(c.ForbiddenResponses, "; "),
	}
	if c.Continues {
		row["reset_context"] = "no"
	}
	if c.AcceptPartial {
		row["accept_partial"] = "yes"
	}
	if c.Input != dialog.Text {
		row["input"] = string(c.Input)
	}
	if c.Timeout != 0 {
		row["timeout"] = c.Timeout.String()
	}
	if !c.Now.IsZero() {
		row["now"] = c.Now.Format(time.DateTime)
	}
	maps.DeleteFunc(row, func(_, cell string) bool { return cell == "" })
	return row
}

func writePairs(pairs map[string]string) string {
	var parts []string
	for _, name := range slices.Sorted(maps.Keys(pairs)) {
		if strings.ContainsAny(name+pairs[name], ";={\n") {
			data, _ := json.Marshal(pairs)
			return string(data)
		}
		parts = append(parts, name+"="+pairs[name])
	}
	return strings.Join(parts, "; ")
}

// RowError is a problem with one cell of one row, counted from 0.
type RowError struct {
	Row             int
	Column, Problem string
}

func (e *RowError) Error() string {
	return fmt.Sprintf("case %d: %s: %s", e.Row+1, e.Column, e.Problem)
}

// FromRows is Read for an editor's rows. Each case's Line counts the rows from 1. It stops at the first problem, a *RowError.
func FromRows(rows []Row) ([]Case, error) {
	all := make([]Case, len(rows))
	for i, row := range rows {
		all[i] = Case{Line: i + 1, Input: dialog.Text}
		for _, name := range slices.Sorted(maps.Keys(row)) {
			found, cell := columnOf(name), strings.TrimSpace(row[name])
			if found == nil {
				return nil, &RowError{i, name, "is not a column"}
			}
			if cell == "" {
				continue
			}
			if err := found.read(&all[i], cell); err != nil {
				return nil, &RowError{i, name, err.Error()}
			}
		}
		if all[i].Message == "" && all[i].needsMessage() {
			return nil, &RowError{i, "message", "is needed"}
		}
		if column, problem := all[i].conflict(); problem != "" {
			return nil, &RowError{i, column, problem}
		}
	}
	if idle := pointless(all); len(idle) > 0 {
		return nil, &RowError{idle[0].Line - 1, "expected_response", "the case expects nothing; fill in at least one expectation"}
	}
	return all, nil
}

// WriteRows writes CSV that a spreadsheet shows as text, and that Read takes back.
func WriteRows(w io.Writer, rows []Row) error {
	var header []string
	for _, c := range columns {
		name := c.names[0]
		if name == "message" || name == "expected_intent" || slices.ContainsFunc(rows, func(row Row) bool { return row[name] != "" }) {
			header = append(header, name)
		}
	}
	table := [][]string{header}
	for _, row := range rows {
		cells := make([]string, len(header))
		for i, name := range header {
			cells[i] = Inert(row[name])
		}
		table = append(table, cells)
	}
	if _, err := io.WriteString(w, "\ufeff"); err != nil { // so that Excel reads UTF-8
		return err
	}
	return csv.NewWriter(w).WriteAll(table)
}

// restored undoes Inert.
func restored(cell string) string {
	if rest, ok := strings.CutPrefix(cell, "'"); ok && Inert(rest) == cell {
		return rest
	}
	return cell
}
