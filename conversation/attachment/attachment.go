// Package attachment takes in and serves the files that callers and operators send each other, on any channel.
// What a file is, is told from its content and never from its name. The package starts no goroutines.
package attachment

import (
	"bufio"
	"context"
	"errors"
	"io"
	"mime"
	"net/http"
	"time"

	"trunkline/internal/refusal"
	"trunkline/store"
)

const (
	// MaxSize is the most bytes in one file.
	MaxSize = 10 << 20
	// MaxFiles is how many files each side may send in one conversation.
	MaxFiles = 20
)

// Why a file is refused, other than for its kind.
var (
	errTooLarge = refusal.New(refusal.TooLarge, "the file is too large: the limit is %d MB", MaxSize>>20)
	errTooMany  = refusal.New(refusal.TooMany, "each side may send %d files in a conversation", MaxFiles)
	errEmpty    = refusal.New(refusal.Invalid, "the file is empty")
	errCutShort = refusal.New(refusal.Malformed, "the file did not arrive whole")
)

// Incoming is a file as it arrives.
type Incoming struct {
	Name    string // what its sender calls it
	Length  int64  // as announced, or -1
	Content io.Reader
}

// InRequest returns the file that is a request's body, and that its query names.
func InRequest(r *http.Request) Incoming {
	return Incoming{Name: r.URL.Query().Get("name"), Length: r.ContentLength, Content: r.Body}
}

// Keep checks a file and stores it with a conversation. sender is caller or operator.
func Keep(ctx context.Context, files store.Attachments, conversation, sender string, in Incoming) (store.Attachment, error) {
	if in.Length > MaxSize {
		return store.Attachment{}, errTooLarge
	}
	content := bufio.NewReaderSize(&bounded{content: in.Content}, sniffed)
	head, err := content.Peek(sniffed)
	if err != nil && !errors.Is(err, io.EOF) {
		return store.Attachment{}, err
	}
	if len(head) == 0 {
		return store.Attachment{}, errEmpty
	}
	kind, err := kindOf(head)
	if err != nil {
		return store.Attachment{}, err
	}
	file, err := files.Add(ctx, store.Upload{
		Conversation: conversation, Sender: sender, Name: kind.name(in.Name), Type: kind.mediaType, Content: content, MaxFiles: MaxFiles,
	})
	if errors.Is(err, store.ErrSpent) {
		err = errTooMany
	}
	return file, err
}

// bounded reads a file, and fails with a refusal if it is too large or breaks off.
type bounded struct {
	content io.Reader
	size    int
}

func (b *bounded) Read(p []byte) (int, error) {
	n, err := b.content.Read(p)
	b.size += n
	switch {
	case b.size > MaxSize:
		return n, errTooLarge
	case err != nil && !errors.Is(err, io.EOF):
		return n, errCutShort
	}
	return n, err
}

// Serve answers with one of a conversation's files, whole or by range, or writes nothing and returns an error.
// Whoever calls it has checked who asks. A browser may save the file or show it as a picture, and never runs it as a page.
func Serve(w http.ResponseWriter, r *http.Request, files store.Attachments, conversation, id string) error {
	file, content, err := files.Open(r.Context(), conversation, id)
	if err != nil {
		return err
	}
	header := w.Header()
	header.Set("Content-Type", file.Type)
	header.Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": file.Name}))
	header.Set("Content-Security-Policy", "default-src 'none'; frame-ancestors 'none'; sandbox")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Cross-Origin-Resource-Policy", "same-origin")
	header.Set("Cache-Control", "no-store")
	http.ServeContent(w, r, "", time.Time{}, content)
	return nil
}
