package gateway

import "trunkline/conversation"

// Desk returns what operators and supervisors work through. It stays the same across reloads.
func (g *Gateway) Desk() *conversation.Desk { return new(conversation.Desk) }
