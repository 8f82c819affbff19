package models

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"strings"
	"time"

	"trunkline/internal/wake"
)

const (
	attempts   = 3
	retryPause = 300 * time.Millisecond
	stallLimit = time.Minute
)

var (
	errStalled = errors.New("nothing arrived for a minute")
	errRefused = errors.New("the hub does not offer it")
)

// download fills a partial file, carrying on from whatever it already holds.
type download struct {
	url, sum string
	part     string
	name     string
	progress io.Writer
}

func (d *download) run(ctx context.Context) error {
	for attempt := 1; ; attempt++ {
		err := d.resume(ctx)
		if err == nil {
			err = d.check()
		}
		if err == nil || attempt == attempts || errors.Is(err, errRefused) {
			return err
		}
		if !wake.Sleep(ctx, retryPause) {
			return ctx.Err()
		}
	}
}

// check discards a download that is whole but wrong, so that the next one starts afresh.
func (d *download) check() error {
	if d.sum == "" {
		return nil
	}
	err := checkSum(d.part, d.sum)
	if errors.Is(err, errDamaged) {
		return errors.Join(errors.New("what arrived has the wrong checksum"), os.Remove(d.part))
	}
	return err
}

func (d *download) resume(ctx context.Context) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	watchdog := time.AfterFunc(stallLimit, func() { cancel(errStalled) })
	defer watchdog.Stop()

	file, err := os.OpenFile(d.part, os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o644)
	if err != nil {
		return err
	}
	defer file.Close()
	have, err := file.Seek(0, io.SeekEnd)
	if err != nil {
		return err
	}
	response, err := d.request(ctx, have)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	d.sum = cmp.Or(d.sum, statedSum(response))

	switch response.StatusCode {
	case http.StatusPartialContent:
	case http.StatusOK:
		have = 0
		if err := file.Truncate(0); err != nil {
			return err
		}
	case http.StatusRequestedRangeNotSatisfiable: // the last run ended just before the rename
		return nil
	case http.StatusUnauthorized, http.StatusForbidden, http.StatusNotFound:
		return fmt.Errorf("%w (%s)", errRefused, response.Status)
	default:
		return errors.New(response.Status)
	}
	arrived := onWrite(func() { watchdog.Reset(stallLimit) })
	shown := showProgress(d.progress, d.name, have, response.ContentLength)
	if _, err := io.Copy(io.MultiWriter(file, arrived, shown), response.Body); err != nil {
		return err
	}
	return file.Sync()
}

func (d *download) request(ctx context.Context, from int64) (*http.Response, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, d.url, nil)
	if err != nil {
		return nil, errors.New("HF_ENDPOINT is not a URL")
	}
	if from > 0 {
		request.Header.Set("Range", fmt.Sprintf("bytes=%d-", from))
	}
	response, err := http.DefaultClient.Do(request)
	if wrapped, ok := errors.AsType[*url.Error](err); ok {
		return nil, wrapped.Err // the caller names the address
	}
	return response, err
}

// statedSum returns the SHA-256 that the hub gives for a large file, on the
// response that redirects to it.
func statedSum(response *http.Response) string {
	for ; response != nil; response = response.Request.Response {
		if sum := strings.Trim(response.Header.Get("X-Linked-Etag"), `"`); len(sum) == 2*sha256.Size {
			return sum
		}
	}
	return ""
}

// redact hides a mirror's password.
func redact(address string) string {
	parsed, err := url.Parse(address)
	if err != nil {
		return "the hub"
	}
	return parsed.Redacted()
}

// onWrite is called at each write.
type onWrite func()

func (f onWrite) Write(p []byte) (int, error) {
	f()
	return len(p), nil
}
