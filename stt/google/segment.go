package google

import (
	"context"
	"errors"
	"io"
	"slices"
	"sync"
	"time"

	speech "cloud.google.com/go/speech/apiv2"
	"cloud.google.com/go/speech/apiv2/speechpb"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"trunkline/media"
	"trunkline/stt"
	"trunkline/stt/internal/stretch"
)

const maxMessage = 12_800 // bytes of audio; Google's limit is 15,000

var errRotate = errors.New("the stream is near its time limit")

// segment is a stretch of audio that ends in a half-close. It usually takes one
// gRPC stream; when that nears its limit or is aborted, another gets the audio that no final result covers.
type segment struct {
	*stretch.Stretch
	recognizer   *Recognizer
	client       *speech.Client
	options      stt.Options
	hints        []string
	alternatives bool // are asked for

	from    int // the byte at which the current gRPC stream starts
	covered int // bytes from there that final results account for
}

func (g *segment) run(ctx context.Context) error {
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
		if g.covered > 0 {
			aborts = 0
		}
		g.from, g.covered = min(g.from+g.covered, len(g.Audio())), 0
		err = g.recognise(ctx)
	}
	return err
}

func (g *segment) recogniseWithoutHints(ctx context.Context) error {
	g.hints = nil
	err := g.recognise(ctx)
	if status.Code(err) != codes.InvalidArgument {
		g.recognizer.hintsRefused.Store(g.options.Language, time.Now())
	}
	return err
}

// recognise runs one gRPC stream to its end.
func (g *segment) recognise(ctx context.Context) error {
	var sender sync.WaitGroup
	defer sender.Wait()
	limited, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	defer time.AfterFunc(g.recognizer.rotateAfter, func() { cancel(errRotate) }).Stop()

	call, err := g.client.StreamingRecognize(limited)
	if err != nil {
		return err
	}
	halfClosed := make(chan struct{})
	sender.Go(func() { g.send(limited, call, halfClosed) })
	for {
		response, err := call.Recv()
		switch {
		case err == nil:
			g.add(response.Results)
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
	if call.Send(g.recognizer.firstRequest(g.options, g.hints, g.alternatives)) != nil {
		return
	}
	err := g.Feed(ctx, g.from, func(fresh []byte) error {
		g.options.Bill(g.options.Format.Duration(len(fresh)))
		for chunk := range slices.Chunk(fresh, maxMessage) {
			audio := &speechpb.StreamingRecognizeRequest_Audio{Audio: chunk}
			if err := call.Send(&speechpb.StreamingRecognizeRequest{StreamingRequest: audio}); err != nil {
				return err
			}
		}
		return nil
	})
	if err == nil {
		close(halfClosed)
		_ = call.CloseSend() // never fails
	}
}

// add takes at most one final result, and interim ones for the audio that follows it.
func (g *segment) add(results []*speechpb.StreamingRecognitionResult) {
	interim := ""
	for _, result := range results {
		text, others := transcripts(result)
		if !result.IsFinal {
			interim = stt.Join(interim, text)
			continue
		}
		g.Settle(text, others)
		frames := int(result.ResultEndOffset.AsDuration() / media.FrameTime)
		g.covered = max(g.covered, frames*g.options.Format.FrameBytes())
	}
	if len(results) > 0 {
		g.Guess(interim)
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
