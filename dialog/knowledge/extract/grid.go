package extract

import "strings"

// grid is a sheet or a table whose cells come in any order.
type grid struct {
	rows  [][]string
	cells int // allocated or filled, to hold the work within MaxCells
	// heads says of a row whether all its cells look like a header's.
	heads                     map[int]bool
	hiddenRows, hiddenColumns map[int]bool
	// next is where place looks for a free cell.
	next struct{ row, column int }
}

func newGrid() *grid {
	return &grid{heads: map[int]bool{}, hiddenRows: map[int]bool{}, hiddenColumns: map[int]bool{}}
}

// area is a rectangle of cells, counted from 0.
type area struct{ top, bottom, left, right int }

func (g *grid) full() bool { return g.cells > MaxCells }

func (g *grid) at(row, column int) string {
	if row < len(g.rows) && column < len(g.rows[row]) {
		return g.rows[row][column]
	}
	return ""
}

func (g *grid) set(row, column int, text string) {
	text = strings.TrimSpace(text)
	if text == "" && g.at(row, column) == "" || g.full() {
		return
	}
	if missing := row + 1 - len(g.rows); missing > 0 {
		g.rows, g.cells = append(g.rows, make([][]string, missing)...), g.cells+missing
	}
	missing := max(0, column+1-len(g.rows[row]))
	g.rows[row], g.cells = append(g.rows[row], make([]string, missing)...), g.cells+max(missing, 1)
	g.rows[row][column] = text
}

// fontStyle is what a cell's font says of it.
type fontStyle struct{ bold, struck bool }

// style applies the font style of a cell that has been set.
func (g *grid) style(row, column int, l fontStyle) {
	if l.struck {
		g.set(row, column, "")
	}
	if others, seen := g.heads[row]; isText(g.at(row, column)) {
		g.heads[row] = l.bold && (others || !seen)
	}
}

// vacant holds the place of an empty cell while place fills a grid.
const vacant = "\x01"

// place puts a cell in the first free column of its row, as HTML does.
func (g *grid) place(row, height, width int, text string, l fontStyle) {
	if g.next.row != row {
		g.next.row, g.next.column = row, 0
	}
	for g.at(row, g.next.column) != "" {
		g.next.column++
	}
	column, rest := g.next.column, joined
	g.set(row, column, text)
	g.style(row, column, l)
	if g.at(row, column) == "" {
		text, rest = vacant, vacant
	}
	g.fill(area{row, row + height - 1, column, column + width - 1}, text, rest)
}

// endPlacing drops what reaches past the table's last row.
func (g *grid) endPlacing(rows int) {
	g.rows = g.rows[:min(len(g.rows), rows)]
	for _, row := range g.rows {
		for column, cell := range row {
			if cell == vacant {
				row[column] = ""
			}
		}
	}
}

// merge repeats a merged cell in each of its rows, since a row may be read alone.
func (g *grid) merge(a area) {
	if text := g.at(a.top, a.left); text != "" {
		a.bottom = min(a.bottom, len(g.rows)-1)
		g.fill(a, text, joined)
	}
}

func (g *grid) fill(a area, first, rest string) {
	for row := a.top; row <= a.bottom && !g.full(); row++ {
		g.set(row, a.left, first)
		for column := a.left + 1; column <= a.right; column++ {
			g.set(row, column, rest)
		}
	}
}

func (g *grid) link(a area, address string) {
	if text := g.at(a.top, a.left); isText(text) {
		for row := a.top; row == a.top || row <= a.bottom && g.at(row, a.left) == text && !g.full(); row++ {
			g.set(row, a.left, link(text, address))
		}
	}
}

// hide takes out the rows and columns that their author did not mean to show. A merged cell shows in those that remain.
func (g *grid) hide() {
	shown, heads := g.rows[:0], map[int]bool{}
	for n, row := range g.rows {
		if g.hiddenRows[n] {
			continue
		}
		kept := row[:0]
		for column, cell := range row {
			if !g.hiddenColumns[column] {
				kept = append(kept, cell)
			} else if g.at(n, column+1) == joined {
				row[column+1] = cell
			}
		}
		if g.heads[n] {
			heads[len(shown)] = true
		}
		shown = append(shown, kept)
	}
	g.rows, g.heads = shown, heads
}

func (g *grid) write(out *document) {
	if g.full() {
		out.err = errTooWide
		return
	}
	g.tables(out)
}

// writeSheet writes a sheet under its name, unless it is empty.
func (g *grid) writeSheet(out *document, name string) {
	g.hide()
	if len(g.rows) > 0 || g.full() {
		out.heading(1, name)
		g.write(out)
	}
}
