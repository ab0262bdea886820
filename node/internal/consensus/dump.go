package consensus

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	dbm "github.com/cometbft/cometbft-db"
	cmtconfig "github.com/cometbft/cometbft/config"

	"github.com/parlor-chain/parlor/internal/network/backup"
	"github.com/parlor-chain/parlor/internal/network/home"
)

// storeNames is CometBFT's databases. Read in this order they are as a crash could leave
// them: it recovers from a state that is a block behind its blocks, but not from two.
var storeNames = []string{"blockstore", "state", "evidence"}

// ErrStopping is why a copy ends with its engine.
var ErrStopping = errors.New("the node is stopping")

// stores lends CometBFT's databases out, and gets them back before it closes them.
type stores struct {
	open   map[string]dbm.DB
	lent   sync.RWMutex
	life   context.Context
	expire context.CancelFunc
}

// track notes each database that a provider opens.
func (s *stores) track(provider cmtconfig.DBProvider) cmtconfig.DBProvider {
	s.open = map[string]dbm.DB{}
	s.life, s.expire = context.WithCancel(context.Background())
	return func(which *cmtconfig.DBContext) (db dbm.DB, err error) {
		s.open[which.ID], err = provider(which)
		return s.open[which.ID], err
	}
}

func (s *stores) recall() {
	s.expire()
	s.lent.Lock()
	defer s.lent.Unlock()
	clear(s.open)
}

// Borrow keeps CometBFT's databases open for work, whose context ends if the engine stops.
func (e *Engine) Borrow(ctx context.Context, work func(context.Context) error) error {
	e.stores.lent.RLock()
	defer e.stores.lent.RUnlock()
	if e.stores.life.Err() != nil {
		return ErrStopping
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(e.stores.life, cancel)()
	err := work(ctx)
	if err != nil && e.stores.life.Err() != nil {
		return ErrStopping
	}
	return err
}

// Dump is CometBFT's databases as they are now. Each can be read once, while blocks go on.
// It is called under Borrow, and no block may be committed during the call.
func (e *Engine) Dump() (dumps []backup.Database, release func()) {
	var opened []dbm.Iterator
	for _, name := range storeNames {
		entries, err := e.stores.open[name].Iterator(nil, nil)
		if err == nil {
			opened = append(opened, entries)
		}
		dumps = append(dumps, backup.Database{Name: name, Entries: func(put backup.Put) error {
			if err != nil {
				return err
			}
			for ; entries.Valid(); entries.Next() {
				if err := put(entries.Key(), entries.Value()); err != nil {
					return err
				}
			}
			return entries.Error()
		}})
	}
	return dumps, func() {
		for _, entries := range opened {
			_ = entries.Close() // It was only read.
		}
	}
}

// Load founds one of CometBFT's databases from a Dump, in a folder that has its genesis.
func Load(h home.Home, dump backup.Database) (err error) {
	if !slices.Contains(storeNames, dump.Name) {
		return fmt.Errorf("it holds %.100q, which is not a node's database", dump.Name)
	}
	g, err := h.Genesis()
	if err != nil {
		return err
	}
	db, err := OpenDatabase(storeContext(h, g, dump.Name))
	if err != nil {
		return err
	}
	batch, size := db.NewBatch(), 0
	defer func() { err = errors.Join(err, batch.Close(), db.Close()) }()
	err = dump.Entries(func(key, value []byte) error {
		const batchBytes = 1 << 20
		if size += len(key) + len(value); size > batchBytes {
			full := batch
			batch, size = db.NewBatch(), 0
			if err := errors.Join(full.WriteSync(), full.Close()); err != nil {
				return err
			}
		}
		return batch.Set(key, value)
	})
	return cmp.Or(err, batch.WriteSync())
}
