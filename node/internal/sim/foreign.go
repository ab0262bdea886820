package sim

import (
	"cmp"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/parlor-chain/parlor/node/internal/chain"
	"github.com/parlor-chain/parlor/node/internal/sim/model"
	"github.com/parlor-chain/parlor/zbc"
)

// bitcoinTypes gives some people, by index, Bitcoin accounts that share their wallets' keys.
var bitcoinTypes = [population][]zbc.AccountType{
	firstUnlinked + 4: {zbc.TypeBitcoinP2WPKH, zbc.TypeBitcoinP2PKH},
	firstUnlinked + 5: {zbc.TypeBitcoin},
	firstUnlinked + 6: {zbc.TypeBitcoin, zbc.TypeBitcoinP2PKH, zbc.TypeBitcoinP2WPKH},
}

func isBitcoin(account zbc.Account) bool {
	return !account.IsZBC() && account.Type() != zbc.TypeEthereum
}

// addKeys lets a person sign natively for each of its accounts that has a key. A forwarder's has none.
func (c *crowd) addKeys(p *person) error {
	c.keys[p.account] = p.key
	if p.caller != p.address {
		return nil
	}
	for _, kind := range append([]zbc.AccountType{zbc.TypeEthereum}, bitcoinTypes[p.index]...) {
		key, err := zbc.NewSecp256k1Key(kind, [32]byte(crypto.FromECDSA(p.wallet)))
		if err != nil {
			return err
		}
		account := key.Account()
		c.keys[account], c.byAccount[account], c.foreign = key, p, append(c.foreign, account)
		if isBitcoin(account) {
			c.accounts = append(c.accounts, account)
		}
	}
	return nil
}

// unlinkedForeigner is an Ethereum or Bitcoin account whose owner never links.
func (w *world) unlinkedForeigner() zbc.Account {
	first := slices.IndexFunc(w.crowd.foreign, func(a zbc.Account) bool { return w.crowd.byAccount[a].index >= firstUnlinked })
	return pick(w, w.crowd.foreign[first:]...)
}

// foreignChore pays such accounts, and has one send money on or try for a seat. Its address may be linked.
func (w *world) foreignChore() {
	for _, account := range w.crowd.foreign {
		if p := w.crowd.byAccount[account]; p.index >= firstUnlinked && w.model.Balances[account] < fortune/500 && w.chance(30) {
			w.sendNative(p, model.Action{Method: "transfer", Others: []zbc.Account{account}, Amount: fortune / 100})
		}
	}
	as := pick(w, pick(w, w.crowd.foreign...), w.unlinkedForeigner())
	pay := model.Action{Method: "transfer", Others: []zbc.Account{pick(w, w.crowd.accounts...)}, Amount: w.amount()}
	if w.chance(15) {
		w.sendUntimely(as, pay)
		return
	}
	w.sendNativeAs(as, pick(w, pay, pay, pay,
		model.Action{Method: "withdraw", Address: w.anyone().address, Amount: w.amount()},
		model.Action{Method: "createApp", Game: catalogue[0].Number, Seats: 2},
	))
}

// envelope is of any version. An expiry of a second or two often runs out in a relayer's bag or the pool.
func (w *world) envelope(timestamp int64) zbc.Transaction {
	tx := zbc.Transaction{Version: pick[uint8](w, 1, 1, 2, 3), Timestamp: timestamp}
	if tx.Version == 3 {
		tx.Expiry = pick[uint32](w, 0, 1, 2, 600, zbc.MaxExpiry)
	}
	return tx
}

// sendUntimely takes a timestamp at an edge of its window, or one that is used.
func (w *world) sendUntimely(as zbc.Account, action model.Action) {
	const hour, day = 3600, 86400
	tx, now, last := w.envelope(0), int64(w.model.Time), w.post.stamps[as]
	earliest := now - int64(cmp.Or(tx.Expiry, hour))
	tx.Timestamp = pick(w, earliest-1, earliest, last, max(now, last)+day+1)
	w.sendNativeIn(tx, as, action)
}

// offerTwin sends, ahead of a signed transaction, another form of it that anybody could make and that
// plain ECDSA would take. The model never hears of it, so any trace of it on the chain is a fault.
func (w *world) offerTwin(p *person, tx zbc.Transaction) {
	signature, ethereum := slices.Clone(tx.Signature), tx.Sender.Type() == zbc.TypeEthereum
	end := len(signature)
	if ethereum {
		end--
	}
	switch form := w.rng.IntN(3); {
	case form == 0:
		s := signature[end-common.HashLength : end]
		new(big.Int).Sub(crypto.S256().Params().N, new(big.Int).SetBytes(s)).FillBytes(s)
		if ethereum {
			signature[end] ^= 27 ^ 28
		}
	case form == 1:
		signature = append(signature, 0)
	case ethereum:
		signature[end] += pick[byte](w, 4, 256-27)
	default:
		others := slices.DeleteFunc([]zbc.AccountType{1, 5, 6, 7}, func(kind zbc.AccountType) bool { return kind == tx.Sender.Type() })
		tx.Sender = zbc.HashAccount(pick(w, others...), [20]byte(tx.Sender.Bytes()[4:]))
	}
	tx.Signature = signature
	raw := tx.Bytes()
	w.Seen["twin offered"]++
	if p.route == relayed {
		w.post.bags[p.index%len(w.post.bags)].add(raw, junkGas)
	} else {
		w.post.unvetted = append(w.post.unvetted, chain.Native{Raw: raw, Hash: zbc.TransactionHash(raw), Sender: tx.Sender})
	}
}
