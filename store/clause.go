package store

import (
	"strconv"
	"strings"
)

// clause collects the arguments of a statement that is put together from parts.
type clause struct{ args []any }

// arg returns the placeholder for a value.
func (c *clause) arg(value any) string {
	if words, ok := value.(string); ok {
		value = text(words)
	}
	c.args = append(c.args, value)
	return "$" + strconv.Itoa(len(c.args))
}

// among returns the list that follows IN. There must be a value.
func (c *clause) among(values []string) string {
	list := make([]string, len(values))
	for i, value := range values {
		list[i] = c.arg(value)
	}
	return "(" + strings.Join(list, ", ") + ")"
}

// equal returns one more condition, or nothing for an empty value.
func (c *clause) equal(column, value string) string {
	if value == "" {
		return ""
	}
	return " AND " + column + " = " + c.arg(value)
}

// placeholders returns those from first to last, with commas.
func placeholders(first, last int) string {
	var list []string
	for n := first; n <= last; n++ {
		list = append(list, "$"+strconv.Itoa(n))
	}
	return strings.Join(list, ", ")
}
