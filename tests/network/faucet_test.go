package network

import (
	"bytes"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/rpc"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/internal/keys/devkeys"
	"github.com/parlor-chain/parlor/tests/internal/harness"
	"github.com/parlor-chain/parlor/zbc"
)

func TestAPublicNodesFaucetTellsItsClientsApart(t *testing.T) {
	t.Parallel()
	all := newTestnet(t, 1, 1)
	validator, public := all[0], all[1]
	metrics := "127.0.0.1:" + freePort(t)
	public.flags = append(harness.PayerFlags(t, "faucet", 8), "--faucet.per-ip", "1", "--metrics.listen", metrics,
		"--http.public", "--http.behind-proxy", "--http.corsdomain", "*,https://named.example")
	all.start().agree()

	// The test stands in for the proxy. Each request is for an account of its own.
	next := uint32(20)
	ask := func(scheme, forwarded, origin string) error {
		headers := http.Header{"X-Forwarded-For": {forwarded}}
		if origin != "" {
			headers.Set("Origin", origin)
		}
		c, err := rpc.DialOptions(t.Context(), strings.Replace(public.URL, "http", scheme, 1), rpc.WithHeaders(headers))
		require.NoError(t, err)
		defer c.Close()
		next++
		return c.CallContext(t.Context(), nil, "zbc_requestCoins", devkeys.ZBC(next).Account())
	}
	require.NoError(t, ask("http", "192.0.2.1", ""))
	require.NoError(t, ask("ws", "2001:db8:0:1::1", public.URL))
	for _, scheme := range []string{"http", "ws"} {
		for _, same := range []string{"192.0.2.1", "::ffff:192.0.2.1", "192.0.2.9, 192.0.2.1", "2001:db8:0:1:ffff::2"} {
			require.ErrorContains(t, ask(scheme, same, ""), "for one IP address", same)
		}
		for _, origin := range []string{"https://other.example", "null", "chrome-extension://wallet"} {
			require.ErrorContains(t, ask(scheme, "2001:db8:0:2::1", origin), "answers no wallet", origin)
		}
	}
	require.NoError(t, ask("http", "2001:db8:0:2::1", "https://named.example"))

	_, err := public.client.TakeCoins(t.Context(), devkeys.ZBC(20).Account())
	require.NoError(t, err)
	all.agree()
	paid, err := validator.client.Account(t.Context(), devkeys.ZBC(20).Account())
	require.NoError(t, err)
	require.Equal(t, 20*zbc.ZBC, paid.Balance)
	watched := *public
	watched.URL = "http://" + metrics
	require.InDelta(t, 10_000-4*20, watched.metric("parlor_faucet_zbc"), 0.01)
}

func TestOnlyATestNetworkHasAFaucet(t *testing.T) {
	t.Parallel()
	n := newTestnet(t, 1, 0)[0]
	genesis := bytes.Replace(read(t, n.path("genesis.json")), []byte(`"testNetwork": true`), []byte(`"testNetwork": false`), 1)
	require.NoError(t, os.WriteFile(n.path("genesis.json"), genesis, 0o600))
	require.Contains(t, n.shell.Fails(1, slices.Concat(n.on("node"), harness.PayerFlags(t, "faucet", 8))...), "only for a test network")
}
