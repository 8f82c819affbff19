package doctor

import (
	"context"
	"io"

	"trunkline/stt"
	"trunkline/tts"
)

const embedded = "embedded"

// openRecognizer returns a chain of one provider that is ready for use, and the function that closes it.
func (d doctor) openRecognizer(ctx context.Context, c stt.Config) (*stt.Chain, func(), error) {
	recognizer, err := d.NewRecognizer(ctx, c)
	if err != nil {
		return nil, nil, err
	}
	chain := stt.NewChain(d.Log, stt.Provider{Name: c.Provider, Recognizer: recognizer, Timeout: c.Timeout})
	return opened(chain, recognizer, chain.Prepare(ctx))
}

// openVoice is openRecognizer for a voice.
func (d doctor) openVoice(ctx context.Context, c tts.Config) (*tts.Chain, func(), error) {
	synthesizer, err := d.NewSynthesizer(ctx, c)
	if err != nil {
		return nil, nil, err
	}
	chain := tts.NewChain(d.Log, tts.Provider{Name: c.Provider, Synthesizer: synthesizer, Timeout: c.Timeout})
	return opened(chain, synthesizer, chain.Prepare(ctx, tts.Request{}))
}

// opened closes the provider at once if preparing it has failed.
func opened[Chain any](chain *Chain, provider any, err error) (*Chain, func(), error) {
	closeProvider := func() {
		if closer, ok := provider.(io.Closer); ok {
			closer.Close()
		}
	}
	if err != nil {
		closeProvider()
		return nil, nil, err
	}
	return chain, closeProvider, nil
}
