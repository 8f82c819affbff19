package moonshine

import (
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

func readVocabulary(tokenizer []byte) (vocabulary, error) {
	var file struct {
		Model struct{ Vocab map[string]int }
	}
	if err := json.Unmarshal(tokenizer, &file); err != nil {
		return nil, fmt.Errorf("read the recogniser's vocabulary: %w", err)
	}
	v := make(vocabulary, len(file.Model.Vocab))
	for text, token := range file.Model.Vocab {
		if token >= firstWordToken {
			v[token] = strings.ReplaceAll(text, "▁", " ")
		}
	}
	return v, nil
}
