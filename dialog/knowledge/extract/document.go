package extract

import (
	"slices"
	"strings"

	"trunkline/internal/sheet"
)

// document is the Markdown that is being written. It stops at the first limit that is passed.
type document struct {
	text strings.Builder
	err  error
}

func (d *document) write(text string) {
	if d.err == nil && d.text.Len()+len(text) > MaxText {
		d.err = errTooLong
	}
	if d.err == nil {
		d.text.WriteString(text)
	}
}

func (d *document) paragraph(text string) {
	if text = strings.TrimSpace(text); text != "" {
		d.write(text + "\n\n")
	}
}

func (d *document) heading(level int, text string) {
	if text = oneLine(text); text != "" {
		d.paragraph(strings.Repeat("#", min(level, 6)) + " " + text)
	}
}

// table writes titles, then the header and the rows, without empty rows and columns.
func (d *document) table(rows [][]string) {
	rows = slices.DeleteFunc(rows, func(row []string) bool {
		for n, cell := range row {
			row[n] = oneLine(cell)
		}
		return !slices.ContainsFunc(row, func(cell string) bool { return cell != "" })
	})
	header := sheet.Header(rows)
	columns := usedColumns(rows[header:])
	if len(columns) < 2 {
		header = len(rows)
	}
	for _, title := range rows[:header] {
		d.paragraph(oneLine(strings.Join(title, " ")))
	}
	rows = rows[header:]
	if len(rows)*len(columns) > MaxCells {
		d.err = errTooWide
		return
	}
	for n, row := range rows {
		d.row(row, columns)
		if n == 0 {
			d.write(strings.Repeat("|---", len(columns)) + "|\n")
		}
		if n == len(rows)-1 {
			d.write("\n")
		}
	}
}

func (d *document) row(cells []string, columns []int) {
	for _, column := range columns {
		d.write("| ")
		if column < len(cells) {
			d.write(strings.ReplaceAll(cells[column], "|", `\|`))
		}
		d.write(" ")
	}
	d.write("|\n")
}

func usedColumns(rows [][]string) []int {
	used := map[int]bool{}
	var columns []int
	for _, row := range rows {
		for column, cell := range row {
			if cell != "" && !used[column] {
				used[column], columns = true, append(columns, column)
			}
		}
	}
	slices.Sort(columns)
	return columns
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// raised writes a superscript, so that the mark of a footnote does not make $15 into $151.
func raised(text string) string {
	return strings.Map(func(r rune) rune {
		if r < '0' || r > '9' {
			return r
		}
		return []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")[r-'0']
	}, text)
}

// link writes text with its address, unless the text already shows it.
func link(text, address string) string {
	shown := strings.TrimSpace(text)
	_, bare, _ := strings.Cut(address, ":")
	if address == "" || shown == "" || strings.Contains(shown, strings.Trim(bare, "/")) {
		return text
	}
	return strings.Replace(text, shown, "["+shown+"]("+strings.ReplaceAll(address, " ", "%20")+")", 1)
}
