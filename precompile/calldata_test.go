package precompile_test

import (
	"bytes"
	"slices"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/precompile/internal/sol"
	"github.com/parlor-chain/parlor/zbc"
)

// withWord replaces a word of a call's arguments.
func withWord(data []byte, i int, word common.Hash) []byte {
	data = bytes.Clone(data)
	copy(data[4+32*i:], word[:])
	return data
}

func TestEmptyAndUnknownCalls(t *testing.T) {
	c := newChain(t)
	c.call(stranger, nil).emits()
	c.call(stranger, []byte{1, 2}).refused(abi.AppsUnknownFunction{Selector: [4]byte{1, 2}})
	c.pay(stranger, oneZBC, []byte{1, 2, 3, 4}).refused(abi.AppsUnknownFunction{Selector: [4]byte{1, 2, 3, 4}})
	c.call(stranger, apps.PackRelay(nil)).emits()
}

func TestPaddedCallsWork(t *testing.T) {
	bothWays(t, func(t *testing.T, c *chain) {
		for _, padding := range []int{1, 20, 32, 5000} {
			c.do(alice, append(apps.PackTransfer(bob.bytes, oneZBC), bytes.Repeat([]byte{0xff}, padding)...)).ok()
		}
		require.Equal(t, funds+4*zbc.ZBC, c.balance(bob.account))
	})
}

func TestShortCallsAreRefused(t *testing.T) {
	bothWays(t, func(_ *testing.T, c *chain) {
		// The account is last, and fills its words but for 28 bytes of padding.
		whole := apps.PackTransfer(bob.bytes, oneZBC)
		for size := 4; size < len(whole)-28; size++ {
			c.do(alice, whole[:size]).refused(abi.AppsMalformedCall{Selector: [4]byte(whole)})
		}
	})
	c := newChain(t)
	for _, method := range abi.Parsed().Methods {
		if len(method.Inputs) > 0 {
			short := append(bytes.Clone(method.ID), make([]byte, 32*len(method.Inputs)-1)...)
			c.call(stranger, short).refused(abi.AppsMalformedCall{Selector: [4]byte(method.ID)})
		}
	}
}

func TestValuesTooWideForTheirTypesAreRefused(t *testing.T) {
	bothWays(t, func(_ *testing.T, c *chain) {
		move := apps.PackAppMove(1, []byte{4})
		for _, data := range [][]byte{
			withWord(move, 0, common.Hash{23: 1, 31: 1}),
			withWord(move, 1, common.Hash{0: 1, 31: 64}),
			withWord(move, 2, common.MaxHash),
			withWord(apps.PackCreateApp(chess, 2, oneZBC, nil, nil), 1, common.Hash{30: 1, 31: 2}),
			withWord(apps.PackWithdraw(stranger, oneZBC), 0, common.Hash{11: 1, 12: 1}),
		} {
			c.do(alice, data).refused(abi.AppsMalformedCall{Selector: [4]byte(data)})
		}
	})
}

// aliasedBatch is a relay call whose items all point at the same bytes.
func aliasedBatch(count int, raw []byte) []byte {
	one := apps.PackRelay([][]byte{raw})
	offsets := bytes.Repeat(sol.Number(uint64(32*count)).Bytes(), count)
	return slices.Concat(one[:4+32], sol.Number(uint64(count)).Bytes(), offsets, one[4+3*32:])
}

func TestAliasedItemsArePaidForEachTime(t *testing.T) {
	c := newChain(t)
	raw := c.sign(alice, zbc.Transaction{Action: toBob, Message: make([]byte, 16_000)})
	few, many := c.fork().call(producer, aliasedBatch(50, raw)).ok(), c.call(producer, aliasedBatch(100, raw)).ok()
	require.Len(t, eventsOf[abi.AppsNativeApplied](many.events), 1)
	require.Greater(t, (many.gas-few.gas)/50, uint64(len(raw)/2), "each one is hashed again")
}

func TestAnItemOutsideTheCalldataIsSkipped(t *testing.T) {
	c := newChain(t)
	batch := apps.PackRelay([][]byte{{1}, c.sign(alice, zbc.Transaction{Action: toBob})})
	r := c.call(producer, withWord(batch, 2, common.MaxHash)).ok()
	require.Len(t, eventsOf[abi.AppsNativeApplied](r.events), 1)
	c.call(producer, withWord(batch, 1, sol.Number(1<<32-1))).refused(abi.AppsMalformedCall{Selector: [4]byte(batch)})
}
