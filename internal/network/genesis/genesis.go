// Package genesis is the file that founds a network.
package genesis

import (
	"errors"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/internal/base/files"
	"github.com/parlor-chain/parlor/internal/keys/devkeys"
	"github.com/parlor-chain/parlor/internal/network/committee"
	"github.com/parlor-chain/parlor/precompile"
	"github.com/parlor-chain/parlor/zbc"
)

const (
	// Version is the version of the file's format.
	Version = 1

	// maxChainID is the most that wallets accept (EIP-2294).
	maxChainID = 1<<52 - 1
)

// Genesis is all that a network starts from.
type Genesis struct {
	Version int `json:"version"`
	// RulesVersion is that of block 0. A file without one is of version 1.
	RulesVersion uint8 `json:"rulesVersion,omitempty"`

	ChainID     uint64 `json:"chainId"`
	Time        uint64 `json:"time"` // in Unix seconds; no block comes before it
	BlockTimeMs uint64 `json:"blockTimeMs"`
	MoveBlocks  uint32 `json:"moveBlocks"`
	// TestNetwork lets clients use the public test keys.
	TestNetwork bool       `json:"testNetwork"`
	AppPool     zbc.Amount `json:"appPool"`
	// Allocations give a ZBC or Bitcoin account a ledger balance, and an EVM address coins.
	Allocations []precompile.Allocation `json:"allocations"`
	Validators  committee.Committee     `json:"validators"`
	Treasury    *api.Treasury           `json:"treasury,omitempty"`
}

// HourOfBlocks is a real network's usual clock.
func HourOfBlocks(blockTime time.Duration) uint32 {
	return uint32(time.Hour / max(blockTime, committee.MinBlockTime))
}

// Read loads and checks a genesis file.
func Read(path string) (*Genesis, error) {
	g := new(Genesis)
	if err := files.ReadJSON(path, Version, g); err != nil {
		return nil, err
	}
	if err := g.Check(); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return g, nil
}

// Check says why a network could not start from this genesis.
func (g *Genesis) Check() error {
	if _, err := g.Validators.Group(); err != nil {
		return err
	}
	return g.CheckTerms()
}

// CheckTerms is Check for all but the validators.
func (g *Genesis) CheckTerms() error {
	switch {
	case g.ChainID == 0 || g.ChainID > maxChainID:
		return fmt.Errorf("a chain ID is from 1 to %d, not %d", uint64(maxChainID), g.ChainID)
	case g.Time == 0 || g.Time >= 1<<36:
		return errors.New("the time is missing, or is not in Unix seconds")
	}
	if err := committee.CheckBlockTime(g.BlockTimeMs); err != nil {
		return err
	}
	seen, total := map[zbc.Account]bool{}, g.AppPool
	for _, allocation := range g.Allocations {
		var ok bool
		if total, ok = total.Add(allocation.Amount); !ok {
			return fmt.Errorf("the allocations add up to more than %s ZBC", zbc.MaxAmount)
		}
		if seen[allocation.Account] {
			return fmt.Errorf("%s has two allocations", allocation.Account)
		}
		seen[allocation.Account] = true
	}
	// Trying coins as ledger balances refuses the addresses that could never spend them.
	apps := g.Apps()
	apps.Allocations = g.Allocations
	_, err := apps.Account()
	return err
}

// BlockTime is the pause between one block's commit and the next proposal.
func (g *Genesis) BlockTime() time.Duration { return time.Duration(g.BlockTimeMs) * time.Millisecond }

// NetworkID is the hash of everything in the genesis. Change any of it, and
// no signature, peer or data folder of the one network passes on the other.
func (g *Genesis) NetworkID() common.Hash {
	var allocations []any
	for _, allocation := range g.Allocations {
		allocations = append(allocations, allocation.Account.Bytes(), allocation.Amount)
	}
	fields := []any{g.ChainID, g.Time, g.BlockTimeMs, g.MoveBlocks, g.TestNetwork, g.AppPool, allocations, g.Validators}
	if g.RulesVersion > 1 {
		fields = append(fields, g.RulesVersion)
	}
	if g.Treasury != nil {
		fields = append(fields, (*committee.Treasury)(g.Treasury))
	}
	return committee.Digest("network", fields...)
}

// Apps is the gateway's part of the genesis.
func (g *Genesis) Apps() precompile.Genesis {
	apps := precompile.Genesis{RulesVersion: max(g.RulesVersion, 1), NetworkID: g.NetworkID(), MoveBlocks: g.MoveBlocks, AppPool: g.AppPool, Treasury: g.Treasury}
	for _, allocation := range g.Allocations {
		if _, isEVM := allocation.Account.Address(); !isEVM {
			apps.Allocations = append(apps.Allocations, allocation)
		}
	}
	return apps
}

// Coins is what genesis gives to EVM addresses.
func (g *Genesis) Coins() types.GenesisAlloc {
	coins := types.GenesisAlloc{}
	for _, allocation := range g.Allocations {
		if address, isEVM := allocation.Account.Address(); isEVM {
			coins[address] = types.Account{Balance: allocation.Amount.Wei()}
		}
	}
	return coins
}

// ForTests funds the public test keys and the app pool, and keeps ZooBC's clock.
func ForTests() *Genesis {
	const funds = 10_000 * zbc.ZBC
	g := &Genesis{
		Version: Version, ChainID: api.DevChainID, BlockTimeMs: 1000, MoveBlocks: precompile.DefaultMoveBlocks, TestNetwork: true,
		AppPool: 100_000 * zbc.ZBC, RulesVersion: precompile.RulesVersion,
	}
	for i := range uint32(devkeys.Funded) {
		g.Allocations = append(g.Allocations,
			precompile.Allocation{Account: devkeys.ZBC(i).Account(), Amount: funds},
			precompile.Allocation{Account: zbc.EVMAccount(devkeys.Address(i)), Amount: funds})
	}
	return g
}
