package body

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"trunkline/internal/htmlnode"
)

var (
	unshown = []atom.Atom{atom.Head, atom.Title, atom.Style, atom.Script, atom.Template, atom.Svg}
	blocks  = []atom.Atom{
		atom.Div, atom.P, atom.Li, atom.Tr, atom.Table, atom.Ul, atom.Ol, atom.Dt, atom.Dd, atom.Pre, atom.Blockquote, atom.Hr, atom.Address, atom.Center,
		atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6, atom.Section, atom.Article, atom.Header, atom.Footer,
	}
	hidden    = regexp.MustCompile(`(?i)display\s*:\s*none|visibility\s*:\s*hidden`)
	keepLines = regexp.MustCompile(`(?i)white-space\s*:\s*pre`)
	// indent is the style of a blockquote that Gmail uses only to indent the writer's own words.
	indent = regexp.MustCompile(`(?i)border\s*:\s*none`)
	// signatureName is in the class or id that Gmail, Thunderbird and Outlook give a signature.
	signatureName = regexp.MustCompile(`^(gmail_signature|moz-signature|Signature|ms-outlook-mobile-signature)$`)
	spaces        = regexp.MustCompile(`[ \t\n\f]+`)
)

// renderHTML returns a page as a program would write its plain alternative.
func renderHTML(source string) (string, error) {
	page, err := html.Parse(strings.NewReader(source))
	if err != nil {
		return "", err
	}
	var r renderer
	r.render(page, style{})
	return r.out.String(), nil
}

// style is what an element passes on to its children.
type style struct{ quoted, preformatted bool }

type renderer struct {
	out    strings.Builder
	inLine bool // the last line has words
	space  bool // one is due before more of them
}

func (r *renderer) render(node *html.Node, s style) {
	css, kind := htmlnode.Attribute(node, "style"), node.DataAtom
	switch {
	case node.Type == html.TextNode:
		r.text(node.Data, s)
		return
	case slices.Contains(unshown, kind), hidden.MatchString(css):
		return
	}
	s.quoted = s.quoted || kind == atom.Blockquote && !indent.MatchString(css)
	s.preformatted = s.preformatted || kind == atom.Pre || keepLines.MatchString(css)
	block, start := slices.Contains(blocks, kind), r.out.Len()
	if block {
		r.endLine()
	}
	r.open(node, s)
	for child := range node.ChildNodes() {
		r.render(child, s)
	}
	if address := htmlnode.Attribute(node, "href"); kind == atom.A && strings.HasPrefix(address, "http") {
		if shown := strings.TrimSpace(r.out.String()[start:]); shown != "" && !strings.Contains(address, strings.TrimLeft(shown, "> ")) {
			r.text(" <"+address+">", s)
		}
	}
	if block {
		r.endLine()
	}
	if kind == atom.P && r.out.Len() > start && !strings.HasPrefix(htmlnode.Attribute(node, "class"), "Mso") { // Outlook's paragraphs have no margin
		r.out.WriteByte('\n')
	}
}

// open writes what stands before an element's content.
func (r *renderer) open(node *html.Node, s style) {
	switch kind := node.DataAtom; {
	case kind == atom.Br:
		r.breakLine()
	case kind == atom.Li:
		r.text("- ", s)
	case kind == atom.Td, kind == atom.Th:
		r.space = true
	case kind == atom.Hr:
		r.text("________________________________", s)
	case signatureName.MatchString(htmlnode.Attribute(node, "class")), signatureName.MatchString(htmlnode.Attribute(node, "id")):
		r.endLine()
		r.text("--", s)
		r.endLine()
	}
}

func (r *renderer) text(text string, s style) {
	if !s.preformatted {
		text = spaces.ReplaceAllString(text, " ")
	}
	for i, line := range strings.Split(text, "\n") {
		if i > 0 {
			r.breakLine()
		}
		words := strings.Trim(line, " ")
		r.space = r.space || strings.HasPrefix(line, " ")
		switch {
		case words == "":
			continue
		case !r.inLine && s.quoted:
			r.out.WriteString("> ")
		case r.inLine && r.space:
			r.out.WriteByte(' ')
		}
		r.out.WriteString(words)
		r.inLine, r.space = true, strings.HasSuffix(line, " ")
	}
}

func (r *renderer) breakLine() {
	r.out.WriteByte('\n')
	r.inLine = false
}

func (r *renderer) endLine() {
	if r.inLine {
		r.breakLine()
	}
}
