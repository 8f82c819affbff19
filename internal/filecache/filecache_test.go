package filecache

import (
	"os"
	"testing"
	"time"
)

func TestOnlyWholeAndRecentResultsAreKept(t *testing.T) {
	c := Cache{t.TempDir(), ".a"}
	other := Cache{c.Dir, ".b"}
	kept, cut, old := Key("ab", "c"), Key("a", "bc"), Key("abc")
	for _, key := range []string{kept, cut, old} {
		c.Store(key, []byte("result"))
	}
	other.Store(old, []byte("result"))
	longAgo := time.Now().Add(-2 * keepUnused)
	for _, err := range []error{os.Truncate(c.path(cut), 35), os.Chtimes(c.path(old), longAgo, longAgo), os.Chtimes(other.path(old), longAgo, longAgo)} {
		if err != nil {
			t.Fatal(err)
		}
	}
	c.RemoveUnused()
	for key, want := range map[string]string{kept: "result", cut: "", old: ""} {
		if got, ok := c.Load(key); string(got) != want || ok != (want != "") {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if _, ok := other.Load(old); !ok {
		t.Error("another cache's file was removed")
	}
}
