package embed

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"trunkline/internal/models/modelstest"
)

func near(a, b, within float32) bool { return a-b < within && b-a < within }

// The expected tokens are those of Hugging Face's tokenizers library.
func TestTokensAgreeWithTheReference(t *testing.T) {
	model, err := NewMiniLM(modelstest.Open(t)).model.Get(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string][]int64{
		"Hello, World! What's my balance?":           {101, 7592, 1010, 2088, 999, 2054, 1005, 1055, 2026, 5703, 1029, 102},
		"İstanbul 退款 😀":                              {101, 9960, 100, 100, 100, 102},
		"naïve CAFÉ ß Straße":                        {101, 15743, 7668, 1096, 2358, 27807, 102},
		"a\x00b\u200bc\xffd\te\u00a0f\u3000g\u0085h": {101, 5925, 2094, 1041, 1042, 1043, 2232, 102},
		"$5.00+tax €3 a_b «x»":                       {101, 1002, 1019, 1012, 4002, 1009, 4171, 1574, 2509, 1037, 1035, 1038, 1077, 1060, 1090, 102},
		"한국어 カタカナ ガ":                                 {101, 1469, 30006, 30021, 29991, 30014, 30020, 29999, 30008, 1700, 30235, 30226, 30241, 1700, 102},
		"ΟΔΟΣ привет":                                {101, 1169, 29722, 29730, 29733, 1194, 16856, 10325, 25529, 15290, 22919, 102},
		"⺀々𠀀a مرحبا नमस्ते":                          {101, 100, 100, 1037, 1295, 17149, 29820, 29816, 25573, 1327, 29867, 29874, 29859, 102},
		strings.Repeat("x", 101) + " unaffable":      {101, 100, 14477, 20961, 3468, 102},
		strings.Repeat("a ", 5000):                   slices.Concat([]int64{101}, slices.Repeat([]int64{1037}, 254), []int64{102}),
		"":                                           {101, 102},
	} {
		if got := model.pieces.tokens(text); !slices.Equal(got, want) {
			t.Errorf("%.40q gives %v, want %v", text, got, want)
		}
	}
}

func TestVectorsFollowMeaningWhateverTheirCompany(t *testing.T) {
	m := NewMiniLM(modelstest.Open(t))
	texts := []string{"What's my balance?", "how much money is in my account", "will it rain tomorrow", "", "can I pay today", "where is my card"}
	vectors, err := m.Embed(t.Context(), texts)
	if err != nil {
		t.Fatal(err)
	}
	if alike, unlike := cosine(vectors[0], vectors[1]), cosine(vectors[0], vectors[2]); alike < 0.4 || unlike > 0.2 {
		t.Errorf("cosines are %.2f and %.2f", alike, unlike)
	}
	for i, text := range texts {
		alone, err := m.Embed(t.Context(), []string{text})
		if err != nil || !slices.Equal(alone[0], vectors[i]) || !near(cosine(alone[0], alone[0]), 1, 1e-5) {
			t.Errorf("%q has another vector alone, or one not of unit length: %v", text, err)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := m.Embed(ctx, texts); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkMessage(b *testing.B) {
	m := NewMiniLM(modelstest.Open(b))
	if _, err := m.Embed(b.Context(), nil); err != nil {
		b.Fatal(err)
	}
	before := modelstest.CPU(b)
	for b.Loop() {
		if _, err := m.Embed(b.Context(), []string{"how much money is in my savings account today"}); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric((modelstest.CPU(b)-before).Seconds()*1000/float64(b.N), "cpu-ms/op")
}

func BenchmarkBatches(b *testing.B) {
	m := NewMiniLM(modelstest.Open(b))
	for name, text := range map[string]string{"utterances": "how much money is in my savings account today", "passages": strings.Repeat("Refunds take five working days. ", 20)} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := m.Embed(b.Context(), slices.Repeat([]string{text}, 24)); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
