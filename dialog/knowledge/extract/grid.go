package extract

// grid is a table whose cells come in any order.
type grid struct {
	rows  [][]string
	cells int // allocated or filled, to hold the work within MaxCells
	// next is where place looks for a free cell.
	next struct{ row, column int }
}

// area is the rows and the first column, counted from 0, of a rectangle of cells.
type area struct{ top, bottom, left int }

func (g *grid) full() bool { return g.cells > MaxCells }

func (g *grid) at(row, column int) string {
	if row < len(g.rows) && column < len(g.rows[row]) {
		return g.rows[row][column]
	}
	return ""
}

func (g *grid) set(row, column int, text string) {
	if text == "" || g.full() {
		return
	}
	if missing := row + 1 - len(g.rows); missing > 0 {
		g.rows, g.cells = append(g.rows, make([][]string, missing)...), g.cells+missing
	}
	missing := max(0, column+1-len(g.rows[row]))
	g.rows[row], g.cells = append(g.rows[row], make([]string, missing)...), g.cells+max(missing, 1)
	g.rows[row][column] = text
}

// place puts a cell in the first free column of its row, as HTML does.
func (g *grid) place(row, height, width int, text string) {
	if g.next.row != row {
		g.next.row, g.next.column = row, 0
	}
	for g.at(row, g.next.column) != "" {
		g.next.column++
	}
	for r := row; r < row+height; r++ {
		for c := g.next.column; c < g.next.column+width; c++ {
			g.set(r, c, " ")
		}
		g.set(r, g.next.column, text)
	}
}

// merge repeats a merged cell in each of its rows, since a row may be read alone.
func (g *grid) merge(a area) {
	text := g.at(a.top, a.left)
	for row := a.top + 1; row <= min(a.bottom, len(g.rows)-1) && text != "" && !g.full(); row++ {
		g.set(row, a.left, text)
	}
}

func (g *grid) link(a area, address string) {
	g.set(a.top, a.left, link(g.at(a.top, a.left), address))
}

// hide empties hidden columns, which their author did not mean to show.
func (g *grid) hide(columns map[int]bool) {
	for _, row := range g.rows {
		for column := range row {
			if columns[column] {
				row[column] = ""
			}
		}
	}
}

func (g *grid) write(out *document) {
	if g.full() {
		out.err = errTooWide
		return
	}
	out.table(g.rows)
}

// writeSheet writes a sheet under its name, unless it is empty.
func (g *grid) writeSheet(out *document, name string) {
	if len(g.rows) > 0 || g.full() {
		out.heading(1, name)
		g.write(out)
	}
}
