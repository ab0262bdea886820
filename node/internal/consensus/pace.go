package consensus

import "time"

// mostMadeUp is the most by which a pause is cut short. It is well under the time
// allowed for a proposal, so validators that cut theirs unequally still meet.
const mostMadeUp = 950 * time.Millisecond

// pace starts a round every block time. CometBFT alone would pause that long
// after each block, however long the block itself had taken.
type pace struct {
	blockTime time.Duration
	start     time.Time // of the round now being decided
}

// pause is how long to wait after deciding a block whose header has this time.
func (p *pace) pause(decided, header time.Time) time.Duration {
	pause := p.blockTime - min(max(decided.Sub(p.start), 0), mostMadeUp)
	// Each header is a second later than its parent, so a proposer that never
	// waits would otherwise run the chain's clock ever further ahead.
	if header.After(decided) {
		pause += time.Second
	}
	p.start = decided.Add(pause)
	return pause
}
