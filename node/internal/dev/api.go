package dev

import (
	"context"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/internal/keys/devkeys"
	"github.com/parlor-chain/parlor/zbc"
)

const (
	maxMine = 100_000
	maxFund = 1_000_000 * zbc.ZBC
)

// APIs lists the dev chain's own services. The wallet fills in transactions
// through the node's other methods, which self must serve.
func APIs(sealer *Sealer, self *rpc.Client) []rpc.API {
	w := newWallet(sealer, self)
	return []rpc.API{
		{Namespace: "dev", Service: &devAPI{sealer, w}},
		{Namespace: "evm", Service: &evmAPI{sealer}},
		{Namespace: "anvil", Service: helpers{sealer, w, 1}},
		{Namespace: "hardhat", Service: helpers{sealer, w, 1000}},
		{Namespace: "eth", Service: w},
		{Namespace: "personal", Service: personalAPI{w}},
	}
}

type devAPI struct {
	sealer *Sealer
	wallet *wallet
}

func (d *devAPI) Mine(ctx context.Context, blocks *count) (hexutil.Uint64, error) {
	err := d.sealer.mine(ctx, countOr(blocks, 1), 0)
	return hexutil.Uint64(d.sealer.core.Chain.Head().Number.Uint64()), err
}

func (d *devAPI) Fund(ctx context.Context, account zbc.Account, amount zbc.Amount) (common.Hash, error) {
	if amount > maxFund {
		return common.Hash{}, api.Errorf(api.CodeLimit, "one call gives at most %s ZBC, not %s", maxFund, amount)
	}
	request := txRequest{"to": abi.Gateway, "value": amount, "input": hexutil.Bytes(abi.Bindings.PackDeposit(account.Bytes()))}
	if address, isEVM := account.Address(); isEVM {
		request = txRequest{"to": address, "value": amount}
	} else if !account.CanSign() {
		return common.Hash{}, api.Errorf(api.CodeInvalidParams, "%s could never spend here, since it has no key", account)
	}
	return d.wallet.send(ctx, d.wallet.signerOf(devkeys.EVM(faucetIndex)), request)
}

func (d *devAPI) SetSeed(seed common.Hash) bool {
	d.sealer.SetSeed(seed)
	return true
}
