package store

import (
	"errors"
	"fmt"
	"slices"
	"sync"
	"testing"
)

func TestChatsShareCommitsAndAClaimShutsOutTheGatewayBefore(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() (*Store, error)) {
		s := must(open())
		defer s.Close()
		chat := func(i int, epoch int64) Chat {
			return Chat{ID: fmt.Sprint(i), Node: int32(i % 4), Epoch: epoch, State: []byte("state")}
		}
		for i := range 40 {
			succeed(s.Chats.Save(chat(i, 0), nil, Update{}))
		}
		must(s.Chats.Claim(t.Context(), "7", 9))
		var writers sync.WaitGroup
		for i := range 40 {
			writers.Go(func() {
				id, claimed := fmt.Sprint(i), i == 7
				records := Update{Conversations: []Conversation{{ID: id}}, Turns: []Turn{{Conversation: id, Number: 1}}}
				err := s.Chats.Save(chat(i, 1), []Page{{Number: 1, LastSeq: 1, Content: []byte("page")}}, records)
				pages, turns := must(s.Chats.Pages(t.Context(), id, PageRange{Limit: 10})), must(s.Records.Turns(t.Context(), id))
				if errors.Is(err, ErrConflict) != claimed || (len(pages) == 0) != claimed || (len(turns) == 0) != claimed {
					t.Errorf("chat %d: %v, with %d pages and %d turns", i, err, len(pages), len(turns))
				}
			})
		}
		writers.Wait()
		if got := must(s.Chats.Nodes(t.Context())); !slices.Equal(got, []int32{1, 2, 3, 9}) {
			t.Errorf("the nodes are %v", got)
		}
	})
}

func TestTheLogIsMovedIntoTheFileAndStartsAgain(t *testing.T) {
	s := must(OpenSQLite(t.Context(), t.TempDir(), quiet))
	defer s.Close()
	succeed(s.Chats.Save(Chat{ID: "long", State: make([]byte, checkpointPages<<12)}, nil, Update{}))
	before, moved := checkpoint(s.db.DB, "NOOP")
	if before < checkpointPages || moved > 0 {
		t.Fatalf("a commit has moved %d of %d pages", moved, before)
	}
	s.db.shortenLog()
	succeed(s.Chats.Save(Chat{ID: "short"}, nil, Update{}))
	if after, _ := checkpoint(s.db.DB, "NOOP"); after > 10 {
		t.Errorf("the log has %d pages", after)
	}
}
