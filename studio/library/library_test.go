package library

import (
	"context"
	"fmt"
	"log/slog"
	"strings"
	"testing"
	"time"

	"trunkline/dialog/embed"
	"trunkline/dialog/knowledge"
	"trunkline/internal/models/modelstest"
	"trunkline/store"
)

// rationed is the real embedder, which embeds only as many batches of passages as it is allowed.
type rationed struct {
	embed.Embedder
	batches chan struct{}
}

func (r *rationed) Embed(ctx context.Context, texts []string) ([][]float32, error) {
	if len(texts) > 1 {
		select {
		case <-r.batches:
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
	return r.Embedder.Embed(ctx, texts)
}

func TestABaseIsSearchedWhileItIsIndexedAndFollowsTheEmbedder(t *testing.T) {
	ctx, log := t.Context(), slog.New(slog.DiscardHandler)
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	db, err := store.OpenSQLite(ctx, t.TempDir(), log)
	check(err)
	defer db.Close()
	text := "# Refunds\n\nWe give your money back within a week.\n\n"
	for n := range 600 {
		text += fmt.Sprintf("# Shelf %d\n\nIt holds bolts.\n\n", n)
	}
	text += "# Parking\n\nVehicles may be parked in the garage."
	check(db.Knowledge.AddBase(ctx, store.KnowledgeBase{Name: "help", Language: "en"}))
	check(db.Knowledge.SaveDocument(ctx, "help", store.KnowledgeDocument{ID: "1", Title: "a", Text: text}))

	model := embed.NewMiniLM(modelstest.Open(t))
	stalled := &rationed{model, make(chan struct{}, 1)}
	var embedder embed.Embedder = stalled
	indexer := knowledge.NewIndexer(log)
	defer indexer.Close()
	library := New(db, indexer, func() embed.Embedder { return embedder }, "", log)
	search, err := library.Open(ctx, "help")
	check(err)
	finds := func(question, word string) bool {
		results, err := search(ctx, question, knowledge.Query{})
		check(err)
		return len(results) > 0 && strings.Contains(results[0].Text, word)
	}
	await := func(question, word string) {
		t.Helper()
		for deadline := time.Now().Add(30 * time.Second); !finds(question, word); time.Sleep(50 * time.Millisecond) {
			if time.Now().After(deadline) {
				t.Fatalf("%q finds nothing", question)
			}
		}
	}
	const firstByMeaning, lastByMeaning = "can I be reimbursed", "where do I leave my car"
	if !finds("where is the garage", "garage") || finds(firstByMeaning, "money") {
		t.Error("with nothing embedded, keywords should answer alone")
	}
	stalled.batches <- struct{}{}
	await(firstByMeaning, "money")
	if !finds("where is the garage", "garage") || finds(lastByMeaning, "garage") {
		t.Error("a passage that is not embedded yet should be found by its words alone")
	}
	embedder = model
	library.update(ctx)
	await(lastByMeaning, "garage")
}
