package gateway

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"runtime/debug"
	"time"

	"golang.org/x/crypto/acme"
	"golang.org/x/crypto/acme/autocert"
	"golang.org/x/sync/errgroup"
	"golang.org/x/time/rate"

	"trunkline/admission"
)

// answerTime is how long a stopping gateway lets HTTP requests finish.
const answerTime = 3 * time.Second

func (g *Gateway) listenHTTPS() error {
	settings := g.services.Config.HTTPS
	if settings.Listen == "" {
		return nil
	}
	listener, err := net.Listen("tcp", settings.Listen)
	if err != nil {
		return fmt.Errorf("listen for HTTPS: %w", err)
	}
	secure := &tls.Config{
		NextProtos:     []string{"h2", "http/1.1"},
		GetCertificate: func(*tls.ClientHelloInfo) (*tls.Certificate, error) { return g.ops.certificate.Load(), nil },
	}
	if domains := settings.ACME.Domains; len(domains) > 0 {
		manager := &autocert.Manager{
			Prompt: autocert.AcceptTOS, Email: settings.ACME.Email, HostPolicy: autocert.HostWhitelist(domains...),
			Cache: g.store.Certificates, Client: &acme.Client{DirectoryURL: settings.ACME.Directory},
		}
		secure = manager.TLSConfig()
		secure.GetCertificate = g.certify(manager)
	}
	g.ops.secure = tls.NewListener(g.ops.connections.Guard(listener), secure)
	g.services.Log.Info("serving HTTPS", "listen", listener.Addr())
	return nil
}

// certify logs why one of our own names has no certificate, which would otherwise show only as failed handshakes.
func (g *Gateway) certify(manager *autocert.Manager) func(*tls.ClientHelloInfo) (*tls.Certificate, error) {
	seldom := rate.Sometimes{Interval: time.Minute}
	return func(hello *tls.ClientHelloInfo) (*tls.Certificate, error) {
		certificate, err := manager.GetCertificate(hello)
		if err != nil && manager.HostPolicy(hello.Context(), hello.ServerName) == nil {
			seldom.Do(func() { g.services.Log.Error("ACME gave no certificate", "domain", hello.ServerName, "error", err) })
		}
		return certificate, err
	}
}

// logPanics logs a handler's panic as an error. The server's own log is at debug level, since any client can fill that.
func logPanics(next http.Handler, log *slog.Logger) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		defer func() {
			cause := recover()
			if cause == nil {
				return
			}
			if err, _ := cause.(error); !errors.Is(err, http.ErrAbortHandler) {
				log.Error("panic", "cause", cause, "stack", string(debug.Stack()))
			}
			panic(http.ErrAbortHandler)
		}()
		next.ServeHTTP(w, r)
	})
}

// serveHTTP serves both web listeners until ctx ends.
func (g *Gateway) serveHTTP(ctx context.Context) error {
	server := admission.NewServer(logPanics(g.handler(), g.services.Log))
	server.ErrorLog = slog.NewLogLogger(g.services.Log.Handler(), slog.LevelDebug)
	listeners, ctx := errgroup.WithContext(ctx)
	listeners.Go(func() error { return server.Serve(g.ops.connections.Guard(g.web)) })
	if g.ops.secure != nil {
		listeners.Go(func() error { return server.Serve(g.ops.secure) })
	}
	<-ctx.Done()
	last, cancel := context.WithTimeout(context.Background(), answerTime)
	defer cancel()
	if server.Shutdown(last) != nil {
		server.Close()
	}
	if err := listeners.Wait(); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
