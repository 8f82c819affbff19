package script

import (
	"fmt"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// maxBytes bounds the text and lists that one run builds, kept or not.
const maxBytes = 64 << 20

const (
	spentKey  = "spent"
	itemBytes = 16
)

// buildsNothing holds the functions that return a value which is there already, or a part of one.
var buildsNothing = strings.Fields("get pop setdefault min max getattr strip lstrip rstrip removeprefix removesuffix len append")

// Costs are in bytes, and are floats so that a product cannot overflow.

func operatorCost(operator syntax.Token, x, y starlark.Value) float64 {
	cost := size(x) + size(y)
	if format, ok := x.(starlark.String); ok && operator == syntax.PERCENT {
		return size(x) + writtenSize(y)*float64(max(1, strings.Count(string(format), "%(")))
	}
	if operator == syntax.STAR && x.Type() != y.Type() {
		return max(cost, size(x)*times(y), size(y)*times(x))
	}
	return cost
}

// callCost foresees the cost of a function whose result can be far larger than any one of its arguments.
func callCost(function *starlark.Builtin, args starlark.Tuple) (cost float64, foreseen bool) {
	text, _ := function.Receiver().(starlark.String)
	switch function.Name() {
	case "str", "repr", "print", "fail", "json.encode":
		return writtenSize(args), true
	case "format":
		return size(text) + writtenSize(args)*float64(strings.Count(string(text), "{")), true
	case "join":
		for _, items := range args {
			cost += writtenSize(items) + size(text)*countItems(items)
		}
		return cost, true
	case "replace":
		if len(args) > 1 {
			old, _ := args[0].(starlark.String)
			cost = size(args[1]) * float64(strings.Count(string(text), string(old)))
		}
		return size(text) + cost, true
	case "split", "rsplit", "splitlines", "elems", "elem_ords", "codepoints", "codepoint_ords":
		return size(text) * itemBytes / 2, true
	case "json.decode":
		return writtenSize(args) * itemBytes / 2, true
	case "extend", "update", "zip":
		for _, items := range args {
			cost += itemBytes * countItems(items)
		}
		return cost, true
	}
	return 0, false
}

// size leaves out what a value's items hold, since a copy shares that.
func size(v starlark.Value) float64 {
	switch v := v.(type) {
	case starlark.String, starlark.Bytes:
		return float64(starlark.Len(v))
	case starlark.Int:
		if _, small := v.Int64(); small {
			return 0
		}
		return itemBytes * float64(v.BigInt().BitLen()) // far more than it takes, as its arithmetic is slow
	default:
		return itemBytes * float64(max(starlark.Len(v), 0))
	}
}

// countItems counts a value's items, also where it does not know their number itself.
func countItems(v starlark.Value) (count float64) {
	if items, ok := v.(starlark.Iterable); ok && starlark.Len(v) < 0 {
		for range starlark.Elements(items) {
			count++
		}
	}
	return max(count, float64(starlark.Len(v)))
}

// writtenSize is the size of a value as text, where a list that it holds twice counts twice. It stops counting at the limit.
func writtenSize(v starlark.Value) (total float64) {
	for waiting := []starlark.Value{v}; len(waiting) > 0 && total <= maxBytes; {
		v, waiting = waiting[len(waiting)-1], waiting[:len(waiting)-1]
		total += size(v)
		switch v := v.(type) {
		case *starlark.Dict:
			for key, item := range v.Entries() {
				waiting = append(waiting, key, item)
			}
		case *starlark.List, starlark.Tuple, *starlark.Set:
			for item := range starlark.Elements(v.(starlark.Iterable)) {
				waiting = append(waiting, item)
			}
		}
	}
	return total
}

// times returns how often a value repeats a text or list that it multiplies.
func times(v starlark.Value) float64 {
	if n, ok := v.(starlark.Int); ok {
		if count, small := n.Int64(); small {
			return float64(count)
		}
	}
	return 0
}

func spend(thread *starlark.Thread, bytes float64) error {
	spent := thread.Local(spentKey).(*float64)
	if *spent += bytes; *spent > maxBytes {
		return fmt.Errorf("the code built more than %d MB of text and lists", maxBytes>>20)
	}
	return nil
}
