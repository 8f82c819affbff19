package language

import (
	"maps"
	"slices"
)

// Widget is widget.yaml: what the chat and call widget itself shows.
type Widget struct {
	RightToLeft bool              `yaml:"right_to_left"`
	Labels      map[string]string `yaml:"labels"`
}

func (w *Widget) check(report func(path, problem string)) {
	for name, text := range w.Labels {
		checkResponse("labels", name, text, For(Default).Widget().Labels, report)
	}
}

// Labels returns all of the widget's labels, with English for those that the language lacks.
func (l *Language) Labels() map[string]string {
	labels := maps.Clone(l.catalog.For(Default).Widget().Labels)
	for name, text := range l.Widget().Labels {
		if text != "" {
			labels[name] = text
		}
	}
	return labels
}

// MissingLabels returns the names of the widget's labels that the language lacks, sorted.
func (l *Language) MissingLabels() []string {
	names := slices.Sorted(maps.Keys(For(Default).Widget().Labels))
	return slices.DeleteFunc(names, func(name string) bool { return l.Widget().Labels[name] != "" })
}
