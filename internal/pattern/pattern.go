// Package pattern compiles the regular expressions that authors write, within
// limits on their size. It starts no goroutines.
package pattern

import (
	"fmt"
	"regexp"
	"regexp/syntax"
)

const (
	// MaxLength is the most bytes that a pattern may have.
	MaxLength = 8192
	// maxSteps bounds the time to match, which is the length of the text times the steps of the pattern.
	maxSteps = 10_000
	// stepBytes is roughly the memory that a step takes in a compiled pattern and its matcher.
	stepBytes = 128
)

// Compile is regexp.Compile for a pattern that Size accepts.
func Compile(text string) (*regexp.Regexp, error) {
	if _, err := Size(text); err != nil {
		return nil, err
	}
	return regexp.Compile(text)
}

// Size estimates how many bytes a pattern takes once it is compiled. It fails
// if the pattern is not valid, or is past a limit.
func Size(text string) (int, error) {
	if len(text) > MaxLength {
		return 0, fmt.Errorf("the pattern is longer than the limit of %d bytes", MaxLength)
	}
	tree, err := syntax.Parse(text, syntax.Perl)
	if err != nil {
		return 0, err
	}
	count := steps(tree)
	if count > maxSteps {
		return 0, fmt.Errorf("with its repeats written out, the pattern has more than the limit of %d parts", maxSteps)
	}
	return count * stepBytes, nil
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
