package methods

import (
	"context"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/state"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/engines/game"
	"github.com/parlor-chain/parlor/engines/holdem"
	"github.com/parlor-chain/parlor/node/internal/core"
	"github.com/parlor-chain/parlor/precompile"
	"github.com/parlor-chain/parlor/zbc"
)

// ZBC is the zbc_ namespace. Each exported method is served.
type ZBC struct {
	core          *core.Core
	config        Config
	subscriptions *quota
	matches       bookmarks[*game.Match]
	histories     bookmarks[*holdem.History]
}

func newZBC(c *core.Core, config Config, subscriptions *quota) *ZBC {
	return &ZBC{c, config, subscriptions, newBookmarks[*game.Match](c.Chain), newBookmarks[*holdem.History](c.Chain)}
}

type blockRef = *rpc.BlockNumberOrHash

func isPending(block blockRef) bool {
	return block != nil && block.BlockNumber != nil && *block.BlockNumber == rpc.PendingBlockNumber
}

// header finds a block. Omitted or pending, it is the head.
func (z *ZBC) header(ctx context.Context, block blockRef) (*types.Header, error) {
	head := z.core.Chain.Head()
	if block == nil || isPending(block) {
		return head, nil
	}
	header, err := z.core.Chain.Eth.APIBackend.HeaderByNumberOrHash(ctx, *block)
	if header == nil || err != nil {
		return nil, api.Errorf(api.CodeNotFound, "there is no block %s; the head is %d", block, head.Number)
	}
	return header, nil
}

// read runs a query on the state after a block.
func read[T any](z *ZBC, header *types.Header, query func(precompile.Reader) (T, error)) (result T, err error) {
	var statedb *state.StateDB
	if statedb, err = z.core.Chain.StateAt(header); err != nil {
		return result, api.Errorf(api.CodeNotFound, "this node does not have the state of block %d", header.Number)
	}
	if result, err = query(precompile.Reader{State: statedb}); err != nil {
		return result, err
	}
	// A failed read gives zeros, which must not pass for an answer.
	return result, statedb.Error()
}

// readAt is read for the block that a caller names.
func readAt[T any](ctx context.Context, z *ZBC, block blockRef, query func(precompile.Reader) (*T, error)) (*T, error) {
	header, err := z.header(ctx, block)
	if err != nil {
		return nil, err
	}
	return read(z, header, query)
}

// ChainInfo serves zbc_chainInfo.
func (z *ZBC) ChainInfo() (*api.ChainInfo, error) {
	faucet, err := z.config.Faucet.Terms()
	if err != nil {
		return nil, err
	}
	head, genesis := z.core.Chain.Head(), z.core.Chain.Genesis
	return read(z, head, func(r precompile.Reader) (*api.ChainInfo, error) {
		return &api.ChainInfo{
			NetworkID: r.NetworkID(), ChainID: hexutil.Uint64(genesis.ChainID), MoveBlocks: hexutil.Uint64(r.MoveBlocks()),
			BlockTime: z.config.BlockTime().Seconds(), AppPool: r.AppPool(), PoolReserved: r.PoolReserved(),
			BlockNumber: hexutil.Uint64(head.Number.Uint64()), Timestamp: hexutil.Uint64(head.Time),
			FeePerGas: z.core.Gate.FeePerGas, GroupKey: genesis.GroupKey, Dev: z.config.Dev, TestNetwork: z.config.TestNetwork,
			Sponsored: z.core.Gate.Sponsor != nil, Faucet: faucet, RulesVersion: r.Version(), RulesHistory: r.RulesHistory(), Treasury: r.Treasury(),
		}, nil
	})
}

// GetAccount serves zbc_getAccount.
func (z *ZBC) GetAccount(ctx context.Context, account zbc.Account, block blockRef) (*api.Account, error) {
	// The pool is read first, so that a transaction on its way to a block is seen in one of them.
	var waiting int64
	if isPending(block) {
		waiting = z.core.Pool.LastTimestamp(account)
	}
	return readAt(ctx, z, block, func(r precompile.Reader) (*api.Account, error) {
		record := r.Account(account)
		record.LastTimestamp = max(record.LastTimestamp, hexutil.Uint64(waiting))
		return &record, nil
	})
}

// GetGames serves zbc_getGames.
func (z *ZBC) GetGames() []api.Game { return api.Games() }

// GetBlockSeed serves zbc_getBlockSeed.
func (z *ZBC) GetBlockSeed(ctx context.Context, block blockRef) (*api.BlockSeed, error) {
	header, err := z.header(ctx, block)
	if err != nil {
		return nil, err
	}
	proof, err := z.core.Chain.Proof(header.Number.Uint64())
	if err != nil {
		return nil, err
	}
	return &api.BlockSeed{
		BlockNumber: hexutil.Uint64(header.Number.Uint64()), Seed: header.MixDigest,
		ParentConsensusHash: proof.ParentConsensusHash, Signature: proof.Signature,
	}, nil
}
