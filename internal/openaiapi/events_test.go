package openaiapi

import (
	"bytes"
	"testing"
)

func TestAudioIsReadHoweverItsEventIsWritten(t *testing.T) {
	for _, message := range []string{
		`{"type":"response.output_audio.delta","delta":"//8A","item_id":"a"}`,
		`{"delta":"//8A","item_id":"a","type":"response.output_audio.delta"}`,
		`{"type": "response.output_audio.delta", "delta": "//8A", "item_id": "a"}`,
		`{"type":"response.output_audio.delta","delta":"\/\/8A","item_id":"a"}`,
	} {
		if e, err := DecodeEvent([]byte(message)); err != nil || !bytes.Equal(e.Audio, []byte{255, 255, 0}) || e.ItemID != "a" {
			t.Errorf("%s gives %+v and %v", message, e, err)
		}
	}
	if e, err := DecodeEvent([]byte(`{"type":"response.output_audio_transcript.delta","delta":"Good"}`)); err != nil || e.Delta != "Good" {
		t.Errorf("words give %+v and %v", e, err)
	}
}
