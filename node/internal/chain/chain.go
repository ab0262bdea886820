// Package chain is go-ethereum with Parlor's block rules: one builder, one
// verifier, and a commit that survives kill -9. Whoever drives it, the dev
// sealer or consensus, decides only when a block is made and who makes it.
package chain

import (
	"errors"
	"fmt"
	"math/big"
	"sync/atomic"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core"
	"github.com/ethereum/go-ethereum/core/rawdb"
	"github.com/ethereum/go-ethereum/core/state"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/eth"
	"github.com/ethereum/go-ethereum/eth/ethconfig"
	"github.com/ethereum/go-ethereum/ethdb"
	gethnode "github.com/ethereum/go-ethereum/node"
	"github.com/ethereum/go-ethereum/p2p"
	"github.com/ethereum/go-ethereum/params"

	"github.com/parlor-chain/parlor/internal/network/home"
	"github.com/parlor-chain/parlor/precompile"
)

const (
	databaseName    = "chaindata"
	databaseCache   = 256 // MB
	databaseHandles = 512
)

// Config says where and how to keep a chain.
type Config struct {
	Dir     string
	Genesis Genesis
	// LeastTip is the lowest gas price, in wei, that the EVM pool takes.
	LeastTip uint64
	// Disposable skips waiting for the disk, for a chain that ends with its process.
	Disposable bool
	// Pruned keeps only recent state. It is fixed when the chain is founded.
	Pruned bool
	// MayUpgrade, if set, can refuse a chain of older rules before anything in its
	// folder is touched. Once such a chain is open, its next block migrates it.
	MayUpgrade func(Dormant) error
}

// Scheme is how go-ethereum stores the state: every version by hash, or one by path.
func (c Config) Scheme() string {
	if c.Pruned {
		return rawdb.PathScheme
	}
	return rawdb.HashScheme
}

// Chain is an open chain. Only one goroutine at a time may call Commit or Rewind.
type Chain struct {
	Config
	Eth    *eth.Ethereum
	Blocks *core.BlockChain
	DB     ethdb.Database
	Signer types.Signer

	stack     *gethnode.Node
	nodes     *nodeCache
	headReads atomic.Pointer[reads]
	held      atomic.Pointer[Held]
}

// Open opens or founds the chain in a folder.
func Open(config Config) (*Chain, error) {
	registerPrecompiles()
	genesis, err := config.Genesis.geth()
	if err != nil {
		return nil, fmt.Errorf("bad genesis: %w", err)
	}
	if err := errors.Join(checkPrecompile(genesis.Config), config.claimFolder()); err != nil {
		return nil, err
	}
	stack, err := newStack(config.Dir)
	if err != nil {
		return nil, err
	}
	c := &Chain{Config: config, Signer: types.LatestSigner(genesis.Config), stack: stack, nodes: newNodeCache(nodeCacheBytes)}
	if err := c.start(genesis); err != nil {
		return nil, errors.Join(err, stack.Close())
	}
	return c, nil
}

// claimFolder stamps a new folder, and refuses one that this release cannot go on with.
func (c Config) claimFolder() error {
	format, stored, err := c.format()
	if err == nil && format.LastRules < precompile.RulesVersion {
		err = c.checkDormant(format, stored)
	}
	if err != nil || stored {
		return err
	}
	return format.write(c.Dir)
}

// newStack is go-ethereum's container with no network and no RPC of its own.
func newStack(dir string) (*gethnode.Node, error) {
	// Given no key, it would write one to disk for the network that it does not join.
	unused, err := crypto.GenerateKey()
	if err != nil {
		return nil, err
	}
	stack, err := gethnode.New(&gethnode.Config{
		Name: home.ChainDir, DataDir: dir, DBEngine: rawdb.DBPebble,
		P2P: p2p.Config{PrivateKey: unused, NoDiscovery: true, NoDial: true},
	})
	if errors.Is(err, gethnode.ErrDatadirUsed) {
		return nil, fmt.Errorf("the data folder %s is locked by another running node", dir)
	}
	return stack, err
}

func (c *Chain) start(genesis *core.Genesis) (err error) {
	c.Eth, err = eth.New(c.stack, c.ethConfig(genesis))
	if _, mismatch := errors.AsType[*core.GenesisMismatchError](err); mismatch {
		return fmt.Errorf("the data folder %s holds a chain with another genesis", c.Dir)
	}
	if err != nil {
		return err
	}
	c.Blocks, c.DB = c.Eth.BlockChain(), c.Eth.ChainDb()
	if err := c.recoverHead(); err != nil {
		return err
	}
	if err := c.checkStorage(); err != nil {
		return err
	}
	if c.Pruned && c.AwaitsUpgrade() {
		if err := c.flushHead(); err != nil {
			return err
		}
	}
	return c.stack.Start()
}

func (c *Chain) ethConfig(genesis *core.Genesis) *ethconfig.Config {
	config := ethconfig.Defaults
	config.Genesis, config.SyncMode = genesis, ethconfig.FullSync
	config.StateScheme, config.NoPruning, config.SnapshotCache = c.Scheme(), !c.Pruned, 0
	if c.Pruned {
		config.StateHistory, config.SnapshotCache = state.TriesInMemory, 32
	}
	config.DatabaseCache, config.DatabaseHandles, config.TrieCleanCache = databaseCache, databaseHandles, 64
	// With no write buffer, the state on disk is within freezerLag of the head.
	config.TrieDirtyCache = 0
	config.TransactionHistory, config.NoPrefetch = 0, true // all of it
	// Its index of logs costs more for a move than running it. Ours is in package index.
	config.LogNoHistory = true
	config.TxPool.NoLocals, config.TxPool.Journal, config.TxPool.PriceLimit = true, "", c.LeastTip
	config.BlobPool.Datadir = ""
	config.Miner.GasCeil = GasLimit
	config.Miner.GasPrice = new(big.Int).SetUint64(max(c.LeastTip, params.GWei)) // what eth_gasPrice starts from
	// It never suggests less than the pool takes, whatever other producers have taken.
	config.GPO.IgnorePrice = new(big.Int).SetUint64(c.LeastTip)
	config.GPO.MaxPrice = new(big.Int).Add(config.GPO.MaxPrice, config.GPO.IgnorePrice)
	return &config
}

// Close flushes and closes the chain.
func (c *Chain) Close() error { return c.stack.Close() }

// Head is the latest committed block's header.
func (c *Chain) Head() *types.Header { return c.Blocks.CurrentBlock() }

// StateAt is a private copy of the state after a block.
func (c *Chain) StateAt(header *types.Header) (*state.StateDB, error) {
	return c.Blocks.StateAt(header.Root, header.Number, header.Time)
}

// NetworkID is what native transactions and seeds are signed for.
func (c *Chain) NetworkID() common.Hash { return c.Genesis.Apps.NetworkID }

func (c *Chain) rules(header *types.Header) params.Rules {
	return c.Blocks.Config().Rules(header.Number, true, header.Time)
}
