package audiohook

import (
	"context"
	"crypto/rand"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"time"

	"github.com/dunglas/httpsfv"
	"github.com/google/uuid"
	"github.com/gorilla/websocket"
)

// ErrUnreachable says that no web server answered a probe.
var ErrUnreachable = errors.New("nothing answers there")

// Probe tries an agent's public address as Genesys does when an integration is activated. It starts no conversation.
func (c Config) Probe(ctx context.Context, dialer *websocket.Dialer, agent string) error {
	address, err := c.PublicURL.With("/v1/agents/" + url.PathEscape(agent) + "/audiohook")
	if err != nil {
		return err
	}
	id := uuid.NewString()
	socket, response, err := dialer.DialContext(ctx, address.String(), c.Credentials[0].signedHeader(address, id))
	if response == nil {
		return fmt.Errorf("%w: %w", ErrUnreachable, err)
	}
	defer response.Body.Close()
	if err != nil {
		return fmt.Errorf("%s answers %s", address, response.Status)
	}
	defer socket.Close()
	defer context.AfterFunc(ctx, func() { socket.Close() })()

	probe := opening{Organization: id, Conversation: uuid.Nil.String(), Media: []mediaFormat{}}
	probe.Participant.ID = uuid.Nil.String()
	for i, step := range []struct {
		ask, want  string
		parameters any
	}{{"open", "opened", probe}, {"close", "closed", map[string]string{"reason": "end"}}} {
		parameters, _ := json.Marshal(step.parameters) // strings always marshal
		var answer serverMessage
		err := socket.WriteJSON(clientMessage{envelope[json.RawMessage]{version, id, step.ask, i + 1, parameters}, i, "PT0S"})
		if err := errors.Join(err, socket.ReadJSON(&answer)); err != nil {
			return fmt.Errorf("%s does not answer the message %s: %w", address, step.ask, err)
		}
		if answer.Type != step.want {
			return fmt.Errorf("%s answers the message %s with %s", address, step.ask, answer.Type)
		}
	}
	return nil
}

// signedHeader returns the header of a request in which one id stands for the organisation and the session.
func (c Credential) signedHeader(address *url.URL, id string) http.Header {
	header := http.Header{}
	for name, value := range map[string]string{organizationHeader: id, sessionHeader: id, correlationHeader: id, keyHeader: c.APIKey} {
		header.Set(name, value)
	}
	input := signatureInput{httpsfv.InnerList{Params: httpsfv.NewParams()}}
	for _, name := range required {
		input.Items = append(input.Items, httpsfv.NewItem(name))
	}
	input.Params.Add("keyid", c.APIKey)
	input.Params.Add("nonce", rand.Text())
	input.Params.Add("created", time.Now().Unix())
	header.Set("Signature-Input", "sig1="+input.String())
	header.Set("Signature", "sig1=:"+base64.StdEncoding.EncodeToString(input.sign(c, address, header))+":")
	return header
}
