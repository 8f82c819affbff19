// Package genesys plays Genesys Cloud's side of an Audio Connector call, for tests and benchmarks. It shares no code
// with the server that it calls. A call has one goroutine, which reads the socket and holds the server to the rules.
package genesys

import (
	"bytes"
	"cmp"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/google/uuid"
	"github.com/gorilla/websocket"
	"golang.org/x/time/rate"
)

// The credentials of the example in the protocol's specification.
const (
	APIKey       = "SGVsbG8sIEkgYW0gdGhlIEFQSSBrZXkh"
	ClientSecret = "TXlTdXBlclNlY3JldEtleVRlbGxOby0xITJAMyM0JDU="
)

const (
	organization = "d7934305-0972-4844-938e-9060eef73d05"
	frameBytes   = 160
	// Pings come a second into the call, and then every five seconds.
	firstPing, pingEvery = 50, 250 // frames
	openTime, closeTime  = 5 * time.Second, 10 * time.Second
)

// Options describe a call.
type Options struct {
	URL    string
	Secret string // if not ClientSecret
	// Open replaces parameters of the message "open", such as inputVariables.
	Open map[string]any
	// Probe sends the ids that an integration's activation does.
	Probe bool
	// Frames is how many of the caller's go in one message: by default 10, as in Genesys's reference client.
	Frames int
	// Mute leaves out the messages about playback, whose timing Genesys does not document.
	Mute bool
}

// Result is what the flow would learn of a call, and what the caller missed.
type Result struct {
	Reason    string            `json:"reason"` // of the server's "disconnect", if it sent one
	Info      string            `json:"info"`
	Variables map[string]string `json:"outputVariables"`

	BargeIns      int `json:"-"`
	AudioMessages int `json:"-"`
	Unplayed      int `json:"-"` // bytes that were still queued at the disconnect
}

// A Call is one session. Its methods are safe for concurrent use.
type Call struct {
	options  Options
	id       string
	socket   *websocket.Conn
	answered chan struct{} // closed at "opened"
	done     chan struct{} // closed when the session is over

	mu             sync.Mutex
	state          state
	sent, received int
	ping           int // the number of the one that is unanswered
	frames         int
	unsent, queue  []byte
	playing        bool
	audioLimit     *rate.Limiter
	textLimit      *rate.Limiter
	result         Result
	broken         error // the first rule that the server broke
}

type state int

const (
	opening state = iota
	active
	closing
)

// Dial connects and opens a session. It also succeeds if the server then disconnects, which Wait shows.
func Dial(options Options) (*Call, error) {
	c := &Call{
		options: options, id: uuid.NewString(), answered: make(chan struct{}), done: make(chan struct{}),
		audioLimit: rate.NewLimiter(5, 25), textLimit: rate.NewLimiter(5, 25),
	}
	header, err := Sign(options.URL, cmp.Or(options.Secret, ClientSecret), c.id)
	if err != nil {
		return nil, err
	}
	socket, response, err := websocket.DefaultDialer.Dial(options.URL, header)
	if response != nil {
		response.Body.Close()
	}
	if errors.Is(err, websocket.ErrBadHandshake) {
		return nil, errors.New(response.Status)
	}
	if err != nil {
		return nil, err
	}
	c.socket = socket
	_ = socket.SetReadDeadline(time.Now().Add(openTime))
	c.Send("open", options.open())
	go c.listen()
	select {
	case <-c.answered:
	case <-c.done:
	}
	return c, nil
}

// Sign returns the header with which Genesys opens a session.
func Sign(address, secret, session string) (http.Header, error) {
	u, err := url.Parse(address)
	if err != nil {
		return nil, err
	}
	key, err := base64.StdEncoding.DecodeString(secret)
	header, mac := http.Header{}, hmac.New(sha256.New, key)
	var names []string
	for _, part := range [][2]string{
		{"@request-target", u.RequestURI()}, {"@authority", u.Host}, {"audiohook-organization-id", organization},
		{"audiohook-session-id", session}, {"audiohook-correlation-id", uuid.NewString()}, {"x-api-key", APIKey},
	} {
		if part[0][0] != '@' {
			header.Set(part[0], part[1])
		}
		names = append(names, `"`+part[0]+`"`)
		fmt.Fprintf(mac, "%q: %s\n", part[0], part[1])
	}
	now := time.Now().Unix()
	input := fmt.Sprintf(`(%s);keyid=%q;nonce=%q;alg="hmac-sha256";created=%d;expires=%d`, strings.Join(names, " "), APIKey, rand.Text(), now, now+30)
	fmt.Fprintf(mac, `"@signature-params": %s`, input)
	header.Set("Signature-Input", "sig1="+input)
	header.Set("Signature", "sig1=:"+base64.StdEncoding.EncodeToString(mac.Sum(nil))+":")
	return header, err
}

func (o Options) open() map[string]any {
	conversation, participant := uuid.NewString(), uuid.NewString()
	if o.Probe {
		conversation, participant = uuid.Nil.String(), uuid.Nil.String()
	}
	format := func(channels ...any) any {
		return map[string]any{"type": "audio", "format": "PCMU", "channels": channels, "rate": 8000.0}
	}
	parameters := map[string]any{
		"organizationId": organization, "conversationId": conversation, "language": "en-us",
		"participant": map[string]string{"id": participant, "ani": "tel:+12025550143", "aniName": "Washington DC", "dnis": "tel:+18005550100"},
		"media":       []any{format("external", "internal"), format("external")},
	}
	maps.Copy(parameters, o.Open)
	return parameters
}

// Exchange sends 20 ms of the caller's μ-law audio, and returns what they hear in that time, which may be nothing.
func (c *Call) Exchange(frame []byte) []byte {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.state != active {
		return nil
	}
	c.frames++
	c.unsent = append(c.unsent, frame...)
	if c.frames%cmp.Or(c.options.Frames, 10) == 0 {
		_ = c.socket.WriteMessage(websocket.BinaryMessage, c.unsent) // the reader notices a broken socket
		c.unsent = c.unsent[:0]
	}
	if c.frames%pingEvery == firstPing {
		c.sendPing()
	}
	n := min(len(c.queue), frameBytes)
	heard := c.queue[:n]
	c.queue = c.queue[n:]
	if playing := n > 0; playing != c.playing && !c.options.Mute {
		c.playing = playing
		c.send(map[bool]string{true: "playback_started", false: "playback_completed"}[playing], struct{}{})
	}
	return heard
}

// Listen keeps the caller silent in real time until the session is over. It gives hear what they hear.
func (c *Call) Listen(hear func(audio []byte)) {
	silence := bytes.Repeat([]byte{0xFF}, frameBytes)
	for next := time.Now(); ; next = next.Add(20 * time.Millisecond) {
		select {
		case <-c.done:
			return
		case <-time.After(time.Until(next)):
		}
		if audio := c.Exchange(silence); len(audio) > 0 {
			hear(audio)
		}
	}
}

func (c *Call) sendPing() {
	if c.ping != 0 {
		c.fail(errors.New("408: a ping had no pong by the next"))
	}
	c.send("ping", map[string]string{"rtt": "PT0.02S"})
	c.ping = c.sent
}

// Send sends a message of any type.
func (c *Call) Send(kind string, parameters any) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.send(kind, parameters)
}

// Press sends a key.
func (c *Call) Press(key string) { c.Send("dtmf", map[string]string{"digit": key}) }

// SendText sends a text message as it is, but for the session's id in place of SESSION. Later ones go on from its seq, if it has one.
func (c *Call) SendText(text string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	var m message
	if json.Unmarshal([]byte(text), &m) == nil {
		c.sent = m.Seq
	}
	_ = c.socket.WriteMessage(websocket.TextMessage, []byte(strings.ReplaceAll(text, "SESSION", c.id))) // the reader notices a broken socket
}

func (c *Call) send(kind string, parameters any) {
	c.sent++
	_ = c.socket.WriteJSON(map[string]any{ // the reader notices a broken socket
		"version": "2", "id": c.id, "type": kind, "seq": c.sent, "serverseq": c.received,
		"position": fmt.Sprintf("PT%.2fS", float64(c.frames)/50), "parameters": parameters,
	})
}

// HangUp closes the session as the caller's hanging up does, and then is Wait.
func (c *Call) HangUp() (Result, error) {
	c.mu.Lock()
	c.close("end")
	c.mu.Unlock()
	return c.Wait()
}

func (c *Call) close(reason string) {
	if c.state != closing {
		c.state = closing
		c.send("close", map[string]string{"reason": reason})
		_ = c.socket.NetConn().SetReadDeadline(time.Now().Add(closeTime))
	}
}

// Done is closed when the session is over.
func (c *Call) Done() <-chan struct{} { return c.done }

// Wait returns once the session is over. The error is the first rule that the server broke.
func (c *Call) Wait() (Result, error) {
	<-c.done
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.result, c.broken
}
