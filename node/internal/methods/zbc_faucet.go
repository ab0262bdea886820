package methods

import (
	"context"

	"github.com/ethereum/go-ethereum/common"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/node/internal/server"
	"github.com/parlor-chain/parlor/zbc"
)

// RequestCoins serves zbc_requestCoins.
func (z *ZBC) RequestCoins(ctx context.Context, account zbc.Account) (common.Hash, error) {
	caller := server.CallerOf(ctx)
	switch {
	case z.config.Faucet == nil:
		return common.Hash{}, api.Errorf(api.CodeFaucet, "this node has no faucet")
	case !caller.Direct:
		return common.Hash{}, api.Errorf(api.CodeFaucet,
			"the faucet answers no wallet, and no web page but the node's own and those named in --http.corsdomain or --http.vhosts: use the page at /ui/, or parlor faucet")
	}
	return z.config.Faucet.Pay(account, caller.Client)
}
