// Package azure synthesises speech with Azure Speech, over the WebSocket protocol of Microsoft's
// JavaScript SDK, since the REST API gives no word timings. Its goroutines are those of package socket.
package azure

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"html"
	"net/url"
	"time"

	"trunkline/internal/azureapi"
	"trunkline/internal/socket"
	"trunkline/language"
	"trunkline/media"
	"trunkline/tts"
	"trunkline/tts/streamed"
)

// Azure closes a socket that has been idle for three minutes.
const maxSocketAge = 170 * time.Second

var outputFormats = map[media.Format]string{
	media.ULaw: "raw-8khz-8bit-mono-mulaw", media.ALaw: "raw-8khz-8bit-mono-alaw", media.Linear16k: "raw-16khz-16bit-mono-pcm",
}

// New returns a synthesiser. config.URL is a base that takes the place of the region's, and config.Model is a custom voice's deployment id.
func New(config tts.Config) *streamed.Synthesizer {
	service, query := "tts", ""
	if config.Model != "" {
		service, query = "voice", "?deploymentId="+url.QueryEscape(config.Model)
	}
	config.URL = streamed.Base(azureapi.Base(config.URL, config.Region, service), "") + "/tts/cognitiveservices/websocket/v1" + query
	return streamed.New(protocol{config}, maxSocketAge)
}

type protocol struct{ config tts.Config }

// voice leaves a language that has no default to a multilingual voice.
func (p protocol) voice(request tts.Request) string {
	return cmp.Or(voiceFor(cmp.Or(request.Voices["azure"], p.config.Voice), request.Language), defaultVoices[0])
}

func (p protocol) Identity(request tts.Request) string { return p.config.URL + " " + p.voice(request) }

func (p protocol) Address(tts.Request) string { return p.config.URL }

func (p protocol) Connect(ctx context.Context, address string) (*socket.Conn, error) {
	dialer := socket.Dialer{Header: azureapi.Header(p.config.APIKey), MaxMessage: streamed.MaxMessage}
	raw, err := dialer.Dial(ctx, address)
	if err != nil {
		return nil, err
	}
	conn := socket.Start(raw)
	_ = conn.SendText(azureapi.Greeting()) // the first read reports it
	return conn, nil
}

func (p protocol) Ask(conn *socket.Conn, request tts.Request) (streamed.Exchange, error) {
	e := exchange{conn: conn, id: azureapi.NewID()}
	settings := map[string]any{"synthesis": map[string]any{"audio": map[string]any{
		"outputFormat":    outputFormats[request.Format],
		"metadataOptions": map[string]bool{"wordBoundaryEnabled": true, "punctuationBoundaryEnabled": false, "sentenceBoundaryEnabled": false},
	}}}
	return e, errors.Join(
		conn.SendText(azureapi.JSON("synthesis.context", e.id, settings)),
		conn.SendText(azureapi.Text("ssml", e.id, "application/ssml+xml", ssml(p.voice(request), request.Language, request.Text))),
	)
}

// ssml returns a document in which the text is only text.
func ssml(voice, tag, text string) []byte {
	locale := localeFor(tag)
	body := escape(text)
	if isMultilingual(voice) && language.Code(voice) != language.Code(tag) { // it would otherwise guess, and often wrongly for a few words
		body = fmt.Sprintf(`<lang xml:lang="%s">%s</lang>`, escape(locale), body)
	}
	const document = `<speak version="1.0" xmlns="http://www.w3.org/2001/10/synthesis" xml:lang="%s"><voice name="%s">%s</voice></speak>`
	return fmt.Appendf(nil, document, escape(locale), escape(voice), body)
}

// escape also replaces the characters that XML does not allow.
func escape(text string) string {
	var out bytes.Buffer
	_ = xml.EscapeText(&out, []byte(text)) // a buffer cannot fail
	return out.String()
}

type exchange struct {
	conn *socket.Conn
	id   string
}

func (e exchange) Read(data []byte) (streamed.Reply, error) {
	m, err := azureapi.Parse(data)
	switch {
	case err != nil || m.RequestID != e.id:
		return streamed.Reply{}, err
	case m.Path == "audio":
		return streamed.Reply{Audio: m.Body}, nil
	case m.Path == "audio.metadata":
		return readWords(m.Body)
	default:
		return streamed.Reply{Done: m.Path == "turn.end"}, nil
	}
}

func readWords(body []byte) (reply streamed.Reply, err error) {
	var all struct {
		Metadata []struct {
			Type string
			Data struct {
				Offset, Duration int64
				Word             struct{ Text string } `json:"text"`
			}
		}
	}
	if err := json.Unmarshal(body, &all); err != nil {
		return reply, fmt.Errorf("read word timings: %w", err)
	}
	for _, item := range all.Metadata {
		if item.Type == "WordBoundary" {
			end := time.Duration(item.Data.Offset+item.Data.Duration) * azureapi.Tick
			reply.Words = append(reply.Words, streamed.Word{Text: html.UnescapeString(item.Data.Word.Text), End: end}) // it comes as it stood in the SSML
		}
	}
	return reply, nil
}

func (e exchange) Cancel() error {
	return e.conn.SendText(azureapi.JSON("synthesis.control", e.id, map[string]string{"action": "stop"}))
}
