// Package htmlnode reads the attributes of a parsed HTML element.
package htmlnode

import (
	"slices"

	"golang.org/x/net/html"
)

// Attribute returns the value of an attribute, or "" if the element lacks it.
func Attribute(node *html.Node, name string) string {
	if i := index(node, name); i >= 0 {
		return node.Attr[i].Val
	}
	return ""
}

// Has reports whether an element has an attribute, even an empty one.
func Has(node *html.Node, name string) bool { return index(node, name) >= 0 }

func index(node *html.Node, name string) int {
	return slices.IndexFunc(node.Attr, func(a html.Attribute) bool { return a.Key == name })
}
