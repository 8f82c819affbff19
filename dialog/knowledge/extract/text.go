package extract

import (
	"fmt"
	"slices"
	"strings"

	"trunkline/internal/sheet"
	"trunkline/internal/yamlfile"
)

func readText(out *document, data []byte) error {
	text, badLine := yamlfile.Text(data)
	if badLine != 0 {
		return fmt.Errorf("line %d: %s", badLine, yamlfile.NotUTF8)
	}
	out.write(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text)))
	return nil
}

func readCSV(out *document, data []byte) error {
	rows, err := sheet.Read(data)
	// Some programs write an empty line after every row.
	spaced := len(rows) > 1 && !slices.ContainsFunc(rows[1:], func(row sheet.Row) bool { return row.Gap == 0 })
	var cells grid
	for _, row := range rows {
		if !spaced {
			cells.rows = append(cells.rows, make([][]string, min(row.Gap, 2))...)
		}
		cells.rows = append(cells.rows, row.Cells)
	}
	cells.write(out)
	return err
}
