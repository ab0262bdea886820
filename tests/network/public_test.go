package network

import (
	"cmp"
	"os"
	"os/exec"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/tests/internal/harness"
	"github.com/parlor-chain/parlor/zbc"
)

func TestE2EANewPlayerWinsThroughAPublicNodeThatJoinedFromALiveSnapshot(t *testing.T) {
	long(t)
	playwright := harness.Installed(t, "../../node_modules/.bin/playwright")
	if _, err := exec.LookPath(cmp.Or(os.Getenv("PARLOR_CHROMIUM"), "chromium")); err != nil {
		t.Skip("install chromium, or set PARLOR_CHROMIUM")
	}
	p := foundPublic(t, "north")
	validator, public := p.validators[0], p.newcomer(t, "public", "--http.public")
	p.all().start()
	p.sentry.follows(validator)
	earlier := p.sentry.header(p.sentry.head()).Number
	p.sentry.openGame()

	made := p.sentry.snapshot()
	require.Equal(t, made.Hash, validator.header(made.Number).Hash())
	public.shell.OK(public.on(made.restore()...)...)
	public.start(harness.PayerFlags(t, "faucet", 8)...)
	public.header(validator.head() + 1)
	_, err := public.client.Eth().BalanceAt(t.Context(), common.Address{}, earlier)
	require.Error(t, err, "it never ran the blocks before the snapshot")
	public.until("that it is well", func() bool { return public.shell.Run(public.on("status")...).Code == 0 })

	browser := exec.CommandContext(t.Context(), playwright, "test", `public\.spec`, "--output", t.TempDir())
	browser.Dir, browser.Env = "../../web/app", append(os.Environ(), "PARLOR_NODE="+public.URL)
	output, err := browser.CombinedOutput()
	require.NoError(t, err, "%s", output)
	require.Contains(t, string(output), "1 passed")

	// The hidden validator has the same result, and has had no peer but its sentry.
	validator.header(public.head())
	page, err := validator.client.ListApps(t.Context(), api.AppQuery{})
	require.NoError(t, err)
	require.Equal(t, api.StatusFinished, page.Apps[0].Status)
	winner, err := validator.client.Account(t.Context(), page.Apps[0].Seats[1])
	require.NoError(t, err)
	require.InDelta(t, uint64(20*zbc.ZBC-5*zbc.ZBC+99*zbc.ZBC/10), uint64(winner.Balance), float64(zbc.ZBC/20), "the faucet's coins, less the stake and fees, and the payout")
	require.EqualValues(t, 1, validator.metric("parlor_peers"))
	public.stop()
	public.knowsNothingOf(p.validators)
}
