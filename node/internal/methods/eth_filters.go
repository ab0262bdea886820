package methods

import (
	"context"

	"github.com/ethereum/go-ethereum/eth/filters"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/parlor-chain/parlor/node/internal/core"
)

// MaxLogRange is the most blocks that one eth_getLogs may span.
const MaxLogRange = 100_000

// limitedFilters is go-ethereum's filter API, with its subscriptions counted.
type limitedFilters struct {
	*filters.FilterAPI
	subscriptions *quota
}

func newFilters(c *core.Core, subscriptions *quota) *limitedFilters {
	system := filters.NewFilterSystem(c.Chain.Eth.APIBackend, filters.Config{RangeLimit: MaxLogRange, LogQueryLimit: 1000})
	return &limitedFilters{filters.NewFilterAPI(system), subscriptions}
}

func (f *limitedFilters) NewHeads(ctx context.Context) (*rpc.Subscription, error) {
	return f.subscriptions.open(ctx, func() (*rpc.Subscription, error) { return f.FilterAPI.NewHeads(ctx) })
}

func (f *limitedFilters) Logs(ctx context.Context, criteria filters.FilterCriteria) (*rpc.Subscription, error) {
	return f.subscriptions.open(ctx, func() (*rpc.Subscription, error) { return f.FilterAPI.Logs(ctx, criteria) })
}

func (f *limitedFilters) NewPendingTransactions(ctx context.Context, whole *bool) (*rpc.Subscription, error) {
	return f.subscriptions.open(ctx, func() (*rpc.Subscription, error) { return f.FilterAPI.NewPendingTransactions(ctx, whole) })
}

func (f *limitedFilters) TransactionReceipts(ctx context.Context, query *filters.TransactionReceiptsQuery) (*rpc.Subscription, error) {
	return f.subscriptions.open(ctx, func() (*rpc.Subscription, error) { return f.FilterAPI.TransactionReceipts(ctx, query) })
}
