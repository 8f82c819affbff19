package cluster

import (
	"slices"
	"testing"
	"time"
)

func TestANodeIsDeadOnlyOnceItHasBeenAbsentForTheWholeGrace(t *testing.T) {
	d, start := detector{grace: graceTime}, time.Now()
	for look, c := range []struct{ absent, dead []int32 }{
		{absent: []int32{1, 2}},
		{absent: []int32{1}}, // 2 has reconnected
		{absent: []int32{1, 2}, dead: []int32{1}},
		{}, // this node was cut off itself, so the others get their grace again
		{absent: []int32{2}},
		{absent: []int32{2}},
		{absent: []int32{2}, dead: []int32{2}},
	} {
		if dead := d.observe(c.absent, start.Add(time.Duration(look)*lookEvery)); !slices.Equal(dead, c.dead) {
			t.Errorf("look %d: the dead are %v, want %v", look, dead, c.dead)
		}
	}
}
