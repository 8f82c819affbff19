package authoring

import (
	"regexp"
	"slices"
	"strings"

	"trunkline/internal/yamlfile"
	"trunkline/studio/draft"
)

var (
	index = regexp.MustCompile(`\[\d+\]`)
	// quotesNothing matches a problem that quotes an empty value, and captures its advice.
	quotesNothing = regexp.MustCompile(`^(?:[^;"]* )?""(?:[ ][^;]*)?(?:; (.*))?$`)
)

// forForms rewords the problems of fields that have been added and not yet filled in.
func forForms(problems []yamlfile.Problem, d *draft.Draft, shape *draft.Shape) []yamlfile.Problem {
	if len(problems) == 0 {
		return problems
	}
	var unnamed []string // the paths of entries that have no name yet, without indexes
	d.Walk(shape, func(place draft.Place) {
		if place.IsKey && place.Text == "" {
			unnamed = append(unnamed, strings.Join(place.Keys, "."))
		}
	})
	var plain []yamlfile.Problem
	for _, p := range problems {
		bare := index.ReplaceAllString(p.Path, "") + "."
		if slices.ContainsFunc(unnamed, func(entry string) bool { return strings.HasPrefix(bare, entry+".") }) {
			p.Path, _, _ = strings.Cut(p.Path+".", "..")
			p.Path, p.Message = p.Path+".", "give the new one a name, or remove it"
		} else if found := quotesNothing.FindStringSubmatch(p.Message); found != nil {
			p.Message = strings.TrimSuffix("this is not filled in yet; "+found[1], "; ")
		}
		if !slices.ContainsFunc(plain, func(other yamlfile.Problem) bool { return other.Path == p.Path && other.Message == p.Message }) {
			plain = append(plain, p)
		}
	}
	return plain
}
