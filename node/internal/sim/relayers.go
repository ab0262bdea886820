package sim

import (
	"slices"

	"github.com/ethereum/go-ethereum/params"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/node/internal/sim/model"
)

// bag is what a relayer has been given to carry.
type bag struct {
	raws [][]byte
	gas  uint64
}

const junkGas = 300_000

func (b *bag) add(raw []byte, gas uint64) {
	if b.gas+gas <= params.MaxTxGas-10*junkGas {
		b.raws, b.gas = append(b.raws, raw), b.gas+gas
	}
}

// runRelayers has each relayer call relay, in its own way.
func (w *world) runRelayers() {
	for i := range w.post.bags {
		b, p := &w.post.bags[i], w.crowd.people[firstRelayer+i]
		if len(b.raws) == 0 || p.temper == slow && w.chance(70) {
			continue
		}
		c := &call{Action: model.Action{Method: "relay"}, from: p}
		if p.temper == hostile {
			w.tamper(b)
		}
		data, gas := abi.Bindings.PackRelay(b.raws), b.gas+9*junkGas
		if c.starved = p.temper == hostile && w.chance(25); c.starved {
			gas = 25_000 + 40*uint64(len(data)) + w.rng.Uint64N(50_000*uint64(len(b.raws)))
		}
		if !w.down(p) {
			w.sendEVM(c, data, gas)
		}
		*b = bag{}
	}
}

// tamper adds a copy, a replay, a forgery, a stump and noise, and may shuffle the lot.
func (w *world) tamper(b *bag) {
	victim := pick(w, b.raws...)
	forged := slices.Clone(victim)
	forged[w.rng.IntN(len(forged))] ^= 1 << w.rng.IntN(8)
	b.raws = append(b.raws, victim, victim[:w.rng.IntN(len(victim))], w.randomBytes(w.rng.IntN(200)))
	b.raws = slices.Insert(b.raws, 0, forged)
	if len(w.post.old) > 0 {
		if replay := pick(w, w.post.old...); len(replay) < 300 {
			b.raws = append(b.raws, replay)
		}
	}
	if w.chance(50) {
		w.rng.Shuffle(len(b.raws), func(i, j int) { b.raws[i], b.raws[j] = b.raws[j], b.raws[i] })
	}
}
