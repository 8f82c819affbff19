package records

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"trunkline/dialog"
)

// MaxScanned is the most records, after the filter, that a search without a key goes through.
const MaxScanned = 200_000

// Query is a search, as a model writes it. All of its parts must hold.
type Query struct {
	Key        string      `json:"key,omitempty"`
	Words      string      `json:"words,omitempty"`
	Where      []Condition `json:"where,omitempty"`
	Sort       string      `json:"sort,omitempty"`
	Descending bool        `json:"descending,omitempty"`
}

// Condition tests one field. Numbers compare by size, and texts without regard to case.
type Condition struct {
	Field string `json:"field"`
	Test  string `json:"test"` // is, is_not, contains, at_least or at_most
	Value string `json:"value"`
}

var tests = []string{"is", "is_not", "contains", "at_least", "at_most"}

// Found is a search's result, for the model.
type Found struct {
	Records []Record `json:"records"`
	// Total counts all the matching records, of which Records may be only the first.
	Total int `json:"total"`
}

// Description tells a model what the records are.
func (s *Source) Description() string { return s.def.Description }

// Key returns the name of the field by which Cards takes records.
func (s *Source) Key() string { return s.def.Key }

// Schema returns the JSON Schema of a Query, for a tool's input.
func (s *Source) Schema() map[string]any {
	type object = map[string]any
	choice := func(names []string) object {
		options := make([]any, len(names))
		for n, name := range names {
			options[n] = name
		}
		return object{"type": "string", "enum": options}
	}
	condition := object{
		"type": "object", "additionalProperties": false, "required": []any{"field", "test", "value"},
		"properties": object{"field": choice(s.def.Fields), "test": choice(tests), "value": object{"type": "string"}},
	}
	return object{"type": "object", "additionalProperties": false, "properties": object{
		"key":        object{"type": "string", "description": "The exact " + s.def.Key + " of one record."},
		"words":      object{"type": "string", "description": "Keywords, all of which a record must contain.", "maxLength": 200},
		"where":      object{"type": "array", "items": condition, "maxItems": 10},
		"sort":       choice(s.def.Fields),
		"descending": object{"type": "boolean"},
	}}
}

// Find searches the filtered records. value gives the context's values, masked
// ones included, by name. A query can test only the listed fields, so it can
// learn nothing of the others.
func (s *Source) Find(ctx context.Context, query Query, value func(name string) string) (Found, error) {
	if err := s.check(query); err != nil {
		return Found{}, err
	}
	var keys []string
	if key := strings.TrimSpace(query.Key); key != "" {
		keys = []string{key}
	}
	found, scanned, words := Found{Records: []Record{}}, 0, dialog.Words(query.Words)
	err := s.read(ctx, keys, value, func(r Record) bool {
		if r.contains(words) && !slices.ContainsFunc(query.Where, func(c Condition) bool { return !s.holds(c, r) }) {
			s.add(&found, r, query)
		}
		scanned++
		return scanned <= MaxScanned
	})
	if err == nil && scanned > MaxScanned {
		err = fmt.Errorf("there are more than %d records to search; look one up by its %s", MaxScanned, s.def.Key)
	}
	if err != nil {
		return Found{}, err
	}
	return found, nil
}

func (s *Source) check(query Query) error {
	fields := []string{cmp.Or(query.Sort, s.def.Key)}
	for _, c := range query.Where {
		fields = append(fields, c.Field)
		if !slices.Contains(tests, c.Test) {
			return fmt.Errorf("a test must be one of %s", strings.Join(tests, ", "))
		}
	}
	if slices.ContainsFunc(fields, func(field string) bool { return !slices.Contains(s.def.Fields, field) }) {
		return fmt.Errorf("a field must be one of %s", strings.Join(s.def.Fields, ", "))
	}
	return s.checkOrder(query)
}

// checkOrder refuses to sort or compare a column whose dates are ambiguous.
func (s *Source) checkOrder(query Query) error {
	ordered := []string{query.Sort}
	for _, c := range query.Where {
		if isoDate.MatchString(c.Value) && s.notations[c.Field] == serials {
			return fmt.Errorf("%s holds numbers, not dates; the file must write dates as 2027-03-09", c.Field)
		}
		if c.isRange() || isoDate.MatchString(c.Value) {
			ordered = append(ordered, c.Field)
		}
	}
	for _, field := range ordered {
		if s.notations[field] == eitherOrder {
			return fmt.Errorf("the dates in %s could have the day or the month first; the file must write them as 2027-03-09", field)
		}
	}
	return nil
}

func (c Condition) isRange() bool { return c.Test == "at_least" || c.Test == "at_most" }

// add keeps the first records in the query's order.
func (s *Source) add(f *Found, r Record, query Query) {
	limit := s.def.Limit
	f.Total++
	at := len(f.Records)
	for query.Sort != "" && at > 0 && comesBefore(s.forComparison(r, query.Sort), s.forComparison(f.Records[at-1], query.Sort), query.Descending) {
		at--
	}
	if at < limit {
		f.Records = slices.Insert(f.Records, at, r)
		f.Records = f.Records[:min(len(f.Records), limit)]
	}
}

// comesBefore puts numbers first and empty values last, whichever way it sorts.
func comesBefore(a, b string, descending bool) bool {
	order, ordered := compare(a, b)
	if !ordered {
		_, isNumber := number(a)
		return isNumber || b == "" && a != ""
	}
	return order != 0 && order > 0 == descending
}

// contains lets "lamps" find "lamp", and "lamp" find "lampshade".
func (r Record) contains(words []string) bool {
	if len(words) == 0 {
		return true
	}
	text := ""
	for _, value := range r {
		text += " " + strings.Join(dialog.Words(value), " ")
	}
	return !slices.ContainsFunc(words, func(word string) bool {
		if len(word) > 3 {
			word = strings.TrimSuffix(word, "s")
		}
		if word[0] < 0xe0 { // a script whose letters take three bytes or more may have no spaces
			word = " " + word
		}
		return !strings.Contains(text, word)
	})
}

// holds tests a record against a condition. A date in it may be written as in the file, or as 2027-03-09.
func (s *Source) holds(c Condition, r Record) bool {
	if written := s.notations[c.Field]; written == dayFirst || written == monthFirst {
		if c.Test == "contains" && c.holds(r[c.Field]) {
			return true
		}
		c.Value = s.forComparison(Record{c.Field: c.Value}, c.Field)
	}
	return c.holds(s.forComparison(r, c.Field))
}

func (c Condition) holds(value string) bool {
	order, ordered := compare(value, strings.TrimSpace(c.Value))
	switch c.Test {
	case "is":
		return order == 0
	case "is_not":
		return order != 0
	case "at_least":
		return ordered && order >= 0
	case "at_most":
		return ordered && order <= 0
	default:
		return strings.Contains(strings.ToLower(value), strings.ToLower(c.Value))
	}
}
