// Package google synthesises speech with Google Cloud Text-to-Speech: streamed
// for the voices that can stream, and a clause at a time for the rest. Its only
// goroutines are gRPC's.
package google

import (
	"cmp"
	"context"
	"errors"
	"io"
	"strings"

	texttospeech "cloud.google.com/go/texttospeech/apiv1"
	pb "cloud.google.com/go/texttospeech/apiv1/texttospeechpb"
	"github.com/googleapis/gax-go/v2"

	"trunkline/internal/googleapi"
	"trunkline/media"
	"trunkline/tts"
)

// Google refuses a sentence of about 300 characters.
const maxInput = 280

// Synthesizer is safe for concurrent use.
type Synthesizer struct {
	config tts.Config
	client *googleapi.Lazy[texttospeech.Client]
}

// New returns a synthesiser, which connects and looks for credentials on first use.
func New(config tts.Config) *Synthesizer {
	config.URL = cmp.Or(config.URL, "https://texttospeech.googleapis.com")
	if config.Voice == "" {
		config.Voice = "Kore"
		if config.Model == "" {
			config.Voice = "en-US-Chirp3-HD-Kore"
		}
	}
	access := googleapi.Access{URL: config.URL, APIKey: config.APIKey, Credentials: config.Credentials}
	return &Synthesizer{config: config, client: googleapi.NewLazy(access, texttospeech.NewClient)}
}

// Close drops the connections.
func (s *Synthesizer) Close() error { return s.client.Close() }

// Identity implements [tts.Identifier].
func (s *Synthesizer) Identity(request tts.Request) string {
	return s.config.URL + " " + s.config.Model + " " + s.voice(request).Name
}

// voice fits the chosen voice to the request's language. A name such as
// en-GB-Neural2-A starts with its locale, and the request must give the same.
func (s *Synthesizer) voice(request tts.Request) *pb.VoiceSelectionParams {
	voice := &pb.VoiceSelectionParams{
		Name:         cmp.Or(request.Voices["google"], s.config.Voice),
		LanguageCode: googleapi.Locale(request.Language),
		ModelName:    s.config.Model,
	}
	parts := strings.SplitN(voice.Name, "-", 3)
	switch {
	case len(parts) < 3:
	case request.Language == "" || strings.HasPrefix(voice.LanguageCode, parts[0]+"-"):
		voice.LanguageCode = parts[0] + "-" + parts[1]
	case strings.HasPrefix(parts[2], "Chirp3"): // each of these speaks every language
		voice.Name = voice.LanguageCode + "-" + parts[2]
	default:
		voice.Name = ""
	}
	return voice
}

// Synthesize implements [tts.Synthesizer].
func (s *Synthesizer) Synthesize(ctx context.Context, request tts.Request, emit func(tts.Chunk)) error {
	client, err := s.client.Client(ctx)
	if err != nil {
		return err
	}
	c := clause{client: client, voice: s.voice(request), format: request.Format, emit: emit}
	say := c.whole
	if c.voice.ModelName != "" || strings.Contains(c.voice.Name, "Chirp3") {
		say = c.streamed
	}
	for text := range tts.Pieces(request.Text, maxInput) {
		if err := say(ctx, text); err != nil {
			return googleapi.CodeOnly(err)
		}
	}
	return nil
}

type clause struct {
	client *texttospeech.Client
	voice  *pb.VoiceSelectionParams
	format media.Format
	emit   func(tts.Chunk)
}

func (c clause) whole(ctx context.Context, text string) error {
	noRetries := gax.WithRetry(func() gax.Retryer { return nil }) // the next provider is quicker
	response, err := c.client.SynthesizeSpeech(ctx, &pb.SynthesizeSpeechRequest{
		Input:       &pb.SynthesisInput{InputSource: &pb.SynthesisInput_Text{Text: text}},
		Voice:       c.voice,
		AudioConfig: &pb.AudioConfig{AudioEncoding: pb.AudioEncoding_LINEAR16, SampleRateHertz: int32(c.format.Rate())},
	}, noRetries)
	if err != nil {
		return err
	}
	pcm, rate, err := media.DecodeWAV(response.AudioContent)
	if err != nil {
		return err
	}
	c.emit(tts.Chunk{Audio: c.format.FromPCM(pcm, rate)})
	return nil
}

// streamed opens a stream for each clause, because Google aborts one that has had no text for five seconds.
func (c clause) streamed(ctx context.Context, text string) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	call, err := c.client.StreamingSynthesize(ctx)
	if err != nil {
		return err
	}
	config := &pb.StreamingSynthesizeConfig{
		Voice:                c.voice,
		StreamingAudioConfig: &pb.StreamingAudioConfig{AudioEncoding: pb.AudioEncoding_PCM, SampleRateHertz: int32(c.format.Rate())},
	}
	input := &pb.StreamingSynthesisInput{InputSource: &pb.StreamingSynthesisInput_Text{Text: text}}
	err = errors.Join(
		call.Send(&pb.StreamingSynthesizeRequest{StreamingRequest: &pb.StreamingSynthesizeRequest_StreamingConfig{StreamingConfig: config}}),
		call.Send(&pb.StreamingSynthesizeRequest{StreamingRequest: &pb.StreamingSynthesizeRequest_Input{Input: input}}),
		call.CloseSend(),
	)
	if err != nil && !errors.Is(err, io.EOF) { // after io.EOF, Recv has the cause
		return err
	}
	return c.receive(call)
}

func (c clause) receive(call pb.TextToSpeech_StreamingSynthesizeClient) error {
	var raw []byte
	var pcm []int16
	for {
		response, err := call.Recv()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		raw = append(raw, response.AudioContent...)
		pcm = media.Linear16k.Decode(pcm[:0], raw)
		raw = raw[2*len(pcm):] // a chunk may end in the middle of a sample
		if len(pcm) > 0 {
			c.emit(tts.Chunk{Audio: c.format.Encode(nil, pcm)})
		}
	}
}
