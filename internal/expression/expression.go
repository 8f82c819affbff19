// Package expression compiles and evaluates authors' conditions, which are in
// the expr language. One that only compares and calculates is evaluated in
// place. One with loops or other work that expr does not bound is evaluated in
// another process, within limits on memory and time.
package expression

import (
	"errors"
	"fmt"
	"regexp"
	"slices"

	"github.com/expr-lang/expr"
	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"
	"github.com/expr-lang/expr/vm"

	"trunkline/internal/pattern"
)

// maxLength is in bytes. expr itself limits nesting, and the memory of ranges and joined texts.
const maxLength = 8192

// disabled lists the functions that would hide variables of the same names.
var disabled = []string{"date", "duration", "now", "timezone", "type", "count", "first", "last", "sum", "values"}

// cheap lists the functions whose work is at most in proportion to their arguments.
var cheap = []string{"len", "abs", "int", "float", "ceil", "floor", "round", "min", "max", "lower", "upper", "hasPrefix", "hasSuffix", "indexOf", "get"}

// Program is a compiled expression. It is safe for concurrent use.
type Program struct {
	// Variables are the names that it reads.
	Variables []string

	source    string
	compiled  *vm.Program
	condition bool
	costly    bool
}

// Compile checks a condition.
func Compile(source string) (*Program, error) { return compile(source, true) }

// CompileValue checks an expression whose result may be of any type.
func CompileValue(source string) (*Program, error) { return compile(source, false) }

func compile(source string, condition bool) (*Program, error) {
	if len(source) > maxLength {
		return nil, fmt.Errorf("the condition is longer than the limit of %d bytes", maxLength)
	}
	tree, err := parser.Parse(source)
	if err != nil {
		return nil, withoutExcerpt(err)
	}
	var cost costFinder
	ast.Walk(&tree.Node, &cost)
	if cost.err != nil {
		return nil, cost.err
	}
	// The optimiser could join texts into a pattern that has not been measured.
	options := []expr.Option{expr.Optimize(!cost.costly)}
	if condition {
		options = append(options, expr.AsBool())
	}
	for _, name := range disabled {
		options = append(options, expr.DisableBuiltin(name))
	}
	compiled, err := expr.Compile(source, options...)
	if err != nil {
		return nil, withoutExcerpt(err)
	}
	var names identifiers
	root := compiled.Node()
	ast.Walk(&root, &names)
	return &Program{Variables: names, source: source, compiled: compiled, condition: condition, costly: cost.costly}, nil
}

var unexpectedToken = regexp.MustCompile(`^unexpected token \w+\((".*")\)$`)

// withoutExcerpt returns a syntax error as one line, without the parser's names for its tokens.
func withoutExcerpt(err error) error {
	syntax, ok := errors.AsType[*file.Error](err)
	switch {
	case !ok:
		return err
	case syntax.Message == "unexpected token EOF":
		return errors.New("this is not finished")
	}
	return errors.New(unexpectedToken.ReplaceAllString(syntax.Message, "$1 does not belong there"))
}

// Run evaluates the expression with its variables' values, which are such as JSON can hold.
func (p *Program) Run(values map[string]any) (any, error) {
	if p.costly {
		return p.runInSubprocess(values)
	}
	return expr.Run(p.compiled, values)
}

// costFinder looks for work that can grow faster than a condition and its values do.
type costFinder struct {
	costly bool
	err    error // of a pattern
}

func (c *costFinder) Visit(node *ast.Node) {
	switch node := (*node).(type) {
	case *ast.VariableDeclaratorNode:
		c.costly = true
	case *ast.BuiltinNode:
		c.costly = c.costly || !slices.Contains(cheap, node.Name)
	case *ast.BinaryNode:
		if node.Operator == "matches" {
			c.visitPattern(node.Right)
		}
	}
}

func (c *costFinder) visitPattern(node ast.Node) {
	literal, ok := node.(*ast.StringNode)
	if !ok {
		c.costly = true
	} else if _, err := pattern.Compile(literal.Value); err != nil {
		c.err = err
	}
}

type identifiers []string

func (names *identifiers) Visit(node *ast.Node) {
	if identifier, ok := (*node).(*ast.IdentifierNode); ok {
		*names = append(*names, identifier.Value)
	}
}
