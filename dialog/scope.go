package dialog

// Syntax is the way in which a text names variables.
type Syntax string

// The syntaxes.
const (
	InTemplate   Syntax = "template"   // as ${name}
	InRequest    Syntax = "request"    // the same, and it may name secrets too
	InExpression Syntax = "expression" // by their bare names, as a condition does
)

// Scope says which variables the texts at a path, and within it, may read besides the built-in ones.
type Scope struct {
	Path      string
	Syntax    Syntax
	Variables []string
	Later     []string // as in a Checker
}

// Reads tells the checker's observer, if it has one, that the texts at a path read its variables.
func (c Checker) Reads(path string, syntax Syntax) {
	if c.Observe != nil {
		c.Observe(Scope{Path: path, Syntax: syntax, Variables: c.Variables, Later: c.Later})
	}
}
