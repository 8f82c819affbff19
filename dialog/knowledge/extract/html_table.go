package extract

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"

	"github.com/JohannesKaufmann/html-to-markdown/v2/converter"
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"trunkline/internal/htmlnode"
)

// renderTable writes a table of data, within the limits of out. The converter's
// own plugin gives up on any table with a line break or a list in a cell.
func renderTable(ctx converter.Context, w converter.Writer, table *html.Node, out *document) converter.RenderStatus {
	content := func(node *html.Node) string {
		var text bytes.Buffer
		ctx.RenderChildNodes(ctx, &text, node)
		return text.String()
	}
	var written document
	for _, caption := range children(table, atom.Caption) {
		written.paragraph(content(caption))
	}
	cells, rows := newGrid(), rowsOf(table)
	for n, row := range rows {
		for _, cell := range cellsOf(row) {
			cells.place(n, span(cell, "rowspan"), span(cell, "colspan"), content(cell), fontStyle{bold: cell.DataAtom == atom.Th})
		}
	}
	cells.endPlacing(len(rows))
	cells.write(&written)
	out.err = cmp.Or(out.err, written.err)
	_, _ = w.WriteString("\n\n" + written.text.String())
	return converter.RenderSuccess
}

// unnestTables leaves only tables of data, with none inside another. One that lays out the page becomes
// blocks, and one within a cell of data becomes that cell's text.
func unnestTables(node *html.Node, inData bool) {
	if node.DataAtom == atom.Table {
		switch {
		case inData:
			flatten(node)
		case isLayoutTable(node):
			for _, row := range rowsOf(node) {
				for _, cell := range cellsOf(row) {
					rename(cell, atom.Div)
				}
			}
			rename(node, atom.Div)
		default:
			inData = true
		}
	}
	for child := range node.ChildNodes() {
		unnestTables(child, inData)
	}
}

func flatten(table *html.Node) {
	for n, row := range rowsOf(table) {
		for column, cell := range cellsOf(row) {
			row.InsertBefore(&html.Node{Type: html.TextNode, Data: nestedCellSeparator(n, column)}, cell)
		}
	}
	rename(table, atom.Div)
}

func isLayoutTable(table *html.Node) bool {
	rows := rowsOf(table)
	role := htmlnode.Attribute(table, "role")
	isGrid := len(rows) > 1 && (len(cellsOf(rows[0])) > 1 || len(children(rows[0], atom.Th)) > 0)
	for node := range table.Descendants() {
		if node.DataAtom == atom.H1 || node.DataAtom == atom.H2 || node.DataAtom == atom.Table && (!isGrid || role == "presentation") {
			return true
		}
	}
	return false
}

// rowsOf returns a table's own rows, in the order in which they are shown.
func rowsOf(table *html.Node) (rows []*html.Node) {
	for _, kind := range []atom.Atom{atom.Thead, atom.Tbody, atom.Tfoot} {
		for _, group := range children(table, kind) {
			rows = append(rows, children(group, atom.Tr)...)
		}
	}
	return rows
}

func cellsOf(row *html.Node) []*html.Node { return children(row, atom.Td, atom.Th) }

func children(node *html.Node, kinds ...atom.Atom) []*html.Node {
	return slices.DeleteFunc(slices.Collect(node.ChildNodes()), func(child *html.Node) bool { return !slices.Contains(kinds, child.DataAtom) })
}

func rename(node *html.Node, kind atom.Atom) { node.DataAtom, node.Data = kind, kind.String() }

func span(cell *html.Node, name string) int {
	text := htmlnode.Attribute(cell, name)
	n, _ := strconv.Atoi(text)
	return min(max(n, 1), 100)
}
