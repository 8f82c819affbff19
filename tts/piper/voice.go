package piper

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path"
	"regexp"
	"strings"

	"trunkline/internal/models"
	"trunkline/internal/onnx"
)

const defaultVoice = "en_US-kristin-medium"

// hubName matches the hub's names for voices: language_REGION-speaker-quality.
var hubName = regexp.MustCompile(`^(([a-z]{2,3})_[A-Z]{2})-([\pL\d_]+)-(x_low|low|medium|high)$`)

// voice is a loaded model, with the settings from the JSON file beside it.
type voice struct {
	session *onnx.Session
	settings
}

type settings struct {
	Audio struct {
		Rate int `json:"sample_rate"`
	} `json:"audio"`
	Espeak struct {
		Voice string `json:"voice"`
	} `json:"espeak"`
	Language struct {
		Code string `json:"code"`
	} `json:"language"`
	Inference struct {
		Noise      float32 `json:"noise_scale"`
		Length     float32 `json:"length_scale"`
		WidthNoise float32 `json:"noise_w"`
	} `json:"inference"`
	PhonemeType string             `json:"phoneme_type"`
	IDs         map[string][]int64 `json:"phoneme_id_map"`
	Speakers    int                `json:"num_speakers"`
}

// IsFile reports whether a voice's name is the path of a model on this machine.
func IsFile(name string) bool { return strings.HasSuffix(name, ".onnx") }

// languageOf returns the language of a voice, without downloading it.
func languageOf(name string) (string, error) {
	if IsFile(name) {
		s, err := readSettings(name + ".json")
		return s.language(), err
	}
	if match := hubName.FindStringSubmatch(name); match != nil {
		return match[1], nil
	}
	return "", fmt.Errorf("%q is not a Piper voice; give a name such as %s, or the path of an .onnx file", name, defaultVoice)
}

func loadVoice(ctx context.Context, lib *models.Library, name string) (*voice, error) {
	if _, err := languageOf(name); err != nil {
		return nil, err
	}
	v := &voice{}
	var err error
	if IsFile(name) {
		v.settings, err = readSettings(name + ".json")
		if err != nil {
			return nil, err
		}
		v.session, err = lib.SessionAt(ctx, name)
		return v, err
	}
	model, description := hubFiles(name)
	settingsPath, err := lib.Fetch(ctx, description)
	if err != nil {
		return nil, err
	}
	v.settings, err = readSettings(settingsPath)
	if err != nil {
		return nil, err
	}
	v.session, err = lib.Session(ctx, model)
	return v, err
}

func hubFiles(name string) (model, description models.File) {
	match := hubName.FindStringSubmatch(name)
	model = models.File{
		Repo: "rhasspy/piper-voices", Revision: "787e2bde51f316fdd6727dbe37b765f37c766413",
		Path: path.Join(match[2], match[1], match[3], match[4], name+".onnx"),
	}
	description = model
	description.Path += ".json"
	if name == defaultVoice {
		model.SHA256 = "5849957f929cbf720c258f8458692d6103fff2f0e3d3b19c8259474bb06a18d4"
		description.SHA256 = "5681426d4aead22195de70531eeeeddb46493cfaffc5764b2ea3db73428b651c"
	}
	return model, description
}

func readSettings(file string) (settings, error) {
	var s settings
	s.Inference.Noise, s.Inference.Length, s.Inference.WidthNoise = 0.667, 1, 0.8
	data, err := os.ReadFile(file)
	if err != nil {
		return s, fmt.Errorf("a Piper voice needs its .onnx.json file beside the model: %w", err)
	}
	if err := json.Unmarshal(data, &s); err != nil {
		return s, fmt.Errorf("%s is damaged; replace it with a whole copy: %w", file, err)
	}
	if s.Audio.Rate < 8000 || s.Audio.Rate > 96000 || s.Espeak.Voice == "" || len(s.IDs) == 0 {
		return s, fmt.Errorf("%s does not describe a Piper voice: it needs audio.sample_rate, espeak.voice and phoneme_id_map", file)
	}
	if s.PhonemeType != "" && !strings.HasSuffix(strings.ToLower(s.PhonemeType), "espeak") {
		return s, fmt.Errorf("%s has phoneme_type %q; choose a voice that uses espeak", file, s.PhonemeType)
	}
	return s, nil
}

func (s settings) language() string {
	if s.Language.Code != "" {
		return s.Language.Code
	}
	return s.Espeak.Voice
}

// inputs returns the model's inputs for phonemes, spelt ^ _ p _ p _ ... $.
func (s settings) inputs(phonemes string) []onnx.Tensor {
	var ids []int64
	for _, phoneme := range "^" + phonemes {
		if known, ok := s.IDs[string(phoneme)]; ok {
			ids = append(append(ids, known...), s.IDs["_"]...)
		}
	}
	ids = append(ids, s.IDs["$"]...)
	inputs := []onnx.Tensor{
		onnx.Ints("input", ids, 1, len(ids)),
		onnx.Ints("input_lengths", []int64{int64(len(ids))}, 1),
		onnx.Floats("scales", []float32{s.Inference.Noise, s.Inference.Length, s.Inference.WidthNoise}, 3),
	}
	if s.Speakers > 1 {
		inputs = append(inputs, onnx.Ints("sid", []int64{0}, 1))
	}
	return inputs
}
