// Package azure recognises speech with Azure Speech, over the WebSocket protocol
// of Microsoft's JavaScript SDK. A stream has a goroutine that reads the socket, and those of package stretch.
package azure

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"strings"
	"time"

	"trunkline/internal/azureapi"
	"trunkline/internal/socket"
	"trunkline/stt"
)

const (
	path               = "/stt/speech/universal/v2"
	maxHints, maxBytes = 500, 20_000
	maxReply           = 1 << 20
)

// Recognizer opens one socket for each call.
type Recognizer struct {
	config stt.Config
}

// New returns a recogniser. config.URL takes the place of the region's address, and config.Model is a custom model's endpoint id.
func New(config stt.Config) *Recognizer {
	config.URL = azureapi.Base(config.URL, config.Region, "stt")
	return &Recognizer{config}
}

// Pause outlasts the silences inside a word, because a flush ends Azure's turn.
func (*Recognizer) Pause() time.Duration { return stt.SurePause }

// Open implements [stt.Recognizer].
func (r *Recognizer) Open(ctx context.Context, options stt.Options, report func(stt.Result)) (stt.Stream, error) {
	locale, ok := locales.Code(cmp.Or(options.Language, "en"))
	if !ok {
		return nil, fmt.Errorf("it does not recognise %s", options.Language)
	}
	options.Language = locale
	address, err := r.address(locale)
	if err != nil {
		return nil, err
	}
	conn, err := (&socket.Dialer{Header: azureapi.Header(r.config.APIKey), MaxMessage: maxReply}).Dial(ctx, address)
	if err != nil {
		return nil, err
	}
	s := newStream(conn, options, report)
	_ = s.conn.SendText(azureapi.Greeting()) // the stream reports it
	return s, nil
}

func (r *Recognizer) address(locale string) (string, error) {
	address, err := url.Parse(r.config.URL)
	if err != nil {
		return "", err
	}
	address.Path = cmp.Or(strings.TrimRight(address.Path, "/"), path)
	query := address.Query()
	query.Set("format", "detailed")
	query.Set("profanity", "raw") // masked words would hide a caller's anger from the agent
	if r.config.Model != "" {
		query.Set("cid", r.config.Model)
	} else {
		query.Set("language", locale)
	}
	address.RawQuery = query.Encode()
	return address.String(), nil
}

// speechContext returns the settings of one turn. In conversation mode it goes on through pauses.
func speechContext(options stt.Options, expect stt.Expect) object {
	settings := object{
		"phraseDetection": object{"mode": "Conversation", "language": options.Language, "enrichment": object{"profanity": "Raw"}},
		"phraseOutput":    object{"format": "Detailed", "detailed": object{"options": []string{}}},
	}
	var items []hint
	for _, text := range expect.Hints(maxHints, maxBytes, options) {
		items = append(items, hint{text})
	}
	if len(items) > 0 {
		settings["dgi"] = object{"groups": []object{{"type": "Generic", "items": items}}, "bias": 1}
	}
	return settings
}

type hint struct {
	Text string `json:"text"`
}
