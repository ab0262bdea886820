package consensus

import (
	"maps"
	"sync"
)

// Stats is what an engine has seen since it started.
type Stats struct {
	Peers   int
	Syncing bool // catching up by replay
	// MissedShares counts, by validator, the commits that lacked its share.
	MissedShares map[string]uint64
	// BadShares counts, by validator, the heights at which its share was rejected.
	BadShares         map[string]uint64
	RejectedProposals uint64
}

type stats struct {
	mu      sync.Mutex
	counts  Stats
	lastBad map[string]uint64
}

func newStats() *stats {
	return &stats{counts: Stats{MissedShares: map[string]uint64{}, BadShares: map[string]uint64{}}, lastBad: map[string]uint64{}}
}

func (s *stats) missedShare(validator string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.counts.MissedShares[validator]++
}

// badShare reports whether this is the validator's first at the height. Peers
// send a rejected vote again and again.
func (s *stats) badShare(validator string, height uint64) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.lastBad[validator] == height {
		return false
	}
	s.lastBad[validator] = height
	s.counts.BadShares[validator]++
	return true
}

func (s *stats) rejectedProposal() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.counts.RejectedProposals++
}

func (s *stats) snapshot() Stats {
	s.mu.Lock()
	defer s.mu.Unlock()
	counts := s.counts
	counts.MissedShares, counts.BadShares = maps.Clone(counts.MissedShares), maps.Clone(counts.BadShares)
	return counts
}
