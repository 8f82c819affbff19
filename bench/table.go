package main

import (
	"fmt"
	"os"
	"strings"
	"text/tabwriter"

	"trunkline/bench/rig"
)

// row shows one or more figures of each column, joined by slashes. keys has a space between their names.
type row struct {
	label, format, keys string
}

// table is lines of cells, of which the first is the header.
type table [][]string

// add puts a line under the table for each row that some column has a figure for. first, if any, leads the first of them.
func (t *table) add(rows []row, columns []rig.Figures, first ...string) {
	for _, r := range rows {
		cells := make([]string, len(columns))
		for i, figures := range columns {
			cells[i] = r.cell(figures)
		}
		if strings.Join(cells, "") != "" {
			*t = append(*t, append(append(first[:len(first):len(first)], r.label), cells...))
			first = make([]string, len(first))
		}
	}
}

// print writes Markdown.
func (t table) print() {
	out := tabwriter.NewWriter(os.Stdout, 0, 0, 1, ' ', 0)
	defer out.Flush()
	for i, cells := range t {
		fmt.Fprintf(out, "| %s\t|\n", strings.Join(cells, "\t| "))
		if i == 0 {
			fmt.Fprintln(out, strings.Repeat("| ---\t", len(cells))+"|")
		}
	}
}

// cell has a dash for each missing figure, and is empty if all are missing.
func (r row) cell(figures rig.Figures) string {
	var values []string
	found := false
	for key := range strings.FieldsSeq(r.keys) {
		text := "-"
		if value, ok := figures[key]; ok {
			text, found = fmt.Sprintf(r.format, value), true
		}
		values = append(values, text)
	}
	if !found {
		return ""
	}
	return strings.Join(values, " / ")
}
