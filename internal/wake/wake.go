// Package wake tells a goroutine that it has work, without waiting for it.
package wake

// Up leaves a token in a channel with room for one, unless one is waiting there.
// It never blocks, and does nothing to a nil channel.
func Up(sleeper chan<- struct{}) {
	select {
	case sleeper <- struct{}{}:
	default:
	}
}
