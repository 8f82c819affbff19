package authoring

import (
	"context"

	"trunkline/dialog/importer"
	"trunkline/dialog/knowledge/extract"
	"trunkline/studio/api"
)

// largestExport is the body that holds the largest archive in base64, with room for names.
const largestExport = extract.MaxSize*4/3 + 1<<20

func (s *Service) registerImports() {
	api.Register(s.api, api.Edit, "POST /v1/imports", "Turn a bot's export into an agent file, without saving it", importBot, s.api.LargeJSON(largestExport))
}

func importBot(ctx context.Context, in *struct{ Body importer.Export }) (*api.Out[importer.Imported], error) {
	agent, err := importer.Import(ctx, in.Body)
	if err != nil {
		return nil, api.Invalid("files", err.Error())
	}
	return api.Reply(agent, nil)
}
