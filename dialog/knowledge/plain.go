package knowledge

import (
	"strconv"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	table "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// plainWriter turns Markdown into plain text.
type plainWriter struct {
	source []byte
	aloud  bool // links lose their addresses, and items their marks
	lines  []string
}

// plainLines returns a line for each paragraph, item of a list and row of a table.
func plainLines(markdown string, aloud bool) []string {
	w := plainWriter{source: []byte(markdown), aloud: aloud}
	w.block(goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(w.source)), "")
	return w.lines
}

// block writes a node, with a mark before its first line.
func (w *plainWriter) block(node ast.Node, mark string) {
	switch node := node.(type) {
	case *ast.Paragraph, *ast.TextBlock, *ast.Heading:
		w.add(mark, w.inline(node))
	case *ast.CodeBlock, *ast.FencedCodeBlock:
		w.add(mark, string(node.Lines().Value(w.source)))
	case *ast.List:
		w.list(node)
	case *table.Table:
		for row := node.FirstChild().NextSibling(); row != nil; row = row.NextSibling() {
			w.add("", w.row(node.FirstChild(), row))
		}
	default:
		for child := node.FirstChild(); child != nil; child = child.NextSibling() {
			w.block(child, mark)
			mark = ""
		}
	}
}

func (w *plainWriter) add(mark, line string) {
	if words := strings.Fields(line); len(words) > 0 {
		w.lines = append(w.lines, mark+strings.Join(words, " "))
	}
}

func (w *plainWriter) list(list *ast.List) {
	number := list.Start
	for item := list.FirstChild(); item != nil; item = item.NextSibling() {
		switch {
		case w.aloud:
			w.block(item, "")
		case list.IsOrdered():
			w.block(item, strconv.Itoa(number)+". ")
		default:
			w.block(item, "- ")
		}
		number++
	}
}

// row writes each cell after its column's name.
func (w *plainWriter) row(header, row ast.Node) string {
	var cells []string
	for name, cell := header.FirstChild(), row.FirstChild(); name != nil && cell != nil; name, cell = name.NextSibling(), cell.NextSibling() {
		if value := w.inline(cell); value != "" {
			cells = append(cells, strings.TrimPrefix(w.inline(name)+": "+value, ": "))
		}
	}
	return strings.Join(cells, ", ")
}

// inline returns the words of a node's children.
func (w *plainWriter) inline(parent ast.Node) string {
	var words strings.Builder
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch node := node.(type) {
		case *ast.Text:
			words.Write(util.ResolveEntityNames(util.ResolveNumericReferences(util.UnescapePunctuations(node.Value(w.source)))))
			if node.SoftLineBreak() || node.HardLineBreak() {
				words.WriteByte(' ')
			}
		case *ast.AutoLink:
			words.Write(node.Label(w.source))
		case *ast.Link:
			words.WriteString(w.inline(node))
			if address := string(node.Destination); !w.aloud && strings.HasPrefix(address, "http") {
				words.WriteString(" (" + address + ")")
			}
		case *ast.RawHTML:
			words.WriteByte(' ')
		case *ast.Image:
		default:
			words.WriteString(w.inline(node))
		}
	}
	return words.String()
}
