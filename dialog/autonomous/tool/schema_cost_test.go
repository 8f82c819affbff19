package tool

import (
	"fmt"
	"strings"
	"testing"
)

func TestSchemasAreBounded(t *testing.T) {
	// Each definition uses the next one twice.
	doubling := `"d40": {"type": "string"}`
	for n := range 40 {
		doubling += fmt.Sprintf(`, "d%d": {"allOf": [{"$ref": "#/$defs/d%d"}, {"$ref": "#/$defs/d%[2]d"}]}`, n, n+1)
	}
	repeats := func(n int) string { return `{"pattern": "` + strings.Repeat("a{1000}", n) + `"}` }
	for source, want := range map[string]string{
		`{"properties": {"a": {"$ref": "#/$defs/d38"}}, "$defs": {` + doubling + `}}`: "<nil>",
		`{"properties": {"a": {"$ref": "#/$defs/d0"}}, "$defs": {` + doubling + `}}`:  "checking the inputs against the tool's schema needs more than the limit",
		`{"properties": {"a": ` + repeats(20) + `}}`:                                  "limit of 10000 parts",
		`{"allOf": [` + strings.Repeat(repeats(9)+",", 3000) + `true]}`:               "the schema needs more than the limit",
		`{"title": "` + strings.Repeat("a", 300_000) + `"}`:                           "limit of 256 kB",
	} {
		document, err := decodeObject(source)
		if err != nil {
			t.Fatal(err)
		}
		schema, err := NewSchema(document, nil)
		if err == nil {
			_, err = schema.Read(`{"a": "x"}`, nil)
		}
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%.60s: got %.200v", source, err)
		}
	}
}
