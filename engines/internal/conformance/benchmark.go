package conformance

import (
	"cmp"
	"slices"
	"testing"
	"time"

	"github.com/parlor-chain/parlor/engines/game"
)

// Benchmark times the slowest move found in seeded play. Moves owed under a
// Duty are mostly hashing, and are timed apart.
func Benchmark(b *testing.B, s Subject) {
	const games = 20
	var listed, owed []turn
	for _, turn := range s.sample(b, games) {
		if turn.owed {
			owed = append(owed, turn)
		} else {
			listed = append(listed, turn)
		}
	}
	timeSlowest(b, s.Name(), s.Game, listed)
	if len(owed) > 0 {
		timeSlowest(b, s.Name()+"-secrets", s.Game, owed)
	}
}

func timeSlowest(b *testing.B, name string, g game.Game, turns []turn) {
	// A rough pass, then a careful one over its leaders, sees through noise.
	leaders := slowest(g, turns, 4, 64)
	worst := slowest(g, leaders, 500, 1)[0]
	b.Run(name, func(b *testing.B) {
		b.ReportAllocs()
		p, _ := fork(worst.position)
		for b.Loop() {
			copy(p.State, worst.position.State)
			if _, err := g.Apply(p, worst.move, worst.draw); err != nil {
				b.Fatal(err)
			}
		}
	})
}

// slowest returns the count turns whose best time for some repeats is longest.
func slowest(g game.Game, turns []turn, repeats, count int) []turn {
	type timed struct {
		turn turn
		best time.Duration
	}
	all := make([]timed, len(turns))
	for i, turn := range turns {
		all[i] = timed{turn, time.Hour}
		p, _ := fork(turn.position)
		for range 3 {
			start := time.Now()
			for range repeats {
				copy(p.State, turn.position.State)
				_, _ = g.Apply(p, turn.move, turn.draw) // it succeeded when recorded
			}
			all[i].best = min(all[i].best, time.Since(start))
		}
	}
	slices.SortFunc(all, func(a, b timed) int { return cmp.Compare(b.best, a.best) })
	leaders := make([]turn, min(count, len(all)))
	for i := range leaders {
		leaders[i] = all[i].turn
	}
	return leaders
}
