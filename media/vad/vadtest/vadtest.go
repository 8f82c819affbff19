// Package vadtest runs the real voice detector in tests.
package vadtest

import (
	"testing"
	"testing/synctest"

	"trunkline/internal/models/modelstest"
	"trunkline/media/vad"
)

// InVirtualTime runs a test in a synctest bubble, beside a detector.
func InVirtualTime(t *testing.T, test func(*testing.T, *vad.Detector)) {
	library := modelstest.Open(t)
	if _, err := library.Silero(t.Context()); err != nil { // a download cannot wait in the bubble
		t.Fatal(err)
	}
	synctest.Test(t, func(t *testing.T) {
		detector, err := vad.New(t.Context(), library)
		if err != nil {
			t.Fatal(err)
		}
		go detector.Run(t.Context()) //nolint:errcheck // a fault shows as speech not heard
		test(t, detector)
	})
}
