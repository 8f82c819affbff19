package gateway

import (
	"context"

	"trunkline/dialog"
	"trunkline/dialog/embed"
	"trunkline/dialog/knowledge"
)

// Knowledge indexes a folder of documents, as an agent's knowledge base would.
func (s *Services) Knowledge(ctx context.Context, dir, language string) (*knowledge.Base, error) {
	options := knowledge.Options{Paths: []string{dir}, Language: language, CacheDir: s.cacheDir("agents")}
	if dialog.Base(language) == "en" || s.Config.Embeddings != (embed.Config{}) {
		options.Embedder = s.Embedder()
	}
	return knowledge.Open(ctx, options)
}
