package consensus

import (
	"maps"
	"math/bits"
	"sync"
	"time"

	"github.com/parlor-chain/parlor/internal/network/health"
)

// RecordBlocks is how many blocks a Record covers.
const RecordBlocks = 10

// Stats is what an engine has seen since it started.
type Stats struct {
	Peers   int
	Syncing bool // catching up by replay
	// CommittedAt is when this node last committed a block, or else when it started.
	CommittedAt time.Time
	// Records says, by validator, which blocks were committed without its vote.
	Records map[string]Record
	// MissedShares counts, by validator, the seeds for which its share never came.
	MissedShares map[string]uint64
	// BadShares counts, by validator, the heights at which it sent a bad share.
	BadShares         map[string]uint64
	RejectedProposals uint64
	// DoubleVotes counts, by validator, the committed evidence that it voted twice.
	DoubleVotes map[string]uint64
	// DoubleVotedAt is the chain's time at each validator's latest.
	DoubleVotedAt map[string]time.Time
	// Problem is why the node is not following the chain as it should, or else zero.
	Problem health.Check
}

// Record is how a validator has been voting.
type Record struct {
	Missed uint64 // in all
	Seen   int    // how many of its latest blocks are known, up to RecordBlocks
	recent uint   // a bit for each of those that it missed
}

// With is the record after one more block.
func (r Record) With(signed bool) Record {
	r.Seen, r.recent = min(r.Seen+1, RecordBlocks), (r.recent<<1)%(1<<RecordBlocks)
	if !signed {
		r.Missed++
		r.recent |= 1
	}
	return r
}

// Signed is how many of the blocks seen have its vote.
func (r Record) Signed() int { return r.Seen - bits.OnesCount(r.recent) }

type stats struct {
	mu      sync.Mutex
	counts  Stats
	lastBad map[string]uint64
}

func newStats() *stats {
	counts := Stats{
		CommittedAt: time.Now(), Records: map[string]Record{}, MissedShares: map[string]uint64{}, BadShares: map[string]uint64{},
		DoubleVotes: map[string]uint64{}, DoubleVotedAt: map[string]time.Time{},
	}
	return &stats{counts: counts, lastBad: map[string]uint64{}}
}

func (s *stats) vote(validator string, signed bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.counts.Records[validator] = s.counts.Records[validator].With(signed)
}

func (s *stats) missedShare(validator string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.counts.MissedShares[validator]++
}

// badShare reports whether this is the validator's first at the height.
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

func (s *stats) doubleVote(validator string, at time.Time) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.counts.DoubleVotes[validator]++
	if at.After(s.counts.DoubleVotedAt[validator]) {
		s.counts.DoubleVotedAt[validator] = at
	}
}

func (s *stats) setProblem(problem health.Check) (changed bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	changed, s.counts.Problem = problem != s.counts.Problem, problem
	return changed
}

func (s *stats) committed() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.counts.CommittedAt = time.Now()
	if s.counts.Problem.Topic == health.Blocks {
		s.counts.Problem = health.Check{}
	}
}

func (s *stats) snapshot() Stats {
	s.mu.Lock()
	defer s.mu.Unlock()
	counts := s.counts
	counts.MissedShares, counts.BadShares = maps.Clone(counts.MissedShares), maps.Clone(counts.BadShares)
	counts.DoubleVotes, counts.DoubleVotedAt = maps.Clone(counts.DoubleVotes), maps.Clone(counts.DoubleVotedAt)
	counts.Records = maps.Clone(counts.Records)
	return counts
}
