package moonshine

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"testing"

	"trunkline/internal/dataset"
	"trunkline/internal/models/modelstest"
	"trunkline/internal/ngram"
	"trunkline/stt"
)

// trial measures the recogniser on one public set.
type trial struct {
	name, set string
	expect    stt.Expect
	// marks says whether each thing that a clip should give is in the text.
	marks  func(row dataset.Row, text string) []bool
	target float64 // percent
	stride int     // the test takes every nth clip; the benchmark takes all
}

func trials() []trial {
	digits := stt.Expect{Digits: true}
	return []trial{
		{"numbers", "digit-strings-an4", stt.Expect{}, sameDigits("digits"), 93, 1},
		{"numbers expected", "digit-strings-an4", digits, sameDigits("digits"), 98, 1},
		{"accented digits", "digits-fsdd", stt.Expect{}, sameDigits("label"), 57, 2},
		{"accented digits expected", "digits-fsdd", digits, sameDigits("label"), 81, 2},
		{"words", "short-words-an4", stt.Expect{}, sameWords, 98, 1},
		{"words where digits are expected", "short-words-an4", digits, sameWords, 95, 1},
		{"requests", "requests-coffee", stt.Expect{}, slotValues, 86, 5},
		{"noise", "noise", digits, noWords, 95, 1},
	}
}

// sameDigits takes numerals, the digits' names and words that sound the same.
func sameDigits(column string) func(dataset.Row, string) []bool {
	names := strings.Fields("zero one two three four five six seven eight nine oh won to - for - - - ate - o")
	return func(row dataset.Row, text string) []bool {
		digits := ""
		for _, word := range strings.Fields(ngram.Plain(text)) {
			if at := slices.Index(names, word); at >= 0 {
				digits += strconv.Itoa(at % 10)
			} else if strings.Trim(word, "0123456789") == "" {
				digits += word
			}
		}
		return []bool{digits == row[column]}
	}
}

func sameWords(row dataset.Row, text string) []bool {
	return []bool{strings.TrimSpace(ngram.Plain(text)) == row["text"]}
}

func noWords(_ dataset.Row, text string) []bool { return []bool{text == ""} }

func slotValues(row dataset.Row, text string) (found []bool) {
	sizes := strings.NewReplacer(" 8 ", " eight ", " 12 ", " twelve ", " 16 ", " sixteen ", " 20 ", " twenty ")
	spelt := func(text string) string { return sizes.Replace(" " + ngram.Plain(text+" ")) }
	var slots map[string]string
	if json.Unmarshal([]byte(row["slots"]), &slots) != nil {
		return []bool{false}
	}
	for _, value := range slots {
		found = append(found, strings.Contains(spelt(text), spelt(value)))
	}
	return found
}

// rows leaves out of the spoken numbers all but phone numbers and ZIP codes said digit by digit.
func (tr trial) rows(t testing.TB) []dataset.Row {
	return slices.DeleteFunc(dataset.Index(t, tr.set), func(row dataset.Row) bool {
		digits, isNumbers := row["digits"]
		return isNumbers && (digits == "" || !strings.Contains(row["label"], "phone") && !strings.Contains(row["label"], "zip"))
	})
}

func (tr trial) percent(t testing.TB, r *Recognizer, stride int) float64 {
	var right, all float64
	for rows := range slices.Chunk(tr.rows(t), stride) {
		for _, ok := range tr.marks(rows[0], transcribe(t, r, readWAV(t, rows[0]["file"]), stt.Options{}, tr.expect)) {
			all++
			if ok {
				right++
			}
		}
	}
	return 100 * right / all
}

func TestAccuracyOnPublicData(t *testing.T) {
	dataset.Dir(t, "noise")
	r := newRecognizer(t)
	for _, tr := range trials() {
		t.Run(tr.name, func(t *testing.T) {
			t.Parallel()
			if got := tr.percent(t, r, tr.stride); got < tr.target {
				t.Errorf("%.1f%% right, want %.0f%%", got, tr.target)
			}
		})
	}
}

func BenchmarkPublicData(b *testing.B) {
	r := newRecognizer(b)
	for _, tr := range trials() {
		b.Run(tr.name, func(b *testing.B) {
			before := modelstest.CPU(b)
			for b.Loop() {
				b.ReportMetric(tr.percent(b, r, 1), "%right")
			}
			b.ReportMetric((modelstest.CPU(b)-before).Seconds()*1000/float64(b.N*len(tr.rows(b))), "cpu-ms/clip")
		})
	}
}
