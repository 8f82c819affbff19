package extract

import (
	"bytes"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/JohannesKaufmann/html-to-markdown/v2/converter"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/base"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/commonmark"
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
	"golang.org/x/net/html/charset"

	"trunkline/internal/htmlnode"
)

func readHTML(out *document, data []byte) error {
	var text io.Reader = bytes.NewReader(bytes.TrimPrefix(data, []byte("\ufeff")))
	if !utf8.Valid(data) {
		var err error
		text, err = charset.NewReader(text, "")
		if err != nil {
			return damaged(err)
		}
	}
	page, err := html.Parse(text)
	if err != nil {
		return damaged(err)
	}
	removeNonContent(page, false)
	unnestTables(page, false)
	markdown := converter.NewConverter(
		converter.WithEscapeMode(converter.EscapeModeDisabled),
		converter.WithPlugins(base.NewBasePlugin(), commonmark.NewCommonmarkPlugin(commonmark.WithListEndComment(false))))
	markdown.Register.RendererFor("table", converter.TagTypeBlock, func(ctx converter.Context, w converter.Writer, node *html.Node) converter.RenderStatus {
		return renderTable(ctx, w, node, out)
	}, converter.PriorityEarly)
	converted, err := markdown.ConvertNode(page)
	out.write(strings.TrimPrefix(html.UnescapeString(string(converted)), "\ufeff"))
	return err
}

var (
	notContent = []atom.Atom{atom.Nav, atom.Template, atom.Select, atom.Del, atom.S, atom.Strike}
	unseen     = regexp.MustCompile(`(?i)(^|;)\s*(display\s*:\s*none|visibility\s*:\s*hidden|text-decoration[^;]*line-through)`)
)

// removeNonContent removes what a reader of the page would not take for its content, and leaves a picture's description.
func removeNonContent(node *html.Node, isRaised bool) {
	for _, child := range slices.Collect(node.ChildNodes()) {
		address := htmlnode.Attribute(child, "href")
		switch kind := child.DataAtom; {
		case child.Type == html.TextNode && isRaised:
			child.Data = raised(child.Data)
		case (kind == atom.Td || kind == atom.Th) && isStruck(child):
			replace(child, "")
			rename(child, kind) // or the cells after it would move under other headers
		case !isContent(child):
			node.RemoveChild(child)
		case kind == atom.Img, kind == atom.Svg, (kind == atom.I || kind == atom.Span) && child.FirstChild == nil:
			replace(child, description(child))
		case kind == atom.A && (strings.HasPrefix(address, "#") || strings.HasPrefix(address, "javascript:")):
			rename(child, atom.Span)
		case kind == atom.Summary:
			rename(child, atom.P)
		}
		if child.Parent != nil {
			removeNonContent(child, isRaised || child.DataAtom == atom.Sup)
		}
	}
}

func isContent(node *html.Node) bool {
	hidden, isHidden := htmlnode.Attribute(node, "hidden"), htmlnode.Has(node, "hidden")
	open := htmlnode.Has(node, "open")
	role := htmlnode.Attribute(node, "role")
	style := htmlnode.Attribute(node, "style")
	switch {
	case node.DataAtom == atom.Html, node.DataAtom == atom.Body: // hidden only until a script has run
		return true
	case isHidden && hidden != "until-found", node.DataAtom == atom.Dialog && !open, role == "navigation":
		return false
	}
	return !slices.Contains(notContent, node.DataAtom) && !unseen.MatchString(style)
}

// isStruck reports whether an element's text does not count, although it keeps its place on the page.
func isStruck(node *html.Node) bool {
	style := htmlnode.Attribute(node, "style")
	found := unseen.FindString(style)
	return found != "" && !strings.Contains(strings.ToLower(found), "display")
}

// description is what a picture or an icon, such as the tick in a table of plans, stands for.
func description(node *html.Node) string {
	for _, name := range []string{"alt", "aria-label", "title"} {
		if htmlnode.Has(node, name) {
			return htmlnode.Attribute(node, name)
		}
	}
	if titles := children(node, atom.Title); len(titles) > 0 && titles[0].FirstChild != nil {
		return titles[0].FirstChild.Data
	}
	return ""
}

// replace makes an element a span of text.
func replace(node *html.Node, text string) {
	node.FirstChild, node.LastChild, node.Namespace = nil, nil, ""
	node.AppendChild(&html.Node{Type: html.TextNode, Data: text})
	rename(node, atom.Span)
}
