package messaging

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"trunkline/internal/capped"
)

const (
	// InFlight suits a vendor's web API.
	InFlight     = 64
	answerTime   = 15 * time.Second
	maxAnswer    = 1 << 20
	maxRedirects = 3
)

// API is a vendor's web API. It keeps the credentials, and the gateway's requests, on the vendor's own hosts.
type API struct {
	base *url.URL
	// authorization is the header's value.
	authorization string
	// trusted and stores list the other places, each a host with perhaps a path: those that are given the credentials, and those that only serve files.
	trusted, stores []string
	client          *http.Client
}

// NewAPI returns the API at an address that has passed CheckURL. A place that starts with a dot stands for all hosts below it.
func NewAPI(address, authorization string, trusted, stores []string) *API {
	base, _ := url.Parse(strings.TrimSuffix(address, "/"))
	a := &API{base: base, authorization: authorization, trusted: trusted, stores: stores}
	a.client = &http.Client{CheckRedirect: a.follow, Transport: &http.Transport{
		Proxy: http.ProxyFromEnvironment, ForceAttemptHTTP2: true, MaxIdleConnsPerHost: InFlight, IdleConnTimeout: time.Minute,
		TLSHandshakeTimeout: answerTime, ResponseHeaderTimeout: answerTime, MaxResponseHeaderBytes: capped.HeaderBytes,
	}}
	return a
}

// CheckURL reports an address that credentials must not be sent to, or that a path cannot be added to.
func CheckURL(path, address string, report func(path, problem string)) {
	u, err := url.Parse(address)
	if err != nil || u.Host == "" || u.User != nil || u.RawQuery+u.Fragment != "" || u.Scheme != "https" && (u.Scheme != "http" || !IsLoopback(u.Hostname())) {
		report(path, "must be an address that starts with https://, with no query")
	}
}

// IsLoopback reports whether a host is this machine, to which a connection needs no TLS.
func IsLoopback(host string) bool { return host == "localhost" || host == "127.0.0.1" || host == "::1" }

// Call makes a request to a path of the API, and reads the JSON of its answer, whatever the status.
func (a *API) Call(ctx context.Context, method, path, contentType string, body io.Reader, answer any) (status int, _ error) {
	request, err := http.NewRequestWithContext(ctx, method, a.base.String()+path, body)
	if err != nil {
		return 0, err
	}
	if contentType != "" {
		request.Header.Set("Content-Type", contentType)
	}
	response, err := a.do(request)
	if err != nil {
		return 0, err
	}
	defer response.Body.Close()
	content, _ := io.ReadAll(io.LimitReader(response.Body, maxAnswer))
	_ = json.Unmarshal(content, answer) // a proxy's error page is judged by its status
	return response.StatusCode, nil
}

var errElsewhere = &Refusal{Reason: "it is not on the network's own servers"}

// Download opens a file on one of the vendor's hosts.
func (a *API) Download(ctx context.Context, address string) (io.ReadCloser, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, errElsewhere
	}
	response, err := a.do(request)
	if err != nil {
		return nil, err
	}
	if response.StatusCode != http.StatusOK { // even a 404 may pass: a file can be announced before it is there
		response.Body.Close()
		return nil, fmt.Errorf("its download failed with status %d", response.StatusCode)
	}
	return response.Body, nil
}

func (a *API) do(request *http.Request) (*http.Response, error) {
	if err := a.authorise(request); err != nil {
		return nil, err
	}
	response, err := a.client.Do(request)
	return response, errors.Unwrap(err) // without the address
}

func (a *API) follow(next *http.Request, before []*http.Request) error {
	if len(before) > maxRedirects || before[0].Method != http.MethodGet {
		return http.ErrUseLastResponse
	}
	return a.authorise(next)
}

// authorise gives a request the credentials if its host may have them, and refuses one that leads away from the vendor.
func (a *API) authorise(request *http.Request) error {
	request.Header.Set("User-Agent", "Trunkline")
	switch to := request.URL; {
	case to.Scheme == a.base.Scheme && to.Host == a.base.Host, isAmong(to, a.trusted):
		request.Header.Set("Authorization", a.authorization)
	case isAmong(to, a.stores):
		request.Header.Del("Authorization")
	default:
		return errElsewhere
	}
	return nil
}

func isAmong(address *url.URL, places []string) bool {
	for _, place := range places {
		host, path, _ := strings.Cut(place, "/")
		below := host[0] == '.' && strings.HasSuffix(address.Host, host)
		if address.Scheme == "https" && (address.Host == host || below) && strings.HasPrefix(address.Path, "/"+path) && !strings.Contains(address.Path, "..") {
			return true
		}
	}
	return false
}
