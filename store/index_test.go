package store

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"trunkline/store/storetest"
)

// searchAll returns the ids on all the pages of a search.
func searchAll(t *testing.T, s *Store, words string, f ConversationFilter) (ids []string) {
	const size = 150
	for {
		page := must(s.Records.Search(t.Context(), words, f, size))
		for _, c := range page {
			ids = append(ids, c.ID)
		}
		if len(page) < size {
			return ids
		}
		f.After = page[size-1].Conversation
	}
}

// indexHolds reports whether a word is anywhere in the index, once that is decrypted.
func indexHolds(t *testing.T, s *Store, word string) bool {
	all := must(query(t.Context(), s.db, s.keys.scanSealed, `SELECT postings FROM search_shards UNION ALL SELECT terms FROM search_entries`))
	return bytes.Contains(bytes.Join(all, nil), []byte(word))
}

func TestASearchFindsWhatReadingEverythingWould(t *testing.T) {
	for name, at := range map[string]Location{"sqlite": {Dir: t.TempDir()}, "postgres": {Dir: t.TempDir(), Postgres: storetest.StartPostgres(t).URL}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			ctx, s, other, random := t.Context(), must(Open(t.Context(), at, quiet)), must(Open(t.Context(), at, quiet)), rand.New(rand.NewPCG(1, 2))
			const total = segmentSize + 150
			said := map[string][]string{}
			for i := range total { // three start in each millisecond
				c := Conversation{ID: fmt.Sprintf("c%04d", i), Agent: []string{"bank", "shop"}[i%2], Channel: "web", Caller: fmt.Sprint("+", i%9), Outcome: handled}
				c.Started = sunday.Add(time.Duration(i/3) * time.Millisecond)
				said[c.ID] = []string{"hello", fmt.Sprint("often", random.IntN(3)), fmt.Sprint("seldom", random.IntN(90)), "only" + c.ID}
				talked(s, c, Turn{Heard: strings.Join(said[c.ID][1:], ", "), Said: "Hello!"})
				if i%50 == 0 {
					s.Records.SaveVote(c.ID, 1, -1)
					succeed(s.Backlog.flush())
				}
			}
			succeed(s.Backlog.flush())
			succeed(s.Analytics.Tally(ctx, time.UTC))
			if !must(s.Index.Behind(ctx, sunday.Add(time.Hour))) {
				t.Error("the index should be behind")
			}
			var nodes sync.WaitGroup
			nodes.Go(func() { succeed(s.Index.Update(ctx)) })
			nodes.Go(func() { succeed(other.Index.Update(ctx)) })
			nodes.Wait()
			other.Close()
			if n := must(query(ctx, s.db, scanValue[int], `SELECT COUNT(*) FROM search_entries`))[0]; n != total-segmentSize {
				t.Fatalf("%d entries are outside the segment", n)
			}
			compare := func(f ConversationFilter, queries ...string) {
				t.Helper()
				listed := must(s.Records.List(ctx, f, total))
				for _, words := range queries {
					var want []string
					for _, c := range listed {
						if !slices.ContainsFunc(strings.Fields(words), func(word string) bool { return !slices.Contains(said[c.ID], word) }) {
							want = append(want, c.ID)
						}
					}
					if got := searchAll(t, s, words, f); !slices.Equal(got, want) {
						t.Errorf("%q with %+v: got %d conversations, want %d", words, f, len(got), len(want))
					}
				}
			}
			for _, f := range []ConversationFilter{
				{}, {Agent: "shop", Outcome: handled, Test: new(false)}, {Downvoted: new(true)}, {Callers: []string{"+4"}}, {Outcome: escalated},
				{From: sunday.Add(40 * time.Millisecond), Until: sunday.Add(70 * time.Millisecond)},
			} {
				compare(f, "hello", "often1", "seldom7", "often2 seldom8 hello", "onlyc0003", "onlyc2100", "never", "hell")
			}

			succeed(s.Erasure.Erase(ctx, []string{"c0003", "c2100"}, time.UTC))
			if indexHolds(t, s, "onlyc0003") || indexHolds(t, s, "onlyc2100") || !indexHolds(t, s, "onlyc0004") || !indexHolds(t, s, "onlyc2101") {
				t.Error("erasure should take exactly its conversations' words out of the index")
			}
			s.Close()
			must(RotateKey(ctx, at, noProgress))
			s = must(Open(ctx, at, quiet))
			defer s.Close()
			compare(ConversationFilter{}, "often1", "onlyc0004", "onlyc2101")

			must(s.Erasure.DeleteBefore(ctx, sunday.Add(time.Hour)))
			if n := must(query(ctx, s.db, scanValue[int], `SELECT COUNT(*) FROM search_shards`))[0]; n > 0 || indexHolds(t, s, "hello") {
				t.Error("retention has left some of the index")
			}
		})
	}
}
