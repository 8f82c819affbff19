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

// passwords hashes and checks passwords. It limits wrong guesses, and hashes one at a time so that calls keep their processors.
type passwords struct {
	client    func(*http.Request) string
	hashing   *semaphore.Weighted
	dummyHash func() []byte // is compared where there is no account, so that the delay does not show whether it exists

	mu    sync.Mutex
	tries map[string]attempts
	swept time.Time
}

type attempts struct {
	count int
	since time.Time
}

func newPasswords(client func(*http.Request) string) *passwords {
	return &passwords{client: client, hashing: semaphore.NewWeighted(1), tries: map[string]attempts{}, dummyHash: sync.OnceValue(func() []byte {
		hash, _ := bcrypt.GenerateFromPassword(nil, bcrypt.DefaultCost)
		return hash
	})}
}

// try counts an attempt, unless there have been too many. uncount takes it back.
func (p *passwords) try(now time.Time, account, remote string) (uncount func(), err error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if now.Sub(p.swept) > time.Second {
		maps.DeleteFunc(p.tries, func(_ string, a attempts) bool { return now.Sub(a.since) > throttlePeriod })
		p.swept = now
	}
	account, address := "account "+account, "address "+remote
	if p.tries[account].count >= triesPerAccount || p.tries[address].count >= triesPerAddress {
		return nil, huma.Error429TooManyRequests("There have been too many wrong passwords. Try again in five minutes.")
	}
	p.add(now, 1, account, address)
	return func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.add(now, -1, account, address)
	}, nil
}

func (p *passwords) add(now time.Time, n int, keys ...string) {
	for _, key := range keys {
		a := p.tries[key]
		if a.count <= 0 {
			a = attempts{since: now}
		}
		a.count += n
		p.tries[key] = a
	}
}

func (p *passwords) hash(ctx context.Context, password string) (string, error) {
	if len(password) > 72 {
		return "", Invalid("password", "A password can be at most 72 bytes long.")
	}
	if len([]rune(password)) < 10 {
		return "", Invalid("password", "A password needs at least 10 characters.")
	}
	if err := p.hashing.Acquire(ctx, 1); err != nil {
		return "", err
	}
	defer p.hashing.Release(1)
	hash, err := bcrypt.GenerateFromPassword([]byte(password), bcrypt.DefaultCost)
	return string(hash), err
}

// matches reports whether a password is an account's. The hash is empty if there is no such account.
func (p *passwords) matches(ctx context.Context, account, hash, password string) (bool, error) {
	uncount, err := p.try(time.Now(), account, p.client(requesterOf(ctx).r))
	if err != nil {
		return false, err
	}
	if err := p.hashing.Acquire(ctx, 1); err != nil {
		return false, err
	}
	defer p.hashing.Release(1)
	known := []byte(hash)
	if hash == "" {
		known = p.dummyHash()
	}
	if bcrypt.CompareHashAndPassword(known, []byte(password)) != nil || hash == "" {
		return false, nil
	}
	uncount()
	return true, nil
}
