// Package deepgram recognises speech with Deepgram's live API (v1, Nova). A
// stream has one goroutine, which reads the socket.
package deepgram

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"trunkline/internal/failover"
	"trunkline/internal/socket"
	"trunkline/media"
	"trunkline/stt"
)

// Deepgram refuses more than 100 keywords, or 500 tokens of key terms. Rare names run to a token for 1.7 bytes.
const maxHints, maxHintBytes = 100, 800

var (
	errTooManyHints = errors.New("too many key terms")
	aboutHints      = regexp.MustCompile(`(?i)key ?(term|word)`)
	generalNova     = regexp.MustCompile(`^nova(-\d+)?(-general)?$`)
)

// Recognizer opens one socket for each call.
type Recognizer struct {
	config stt.Config
	dialer *socket.Dialer
}

// New returns a recogniser. config.URL is a base such as wss://api.deepgram.com, which is the default.
func New(config stt.Config) *Recognizer {
	config.URL = strings.TrimRight(cmp.Or(config.URL, "wss://api.deepgram.com"), "/")
	config.URL = strings.TrimSuffix(strings.TrimSuffix(config.URL, "/listen"), "/v1")
	config.Model = cmp.Or(config.Model, "nova-3")
	header := http.Header{"Authorization": {"Token " + config.APIKey}}
	return &Recognizer{config: config, dialer: &socket.Dialer{Header: header, MaxMessage: maxReply, Refusal: refusal}}
}

func refusal(response *http.Response) error {
	body, _ := io.ReadAll(response.Body) // it is in memory
	why := response.Header.Get("dg-error")
	if response.StatusCode == http.StatusBadRequest && aboutHints.MatchString(why+string(body)) {
		return errTooManyHints
	}
	return fmt.Errorf("%w %.200s", failover.Refusal(response), why)
}

// Pause is short because a stream can mend a flush that turns out to have cut a word.
func (*Recognizer) Pause() time.Duration { return 40 * time.Millisecond }

// Open implements [stt.Recognizer]. Only Deepgram can count the tokens of the hints, so they are halved until it takes them.
func (r *Recognizer) Open(ctx context.Context, options stt.Options, report func(stt.Result)) (stt.Stream, error) {
	for hints := stt.Hints(maxHints, maxHintBytes, options.Phrases); ; hints = hints[:len(hints)/2] {
		conn, err := r.dialer.Dial(ctx, r.config.URL+"/v1/listen?"+r.query(options, hints).Encode())
		if err == nil {
			return newStream(conn, options.Format, report), nil
		}
		if !errors.Is(err, errTooManyHints) || len(hints) == 0 {
			return nil, err
		}
	}
}

// query asks for no alternatives, since the Nova models refuse a request for more than one transcript.
func (r *Recognizer) query(options stt.Options, hints []string) url.Values {
	encodings := [...]string{media.ULaw: "mulaw", media.ALaw: "alaw", media.Linear16k: "linear16"}
	query := url.Values{
		"model":           {r.config.Model},
		"encoding":        {encodings[options.Format]},
		"sample_rate":     {strconv.Itoa(options.Format.Rate())},
		"channels":        {"1"},
		"interim_results": {"true"},
		"punctuate":       {"true"},
		"endpointing":     {"false"}, // the call decides where speech pauses, and flushes there
	}
	if options.Language != "" {
		query.Set("language", language(options.Language))
	}
	// A call waits longer after "um", which Deepgram otherwise removes. It keeps fillers only for these models, in English.
	if generalNova.MatchString(r.config.Model) && strings.HasPrefix(cmp.Or(options.Language, "en"), "en") {
		query.Set("filler_words", "true")
	}
	for _, hint := range hints {
		if strings.HasPrefix(r.config.Model, "nova-3") {
			query.Add("keyterm", hint)
		} else {
			query.Add("keywords", strings.ReplaceAll(hint, ":", " ")) // a colon would start a weight
		}
	}
	return query
}

// language drops a region that Deepgram does not tell apart, since it refuses unknown tags.
func language(tag string) string {
	regional := []string{"en-US", "en-GB", "en-AU", "en-IN", "en-NZ", "es-419", "fr-CA", "de-CH", "nl-BE", "pt-BR", "pt-PT", "zh-CN", "zh-TW", "zh-HK"}
	if slices.Contains(regional, tag) {
		return tag
	}
	base, _, _ := strings.Cut(tag, "-")
	return base
}
