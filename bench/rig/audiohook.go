package rig

import (
	"log"

	"trunkline/internal/sim/genesys"
)

// genesysLine is an Audio Connector call. If the gateway breaks a rule the line goes dead, and its turns count as unanswered.
type genesysLine struct{ *genesys.Call }

// dialGenesys returns a way to call whose messages each hold so many of the caller's frames.
func dialGenesys(frames int) func(url string) (line, error) {
	return func(url string) (line, error) {
		call, err := genesys.Dial(genesys.Options{URL: url, Frames: frames})
		return genesysLine{call}, err
	}
}

func (l genesysLine) exchange(frame []byte) []byte { return l.Exchange(frame) }

func (l genesysLine) hangUp() {
	if _, err := l.HangUp(); err != nil {
		log.Print("the gateway broke a rule of AudioHook: ", err)
	}
}
