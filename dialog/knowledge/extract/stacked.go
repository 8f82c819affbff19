package extract

import (
	"slices"
	"strings"
	"unicode"
)

// longestName is the most bytes in a column's name, for a row that nothing else marks as a header.
const longestName = 50

// tables writes the tables that lie one under another in a grid, each under its own header, and the notes between them.
func (g *grid) tables(out *document) {
	if writeBeside(out, g.rows) {
		return
	}
	start, header, last := 0, -1, -1 // of the present table; last is its latest row of several cells
	extents := make([]extent, len(g.rows))
	for n, row := range g.rows {
		extents[n] = extentOf(row)
	}
	for n, row := range g.rows {
		switch {
		case filled(row) < 2:
			continue
		case header < 0:
			header = n
		case n > last+1 && g.beginsTable(extents, n, header, last):
			end := g.endOf(last, n)
			if !slices.ContainsFunc(g.rows[last:n], isEmpty) {
				end = last + 1
			}
			writeBand(out, g.rows[start:end])
			start, header = end, n
		}
		last = n
	}
	end := len(g.rows)
	if last >= 0 {
		end = g.endOf(last, end)
	}
	writeBand(out, g.rows[start:end])
	out.notes(g.rows[end:])
}

// writeBand writes the rows under one header. A wider table above or below may have hidden that they are several tables.
func writeBand(out *document, rows [][]string) {
	if !writeBeside(out, rows) {
		out.table(rows)
	}
}

// endOf returns the first empty row after a table's last full one, or else limit.
func (g *grid) endOf(last, limit int) int {
	if gap := slices.IndexFunc(g.rows[last:limit], isEmpty); gap >= 0 {
		return last + gap
	}
	return limit
}

// beginsTable reports whether row n, which follows a gap or a title, is a new header. Gaps also divide one table's rows into groups.
func (g *grid) beginsTable(extents []extent, n, header, last int) bool {
	if n+1 == len(g.rows) || isEmpty(g.rows[n+1]) && !g.heads[n] {
		return false
	}
	row, below := g.rows[n], g.rows[n+1]
	first := extents[n].first
	isNew := func(n int) bool { return extents[n] != extents[header] && extents[n] != extents[last] }
	switch {
	case g.heads[n] && (last == header || !g.heads[last]):
		return !slices.ContainsFunc(row[first+1:], isAmount) // totals are bold too
	case g.heads[header] && !g.heads[last]:
		return false
	case row[first] == g.at(header, first) && row[first] != g.at(last, first):
		return true
	case hasFigure(row[first:]), slices.ContainsFunc(row, func(cell string) bool { return len(cell) > longestName }):
		return false
	case last == header && extents[header] == extent{first + 1, extents[n].last}: // the header leaves its corner empty
		return false
	case isNew(n) && isNew(n+1):
		return true
	case last == header:
		return filled(row) > filled(g.rows[header])
	}
	twoEmpty := n > last+2 && isEmpty(g.rows[last+1]) && isEmpty(g.rows[last+2])
	wordsAfterFigures := hasFigure(g.rows[last]) && filled(below) > 1 && (filled(row) > 2 || !isEmpty(g.rows[n-1]))
	return twoEmpty || wordsAfterFigures || slices.ContainsFunc(below[min(first+1, len(below)):], isDatum) && !slices.ContainsFunc(row, isAddress)
}

func isAmount(cell string) bool {
	return isFigure(cell) && !strings.ContainsFunc(cell, unicode.IsLetter)
}

func isAddress(cell string) bool { return strings.Contains(cell, "@") || strings.Contains(cell, "://") }

func isDatum(cell string) bool { return figure.MatchString(cell) || isAddress(cell) }

func isEmpty(row []string) bool { return !slices.ContainsFunc(row, isText) }

// extent is the first and last columns that a row fills.
type extent struct{ first, last int }

func extentOf(row []string) extent {
	last := len(row) - 1
	for last > 0 && row[last] == "" {
		last--
	}
	return extent{max(0, slices.IndexFunc(row, isText)), last}
}
