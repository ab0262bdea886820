package precompile_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/engines"
	"github.com/parlor-chain/parlor/engines/game"
	"github.com/parlor-chain/parlor/zbc"
)

func TestEveryGamePlaysToItsPayout(t *testing.T) {
	for _, engine := range engines.All() {
		info := engine.Info()
		t.Run(info.Name, func(t *testing.T) {
			bothWays(t, func(t *testing.T, c *chain) {
				create := opening(info.Number, info.MaxSeats)
				id := c.begin(create)
				c.playOut(id)

				app := c.app(id)
				match := replay(t, c.history, app, create.Params)
				require.Equal(t, match.Position.State, []byte(app.State))
				require.Equal(t, info.Endings[match.Result.Ending], app.Reason)
				for seat, p := range players[:info.MaxSeats] {
					want := funds
					if match.Result.Verdict == game.Won {
						want -= zbc.ZBC
						if seat == int(match.Result.Seat) {
							want += zbc.Amount(info.MaxSeats) * 99_000_000
						}
					}
					require.Equal(t, want, c.balance(p.account))
				}
			})
		})
	}
}

// replay plays a chain's only game again from its logs.
func replay(t *testing.T, history []any, app *api.App, params []byte) *game.Match {
	match, err := game.NewMatch(engines.ByNumber(app.Game), uint8(app.SeatCount), uint8(*app.First), params)
	require.NoError(t, err)
	var stored []byte
	for _, event := range history {
		switch event := event.(type) {
		case abi.AppsAppMoved:
			require.NoError(t, match.Play(event.Move, 0))
		case abi.AppsMoveStored:
			stored = event.Move
		case abi.AppsMoveResolved:
			require.NoError(t, match.Play(stored, event.Draw))
		}
	}
	require.True(t, match.Over())
	return match
}

func TestEveryGameCanBeReadAtEveryStage(t *testing.T) {
	for _, engine := range engines.All() {
		info := engine.Info()
		for seats := info.MinSeats; seats <= info.MaxSeats; seats++ {
			t.Run(fmt.Sprint(info.Name, seats), func(t *testing.T) {
				c := newChain(t)
				read := func(id uint64, want api.Status) {
					app := c.app(id)
					require.Equal(t, want, app.Status)
					require.Contains(t, string(app.View), `"clock":240`)
					require.Equal(t, app.Variant, view(c, apps.PackGetApp(id), apps.UnpackGetApp).Variant)
				}
				c.create(alice, opening(info.Number, seats)).ok()
				read(1, api.StatusOpen)
				c.do(alice, apps.PackLeaveApp(1)).ok()
				read(1, api.StatusClosed)
				c.create(alice, opening(info.Number, seats)).ok()
				read(c.fill(), api.StatusActive)
				c.resign(bob, 2).ok()
				read(2, api.StatusFinished)
			})
		}
	}
}
