package moonshine

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
)

const (
	startToken = 1
	endToken   = 2
	// Tokens before firstWordToken are markers and raw bytes, which English does not need.
	firstWordToken = 259
)

// vocabulary is the text of each token. Tokens past its end are markers.
type vocabulary []string

// readVocabulary reads one object of the tokenizer's file, whose content is fixed by its checksum. The rest is four times as long.
func readVocabulary(tokenizer []byte) (vocabulary, error) {
	_, rest, _ := bytes.Cut(tokenizer, []byte(`"vocab":`))
	var tokens map[string]int
	if err := json.NewDecoder(bytes.NewReader(rest)).Decode(&tokens); err != nil {
		return nil, fmt.Errorf("read the recogniser's vocabulary: %w", err)
	}
	v := make(vocabulary, len(tokens))
	for text, token := range tokens {
		if token >= firstWordToken {
			v[token] = strings.ReplaceAll(text, "▁", " ")
		}
	}
	return v, nil
}
