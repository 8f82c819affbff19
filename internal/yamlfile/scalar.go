package yamlfile

import (
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"net/netip"
	"reflect"
	"strconv"
	"strings"
	"time"

	"go.yaml.in/yaml/v4"
)

// decodeCustom decodes the types that have rules of their own, and reports whether v is one.
func (f *File) decodeCustom(node *yaml.Node, v reflect.Value, path string) bool {
	var err error
	switch target := v.Addr().Interface().(type) {
	case *time.Duration:
		*target, err = time.ParseDuration(node.Value)
		if err != nil || *target < 0 {
			f.mismatch(node, path, "a length of time with its unit, such as 5s, 300ms or 10m")
		}
		return true
	case *netip.Prefix:
		*target, err = ParseRange(node.Value)
		if err != nil {
			f.mismatch(node, path, "an IP address, or a range such as 10.0.0.0/8")
		}
		return true
	case ordered:
		for _, pair := range f.pairs(node, path) {
			f.decode(pair.value, target.add(pair.key.Value), pair.path)
		}
	case yaml.Unmarshaler:
		err = target.UnmarshalYAML(node)
	case encoding.TextUnmarshaler:
		if node.Kind != yaml.ScalarNode {
			f.mismatch(node, path, "text")
			return true
		}
		err = target.UnmarshalText([]byte(node.Value))
	default:
		return false
	}
	var load *yaml.LoadError
	switch {
	case errors.As(err, &load):
		f.fail(node, path, load.Message)
	case err != nil && f.expanded[node]:
		f.fail(node, path, "the value from the environment is not valid here")
	case err != nil:
		f.fail(node, path, err.Error())
	}
	return true
}

// decodeScalar goes by what is wanted, not by what the text looks like, so
// that 007, no and +15550100 stay as written where text is wanted.
func (f *File) decodeScalar(node *yaml.Node, v reflect.Value, path string) {
	var wanted string
	ok := node.Kind == yaml.ScalarNode
	switch {
	case v.Kind() == reflect.String:
		wanted = "text"
		v.SetString(node.Value)
	case v.Kind() == reflect.Bool:
		wanted = "true or false"
		ok = ok && setBool(v, node.Value)
	case v.CanInt():
		wanted = "a whole number"
		n, err := strconv.ParseInt(strings.TrimSuffix(node.Value, ".0"), 10, v.Type().Bits())
		ok = ok && err == nil
		v.SetInt(n)
	case v.CanUint():
		wanted = fmt.Sprintf("a whole number from 0 to %d", uint64(math.MaxUint64)>>(64-v.Type().Bits()))
		n, err := strconv.ParseUint(strings.TrimSuffix(node.Value, ".0"), 10, v.Type().Bits())
		ok = ok && err == nil
		v.SetUint(n)
	case v.CanFloat():
		wanted = "a number, such as 0.5"
		n, err := strconv.ParseFloat(node.Value, v.Type().Bits())
		ok = ok && err == nil && !math.IsNaN(n) && !math.IsInf(n, 0)
		v.SetFloat(n)
	}
	if !ok {
		f.mismatch(node, path, wanted)
	}
}

func setBool(v reflect.Value, text string) bool {
	switch strings.ToLower(text) {
	case "true", "yes", "on":
		v.SetBool(true)
	case "false", "no", "off":
		v.SetBool(false)
	default:
		return false
	}
	return true
}

// plainValue takes a scalar for a number only if JSON would, so 0042 stays text.
func plainValue(node *yaml.Node) any {
	if node.Style != 0 || !json.Valid([]byte(node.Value)) {
		return node.Value
	}
	if n, err := strconv.Atoi(node.Value); err == nil {
		return n
	}
	if n, err := strconv.ParseFloat(node.Value, 64); err == nil && strings.ContainsAny(node.Value, ".eE") {
		return n
	}
	if node.Value == "true" || node.Value == "false" {
		return node.Value == "true"
	}
	return node.Value
}

func (f *File) mismatch(node *yaml.Node, path, wanted string) {
	found := fmt.Sprintf("%.60q", node.Value)
	switch {
	case f.expanded[node]:
		found = "the value from the environment"
	case node.Kind == yaml.SequenceNode:
		found = "a list"
	case node.Kind == yaml.MappingNode:
		found = "keys with values"
	}
	if wanted == "text" {
		found += "; put quotes around text that holds a colon or starts with a bracket"
	}
	f.fail(node, path, "expected "+wanted+", not "+found)
}
