package mines

import (
	"slices"

	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/client"
	"github.com/parlor-chain/parlor/fair/mines"
	"github.com/parlor-chain/parlor/zbc"
)

// round is an open round whose layout the test knows.
type round struct {
	*casino
	id          uint64
	view        api.MinesView
	secret      mines.Seed
	mined, safe []uint8 // safe holds the tiles not yet picked
}

func (c *casino) open(stake zbc.Amount, count uint8) *round {
	c.tb.Helper()
	// A client seed that JSON must escape, since the house reads it from there.
	bet := client.MinesBet{House: c.house, Stake: stake, Mines: count, ClientSeed: " <é>:\x00\"\u2028 "}
	opened, err := c.player.OpenRound(c.tb.Context(), bet)
	require.NoError(c.tb, err)
	r := c.round(opened.ID)
	require.NoError(c.tb, opened.Check(r.app()))
	return r
}

func (c *casino) round(id uint64) *round {
	r := &round{casino: c, id: id}
	var err error
	r.view, err = client.MinesView(r.app())
	require.NoError(c.tb, err)
	r.secret = c.seed(r.view.Commitment)
	r.mined = mines.Layout(r.secret, r.view.ClientSeed, uint64(r.view.Nonce), uint8(r.view.MineCount))
	for tile := range uint8(mines.Tiles) {
		if !slices.Contains(r.mined, tile) {
			r.safe = append(r.safe, tile)
		}
	}
	return r
}

func (r *round) app() *api.App {
	app, err := r.client.App(r.tb.Context(), r.id)
	require.NoError(r.tb, err)
	return app
}

func (r *round) pick(tile uint8) {
	_, err := r.player.Pick(r.tb.Context(), r.id, r.app().Ply, tile)
	require.NoError(r.tb, err)
}

func (r *round) pickSafe() {
	r.pick(r.safe[0])
	r.safe = r.safe[1:]
}

func (r *round) cashOut() {
	_, err := r.player.CashOut(r.tb.Context(), r.id, r.app().Ply)
	require.NoError(r.tb, err)
}

func (r *round) answered() *api.App {
	app, err := r.client.Answered(r.tb.Context(), r.id)
	require.NoError(r.tb, err)
	return app
}

// clear picks safe tiles, and waits for each answer.
func (r *round) clear(tiles int) {
	for range tiles {
		r.pickSafe()
		r.answered()
	}
}

func (r *round) requireEnd(ending mines.Ending, payout string) {
	r.tb.Helper()
	app := r.answered()
	require.Equal(r.tb, ending.String(), app.Reason)
	require.Equal(r.tb, payout, app.Payouts[0].String())
	require.Zero(r.tb, app.Rake)
}
