package consensus

import (
	dbm "github.com/cometbft/cometbft-db"
	cmtconfig "github.com/cometbft/cometbft/config"
	"github.com/syndtr/goleveldb/leveldb/opt"
)

// OpenDatabase opens one of CometBFT's databases in a data folder, for CometBFT's own stores to use.
func OpenDatabase(context *cmtconfig.DBContext) (dbm.DB, error) {
	if context.ID != "blockstore" {
		return cmtconfig.DefaultDBProvider(context)
	}
	db, err := dbm.NewGoLevelDBWithOpts(context.ID, context.Config.DBDir(), &opt.Options{BlockSize: compressedTogether})
	if err != nil {
		return nil, err
	}
	return &blockStore{DB: db, plainKeys: func() bool { return true }}, nil
}

// openStore opens each of the running node's.
func (a *app) openStore(context *cmtconfig.DBContext) (dbm.DB, error) {
	db, err := OpenDatabase(context)
	if err != nil {
		return nil, err
	}
	if blocks, isBlocks := db.(*blockStore); isBlocks {
		// Until the chain upgrades, the earlier release must be able to take the folder back.
		blocks.plainKeys = a.core.Chain.AwaitsUpgrade
	} else if context.ID == "evidence" {
		return evidenceStore{db, a.firstBlock}, nil
	}
	return db, nil
}
