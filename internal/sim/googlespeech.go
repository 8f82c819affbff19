package sim

import (
	"cmp"
	"errors"
	"io"
	"regexp"
	"strings"
	"testing"
	"time"

	pb "cloud.google.com/go/speech/apiv2/speechpb"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/types/known/durationpb"

	"trunkline/media"
)

// GoogleRules are Speech-to-Text's time limits, which a test may shorten.
type GoogleRules struct {
	StreamLimit time.Duration // of audio; 5 min by default
	IdleLimit   time.Duration // 5 s by default
	// NoAlternatives refuses a request for more than one transcript, as a model without them may.
	NoAlternatives bool
}

// GoogleSpeech simulates Speech-to-Text v2's StreamingRecognize.
type GoogleSpeech struct {
	pb.UnimplementedSpeechServer
	Service
	rules GoogleRules
}

// NewGoogleSpeech starts a simulator.
func NewGoogleSpeech(t testing.TB, rules GoogleRules) *GoogleSpeech {
	g := &GoogleSpeech{rules: rules}
	g.serveGRPC(t, func(server *grpc.Server) { pb.RegisterSpeechServer(server, g) })
	return g
}

func invalid(problem string) error { return status.Error(codes.InvalidArgument, problem) }

func unavailable() error { return status.Error(codes.Unavailable, "The service is unavailable.") }

// StreamingRecognize implements the service.
func (g *GoogleSpeech) StreamingRecognize(call pb.Speech_StreamingRecognizeServer) error {
	if !g.admit(call.Context()) {
		return unavailable()
	}
	if metadata.ValueFromIncomingContext(call.Context(), "x-goog-api-key") != nil {
		return status.Error(codes.Unauthenticated, "API keys are not supported by this API.")
	}
	first, err := call.Recv()
	if err != nil {
		return err
	}
	format, err := g.configure(first)
	if err != nil {
		return err
	}
	e := ear{rate: format.Rate()}
	most := int(first.GetStreamingConfig().GetConfig().GetFeatures().GetMaxAlternatives())
	for left := cmp.Or(g.rules.StreamLimit, 5*time.Minute); left > 0; {
		audio, err := g.nextAudio(call)
		if errors.Is(err, io.EOF) {
			e.settle()
			return g.respond(call, e.words, nil, most)
		}
		if err != nil {
			return err
		}
		if err := g.hear(call, &e, format.Decode(nil, audio), most); err != nil {
			return err
		}
		left -= format.Duration(len(audio))
	}
	return status.Error(codes.Aborted, "Max duration of 5 minutes reached for stream.")
}

var (
	recognizerName = regexp.MustCompile(`^projects/[^/]+/locations/[^/]+/recognizers/_$`)
	locale         = regexp.MustCompile(`^[a-z]{2,3}-[A-Z]{2}$`)
)

func (g *GoogleSpeech) configure(first *pb.StreamingRecognizeRequest) (media.Format, error) {
	config := first.GetStreamingConfig().GetConfig()
	if !recognizerName.MatchString(first.Recognizer) || config.GetModel() == "" {
		return 0, invalid("The first message needs a recognizer and a config with a model.")
	}
	if len(config.LanguageCodes) != 1 || !locale.MatchString(config.LanguageCodes[0]) {
		return 0, invalid("The language is not supported.")
	}
	if most := config.GetFeatures().GetMaxAlternatives(); most < 0 || most > 30 || most > 1 && g.rules.NoAlternatives {
		return 0, invalid("The number of alternatives is not supported.")
	}
	var hints []string
	for _, set := range config.GetAdaptation().GetPhraseSets() {
		for _, phrase := range set.GetInlinePhraseSet().GetPhrases() {
			hints = append(hints, phrase.Value)
			if len(phrase.Value) > 100 || phrase.Boost < 0 || phrase.Boost > 20 || len(hints) > 1000 {
				return 0, invalid("The phrase set is over a limit.")
			}
		}
	}
	if config.Model == "telephony" && config.Adaptation != nil {
		return 0, invalid("Recognizer does not support feature: speech_adaptation_boost")
	}
	g.setHints(hints)
	decoding := config.GetExplicitDecodingConfig()
	format, known := map[string]media.Format{"MULAW": media.ULaw, "ALAW": media.ALaw, "LINEAR16": media.Linear16k}[decoding.GetEncoding().String()]
	if !known || int(decoding.SampleRateHertz) != format.Rate() || decoding.AudioChannelCount != 1 {
		return 0, invalid("Headerless audio needs an encoding, a rate and a channel count.")
	}
	return format, nil
}

func (g *GoogleSpeech) nextAudio(call pb.Speech_StreamingRecognizeServer) ([]byte, error) {
	var request *pb.StreamingRecognizeRequest
	received := make(chan error, 1)
	go func() { // it ends with the call
		var err error
		request, err = call.Recv()
		received <- err
	}()
	select {
	case <-time.After(cmp.Or(g.rules.IdleLimit, 5*time.Second)):
		return nil, status.Error(codes.Aborted, "Stream timed out after receiving no more client requests.")
	case err := <-received:
		if size := len(request.GetAudio()); err == nil && (size == 0 || size > 15_000) {
			err = invalid("Later messages hold audio only, of at most 15,000 bytes.")
		}
		return request.GetAudio(), err
	}
}

// hear makes every two words final as it goes.
func (g *GoogleSpeech) hear(call pb.Speech_StreamingRecognizeServer, e *ear, pcm []int16, most int) error {
	before := len(e.words)
	e.write(pcm)
	if len(e.words) == before {
		return nil
	}
	settled := len(e.words) &^ 1
	final := e.words[:settled]
	e.words = e.words[settled:]
	if err := g.respond(call, final, e.words, most); err != nil || !g.failing(Cut) {
		return err
	}
	return unavailable()
}

// respond gives a final result a second transcript, in capitals, if the most that were asked for allows it.
func (g *GoogleSpeech) respond(call pb.Speech_StreamingRecognizeServer, final, interim []word, most int) error {
	response := new(pb.StreamingRecognizeResponse)
	for i, words := range [][]word{final, interim} {
		if len(words) > 0 {
			response.Results = append(response.Results, &pb.StreamingRecognitionResult{
				Alternatives:    []*pb.SpeechRecognitionAlternative{{Transcript: " " + textOf(words)}},
				IsFinal:         i == 0,
				ResultEndOffset: durationpb.New(words[len(words)-1].end),
			})
		}
	}
	if len(final) > 0 && most > 1 {
		result := response.Results[0]
		result.Alternatives = append(result.Alternatives, &pb.SpeechRecognitionAlternative{Transcript: " " + strings.ToUpper(textOf(final))})
	}
	if len(response.Results) == 0 || g.failing(Empty) {
		return nil
	}
	return call.Send(response)
}
