package store

import (
	"cmp"
	"context"
	"database/sql"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"trunkline/internal/terms"
)

const (
	searchStep = 1000 // how many matches one statement puts to the filter
	searchPage = 64   // how many conversations it returns
)

// Search is List for the conversations that have ended and in which all the words of a query were said.
// It reads the index in ever longer periods from the newest back, so that common words need only a little of it.
func (r Records) Search(ctx context.Context, words string, f ConversationFilter, limit int) (found []ListedConversation, err error) {
	ends, err := query(ctx, r.db, scanValue[int64], `SELECT newest FROM search_segments WHERE newest > $1 AND newest < $2 ORDER BY newest DESC`, f.From.UnixMilli(), f.end())
	if err != nil {
		return nil, err
	}
	wanted := append(terms.OfQuery(words), f.facts()...)
	for segments := 1; len(found) < limit; segments *= 8 {
		period := f
		if segments <= len(ends) {
			period.From = time.UnixMilli(ends[segments-1])
		}
		more, err := r.searchPeriod(ctx, wanted, period, limit-len(found))
		found = append(found, more...)
		if err != nil || segments > len(ends) {
			return found, err
		}
		f.Until = period.From
	}
	return found, nil
}

// searchPeriod finds the conversations of a filter that have all of some terms.
// Either the words or the filter may be what few conversations match, so it goes back in time by both in turn:
// it looks a page of the list up in the matches, and then puts the next matches to the filter.
func (r Records) searchPeriod(ctx context.Context, wanted []string, f ConversationFilter, limit int) ([]ListedConversation, error) {
	matches, err := Index{r.db, r.keys}.matches(ctx, wanted, f)
	if err != nil {
		return nil, err
	}
	matches = matches[sortedBefore(matches, f.From.UnixMilli()):]
	var found []ListedConversation
	for byMatches := true; len(found) < limit; byMatches = !byMatches {
		ahead := matches[:sortedBefore(matches, f.end())]
		if len(ahead) == 0 {
			break
		}
		step := f
		if byMatches && len(f.Callers) == 0 {
			step.starts = ahead[max(0, len(ahead)-searchStep):]
		}
		page, err := r.List(ctx, step, searchPage)
		if err != nil {
			return nil, err
		}
		for _, c := range page {
			if _, ok := slices.BinarySearch(ahead, keyOf(c.ID, c.Started)); ok {
				found = append(found, c)
			}
		}
		switch {
		case len(page) == searchPage:
			f.After = page[searchPage-1].Conversation
		case step.starts != nil:
			f.Until = time.UnixMilli(step.starts[0].start())
		default:
			matches = nil // the list has no more
		}
	}
	return found[:min(len(found), limit)], nil
}

// sortedBefore returns how many of some sorted keys are of starts before a time.
func sortedBefore(keys []searchKey, end int64) int {
	n, _ := slices.BinarySearchFunc(keys, end, func(k searchKey, end int64) int { return cmp.Compare(k.start(), end) })
	return n
}

// end returns a time before which all the conversations of a filter started, in Unix milliseconds.
func (f ConversationFilter) end() int64 {
	end := int64(math.MaxInt64)
	if !f.Until.IsZero() {
		end = f.Until.UnixMilli()
	}
	if f.After.ID != "" {
		end = min(end, f.After.Started.UnixMilli()+1)
	}
	return end
}

// startedWith returns a condition that holds for the conversations that started at the same time as one of some keys.
func startedWith(keys []searchKey) string {
	starts := make([]int64, len(keys))
	for i, key := range keys {
		starts[i] = key.start()
	}
	return `started_at IN ` + numberList(starts)
}

// numberList returns the list that follows IN. There must be a number.
func numberList(numbers []int64) string {
	list := make([]string, len(numbers))
	for i, n := range numbers {
		list[i] = strconv.FormatInt(n, 10)
	}
	return "(" + strings.Join(list, ", ") + ")"
}

// matches returns, in order, the keys of the conversations that have all of some terms. It may leave out those outside the filter's times.
func (x Index) matches(ctx context.Context, wanted []string, f ConversationFilter) (keys []searchKey, err error) {
	// Entries are read before segments, so that a merge in between hides none.
	err = eachRow(ctx, x.db, func(rows *sql.Rows) error {
		e, err := x.scanEntry(rows)
		lines := "\n" + e.terms + "\n"
		if !slices.ContainsFunc(wanted, func(term string) bool { return !strings.Contains(lines, "\n"+term+"\n") }) {
			keys = append(keys, keyOf(e.id, e.started))
		}
		return err
	}, `SELECT conversation, started_at, terms FROM search_entries WHERE started_at >= $1 AND started_at < $2`, f.From.UnixMilli(), f.end())
	if err != nil {
		return nil, err
	}
	segments, err := x.matchingSlots(ctx, wanted, f)
	if err == nil && len(segments) > 0 {
		loose := keys
		keys, err = x.keysAt(ctx, segments)
		keys = append(keys, loose...)
	}
	slices.Sort(keys)
	return keys, err
}

// slotSet has a bit for each slot of a segment.
type slotSet [segmentSize / 8]byte

func (s *slotSet) has(slot int) bool { return s[slot/8]&(1<<(slot%8)) != 0 }

// narrow keeps only the slots of a list.
func (s *slotSet) narrow(list slotList) {
	var both slotSet
	for slot := range list.all() {
		both[slot/8] |= s[slot/8] & (1 << (slot % 8))
	}
	*s = both
}

// matchingSlots returns the slots that have all of some terms, for each segment that has any.
func (x Index) matchingSlots(ctx context.Context, wanted []string, f ConversationFilter) (map[int64]*slotSet, error) {
	ids, err := query(ctx, x.db, scanValue[int64], `SELECT id FROM search_segments WHERE newest >= $1 AND oldest < $2`, f.From.UnixMilli(), f.end())
	segments, all := map[int64]*slotSet{}, slotSet(slices.Repeat([]byte{0xFF}, len(slotSet{})))
	for _, id := range ids {
		segments[id] = new(all)
	}
	byShard := map[int][]string{}
	for _, term := range wanted {
		byShard[shardOf(term)] = append(byShard[shardOf(term)], term)
	}
	for _, shard := range slices.Sorted(maps.Keys(byShard)) {
		if err != nil || len(segments) == 0 {
			break
		}
		left := map[int64]*slotSet{}
		err = x.eachSegment(ctx, func(id int64, content []byte) {
			for _, term := range byShard[shard] {
				segments[id].narrow(postings(content).find(term))
			}
			if *segments[id] != (slotSet{}) {
				left[id] = segments[id]
			}
		}, `SELECT segment, postings FROM search_shards WHERE shard = $1 AND segment IN `+numberList(slices.Collect(maps.Keys(segments))), shard)
		segments = left
	}
	return segments, err
}

// keysAt returns the keys in some slots, nearly in order.
func (x Index) keysAt(ctx context.Context, segments map[int64]*slotSet) ([]searchKey, error) {
	var runs [][]searchKey
	err := x.eachSegment(ctx, func(id int64, content []byte) {
		keys, slots := directory(content), segments[id]
		var run []searchKey
		for slot := range keys.slots() {
			if slots.has(slot) && keys.key(slot) != 0 {
				run = append(run, keys.key(slot))
			}
		}
		if len(run) > 0 {
			runs = append(runs, run)
		}
	}, `SELECT id, directory FROM search_segments WHERE id IN `+numberList(slices.Collect(maps.Keys(segments))))
	slices.SortFunc(runs, func(a, b []searchKey) int { return cmp.Compare(a[0], b[0]) })
	return slices.Concat(runs...), err
}

// eachSegment runs a statement that gives a segment's id and a sealed value, and calls read with each, decrypted.
func (x Index) eachSegment(ctx context.Context, read func(id int64, content []byte), statement string, args ...any) error {
	return eachRow(ctx, x.db, func(rows *sql.Rows) error {
		var id int64
		var sealed sql.RawBytes
		if err := rows.Scan(&id, &sealed); err != nil {
			return err
		}
		read(id, x.open(sealed))
		return nil
	}, statement, args...)
}
