package tts

import (
	"unicode/utf8"
)

// Usage is what one provider has been given to say since its chain was made. Cached prompts count once.
type Usage struct {
	Name       string
	Characters uint64
	Cost       float64
}

func (p Provider) costOf(characters uint64) float64 { return p.Price * float64(characters) / 1e6 }

// charge counts a request that a provider has taken on.
func (c *Chain) charge(provider int, request Request) {
	characters := uint64(utf8.RuneCountInString(request.Text))
	c.characters[provider].Add(characters)
	if cost := c.providers[provider].costOf(characters); cost > 0 && request.Charge != nil {
		request.Charge(cost)
	}
}

// Usage returns the figures of each provider, in order.
func (c *Chain) Usage() []Usage {
	all := make([]Usage, len(c.providers))
	for i, p := range c.providers {
		characters := c.characters[i].Load()
		all[i] = Usage{Name: p.Name, Characters: characters, Cost: p.costOf(characters)}
	}
	return all
}
