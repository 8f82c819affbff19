package onnx_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"trunkline/internal/models/modelstest"
	"trunkline/internal/onnx"
)

func silero(t *testing.T) *onnx.Session {
	t.Helper()
	lib := modelstest.Open(t)
	model, err := lib.Silero(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	session, err := lib.Parse(model)
	if err != nil {
		t.Fatal(err)
	}
	return session
}

func silence(rows int) []onnx.Tensor {
	return []onnx.Tensor{
		onnx.Floats("input", make([]float32, rows*288), rows, 288),
		onnx.Floats("state", make([]float32, 2*rows*128), 2, rows, 128),
		onnx.Ints("sr", []int64{8000}),
	}
}

func TestAnOutputCanBeTheNextInput(t *testing.T) {
	session, inputs := silero(t), silence(3)
	var probabilities []float32
	for range 2 {
		out, err := session.Run(t.Context(), 1, inputs, []string{"output", "stateN"})
		if err != nil {
			t.Fatal(err)
		}
		defer out.Release()
		if state := out.Tensors[1]; !slices.Equal(state.Shape, []int64{2, 3, 128}) || len(state.Floats()) != 768 {
			t.Errorf("the state has shape %v", state.Shape)
		}
		inputs[1] = out.Tensors[1].As("state")
		probabilities = append(probabilities, out.Tensors[0].Floats()[0])
	}
	if probabilities[0] == probabilities[1] || slices.Max(probabilities) > 0.2 {
		t.Errorf("silence gave %v", probabilities)
	}
}

func TestWrongInputsAreErrors(t *testing.T) {
	for name, wrong := range map[string]onnx.Tensor{
		"name":      silence(1)[0].As("audio"),
		"type":      onnx.Bool("input", true),
		"too short": onnx.Floats("input", make([]float32, 10), 1, 288),
	} {
		inputs := silence(1)
		inputs[0] = wrong
		if _, err := silero(t).Run(t.Context(), 0, inputs, []string{"output"}); err == nil {
			t.Errorf("%s: no error", name)
		}
	}
}

func TestARunEndsWithItsContext(t *testing.T) {
	session, inputs := silero(t), silence(20_000)
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Millisecond)
	defer cancel()
	if _, err := session.Run(ctx, 0, inputs, []string{"output"}); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}

func TestACorruptModelIsAnOrdinaryError(t *testing.T) {
	path := filepath.Join(t.TempDir(), "voice.onnx")
	if err := os.WriteFile(path, []byte("not a model"), 0o644); err != nil {
		t.Fatal(err)
	}
	if _, err := modelstest.Open(t).SessionAt(t.Context(), path); err == nil || !strings.Contains(err.Error(), path+" is not a usable") {
		t.Errorf("got %v", err)
	}
}
