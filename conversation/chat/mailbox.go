package chat

import (
	"context"
	"sync"
)

// mailbox runs a chat's jobs in order, on a goroutine that it has only while there are some.
type mailbox struct {
	chat *Chat

	mu   sync.Mutex
	jobs []func()
	busy bool
}

// post has the owner run job, which may be nil, and then see what is due. It does not block.
func (m *mailbox) post(job func()) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.jobs = append(m.jobs, job)
	if !m.busy {
		m.busy = true
		m.chat.registry.workers.start(m.work)
	}
}

func (m *mailbox) work() {
	for {
		m.mu.Lock()
		jobs := m.jobs
		m.jobs, m.busy = nil, len(jobs) > 0
		m.mu.Unlock()
		if len(jobs) == 0 {
			return
		}
		for _, job := range jobs {
			m.try(job)
		}
		m.try(m.chat.advance)
		m.try(m.chat.settle)
	}
}

// try runs a job, unless the chat has left. A panic ends this chat only.
func (m *mailbox) try(job func()) {
	defer func() {
		if cause := recover(); cause != nil {
			m.chat.abort(cause)
		}
	}()
	if job != nil && !m.chat.departed() {
		job()
	}
}

// workerCount covers the chats that wait for one commit, and their turns.
const workerCount = 48

// workerPool is goroutines that stand by for chats' short jobs. A new goroutine would spend a tenth of a turn growing its stack.
type workerPool chan func()

// run stands by until ctx ends, and waits for the jobs that the workers have taken.
func (p workerPool) run(ctx context.Context) {
	var workers sync.WaitGroup
	for range workerCount {
		workers.Go(func() {
			for job := <-p; job != nil; job = <-p {
				job()
			}
		})
	}
	<-ctx.Done()
	for range workerCount {
		p <- nil
	}
	workers.Wait()
}

// start runs a job at once, on a new goroutine if no worker is free.
func (p workerPool) start(job func()) {
	select {
	case p <- job:
	default:
		go job()
	}
}
