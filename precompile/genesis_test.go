package precompile_test

import (
	"testing"

	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/precompile"
	"github.com/parlor-chain/parlor/zbc"
)

func TestBlockOneLogsTheGenesisAllocations(t *testing.T) {
	c := chainAt(t, precompile.Genesis{NetworkID: network, MoveBlocks: 3600, AppPool: 50, Allocations: []precompile.Allocation{
		{Account: alice.account, Amount: 1}, {Account: bob.own, Amount: 2}, {Account: alice.account, Amount: 4},
	}})
	require.EqualValues(t, 57, c.coins(abi.Gateway))
	require.EqualValues(t, 5, c.balance(alice.account))
	c.mine(1).emits(
		abi.AppsAllocated{AccountId: crypto.Keccak256Hash(), Amount: wei(50)},
		abi.AppsAllocated{AccountId: alice.id, Account: alice.bytes, Amount: wei(1)},
		abi.AppsAllocated{AccountId: abi.AccountID(bob.own), Account: bob.own.Bytes(), Amount: wei(2)},
		abi.AppsAllocated{AccountId: alice.id, Account: alice.bytes, Amount: wei(4)},
	)
	c.mine(1).emits()
	require.EqualValues(t, 2+3600, c.app(c.begin(zbc.CreateApp{Game: chess, Seats: 2})).Deadline)
}

func TestTheMostAllocationsFitBlockOne(t *testing.T) {
	resolved := chainAt(t, genesisFor(crowdPlayers[:precompile.MaxAllocations])).mine(1)
	require.Len(t, resolved.events, precompile.MaxAllocations+1)
	require.Less(t, resolved.gas, uint64(15_000_000))
}

func TestGenesisRefusals(t *testing.T) {
	for message, spoil := range map[string]func(*precompile.Genesis){
		"needs a network ID":            func(g *precompile.Genesis) { g.NetworkID = [32]byte{} },
		"a clock of 9 blocks":           func(g *precompile.Genesis) { g.MoveBlocks = 9 },
		"over the limit of 1024":        func(g *precompile.Genesis) { g.Allocations = make([]precompile.Allocation, 1025) },
		"could never spend":             func(g *precompile.Genesis) { g.Allocations[0].Account = script },
		"more than the ledger can hold": func(g *precompile.Genesis) { g.AppPool = zbc.MaxAmount },
	} {
		genesis := genesisFor(players)
		spoil(&genesis)
		_, err := genesis.Account()
		require.ErrorContains(t, err, message)
	}
}
