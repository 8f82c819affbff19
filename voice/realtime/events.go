package realtime

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"slices"

	"trunkline/internal/openaiapi"
	"trunkline/media"
)

type object = map[string]any

// event is the part of the server's events that is used.
type event struct {
	Type       string             `json:"type"`
	ResponseID string             `json:"response_id"`
	ItemID     string             `json:"item_id"`
	Delta      string             `json:"delta"`
	Transcript string             `json:"transcript"`
	Error      *openaiapi.Refusal `json:"error"`
	Item       outputItem         `json:"item"`
	Response   struct {
		ID      string `json:"id"`
		Status  string `json:"status"`
		Details struct {
			Reason string             `json:"reason"`
			Error  *openaiapi.Refusal `json:"error"`
		} `json:"status_details"`
		Output []outputItem `json:"output"`
		Usage  usage        `json:"usage"`
	} `json:"response"`

	audio []byte // the Delta of an audioDelta
}

const audioDelta = "response.output_audio.delta"

// decode reads an event, and may change message.
func decode(message []byte) (*event, error) {
	e := new(event)
	message, e.audio = cutAudio(message)
	err := json.Unmarshal(message, e)
	if err == nil && e.Type == audioDelta && e.audio == nil {
		e.audio, err = base64.StdEncoding.DecodeString(e.Delta)
	}
	if err != nil {
		return nil, fmt.Errorf("decode an event: %w", err)
	}
	return e, nil
}

// cutAudio takes the audio out of an audioDelta that is written in the usual way. It is most of
// what the server sends, and the JSON decoder would take several times as long over it.
func cutAudio(message []byte) (rest, audio []byte) {
	const key = `"delta":"`
	before, after, found := bytes.Cut(message, []byte(key))
	length := bytes.IndexByte(after, '"')
	if !found || length < 0 {
		return message, nil
	}
	kind := []byte(`"type":"` + audioDelta + `"`)
	if !bytes.Contains(before, kind) && !bytes.Contains(after[length:], kind) {
		return message, nil
	}
	audio, err := base64.StdEncoding.AppendDecode(nil, after[:length])
	if err != nil { // it may have escapes
		return message, nil
	}
	return append(message[:len(before)+len(key)], after[length:]...), audio
}

// outputItem is a message or a tool call of the model's.
type outputItem struct {
	ID        string `json:"id"`
	Type      string `json:"type"`
	CallID    string `json:"call_id"`
	Name      string `json:"name"`
	Arguments string `json:"arguments"`
}

type usage struct {
	Input        int `json:"input_tokens"`
	Output       int `json:"output_tokens"`
	InputDetails struct {
		audioTokens
		Cached        int         `json:"cached_tokens"`
		CachedDetails audioTokens `json:"cached_tokens_details"`
	} `json:"input_token_details"`
	OutputDetails audioTokens `json:"output_token_details"`
}

type audioTokens struct {
	Audio int `json:"audio_tokens"`
}

// appendEvent is written by hand, because it is sent ten times a second.
func appendEvent(audio []byte) []byte {
	const start, end = `{"type":"input_audio_buffer.append","audio":"`, `"}`
	message := slices.Grow([]byte(start), base64.StdEncoding.EncodedLen(len(audio))+len(end))
	return append(base64.StdEncoding.AppendEncode(message, audio), end...)
}

// pcmRate is the only rate at which the service takes and gives linear samples.
const pcmRate = 24000

var wireFormats = [...]object{
	media.ULaw:      {"type": "audio/pcmu"},
	media.ALaw:      {"type": "audio/pcma"},
	media.Linear16k: {"type": "audio/pcm", "rate": pcmRate},
}

// converter changes the rate of a wideband call's audio in one direction. A nil one passes G.711 through.
type converter struct {
	resampler *media.Resampler
	half      []byte // the first byte of a sample whose second has not come
}

func newConverter(format media.Format, from, to int) *converter {
	if format != media.Linear16k {
		return nil
	}
	return &converter{resampler: media.NewResampler(from, to)}
}

func (c *converter) convert(audio []byte) []byte {
	if c == nil {
		return audio
	}
	audio = append(c.half, audio...)
	c.half = slices.Clone(audio[len(audio)&^1:])
	return media.Linear16k.Encode(nil, c.resampler.Resample(nil, media.Linear16k.Decode(nil, audio)))
}
