package conversation

import (
	"context"
	"sync"
)

// crewSize covers the chats that wait for one commit, and their turns.
const crewSize = 48

// crew is goroutines that stand by for chats' short jobs. A new goroutine would spend a tenth of a turn growing its stack.
type crew chan func()

// run stands by until ctx ends, and waits for the jobs that the crew has taken.
func (c crew) run(ctx context.Context) {
	var members sync.WaitGroup
	for range crewSize {
		members.Go(func() {
			for job := <-c; job != nil; job = <-c {
				job()
			}
		})
	}
	<-ctx.Done()
	for range crewSize {
		c <- nil
	}
	members.Wait()
}

// start runs a job at once, on a new goroutine if none stands by.
func (c crew) start(job func()) {
	select {
	case c <- job:
	default:
		go job()
	}
}
