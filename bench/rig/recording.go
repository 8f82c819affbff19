package rig

import (
	"errors"
	"fmt"
	"time"
)

// Recording is what one caller sends, as mu-law. The room is heard during the welcome, and again after the speech.
type Recording struct {
	Room, Speech []byte
}

// Play calls a SIP address on this machine, and says a recording once the welcome is over.
// It hangs up when the agent has answered after that, or has long been silent, and returns the number that it called from.
func Play(uri string, r Recording) (from string, err error) {
	dialled, err := dialSIP(uri)
	if err != nil {
		return "", err
	}
	defer dialled.hangUp()
	c := &caller{line: dialled, next: time.Now(), say: r.Room, samples: &samples{values: map[string][]float64{}}}
	if !c.until(15000, c.audible) {
		return "", errors.New("the agent gave no welcome")
	}
	c.settle(500)
	c.say = r.Speech
	c.wait(len(r.Speech) / perMs)
	c.say = r.Room
	c.until(10000, c.audible)
	return fmt.Sprintf("+1555%07d", dialled.(*sipLine).dialog.id%1e7), nil
}
