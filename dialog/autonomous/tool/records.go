package tool

import (
	"context"
	"encoding/json"

	"trunkline/dialog/records"
)

// CardsPrefix starts the name of the tool that shows a data source's cards.
const CardsPrefix = "show_"

func (t *Tool) useRecords(services Services) (inputs map[string]any, err error) {
	source, err := records.Open(*t.Records, records.Options{Dir: services.Dir, Secrets: services.Secrets, Connect: services.Databases})
	if err != nil {
		return nil, err
	}
	t.offer.Description = source.Description()
	t.runner = runnerFunc(func(ctx context.Context, call Call) (Outcome, error) { return findRecords(ctx, source, call) })
	if source.HasCards() {
		t.Cards, err = cardsTool(t.Name, source)
		t.Cards.showsFile = t.Records.File != ""
	}
	return source.Schema(), err
}

func findRecords(ctx context.Context, source *records.Source, call Call) (Outcome, error) {
	var query records.Query
	if err := convert(call.Inputs, &query); err != nil {
		return Outcome{}, err
	}
	found, err := source.Find(ctx, query, call.Value)
	if err != nil {
		return Outcome{}, err
	}
	var outcome Outcome
	err = convert(found, &outcome.Fields)
	if found.Total == 1 { // so that identifies and the end context can name a field
		outcome.Record = map[string]any{}
		for field, value := range found.Records[0] {
			outcome.Record[field] = value
		}
	}
	return outcome, err
}

func convert(from, to any) error {
	text, err := json.Marshal(from)
	if err != nil {
		return err
	}
	return json.Unmarshal(text, to)
}

func cardsTool(name string, source *records.Source) (*Tool, error) {
	keys := map[string]any{
		"type": "array", "items": map[string]any{"type": "string"}, "minItems": 1, "maxItems": records.MaxCards,
		"description": "The " + source.Key() + " of each record.",
	}
	schema, err := NewSchema(map[string]any{"properties": map[string]any{"keys": keys}, "required": []any{"keys"}}, nil)
	show := func(ctx context.Context, call Call) (Outcome, error) {
		var chosen struct{ Keys []string }
		if err := convert(call.Inputs, &chosen); err != nil {
			return Outcome{}, err
		}
		cards, err := source.Cards(ctx, chosen.Keys, call.Value, call.Env)
		if err != nil {
			return Outcome{}, &Refusal{"no card was shown, so mention none: " + err.Error()}
		}
		return Outcome{Fields: map[string]any{"shown": len(cards)}, Cards: cards}, nil
	}
	description := "Show records of " + name + " as cards. Mention a card only after this has shown it."
	return &Tool{Definition: new(Definition), Name: CardsPrefix + name, Visual: true, offer: Offer{Description: description, Schema: schema}, runner: runnerFunc(show)}, err
}
