package precompile_test

import (
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/precompile"
	"github.com/parlor-chain/parlor/zbc"
)

// It changes the rules for the whole process, so it must not run in parallel.
func TestALateGameIsUnknownUntilItsStartHeight(t *testing.T) {
	c := newChain(t).linked()
	create := func(game uint8) *receipt {
		return c.call(alice.address, abi.Bindings.PackCreateApp(game, 2, zbc.ZBC.Wei(), nil, nil))
	}
	start := c.number + 5
	t.Cleanup(precompile.SetStartHeights(chess, map[common.Hash]uint64{c.NetworkID(): start}))
	t.Cleanup(precompile.SetStartHeights(pig, map[common.Hash]uint64{{0xee}: start}))

	c.mineTo(start - 1)
	early, never := create(chess), create(99)
	early.refused(abi.AppsUnknownGame{Game: chess})
	require.Equal(t, never.gas, early.gas)
	create(pig).ok()
	c.mineTo(start)
	create(chess).ok()
}
