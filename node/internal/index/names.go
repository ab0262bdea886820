package index

import (
	"github.com/ethereum/go-ethereum/common"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/zbc"
)

// Named is the account with an ID, or nil if it has never been paid or seated.
func (x *Index) Named(id common.Hash) (*zbc.Account, error) {
	var data []byte
	if found, err := x.lookUp(key(tableName, id[:enoughOfAnID]), &data); !found || err != nil {
		return nil, err
	}
	account, err := zbc.DecodeAccount(data)
	// The key holds only the start of the ID.
	if err != nil || abi.AccountID(account) != id {
		return nil, err
	}
	return &account, nil
}
