package engines_test

import (
	"testing"

	"github.com/parlor-chain/parlor/engines"
	"github.com/parlor-chain/parlor/engines/internal/conformance"
)

// subjects lists every registered game, with the help that a few of them need.
func subjects() []conformance.Subject {
	var all []conformance.Subject
	for _, g := range engines.All() {
		switch g.Info().Name {
		case "checkers":
			all = append(all, conformance.Subject{Game: g, Paths: true})
		default:
			all = append(all, conformance.Subject{Game: g})
		}
	}
	return all
}

func TestConformance(t *testing.T) {
	for _, s := range subjects() {
		t.Run(s.Name(), func(t *testing.T) { conformance.Run(t, s) })
	}
}

func FuzzGames(f *testing.F) { conformance.Fuzz(f, subjects()) }

func BenchmarkWorstMove(b *testing.B) {
	for _, s := range subjects() {
		conformance.Benchmark(b, s)
	}
}
