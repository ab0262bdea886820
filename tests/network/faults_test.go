package network

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/internal/keys/devkeys"
	"github.com/parlor-chain/parlor/zbc"
)

// tip is the smallest transfer.
func tip() zbc.Action { return zbc.Send{To: devkeys.ZBC(10).Account(), Amount: 1} }

func pause(ctx context.Context) {
	select {
	case <-ctx.Done():
	case <-time.After(50 * time.Millisecond):
	}
}

// standsStill checks that nodes with no quorum make no block. Votes that were
// already cast may still decide one more.
func (all nodes) standsStill(t *testing.T) {
	t.Helper()
	limit := all.highest() + 1
	time.Sleep(4 * time.Second)
	require.LessOrEqual(t, all.highest(), limit)
}

// submit hands a transfer to a node, and returns a wait for its receipt.
func (n *node) submit(t *testing.T, account uint32) (applied func()) {
	pending, err := n.player(account).Submit(t.Context(), tip(), nil)
	require.NoError(t, err)
	return func() {
		ctx, cancel := context.WithTimeout(t.Context(), patience)
		defer cancel()
		_, err := pending.Wait(ctx)
		require.NoError(t, err)
	}
}

// survivesTwoDown kills the third validator, when the fourth is already down.
func (all nodes) survivesTwoDown(t *testing.T) {
	last := all[2].header(all[2].head())
	all[2].Kill()
	applied := all[0].submit(t, 0)
	all[:2].standsStill(t)

	all[2:4].start()
	require.GreaterOrEqual(t, all[2].head(), last.Number.Uint64())
	applied()
	all.agree()
	for _, n := range all {
		require.Equal(t, last.Hash(), n.header(last.Number.Uint64()).Hash())
	}
}
