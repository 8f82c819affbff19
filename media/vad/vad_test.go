package vad

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"os/exec"
	"runtime"
	"slices"
	"testing"
	"time"

	"trunkline/internal/models/modelstest"
	"trunkline/internal/onnx"
	"trunkline/media"
)

func newDetector(t testing.TB) *Detector {
	t.Helper()
	d, err := New(t.Context(), modelstest.Open(t))
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func start(t testing.TB, d *Detector) {
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan error)
	go func() { done <- d.Run(ctx) }()
	t.Cleanup(func() {
		cancel()
		if err := <-done; err != nil {
			t.Error(err)
		}
	})
}

// speech returns 1.6 s of a recorded voice, from Debian's asterisk-core-sounds-en-wav.
func speech(t testing.TB, rate int) []int16 {
	t.Helper()
	const prompt = "/usr/share/asterisk/sounds/en_US_f_Allison/demo-congrats.wav"
	raw, err := exec.Command("sox", prompt, "-r", fmt.Sprint(rate), "-t", "s16", "-", "trim", "0", "1.6").Output()
	if err != nil {
		t.Fatal(err)
	}
	return media.Linear16k.Decode(nil, raw)
}

func scan(t testing.TB, d *Detector, pcm []int16, rate int) []float32 {
	t.Helper()
	probabilities, err := d.Scan(t.Context(), pcm, rate)
	if err != nil {
		t.Fatal(err)
	}
	return probabilities
}

func await(s *Stream, n int) (results []float32) {
	for len(results) < n {
		if p, ok := s.Next(); ok {
			results = append(results, p)
		} else {
			time.Sleep(200 * time.Microsecond)
		}
	}
	return results
}

func alike(a, b []float32) bool {
	return slices.EqualFunc(a, b, func(x, y float32) bool { return math.Abs(float64(x-y)) < 1e-4 })
}

func TestSpeechIsToldFromNoise(t *testing.T) {
	d := newDetector(t)
	random := rand.New(rand.NewPCG(1, 1))
	for _, rate := range []int{8000, 16000} {
		noise := make([]int16, rate)
		for i := range noise {
			noise[i] = int16(random.NormFloat64() * 1000)
		}
		if p := slices.Max(scan(t, d, noise, rate)); p > 0.4 {
			t.Errorf("%d Hz: noise reaches %.2f", rate, p)
		}
		voiced := slices.Sorted(slices.Values(scan(t, d, speech(t, rate), rate)))
		if median := voiced[len(voiced)/2]; median < 0.9 {
			t.Errorf("%d Hz: the median for speech is %.2f", rate, median)
		}
	}
}

func TestResultsAreThoseOfThePublishedModel(t *testing.T) {
	lib := modelstest.Open(t)
	model, err := lib.Silero(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	published, err := lib.Parse(model)
	if err != nil {
		t.Fatal(err)
	}
	for _, rate := range []int{8000, 16000} {
		pcm, window := speech(t, rate), windowSamples(rate)
		size := window + window/contextShare
		samples, state := make([]float32, size-window), make([]float32, 2*stateSize)
		for _, sample := range pcm {
			samples = append(samples, float32(sample)/32768)
		}
		var want []float32
		for ; len(samples) >= size; samples = samples[window:] {
			inputs := []onnx.Tensor{onnx.Floats("input", samples, 1, size), onnx.Floats("state", state, 2, 1, stateSize), onnx.Ints("sr", []int64{int64(rate)})}
			out, err := published.Run(t.Context(), 0, inputs, []string{"output", "stateN"})
			if err != nil {
				t.Fatal(err)
			}
			want = append(want, out.Tensors[0].Floats()[0])
			copy(state, out.Tensors[1].Floats())
			out.Release()
		}
		if got := scan(t, newDetector(t), pcm, rate); !alike(got, want) {
			t.Errorf("%d Hz: got %v, want %v", rate, got, want)
		}
	}
}

func TestBatchedStreamsGiveWhatEachWouldAlone(t *testing.T) {
	d := newDetector(t)
	type call struct {
		stream *Stream
		pcm    []int16
		want   []float32
	}
	recordings := map[int][]int16{8000: speech(t, 8000), 16000: speech(t, 16000)}
	var calls []call
	for i := range 2*maxBatch + 10 {
		rate := 8000 << (i % 2)
		pcm := recordings[rate][i*50:][:10*windowSamples(rate)]
		calls = append(calls, call{d.Open(rate), pcm, scan(t, d, pcm, rate)})
	}
	for round := range 2 {
		for _, c := range calls {
			for frame := range slices.Chunk(c.pcm, 160) {
				c.stream.Write(frame)
			}
		}
		if round == 0 {
			start(t, d)
		}
		for i, c := range calls {
			if got := await(c.stream, len(c.want)); !alike(got, c.want) {
				t.Fatalf("round %d, call %d: got %v, want %v", round, i, got, c.want)
			}
			c.stream.Write(c.pcm[:700])
			c.stream.Reset()
		}
	}
	if d.Dropped() != 0 {
		t.Errorf("dropped %d windows", d.Dropped())
	}
}

func TestStreamsFillOneWorkerAndThenSpreadOverAll(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(3))
	d, pcm := newDetector(t), speech(t, 8000)[4000:][:2*256]
	var streams []*Stream
	for _, want := range [][]int64{{streamsPerWorker, 1, 0}, {streamsPerWorker + 5, streamsPerWorker + 5, streamsPerWorker + 5}} {
		for int64(len(streams)) < want[0]+want[1]+want[2] {
			streams = append(streams, d.Open(8000))
		}
		for i, w := range d.workers {
			if got := w.streams.Load(); got != want[i] {
				t.Errorf("worker %d has %d of %d streams", i, got, len(streams))
			}
		}
	}
	start(t, d)
	want := scan(t, d, pcm, 8000)
	for _, s := range streams {
		s.Write(pcm)
	}
	for i, s := range streams {
		if got := await(s, 2); !alike(got, want) {
			t.Fatalf("stream %d: got %v, want %v", i, got, want)
		}
	}
}

func TestALateWorkerDropsAndCounts(t *testing.T) {
	d := newDetector(t)
	s := d.Open(8000)
	pcm := speech(t, 8000)[:40*256]
	s.Write(pcm)
	start(t, d)
	want := scan(t, d, pcm[(slots-maxBacklog)*256:slots*256], 8000)
	if got := await(s, maxBacklog); !alike(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if d.Dropped() != 40-maxBacklog {
		t.Errorf("dropped %d windows, want %d", d.Dropped(), 40-maxBacklog)
	}
}

func TestUnreadResultsGiveWayToNewOnes(t *testing.T) {
	d := newDetector(t)
	start(t, d)
	s := d.Open(8000)
	pcm := speech(t, 8000)[:40*256]
	for window := range slices.Chunk(pcm, 256) {
		s.Write(window)
		for s.judged.Load() != s.written.Load() {
			time.Sleep(200 * time.Microsecond)
		}
	}
	if got, want := await(s, slots), scan(t, d, pcm, 8000)[40-slots:]; !alike(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestTheClocksSideDoesNotAllocate(t *testing.T) {
	s := newDetector(t).Open(8000)
	frame := make([]int16, 320)
	if n := testing.AllocsPerRun(100, func() { s.Write(frame); s.Next(); s.Reset() }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func BenchmarkWindow(b *testing.B) {
	d := newDetector(b)
	pcm := speech(b, 8000)[4000:][:256]
	for _, size := range []int{1, 4, 16, 32, maxBatch} {
		b.Run(fmt.Sprint("batch of ", size), func(b *testing.B) {
			batch := d.newBatch(8000, size)
			defer batch.release()
			memories := make([]memory, size)
			before := modelstest.CPU(b)
			for b.Loop() {
				for i := range memories {
					batch.add(pcm, &memories[i])
				}
				if _, err := batch.run(); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric((modelstest.CPU(b)-before).Seconds()*1e6/float64(b.N*size), "cpu-µs/window")
		})
	}
}
