package cases

import (
	"cmp"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"trunkline/internal/junit"
)

// Write writes the report as "text" (the failures and totals), "totals" (as one
// line of JSON), "json" (the totals and every case), "csv" or "junit".
func (r Report) Write(w io.Writer, format string) error {
	switch format {
	case "text":
		return r.writeText(w)
	case "totals":
		return json.NewEncoder(w).Encode(r.Totals)
	case "json":
		return json.NewEncoder(w).Encode(r)
	case "csv":
		return r.writeCSV(w)
	case "junit":
		return r.writeJUnit(w)
	}
	return fmt.Errorf("unknown report format %q; use text, totals, json, csv or junit", format)
}

func (o Outcome) title() string {
	return fmt.Sprintf("line %d: %q", o.Line, cmp.Or(o.Name, o.Message))
}

func (r Report) writeText(w io.Writer) error {
	var text strings.Builder
	for _, o := range r.Cases {
		if o.Status == Passed {
			continue
		}
		fmt.Fprintf(&text, "%s %s\n", strings.ToUpper(string(o.Status)), o.title())
		for _, problem := range o.Problems {
			fmt.Fprintf(&text, "    %s\n", problem)
		}
		if scores := o.scores(); scores != "" {
			fmt.Fprintf(&text, "    scores: %s\n", scores)
		}
	}
	fmt.Fprintf(&text, "%d passed, %d partial, %d failed\n", r.Passed, r.Partial, r.Failed)
	_, err := io.WriteString(w, text.String())
	return err
}

func (o Outcome) scores() string {
	var best []string
	for _, score := range o.Explanation.Scores[:min(len(o.Explanation.Scores), 3)] {
		best = append(best, fmt.Sprintf("%s %.2f", score.Intent, score.Confidence))
	}
	return strings.Join(best, ", ")
}

func (r Report) writeCSV(w io.Writer) error {
	rows := [][]string{{"line", "name", "message", "status", "intent", "confidence", "response", "problems"}}
	for _, o := range r.Cases {
		rows = append(rows, []string{
			strconv.Itoa(o.Line), Inert(o.Name), Inert(o.Message), string(o.Status), Inert(o.Explanation.Intent),
			strconv.FormatFloat(o.Explanation.Confidence, 'f', 3, 64), Inert(o.Response), Inert(strings.Join(o.Problems, "; ")),
		})
	}
	return csv.NewWriter(w).WriteAll(rows)
}

// Inert keeps a spreadsheet from running a cell as a formula. Some spreadsheets skip blanks
// before a formula, and some take the full-width and other forms of its signs for the plain ones.
func Inert(cell string) string {
	visible := strings.TrimLeftFunc(cell, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.In(r, unicode.Cc, unicode.Cf, unicode.Mn, unicode.Other_Default_Ignorable_Code_Point)
	})
	first, _ := utf8.DecodeRuneInString(visible)
	if strings.ContainsAny(norm.NFKC.String(string(first)), "=+-@\u2212") || strings.IndexAny(cell, "\t\r\n") == 0 {
		return "'" + cell
	}
	return cell
}

func (r Report) writeJUnit(w io.Writer) error {
	var tests []junit.Case
	for _, o := range r.Cases {
		test := junit.Case{Name: o.title(), Class: r.Agent, Took: junit.Seconds(o.Took)}
		if o.Status == Failed {
			test.Failure = &junit.Note{Message: o.Problems[0], Detail: strings.Join(o.Problems, "\n")}
		}
		tests = append(tests, test)
	}
	return junit.Write(w, r.Agent, tests)
}
