package client

import (
	"context"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/parlor-chain/parlor/zbc"
)

// faucetPatience is how long a payment may take to enter a block.
const faucetPatience = 2 * time.Minute

// TakeCoins has the node's faucet pay a ZBC account's ledger balance, or an EVM address's
// coins, and waits until a block has done so. ChainInfo has the amount and the limits.
func (c *Client) TakeCoins(ctx context.Context, account zbc.Account) (*types.Receipt, error) {
	hash, err := call[common.Hash](ctx, c, "zbc_requestCoins", account)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, faucetPatience)
	defer cancel()
	var receipt *types.Receipt
	err = poll(ctx, func() (done bool, err error) {
		receipt, err = call[*types.Receipt](ctx, c, "eth_getTransactionReceipt", hash)
		return receipt != nil, err
	})
	switch {
	case err != nil:
		return nil, fmt.Errorf("the faucet's payment %v has not been seen in a block, and may still arrive: %w", hash, err)
	case receipt.Status != types.ReceiptStatusSuccessful:
		return nil, fmt.Errorf("the faucet's payment %v failed in block %v: ask again", hash, receipt.BlockNumber)
	}
	return receipt, nil
}
