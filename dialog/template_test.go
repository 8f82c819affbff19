package dialog

import (
	"strings"
	"testing"
)

func TestAValueInATemplateIsCutAtTheLimit(t *testing.T) {
	long := func(string) string { return "a" + strings.Repeat("é", MaxValue) }
	if got, want := Fill("<${v}>", long), "<a"+strings.Repeat("é", MaxValue/2-1)+">"; got != want {
		t.Errorf("got %d bytes, want %d", len(got), len(want))
	}
}

func TestALiteralIsFilledInAsItWasWritten(t *testing.T) {
	for _, text := range []string{"${price}", "$${a}{", "${$}", "$5 {x}"} {
		if template := Literal(text); Fill(template, strings.ToUpper) != text || Variables(template) != nil {
			t.Errorf("%q is filled in as %q", text, Fill(template, strings.ToUpper))
		}
	}
}
