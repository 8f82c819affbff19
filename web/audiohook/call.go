package audiohook

import (
	"errors"
	"log/slog"
	"time"

	"trunkline/conversation/phone"
	"trunkline/media"
	"trunkline/web/socketcall"
)

// closeTimeout is how long Genesys has to close a session that is over.
const closeTimeout = 5 * time.Second

const errOrganization = socketcall.ProtocolError("organizationId is not the organisation that signed the request")

// A call is one session, from "open" to "closed".
type call struct {
	server  *Server
	conn    *socketcall.Conn
	session *session
	log     *slog.Logger
	held    chan bool

	// These are nil for a probe, and for a call that was refused.
	pipe    *media.Pipe
	speaker *speaker
	ending  *phone.Ending // set as the conversation ends
}

type opened struct {
	Media []mediaFormat `json:"media"`
}

type disconnect struct {
	Reason    string            `json:"reason"`
	Info      string            `json:"info,omitempty"`
	Variables map[string]string `json:"outputVariables,omitempty"`
}

// answer reads "open" and replies to it. For a probe it returns neither a Serve nor an error.
func (c *call) answer(organization string, admit func(opening) (phone.Serve, error)) (phone.Serve, error) {
	o, err := c.awaitOpen()
	usable := o.usableMedia()
	switch {
	case err != nil:
		return nil, err
	case o.Organization != organization:
		return nil, errOrganization
	case o.isProbe():
		return nil, c.session.send("opened", opened{usable})
	case len(usable) == 0:
		return nil, socketcall.ProtocolError("media must offer PCMU at 8000 Hz with the external channel alone")
	}
	serve, err := admit(o)
	if err != nil {
		return nil, err
	}
	if err := c.session.send("opened", opened{usable}); err != nil {
		return nil, err
	}
	c.pipe, err = socketcall.NewPipe(c.server.clock)
	if err != nil {
		return nil, err
	}
	c.speaker = newSpeaker(c.session, c.pipe)
	return serve, nil
}

func (c *call) awaitOpen() (o opening, err error) {
	next, err := c.conn.Opening()
	if err != nil {
		return o, err
	}
	message, err := c.session.read(next.Data)
	switch {
	case err != nil:
		return o, err
	case message.Type == "close":
		return o, c.close()
	case message.Type != "open":
		return o, socketcall.ProtocolError("the first message must be open")
	}
	err = message.decode(&o)
	return o, err
}

func (c *call) run(serve phone.Serve) error {
	handBack := func(ending phone.Ending) { c.ending = &ending }
	return c.conn.Run(serve, phone.Call{Held: c.held, HandBack: handBack}, c.pipe, c.speaker)
}

// take acts on a message, and ignores a type that it does not know.
func (c *call) take(next socketcall.Message) error {
	if next.Binary {
		if c.pipe != nil {
			c.pipe.Feed(next.Data)
		}
		return nil
	}
	message, err := c.session.read(next.Data)
	switch {
	case err != nil:
		return err
	case message.Type == "ping":
		return c.session.send("pong", none{})
	case message.Type == "close":
		return c.close()
	case message.Type == "error":
		return c.report(message)
	case c.pipe == nil:
	case message.Type == "dtmf":
		return c.press(message)
	case message.Type == "playback_started", message.Type == "playback_completed":
		c.speaker.reported(message.Type == "playback_started")
	case message.Type == "paused", message.Type == "resumed":
		c.hold(message.Type == "paused")
	}
	return nil
}

func (c *call) close() error {
	_ = c.session.send("closed", none{}) // the call is over either way
	return socketcall.ErrHungUp
}

// report logs an error that Genesys has found. If it is fatal, Genesys goes on to close the session.
func (c *call) report(message clientMessage) error {
	var fault struct {
		Code    int    `json:"code"`
		Message string `json:"message"`
	}
	if err := message.decode(&fault); err != nil {
		return err
	}
	c.server.Errors.Add(1)
	c.log.Warn("Genesys reports an error", "code", fault.Code, "message", fault.Message)
	return nil
}

func (c *call) press(message clientMessage) error {
	var key struct {
		Digit string `json:"digit"`
	}
	err := message.decode(&key)
	if len(key.Digit) == 1 {
		c.pipe.Signal(key.Digit[0])
	}
	return err
}

// hold replaces any state that the conversation has not taken yet. While Genesys withholds the caller's audio, they are not silent but on hold.
func (c *call) hold(held bool) {
	select {
	case <-c.held:
	default:
	}
	c.held <- held
}

// handBack returns the caller to the flow, unless they have gone, and waits for Genesys to close the session.
func (c *call) handBack(cause error) {
	if parting, ok := c.parting(cause); ok {
		_ = c.session.send("disconnect", parting) // if the socket is broken, the flow takes its failure path
	}
	c.conn.Linger(closeTimeout)
	c.conn.SayWhy(cause)
}

// parting says how the session ended. Any reason but "completed" sends the flow down its failure path.
func (c *call) parting(cause error) (_ disconnect, ok bool) {
	_, info := socketcall.Explain(cause)
	switch {
	case errors.Is(cause, socketcall.ErrHungUp):
		return disconnect{}, false
	case errors.Is(cause, errOrganization):
		return disconnect{Reason: "unauthorized", Info: info}, true
	case cause != nil:
		return disconnect{Reason: "error", Info: info}, true
	case c.ending == nil: // a probe, which Genesys ends
		return disconnect{}, false
	case c.ending.Failed:
		return disconnect{"error", c.ending.Reason, outputVariables(*c.ending)}, true
	default:
		return disconnect{"completed", "", outputVariables(*c.ending)}, true
	}
}
