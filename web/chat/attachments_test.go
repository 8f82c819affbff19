package chat

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"trunkline/conversation/attachment"
	"trunkline/conversation/live"
	"trunkline/internal/refusal"
	"trunkline/queue"
	"trunkline/store"
	"trunkline/store/storetest"
	"trunkline/web/access"
)

// file makes a request for a chat's files, whose length it does not announce.
func (n *node) file(method, path, resume, body string) (status int, answer string) {
	r := must(http.NewRequest(method, n.url+"/v1/agents/bank/attachments"+path, io.NopCloser(strings.NewReader(body))))
	r.Header.Set(access.ResumeHeader, resume)
	response := must(http.DefaultClient.Do(r))
	defer response.Body.Close()
	return response.StatusCode, string(must(io.ReadAll(response.Body)))
}

func TestFilesPassBetweenNodes(t *testing.T) {
	s := newSite(t, queue.NewQueue("support"))
	s.at.Postgres = storetest.StartPostgres(t).URL
	first, second := s.start(), s.start()
	seat, c, stranger := second.sit(ada), first.open("bank", ""), first.open("bank", "")
	pdf := "%PDF-1.7\n" + strings.Repeat("a page of the contract\n", 60_000)
	expect := func(want int, method, path, resume, body string) string {
		t.Helper()
		status, answer := second.file(method, path, resume, body)
		if status != want {
			t.Fatalf("%s %s: got %d %.200s, want %d", method, path, status, answer, want)
		}
		return answer
	}
	expect(http.StatusConflict, "POST", "?name=early.pdf", c.resume, "%PDF-1.7")
	c.send(`{"type": "message", "text": "I want a person"}`)
	seat.awaitOffer()
	check(t, second.Accept(t.Context(), ada, c.id))
	c.awaitPhase(live.WithOperator)

	for range 2 {
		expect(http.StatusNoContent, "POST", "?id=f1&name=contract.pdf", c.resume, pdf)
	}
	sent := c.next("attachment")
	seat.awaitLine("caller: [contract.pdf]")
	if got := expect(http.StatusOK, "GET", "/"+sent.Attachment.ID, c.resume, ""); got != pdf || sent.ID != "f1" || sent.Attachment.Size != int64(len(pdf)) {
		t.Errorf("got %d bytes of %+v", len(got), sent.Attachment)
	}
	expect(http.StatusNotFound, "GET", "/"+sent.Attachment.ID, stranger.resume, "")
	expect(http.StatusNotFound, "GET", "/"+sent.Attachment.ID, c.id+".wrong", "")
	expect(http.StatusRequestEntityTooLarge, "POST", "?name=long.txt", c.resume, strings.Repeat("a", attachment.MaxSize+1))

	label := func() attachment.Incoming {
		return attachment.Incoming{Name: "label 4111 1111 1111 1111.txt", Content: bytes.NewBufferString("Send it back.")}
	}
	if err := second.Attach(t.Context(), bob, c.id, "", label()); !errors.Is(err, refusal.NotYours) {
		t.Errorf("another operator got %v", err)
	}
	check(t, second.Attach(t.Context(), ada, c.id, "", label()))
	got := c.next("attachment") // and the contract did not come twice
	stored, _, err := first.Cluster.Services.Store.Attachments.Open(t.Context(), c.id, got.Attachment.ID)
	if err != nil || got.Operator != "Ada" || got.Text != "label [card].txt" || stored.Name != got.Text {
		t.Errorf("got %+v, stored as %q: %v", got, stored.Name, err)
	}
	for i := range attachment.MaxFiles - 1 { // neither the repeated file nor the refused one counts
		expect(http.StatusNoContent, "POST", fmt.Sprint("?name=", i), c.resume, "text")
	}
	expect(http.StatusTooManyRequests, "POST", "?name=more", c.resume, "text")

	db := first.Cluster.Services.Store
	check(t, db.Erasure.Erase(t.Context(), []string{c.id}, time.UTC))
	if _, _, err := db.Attachments.Open(t.Context(), c.id, sent.Attachment.ID); !errors.Is(err, store.ErrNotFound) {
		t.Errorf("after erasure: %v", err)
	}
}
