package methods

import (
	"github.com/ethereum/go-ethereum/common"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/zbc"
)

// LookUpAccounts serves zbc_lookUpAccounts.
func (z *ZBC) LookUpAccounts(ids []common.Hash) (accounts []*zbc.Account, err error) {
	if len(ids) > api.MaxLookUps {
		return nil, api.Errorf(api.CodeLimit, "one call looks up at most %d accounts, not %d", api.MaxLookUps, len(ids))
	}
	accounts = make([]*zbc.Account, len(ids))
	for i, id := range ids {
		if accounts[i], err = z.core.Index.Named(id); err != nil {
			return nil, err
		}
	}
	return accounts, nil
}
