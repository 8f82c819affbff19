package main

import (
	"fmt"
	"os"
	"strings"
	"text/tabwriter"

	"trunkline/bench/rig"
)

// row shows one or more figures of each column, joined by slashes.
type row struct {
	label, format string
	keys          []string
}

// printTable writes Markdown. A row that no column has a figure for is left out.
func printTable(title string, names []string, columns []rig.Figures, rows []row) {
	out := tabwriter.NewWriter(os.Stdout, 0, 0, 1, ' ', 0)
	defer out.Flush()
	line := func(cells ...string) { fmt.Fprintf(out, "| %s\t|\n", strings.Join(cells, "\t| ")) }
	line(append([]string{title}, names...)...)
	line(strings.Fields(strings.Repeat("--- ", len(names)+1))...)
	for _, r := range rows {
		cells := make([]string, len(columns))
		for i, figures := range columns {
			cells[i] = r.cell(figures)
		}
		if strings.Join(cells, "") != "" {
			line(append([]string{r.label}, cells...)...)
		}
	}
}

func (r row) cell(figures rig.Figures) string {
	var values []string
	for _, key := range r.keys {
		if value, ok := figures[key]; ok {
			values = append(values, fmt.Sprintf(r.format, value))
		}
	}
	return strings.Join(values, " / ")
}
