package methods_test

import (
	"fmt"
	"testing"

	"github.com/ethereum/go-ethereum/rpc"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/node/internal/methods"
	"github.com/parlor-chain/parlor/node/internal/nodetest"
	"github.com/parlor-chain/parlor/zbc"
)

// BenchmarkPlayersPage asks for the games of a player who has one app in every 400.
func BenchmarkPlayersPage(b *testing.B) {
	c := nodetest.Open(b)
	apis, err := methods.APIs(c.Core, methods.Config{})
	require.NoError(b, err)
	server := rpc.NewServer()
	defer server.Stop()
	for _, service := range apis {
		require.NoError(b, server.RegisterName(service.Namespace, service.Service))
	}
	client := rpc.DialInProc(server)
	defer client.Close()

	created := 0
	for _, apps := range []int{10_000, 100_000} {
		for ; created < apps; created += 400 {
			c.Send(9, nodetest.Create(nodetest.TicTacToe))
			for i := range 399 {
				c.Send(i%9, zbc.CreateApp{Game: nodetest.TicTacToe, Seats: 2})
			}
			c.Drain()
		}
		require.EqualValues(b, apps, c.Reader().AppCount())
		b.Run(fmt.Sprint(apps), func(b *testing.B) {
			query := api.AppQuery{Player: new(nodetest.Key(9).Account())}
			for b.Loop() {
				var page api.AppPage
				require.NoError(b, client.Call(&page, "zbc_listApps", query))
				require.Len(b, page.Apps, api.DefaultAppPage)
			}
		})
	}
}
