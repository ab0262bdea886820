package index

import (
	"github.com/ethereum/go-ethereum/rlp"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/zbc"
)

// Houses lists up to limit accounts that have published a commitment, in order
// of their IDs, from just past after if that is given.
func (x *Index) Houses(after *zbc.Account, limit int) (houses []zbc.Account, err error) {
	var start []byte
	if after != nil {
		start = append(abi.AccountID(*after).Bytes(), 0)
	}
	entries := x.db.NewIterator(key(tableHouse), start)
	defer entries.Release()
	for len(houses) < limit && entries.Next() {
		var data []byte
		if err := rlp.DecodeBytes(entries.Value(), &data); err != nil {
			return nil, err
		}
		house, err := zbc.DecodeAccount(data)
		if err != nil {
			return nil, err
		}
		houses = append(houses, house)
	}
	return houses, entries.Error()
}
