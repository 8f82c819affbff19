package outbound

import (
	"context"
	"errors"
	"fmt"
	"time"

	"trunkline/conversation"
	"trunkline/store"
)

// This file is the do-not-call list as staff use it.

const notANumber = "This is not a telephone number; write it like +12025550143."

// Listing says whether a number is on the do-not-call list.
type Listing struct {
	Number string    `json:"number"`
	Listed bool      `json:"listed"`
	Source string    `json:"source,omitempty" enum:"callee,network,staff"`
	Added  time.Time `json:"added,omitzero" required:"false"`
}

// Who has put a number on the list, besides its callee.
const (
	byNetwork = "network"
	byStaff   = "staff"
)

// numbers returns some numbers in E.164, or refuses them all.
func (s *Service) numbers(written []string) ([]string, error) {
	d, numbers := s.Deployment(), make([]string, len(written))
	for i := range written {
		numbers[i] = d.Number(written[i])
		if !e164.MatchString(numbers[i]) {
			return nil, invalid(fmt.Sprintf("numbers[%d]", i), notANumber)
		}
	}
	return numbers, nil
}

// Listings looks some numbers up.
func (s *Service) Listings(ctx context.Context, written []string) ([]Listing, error) {
	numbers, err := s.numbers(written)
	var listings []Listing
	for _, number := range numbers {
		entry, err := s.Store.Lists.Find(ctx, conversation.DoNotCall, number)
		if err != nil && !errors.Is(err, store.ErrNotFound) {
			return nil, err
		}
		listings = append(listings, Listing{Number: number, Listed: err == nil, Source: entry.Source, Added: entry.Added.UTC()})
	}
	return listings, err
}

// Block puts some numbers on the list. The calls that are scheduled to them end as blocked when they are due.
func (s *Service) Block(ctx context.Context, written []string) error {
	numbers, err := s.numbers(written)
	if err != nil {
		return err
	}
	return s.Store.Lists.AddAll(ctx, conversation.DoNotCall, numbers, store.Listing{Source: byStaff, Added: time.Now()})
}

// Unblock takes some numbers off the list, and returns how many were on it.
func (s *Service) Unblock(ctx context.Context, written []string) (removed int, err error) {
	numbers, err := s.numbers(written)
	for _, number := range numbers {
		switch err := s.Store.Lists.Remove(ctx, conversation.DoNotCall, number); {
		case err == nil:
			removed++
		case !errors.Is(err, store.ErrNotFound):
			return removed, err
		}
	}
	return removed, err
}
