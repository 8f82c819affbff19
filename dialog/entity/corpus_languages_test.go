package entity

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strings"
	"testing"
	"time"

	"trunkline/internal/dataset"
)

// labelledValue is one value of a row of Recognizers-Text.
type labelledValue struct {
	Text       string
	Resolution struct {
		Value  any
		Unit   string
		Values []struct{ Type, Value string }
	}
}

// kindAndValues returns the entity that reads a labelled value, and each reading that the set allows. The kind is empty if there is none.
func (m labelledValue) kindAndValues(label string) (kind string, values []string) {
	if label == "datetime" {
		for _, v := range m.Resolution.Values {
			if v.Type == "time" {
				v.Value = v.Value[:min(len(v.Value), len(timeLayout))]
			}
			if _, err := time.Parse(time.DateOnly, v.Value); err == nil || v.Type == "time" {
				kind, values = v.Type, append(values, v.Value)
			}
		}
		return kind, values
	}
	value := strings.NewReplacer(",", ".", "true", "yes", "false", "no").Replace(fmt.Sprint(m.Resolution.Value))
	if label != "yes_no" && !decimalPattern.MatchString(value) {
		return "", nil // a power, a relative ordinal, or a currency without an amount
	}
	if hundredth := []string{"Cent", "Centavo", "Centésimo", "Centesimo", "Céntimo", "Centime", "Pence", "Penny", "Penique"}; slices.Contains(hundredth, m.Resolution.Unit) {
		amount, _ := new(big.Rat).SetString(value) // the set counts in cents, where a value is in whole units
		value = formatDecimal(amount.Quo(amount, big.NewRat(100, 1)))
	}
	return label, []string{value}
}

// The rules were written with only the failures of the "seen" three quarters in view, so only those are logged.
// A date that does not name its year is right in either of the years that the set allows.
func TestRecognizersTextInOtherLanguages(t *testing.T) {
	tags := map[string]string{"es": "es-ES", "fr": "fr-FR", "de": "de-DE", "it": "it-IT", "pt": "pt-BR", "nl": "nl-NL"}
	s := scores{}
	for _, row := range dataset.Index(t, "entities-recognizers-languages") {
		mentions := decode[[]labelledValue](t, row["expected"])
		if len(mentions) != 1 {
			continue
		}
		kind, want := mentions[0].kindAndValues(row["label"])
		if kind == "" {
			continue
		}
		now, _ := time.Parse("2006-01-02T15:04:05", row["reference_time"])
		matches := find(kind, row["text"], Env{Language: tags[row["language"]], Now: now, Asked: kind == "yes_no"})
		if kind == "number" && !strings.Contains(want[0], ".") && !strings.ContainsAny(mentions[0].Text, "0123456789") {
			kind = "whole number in words"
		}
		part, log := "unread", func(string, ...any) {}
		if hash := sha256.Sum256([]byte(row["text"])); hash[0]%2 == 0 || hash[1]%2 == 0 {
			part, log = "seen", t.Logf
		}
		s.of(kind+", "+part).judge(log, row["language"]+" "+kind+": "+row["text"], matches, want)
		for _, name := range []string{kind, kind + ", " + part + ", " + row["language"]} {
			s.of(name).judge(func(string, ...any) {}, "", matches, want)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(s)) {
		t.Logf("score %s: %+v", name, *s[name])
	}
	for kind, limit := range map[string]struct{ right, wrong int }{"whole number in words": {90, 2}, "money": {90, 2}, "date": {80, 2}} {
		if got := s.of(kind); 100*got.right < limit.right*got.all || 100*got.wrong > limit.wrong*got.all {
			t.Errorf("%s: %+v is outside the percentages %+v", kind, *got, limit)
		}
	}
}
