// Package openai recognises speech with OpenAI's Realtime API, or with any server
// that copies /audio/transcriptions. Its goroutines are those of [stt.Batch], and of packages socket and stretch.
package openai

import (
	"cmp"
	"net/url"
	"slices"
	"strings"
	"time"

	"trunkline/internal/openaiapi"
	"trunkline/media"
	"trunkline/stt"
)

// The default models.
const (
	liveModel  = "gpt-live-transcribe"
	batchModel = "gpt-transcribe"
)

const (
	batchPause = 250 * time.Millisecond // each flush is a paid request
	shortest   = 120 * time.Millisecond // the server refuses less than 100 ms, and resampling holds a little back
	audible    = 64                     // -54 dBFS; for audio that stays below it the model invents words
)

// New returns a recogniser. config.URL is a base such as https://api.openai.com/v1, which is the default.
func New(config stt.Config) stt.Recognizer {
	config, streams := withDefaults(config)
	if streams {
		return newLive(config)
	}
	return stt.Batch(newTranscriber(config), batchPause)
}

// Model returns the model that transcribes for a config, and the base of its server's HTTP API.
func Model(config stt.Config) (model, baseURL string) {
	config, _ = withDefaults(config)
	return config.Model, config.URL
}

// withDefaults fills in a config, and says whether it is for the Realtime API. The URL that it returns starts with http.
func withDefaults(config stt.Config) (_ stt.Config, streams bool) {
	streams = config.URL+config.Model == "" || model(config.Model).onlyStreams()
	config.URL = cmp.Or(config.URL, openaiapi.DefaultURL)
	address, err := url.Parse(config.URL)
	if err != nil || !streams && !strings.HasPrefix(address.Scheme, "ws") {
		config.Model = cmp.Or(config.Model, batchModel)
		return config, false
	}
	config.Model, config.URL = cmp.Or(config.Model, liveModel), openaiapi.RealtimeBase(*address)
	return config, true
}

// languageOf returns the ISO 639 code, or nothing if the language is unknown.
func languageOf(options stt.Options) string {
	language, _, _ := strings.Cut(options.Language, "-")
	return language
}

// holdsNoWord reports whether audio is too short or too quiet to be sent.
func holdsNoWord(format media.Format, audio []byte) bool {
	loud := func(sample int16) bool { return sample >= audible || sample <= -audible }
	return format.Duration(len(audio)) < shortest || !slices.ContainsFunc(format.Decode(nil, audio), loud)
}
