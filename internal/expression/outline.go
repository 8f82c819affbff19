package expression

import (
	"fmt"
	"slices"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/parser"
)

// Outline says what an expression compares its variables with, for choosing values that take it each way.
type Outline struct {
	Terms []Term
	// Plain says that it only compares variables with constants and with each other.
	// Values at and beside the constants then give every result that it can have.
	Plain bool
}

// Term is a part of an expression that has no and, or or not in it.
type Term struct {
	// Paths are the variables that it reads, with their fields, such as order.items.0.price.
	Paths []string
	// Constants are numbers as float64, texts, booleans and nil.
	Constants []any
	// Counts says that it takes a length, and Searches that it looks for something in a variable.
	Counts, Searches bool
}

var (
	connectives = []string{"and", "&&", "or", "||"}
	comparisons = []string{"==", "!=", "<", "<=", ">", ">=", "in"}
)

// Outline takes the expression apart.
func (p *Program) Outline() Outline {
	outline := Outline{Plain: true}
	if tree, err := parser.Parse(p.source); err == nil { // it has been parsed before
		outline.add(tree.Node)
	}
	return outline
}

func (o *Outline) add(node ast.Node) {
	switch node := node.(type) {
	case *ast.UnaryNode:
		if node.Operator == "not" || node.Operator == "!" {
			o.add(node.Node)
			return
		}
	case *ast.BinaryNode:
		if slices.Contains(connectives, node.Operator) {
			o.add(node.Left)
			o.add(node.Right)
			return
		}
	case *ast.ConditionalNode:
		o.add(node.Cond)
		o.add(node.Exp1)
		o.add(node.Exp2)
		return
	}
	var term Term
	if path, alone := pathOf(node); alone {
		term = Term{Paths: []string{path}, Constants: []any{true, false}}
	} else if !term.read(node) {
		o.Plain = false
	}
	o.Terms = append(o.Terms, term)
}

// read gathers what is under a node, and reports whether that is plain.
func (t *Term) read(node ast.Node) (plain bool) {
	if path, ok := pathOf(node); ok {
		t.Paths = append(t.Paths, path)
		return true
	}
	if constant, ok := constantOf(node); ok {
		t.Constants = append(t.Constants, constant)
		return true
	}
	var parts []ast.Node
	switch node := node.(type) {
	case *ast.BinaryNode:
		_, inVariable := pathOf(node.Right)
		searches := node.Operator == "in" && inVariable
		t.Searches = t.Searches || searches
		parts, plain = []ast.Node{node.Left, node.Right}, slices.Contains(comparisons, node.Operator) && !searches
	case *ast.ArrayNode:
		parts, plain = node.Nodes, true
	case *ast.BuiltinNode:
		t.Counts = t.Counts || node.Name == "len"
		parts = node.Arguments
	case *ast.UnaryNode:
		parts = []ast.Node{node.Node}
	case *ast.SliceNode:
		parts = []ast.Node{node.Node}
	case *ast.ConditionalNode:
		parts = []ast.Node{node.Cond, node.Exp1, node.Exp2}
	}
	for _, part := range parts {
		plain = t.read(part) && plain
	}
	return plain
}

func pathOf(node ast.Node) (string, bool) {
	switch node := node.(type) {
	case *ast.IdentifierNode:
		return node.Value, true
	case *ast.ChainNode:
		return pathOf(node.Node)
	case *ast.MemberNode:
		owner, isPath := pathOf(node.Node)
		field, isConstant := constantOf(node.Property)
		return fmt.Sprint(owner, ".", field), isPath && isConstant
	}
	return "", false
}

func constantOf(node ast.Node) (any, bool) {
	switch node := node.(type) {
	case *ast.IntegerNode:
		return float64(node.Value), true
	case *ast.FloatNode:
		return node.Value, true
	case *ast.StringNode:
		return node.Value, true
	case *ast.BoolNode:
		return node.Value, true
	case *ast.NilNode:
		return nil, true
	case *ast.UnaryNode:
		operand, _ := constantOf(node.Node)
		number, isNumber := operand.(float64)
		return -number, isNumber && node.Operator == "-"
	}
	return nil, false
}
