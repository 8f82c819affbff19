package script

import (
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// The interpreter has no limit on memory, so a program is rewritten to pass
// its values through these functions. No program can write their names.
const (
	operandMeter = "<operand>"
	callMeter    = "<call>"
	copyMeter    = "<copy>"
	sliceMeter   = "<slice>"
)

func meters() starlark.StringDict {
	all := starlark.StringDict{}
	add := func(name string, meter func(*starlark.Thread, starlark.Value) (starlark.Value, error)) {
		all[name] = starlark.NewBuiltin(name, func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
			return meter(thread, args[0])
		})
	}
	add(operandMeter, meterOperand)
	add(callMeter, func(_ *starlark.Thread, v starlark.Value) (starlark.Value, error) { return meterCalls(v), nil })
	add(copyMeter, func(thread *starlark.Thread, v starlark.Value) (starlark.Value, error) {
		return v, spend(thread, size(v))
	})
	add(sliceMeter, func(thread *starlark.Thread, v starlark.Value) (starlark.Value, error) {
		if _, shared := v.(starlark.String); shared {
			return v, nil
		}
		return v, spend(thread, size(v))
	})
	return all
}

// addMeters rewrites each expression that can build much in one step.
func addMeters(file *syntax.File) {
	var nodes []syntax.Node
	syntax.Walk(file, func(node syntax.Node) bool {
		nodes = append(nodes, node)
		return true
	})
	for _, node := range nodes {
		switch n := node.(type) {
		case *syntax.BinaryExpr:
			if n.Op == syntax.PIPE {
				n.Y = through(copyMeter, n.Y, n.OpPos)
			}
			n.X = throughOperator(n.Op, n.X, n.OpPos)
		case *syntax.AssignStmt:
			if n.Op != syntax.EQ {
				n.RHS = throughOperator(n.Op-syntax.PLUS_EQ+syntax.PLUS, n.RHS, n.OpPos)
			}
		case *syntax.CallExpr:
			n.Fn = through(callMeter, n.Fn, n.Lparen)
			for _, argument := range n.Args {
				if spread, ok := argument.(*syntax.UnaryExpr); ok && (spread.Op == syntax.STAR || spread.Op == syntax.STARSTAR) {
					spread.X = through(copyMeter, spread.X, spread.OpPos)
				}
			}
		case *syntax.SliceExpr: // x[a:b] becomes meter(x[a:b])[:]
			meter := sliceMeter
			if n.Step != nil {
				meter = copyMeter
			}
			*n = syntax.SliceExpr{X: through(meter, new(*n), n.Lbrack), Lbrack: n.Lbrack, Rbrack: n.Rbrack}
		}
	}
}

func throughOperator(operator syntax.Token, operand syntax.Expr, at syntax.Position) syntax.Expr {
	switch operator {
	case syntax.PLUS, syntax.STAR, syntax.PERCENT, syntax.MINUS, syntax.AMP, syntax.CIRCUMFLEX:
		return through(operandMeter, operand, at)
	case syntax.PIPE: // |= updates a dict in place only from a plain one
		return through(copyMeter, operand, at)
	default:
		return operand
	}
}

func through(meter string, value syntax.Expr, at syntax.Position) syntax.Expr {
	return &syntax.CallExpr{Fn: &syntax.Ident{Name: meter, NamePos: at}, Args: []syntax.Expr{value}, Lparen: at, Rparen: at}
}

// operand pays for its operator's result before that is made.
type operand struct {
	starlark.Value
	thread *starlark.Thread
}

func meterOperand(thread *starlark.Thread, v starlark.Value) (starlark.Value, error) {
	if items, ok := v.(starlark.Iterable); ok {
		return operandItems{operand{v, thread}, items}, spend(thread, size(items))
	}
	return operand{v, thread}, nil
}

// operandItems is iterable, so that += still extends a list in place. It has paid for that already.
type operandItems struct {
	operand
	items starlark.Iterable
}

func (o operandItems) Iterate() starlark.Iterator { return o.items.Iterate() }

func (o operand) Binary(operator syntax.Token, other starlark.Value, side starlark.Side) (starlark.Value, error) {
	x, y := o.Value, other
	if side == starlark.Right {
		x, y = y, x
	}
	if err := spend(o.thread, operatorCost(operator, x, y)); err != nil {
		return nil, err
	}
	return starlark.Binary(operator, x, y)
}

// meterCalls makes a built-in function pay for what it builds. Any other value is left as it is.
func meterCalls(v starlark.Value) starlark.Value {
	builtin, ok := v.(*starlark.Builtin)
	if !ok || slices.Contains(buildsNothing, builtin.Name()) {
		return v
	}
	return starlark.NewBuiltin(builtin.Name(), func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
		all := slices.Clone(args)
		for _, pair := range named {
			all = append(all, pair[1])
			if pair[0] == starlark.String("key") && builtin.Name() == "sorted" {
				pair[1] = meterCalls(pair[1])
			}
		}
		cost, foreseen := callCost(builtin, all)
		if err := spend(thread, cost); err != nil {
			return nil, err
		}
		result, err := starlark.Call(thread, builtin, args, named)
		if err != nil || foreseen {
			return result, err
		}
		return result, spend(thread, size(result))
	})
}
