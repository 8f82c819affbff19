package store

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestASealedValueIsHiddenAndCannotBeChanged(t *testing.T) {
	s := &Store{keys: &keyring{key: make([]byte, keyBytes)}}
	plain := []byte("my account is 12345678")
	sealed := s.keys.seal(plain)
	if bytes.Contains(sealed, plain[:6]) || bytes.Equal(sealed, s.keys.seal(plain)) || !bytes.Equal(must(s.keys.unseal(sealed)), plain) {
		t.Fatalf("got %q", sealed)
	}
	for i := range sealed {
		changed := bytes.Clone(sealed)
		changed[i]++
		for _, bad := range [][]byte{changed, sealed[:i]} {
			if _, err := s.keys.unseal(bad); err == nil {
				t.Fatalf("accepted damage at byte %d", i)
			}
		}
	}
}

func TestASaltIsNotUsedForEver(t *testing.T) {
	s := &Store{keys: &keyring{key: make([]byte, keyBytes)}}
	first := s.keys.seal([]byte("first"))
	s.keys.current.Load().uses.Store(sealsPerSalt)
	if next := s.keys.seal(nil); bytes.Equal(next[:sealHeader], first[:sealHeader]) || string(must(s.keys.unseal(first))) != "first" {
		t.Errorf("got %q after %q", next, first)
	}
}

func TestACallerIsFoundButNotStoredInClear(t *testing.T) {
	s := must(OpenSQLite(t.Context(), t.TempDir(), quiet))
	defer s.Close()
	s.Records.SaveConversation(Conversation{ID: "c1", Caller: "+15550123"})
	succeed(s.Backlog.flush())
	found := must(s.Records.List(t.Context(), ConversationFilter{Callers: []string{"+15550123"}}, 10))
	if files := filesHolding(s, "5550123"); len(found) != 1 || found[0].Caller != "+15550123" || files != nil {
		t.Errorf("found %+v, and the number in %v", found, files)
	}
}

func TestADatabaseKeepsItsKey(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() (*Store, error)) {
		s := must(open())
		path, sealed := filepath.Join(s.db.dir, KeyFile), s.keys.seal([]byte("hello"))
		s.Close()
		key := must(os.ReadFile(path))
		if mode := must(os.Stat(path)).Mode().Perm(); mode != 0o600 {
			t.Errorf("the key has mode %o", mode)
		}
		refused := func(want string) {
			t.Helper()
			if _, err := open(); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, want %q", err, want)
			}
		}
		os.Remove(path)
		refused("encryption_key")
		if _, err := os.Stat(path); err == nil {
			t.Error("a new key was made")
		}
		succeed(os.WriteFile(path, []byte(strings.Repeat("ab", keyBytes)), 0o600))
		refused("another key")
		succeed(os.WriteFile(path, key[:10], 0o600))
		refused("64 hexadecimal digits")

		succeed(os.WriteFile(path, key, 0o600))
		s = must(open())
		defer s.Close()
		if got := must(s.keys.unseal(sealed)); string(got) != "hello" {
			t.Errorf("got %q", got)
		}
	})
}

func TestAGivenKeyIsNotWrittenDown(t *testing.T) {
	at := Location{Dir: t.TempDir(), Key: strings.Repeat("0f", keyBytes)}
	must(Open(t.Context(), at, quiet)).Close()
	must(Open(t.Context(), at, quiet)).Close()
	if _, err := OpenSQLite(t.Context(), at.Dir, quiet); err == nil {
		t.Error("opened without the key")
	}
}
