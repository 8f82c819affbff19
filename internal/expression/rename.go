package expression

import (
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"
)

// IsName reports whether an expression would read a word as a variable.
func IsName(word string) bool {
	tree, err := parser.Parse(word)
	if err != nil {
		return false
	}
	identifier, ok := tree.Node.(*ast.IdentifierNode)
	return ok && identifier.Value == word
}

// Rename returns a source in which each variable has the name that rename gives it. rename is also given each member
// of a variable, as context.tier, and may change the part after the dot. A source that cannot be parsed stays as it is.
func Rename(source string, rename func(name string) string) string {
	if len(source) > maxLength {
		return source
	}
	tree, err := parser.Parse(source)
	if err != nil {
		return source
	}
	var found mentions
	ast.Walk(&tree.Node, &found)
	slices.SortFunc(found.all, func(a, b mention) int { return b.From - a.From })
	text := []rune(source) // locations count runes
	for _, m := range slices.Compact(found.all) {
		if !slices.Contains(found.declared, m.name) {
			next := strings.TrimPrefix(rename(m.prefix+m.name), m.prefix)
			written := strings.Replace(string(text[m.From:m.To]), m.name, next, 1)
			text = slices.Replace(text, m.From, m.To, []rune(written)...)
		}
	}
	return string(text)
}

type mention struct {
	file.Location
	prefix, name string
}

type mentions struct {
	all      []mention
	declared []string // by let
}

func (m *mentions) Visit(node *ast.Node) {
	switch node := (*node).(type) {
	case *ast.VariableDeclaratorNode:
		m.declared = append(m.declared, node.Name)
	case *ast.IdentifierNode:
		m.all = append(m.all, mention{node.Location(), "", node.Value})
	case *ast.MemberNode:
		owner, isVariable := node.Node.(*ast.IdentifierNode)
		if member, isNamed := node.Property.(*ast.StringNode); isVariable && isNamed {
			m.all = append(m.all, mention{member.Location(), owner.Value + ".", member.Value})
		}
	}
}
