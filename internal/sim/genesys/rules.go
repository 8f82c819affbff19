package genesys

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"time"

	"github.com/gorilla/websocket"
)

// This file holds the server to the protocol. Each fault begins with the code that Genesys's reference client gives it.

const maxText, maxAudio = 65535, 64000

var errClosed = errors.New("the session is closed")

type message struct {
	Version    string          `json:"version"`
	ID         string          `json:"id"`
	Type       string          `json:"type"`
	Seq        int             `json:"seq"`
	ClientSeq  *int            `json:"clientseq"`
	Parameters json.RawMessage `json:"parameters"`
}

func (c *Call) listen() {
	defer close(c.done)
	defer c.socket.Close()
	for over := false; !over; {
		kind, data, err := c.socket.ReadMessage()
		c.mu.Lock()
		switch {
		case err != nil:
			err = fmt.Errorf("408: the socket ended or timed out before the message closed: %w", err)
		case kind == websocket.BinaryMessage:
			err = c.takeAudio(data)
		default:
			err = c.takeText(data)
		}
		over = err != nil
		if over && !errors.Is(err, errClosed) {
			c.fail(err)
		}
		c.mu.Unlock()
	}
}

func (c *Call) fail(err error) {
	c.broken, c.state = cmp.Or(c.broken, err), closing
	c.socket.Close()
}

func (c *Call) takeAudio(audio []byte) error {
	switch {
	case c.state == opening, c.result.Reason != "":
		return errors.New("409: audio before opened or after disconnect")
	case len(audio) > maxAudio:
		return errors.New("413: an audio message is too long")
	case !c.audioLimit.Allow():
		return errors.New("429: too many audio messages")
	}
	c.result.AudioMessages++
	c.queue = append(c.queue, audio...)
	return nil
}

func (c *Call) takeText(text []byte) error {
	var m message
	switch err := json.Unmarshal(text, &m); {
	case len(text) > maxText:
		return errors.New("413: a text message is too long")
	case err != nil, m.Version != "2", m.ID != c.id, m.ClientSeq == nil, len(m.Parameters) == 0, m.Parameters[0] != '{':
		return fmt.Errorf("400: a bad envelope: %s", text)
	case m.Seq != c.received+1:
		return fmt.Errorf("500: a gap in seq: %s", text)
	case *m.ClientSeq > c.sent:
		return fmt.Errorf("400: clientseq runs ahead: %s", text)
	case !c.textLimit.Allow():
		return errors.New("429: too many text messages")
	}
	c.received = m.Seq
	switch {
	case m.Type == "opened" && c.state == opening:
		return c.takeOpened(m)
	case m.Type == "pong" && c.ping != 0:
		return c.takePong(m)
	case m.Type == "event" && c.state != opening:
		return c.takeEvent(m)
	case m.Type == "disconnect" && c.result.Reason == "":
		return c.takeDisconnect(m)
	case m.Type == "closed" && c.state == closing:
		return errClosed
	}
	return fmt.Errorf("409: a message that is unknown or out of place: %s", text)
}

func (c *Call) takeOpened(m message) error {
	var opened struct{ Media []any }
	offered, _ := c.options.open()["media"].([]any)
	foreign := func(chosen any) bool {
		return !slices.ContainsFunc(offered, func(offer any) bool { return reflect.DeepEqual(offer, chosen) })
	}
	if json.Unmarshal(m.Parameters, &opened) != nil || opened.Media == nil || len(opened.Media) > 1 || slices.ContainsFunc(opened.Media, foreign) {
		return fmt.Errorf("400: media that was not offered: %s", m.Parameters)
	}
	c.state = active
	close(c.answered)
	return c.socket.SetReadDeadline(time.Time{})
}

func (c *Call) takePong(m message) error {
	if *m.ClientSeq != c.ping {
		return fmt.Errorf("400: the pong for ping %d has clientseq %d", c.ping, *m.ClientSeq)
	}
	c.ping = 0
	return nil
}

func (c *Call) takeEvent(m message) error {
	var event struct {
		Entities []struct {
			Type string
			Data map[string]any
		}
	}
	if json.Unmarshal(m.Parameters, &event) != nil || len(event.Entities) == 0 {
		return fmt.Errorf("400: a bad event: %s", m.Parameters)
	}
	for _, entity := range event.Entities {
		if entity.Data == nil {
			return fmt.Errorf("400: an entity has no data: %s", m.Parameters)
		}
		if entity.Type == "barge_in" {
			c.result.BargeIns++
			c.queue = nil
		}
	}
	return nil
}

// takeDisconnect drops what has not been played, since Genesys does not promise to play it.
func (c *Call) takeDisconnect(m message) error {
	if json.Unmarshal(m.Parameters, &c.result) != nil || !slices.Contains([]string{"completed", "error", "unauthorized"}, c.result.Reason) {
		return fmt.Errorf("400: a bad disconnect: %s", m.Parameters)
	}
	c.result.Unplayed = len(c.queue)
	c.close("disconnect")
	return nil
}
