package methods_test

import (
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/node"
	"github.com/parlor-chain/parlor/zbc"
)

func TestAnAccountIsFoundByItsIDOnceItIsPaid(t *testing.T) {
	s, payee := serve(t, "http", node.DevConfig{}), zbc.EVMAccount(common.HexToAddress("0xa11ce00000"))
	id := abi.AccountID(payee)
	nearly := id
	nearly[len(id)-1]++
	ids := []common.Hash{id, nearly}
	assert.Equal(t, []*zbc.Account{nil, nil}, call[[]*zbc.Account](s, "zbc_lookUpAccounts", ids))
	s.mined(0, zbc.Send{To: payee, Amount: 7})
	assert.Equal(t, []*zbc.Account{&payee, nil}, call[[]*zbc.Account](s, "zbc_lookUpAccounts", ids))
	assert.ErrorContains(t, s.rpc.Call(nil, "zbc_lookUpAccounts", make([]common.Hash, api.MaxLookUps+1)), "at most 100 accounts")
}
