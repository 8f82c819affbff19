package google

import (
	"context"
	"errors"
	"io"
	"slices"
	"sync"
	"time"

	"cloud.google.com/go/speech/apiv2/speechpb"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"trunkline/media"
	"trunkline/stt"
)

const maxMessage = 12_800 // bytes of audio; Google's limit is 15,000

var errRotate = errors.New("the stream is near its time limit")

// segment is a stretch of audio that ends in a half-close. It usually takes one
// gRPC stream; when that nears its limit or is aborted, another gets the audio that no final result covers.
type segment struct {
	stream       *stream
	hints        []string
	alternatives bool // are asked for
	cancel       context.CancelFunc
	wake         chan struct{}

	audio    []byte // from the start of the current gRPC stream
	covered  int    // bytes of audio that finals accounts for
	finals   stt.Result
	interim  string
	closed   bool // no more audio is taken
	flushes  int  // of the utterance, that are answered when this has finished
	finished bool
}

func (g *segment) appendTo(result *stt.Result) {
	result.Append(g.finals.Text, g.finals.Alternatives)
	result.Append(g.interim, stt.Alternatives{})
}

func (g *segment) run(ctx context.Context) {
	defer g.cancel()
	err := g.recognise(ctx)
	if status.Code(err) == codes.InvalidArgument && len(g.hints) > 0 {
		err = g.recogniseWithoutHints(ctx)
	}
	if status.Code(err) == codes.InvalidArgument && g.alternatives { // which models give them is not documented
		g.alternatives = false
		err = g.recognise(ctx)
	}
	for aborts := 0; errors.Is(err, errRotate) || (status.Code(err) == codes.Aborted && aborts == 0); {
		aborts++
		g.stream.update(ctx, func() {
			if g.covered > 0 {
				aborts = 0
			}
			g.audio, g.covered = g.audio[min(g.covered, len(g.audio)):], 0
		})
		err = g.recognise(ctx)
	}
	g.stream.update(ctx, func() { g.finished, g.stream.settled.Err = true, err })
}

func (g *segment) recogniseWithoutHints(ctx context.Context) error {
	g.hints = nil
	err := g.recognise(ctx)
	if status.Code(err) != codes.InvalidArgument {
		g.stream.recognizer.hintsRefused.Store(g.stream.options.Language, time.Now())
	}
	return err
}

// recognise runs one gRPC stream to its end.
func (g *segment) recognise(ctx context.Context) error {
	var sender sync.WaitGroup
	defer sender.Wait()
	limited, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	defer time.AfterFunc(g.stream.recognizer.rotateAfter, func() { cancel(errRotate) }).Stop()

	call, err := g.stream.client.StreamingRecognize(limited)
	if err != nil {
		return err
	}
	halfClosed := make(chan struct{})
	sender.Go(func() { g.send(limited, call, halfClosed) })
	for {
		response, err := call.Recv()
		switch {
		case err == nil:
			g.stream.update(ctx, func() { g.add(response.Results) })
		case errors.Is(err, io.EOF):
			return endedEarly(halfClosed)
		case limited.Err() != nil:
			return context.Cause(limited)
		default:
			return err
		}
	}
}

func endedEarly(halfClosed <-chan struct{}) error {
	select {
	case <-halfClosed:
		return nil
	default:
		return status.Error(codes.Aborted, "the server ended the stream before the audio did")
	}
}

// send leaves errors to Recv, which alone learns their cause.
func (g *segment) send(ctx context.Context, call speechpb.Speech_StreamingRecognizeClient, halfClosed chan<- struct{}) {
	if call.Send(g.stream.recognizer.firstRequest(g.stream.options, g.hints, g.alternatives)) != nil {
		return
	}
	for sent, idle := 0, false; ; {
		g.stream.mu.Lock()
		g.closed = g.closed || idle
		fresh, closed := g.audio[sent:], g.closed
		g.stream.mu.Unlock()
		for chunk := range slices.Chunk(fresh, maxMessage) {
			audio := &speechpb.StreamingRecognizeRequest_Audio{Audio: chunk}
			if call.Send(&speechpb.StreamingRecognizeRequest{StreamingRequest: audio}) != nil {
				return
			}
		}
		sent += len(fresh)
		if closed {
			close(halfClosed)
			_ = call.CloseSend() // never fails
			return
		}
		select {
		case <-g.wake:
		case <-time.After(g.stream.recognizer.idleAfter):
			idle = true
		case <-ctx.Done():
			return
		}
	}
}

// add takes at most one final result, and interim ones for the audio that follows it.
func (g *segment) add(results []*speechpb.StreamingRecognitionResult) {
	if len(results) > 0 {
		g.interim = ""
	}
	for _, result := range results {
		text, others := transcripts(result)
		if !result.IsFinal {
			g.interim = stt.Join(g.interim, text)
			continue
		}
		g.finals.Append(text, others)
		frames := int(result.ResultEndOffset.AsDuration() / media.FrameTime)
		g.covered = max(g.covered, frames*g.stream.options.Format.FrameBytes())
	}
}

func transcripts(result *speechpb.StreamingRecognitionResult) (best string, others stt.Alternatives) {
	for n, alternative := range result.Alternatives {
		if n == 0 {
			best = alternative.Transcript
		} else if n <= len(others) {
			others[n-1] = alternative.Transcript
		}
	}
	return best, others
}
