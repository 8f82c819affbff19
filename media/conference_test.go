package media

import "testing"

func TestAConferenceFollowsItsRoutesBetweenFormats(t *testing.T) {
	caller, operator, supervisor := newCall(t, PCMU, nil), newCall(t, G722, nil), newCall(t, PCMA, nil)
	defer Conference(Route{From: caller.b, To: operator.b, Keys: true}, Route{From: operator.b, To: caller.b, Keys: true},
		Route{From: caller.b, To: supervisor.b}, Route{From: supervisor.b, To: operator.b})()
	run := func(ticks int) {
		for range ticks {
			caller.run(1)
			operator.run(1)
			supervisor.run(1)
		}
	}
	operator.near.say = operator.a.Format().FromPCM(sine(700, 8000, 8000, 8000), 8000)
	supervisor.near.say = supervisor.a.Format().FromPCM(sine(1100, 8000, 8000, 8000), 8000)
	run(50)
	for end, hz := range map[*call]float64{caller: 700, operator: 1100} {
		format := end.a.Format()
		assertPitch(t, format.Decode(nil, end.near.heard[10*format.FrameBytes():]), format.Rate(), hz, 75)
	}
	caller.a.Press('5')
	supervisor.a.Press('9')
	run(30)
	if operator.near.keys != "5" || caller.near.keys != "" || supervisor.near.keys != "" {
		t.Errorf("the operator got the keys %q, the caller %q and the supervisor %q", operator.near.keys, caller.near.keys, supervisor.near.keys)
	}
	if !isQuiet(ALaw.Decode(nil, supervisor.near.heard)) {
		t.Error("the supervisor heard a key, or a line that has no route to them")
	}
}

func TestASeatAddsItsRoutesAndClips(t *testing.T) {
	s, out := newSeat(Linear16k), make([]byte, Linear16k.FrameBytes())
	for range 2 {
		pcm := make([]int16, Linear16k.FrameSamples())
		pcm[0], pcm[1], pcm[2] = 1000, 30000, -30000
		queue := newBridgeQueue(Linear16k, Linear16k)
		queue.push(&Frame{PCM: pcm, Data: Linear16k.Encode(nil, pcm)}, false)
		s.inbound = append(s.inbound, queue)
	}
	s.Speak(out)
	if got := [3]int16(Linear16k.Decode(nil, out)); got != [3]int16{2000, 32767, -32768} {
		t.Errorf("the sum begins %v", got)
	}
	if allocations := testing.AllocsPerRun(10, func() { s.Speak(out) }); allocations != 0 {
		t.Errorf("a tick allocates %v times", allocations)
	}
}
