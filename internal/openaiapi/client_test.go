package openaiapi

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"

	"github.com/sashabaranov/go-openai"
)

func TestAConnectionThatTheServerDropsIsNoError(t *testing.T) {
	var used sync.Map
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if _, again := used.LoadOrStore(r.RemoteAddr, true); again {
			panic(http.ErrAbortHandler)
		}
		fmt.Fprint(w, "{}")
	}))
	defer server.Close()
	client := New(server.URL, "")
	for range 5 {
		if _, err := client.Moderations(t.Context(), openai.ModerationRequest{Input: "hello"}); err != nil {
			t.Fatal(err)
		}
	}
}
