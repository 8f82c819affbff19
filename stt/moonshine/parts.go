package moonshine

import (
	"crypto/sha256"
	"fmt"

	lru "github.com/hashicorp/golang-lru/v2"

	"trunkline/media"
)

const cachedParts = 256

// partCache remembers the text of the finished parts of long utterances. An
// utterance is transcribed again at each pause, and only its last part is new.
type partCache struct {
	texts *lru.Cache[[sha256.Size]byte, string]
}

func newPartCache() *partCache {
	texts, _ := lru.New[[sha256.Size]byte, string](cachedParts) // it fails only for a size under one
	return &partCache{texts: texts}
}

func (c *partCache) recall(part []int16, steering steering, recognise func() (string, error)) (string, error) {
	key := sha256.Sum256(fmt.Appendf(media.Linear16k.Encode(nil, part), "%d %#v", steering.model.Serial(), steering.expect))
	if text, ok := c.texts.Get(key); ok {
		return text, nil
	}
	text, err := recognise()
	if err != nil {
		return "", err
	}
	c.texts.Add(key, text)
	return text, nil
}
