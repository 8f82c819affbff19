package sim

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	pb "cloud.google.com/go/texttospeech/apiv1/texttospeechpb"
	"google.golang.org/grpc"

	"trunkline/media"
)

// GoogleVoice simulates Text-to-Speech, unary and streamed.
type GoogleVoice struct {
	pb.UnimplementedTextToSpeechServer
	Service
}

// NewGoogleVoice starts a simulator.
func NewGoogleVoice(t testing.TB) *GoogleVoice {
	g := new(GoogleVoice)
	g.serveGRPC(t, func(server *grpc.Server) { pb.RegisterTextToSpeechServer(server, g) })
	return g
}

// SynthesizeSpeech implements the service.
func (g *GoogleVoice) SynthesizeSpeech(ctx context.Context, request *pb.SynthesizeSpeechRequest) (*pb.SynthesizeSpeechResponse, error) {
	if !g.admit(ctx) || g.failing(Cut) {
		return nil, unavailable()
	}
	if g.failing(Flood) { // a part of one is enough, since gRPC reads a message's length first
		return &pb.SynthesizeSpeechResponse{AudioContent: make([]byte, FloodBytes/40)}, nil
	}
	if request.GetAudioConfig().GetAudioEncoding() != pb.AudioEncoding_LINEAR16 {
		return nil, invalid("Unsupported audio encoding.")
	}
	rate := int(cmp.Or(request.AudioConfig.SampleRateHertz, 24000))
	audio, err := g.say(request.Voice, request.GetInput().GetText(), rate)
	return &pb.SynthesizeSpeechResponse{AudioContent: media.EncodeWAV(media.Linear16k.Decode(nil, audio), rate, 1)}, err
}

// StreamingSynthesize implements the service.
func (g *GoogleVoice) StreamingSynthesize(call pb.TextToSpeech_StreamingSynthesizeServer) error {
	if !g.admit(call.Context()) {
		return unavailable()
	}
	first, err := call.Recv()
	if err != nil {
		return err
	}
	voice, audioConfig := first.GetStreamingConfig().GetVoice(), first.GetStreamingConfig().GetStreamingAudioConfig()
	if audioConfig.GetAudioEncoding() != pb.AudioEncoding_PCM {
		return invalid("Unsupported audio encoding.")
	}
	if voice.GetModelName() == "" && !strings.Contains(voice.GetName(), "Chirp3-HD") {
		return invalid("This voice cannot stream.")
	}
	text, err := readInputs(call)
	if err != nil {
		return err
	}
	audio, err := g.say(voice, text, int(cmp.Or(audioConfig.SampleRateHertz, 24000)))
	for chunk := range slices.Chunk(audio, oddChunk) {
		err = errors.Join(err, call.Send(&pb.StreamingSynthesizeResponse{AudioContent: chunk}))
		if g.failing(Cut) {
			return unavailable()
		}
	}
	return err
}

// oddChunk splits samples between chunks, as the services do.
const oddChunk = 4001

func readInputs(call pb.TextToSpeech_StreamingSynthesizeServer) (string, error) {
	for text := ""; ; {
		request, err := call.Recv()
		if errors.Is(err, io.EOF) {
			return text, nil
		}
		if err != nil {
			return "", err
		}
		text += request.GetInput().GetText()
	}
}

func (g *GoogleVoice) say(voice *pb.VoiceSelectionParams, text string, rate int) ([]byte, error) {
	language := voice.GetLanguageCode()
	if !locale.MatchString(language) || (strings.Contains(voice.Name, "-") && !strings.HasPrefix(voice.Name, language)) {
		return nil, invalid("The voice does not match the language code.")
	}
	if text == "" || len(text) > 5000 {
		return nil, invalid("The input must hold 1 to 5000 bytes.")
	}
	for sentence := range strings.SplitSeq(text, ". ") {
		if len(sentence) > 300 {
			return nil, invalid("This request contains sentences that are too long: " + sentence)
		}
	}
	if g.failing(Empty) {
		return nil, nil
	}
	return speakPadded(rate, text), nil
}
