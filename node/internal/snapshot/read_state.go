package snapshot

import (
	"errors"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/rawdb"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/rlp"
	"github.com/ethereum/go-ethereum/trie"
)

// trie rebuilds a trie from its leaves, calling follow, if there is one, after
// each. The owner of the accounts' trie is zero.
func (m *importer) trie(owner, root common.Hash, follow func(leaf) error) error {
	builder := trie.NewStackTrie(func(path []byte, hash common.Hash, node []byte) {
		rawdb.WriteTrieNode(m.batch, owner, path, hash, node, m.config.Scheme())
	})
	for {
		var record leaf
		if err := m.records.next(&record, smallRecord); err != nil {
			return err
		}
		if len(record.Value) == 0 {
			if builder.Hash() != root || record.Key != (common.Hash{}) {
				return errors.New("its state does not match the trusted block's root")
			}
			return nil
		}
		// Update refuses a key that is out of order.
		err := builder.Update(record.Key[:], record.Value)
		if err == nil && follow != nil {
			err = follow(record)
		}
		if err != nil {
			return err
		}
		if err := m.flush(); err != nil {
			return err
		}
	}
}

func (m *importer) account(record leaf) error {
	var account types.StateAccount
	if err := rlp.DecodeBytes(record.Value, &account); err != nil {
		return err
	}
	if hash := common.BytesToHash(account.CodeHash); hash != types.EmptyCodeHash {
		var code []byte
		if err := m.records.next(&code, smallRecord); err != nil {
			return err
		}
		if crypto.Keccak256Hash(code) != hash {
			return errors.New("a contract's code does not match its account")
		}
		rawdb.WriteCode(m.batch, hash, code)
	}
	if account.Root == types.EmptyRootHash {
		return nil
	}
	return m.trie(record.Key, account.Root, nil)
}
