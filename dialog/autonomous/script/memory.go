package script

import (
	"fmt"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// MaxBytes bounds what one run builds with +, * and range, which are how few
// steps come to need much memory. The interpreter has no limit of its own.
const MaxBytes = 64 << 20

const (
	meterName = "<meter>" // no program can write this name
	spentKey  = "spent"
	itemBytes = 16
)

// meterOperators rewrites a program so that each + and * has a metered operand.
func meterOperators(file *syntax.File) {
	wrap := func(operand syntax.Expr, at syntax.Position) syntax.Expr {
		return &syntax.CallExpr{Fn: &syntax.Ident{Name: meterName, NamePos: at}, Args: []syntax.Expr{operand}, Lparen: at, Rparen: at}
	}
	syntax.Walk(file, func(node syntax.Node) bool {
		switch n := node.(type) {
		case *syntax.BinaryExpr:
			if n.Op == syntax.PLUS || n.Op == syntax.STAR {
				n.X = wrap(n.X, n.OpPos)
			}
		case *syntax.AssignStmt:
			if n.Op == syntax.PLUS_EQ || n.Op == syntax.STAR_EQ {
				n.RHS = wrap(n.RHS, n.OpPos)
			}
		}
		return true
	})
}

// metered is an operand that pays for its operator's result before that is made.
type metered struct {
	starlark.Value
	thread *starlark.Thread
}

func meter(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
	operand := metered{args[0], thread}
	if items, ok := args[0].(starlark.Iterable); ok {
		return meteredItems{operand, items}, spend(thread, size(items))
	}
	return operand, nil
}

// meteredItems is iterable, so that += still extends a list in place. It has paid for that already.
type meteredItems struct {
	metered
	items starlark.Iterable
}

func (m meteredItems) Iterate() starlark.Iterator { return m.items.Iterate() }

func (m metered) Binary(op syntax.Token, other starlark.Value, side starlark.Side) (starlark.Value, error) {
	x, y := m.Value, other
	if side == starlark.Right {
		x, y = y, x
	}
	cost := size(x) + size(y)
	if op == syntax.STAR {
		cost = max(cost, size(x)*count(y), size(y)*count(x))
	}
	if err := spend(m.thread, cost); err != nil {
		return nil, err
	}
	return starlark.Binary(op, x, y)
}

func meteredRange(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
	numbers, err := starlark.Call(thread, starlark.Universe["range"], args, named)
	if err != nil {
		return nil, err
	}
	return numbers, spend(thread, size(numbers))
}

// size is in bytes, and a float so that a product cannot overflow.
func size(v starlark.Value) float64 {
	switch v.(type) {
	case starlark.String, starlark.Bytes:
		return float64(starlark.Len(v))
	default:
		return itemBytes * float64(max(starlark.Len(v), 0))
	}
}

func count(v starlark.Value) float64 {
	if n, ok := v.(starlark.Int); ok {
		return min(float64(n.Float()), 2*MaxBytes)
	}
	return 0
}

func spend(thread *starlark.Thread, bytes float64) error {
	spent := thread.Local(spentKey).(*float64)
	if *spent += bytes; *spent > MaxBytes {
		return fmt.Errorf("the code built more than %d MB of text and lists", MaxBytes>>20)
	}
	return nil
}
