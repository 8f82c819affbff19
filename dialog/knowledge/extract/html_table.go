package extract

import (
	"bytes"
	"cmp"
	"strconv"

	"github.com/JohannesKaufmann/html-to-markdown/v2/converter"
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// renderTable writes a table of data, within the limits of out. The converter's
// own plugin gives up on any table with a line break or a list in a cell.
func renderTable(ctx converter.Context, w converter.Writer, table *html.Node, out *document) converter.RenderStatus {
	var cells grid
	var written document
	row := -1
	for node := range table.Descendants() {
		if node.DataAtom == atom.Table || node.DataAtom == atom.H1 || node.DataAtom == atom.H2 {
			return converter.RenderTryNext // the table only lays out the page
		}
	}
	for node := range table.Descendants() {
		if node.DataAtom == atom.Tr {
			row++
		}
		if node.DataAtom != atom.Td && node.DataAtom != atom.Th && node.DataAtom != atom.Caption {
			continue
		}
		var content bytes.Buffer
		ctx.RenderChildNodes(ctx, &content, node)
		if node.DataAtom == atom.Caption {
			written.paragraph(content.String())
		} else {
			cells.place(max(row, 0), span(node, "rowspan"), span(node, "colspan"), content.String())
		}
	}
	cells.rows = cells.rows[:min(len(cells.rows), row+1)]
	cells.write(&written)
	out.err = cmp.Or(out.err, written.err)
	_, _ = w.WriteString("\n\n" + written.text.String())
	return converter.RenderSuccess
}

func span(cell *html.Node, name string) int {
	text, _ := attribute(cell, name)
	n, _ := strconv.Atoi(text)
	return min(max(n, 1), 100)
}
