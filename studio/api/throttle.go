package api

import (
	"context"
	"maps"
	"net/http"
	"sync"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"golang.org/x/crypto/bcrypt"
	"golang.org/x/sync/semaphore"
)

// Wrong passwords that are allowed in one period. An office shares an address, so that has more.
const (
	triesPerAccount = 10
	triesPerAddress = 50
	throttlePeriod  = 5 * time.Minute
)

// throttle slows the guessing of passwords, and keeps hashing from taking the processors that calls need.
type throttle struct {
	client  func(*http.Request) string
	hashing *semaphore.Weighted
	decoy   func() []byte // is compared where there is no account, so that the time tells nothing

	mu    sync.Mutex
	tries map[string]attempts
	swept time.Time
}

type attempts struct {
	count int
	since time.Time
}

func newThrottle(client func(*http.Request) string) *throttle {
	return &throttle{client: client, hashing: semaphore.NewWeighted(1), tries: map[string]attempts{}, decoy: sync.OnceValue(func() []byte {
		hash, _ := bcrypt.GenerateFromPassword(nil, bcrypt.DefaultCost)
		return hash
	})}
}

// try counts an attempt, unless there have been too many. forgive takes it back.
func (t *throttle) try(now time.Time, account, remote string) (forgive func(), err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if now.Sub(t.swept) > time.Second {
		maps.DeleteFunc(t.tries, func(_ string, a attempts) bool { return now.Sub(a.since) > throttlePeriod })
		t.swept = now
	}
	account, address := "account "+account, "address "+remote
	if t.tries[account].count >= triesPerAccount || t.tries[address].count >= triesPerAddress {
		return nil, huma.Error429TooManyRequests("There have been too many wrong passwords. Try again in five minutes.")
	}
	t.add(now, 1, account, address)
	return func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		t.add(now, -1, account, address)
	}, nil
}

func (t *throttle) add(now time.Time, n int, keys ...string) {
	for _, key := range keys {
		a := t.tries[key]
		if a.count <= 0 {
			a = attempts{since: now}
		}
		a.count += n
		t.tries[key] = a
	}
}

func (t *throttle) hash(ctx context.Context, password string) (string, error) {
	if len(password) > 72 {
		return "", Invalid("password", "A password can be at most 72 bytes long.")
	}
	if len([]rune(password)) < 10 {
		return "", Invalid("password", "A password needs at least 10 characters.")
	}
	if err := t.hashing.Acquire(ctx, 1); err != nil {
		return "", err
	}
	defer t.hashing.Release(1)
	hash, err := bcrypt.GenerateFromPassword([]byte(password), bcrypt.DefaultCost)
	return string(hash), err
}

// matches reports whether a password is an account's. The hash is empty if there is no such account.
func (t *throttle) matches(ctx context.Context, account, hash, password string) (bool, error) {
	forgive, err := t.try(time.Now(), account, t.client(visitorOf(ctx).r))
	if err != nil {
		return false, err
	}
	if err := t.hashing.Acquire(ctx, 1); err != nil {
		return false, err
	}
	defer t.hashing.Release(1)
	known := []byte(hash)
	if hash == "" {
		known = t.decoy()
	}
	if bcrypt.CompareHashAndPassword(known, []byte(password)) != nil || hash == "" {
		return false, nil
	}
	forgive()
	return true, nil
}
