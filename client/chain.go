package client

import (
	"context"
	"errors"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/zbc"
)

// ChainInfo describes the chain and its head.
func (c *Client) ChainInfo(ctx context.Context) (api.ChainInfo, error) {
	return call[api.ChainInfo](ctx, c, "zbc_chainInfo")
}

// Account is an account's place in the ledger now.
func (c *Client) Account(ctx context.Context, account zbc.Account) (api.Account, error) {
	return c.AccountAt(ctx, account, rpc.LatestBlockNumber)
}

// AccountAt is Account as of a block. With rpc.PendingBlockNumber, LastTimestamp
// counts the transactions that are waiting.
func (c *Client) AccountAt(ctx context.Context, account zbc.Account, block rpc.BlockNumber) (api.Account, error) {
	return call[api.Account](ctx, c, "zbc_getAccount", account, block)
}

// EstimateFee prices a native transaction, whose signature and fee are ignored.
// It refuses what sending would.
func (c *Client) EstimateFee(ctx context.Context, raw []byte) (api.FeeEstimate, error) {
	return call[api.FeeEstimate](ctx, c, "zbc_estimateFee", hexutil.Bytes(raw))
}

// SendRawTransaction submits a signed native transaction.
func (c *Client) SendRawTransaction(ctx context.Context, raw []byte) (common.Hash, error) {
	return call[common.Hash](ctx, c, "zbc_sendRawTransaction", hexutil.Bytes(raw))
}

// Receipt is what a native transaction did, or nil if it is in no block.
func (c *Client) Receipt(ctx context.Context, hash common.Hash) (*api.Receipt, error) {
	return call[*api.Receipt](ctx, c, "zbc_getTransactionReceipt", hash)
}

// Transaction is where a native transaction stands, or nil if it is unknown.
func (c *Client) Transaction(ctx context.Context, hash common.Hash) (*api.Transaction, error) {
	return call[*api.Transaction](ctx, c, "zbc_getTransaction", hash)
}

// BlockTransactions lists a block's native transactions.
func (c *Client) BlockTransactions(ctx context.Context, block rpc.BlockNumber) ([]api.Transaction, error) {
	return call[[]api.Transaction](ctx, c, "zbc_getBlockTransactions", block)
}

// BlockSeed is a block's seed with its signature.
func (c *Client) BlockSeed(ctx context.Context, block rpc.BlockNumber) (api.BlockSeed, error) {
	return call[api.BlockSeed](ctx, c, "zbc_getBlockSeed", block)
}

// Mine seals blocks on a dev chain.
func (c *Client) Mine(ctx context.Context, count uint64) error {
	_, err := call[any](ctx, c, "dev_mine", hexutil.Uint64(count))
	return err
}

// Fund has a dev chain's next block credit a ZBC account's ledger balance, or an
// EVM address's coins.
func (c *Client) Fund(ctx context.Context, account zbc.Account, amount zbc.Amount) error {
	_, err := call[any](ctx, c, "dev_fund", account, amount)
	if hasCode(err, codeNoSuchMethod) {
		return errors.New("only a dev chain gives any amount away, though a test network may have a faucet")
	}
	return err
}

// SetSeed chooses the seed of a dev chain's next block.
func (c *Client) SetSeed(ctx context.Context, seed common.Hash) error {
	_, err := call[any](ctx, c, "dev_setSeed", seed)
	return err
}
