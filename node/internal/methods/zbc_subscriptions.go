package methods

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"sync"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/node/internal/index"
	"github.com/parlor-chain/parlor/precompile"
)

// stream is one subscription's work. Its parts send through notify.
type stream struct {
	// start runs once the feed is being listened to, so that no block is missed.
	start func(notify notify) error
	next  func(changes index.Changes, notify notify) error
	// With passOn, it also follows this app's channel.
	channel uint64
	passOn  func(update *api.Channel, notify notify) error
}

type notify func(value any) error

// channelUpdate is an api.AppUpdate whose app is encoded already, since no move in a channel changes it.
type channelUpdate struct {
	api.AppUpdate
	App json.RawMessage `json:"app"`
}

// App serves zbc_subscribe("app", id).
func (z *ZBC) App(ctx context.Context, id hexutil.Uint64) (*rpc.Subscription, error) {
	// go-ethereum keeps even a failed subscription until its connection ends, so none is made for nothing.
	if _, err := z.knownApp(z.core.Chain.Head(), id); err != nil {
		return nil, err
	}
	var last *types.Header
	var lastApp *api.App
	var encodedApp func() ([]byte, error)
	var sentPly, firstChannelPly uint32
	update := func(header *types.Header, channel *api.Channel, notify notify) error {
		app, err := z.appAt(header, id)
		// After evm_revert there may be no such app, until its ID is given out again.
		if last = header; app == nil {
			return err
		}
		moves, err := z.moves(header, app, max(sentPly, app.Ply-min(app.Ply, uint32(movePage(app)))), app.Ply)
		if err != nil {
			return err
		}
		lastApp, sentPly = app, app.Ply
		encodedApp = sync.OnceValues(func() ([]byte, error) { return json.Marshal(app) })
		return notify(api.AppUpdate{BlockNumber: hexutil.Uint64(header.Number.Uint64()), App: app, Moves: moves, Channel: channel})
	}
	return z.subscribe(ctx, stream{
		start: func(notify notify) (err error) {
			var held *api.Channel
			if z.core.Box.Has(uint64(id)) {
				if held, err = z.core.Box.Get(uint64(id)); err != nil {
					return err
				}
				firstChannelPly = held.Ply
			}
			return update(z.core.Chain.Head(), held, notify)
		},
		channel: uint64(id),
		passOn: func(channel *api.Channel, notify notify) error {
			if lastApp == nil || len(channel.Moves) > 0 && channel.Ply <= firstChannelPly {
				return nil
			}
			// A seat can move as soon as the first is drawn, which may be ahead of this stream's blocks.
			if lastApp.Turn == nil && !lastApp.Over() {
				return update(z.core.Chain.Head(), channel, notify)
			}
			app, err := encodedApp()
			if err != nil {
				return err
			}
			return notify(channelUpdate{api.AppUpdate{BlockNumber: hexutil.Uint64(last.Number.Uint64()), Moves: []api.Move{}, Channel: channel}, app})
		},
		next: func(changes index.Changes, notify notify) error {
			if _, changed := slices.BinarySearch(changes.Apps, uint64(id)); !changed {
				return nil
			}
			if changes.Rewound {
				sentPly, firstChannelPly = 0, 0
				return update(changes.Header, nil, notify)
			}
			// The first update may have been ahead of blocks that were already on their way.
			if changes.Header.Number.Cmp(last.Number) <= 0 && z.core.Chain.Blocks.GetCanonicalHash(last.Number.Uint64()) == last.Hash() {
				return nil
			}
			return update(changes.Header, nil, notify)
		},
	})
}

// Apps serves zbc_subscribe("apps", filter).
func (z *ZBC) Apps(ctx context.Context, filter *api.AppFilter) (*rpc.Subscription, error) {
	filter = cmp.Or(filter, new(api.AppFilter))
	if _, err := filterOf(&api.AppQuery{Game: filter.Game}); err != nil {
		return nil, err
	}
	return z.subscribe(ctx, stream{
		start: func(notify) error { return nil },
		next: func(changes index.Changes, notify notify) error {
			for _, id := range changes.Apps {
				app, err := read(z, changes.Header, func(r precompile.Reader) (*api.App, error) { return r.ListedApp(id) })
				if app != nil && selects(filter, app, changes.Reseated[id]) {
					err = notify(app)
				}
				if err != nil {
					return err
				}
			}
			return nil
		},
	})
}

// selects counts a player in for the update that takes its seat away, too.
func selects(filter *api.AppFilter, app *api.App, reseated []common.Hash) bool {
	if filter.Game != nil && *filter.Game != app.Game || filter.Token != nil && *filter.Token != app.Token.ID() {
		return false
	}
	return filter.Player == nil || slices.Contains(app.Seats, *filter.Player) || slices.Contains(app.Invited, *filter.Player) ||
		app.Dealer != nil && *app.Dealer == *filter.Player ||
		(len(reseated) > 0 && slices.Contains(reseated, abi.AccountID(*filter.Player)))
}

// follow passes over a block that evm_revert has dropped since, for the revert's own news follows.
func (z *ZBC) follow(s stream, changes index.Changes, notify notify) error {
	if z.config.Dev && z.core.Chain.Blocks.GetCanonicalHash(changes.Header.Number.Uint64()) != changes.Header.Hash() {
		if !changes.Rewound {
			return nil
		}
		changes.Header = z.core.Chain.Head()
	}
	return s.next(changes, notify)
}

func (z *ZBC) subscribe(ctx context.Context, s stream) (*rpc.Subscription, error) {
	notifier, supported := rpc.NotifierFromContext(ctx)
	connection, connected := rpc.ClientFromContext(ctx)
	if !supported || !connected {
		return nil, rpc.ErrNotificationsUnsupported
	}
	return z.subscriptions.open(ctx, func() (*rpc.Subscription, error) {
		blocks, stopBlocks := z.core.Feed.Listen()
		var channel <-chan *api.Channel
		stopChannel := func() {}
		if s.passOn != nil {
			channel, stopChannel = z.core.Box.Listen(s.channel)
		}
		stop := func() { stopBlocks(); stopChannel() }
		subscription := notifier.CreateSubscription()
		notify := func(value any) error { return notifier.Notify(subscription.ID, value) }
		if err := z.core.Unrewound(func() error { return s.start(notify) }); err != nil {
			stop()
			return nil, err
		}
		go func() {
			defer stop()
			for {
				select {
				case <-subscription.Err():
					return
				case changes, keptUp := <-blocks:
					// A stream has no way to report a gap, so its client is made to start again.
					if !keptUp || z.core.Unrewound(func() error { return z.follow(s, changes, notify) }) != nil {
						connection.Close()
						return
					}
				case update, keptUp := <-channel:
					if !keptUp || z.core.Unrewound(func() error { return s.passOn(update, notify) }) != nil {
						connection.Close()
						return
					}
				}
			}
		}()
		return subscription, nil
	})
}
