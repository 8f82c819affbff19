package extract

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/JohannesKaufmann/html-to-markdown/v2/converter"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/base"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/commonmark"
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
	"golang.org/x/net/html/charset"

	"trunkline/internal/sheet"
	"trunkline/internal/yamlfile"
)

func readText(out *document, data []byte) error {
	text, badLine := yamlfile.Text(data)
	if badLine != 0 {
		return fmt.Errorf("line %d: %s", badLine, yamlfile.NotUTF8)
	}
	out.write(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text)))
	return nil
}

func readCSV(out *document, data []byte) error {
	rows, err := sheet.Read(data)
	cells := make([][]string, len(rows))
	for n, row := range rows {
		cells[n] = row.Cells
	}
	out.table(cells)
	return err
}

func readHTML(ctx context.Context, out *document, data []byte) error {
	var text io.Reader = bytes.NewReader(bytes.TrimPrefix(data, []byte("\ufeff")))
	if !utf8.Valid(data) {
		var err error
		if text, err = charset.NewReader(text, ""); err != nil {
			return damaged(err)
		}
	}
	page, err := html.Parse(text)
	if err != nil {
		return damaged(err)
	}
	tidy(page)
	markdown := converter.NewConverter(
		converter.WithEscapeMode(converter.EscapeModeDisabled),
		converter.WithPlugins(base.NewBasePlugin(), commonmark.NewCommonmarkPlugin(commonmark.WithListEndComment(false))))
	markdown.Register.RendererFor("table", converter.TagTypeBlock, func(ctx converter.Context, w converter.Writer, node *html.Node) converter.RenderStatus {
		return renderTable(ctx, w, node, out)
	}, converter.PriorityEarly)
	converted, err := markdown.ConvertNode(page, converter.WithContext(ctx))
	out.write(strings.TrimPrefix(html.UnescapeString(string(converted)), "\ufeff"))
	return err
}

var notContent = []atom.Atom{atom.Nav, atom.Template, atom.Svg, atom.Select, atom.Del, atom.S, atom.Strike}

// tidy removes what a reader of the page would not take for its content, and leaves a picture's description.
func tidy(node *html.Node) {
	for _, child := range slices.Collect(node.ChildNodes()) {
		_, hidden := attribute(child, "hidden")
		switch {
		case hidden, slices.Contains(notContent, child.DataAtom):
			node.RemoveChild(child)
		case child.DataAtom == atom.Sup && child.FirstChild != nil && child.FirstChild.Type == html.TextNode:
			child.FirstChild.Data = raised(child.FirstChild.Data)
		case child.DataAtom == atom.Img:
			description, _ := attribute(child, "alt")
			child.Type, child.DataAtom, child.Data, child.Attr = html.TextNode, 0, description, nil
		default:
			tidy(child)
		}
	}
}

func attribute(node *html.Node, name string) (string, bool) {
	for _, a := range node.Attr {
		if a.Key == name {
			return a.Val, true
		}
	}
	return "", false
}
