package zbc_test

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"math/big"
	"slices"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"
	"golang.org/x/crypto/ripemd160" //nolint:staticcheck // Bitcoin's addresses are made with it.

	"github.com/parlor-chain/parlor/zbc"
)

var (
	keyTypes   = []zbc.AccountType{zbc.TypeBitcoin, zbc.TypeEthereum, zbc.TypeBitcoinP2PKH, zbc.TypeBitcoinP2WPKH}
	secretOne  = [32]byte{31: 1}
	curveOrder = crypto.S256().Params().N
)

func secpKey(tb testing.TB, kind zbc.AccountType) *zbc.Key {
	key, err := zbc.NewSecp256k1Key(kind, secretOne)
	require.NoError(tb, err)
	return key
}

func signedBy(tb testing.TB, kind zbc.AccountType) zbc.Transaction {
	tx := zbc.Transaction{Timestamp: 100, Action: everyAction[0]}
	_, err := tx.Sign(secpKey(tb, kind), common.Hash{})
	require.NoError(tb, err)
	return tx
}

// signedUnder signs for the account of any encoding of secretOne's public key, with none of the package's code.
func signedUnder(tb testing.TB, public []byte) zbc.Transaction {
	inner, outer := sha256.Sum256(public), ripemd160.New()
	outer.Write(inner[:])
	tx := zbc.Transaction{Sender: zbc.HashAccount(zbc.TypeBitcoinP2PKH, [20]byte(outer.Sum(nil))), Action: everyAction[0]}
	once := sha256.Sum256(tx.Digest(common.Hash{}).Bytes())
	signature, err := crypto.Sign(new(sha256.Sum256(once[:]))[:], crypto.ToECDSAUnsafe(secretOne[:]))
	require.NoError(tb, err)
	tx.Signature = slices.Concat(binary.LittleEndian.AppendUint16(nil, uint16(len(public))), public, signature[:64])
	return tx
}

func uncompressed() []byte { return crypto.FromECDSAPub(&crypto.ToECDSAUnsafe(secretOne[:]).PublicKey) }

func TestTheAddressesOfAKnownKey(t *testing.T) {
	for kind, address := range map[zbc.AccountType]string{
		zbc.TypeEthereum:      "0x7E5F4552091A69125d5DfCb7b8C2659029395Bdf",
		zbc.TypeBitcoin:       "0x01000000751e76e8199196d454941c45d1b3a323f1433bd6",
		zbc.TypeBitcoinP2PKH:  "1BgGZ9tcN4rm9KBzDn7KprQz87SZ26SAMH",
		zbc.TypeBitcoinP2WPKH: "bc1qw508d6qejxtdg4y5r3zarvary0c5xw7kv8f3t4",
	} {
		key := secpKey(t, kind)
		require.Equal(t, address, key.Account().String())
		require.Equal(t, secretOne, key.Seed())
		require.Nil(t, key.SignMessage("a"))
	}
	require.Equal(t, "1EHNa6Q4Jz2uvNExL497mE43ikXhwF6kZm", signedUnder(t, uncompressed()).Sender.String())
	require.NotEqual(t, secpKey(t, 5).Derive("a", nil), secpKey(t, 7).Derive("a", nil))

	for _, secret := range []common.Hash{{}, common.BigToHash(curveOrder)} {
		_, err := zbc.NewSecp256k1Key(zbc.TypeEthereum, secret)
		require.ErrorContains(t, err, "curve's order")
	}
	_, err := zbc.NewSecp256k1Key(zbc.TypeBitcoinP2SH, secretOne)
	require.ErrorContains(t, err, "not 6")
}

func TestKeyOfSignsOnlyForTheAccountNamed(t *testing.T) {
	accounts := []zbc.Account{zbc.NewKey(secretOne).Account(), signedUnder(t, uncompressed()).Sender}
	for _, kind := range keyTypes {
		accounts = append(accounts, secpKey(t, kind).Account())
	}
	for _, account := range accounts {
		key, err := zbc.KeyOf(account, secretOne)
		require.NoError(t, err)
		tx := zbc.Transaction{Action: everyAction[0]}
		_, err = tx.SignUnique(key, common.Hash{})
		require.NoError(t, err)
		require.Equal(t, account, tx.Sender)
		require.True(t, tx.Verify(common.Hash{}))
		_, err = zbc.KeyOf(account, [32]byte{31: 2})
		require.ErrorContains(t, err, "not of "+account.String())
	}
}

func TestBitcoinAddressesAsTyped(t *testing.T) {
	for text, want := range map[string]string{
		" 1BvBMSEYstWetqTFn5Au4m4GFg7xJaNVN2\r\n":              "0500000077bff20c60e522dfaa3350c39b030a5d004e839a",
		"3J98t1WpEZ73CNmQviecrnyiWrnqRhWNLy":                   "06000000b472a266d0bd89c13706a4132ccfb16f7c3b9fcb",
		"BC1QW508D6QEJXTDG4Y5R3ZARVARY0C5XW7KV8F3T4":           "07000000751e76e8199196d454941c45d1b3a323f1433bd6",
		"Bc1q w508 d6qe jxtd g4y5 r3za rvar y0c5 xw7k v8f3 t4": "07000000751e76e8199196d454941c45d1b3a323f1433bd6",
		"0x07000000751e76e8199196d454941c45d1b3a323f1433bd6":   "07000000751e76e8199196d454941c45d1b3a323f1433bd6",
	} {
		account, err := zbc.ParseAccount(text)
		require.NoError(t, err, text)
		require.Equal(t, want, common.Bytes2Hex(account.Bytes()))
	}
	for text, cause := range map[string]string{
		"1BvBMSEYstWetqTFn5Au4m4GFg7xJaNVN3":                             "checksum",
		"1bvbmseystwetqtfn5au4m4gfg7xjanvn2":                             "checksum",
		"1BvBMSEYstWetqTFn5Au4m4GFg7xJaNV\u20ac":                         "not an address",
		"bc1qw508d6qejxtdg4y5r3zarvary0c5xw7kv8f3t5":                     "checksum",
		"bc1qw508d6qejxtdg4y5r3zarvary0c5xw7kemeawh":                     "checksum", // bech32m
		"bc1qrp33g0q5c5txsp9arysrx4k6zdkfs4nce4xj0gdcccefvpysxf3qccfmv3": "no account here",
		"bc1p5cyxnuxmeuwuvkwfem96lqzszd02n6xdcjrs20cac6yqjjwudpxqkedrcr": "no account here",
	} {
		_, err := zbc.ParseAccount(text)
		require.ErrorContains(t, err, cause, text)
	}
}

func TestSecp256k1KeysSignForOneAccountAndNetwork(t *testing.T) {
	for _, kind := range keyTypes {
		seen := map[string]bool{}
		for range 16 {
			tx := zbc.Transaction{Action: everyAction[0]}
			raw, err := tx.SignUnique(secpKey(t, kind), common.Hash{})
			require.NoError(t, err)
			require.True(t, tx.Verify(common.Hash{}))
			seen[string(raw)] = true
		}
		require.Len(t, seen, 16)

		tx := signedBy(t, kind)
		require.True(t, tx.Verify(common.Hash{}))
		require.False(t, tx.Verify(common.Hash{1}))
		for _, other := range append(keyTypes, zbc.TypeBitcoinP2SH) {
			tx.Sender = zbc.HashAccount(other, [20]byte(tx.Sender.Bytes()[4:]))
			require.Equal(t, other == kind, tx.Verify(common.Hash{}))
		}
	}
	require.True(t, new(signedUnder(t, uncompressed())).Verify(common.Hash{}))
}

// otherForms lists signatures that a lax ECDSA would take, or that are out of range, by the cause that each is refused with.
func otherForms(tb testing.TB) map[string][]zbc.Transaction {
	edited := func(kind zbc.AccountType, edit func(signature []byte) []byte) zbc.Transaction {
		tx := signedBy(tb, kind)
		tx.Signature = edit(tx.Signature)
		return tx
	}
	set := func(at int, value ...byte) func([]byte) []byte {
		return func(signature []byte) []byte { return slices.Replace(signature, at, at+len(value), value...) }
	}
	negate := func(s []byte) { new(big.Int).Sub(curveOrder, new(big.Int).SetBytes(s)).FillBytes(s) }
	longer := func(signature []byte) []byte { return append(signature, 0) }
	stranger := signedBy(tb, 7)
	stranger.Sender = zbc.HashAccount(7, [20]byte{1})
	return map[string][]zbc.Transaction{
		"high s": {
			edited(4, func(b []byte) []byte { negate(b[32:64]); b[64] ^= 27 ^ 28; return b }),
			edited(5, func(b []byte) []byte { negate(b[67:]); return b }),
		},
		"not 27 or 28":               {edited(4, set(64, 0)), edited(4, set(64, 1)), edited(4, set(64, 29)), edited(4, set(64, 31)), edited(4, set(64, 32))},
		"is 66 bytes, not 65":        {edited(4, longer)},
		"65 bytes after the key":     {edited(1, longer)},
		"out of range":               {edited(4, set(0, make([]byte, 32)...)), edited(4, set(0, curveOrder.Bytes()...)), edited(7, set(67, make([]byte, 32)...))},
		"nor 65 that start with 04":  {signedUnder(tb, set(0, 6)(uncompressed())), signedUnder(tb, uncompressed()[1:]), signedUnder(tb, nil)},
		"ends within the signature":  {edited(7, set(1, 1)), edited(7, func([]byte) []byte { return nil })},
		"does not match its sender":  {stranger, edited(7, set(2, 3))},
		"type 6 account has no secp": {{Sender: zbc.HashAccount(6, [20]byte{1}), Action: everyAction[0]}},
	}
}

func TestASecp256k1SignatureHasOneForm(t *testing.T) {
	for cause, forms := range otherForms(t) {
		for _, tx := range forms {
			require.ErrorContains(t, tx.SignatureFault(), cause)
			require.False(t, tx.Verify(common.Hash{}), cause)
		}
	}
	offCurve := signedUnder(t, append([]byte{2}, common.Hash{31: 5}.Bytes()...))
	require.False(t, offCurve.Verify(common.Hash{}))
}

func TestPrintingAKeyShowsNoSecret(t *testing.T) {
	key, err := zbc.NewSecp256k1Key(zbc.TypeEthereum, [32]byte{28: 0x07, 0x5b, 0xcd, 0x15})
	require.NoError(t, err)
	require.NotRegexp(t, "123456789|75bcd15", fmt.Sprintf("%v %+v %#v", key, *key, key))
}

// Whoever sees a signed transaction, and lacks the key, can find no other signature for it.
func FuzzSignatureForms(f *testing.F) {
	honest := []zbc.Transaction{signedUnder(f, uncompressed())}
	for _, kind := range keyTypes {
		honest = append(honest, signedBy(f, kind))
	}
	for _, tx := range honest {
		f.Add(tx.Signature)
	}
	for _, forms := range otherForms(f) {
		for _, tx := range forms {
			f.Add(tx.Signature)
		}
	}
	f.Fuzz(func(t *testing.T, signature []byte) {
		for _, tx := range honest {
			same := slices.Equal(signature, tx.Signature)
			tx.Signature = signature
			require.Equal(t, same, tx.Verify(common.Hash{}))
			require.False(t, same && tx.SignatureFault() != nil)
		}
	})
}
