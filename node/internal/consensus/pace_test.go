package consensus

import (
	"testing"
	"time"

	cmttypes "github.com/cometbft/cometbft/types"
	cmttime "github.com/cometbft/cometbft/types/time"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/parlor-chain/parlor/internal/network/committee"
)

func TestRoundsStartABlockTimeApart(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := pace{blockTime: time.Duration(rapid.IntRange(1, 60).Draw(t, "seconds")) * time.Second, start: time.Unix(1e9, 0)}
		for _, millis := range rapid.SliceOf(rapid.IntRange(0, 3000)).Draw(t, "rounds") {
			start, took := p.start, time.Duration(millis)*time.Millisecond
			pause := p.pause(start.Add(took), start)
			require.Positive(t, pause)
			require.Equal(t, p.blockTime+max(took-mostMadeUp, 0), took+pause)
		}
	})
}

func TestAHastyProposerCannotRunTheClockAhead(t *testing.T) {
	now := time.Unix(1e9, 0)
	p, header := pace{blockTime: time.Second, start: now}, now
	for block := range 1000 {
		// Three blocks in four wait for their round.
		if block%4 != 0 {
			now = p.start
		}
		header = header.Add(time.Second)
		p.pause(now, header)
		require.Less(t, header.Sub(now), 3*time.Second)
	}
}

func TestCometBFTRoundsOurVotingPowerAsWeNeed(t *testing.T) {
	for size := 1; size <= committee.MaxMembers; size++ {
		total, quorum := int64(size*votingPower), int64(make(committee.Members, size).Quorum())
		assert.True(t, quorum*votingPower > total*2/3 && (quorum-1)*votingPower <= total*2/3, "the quorum of %d is not the threshold", size)
		assert.Equal(t, size <= 3, votingPower >= total/3, "one of %d is wrongly taken to block the chain", size)
		assert.Less(t, total, cmttypes.MaxTotalVotingPower)
	}
	var votes []*cmttime.WeightedTime
	for _, second := range []int64{1, 100, 101} {
		votes = append(votes, cmttime.NewWeightedTime(time.Unix(second, 0), votingPower))
	}
	assert.EqualValues(t, 100, cmttime.WeightedMedianLegacy(votes, 3*votingPower).Unix())
}
