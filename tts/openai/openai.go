// Package openai synthesises speech with OpenAI's Realtime API, or with the
// speech endpoint (/audio/speech) that many other servers copy. Its only
// goroutines are those of net/http and of package socket.
package openai

import (
	"cmp"
	"net/url"
	"strings"

	"trunkline/internal/openaiapi"
	"trunkline/media"
	"trunkline/tts"
)

// The defaults.
const (
	realtimeModel = "gpt-realtime-2.1-mini"
	speechModel   = "tts-1" // OpenAI has retired it, but servers that copy the endpoint know the name
	defaultVoice  = "alloy"
)

// New returns a synthesiser, which is safe for concurrent use and connects when
// it is prepared or first used. config.URL is a base such as https://api.openai.com/v1, which is the default.
func New(config tts.Config) tts.Synthesizer {
	config, realtime := withDefaults(config)
	if realtime {
		return newRealtime(config)
	}
	return newSpeech(config)
}

// Model returns the model that speaks for a config, and the base of its server's HTTP API.
func Model(config tts.Config) (model, baseURL string) {
	config, _ = withDefaults(config)
	return config.Model, config.URL
}

// withDefaults fills in a config, and says whether it is for the Realtime API. The URL that it returns starts with http.
func withDefaults(config tts.Config) (_ tts.Config, realtime bool) {
	config.Voice = cmp.Or(config.Voice, defaultVoice)
	config.URL = cmp.Or(config.URL, openaiapi.DefaultURL)
	address, err := url.Parse(config.URL)
	if err != nil {
		return config, false // the first request reports it
	}
	switch {
	case address.Scheme == "ws" || address.Scheme == "wss":
		realtime = true
	case config.Model != "":
		realtime = strings.Contains(config.Model, "realtime")
	default:
		realtime = strings.HasSuffix(address.Hostname(), "api.openai.com")
	}
	if !realtime {
		config.Model = cmp.Or(config.Model, speechModel)
		return config, false
	}
	config.Model = cmp.Or(config.Model, address.Query().Get("model"), realtimeModel)
	config.URL = openaiapi.RealtimeBase(*address)
	return config, true
}

// converter turns a stream of 24 kHz samples into a call's format.
type converter struct {
	format         media.Format
	resampler      *media.Resampler
	half           []byte // the first byte of a sample whose second has not come
	pcm, resampled []int16
}

func newConverter(format media.Format) *converter {
	return &converter{format: format, resampler: media.NewResampler(openaiapi.PCMRate, format.Rate())}
}

// convert returns new audio, which may be empty. After the last piece it adds what the resampler holds.
func (c *converter) convert(raw []byte, last bool) []byte {
	if len(c.half) > 0 {
		raw = append(c.half, raw...)
	}
	c.pcm = media.Linear16k.Decode(c.pcm[:0], raw) // the same samples at another rate
	c.half = append(c.half[:0], raw[len(raw)&^1:]...)
	c.resampled = c.resampler.Resample(c.resampled[:0], c.pcm)
	if last {
		c.resampled = c.resampler.Flush(c.resampled)
	}
	return c.format.Encode(nil, c.resampled)
}
