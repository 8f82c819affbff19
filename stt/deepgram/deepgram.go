// Package deepgram recognises speech with Deepgram's live APIs: v1 for the Nova
// models, and v2 for Flux. A stream has one goroutine, which reads the socket.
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
	apiPath         = regexp.MustCompile(`(/v[12])?(/listen)?$`)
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
	config.URL = apiPath.ReplaceAllString(config.URL, "")
	config.Model = modelOf(config)
	header := http.Header{"Authorization": {"Token " + config.APIKey}}
	return &Recognizer{config: config, dialer: &socket.Dialer{Header: header, MaxMessage: maxReply, Refusal: refusal}}
}

func modelOf(config stt.Config) string { return cmp.Or(config.Model, "nova-3") }

func (r *Recognizer) isFlux() bool { return strings.HasPrefix(r.config.Model, "flux") }

func refusal(response *http.Response) error {
	body, _ := io.ReadAll(response.Body) // it is in memory
	why := response.Header.Get("dg-error")
	if response.StatusCode == http.StatusBadRequest && aboutHints.MatchString(why+string(body)) {
		return errTooManyHints
	}
	return fmt.Errorf("%w %.200s", failover.Refusal(response), why)
}

// Pause is short for Nova, whose stream can mend a flush that turns out to have cut a word. Flux would answer no sooner.
func (r *Recognizer) Pause() time.Duration {
	if r.isFlux() {
		return stt.SurePause
	}
	return 40 * time.Millisecond
}

// Open implements [stt.Recognizer]. Only Deepgram can count the tokens of the hints, so they are halved until it takes them.
func (r *Recognizer) Open(ctx context.Context, options stt.Options, report func(stt.Result)) (stt.Stream, error) {
	for hints := stt.Hints(maxHints, maxHintBytes, options.Phrases); ; hints = hints[:len(hints)/2] {
		conn, err := r.dialer.Dial(ctx, r.address(options, hints))
		switch {
		case err == nil && r.isFlux():
			return newFluxStream(conn, options, hints, report), nil
		case err == nil:
			return newStream(conn, options, report), nil
		case !errors.Is(err, errTooManyHints) || len(hints) == 0:
			return nil, err
		}
	}
}

func (r *Recognizer) address(options stt.Options, hints []string) string {
	if r.isFlux() {
		return r.config.URL + "/v2/listen?" + fluxQuery(r.config.Model, options, hints).Encode()
	}
	return r.config.URL + "/v1/listen?" + r.novaQuery(options, hints).Encode()
}

func audioQuery(model string, format media.Format) url.Values {
	encodings := [...]string{media.ULaw: "mulaw", media.ALaw: "alaw", media.Linear16k: "linear16"}
	return url.Values{"model": {model}, "encoding": {encodings[format]}, "sample_rate": {strconv.Itoa(format.Rate())}}
}

// sendAudio leaves a fault to the socket's reader.
func sendAudio(conn *socket.Conn, options stt.Options, audio []byte) {
	options.Bill(options.Format.Duration(len(audio)))
	for chunk := range slices.Chunk(audio, maxMessage) {
		_ = conn.SendBinary(chunk)
	}
}

// novaQuery asks for no alternatives, since the Nova models refuse a request for more than one transcript.
func (r *Recognizer) novaQuery(options stt.Options, hints []string) url.Values {
	query := audioQuery(r.config.Model, options.Format)
	query.Set("channels", "1")
	query.Set("interim_results", "true")
	query.Set("punctuate", "true")
	query.Set("endpointing", "false") // the call decides where speech pauses, and flushes there
	if options.Language != "" {
		query.Set("language", novaLanguage(options.Language))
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
