// Package pattern compiles the regular expressions that authors write, within
// limits on their size. It starts no goroutines.
package pattern

import (
	"fmt"
	"regexp"
	"regexp/syntax"
)

const (
	maxLength = 8192 // bytes
	// maxSteps bounds the time to match, which is the length of the text times the steps of the pattern.
	maxSteps = 10_000
)

// Compile is regexp.Compile, but refuses a pattern that is past a limit.
func Compile(text string) (*regexp.Regexp, error) {
	if len(text) > maxLength {
		return nil, fmt.Errorf("the pattern is longer than the limit of %d bytes", maxLength)
	}
	tree, err := syntax.Parse(text, syntax.Perl)
	if err != nil {
		return nil, err
	}
	if steps(tree) > maxSteps {
		return nil, fmt.Errorf("with its repeats written out, the pattern has more than the limit of %d parts", maxSteps)
	}
	return regexp.Compile(text)
}

// steps counts the parts of a pattern with its repeats written out. A class as large as \pL counts as several.
func steps(node *syntax.Regexp) int {
	count := 1
	switch node.Op {
	case syntax.OpLiteral:
		count = len(node.Rune)
	case syntax.OpCharClass:
		count += len(node.Rune) / 64
	}
	for _, inner := range node.Sub {
		count += steps(inner)
	}
	if node.Op == syntax.OpRepeat {
		return 1 + (count-1)*max(node.Min, node.Max, 1)
	}
	return count
}
