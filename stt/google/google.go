// Package google recognises speech with Google Cloud Speech-to-Text v2.
//
// The only way to make Google settle its words is to half-close a gRPC stream,
// so an utterance is a row of segments, one for each stretch between flushes.
// A segment has two goroutines while it runs, and an idle call has none.
package google

import (
	"cmp"
	"context"
	"sync"
	"time"

	speech "cloud.google.com/go/speech/apiv2"
	"cloud.google.com/go/speech/apiv2/speechpb"

	"trunkline/internal/googleapi"
	"trunkline/media"
	"trunkline/stt"
	"trunkline/stt/internal/stretch"
)

// Recognizer shares a few connections among all calls.
type Recognizer struct {
	name, model string
	client      *googleapi.Lazy[speech.Client]
	// Google ends a stream at five minutes, and after five to ten seconds without audio.
	rotateAfter, idleAfter time.Duration
	// hintsRefused holds, by language, when Google last refused a request for its hints.
	hintsRefused sync.Map
}

// New returns a recogniser, which connects and looks for credentials on first use. Speech-to-Text v2 takes no API key.
func New(config stt.Config) *Recognizer {
	location := cmp.Or(config.Location, "global")
	host := "speech.googleapis.com"
	if location != "global" {
		host = location + "-" + host
	}
	access := googleapi.Access{URL: cmp.Or(config.URL, "https://"+host), Credentials: config.Credentials}
	return &Recognizer{
		name:        "projects/" + config.Project + "/locations/" + location + "/recognizers/_",
		model:       cmp.Or(config.Model, "telephony"),
		client:      googleapi.NewLazy(access, speech.NewClient),
		rotateAfter: 4 * time.Minute,
		idleAfter:   3 * time.Second,
	}
}

// Pause is longer than the closure of a consonant, because a flush cuts the audio in two.
func (*Recognizer) Pause() time.Duration { return 200 * time.Millisecond }

// Open implements [stt.Recognizer].
func (r *Recognizer) Open(ctx context.Context, options stt.Options, report func(stt.Result)) (stt.Stream, error) {
	client, err := r.client.Client(ctx)
	if err != nil {
		return nil, err
	}
	stream := stretch.NewStream(func(_ context.Context, s *stretch.Stretch) error {
		g := &segment{Stretch: s, recognizer: r, client: client, options: options, hints: r.hints(options, s.Expect), alternatives: s.Expect.Alternatives}
		return g.run(s.Context())
	}, report)
	stream.IdleAfter = r.idleAfter
	return stream, nil
}

// Close drops the connections.
func (r *Recognizer) Close() error { return r.client.Close() }

// hints returns none for a while after Google has refused them. Which models take hints varies by language.
func (r *Recognizer) hints(options stt.Options, expect stt.Expect) []string {
	if refused, ok := r.hintsRefused.Load(options.Language); ok && time.Since(refused.(time.Time)) < time.Hour {
		return nil
	}
	return expect.Hints(500, 20_000, options)
}

func (r *Recognizer) firstRequest(options stt.Options, hints []string, alternatives bool) *speechpb.StreamingRecognizeRequest {
	encodings := [...]speechpb.ExplicitDecodingConfig_AudioEncoding{
		media.ULaw:      speechpb.ExplicitDecodingConfig_MULAW,
		media.ALaw:      speechpb.ExplicitDecodingConfig_ALAW,
		media.Linear16k: speechpb.ExplicitDecodingConfig_LINEAR16,
	}
	decoding := &speechpb.ExplicitDecodingConfig{
		Encoding:          encodings[options.Format],
		SampleRateHertz:   int32(options.Format.Rate()),
		AudioChannelCount: 1,
	}
	config := &speechpb.StreamingRecognitionConfig{
		Config: &speechpb.RecognitionConfig{
			Model:          r.model,
			LanguageCodes:  []string{googleapi.Locale(options.Language)},
			DecodingConfig: &speechpb.RecognitionConfig_ExplicitDecodingConfig{ExplicitDecodingConfig: decoding},
			Adaptation:     adaptation(hints),
		},
		StreamingFeatures: &speechpb.StreamingRecognitionFeatures{InterimResults: true},
	}
	if alternatives {
		config.Config.Features = &speechpb.RecognitionFeatures{MaxAlternatives: int32(1 + len(stt.Alternatives{}))}
	}
	return &speechpb.StreamingRecognizeRequest{
		Recognizer:       r.name,
		StreamingRequest: &speechpb.StreamingRecognizeRequest_StreamingConfig{StreamingConfig: config},
	}
}

func adaptation(hints []string) *speechpb.SpeechAdaptation {
	if len(hints) == 0 {
		return nil
	}
	set := new(speechpb.PhraseSet)
	for _, hint := range hints {
		set.Phrases = append(set.Phrases, &speechpb.PhraseSet_Phrase{Value: hint, Boost: 10}) // of 0 to 20
	}
	return &speechpb.SpeechAdaptation{PhraseSets: []*speechpb.SpeechAdaptation_AdaptationPhraseSet{
		{Value: &speechpb.SpeechAdaptation_AdaptationPhraseSet_InlinePhraseSet{InlinePhraseSet: set}},
	}}
}
