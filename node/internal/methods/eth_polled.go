package methods

import (
	"maps"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/eth/filters"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/parlor-chain/parlor/api"
)

const (
	// MaxFilters is the most polled filters that a node keeps. Each gathers its
	// results in memory until it is polled.
	MaxFilters = 256
	// filterLife is how long a filter lasts without being polled.
	filterLife = 5 * time.Minute
)

// polled counts go-ethereum's polled filters, which it does not limit.
type polled struct {
	mu       sync.Mutex
	lastPoll map[rpc.ID]time.Time
}

func (f *limitedFilters) install(create func() (rpc.ID, error)) (rpc.ID, error) {
	f.polled.mu.Lock()
	defer f.polled.mu.Unlock()
	maps.DeleteFunc(f.polled.lastPoll, func(id rpc.ID, last time.Time) bool {
		expired := time.Since(last) > filterLife
		if expired {
			f.FilterAPI.UninstallFilter(id)
		}
		return expired
	})
	if len(f.polled.lastPoll) >= MaxFilters {
		return "", api.Errorf(api.CodeLimit, "this node already keeps its limit of %d filters: uninstall one, or use a subscription", MaxFilters)
	}
	id, err := create()
	if err == nil {
		f.polled.lastPoll[id] = time.Now()
	}
	return id, err
}

func (f *limitedFilters) NewFilter(criteria filters.FilterCriteria) (rpc.ID, error) {
	if err := f.checkRange(criteria); err != nil {
		return "", err
	}
	return f.install(func() (rpc.ID, error) { return f.FilterAPI.NewFilter(criteria) })
}

func (f *limitedFilters) NewBlockFilter() (rpc.ID, error) {
	return f.install(func() (rpc.ID, error) { return f.FilterAPI.NewBlockFilter(), nil })
}

func (f *limitedFilters) NewPendingTransactionFilter(whole *bool) (rpc.ID, error) {
	return f.install(func() (rpc.ID, error) { return f.FilterAPI.NewPendingTransactionFilter(whole), nil })
}

func (f *limitedFilters) GetFilterChanges(id rpc.ID) (any, error) {
	f.polled.mu.Lock()
	if _, known := f.polled.lastPoll[id]; known {
		f.polled.lastPoll[id] = time.Now()
	}
	f.polled.mu.Unlock()
	return f.FilterAPI.GetFilterChanges(id)
}

func (f *limitedFilters) UninstallFilter(id rpc.ID) bool {
	f.polled.mu.Lock()
	delete(f.polled.lastPoll, id)
	f.polled.mu.Unlock()
	return f.FilterAPI.UninstallFilter(id)
}
