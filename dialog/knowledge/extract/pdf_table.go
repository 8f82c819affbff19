package extract

import (
	"math"
	"slices"
)

const (
	marginLines = 2  // that a page's header or footer may have
	tallestRow  = 20 // lines, in all its cells
)

// pageTable is the part of a table that is on one page.
type pageTable struct {
	header, last line
	rows         [][]string // with the header
	lines        int        // that it takes up
}

// tableAt returns the table that begins at the first line: two or more rows whose cells line up.
func tableAt(lines []line) pageTable {
	if len(lines[0].cells) < 2 {
		return pageTable{}
	}
	header, count := rowAt(lines, widestTable)
	// A bullet or a number before its item is no column.
	if cells := header.cells; len(cells) == 2 && cells[0].right-cells[0].left < 2*header.height || len(cells) > widestTable || header.hyphenated {
		return pageTable{}
	}
	t := pageTable{header: header, last: header, rows: [][]string{header.under(header.cells)}, lines: count}
	return t.extended(lines)
}

// continuedAt returns the rest of a table, under its header, if the next page, or the next column of its page, begins with figures that fit it.
func (t pageTable) continuedAt(lines []line, beside bool) pageTable {
	if t.rows == nil {
		return t
	}
	first, _ := rowAt(lines, len(t.header.cells))
	if beside && len(first.cells) == len(t.header.cells) {
		t.last = first
	}
	if row := first.under(t.header.cells); !hasFigure(row) || slices.Equal(row, t.rows[0]) || !first.linesUp(t.last) {
		return pageTable{}
	}
	t.rows, t.lines = t.rows[:1:1], 0
	return t.extended(lines)
}

// extended adds the rows that follow. Words after a wider gap than the last are another table's header.
func (t pageTable) extended(lines []line) pageTable {
	for gap := 0.0; t.lines < len(lines); {
		l, count := rowAt(lines[t.lines:], len(t.header.cells))
		row, before := l.under(t.header.cells), gap
		gap = t.last.floor - l.top
		if row == nil || len(t.rows) > 1 && before > 0 && gap > before+l.height && !hasFigure(row) {
			break
		}
		if !l.linesUp(t.last) && !l.linesUp(t.header) && !t.beginsBody(l, lines[t.lines+count:]) {
			break
		}
		t.rows, t.last, t.lines = append(t.rows, row), l, t.lines+count
	}
	if len(t.rows) < 2 {
		return pageTable{}
	}
	return t
}

// beginsBody allows for a header that is centred over its column: the first row need only line up with the second.
func (t pageTable) beginsBody(l line, rest []line) bool {
	if len(t.rows) > 1 || len(rest) == 0 {
		return false
	}
	second, _ := rowAt(rest, len(t.header.cells))
	return l.linesUp(second)
}

// rowAt makes one line of a row whose cells have several, and returns how many it took. A page holds them cell by cell.
func rowAt(lines []line, columns int) (row line, count int) {
	row = lines[0]
	row.cells = slices.Clone(row.cells)
	for count = 1; count < min(len(lines), tallestRow); count++ {
		l, last := lines[count], &row.cells[len(row.cells)-1]
		switch first := l.cells[0]; {
		case len(row.cells)+len(l.cells) <= columns && first.left > last.right && l.top > row.floor && l.floor < row.top+tallestRow/2*l.height:
			row.cells = append(row.cells, l.cells...)
		case row.wrapsTo(l, lines[count-1]):
			space := []byte(" ")
			if row.hyphenated {
				space = nil
			}
			*last = cell{slices.Concat(last.text, space, first.text), min(last.left, first.left), max(last.right, first.right)}
			row.cells = append(row.cells, l.cells[1:]...)
		default:
			return row, count
		}
		row.top, row.floor, row.hyphenated = max(row.top, l.top), min(row.floor, l.floor), l.hyphenated
	}
	return row, count
}

// wrapsTo reports whether next goes on with the last cell of a row, whose latest line is above.
func (l line) wrapsTo(next, above line) bool {
	n, first := len(l.cells)-1, next.cells[0]
	if gap := above.floor - next.top; gap < -next.height/2 || gap > paragraphGap*l.height || first.left > l.cells[n].right {
		return false
	}
	if n > 0 {
		return first.left > l.cells[n-1].right
	}
	return len(next.cells) == 1 || hasFigure(next.under(next.cells)) // or it is a header under a caption
}

// under sorts a line's cells into a header's columns, or returns nil if they do not fit.
func (l line) under(header []cell) []string {
	row := make([]string, len(header))
	for n, c := range l.cells {
		column := n
		if len(l.cells) != len(header) {
			column = slices.IndexFunc(header, func(h cell) bool { return h.left-l.height < c.right && c.left < h.right+l.height })
		}
		if len(l.cells) < 2 || l.hyphenated || column < 0 || row[column] != "" {
			return nil
		}
		row[column] = string(c.text)
	}
	return row
}

// linesUp reports whether each cell after the first shares an edge or a centre with one of another line's.
// Justified text has wide gaps too, but they share only the margin.
func (l line) linesUp(other line) bool {
	near := func(a, b float64) bool { return math.Abs(a-b) < l.height/2 }
	for _, c := range l.cells[1:] {
		short := c.right-c.left < 12*l.height
		if len(other.cells) > widestTable || !slices.ContainsFunc(other.cells[1:], func(o cell) bool {
			return near(c.left, o.left) || near(c.left+c.right, o.left+o.right) || near(c.right, o.right) && short && o.right-o.left < 12*l.height
		}) {
			return false
		}
	}
	return true
}
