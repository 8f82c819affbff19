package openaiapi

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
)

// Event is the part of the Realtime API's server events that is used.
type Event struct {
	Type       string     `json:"type"`
	ResponseID string     `json:"response_id"`
	ItemID     string     `json:"item_id"`
	Delta      string     `json:"delta"`
	Transcript string     `json:"transcript"`
	Error      *Refusal   `json:"error"`
	Item       OutputItem `json:"item"`
	Response   Response   `json:"response"`
	// Audio is the Delta of an AudioDelta, decoded.
	Audio []byte `json:"-"`
}

// AudioDelta is the type of the events that carry the model's speech.
const AudioDelta = "response.output_audio.delta"

// DecodeEvent reads an event, and may change message.
func DecodeEvent(message []byte) (*Event, error) {
	e := new(Event)
	message, e.Audio = cutAudio(message)
	err := json.Unmarshal(message, e)
	if err == nil && e.Type == AudioDelta && e.Audio == nil {
		e.Audio, err = base64.StdEncoding.DecodeString(e.Delta)
	}
	if err != nil {
		return nil, fmt.Errorf("decode an event: %w", err)
	}
	return e, nil
}

// cutAudio takes the audio out of an AudioDelta that is written in the usual way. It is most of
// what the server sends, and the JSON decoder would take several times as long over it.
func cutAudio(message []byte) (rest, audio []byte) {
	const key = `"delta":"`
	before, after, found := bytes.Cut(message, []byte(key))
	length := bytes.IndexByte(after, '"')
	if !found || length < 0 {
		return message, nil
	}
	kind := []byte(`"type":"` + AudioDelta + `"`)
	if !bytes.Contains(before, kind) && !bytes.Contains(after[length:], kind) {
		return message, nil
	}
	audio, err := base64.StdEncoding.AppendDecode(nil, after[:length])
	if err != nil { // it may have escapes
		return message, nil
	}
	return append(message[:len(before)+len(key)], after[length:]...), audio
}

// Response is one answer of the model's.
type Response struct {
	ID      string `json:"id"`
	Status  string `json:"status"`
	Details struct {
		Reason string   `json:"reason"`
		Error  *Refusal `json:"error"`
	} `json:"status_details"`
	Output []OutputItem `json:"output"`
	Usage  Usage        `json:"usage"`
}

// Failure says why a response did not complete, or returns nil. No error event comes for that.
func (r Response) Failure() error {
	switch {
	case r.Status == "completed":
		return nil
	case r.Details.Error != nil:
		return fmt.Errorf("the response failed: %w", r.Details.Error)
	}
	return fmt.Errorf("the response is %.20s: %.40s", r.Status, cmp.Or(r.Details.Reason, "no reason given"))
}

// Transcript returns all that the model said in a response.
func (r Response) Transcript() (text string) {
	for _, item := range r.Output {
		for _, part := range item.Content {
			text += part.Transcript + " "
		}
	}
	return strings.TrimSpace(text)
}

// OutputItem is a message or a tool call of the model's.
type OutputItem struct {
	ID        string `json:"id"`
	Type      string `json:"type"`
	CallID    string `json:"call_id"`
	Name      string `json:"name"`
	Arguments string `json:"arguments"`
	Content   []struct {
		Transcript string `json:"transcript"`
	} `json:"content"`
}

// Usage counts the tokens of a response.
type Usage struct {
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

// AppendEvent returns the event that gives the server audio. It is written by hand, because it is sent ten times a second.
func AppendEvent(audio []byte) []byte {
	const start, end = `{"type":"input_audio_buffer.append","audio":"`, `"}`
	message := slices.Grow([]byte(start), base64.StdEncoding.EncodedLen(len(audio))+len(end))
	return append(base64.StdEncoding.AppendEncode(message, audio), end...)
}

// PCMRate is the only rate at which the service takes and gives linear samples.
const PCMRate = 24000
