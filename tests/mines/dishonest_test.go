package mines

import (
	"fmt"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/rpc"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/client"
	"github.com/parlor-chain/parlor/fair/mines"
	"github.com/parlor-chain/parlor/zbc"
)

// crook takes over the real house's account and seeds, once it has published them.
func crook(c *casino) *client.Player {
	c.startHouse("--queue", "4", "--clock", "10").Kill()
	return c.node.Player(c.tb, houseIndex)
}

func TestADishonestHouseLosesItsReserve(t *testing.T) {
	t.Parallel()
	c := newCasino(t)
	house := crook(c)
	send := func(r *round, move []byte) error {
		_, err := house.Move(t.Context(), r.id, r.app().Ply, move)
		return err
	}
	outwait := func(r *round) {
		_, err := c.player.Claim(t.Context(), r.id)
		require.True(t, client.Refused(err, "NotTimedOut"), err)
		c.mine(10)
		require.Equal(t, int(mines.House), *r.answered().Turn)
		_, err = c.player.Claim(t.Context(), r.id)
		require.NoError(t, err)
	}

	for i, test := range []struct {
		ending mines.Ending
		cheat  func(r *round)
	}{
		{mines.MineCalledSafe, func(r *round) {
			r.pick(r.mined[0])
			require.NoError(t, send(r, mines.CallSafe()))
			r.pick(r.mined[1])
			require.NoError(t, send(r, mines.Reveal(r.secret)))
		}},
		{mines.EndedOnSafeTile, func(r *round) {
			r.pickSafe()
			require.NoError(t, send(r, mines.Reveal(r.secret)))
		}},
		{mines.HouseLate, func(r *round) {
			r.pick(r.mined[0])
			outwait(r)
		}},
		{mines.HouseLate, func(r *round) {
			r.pickSafe()
			require.True(t, client.Refused(send(r, mines.Reveal(mines.Seed{1})), "IllegalMove"))
			outwait(r)
		}},
	} {
		before := c.standing().Bankroll
		r := c.open(zbc.ZBC, 3)
		test.cheat(r)
		r.requireEnd(test.ending, "25")
		require.Equal(t, before-24*zbc.ZBC, c.standing().Bankroll)
		require.EqualValues(t, i+1, c.standing().Faults)
		require.Contains(t, c.shell.OK("verify", "app", fmt.Sprint(r.id)), "is verified")
	}
	c.requireConserved()
}

func TestTheLoserOfARaceTakesAnotherCommitment(t *testing.T) {
	t.Parallel()
	c := newCasino(t, "--block-time", "0")
	process := c.shell.Start(c.command("--queue", "2")...)
	c.until("the house has published", func() bool { c.mine(1); return c.standing().Unused == 2 })
	process.Kill()
	offered := c.standing().Commitments

	type result struct {
		id  uint64
		err error
	}
	results := make(chan result, 2)
	for index := range uint32(2) {
		player := c.node.Player(t, index)
		go func() {
			opened, err := player.OpenRound(t.Context(), client.MinesBet{House: c.house, Stake: zbc.ZBC, Mines: 3})
			results <- result{opened.ID, err}
		}()
		c.until("the player's bid is waiting", func() bool { return c.hasWaiting(player.Account()) })
	}
	c.mine(1)
	raced, err := c.client.BlockTransactions(t.Context(), rpc.LatestBlockNumber)
	require.NoError(t, err)
	require.Equal(t, []api.TxStatus{api.TxApplied, api.TxNoOp}, []api.TxStatus{raced[0].Status, raced[1].Status})
	c.until("both have a round", func() bool { c.mine(1); return len(results) == 2 })

	var taken []common.Hash
	for range 2 {
		opened := <-results
		require.NoError(t, opened.err)
		taken = append(taken, c.round(opened.id).view.Commitment)
	}
	require.ElementsMatch(t, offered, taken)
	c.requireConserved()
}

func (c *casino) hasWaiting(account zbc.Account) bool {
	pending, err := c.client.AccountAt(c.tb.Context(), account, rpc.PendingBlockNumber)
	require.NoError(c.tb, err)
	landed, err := c.client.Account(c.tb.Context(), account)
	require.NoError(c.tb, err)
	return pending.LastTimestamp > landed.LastTimestamp
}
