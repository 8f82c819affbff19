package main

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"

	"trunkline/internal/dataset"
)

// corpus is CLINC150: what people said for each intent, to train on and to ask.
type corpus struct {
	intents         []string
	train, unlearnt map[string][]string
}

func (c *cli) corpus() (*corpus, error) {
	rows, err := dataset.Read(filepath.Join(c.Data, "intents-clinc150", "index.tsv"))
	k := &corpus{train: map[string][]string{}, unlearnt: map[string][]string{}}
	for _, row := range rows {
		switch label := row["label"]; {
		case label == "oos":
		case row["part"] == "train":
			k.train[label] = append(k.train[label], row["text"])
		default:
			k.unlearnt[label] = append(k.unlearnt[label], row["text"])
			k.intents = append(k.intents, label)
		}
	}
	k.intents = slices.Compact(k.intents)
	return k, err
}

// agent says how to make a scripted agent from the corpus.
type agent struct {
	id, engine                 string
	first, intents, utterances int
	edited                     bool // one intent has five other utterances
}

// writeAgent puts an agent's file into the agents folder, and returns messages for it that it has not learnt.
func (t *trial) writeAgent(k *corpus, a agent) (messages []string, err error) {
	type object = map[string]any
	intents := object{}
	for n := a.first; n < a.first+a.intents; n++ {
		name := k.intents[n%len(k.intents)]
		// Each time round the intents, other utterances are taken, so that no two agents share any.
		said := k.train[name][n/len(k.intents)*a.utterances%len(k.train[name]):][:a.utterances]
		if a.edited && n == a.first+a.intents/2 {
			said = slices.Concat(said[5:], k.unlearnt[name][:5])
		}
		intents[fmt.Sprint("i", n)] = object{"utterances": said, "response": "Here is what I know about " + name + "."}
		messages = append(messages, k.unlearnt[name]...)
	}
	definition := object{"id": a.id, "public": true, "welcome": "Hello, how can I help?", "intents": intents}
	if a.engine != "" {
		definition["understanding"] = object{"engine": a.engine}
	}
	text, err := json.Marshal(definition)
	if err != nil {
		return nil, err
	}
	return messages, t.write("agents/"+a.id+".json", string(text))
}
