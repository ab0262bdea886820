package index

import (
	"github.com/ethereum/go-ethereum/rlp"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/zbc"
)

// Houses lists up to limit accounts that have published a commitment, in order
// of their IDs, from just past after if that is given.
func (x *Index) Houses(after *zbc.Account, limit int) ([]zbc.Account, error) {
	return x.accounts(tableHouse, after, limit)
}

// Dealers is Houses for the accounts that offer to deal.
func (x *Index) Dealers(after *zbc.Account, limit int) ([]zbc.Account, error) {
	return x.accounts(tableDealer, after, limit)
}

func (x *Index) accounts(table byte, after *zbc.Account, limit int) (accounts []zbc.Account, err error) {
	var start []byte
	if after != nil {
		start = append(abi.AccountID(*after).Bytes(), 0)
	}
	entries := x.db.NewIterator(key(table), start)
	defer entries.Release()
	for len(accounts) < limit && entries.Next() {
		var data []byte
		if err := rlp.DecodeBytes(entries.Value(), &data); err != nil {
			return nil, err
		}
		account, err := zbc.DecodeAccount(data)
		if err != nil {
			return nil, err
		}
		accounts = append(accounts, account)
	}
	return accounts, entries.Error()
}
