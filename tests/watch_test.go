package tests

import (
	"iter"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/rpc"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/client"
	"github.com/parlor-chain/parlor/tests/internal/harness"
)

func TestWatchCatchesUpAfterARestart(t *testing.T) {
	node := harness.StartNode(t)
	d := startDuel(node.Shell(t), "tictactoe", "--stake", "1")
	d.play("0x00", "0x03")
	command := d.shell.Start("app", "watch", d.id)
	command.Await(`  2\. Seat`)

	next, stop := iter.Pull2(node.Client(t).Watch(t.Context(), 1))
	defer stop()
	receive := func() (update client.Update, plies []uint32) {
		update, err, ok := next()
		require.NoError(t, err)
		require.True(t, ok)
		for _, move := range update.Moves {
			plies = append(plies, move.Ply)
		}
		return update, plies
	}
	_, plies := receive()
	require.Equal(t, []uint32{0, 1}, plies)

	node.Kill()
	update, plies := receive()
	require.True(t, update.Offline)
	require.Empty(t, plies)
	command.Await("connection is lost")

	// The iterator is not being pulled, so it misses these.
	node.Restart()
	d.play("0x01", "0x04")
	update, plies = receive()
	require.False(t, update.Offline)
	require.Equal(t, []uint32{2, 3}, plies)

	d.play("0x02")
	update, plies = receive()
	require.True(t, update.App.Over())
	require.Equal(t, []uint32{4}, plies)
	_, _, more := next()
	require.False(t, more)

	require.Zero(t, command.Wait())
	require.Contains(t, command.Output(), "receives 1.98 ZBC")
}

func TestATransactionOutlivesThePoolThatHeldIt(t *testing.T) {
	node := harness.StartNode(t, "--block-time", "1h")
	sender := node.Player(t, 0)
	send := node.Shell(t).Start("account", "send", "dev:20", "1", "--dev-account", "0")
	waitUntil := func(done func() bool) { require.Eventually(t, done, time.Minute, 10*time.Millisecond) }
	isWaiting := func() bool {
		account, err := sender.Client().AccountAt(t.Context(), sender.Account(), rpc.PendingBlockNumber)
		return err == nil && account.LastTimestamp > 0
	}
	waitUntil(isWaiting)
	node.Restart()
	waitUntil(isWaiting)
	require.NoError(t, sender.Client().Mine(t.Context(), 2))
	require.Zero(t, send.Wait(), send.Output())
	require.EqualValues(t, 1e8, balanceOf(node.Shell(t), "dev:20"))
}
