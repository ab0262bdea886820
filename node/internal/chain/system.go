package chain

import (
	"crypto/sha3"
	_ "embed"
	"errors"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/state"
	"github.com/ethereum/go-ethereum/core/tracing"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/params"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/precompile"
)

// systemDigest pins the addresses and code below, since every block 0 holds them.
var systemDigest = common.HexToHash("0xa218967c39cea4e6eb87ba4bc9675bb648a0d8680b5e80aec23816fed13364e2")

// addSystemContracts names Ethereum's one by one, as go-ethereum's own list grows between its releases.
func addSystemContracts(alloc types.GenesisAlloc) error {
	var all []byte
	add := func(address common.Address, code []byte) {
		alloc[address] = types.Account{Nonce: 1, Code: code, Balance: common.Big0}
		all = append(append(all, address[:]...), code...)
	}
	add(params.BeaconRootsAddress, params.BeaconRootsCode)
	add(params.HistoryStorageAddress, params.HistoryStorageCode)
	add(params.WithdrawalQueueAddress, params.WithdrawalQueueCode)
	add(params.ConsolidationQueueAddress, params.ConsolidationQueueCode)
	add(params.BuilderDepositAddress, params.BuilderDepositCode)
	add(params.BuilderExitAddress, params.BuilderExitCode)
	add(params.DeterministicFactoryAddress, params.DeterministicFactoryCode)
	if sha3.Sum256(all) != systemDigest {
		return errors.New("this build's go-ethereum has other system contracts than block 0 does: build with the version in Parlor's go.mod")
	}
	return nil
}

// historyPage is how often the code in historyHex changes the state, in blocks.
const historyPage = 256

// historyHex is contracts/src/BlockHistory.yul, compiled.
//
//go:embed history.hex
var historyHex string

// version2Code is the code that version 2 puts in place of version 1's. It adds Multicall, and
// replaces the two contracts that wrote in every block, so that an empty one stores no state.
func version2Code() map[common.Address][]byte {
	return map[common.Address][]byte{
		abi.Multicall:                abi.MulticallCode(),
		params.HistoryStorageAddress: common.FromHex(strings.TrimSpace(historyHex)),
		params.BeaconRootsAddress:    nil, // there is no beacon chain, so every root was 0
	}
}

// migrate is precompile.Migrate, and installs version2Code. That is the node's to do,
// since another chain that adopts the games has such contracts of its own.
func migrate(state *state.StateDB, number uint64) error {
	if (precompile.Reader{State: state}).Version() == 1 {
		for address, code := range version2Code() { // in any order, as each is another account
			state.SetNonce(address, 1, tracing.NonceChangeUnspecified)
			state.SetCode(address, code, tracing.CodeChangeUnspecified)
		}
	}
	return precompile.Migrate(state, number)
}
