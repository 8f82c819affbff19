package extract

import (
	"regexp"
	"slices"
	"strings"

	"trunkline/internal/plaintext"
	"trunkline/internal/sheet"
)

// joined stands in a cell that is merged with the one on its left.
const joined = "\x00"

// table writes titles, then the header and the rows, without empty rows and columns.
func (d *document) table(rows [][]string) {
	rows = slices.DeleteFunc(rows, func(row []string) bool {
		for n, cell := range row {
			row[n] = plaintext.OneLine(cell)
		}
		return filled(row) == 0
	})
	if len(rows)*len(usedColumns(rows)) > MaxCells {
		d.err = errTooWide
		return
	}
	top := headerRow(rows)
	columns := usedColumns(rows[top:])
	if len(columns) < 2 {
		top = len(rows)
	}
	d.notes(rows[:top])
	rows = narrowed(rows[top:], columns)
	if len(rows) > 0 {
		d.sections(splitHeader(rows))
	}
}

// notes writes rows as paragraphs, and a cell that is merged over several of them once.
func (d *document) notes(rows [][]string) {
	for n, row := range rows {
		if n == 0 || !slices.Contains(row, joined) || !slices.Equal(row, rows[n-1]) {
			d.paragraph(rowText(row))
		}
	}
}

// sections repeats the header after each cell that is merged across the table, so that its rows keep it as their caption.
func (d *document) sections(header []string, rows [][]string) {
	if !slices.ContainsFunc(rows, func(row []string) bool { return !isBanner(row) }) {
		d.header(header)
	}
	open := false
	for _, row := range rows {
		if isBanner(row) {
			d.endBlock()
			d.paragraph(row[0])
		} else {
			if !open {
				d.header(header)
			}
			d.row(row)
		}
		open = !isBanner(row)
	}
	d.endBlock()
}

func (d *document) header(cells []string) {
	d.row(cells)
	d.write(strings.Repeat("|---", len(cells)) + "|\n")
}

// row repeats a merged cell in each of its columns.
func (d *document) row(cells []string) {
	text := ""
	for _, cell := range cells {
		if cell != joined {
			text = strings.ReplaceAll(cell, "|", `\|`)
		}
		d.write("| " + text + " ")
	}
	d.write("|\n")
}

// headerRow returns the index of the first row of the header.
func headerRow(rows [][]string) int {
	top := sheet.Header(spreadRows(rows))
	if top == 0 {
		return 0
	}
	pair := narrowed(rows[top-1:top+1], usedColumns(rows[top-1:]))
	above, row := pair[0], pair[1]
	emptyCorner := above[0] == "" && 1+filled(above) == len(above) && hasFigure(row)
	if emptyCorner || groupsColumns(above, row) {
		return top - 1
	}
	return top
}

// spreadRows returns the first rows as they count in the search for a header: a merged cell fills its columns, unless it is a title.
func spreadRows(rows [][]string) [][]string {
	rows = slices.Clone(rows[:min(len(rows), sheet.Sample)])
	rows = narrowed(rows, usedColumns(rows))
	for n, row := range rows {
		if filled(row) == 1 {
			rows[n] = []string{rowText(row)}
		}
	}
	return rows
}

// splitHeader makes one row of a header of several, in which "Abroad" over "Call" becomes "Abroad Call".
func splitHeader(rows [][]string) (header []string, body [][]string) {
	header, body = rows[0], rows[1:]
	const tallest = 4
	for n := 1; n < min(tallest, len(rows)-1) && (groupsColumns(rows[n-1], rows[n]) || slices.Equal(rows[n-1], rows[n])); n++ {
		header, body = qualified(header, rows[n-1], rows[n]), rows[n+1:]
	}
	return header, body
}

// qualified adds a row to a header whose last row so far is above.
func qualified(header, above, row []string) []string {
	names, group := make([]string, len(header)), ""
	for n, name := range row {
		if isText(header[n]) {
			group = header[n]
		}
		switch name {
		case joined:
			names[n] = joined
		case above[n], "":
			names[n], group = header[n], ""
		default:
			names[n] = strings.TrimSpace(group + " " + name)
		}
	}
	return names
}

// groupsColumns reports whether a row names groups of the columns that the next one names. Outside its groups, only one of the two names a column.
func groupsColumns(above, row []string) bool {
	if filled(above) < 2 && (above[0] != "" || !slices.Contains(above, joined)) || hasFigure(row) && row[0] != "" && row[0] != above[0] {
		return false
	}
	extends := func(n int) bool { return n < len(above) && (above[n] == joined || above[n] == "") && isText(row[n]) }
	grouped := false
	for n, name := range above {
		switch {
		case !isText(name) || row[n] == "":
		case extends(n + 1):
			grouped = true
		case row[n] != name:
			return false
		}
	}
	return grouped
}

func isText(cell string) bool { return cell != "" && cell != joined }

func isBanner(row []string) bool {
	return !slices.ContainsFunc(row[1:], func(cell string) bool { return cell != joined })
}

func filled(row []string) int {
	count := 0
	for _, cell := range row {
		if isText(cell) {
			count++
		}
	}
	return count
}

var (
	figure    = regexp.MustCompile(`^(\PL*|[A-Z]{3} ?)\d|\p{Sc} ?\d|\d ?[\p{Sc}%]`)
	priceWord = regexp.MustCompile(`(?i)^([-–—✓✔✗✘]|free|no (charge|fee)|waived|none|nil|n/a|yes|included|unlimited|varies|on request|closed|gratis|gratuit|kostenlos)$`)
	year      = regexp.MustCompile(`^(19|20)\d\d$`)
)

// hasFigure looks at the cells after the first, which names the row.
func hasFigure(row []string) bool {
	return len(row) > 0 && slices.ContainsFunc(row[1:], isFigure)
}

// isFigure reports whether a cell is a number, or what stands for one in a price list. A year is not, since it may name a column.
func isFigure(cell string) bool {
	return figure.MatchString(cell) && !year.MatchString(cell) || priceWord.MatchString(cell)
}

func rowText(row []string) string {
	return plaintext.OneLine(strings.ReplaceAll(strings.Join(row, " "), joined, ""))
}

// usedColumns lists those in which a cell with text begins.
func usedColumns(rows [][]string) []int {
	used := map[int]bool{}
	var columns []int
	for _, row := range rows {
		for column, cell := range row {
			if isText(cell) && !used[column] {
				used[column], columns = true, append(columns, column)
			}
		}
	}
	slices.Sort(columns)
	return columns
}

// narrowed returns rows of just some columns.
func narrowed(rows [][]string, columns []int) [][]string {
	narrow := make([][]string, len(rows))
	for n, row := range rows {
		narrow[n] = make([]string, len(columns))
		for place, column := range columns {
			if column < len(row) {
				narrow[n][place] = row[column]
			}
		}
	}
	return narrow
}
