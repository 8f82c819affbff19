package dataset

import (
	"archive/zip"
	"encoding/json"
	"fmt"
	"io/fs"
	"math"
	"path/filepath"
	"regexp"
	"strings"
)

// lexBot is what matters of an Amazon Lex export.
type lexBot struct {
	Resource struct {
		Intents   []struct{ SampleUtterances []string }
		SlotTypes []struct {
			Name              string
			EnumerationValues []struct{ Value string }
		}
	}
}

var lexSlot = regexp.MustCompile(`\{\w+\}`)

// CoffeeAgent returns the agent file of Picovoice's coffee bot, made from its Lex export under root.
// Its id is coffee. It posts each order's slots, and the caller's number, to a URL unless that is empty.
func CoffeeAgent(root, url string) ([]byte, error) {
	archive, err := zip.OpenReader(filepath.Join(root, "exports-barista", "lex-v1.zip"))
	if err != nil {
		return nil, err
	}
	defer archive.Close()
	data, err := fs.ReadFile(archive, "barista_Export.json")
	if err != nil {
		return nil, err
	}
	var bot lexBot
	if err := json.Unmarshal(data, &bot); err != nil {
		return nil, err
	}
	type object = map[string]any
	entities, slots, body := object{}, object{}, object{"caller": "${caller}"}
	values := map[string][]string{}
	for _, list := range bot.Resource.SlotTypes {
		for _, v := range list.EnumerationValues {
			values[list.Name] = append(values[list.Name], v.Value)
		}
		entities[list.Name] = object{"values": values[list.Name]}
		slots[list.Name] = object{"entity": list.Name, "required": false}
		body[list.Name] = "${" + list.Name + "}"
	}
	utterances := bot.Resource.Intents[0].SampleUtterances
	for i, text := range utterances {
		utterances[i] = lexSlot.ReplaceAllStringFunc(text, func(mark string) string {
			name := strings.Trim(mark, "{}")
			return fmt.Sprintf("[%s](%s)", values[name][i%len(values[name])], name)
		})
	}
	order := object{"utterances": utterances, "slots": slots, "response": "Coming up."}
	agent := object{"id": "coffee", "kind": "scripted", "welcome": "What would you like?", "entities": entities, "intents": object{"orderDrink": order}}
	if url != "" {
		order["action"], agent["actions"] = "order", object{"order": object{"url": url, "body": body}}
	}
	return json.Marshal(agent)
}

// OrderIsRight reports whether every slot that a row of requests-coffee labels has its value.
func OrderIsRight(row Row, slots map[string]string) bool {
	var labelled map[string]string
	if json.Unmarshal([]byte(row["slots"]), &labelled) != nil {
		return false
	}
	for name, value := range labelled {
		if slots[name] != strings.TrimSpace(value) {
			return false
		}
	}
	return true
}

// AddNoise returns 8 kHz speech with looped noise some decibels under it, and then extra samples of the noise alone.
// Each seed starts the noise elsewhere. As in Picovoice's benchmark, the level of each is that of its loudest 128 ms.
func AddNoise(speech, noise []int16, seed int, decibels float64, extra int) []int16 {
	const stride = 7919 // samples
	mixed := make([]int16, len(speech)+extra)
	for i := range mixed {
		mixed[i] = noise[(seed*stride+i)%len(noise)]
	}
	gain := math.Sqrt(peakEnergy(speech)/peakEnergy(mixed[:len(speech)])) / math.Pow(10, decibels/20)
	for i := range mixed {
		sum := gain * float64(mixed[i])
		if i < len(speech) {
			sum += float64(speech[i])
		}
		mixed[i] = int16(max(math.MinInt16, min(math.MaxInt16, sum)))
	}
	return mixed
}

func peakEnergy(pcm []int16) (peak float64) {
	const frame = 1024
	for from := 0; from < len(pcm); from += frame {
		energy := 0.0
		for _, sample := range pcm[from:min(len(pcm), from+frame)] {
			energy += float64(sample) * float64(sample)
		}
		peak = max(peak, energy)
	}
	return peak
}
