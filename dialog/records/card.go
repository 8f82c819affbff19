package records

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"trunkline/dialog"
	"trunkline/dialog/entity"
)

// MaxCards is the most cards in one reply.
const MaxCards = 10

// HasCards reports whether the definition says how to show a record.
func (s *Source) HasCards() bool { return s.def.Card != nil }

// Cards builds a card for each key, in order, from the record itself, so a
// model chooses records but writes nothing on a card. If any key is not that of
// a filtered record there are no cards, and the error says which it is. Dates are written as env's region writes them.
func (s *Source) Cards(ctx context.Context, keys []string, value func(name string) string, env entity.Env) ([]dialog.Card, error) {
	if s.def.Card == nil {
		return nil, errors.New("these records have no cards")
	}
	if len(keys) == 0 || len(keys) > MaxCards {
		return nil, fmt.Errorf("give from 1 to %d keys", MaxCards)
	}
	byKey := map[string]Record{}
	err := s.read(ctx, keys, value, func(r Record) bool {
		if byKey[r[s.def.Key]] == nil {
			byKey[r[s.def.Key]] = r
		}
		return true
	})
	if err != nil {
		return nil, err
	}
	var cards []dialog.Card
	for n, key := range keys {
		if byKey[key] == nil {
			return nil, fmt.Errorf("no record has the %s %.60q", s.def.Key, key)
		}
		if slices.Index(keys, key) == n {
			cards = append(cards, s.card(byKey[key], env))
		}
	}
	return cards, nil
}

// shown returns a field for a caller to read. A date whose day and month cannot be told apart stays as it is written.
func (s *Source) shown(r Record, field string, env entity.Env) string {
	standard := s.forComparison(r, field)
	if written := entity.WriteDate(standard, env); written != standard {
		return written
	}
	return r[field]
}

func (s *Source) card(r Record, env entity.Env) dialog.Card {
	c := s.def.Card
	field := func(name string) string { return r[name] }
	shown := func(name string) string { return s.shown(r, name, env) }
	address := func(template string) string {
		filled := dialog.FillURL(template, field)
		if name, whole := dialog.Sole(template); whole {
			filled = r[name]
		}
		if !c.owns(filled) || slices.ContainsFunc(dialog.Variables(template), func(name string) bool { return r[name] == "" }) {
			return ""
		}
		return filled
	}
	return dialog.Card{Title: dialog.Fill(c.Title, shown), Text: dialog.Fill(c.Text, shown), Image: address(c.Image), URL: address(c.URL)}
}

// owns reports whether an address is on one of the owner's domains, or under one.
func (c Card) owns(address string) bool {
	parsed, err := url.Parse(address)
	if err != nil || parsed.Scheme != "https" && parsed.Scheme != "http" || parsed.User != nil {
		return false
	}
	return slices.ContainsFunc(c.Site, func(domain string) bool {
		return strings.HasSuffix("."+strings.ToLower(parsed.Hostname()), "."+strings.ToLower(domain))
	})
}
