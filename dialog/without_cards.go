package dialog

import "trunkline/dialog/entity"

// WithoutCards returns an event's data less its card numbers.
func WithoutCards(data map[string]any) map[string]any {
	if data == nil {
		return nil
	}
	return MapText(data, func(text string) any { return entity.RedactCards(text) }).(map[string]any)
}
