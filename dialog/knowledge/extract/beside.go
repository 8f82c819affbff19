package extract

import "slices"

// writeBeside writes rows as several grids if they hold tables that stand side by side, and reports whether they do.
func writeBeside(out *document, rows [][]string) bool {
	cuts := cutsBetweenTables(rows)
	if len(cuts) == 0 {
		return false
	}
	left := 0
	for _, right := range append(cuts, MaxCells) {
		part := grid{rows: make([][]string, len(rows))}
		for n, row := range rows {
			cells := cellsIn(row, left, right)
			for column := 0; column < len(cells) && cells[column] == joined; column++ { // of a title over both tables
				cells[column] = ""
			}
			part.rows[n] = cells
		}
		part.tables(out)
		left = right
	}
	return true
}

// cutsBetweenTables returns the first column of each table that has another on its left, with an empty column between them.
func cutsBetweenTables(rows [][]string) (cuts []int) {
	runs := columnRuns(rows)
	if len(runs) < 2 || len(rows)*runs[len(runs)-1].last > MaxCells {
		return nil
	}
	left := runs[0]
	for _, run := range runs[1:] {
		if standsAlone(rows, left, run) {
			cuts, left = append(cuts, run.first), run
		}
	}
	return cuts
}

// columnRuns returns the stretches of columns that have no empty one among them. Titles and notes do not count.
func columnRuns(rows [][]string) (runs []extent) {
	full := slices.DeleteFunc(slices.Clone(rows), func(row []string) bool { return filled(row) < 2 })
	for _, column := range usedColumns(full) {
		if last := len(runs) - 1; last >= 0 && runs[last].last == column-1 {
			runs[last].last = column
		} else {
			runs = append(runs, extent{column, column})
		}
	}
	return runs
}

// standsAlone tells a table of its own from more columns of the table on its left, which an empty one only sets off.
// It has rows that the other lacks, or the same first header, or a first column that gives each row a name of its own.
func standsAlone(rows [][]string, left, right extent) bool {
	var leftRows, rightRows [][]string
	outreaches, holed := false, false
	for n, row := range rows {
		l, r := left.of(row), right.of(row)
		if filled(l) > 1 {
			leftRows = append(leftRows, l)
		}
		if filled(r) > 1 {
			outreaches = outreaches || isEmpty(l) && (len(leftRows) > 0 || hasFigure(r))
			holed = holed || len(rightRows) > 0 && isEmpty(right.of(rows[n-1])) && !isEmpty(left.of(rows[n-1]))
			rightRows = append(rightRows, r)
		}
	}
	if len(leftRows) < 2 || len(rightRows) < 2 {
		return false
	}
	sameHeader := leftRows[0][0] != "" && leftRows[0][0] == rightRows[0][0]
	return outreaches || sameHeader || !holed && namesRows(rightRows[1:])
}

// namesRows reports whether each row begins with words that no other does.
func namesRows(rows [][]string) bool {
	names := map[string]bool{}
	for _, row := range rows {
		if !isText(row[0]) || isFigure(row[0]) || isAddress(row[0]) || names[row[0]] {
			return false
		}
		names[row[0]] = true
	}
	return len(rows) > 1 || hasFigure(rows[0])
}

func (e extent) of(row []string) []string { return cellsIn(row, e.first, e.last+1) }

func cellsIn(row []string, from, to int) []string { return row[min(from, len(row)):min(to, len(row))] }
