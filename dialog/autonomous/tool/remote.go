package tool

import (
	"errors"
	"fmt"
	"maps"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"trunkline/dialog"
	"trunkline/dialog/action"
	"trunkline/internal/capped"
)

const (
	defaultTimeout = 10 * time.Second
	maxRemoteReply = 4 << 20
)

// Remote is where an MCP server or an A2A agent is. Its url and headers may use ${secrets.NAME}.
type Remote struct {
	URL     string            `yaml:"url"`
	Headers map[string]string `yaml:"headers,omitempty"`
	Timeout time.Duration     `yaml:"timeout,omitempty"`

	// Confine, if it is set, limits where connections to it may go.
	Confine func(*http.Transport) `yaml:"-"`
}

func (r *Remote) check(report func(path, problem string)) {
	for _, name := range r.Variables() {
		if !strings.HasPrefix(name, "secrets.") {
			report("", "only ${secrets.NAME} can be used here; give ${"+name+"} to the tool with from_context")
		}
	}
	_, secret := dialog.Sole(r.URL)
	if _, err := parseAddress(dialog.Fill(r.URL, func(string) string { return "1" })); err != nil && !secret {
		report("url", err.Error())
	}
	if r.Timeout < 0 || r.Timeout > 5*time.Minute {
		report("timeout", "must be at most 5m")
	}
}

// Variables returns the references to secrets in the url and the headers.
func (r *Remote) Variables() []string {
	return dialog.Variables(r.URL + " " + strings.Join(slices.Collect(maps.Values(r.Headers)), " "))
}

func parseAddress(text string) (*url.URL, error) {
	address, err := url.Parse(text)
	if err != nil || address.Host == "" || (address.Scheme != "https" && address.Scheme != "http") {
		return nil, errors.New("is not a web address; write it as https://host/path")
	}
	return address, nil
}

// origin is an HTTP transport that adds the headers, and talks to one host
// only: neither a redirect nor an agent's card can send them elsewhere.
type origin struct {
	address   *url.URL
	headers   map[string]string
	transport *http.Transport
}

func (r *Remote) open(secrets map[string]string) (*origin, error) {
	secret := func(name string) string { return secrets[strings.TrimPrefix(name, "secrets.")] }
	for _, name := range r.Variables() {
		if secret(name) == "" {
			return nil, fmt.Errorf("${%s} is not set; add it to the deployment's secrets", name)
		}
	}
	address, err := parseAddress(dialog.Fill(r.URL, secret))
	if err != nil {
		return nil, fmt.Errorf("its url %w", err)
	}
	o := &origin{address: address, headers: map[string]string{}}
	o.transport = &http.Transport{
		Proxy: http.ProxyFromEnvironment, ForceAttemptHTTP2: true, IdleConnTimeout: time.Minute, MaxIdleConnsPerHost: 16, MaxResponseHeaderBytes: capped.HeaderBytes,
	}
	if r.Confine != nil {
		r.Confine(o.transport)
	}
	for name, template := range r.Headers {
		o.headers[name] = dialog.Fill(template, secret)
	}
	return o, nil
}

// marked returns the origin with the header of tests on all its requests.
func (o *origin) marked() *origin {
	headers := maps.Clone(o.headers)
	headers[action.TestHeader] = "true"
	return &origin{address: o.address, headers: headers, transport: o.transport}
}

var errOtherHost = errors.New("the server points to another host")

func (o *origin) RoundTrip(request *http.Request) (*http.Response, error) {
	if request.URL.Scheme != o.address.Scheme || request.URL.Host != o.address.Host {
		return nil, errOtherHost
	}
	request = request.Clone(request.Context())
	for name, value := range o.headers {
		request.Header.Set(name, value)
	}
	action.Mark(request)
	response, err := o.transport.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	response.Body = capped.Body(response.Body, maxRemoteReply, maxRemoteReply)
	return response, nil
}

// remoteFailure drops an error's text, which may hold the address with its secrets.
func remoteFailure(err error) error {
	if network, ok := errors.AsType[net.Error](err); ok && network.Timeout() {
		return errors.New("the server did not answer in time, so the outcome is unknown")
	}
	if network, ok := errors.AsType[*net.OpError](err); ok {
		return network.Err
	}
	for _, known := range []error{errOtherHost, capped.ErrTooLarge} {
		if errors.Is(err, known) {
			return known
		}
	}
	return errors.New("the server refused the request, or broke the protocol")
}
