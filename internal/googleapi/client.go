// Package googleapi connects to Google's gRPC services on first use. Apart from
// gRPC's own, it runs one goroutine while it looks for credentials.
package googleapi

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/url"
	"runtime"
	"sync"

	"golang.org/x/sync/singleflight"
	"golang.org/x/text/language"
	"google.golang.org/api/option"
	transport "google.golang.org/api/transport/grpc"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/status"
)

// Google allows 100 streams on a connection, and 300 for a project by default.
const connections = 4

// Access says where a service is and how to sign in. With neither key nor
// credentials, Google's default credentials are used.
type Access struct {
	URL         string // with http, the connection is plain and carries no credentials
	APIKey      string
	Credentials string // the path of a service account's key file
}

// Lazy makes a client of type C when it is first needed. It is safe for concurrent use. Its
// connections close once nothing refers to it, as when the last call from before a reload has ended.
type Lazy[C any] struct {
	access Access
	build  func(context.Context, ...option.ClientOption) (*C, error)
	dials  singleflight.Group

	mu     sync.Mutex
	pool   transport.ConnPool
	client *C
	closed bool
}

// NewLazy takes a client library's NewClient. It touches neither the network nor any credentials.
func NewLazy[C any](access Access, build func(context.Context, ...option.ClientOption) (*C, error)) *Lazy[C] {
	return &Lazy[C]{access: access, build: build}
}

// Client returns the client. After a failure, the next call tries again.
func (l *Lazy[C]) Client(ctx context.Context) (*C, error) {
	if client := l.ready(); client != nil {
		return client, nil
	}
	select { // the search for credentials heeds no context
	case dialled := <-l.dials.DoChan("", func() (any, error) { return nil, l.dial() }):
		return l.ready(), dialled.Err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// Close drops the connections.
func (l *Lazy[C]) Close() error {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.closed = true
	if l.pool == nil {
		return nil
	}
	return l.pool.Close()
}

func (l *Lazy[C]) ready() *C {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.client
}

func (l *Lazy[C]) dial() error {
	if l.ready() != nil {
		return nil
	}
	options, err := l.access.options()
	if err != nil {
		return err
	}
	pool, err := transport.DialPool(context.Background(), options...)
	if err != nil {
		return fmt.Errorf("connect: %w", err)
	}
	client, err := l.build(context.Background(), transport.WithConnPool(pool))
	l.mu.Lock()
	defer l.mu.Unlock()
	if err == nil && l.closed {
		err = net.ErrClosed
	}
	if err != nil {
		return errors.Join(err, pool.Close())
	}
	for range pool.Num() {
		pool.Conn().Connect()
	}
	l.pool, l.client = pool, client
	runtime.AddCleanup(l, func(pool transport.ConnPool) { _ = pool.Close() }, pool)
	return nil
}

func (a Access) options() ([]option.ClientOption, error) {
	address, err := url.Parse(a.URL)
	if err != nil {
		return nil, err
	}
	if address.Port() == "" {
		address.Host += map[string]string{"http": ":80", "https": ":443"}[address.Scheme]
	}
	options := []option.ClientOption{
		option.WithEndpoint(address.Host),
		option.WithGRPCConnectionPool(connections),
		option.WithTelemetryDisabled(),
		option.WithGRPCDialOption(grpc.WithIdleTimeout(0)),
	}
	scope := option.WithScopes("https://www.googleapis.com/auth/cloud-platform")
	switch {
	case address.Scheme == "http":
		plain := grpc.WithTransportCredentials(insecure.NewCredentials())
		return append(options, option.WithoutAuthentication(), option.WithGRPCDialOption(plain)), nil
	case a.APIKey != "":
		return append(options, option.WithAPIKey(a.APIKey)), nil
	case a.Credentials != "":
		return append(options, scope, option.WithAuthCredentialsFile(option.ServiceAccount, a.Credentials)), nil
	}
	return append(options, scope), nil
}

// Locale returns a language with its likeliest region if it has none, as Google wants: de-DE for de.
func Locale(tag string) string {
	parsed, err := language.Parse(tag)
	if err != nil {
		return "en-US"
	}
	if region, confidence := parsed.Region(); confidence != language.Exact {
		return tag + "-" + region.String()
	}
	return tag
}

// CodeOnly returns err without the server's message, for requests whose text the message may quote.
func CodeOnly(err error) error {
	if s, ok := status.FromError(err); ok && err != nil {
		return fmt.Errorf("gRPC status %v", s.Code())
	}
	return err
}
