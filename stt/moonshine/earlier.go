package moonshine

import (
	"crypto/sha256"
	"fmt"
	"sync"

	"trunkline/media"
)

const earlierLimit = 256

// earlierParts remembers the text of the finished parts of long utterances. An
// utterance is transcribed again at each pause, and only its last part is new.
type earlierParts struct {
	mu    sync.Mutex
	texts map[[sha256.Size]byte]string
	order [earlierLimit][sha256.Size]byte
	next  int
}

func newEarlierParts() *earlierParts {
	return &earlierParts{texts: map[[sha256.Size]byte]string{}}
}

func (e *earlierParts) recall(part []int16, bias *bias, recognise func() (string, error)) (string, error) {
	key := sha256.Sum256(fmt.Appendf(media.Linear16k.Encode(nil, part), "%#v", *bias))
	e.mu.Lock()
	text, ok := e.texts[key]
	e.mu.Unlock()
	if ok {
		return text, nil
	}
	text, err := recognise()
	if err != nil {
		return "", err
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	delete(e.texts, e.order[e.next])
	e.texts[key], e.order[e.next] = text, key
	e.next = (e.next + 1) % earlierLimit
	return text, nil
}
