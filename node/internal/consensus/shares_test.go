package consensus

import (
	"slices"
	"testing"

	abci "github.com/cometbft/cometbft/abci/types"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestBadMissingAndCopiedSharesCountForNothing(t *testing.T) {
	c := newCouncil(t)
	c.commit()
	stale := c.votes.Votes[1].VoteExtension
	c.commit()
	good, other, judge := c.votes.Votes[1].VoteExtension, c.votes.Votes[2].VoteExtension, c.members[3]
	accepted := func(sender, share []byte) bool {
		response, err := judge.app.VerifyVoteExtension(t.Context(), &abci.RequestVerifyVoteExtension{
			Height: 2, Hash: judge.app.headHash[:], ValidatorAddress: sender, VoteExtension: share,
		})
		require.NoError(t, err)
		return response.IsAccepted()
	}
	require.True(t, accepted(c.members[1].address, good))
	honest := c.propose()

	for name, share := range map[string][]byte{
		"missing": nil, "copied": other, "copied and renumbered": slices.Concat(good[:2], other[2:]), "stale": stale,
		"cut": good[:20], "padded": append(slices.Clone(good), 0), "zeros": slices.Concat(good[:2], make([]byte, 48)),
		"the identity": slices.Concat(good[:2], []byte{0xc0}, make([]byte, 47)),
	} {
		assert.False(t, accepted(c.members[1].address, share), name)
		// A late precommit reaches the proposer unchecked, and must not change the seed.
		c.votes.Votes[1].VoteExtension = share
		assert.Equal(t, honest, c.propose(), name)
	}
	assert.Equal(t, map[string]uint64{"node1": 1}, judge.app.stats.snapshot().BadShares)
	assert.False(t, accepted(make([]byte, 20), good))

	c.votes.Votes[2].VoteExtension = nil
	assert.Empty(t, c.propose())
	assert.Contains(t, c.members[0].log.String(), "2 of the 3 shares")
}
