package mail

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/emersion/go-sasl"
	"golang.org/x/oauth2"
	"golang.org/x/oauth2/clientcredentials"

	"trunkline/messaging"
)

const connectTime = 20 * time.Second

// server is where a protocol is spoken. Only one on this machine has no TLS.
type server struct {
	host, address      string
	tlsFirst, startTLS bool
}

func (s server) tls() *tls.Config { return &tls.Config{ServerName: s.host} }

// dial returns a connection that is closed when ctx ends, which is the only way to interrupt the clients of either protocol.
func (s server) dial(ctx context.Context) (conn net.Conn, err error) {
	plain := &net.Dialer{Timeout: connectTime}
	if s.tlsFirst {
		conn, err = (&tls.Dialer{NetDialer: plain, Config: s.tls()}).DialContext(ctx, "tcp", s.address)
	} else {
		conn, err = plain.DialContext(ctx, "tcp", s.address)
	}
	if err == nil {
		context.AfterFunc(ctx, func() { conn.Close() })
	}
	return conn, err
}

// OAuth says where access tokens come from. Without a RefreshToken they are the client's own, as an application's are at Microsoft.
type OAuth struct {
	TokenURL     string   `yaml:"token_url"`
	ClientID     string   `yaml:"client_id"`
	ClientSecret string   `yaml:"client_secret"`
	RefreshToken string   `yaml:"refresh_token"`
	Scopes       []string `yaml:"scopes"`
}

func (o OAuth) check(report func(path, problem string)) {
	if o.TokenURL+o.ClientID+o.ClientSecret+o.RefreshToken == "" {
		return
	}
	messaging.CheckURL("oauth.token_url", o.TokenURL, report)
	if o.ClientID == "" || o.ClientSecret+o.RefreshToken == "" {
		report("oauth", "needs a client_id, and a client_secret, a refresh_token or both")
	}
}

// source returns nil if OAuth is not used. It keeps a token until that is about to expire.
func (o OAuth) source() oauth2.TokenSource {
	ctx := context.WithValue(context.Background(), oauth2.HTTPClient, &http.Client{Timeout: connectTime})
	switch {
	case o.TokenURL == "":
		return nil
	case o.RefreshToken == "":
		return (&clientcredentials.Config{ClientID: o.ClientID, ClientSecret: o.ClientSecret, TokenURL: o.TokenURL, Scopes: o.Scopes}).TokenSource(ctx)
	}
	client := oauth2.Config{ClientID: o.ClientID, ClientSecret: o.ClientSecret, Endpoint: oauth2.Endpoint{TokenURL: o.TokenURL}}
	return client.TokenSource(ctx, &oauth2.Token{RefreshToken: o.RefreshToken})
}

// credentials have a password or tokens.
type credentials struct {
	username, password string
	tokens             oauth2.TokenSource
}

// mechanism chooses among those that a server offers.
func (c credentials) mechanism(offers func(name string) bool) (sasl.Client, error) {
	if c.tokens == nil {
		if !offers(sasl.Plain) && offers(sasl.Login) { // as Exchange Online does
			return sasl.NewLoginClient(c.username, c.password), nil
		}
		return sasl.NewPlainClient("", c.username, c.password), nil
	}
	token, err := c.tokens.Token()
	switch {
	case err != nil:
		return nil, fmt.Errorf("get an access token: %w", err)
	case offers(xoauth2Name):
		return xoauth2{c.username, token.AccessToken}, nil
	case offers(sasl.OAuthBearer):
		return sasl.NewOAuthBearerClient(&sasl.OAuthBearerOptions{Username: c.username, Token: token.AccessToken}), nil
	}
	return nil, errors.New("the server does not offer OAuth")
}

const xoauth2Name = "XOAUTH2"

// xoauth2 is the mechanism of Google and Microsoft: https://developers.google.com/workspace/gmail/imap/xoauth2-protocol.
type xoauth2 struct{ username, token string }

func (x xoauth2) Start() (string, []byte, error) {
	return xoauth2Name, []byte("user=" + x.username + "\x01auth=Bearer " + x.token + "\x01\x01"), nil
}

// Next acknowledges the server's account of a failure, after which the server refuses.
func (xoauth2) Next([]byte) ([]byte, error) { return []byte{}, nil }
