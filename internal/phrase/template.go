package phrase

import "strings"

// Expand returns every phrase that some templates stand for. In a template, {a|b|} stands for a, b or nothing.
func Expand(templates ...string) []string {
	var phrases []string
	for _, template := range templates {
		before, choices, after := firstChoice(template)
		if choices == nil {
			phrases = append(phrases, template)
		}
		for _, choice := range choices {
			phrases = append(phrases, Expand(before+choice+after)...)
		}
	}
	return phrases
}

// Sample returns the fewest phrases of each template that together use all of its choices.
func Sample(templates ...string) []string {
	var phrases []string
	for _, template := range templates {
		for n, most := 0, 1; n < most; n++ {
			text := template
			for strings.Contains(text, "{") {
				before, choices, after := firstChoice(text)
				text = before + choices[n%len(choices)] + after
				most = max(most, len(choices))
			}
			phrases = append(phrases, text)
		}
	}
	return phrases
}

// firstChoice divides a template at its first braces. If it has none, choices is nil.
func firstChoice(template string) (before string, choices []string, after string) {
	before, rest, found := strings.Cut(template, "{")
	if !found {
		return template, nil, ""
	}
	inside, after, _ := strings.Cut(rest, "}")
	return before, strings.Split(inside, "|"), after
}
