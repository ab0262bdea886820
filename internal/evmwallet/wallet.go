// Package evmwallet calls IApps from an EVM key, for the few things that a
// native transaction cannot do.
package evmwallet

import (
	"context"
	"crypto/ecdsa"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/ethclient"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/zbc"
)

// Wallet is an EVM key on a chain.
type Wallet struct {
	Eth    *ethclient.Client
	Key    *ecdsa.PrivateKey
	MaxFee zbc.Amount // the most that a transaction may cost, whatever the node asks
}

// Address is the key's address.
func (w Wallet) Address() common.Address { return crypto.PubkeyToAddress(w.Key.PublicKey) }

// Call sends calldata and coins to the gateway, and waits until that has succeeded.
func (w Wallet) Call(ctx context.Context, calldata []byte, coins zbc.Amount) (*types.Receipt, error) {
	tx, err := w.prepare(ctx, calldata, coins.Wei())
	if err == nil {
		err = w.Eth.SendTransaction(ctx, tx)
	}
	if data, reverted := ethclient.RevertErrorData(err); reverted {
		return nil, abi.Revert(data)
	}
	if err != nil {
		return nil, err
	}
	receipt, err := bind.WaitMined(ctx, w.Eth, tx.Hash())
	switch {
	case err != nil:
		return nil, fmt.Errorf("transaction %v may still be applied: %w", tx.Hash(), err)
	case receipt.Status != types.ReceiptStatusSuccessful:
		return nil, fmt.Errorf("transaction %v reverted in block %v", tx.Hash(), receipt.BlockNumber)
	}
	return receipt, nil
}

func (w Wallet) prepare(ctx context.Context, calldata []byte, value *big.Int) (*types.Transaction, error) {
	held, err := w.Eth.BalanceAt(ctx, w.Address(), nil)
	if err != nil {
		return nil, err
	}
	if held.Cmp(value) <= 0 {
		return nil, fmt.Errorf("%v holds %s ZBC in coins, too few to send %s and pay for gas", w.Address(), Coins(held), Coins(value))
	}
	gas, err := w.Eth.EstimateGas(ctx, ethereum.CallMsg{From: w.Address(), To: &abi.Gateway, Value: value, Data: calldata})
	if err != nil {
		return nil, err
	}
	gas += gas / 4 // the estimate is for the block before
	price, err := w.Eth.SuggestGasPrice(ctx)
	if err != nil {
		return nil, err
	}
	if fee := new(big.Int).Mul(price, new(big.Int).SetUint64(gas)); fee.Cmp(w.MaxFee.Wei()) > 0 {
		return nil, fmt.Errorf("the node asks a fee of %s ZBC, over the limit of %v ZBC", Coins(fee), w.MaxFee)
	}
	nonce, err := w.Eth.PendingNonceAt(ctx, w.Address())
	if err != nil {
		return nil, err
	}
	chain, err := w.Eth.ChainID(ctx)
	if err != nil {
		return nil, err
	}
	return types.SignNewTx(w.Key, types.NewLondonSigner(chain), &types.DynamicFeeTx{
		ChainID: chain, Nonce: nonce, GasTipCap: price, GasFeeCap: price, Gas: gas, To: &abi.Gateway, Value: value, Data: calldata,
	})
}
