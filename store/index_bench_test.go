package store

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"
)

// indexMillion indexes what fillMillion stored, as if each conversation had about 80 different words of a vocabulary that follows Zipf's law.
func indexMillion(b *testing.B, s *Store) {
	zipf, vocabulary := rand.NewZipf(rand.New(rand.NewPCG(1, 2)), 1.2, 4, 49_999), make([]string, 50_000)
	for i := range vocabulary {
		vocabulary[i] = fmt.Sprint("word", i)
	}
	var entries []searchEntry
	rows := must(s.db.Query(`SELECT id, started_at, agent, channel, outcome, test, handover, failed FROM conversations ORDER BY started_at`))
	defer rows.Close()
	for n := 0; rows.Next(); n++ {
		var e searchEntry
		var started int64
		var f ConversationFilter
		succeed(rows.Scan(&e.id, &started, &f.Agent, &f.Channel, &f.Outcome, &f.Test, &f.Handover, &f.Failed))
		ranks := make([]uint64, 120)
		for i := range ranks {
			ranks[i] = zipf.Uint64()
		}
		slices.Sort(ranks)
		words := append(f.facts(), "hello", "from"+f.Agent, fmt.Sprint("order", n))
		for _, rank := range slices.Compact(ranks) {
			words = append(words, vocabulary[rank])
		}
		e.started, e.terms = time.UnixMilli(started), strings.Join(words, "\n")
		entries = append(entries, e)
		if len(entries) == segmentSize {
			succeed(s.db.commit(s.Index.segmentWrites(entries)))
			entries = nil
		}
	}
	succeed(rows.Err())
	succeed(s.Index.add(b.Context(), entries))
}

func measureSearches(b *testing.B, s *Store) {
	indexMillion(b, s)
	search := func(words string, f ConversationFilter) func() int {
		return func() int { return len(must(s.Records.Search(b.Context(), words, f, 50))) }
	}
	measure(b, []reading{
		{"search for a word said once", search("order1234", ConversationFilter{})},
		{"search for a rare word", search("word40000", ConversationFilter{})},
		{"search for a word said in all", search("hello", ConversationFilter{})},
		{"search for five common words", search("hello word1 word2 word3 word4", ConversationFilter{})},
		{"search for words never said together", search("word1 word2 fromagent1 fromagent2", ConversationFilter{})},
		{"search for a common word in downvotes", search("hello", ConversationFilter{Agent: "agent1", Failed: new(true), Downvoted: new(true)})},
		{"search for a rare word in downvotes", search("word3000", ConversationFilter{Downvoted: new(true)})},
		{"search for a common word of a caller", search("hello", ConversationFilter{Callers: []string{"+155512"}})},
		{"search for another agent's word", search("fromagent1", ConversationFilter{Agent: "agent2"})},
	})
}
